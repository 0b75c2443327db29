"""The SQL of the solo journal: every accepted move, and beside them the state that they led to."""

import json
from dataclasses import dataclass
from functools import cached_property
from sqlite3 import Connection, Row

from craps.challenge.score import Enrolment
from craps.formats.validation import Json, Value
from craps.solo import stored
from craps.solo.session import Session
from craps.store.database import first, to_json

_SHEETS = "SELECT * FROM sessions LEFT JOIN duels ON session = id WHERE seed IS NOT NULL"


@dataclass(frozen=True)
class Saved:
    """A session as the cookie and the journal both hold it."""

    id: str
    moves: int
    moved_at: int
    session: Session
    challenge: Enrolment | None = None  # only the cookie holds this and the next
    player: int | None = None  # which of the two this browser is, in a duel on two phones

    @cached_property
    def state(self) -> Json:
        return stored.dump(self.session)

    @cached_property
    def columns(self) -> tuple[int, int, str]:
        return self.moves, self.moved_at, to_json(self.state)


@dataclass(frozen=True, slots=True)
class Owner:
    """The browser whose session it is, and the name that it puts on its sheets."""

    id: str
    name: str


@dataclass(frozen=True, slots=True)
class Sheet:
    """An ended session, which needs neither its cookie nor the server's key any more."""

    saved: Saved
    link: str
    name: str
    seed: bytes
    owner: str | None
    guest: str | None  # the other browser of a duel on two phones

    def player(self, owner: str) -> int | None:
        return {self.guest: 1, self.owner: 0}.get(owner)


def find(connection: Connection, session_id: str, expected: Saved | None = None) -> Saved | None:
    query = "SELECT id, moves, moved_at, state FROM sessions WHERE id = ?"
    if not (row := connection.execute(query, (session_id,)).fetchone()):
        return None
    # A cookie nearly always agrees, and then the state needn't be read and checked.
    agrees = expected and expected.columns == (row["moves"], row["moved_at"], row["state"])
    return expected if agrees else read(row)


def find_sheet(connection: Connection, link: str) -> Sheet | None:
    row = connection.execute(f"{_SHEETS} AND link = ?", (link,)).fetchone()
    return _sheet(row) if row else None


def sheets(connection: Connection, owner: str, most: int) -> list[Sheet]:
    """Newest first. A duel that nobody joined has none."""
    rows = connection.execute(
        f"{_SHEETS} AND waiting IS NOT 1 AND id IN (SELECT id FROM sessions WHERE owner = :owner"
        " UNION SELECT session FROM duels WHERE guest = :owner)"
        " ORDER BY moved_at DESC, sessions.rowid DESC LIMIT :most",
        {"owner": owner, "most": most},
    )
    return [_sheet(row) for row in rows]


def entries(connection: Connection, saved: Saved) -> list[Json]:
    rows = connection.execute(
        "SELECT entry FROM session_moves WHERE session = ? AND number <= ? ORDER BY number",
        (saved.id, saved.moves),
    )
    return [json.loads(row["entry"]) for row in rows]


def save(
    connection: Connection,
    saved: Saved,
    entry: Json | None,
    *,
    link: str,
    owner: Owner,
    seed: bytes | None,
) -> None:
    """Store the state, and the entry that led to it."""
    connection.execute(
        "INSERT INTO sessions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET"
        " moves = excluded.moves, moved_at = excluded.moved_at, state = excluded.state,"
        " name = excluded.name, seed = excluded.seed, owner = excluded.owner,"
        " played = excluded.played",
        (saved.id, link, *saved.columns, owner.name, seed, owner.id, bool(saved.session.games)),
    )
    if entry:
        connection.execute(
            "INSERT INTO session_moves VALUES (?, ?, ?)", (saved.id, saved.moves, to_json(entry))
        )


def rename(connection: Connection, session_id: str, name: str) -> None:
    connection.execute("UPDATE sessions SET name = ? WHERE id = ?", (name, session_id))


def correct_name(connection: Connection, session_id: str, wrong: str, right: str) -> None:
    query = "UPDATE sessions SET name = ? WHERE id = ? AND name = ?"
    connection.execute(query, (right, session_id, wrong))


def claim(connection: Connection, link: str, owner: str) -> None:
    connection.execute(
        "UPDATE sessions SET owner = ? WHERE link = ? AND owner IS NULL", (owner, link)
    )


def spare(connection: Connection, owner: str) -> str | None:
    """The session that this browser would miss least: an unplayed one, or its oldest finished."""
    query = (
        "SELECT id FROM sessions WHERE owner = ? AND (seed IS NOT NULL OR NOT played)"
        " ORDER BY played, moved_at, rowid LIMIT 1"
    )
    return first(connection, query, owner) or None


def longest_unplayed(connection: Connection) -> str | None:
    query = "SELECT id FROM sessions WHERE NOT played ORDER BY moved_at LIMIT 1"
    return first(connection, query) or None


def delete(connection: Connection, where: str, value: str) -> None:
    """The cookie of one that has ended is shut out. Any other's cookie can carry on with it."""
    connection.execute(
        "INSERT INTO deleted_sessions SELECT coalesce(owner, ''), max(moved_at) FROM sessions"
        f" WHERE {where} AND seed IS NOT NULL GROUP BY owner"
        " ON CONFLICT DO UPDATE SET moved_until = max(moved_until, excluded.moved_until)",
        (value,),
    )
    connection.execute(f"DELETE FROM sessions WHERE {where}", (value,))


def may_have_been_deleted(connection: Connection, saved: Saved, owner: str) -> bool:
    query = "SELECT 1 FROM deleted_sessions WHERE owner IN (?, '') AND moved_until >= ?"
    return bool(first(connection, query, owner, saved.moved_at))


def forget_deletions(connection: Connection, moved_before: int) -> None:
    connection.execute("DELETE FROM deleted_sessions WHERE moved_until < ?", (moved_before,))


def read(row: Row) -> Saved:
    session = stored.load(Value(json.loads(row["state"])))
    return Saved(row["id"], row["moves"], row["moved_at"], session)


def _sheet(row: Row) -> Sheet:
    guest = None if row["waiting"] else row["guest"]
    return Sheet(read(row), row["link"], row["name"], row["seed"], row["owner"], guest)
