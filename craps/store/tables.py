"""The SQL of the tables: each room as it stands, its moves, and everyone's worth over time."""

import json
from sqlite3 import Connection

from craps.casino import stored
from craps.casino.room import Room
from craps.shapes import Json
from craps.store.database import to_json


def version(connection: Connection, code: str) -> int | None:
    row = connection.execute("SELECT version FROM tables WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def find(connection: Connection, code: str) -> Room | None:
    row = connection.execute("SELECT state FROM tables WHERE code = ?", (code,)).fetchone()
    return stored.load(json.loads(row[0])) if row else None


def save(connection: Connection, room: Room, tap: str | None) -> None:
    """Store the room and its unsaved moves. `tap` names the first of them."""
    connection.execute(
        "INSERT INTO tables VALUES (?, ?, ?, ?) ON CONFLICT (code) DO UPDATE SET"
        " version = excluded.version, moved_at = excluded.moved_at, state = excluded.state",
        (room.code, room.version, room.moved_at, to_json(stored.dump(room))),
    )
    for number, entry in enumerate(room.unsaved, room.moves - len(room.unsaved) + 1):
        connection.execute(
            "INSERT INTO table_moves VALUES (?, ?, ?, ?)", (room.code, number, to_json(entry), tap)
        )
        tap = None
    if any("dice" in entry for entry in room.unsaved):
        night = room.night
        worths = [night.seat(number).worth for number in range(len(night.players))]
        connection.execute(
            "INSERT INTO table_worths VALUES (?, ?, ?)", (room.code, night.throws, to_json(worths))
        )


def has_tap(connection: Connection, code: str, tap: str) -> bool:
    query = "SELECT 1 FROM table_moves INDEXED BY table_taps WHERE code = ? AND tap = ?"
    return connection.execute(query, (code, tap)).fetchone() is not None


def entries(connection: Connection, code: str) -> list[Json]:
    query = "SELECT entry FROM table_moves WHERE code = ? ORDER BY number"
    return [json.loads(entry) for (entry,) in connection.execute(query, (code,))]


def worths(connection: Connection, code: str, every: int) -> dict[int, list[int]]:
    """Each player's worth after every `every`th throw."""
    query = "SELECT throw, worths FROM table_worths WHERE code = ? AND throw % ? = 0 ORDER BY throw"
    return {throw: json.loads(each) for throw, each in connection.execute(query, (code, every))}


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])


def prune(connection: Connection, moved_before: int) -> None:
    """A few at a time, so that no request pays for a whole season's."""
    connection.execute(
        "DELETE FROM tables WHERE code IN (SELECT code FROM tables WHERE moved_at < ? LIMIT 10)",
        (moved_before,),
    )
