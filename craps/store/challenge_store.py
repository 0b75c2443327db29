"""Starts, finds, enters, corrects and closes challenges, and deletes a spare one at a limit."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from craps.challenge.board import Board, Challenge, Entrant
from craps.challenge.score import DuelScore, Enrolment, has_begun
from craps.formats.validation import Value
from craps.solo import stored
from craps.solo.session import Session
from craps.store import challenge_sql, codes, session_sql
from craps.store.challenge_sql import ChallengeSummary
from craps.store.database import Database
from craps.store.retention import CHALLENGES
from craps.store.session_sql import Owner, Saved
from craps.store.session_store import SessionStore

MOST_CHALLENGES = 2_000
MOST_FOR_A_BROWSER = 20
IDLE_SECONDS = 30 * 60
MOST_REMEMBERED = 100


class NoSuchChallenge(Exception):
    pass


@dataclass(frozen=True, slots=True)
class ChallengeStore:
    database: Database
    sessions: SessionStore
    clock: Callable[[], float]

    def start(self, rounds: int, starter: Owner, *, listed: bool, tap: str | None) -> str:
        """Returns its code. A `tap` that has started a challenge already gets that one again."""
        with self.database.writing() as connection:
            if code := challenge_sql.started_by(connection, starter.id, tap, self._oldest_kept):
                return code
            self._evict(connection, starter.id)
            code = codes.unused("challenge", partial(challenge_sql.find, connection))
            new = Challenge(code, rounds, starter.name, starter.id, False, 1, self._now)
            challenge_sql.create(connection, new, listed=listed, tap=tap)
            return code

    def find(self, code: str) -> Challenge:
        with self.database.reading() as connection:
            return self._find(connection, code)

    def board(self, code: str) -> Board:
        with self.database.reading() as connection:
            connection.execute("BEGIN")  # so that the entrants are those of this version
            return self._board(connection, code)

    def code_of(self, session: str) -> str | None:
        """Of the challenge that a duel was entered in, until that is deleted."""
        with self.database.reading() as connection:
            return challenge_sql.code_of(connection, session)

    def enter(self, code: str, who: Owner) -> Saved:
        """The duel that this browser plays for the challenge: new, or the one that it has."""
        with self.database.writing() as connection:
            board = self._board(connection, code)
            board.check_entry(who.id, who.name)
            enrolment = Enrolment(code, board.challenge.rounds)
            if entry := board.entry_of(who.id):
                kept = session_sql.find(connection, entry.session)
                duel = kept or Saved(entry.session, 0, self._now, Session())
                return replace(duel, challenge=enrolment)
            duel = self.sessions.start_within(connection, Session(), who)
            entry = Entrant(len(board.entries), who.name, who.id, duel.id, False, DuelScore())
            challenge_sql.add_entrant(connection, code, entry, self._now)
            return replace(duel, challenge=enrolment)

    def remove(self, code: str, owner: str, number: int) -> None:
        with self.database.writing() as connection:
            self._board(connection, code).check_removal(owner)
            challenge_sql.remove_entrant(connection, code, number, self._now)

    def readmit(self, code: str, owner: str, number: int) -> None:
        with self.database.writing() as connection:
            board = self._board(connection, code)
            board.check_removal(owner)
            if (entry := board.numbered(number)).removed:
                board.check_return(entry)
                score = _caught_up(connection, entry)
                challenge_sql.readmit(connection, code, entry.session, score, self._now)

    def rename(self, code: str, owner: str, number: int, name: str) -> Entrant:
        """Returns the entry as it was."""
        with self.database.writing() as connection:
            board = self._board(connection, code)
            entry = board.numbered(number)
            board.check_renaming(owner, entry, name)
            challenge_sql.rename(connection, board.challenge, entry, name)
            session_sql.correct_name(connection, entry.session, entry.name, name)
            return entry

    def close(self, code: str, owner: str) -> None:
        with self.database.writing() as connection:
            board = self._board(connection, code)
            board.check_starter(owner)
            if not board.challenge.closed:
                challenge_sql.close(connection, code, self._now)

    def going_on(self, owner: str, most: int) -> list[ChallengeSummary]:
        with self.database.reading() as connection:
            return challenge_sql.going_on(connection, owner, self._now - IDLE_SECONDS, most)

    def of_browser(self, owner: str) -> list[ChallengeSummary]:
        with self.database.reading() as connection:
            return challenge_sql.of_browser(connection, owner, self._oldest_kept, MOST_REMEMBERED)

    def involves(self, code: str, owner: str) -> bool:
        with self.database.reading() as connection:
            return challenge_sql.involves(connection, code, owner)

    def _find(self, connection: Connection, code: str) -> Challenge:
        found = challenge_sql.find(connection, code)
        if not found or found.moved_at < self._oldest_kept:
            raise NoSuchChallenge
        return found

    def _board(self, connection: Connection, code: str) -> Board:
        return challenge_sql.board(connection, self._find(connection, code))

    def _evict(self, connection: Connection, owner: str) -> None:
        spare = partial(challenge_sql.spare, connection, owner, self._now - IDLE_SECONDS)
        own = MOST_FOR_A_BROWSER, partial(spare, own=True)
        anyones = MOST_CHALLENGES, partial(spare, own=False)
        if code := CHALLENGES.to_evict(connection, owner, self._now, own, anyones):
            CHALLENGES.delete(connection, code)

    @property
    def _now(self) -> int:
        return int(self.clock())

    @property
    def _oldest_kept(self) -> int:
        return CHALLENGES.oldest_kept(self._now)


def _caught_up(connection: Connection, removed: Entrant) -> DuelScore:
    """A removed entrant's score stands still, but they may have played on."""
    if not (saved := session_sql.find(connection, removed.session)):
        return removed.score
    gaps = (each for each in session_sql.entries(connection, saved) if each["move"] == "gap")
    missed = any(has_begun(stored.load(Value(each["state"]))) for each in gaps)
    return removed.score.after(saved.session, gap=missed)
