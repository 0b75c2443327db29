"""What a data folder stores, and clearing it, for its host."""

from dataclasses import dataclass
from sqlite3 import Connection

from craps.night.room import Room
from craps.store import challenge_sql, table_sql

STATES = ("unplayed", "finished", "unfinished")

_SESSION_STATE = "iif(NOT played, 'unplayed', iif(seed IS NULL, 'unfinished', 'finished'))"
_TABLE_STATE = (
    f"iif({table_sql.UNPLAYED}, 'unplayed', iif({table_sql.ENDED}, 'finished', 'unfinished'))"
)
_CHALLENGE_STATE = (
    f"iif({challenge_sql.UNPLAYED}, 'unplayed', iif(closed, 'finished', 'unfinished'))"
)


@dataclass(frozen=True, slots=True)
class Count:
    sessions: int
    tables: int
    challenges: int


def count(connection: Connection, state: str) -> Count:
    query = (
        f"SELECT (SELECT count(*) FROM sessions WHERE {_SESSION_STATE} = :state),"
        f" (SELECT count(*) FROM tables WHERE {_TABLE_STATE} = :state),"
        f" (SELECT count(*) FROM challenges WHERE {_CHALLENGE_STATE} = :state)"
    )
    return Count(*connection.execute(query, {"state": state}).fetchone())


def newest_tables(connection: Connection, most: int) -> list[tuple[Room, str]]:
    """Each with its state."""
    query = f"SELECT code, {_TABLE_STATE} FROM tables ORDER BY moved_at DESC, rowid DESC LIMIT ?"
    rows = connection.execute(query, (most,)).fetchall()
    return [(room, state) for code, state in rows if (room := table_sql.find(connection, code))]


def clear(connection: Connection, state: str) -> None:
    """The cookie of a session that was cleared before its end could still carry on with it."""
    cleared = f"FROM sessions WHERE {_SESSION_STATE} = ?"
    connection.execute(
        "INSERT INTO deleted_sessions SELECT coalesce(owner, ''), max(moved_at)"
        f" {cleared} AND seed IS NOT NULL GROUP BY owner"
        " ON CONFLICT DO UPDATE SET moved_until = max(moved_until, excluded.moved_until)",
        (state,),
    )
    connection.execute(f"DELETE {cleared}", (state,))
    connection.execute(f"DELETE FROM tables WHERE {_TABLE_STATE} = ?", (state,))
    connection.execute(f"DELETE FROM challenges WHERE {_CHALLENGE_STATE} = ?", (state,))
