"""The SQL of the challenges: each one's terms, and its entrants' scores."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from sqlite3 import Connection, Row
from typing import Any

from craps.challenge.board import Board, Challenge, Entrant
from craps.challenge.score import DuelScore
from craps.stats import Tally
from craps.store.database import first, to_json
from craps.store.retention import CHALLENGES
from craps.store.session_sql import Saved

UNPLAYED = "NOT played"

_SCORE = "balance, games, shooter_wins, counts, ended, partial"
_ENTRANT = f"number, name, owner, session, removed, {_SCORE}"
# Entries come as one row of JSON, as fetching each would give up the GIL and queue for it again.
_ENTRIES = (
    "SELECT json_group_array(json_object("
    + ", ".join(f"'{column}', {column}" for column in _ENTRANT.split(", "))
    + ")) FROM challenge_entries WHERE code = ?"
)
_ITS_ENTRANTS = "FROM challenge_entries e WHERE e.code = challenges.code AND NOT e.removed"
_SUMMARY = (
    f"SELECT *, (SELECT count(*) {_ITS_ENTRANTS}) AS entrants,"
    f" EXISTS (SELECT 1 {_ITS_ENTRANTS} AND e.owner = :owner) AS is_entered FROM challenges"
)


@dataclass(frozen=True, slots=True)
class ChallengeSummary:
    challenge: Challenge
    entrants: int
    is_entered: bool  # by the browser that asked


def find(connection: Connection, code: str) -> Challenge | None:
    query = "SELECT * FROM challenges WHERE code = ?"
    return _challenge(row) if (row := connection.execute(query, (code,)).fetchone()) else None


def board(connection: Connection, challenge: Challenge) -> Board:
    entries = map(_entrant, json.loads(first(connection, _ENTRIES, challenge.code)))
    return Board(challenge, tuple(sorted(entries, key=lambda each: each.number)))


def create(connection: Connection, new: Challenge, *, listed: bool, tap: str | None) -> None:
    connection.execute(
        "INSERT INTO challenges (code, rounds, starter, owner, version, moved_at, listed, tap)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (new.code, new.rounds, new.starter, new.owner, new.version, new.moved_at, listed, tap),
    )


def started_by(connection: Connection, owner: str, tap: str | None, since: int) -> str | None:
    query = "SELECT code FROM challenges WHERE owner = ? AND tap = ? AND NOT closed"
    return first(connection, f"{query} AND moved_at >= ?", owner, tap, since) or None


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
    return first(connection, query, session) or None


def close(connection: Connection, code: str, now: int) -> None:
    connection.execute("UPDATE challenges SET closed = 1 WHERE code = ?", (code,))
    _touch(connection, code, now)


def keep_score(connection: Connection, saved: Saved, now: int, *, gap: bool) -> None:
    """Keeps an entrant's score in step with the journal, in the journal's own transaction."""
    if not saved.challenge:
        return
    row = connection.execute(
        f"SELECT {_SCORE} FROM challenge_entries JOIN challenges USING (code)"
        " WHERE session = ? AND NOT removed AND NOT closed AND moved_at >= ?",
        (saved.id, CHALLENGES.oldest_kept(now)),
    ).fetchone()
    if row and (after := (before := _score(row)).after(saved.session, gap=gap)) != before:
        save_score(connection, saved.challenge.code, saved.id, after, now)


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


def spare(connection: Connection, owner: str, idle_before: int, *, own: bool) -> str | None:
    """The longest idle unplayed one that nobody else is about to play; else an own closed one."""
    unwanted = (
        f"{UNPLAYED} AND (closed OR moved_at < :idle"
        f" OR NOT EXISTS (SELECT 1 {_ITS_ENTRANTS} AND e.owner != :owner))"
    )
    where = f"owner = :owner AND (closed OR {unwanted})" if own else unwanted
    query = f"SELECT code FROM challenges WHERE {where} ORDER BY played, moved_at, rowid LIMIT 1"
    row = connection.execute(query, {"owner": owner, "idle": idle_before}).fetchone()
    return row["code"] if row else None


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
    return [
        ChallengeSummary(_challenge(row), row["entrants"], bool(row["is_entered"])) for row in rows
    ]


def _entrant(row: Mapping[str, Any]) -> Entrant:
    who = row["number"], row["name"], row["owner"], row["session"]
    return Entrant(*who, bool(row["removed"]), _score(row))


def _challenge(row: Row) -> Challenge:
    terms = row["code"], row["rounds"], row["starter"], row["owner"]
    return Challenge(*terms, bool(row["closed"]), row["version"], row["moved_at"])


def _score(row: Row | Mapping[str, Any]) -> DuelScore:
    figures = row["balance"], row["games"], row["shooter_wins"]
    tally = Tally(tuple(json.loads(row["counts"])))
    return DuelScore(*figures, tally, bool(row["ended"]), bool(row["partial"]))


def _columns(score: DuelScore) -> tuple[int | str, ...]:
    counts = to_json(score.tally.counts)
    return score.balance, score.games, score.shooter_wins, counts, score.ended, score.partial
