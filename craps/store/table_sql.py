"""The SQL of the tables: each room as it stands, its moves, and everyone's worth over time."""

import json
from sqlite3 import Connection
from typing import NamedTuple

from craps.formats.validation import Json
from craps.night import stored
from craps.night.moves import TakeBack
from craps.night.room import Room
from craps.store.database import Database, first, to_json

ENDED = "json_extract(state, '$.night.ended')"
UNPLAYED = "NOT EXISTS (SELECT 1 FROM table_worths WHERE table_worths.code = tables.code)"


def version(connection: Connection, code: str) -> int | None:
    row = connection.execute("SELECT version FROM tables WHERE code = ?", (code,)).fetchone()
    return row["version"] if row else None


def find(connection: Connection, code: str) -> Room | None:
    state = first(connection, "SELECT state FROM tables WHERE code = ?", code)
    return load(state) if state else None


def load(state: str) -> Room:
    return stored.load(json.loads(state))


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
    night = room.night
    if any(entry["move"] == TakeBack.word for entry in room.unsaved):
        query = "DELETE FROM table_worths WHERE code = ? AND throw > ?"
        connection.execute(query, (room.code, night.throws))
    if any("dice" in entry for entry in room.unsaved):
        worths = [night.seat(number).worth for number in range(len(night.players))]
        connection.execute(
            "INSERT INTO table_worths VALUES (?, ?, ?)", (room.code, night.throws, to_json(worths))
        )


def has_tap(connection: Connection, code: str, tap: str) -> bool:
    query = "SELECT 1 FROM table_moves INDEXED BY table_taps WHERE code = ? AND tap = ?"
    return bool(first(connection, query, code, tap))


def set_owner(connection: Connection, code: str, owner: str, tap: str | None) -> None:
    query = "UPDATE tables SET owner = ?, opened_by = ? WHERE code = ?"
    connection.execute(query, (owner, tap, code))


def opened_by(connection: Connection, owner: str, tap: str | None) -> str | None:
    query = f"SELECT code FROM tables WHERE owner = ? AND opened_by = ? AND NOT {ENDED}"
    return first(connection, query, owner, tap) or None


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
        f" AND NOT json_extract(state, '$.locked') AND NOT {ENDED} AS is_public,"
        " coalesce(nullif(json_extract(state, '$.first_code'), ''), code) AS ticket_code,"
        " json_extract(state, '$.tickets') AS tickets"
        " FROM tables WHERE moved_at >= ? ORDER BY moved_at DESC, rowid DESC LIMIT 200"
    )
    return [Recent(**row) for row in connection.execute(query, (moved_since,))]


def _codes(connection: Connection, where: str, *values: str) -> list[str]:
    """The longest idle first."""
    query = f"SELECT code FROM tables WHERE {where} ORDER BY moved_at, rowid"
    return [row["code"] for row in connection.execute(query, values)]


def entries(database: Database, code: str) -> list[Json]:
    query = "SELECT entry FROM table_moves WHERE code = ? ORDER BY number"
    with database.reading() as connection:
        return [json.loads(row["entry"]) for row in connection.execute(query, (code,))]


def worths(database: Database, code: str, every: int) -> dict[int, list[int]]:
    """Each player's worth after every `every`th throw."""
    query = "SELECT throw, worths FROM table_worths WHERE code = ? AND throw % ? = 0 ORDER BY throw"
    with database.reading() as connection:
        rows = connection.execute(query, (code, every))
        return {row["throw"]: json.loads(row["worths"]) for row in rows}
