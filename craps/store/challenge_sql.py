"""The SQL of the challenges: each one's terms, and its entrants' scores."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection
from typing import Any

from craps.challenge.board import Board, Challenge, Entrant, Placing
from craps.challenge.score import DuelScore
from craps.stats import Tally
from craps.store.database import to_json

UNPLAYED = "NOT played"

_CHALLENGE = "code, rounds, starter, owner, closed, version, moved_at"
_SCORE = "balance, games, shooter_wins, counts, ended, partial"
_ENTRANT = f"number, name, owner, session, removed, {_SCORE}"
_ON_THE_BOARD = "code = ? AND NOT removed"
_ITS_ENTRANTS = "FROM challenge_entries e WHERE e.code = challenges.code AND NOT e.removed"
_SUMMARY = (
    f"SELECT {_CHALLENGE}, (SELECT count(*) {_ITS_ENTRANTS}),"
    f" EXISTS (SELECT 1 {_ITS_ENTRANTS} AND e.owner = :owner) FROM challenges"
)


@dataclass(frozen=True, slots=True)
class ChallengeSummary:
    challenge: Challenge
    entrants: int
    is_entered: bool  # by the browser that asked


def find(connection: Connection, code: str) -> Challenge | None:
    query = f"SELECT {_CHALLENGE} FROM challenges WHERE code = ?"
    return _challenge(row) if (row := connection.execute(query, (code,)).fetchone()) else None


def board(connection: Connection, challenge: Challenge) -> Board:
    rows = _at_once(connection, _ENTRANT, "code = ?", challenge.code)
    return Board(challenge, tuple(map(_entrant, sorted(rows))))


def placing(connection: Connection, challenge: Challenge, owner: str) -> Placing | None:
    """One entrant's, for far less than the whole board."""
    row = connection.execute(
        f"SELECT {_ENTRANT}, (SELECT count(*) FROM challenge_entries WHERE {_ON_THE_BOARD})"
        f" FROM challenge_entries WHERE {_ON_THE_BOARD} AND owner = ?",
        (challenge.code, challenge.code, owner),
    ).fetchone()
    if not row:
        return None
    one = _entrant(row)
    columns, where = "balance, games, ended, partial", f"{_ON_THE_BOARD} AND balance >= ?"
    rows = _at_once(connection, columns, where, challenge.code, one.score.balance)
    scores = (DuelScore(r[0], r[1], ended=bool(r[2]), partial=bool(r[3])) for r in rows)
    balances = [score.balance for score in scores if challenge.counts(score)]
    return Placing.among(challenge, one, balances, out_of=row[-1])


def create(connection: Connection, new: Challenge, *, listed: bool, tap: str | None) -> None:
    connection.execute(
        "INSERT INTO challenges (code, rounds, starter, owner, version, moved_at, listed, tap)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (new.code, new.rounds, new.starter, new.owner, new.version, new.moved_at, listed, tap),
    )


def started_by(connection: Connection, owner: str, tap: str | None) -> str | None:
    query = "SELECT code FROM challenges WHERE owner = ? AND tap = ? AND NOT closed"
    return row[0] if (row := connection.execute(query, (owner, tap)).fetchone()) else None


def add_entrant(connection: Connection, code: str, new: Entrant, now: int) -> None:
    connection.execute(
        f"INSERT INTO challenge_entries (code, number, name, owner, session, {_SCORE})"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (code, new.number, new.name, new.owner, new.session, *_columns(new.score)),
    )
    _touch(connection, code, now)


def remove_entrant(connection: Connection, code: str, number: int, now: int) -> None:
    query = "UPDATE challenge_entries SET removed = 1 WHERE code = ? AND number = ?"
    if connection.execute(query, (code, number)).rowcount:
        _touch(connection, code, now)


def readmit(connection: Connection, code: str, session: str, score: DuelScore, now: int) -> None:
    connection.execute("UPDATE challenge_entries SET removed = 0 WHERE session = ?", (session,))
    save_score(connection, code, session, score, now)


def rename(connection: Connection, challenge: Challenge, entry: Entrant, name: str) -> None:
    """The title follows, if it had the same mistake. It is no move, so the date stays."""
    query = "UPDATE challenge_entries SET name = ? WHERE session = ?"
    connection.execute(query, (name, entry.session))
    query = "UPDATE challenges SET starter = ? WHERE code = ? AND owner = ? AND starter = ?"
    connection.execute(query, (name, challenge.code, entry.owner, entry.name))
    _touch(connection, challenge.code, challenge.moved_at)


def code_of(connection: Connection, session: str) -> str | None:
    query = "SELECT code FROM challenge_entries WHERE session = ?"
    return row[0] if (row := connection.execute(query, (session,)).fetchone()) else None


def close(connection: Connection, code: str, now: int) -> None:
    connection.execute("UPDATE challenges SET closed = 1 WHERE code = ?", (code,))
    _touch(connection, code, now)


def open_score(connection: Connection, session: str, oldest_kept: int) -> DuelScore | None:
    """Of this session's entry, unless that can no longer change."""
    row = connection.execute(
        f"SELECT {_SCORE} FROM challenge_entries JOIN challenges USING (code)"
        " WHERE session = ? AND NOT removed AND NOT closed AND moved_at >= ?",
        (session, oldest_kept),
    ).fetchone()
    return _score(row) if row else None


def save_score(connection: Connection, code: str, session: str, score: DuelScore, now: int) -> None:
    connection.execute(
        f"UPDATE challenge_entries SET ({_SCORE}) = (?, ?, ?, ?, ?, ?) WHERE session = ?",
        (*_columns(score), session),
    )
    _touch(connection, code, now, played=score.tally.throws > 0)


def going_on(connection: Connection, owner: str, since: int, most: int) -> list[ChallengeSummary]:
    """Each starter's newest, newest first."""
    return _summaries(
        connection,
        "rowid IN (SELECT max(rowid) FROM challenges INDEXED BY challenges_by_age"
        " WHERE moved_at >= :since AND listed AND NOT closed GROUP BY owner)",
        {"owner": owner, "since": since, "most": most},
    )


def of_browser(connection: Connection, owner: str, since: int, most: int) -> list[ChallengeSummary]:
    """Those that it started or entered, newest first."""
    return _summaries(
        connection,
        "moved_at >= :since AND (owner = :owner OR code IN"
        " (SELECT code FROM challenge_entries WHERE owner = :owner AND NOT removed))",
        {"owner": owner, "since": since, "most": most},
    )


def involves(connection: Connection, code: str, owner: str) -> bool:
    query = (
        "SELECT 1 FROM challenges WHERE code = :code"
        f" AND (owner = :owner OR EXISTS (SELECT 1 {_ITS_ENTRANTS} AND e.owner = :owner))"
    )
    return connection.execute(query, {"code": code, "owner": owner}).fetchone() is not None


def count(connection: Connection, owner: str | None = None) -> int:
    where, values = ("", ()) if owner is None else (" WHERE owner = ?", (owner,))
    return int(connection.execute(f"SELECT count(*) FROM challenges{where}", values).fetchone()[0])


def spare(connection: Connection, owner: str, idle_before: int, *, own: bool) -> str | None:
    """The longest idle unplayed one that nobody else is about to play; else an own closed one."""
    unwanted = (
        f"{UNPLAYED} AND (closed OR moved_at < :idle"
        f" OR NOT EXISTS (SELECT 1 {_ITS_ENTRANTS} AND e.owner != :owner))"
    )
    where = f"owner = :owner AND (closed OR {unwanted})" if own else unwanted
    row = connection.execute(
        f"SELECT code FROM challenges WHERE {where} ORDER BY played, moved_at, rowid LIMIT 1",
        {"owner": owner, "idle": idle_before},
    ).fetchone()
    return row[0] if row else None


def delete(connection: Connection, code: str) -> None:
    connection.execute("DELETE FROM challenges WHERE code = ?", (code,))


def prune(connection: Connection, moved_before: int) -> None:
    """A few at a time, so that no request pays for a whole season's."""
    connection.execute(
        "DELETE FROM challenges WHERE code IN"
        " (SELECT code FROM challenges WHERE moved_at < ? LIMIT 10)",
        (moved_before,),
    )


def _touch(connection: Connection, code: str, now: int, *, played: bool = False) -> None:
    connection.execute(
        "UPDATE challenges SET version = version + 1, moved_at = max(moved_at, ?),"
        " played = played OR ? WHERE code = ?",
        (now, played, code),
    )


def _summaries(
    connection: Connection, where: str, values: dict[str, str | int]
) -> list[ChallengeSummary]:
    rows = connection.execute(f"{_SUMMARY} WHERE {where} ORDER BY rowid DESC LIMIT :most", values)
    return [ChallengeSummary(_challenge(row), row[-2], bool(row[-1])) for row in rows]


def _at_once(connection: Connection, columns: str, where: str, *values: str | int) -> list[Any]:
    """Entries in one row, as fetching each would give up the GIL and queue for it again."""
    query = f"SELECT json_group_array(json_array({columns})) FROM challenge_entries WHERE {where}"
    return list(json.loads(connection.execute(query, values).fetchone()[0]))


def _entrant(row: Sequence[Any]) -> Entrant:
    return Entrant(row[0], row[1], row[2], row[3], bool(row[4]), _score(row[5:]))


def _challenge(row: Sequence[Any]) -> Challenge:
    return Challenge(row[0], row[1], row[2], row[3], bool(row[4]), row[5], row[6])


def _score(row: Sequence[Any]) -> DuelScore:
    tally = Tally(tuple(json.loads(row[3])))
    return DuelScore(row[0], row[1], row[2], tally, bool(row[4]), bool(row[5]))


def _columns(score: DuelScore) -> tuple[int | str, ...]:
    counts = to_json(score.tally.counts)
    return score.balance, score.games, score.shooter_wins, counts, score.ended, score.partial
