"""The SQL of the solo journal: every accepted move, and beside them the state that they led to."""

import json
from dataclasses import dataclass
from functools import cached_property
from sqlite3 import Connection
from typing import Any

from craps.shapes import Json, Value
from craps.solo import stored
from craps.solo.session import Session
from craps.store.database import to_json


@dataclass(frozen=True)
class Saved:
    """A session as the cookie and the journal both hold it."""

    id: str
    moves: int
    moved_at: int
    session: Session

    @cached_property
    def state(self) -> Json:
        return stored.dump(self.session)

    @cached_property
    def state_json(self) -> str:
        return to_json(self.state)


@dataclass(frozen=True, slots=True)
class Sheet:
    """An ended session, which needs neither its cookie nor the server's key any more."""

    saved: Saved
    link: str
    name: str
    seed: bytes


def find(connection: Connection, session_id: str, known: Saved | None = None) -> Saved | None:
    """`known` is returned if it is what the journal has, which saves reading the state again."""
    row = connection.execute(
        "SELECT id, moves, moved_at, state FROM sessions WHERE id = ?", (session_id,)
    ).fetchone()
    if row and known and row[1:] == (known.moves, known.moved_at, known.state_json):
        return known
    return _saved(row) if row else None


def find_sheet(connection: Connection, link: str) -> Sheet | None:
    row = connection.execute(
        "SELECT id, moves, moved_at, state, link, name, seed FROM sessions"
        " WHERE link = ? AND seed IS NOT NULL",
        (link,),
    ).fetchone()
    return Sheet(_saved(row), *row[4:]) if row else None


def entries(connection: Connection, saved: Saved) -> list[Json]:
    rows = connection.execute(
        "SELECT entry FROM session_moves WHERE session = ? AND number <= ? ORDER BY number",
        (saved.id, saved.moves),
    )
    return [json.loads(entry) for (entry,) in rows]


def save(
    connection: Connection,
    saved: Saved,
    entry: Json | None,
    *,
    link: str,
    name: str,
    seed: bytes | None,
) -> None:
    """Store the state, and the entry that led to it."""
    connection.execute(
        "INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " moves = excluded.moves, moved_at = excluded.moved_at, state = excluded.state,"
        " name = excluded.name, seed = excluded.seed",
        (saved.id, link, saved.moves, saved.moved_at, saved.state_json, name, seed),
    )
    if entry:
        connection.execute(
            "INSERT INTO session_moves VALUES (?, ?, ?)", (saved.id, saved.moves, to_json(entry))
        )


def rename(connection: Connection, session_id: str, name: str) -> None:
    connection.execute("UPDATE sessions SET name = ? WHERE id = ?", (name, session_id))


def count(connection: Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM sessions").fetchone()[0])


def prune(connection: Connection, moved_before: int) -> None:
    """A few at a time, so that no request pays for a whole season's."""
    connection.execute(
        "DELETE FROM sessions WHERE id IN (SELECT id FROM sessions WHERE moved_at < ? LIMIT 50)",
        (moved_before,),
    )


def _saved(row: tuple[Any, ...]) -> Saved:
    return Saved(row[0], row[1], row[2], stored.load(Value(json.loads(row[3]))))
