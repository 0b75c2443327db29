"""What a data folder stores, and clearing it, for its host."""

from dataclasses import dataclass
from sqlite3 import Connection

from craps.night.room import Room
from craps.store import challenge_sql, session_sql, table_sql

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
        f"SELECT (SELECT count(*) FROM sessions WHERE {_SESSION_STATE} = :state) AS sessions,"
        f" (SELECT count(*) FROM tables WHERE {_TABLE_STATE} = :state) AS tables,"
        f" (SELECT count(*) FROM challenges WHERE {_CHALLENGE_STATE} = :state) AS challenges"
    )
    return Count(**connection.execute(query, {"state": state}).fetchone())


def newest_tables(connection: Connection, most: int) -> list[tuple[Room, str]]:
    """Each with its state."""
    query = f"SELECT state, {_TABLE_STATE} AS word FROM tables ORDER BY moved_at DESC, rowid DESC"
    rows = connection.execute(f"{query} LIMIT ?", (most,))
    return [(table_sql.load(row["state"]), row["word"]) for row in rows]


def clear(connection: Connection, state: str) -> None:
    session_sql.delete(connection, f"{_SESSION_STATE} = ?", state)
    connection.execute(f"DELETE FROM tables WHERE {_TABLE_STATE} = ?", (state,))
    connection.execute(f"DELETE FROM challenges WHERE {_CHALLENGE_STATE} = ?", (state,))
