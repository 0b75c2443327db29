"""The SQL of the tables: each room as it stands, its moves, and everyone's worth over time."""

import json
from sqlite3 import Connection
from typing import NamedTuple

from craps.night import stored
from craps.night.room import Room
from craps.store.database import to_json

ENDED = "json_extract(state, '$.night.ended')"
UNPLAYED = "NOT EXISTS (SELECT 1 FROM table_worths WHERE table_worths.code = tables.code)"


def version(connection: Connection, code: str) -> int | None:
    row = connection.execute("SELECT version FROM tables WHERE code = ?", (code,)).fetchone()
    return row[0] if row else None


def find(connection: Connection, code: str) -> Room | None:
    row = connection.execute("SELECT state FROM tables WHERE code = ?", (code,)).fetchone()
    return stored.load(json.loads(row[0])) if row else None


def save(connection: Connection, room: Room, tap: str | None) -> None:
    """Store the room and its unsaved moves. `tap` names the first of them."""
    connection.execute(
        "INSERT INTO tables (code, version, moved_at, state) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (code) DO UPDATE SET"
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


def set_owner(connection: Connection, code: str, owner: str, tap: str | None) -> None:
    query = "UPDATE tables SET owner = ?, opened_by = ? WHERE code = ?"
    connection.execute(query, (owner, tap, code))


def opened_by(connection: Connection, owner: str, tap: str | None) -> str | None:
    query = f"SELECT code FROM tables WHERE owner = ? AND opened_by = ? AND NOT {ENDED}"
    return row[0] if (row := connection.execute(query, (owner, tap)).fetchone()) else None


def owned(connection: Connection, owner: str) -> list[str]:
    return _codes(connection, "owner = ?", owner)


def spare(connection: Connection, owner: str) -> list[str]:
    """Those that this browser would miss least first: the unplayed, then the finished."""
    unplayed = _codes(connection, f"owner = ? AND {UNPLAYED}", owner)
    return unplayed + _codes(connection, f"owner = ? AND {ENDED} AND NOT {UNPLAYED}", owner)


def unplayed(connection: Connection) -> list[str]:
    return _codes(connection, UNPLAYED)


class Recent(NamedTuple):
    code: str
    owner: str
    is_public: bool  # anyone may join it from the lobby
    ticket_code: str
    tickets: str  # as JSON


def recent(connection: Connection, moved_since: int) -> list[Recent]:
    """Newest first."""
    query = (
        "SELECT code, owner, json_extract(state, '$.listed')"
        f" AND NOT json_extract(state, '$.locked') AND NOT {ENDED},"
        " coalesce(nullif(json_extract(state, '$.first_code'), ''), code),"
        " json_extract(state, '$.tickets')"
        " FROM tables WHERE moved_at >= ? ORDER BY moved_at DESC, rowid DESC LIMIT 200"
    )
    return [Recent(*row) for row in connection.execute(query, (moved_since,))]


def _codes(connection: Connection, where: str, *values: str) -> list[str]:
    """The longest idle first."""
    query = f"SELECT code FROM tables WHERE {where} ORDER BY moved_at, rowid"
    return [code for (code,) in connection.execute(query, values)]


def delete(connection: Connection, code: str) -> None:
    connection.execute("DELETE FROM tables WHERE code = ?", (code,))


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])


def prune(connection: Connection, moved_before: int) -> None:
    """A few at a time, so that no request pays for a whole season's."""
    connection.execute(
        "DELETE FROM tables WHERE code IN (SELECT code FROM tables WHERE moved_at < ? LIMIT 10)",
        (moved_before,),
    )
