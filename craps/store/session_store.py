"""Keeps a cookie's session and its journal in step, so that it can't be rewound or lost."""

import base64
from collections.abc import Callable, Iterable
from contextlib import nullcontext, suppress
from dataclasses import dataclass, replace
from sqlite3 import Connection

from craps import fairness
from craps.formats.validation import Json
from craps.solo import journal
from craps.solo.moves import SoloMove, Stop, play
from craps.solo.session import Session
from craps.store import challenge_sql, session_sql
from craps.store.database import Database, Unavailable
from craps.store.refusals import AtLimit, Stale
from craps.store.retention import SESSIONS
from craps.store.session_sql import Owner, Saved, Sheet

MOST_SESSIONS = 50_000
MOST_FOR_A_BROWSER = 100


class Expired(Exception):
    """The session's last move was too long ago."""


class Deleted(Expired):
    """The session was deleted before its time, to make room."""


@dataclass(frozen=True, slots=True)
class Current:
    """The true state of a cookie's session, and whether the journal has all of it."""

    saved: Saved
    journaled: bool


@dataclass(frozen=True, slots=True)
class SessionStore:
    database: Database
    key: bytes
    clock: Callable[[], float]

    def dice(self, saved: Saved) -> fairness.FairDice:
        return fairness.FairDice(fairness.seed_for(self.key, saved.id), saved.session.phrase)

    def link(self, session_id: str) -> str:
        secret = fairness.derive(self.key, "sheet", session_id)
        return base64.urlsafe_b64encode(secret[:18]).decode()

    def start(self, session: Session, owner: Owner) -> Saved:
        with suppress(Unavailable), self.database.writing() as connection:
            return self.start_within(connection, session, owner)
        return Saved(fairness.new_id(), 0, int(self.clock()), session)

    def start_within(self, connection: Connection, session: Session, owner: Owner) -> Saved:
        """As part of a larger transaction."""
        saved = Saved(fairness.new_id(), 0, int(self.clock()), session)
        self._evict(connection, owner)
        self._save(connection, saved, None, owner)
        return saved

    def move_within(
        self, connection: Connection, saved: Saved, number: int, move: SoloMove, owner: Owner
    ) -> Saved:
        """`saved` is what the journal holds."""
        after, entry = self._advance(saved, number, move)
        self._save(connection, after, entry, owner)
        return after

    def current(self, cookie: Saved, owner: Owner) -> Current:
        kept = None
        with suppress(Unavailable), self.database.reading() as connection:
            kept = self._find(connection, cookie, owner)
        return self._reconcile(cookie, kept)

    def move(self, cookie: Saved, number: int, move: SoloMove, owner: Owner) -> Saved:
        """Make the move that follows move `number`, in the journal if it can be reached."""
        try:
            with self.database.writing() as connection:
                kept = self._find(connection, cookie, owner)
                current = self._reconcile(cookie, kept)
                steps = self._steps(current.saved, number, move)
                if not kept:
                    # Stopping is always allowed.
                    with suppress(AtLimit) if move == Stop() else nullcontext():
                        self._evict(connection, owner)
                self._adopt(connection, current, owner)
                for after, entry in steps:
                    self._save(connection, after, entry, owner)
                return after
        except Unavailable:
            return self._steps(self.current(cookie, owner).saved, number, move)[-1][0]

    def seal(self, cookie: Saved, owner: Owner) -> Current:
        """Like `current`, but first journal an ending that only the cookie knows of."""
        current = self.current(cookie, owner)
        if current.journaled or not current.saved.session.ended:
            return current
        with suppress(Unavailable), self.database.writing() as connection:
            kept = self._find(connection, cookie, owner)
            self._adopt(connection, self._reconcile(cookie, kept), owner)
        return self.current(cookie, owner)

    def entries(self, current: Current) -> list[Json]:
        with self.database.reading() as connection:
            entries = session_sql.entries(connection, current.saved)
        return entries + ([] if current.journaled else [journal.gap_entry(current.saved.session)])

    def rename(self, saved: Saved, name: str) -> None:
        with self.database.writing() as connection:
            session_sql.rename(connection, saved.id, name)

    def sheet(self, link: str) -> Sheet | None:
        with self.database.reading() as connection:
            sheet = session_sql.find_sheet(connection, link)
        return sheet if sheet and sheet.saved.moved_at >= self._oldest_kept() else None

    def sheets(self, owner: Owner) -> list[Sheet]:
        with self.database.reading() as connection:
            found = session_sql.sheets(connection, owner.id, MOST_FOR_A_BROWSER)
        return [sheet for sheet in found if sheet.saved.moved_at >= self._oldest_kept()]

    def claim(self, links: Iterable[str], owner: Owner) -> None:
        """Give an owner to sheets that version 1 of the database stored without one."""
        with suppress(Unavailable), self.database.writing() as connection:
            for link in links:
                session_sql.claim(connection, link, owner.id)

    def _find(self, connection: Connection, cookie: Saved, owner: Owner) -> Saved | None:
        kept = session_sql.find(connection, cookie.id, cookie)
        if not kept and session_sql.may_have_been_deleted(connection, cookie, owner.id):
            raise Deleted
        return kept

    def _reconcile(self, cookie: Saved, kept: Saved | None) -> Current:
        # An ending in the journal beats even a longer cookie, because its seed may be out.
        if kept and (kept.session.ended or kept.moves >= cookie.moves):
            current = Current(replace(kept, challenge=cookie.challenge), journaled=True)
        else:
            current = Current(cookie, journaled=False)
        if current.saved.moved_at < self._oldest_kept():
            raise Expired
        return current

    def _steps(self, saved: Saved, number: int, move: SoloMove) -> list[tuple[Saved, Json]]:
        """The move, and after a challenge's last round the ordinary Stop that ends its duel."""
        after, _ = step = self._advance(saved, number, move)
        if after.challenge and after.challenge.is_due_to_stop(after.session):
            return [step, self._advance(after, after.moves, Stop())]
        return [step]

    def _advance(self, saved: Saved, number: int, move: SoloMove) -> tuple[Saved, Json]:
        if number != saved.moves or saved.session.ended:
            raise Stale
        if saved.moves >= journal.MOST_MOVES and move != Stop():
            raise AtLimit(
                f"A session can have up to {journal.MOST_MOVES:,} moves, and this one is full. "
                "Tap Stop to see your statistics. Then you can start again."
            )
        session, events = play(saved.session, move, self.dice(saved))
        moved_at = max(int(self.clock()), saved.moved_at)
        after = replace(saved, moves=saved.moves + 1, moved_at=moved_at, session=session)
        return after, journal.entry(move, events)

    def _adopt(self, connection: Connection, current: Current, owner: Owner) -> None:
        if not current.journaled:
            saved = current.saved
            gap = journal.gap_entry(saved.session) if saved.moves else None
            self._save(connection, saved, gap, owner)

    def _save(self, connection: Connection, saved: Saved, entry: Json | None, owner: Owner) -> None:
        seed = self.dice(saved).seed if saved.session.ended else None
        session_sql.save(connection, saved, entry, link=self.link(saved.id), owner=owner, seed=seed)
        gap = entry is not None and entry["move"] == "gap"
        challenge_sql.keep_score(connection, saved, int(self.clock()), gap=gap)

    def _evict(self, connection: Connection, owner: Owner) -> None:
        session_sql.forget_deletions(connection, self._oldest_kept())
        own = MOST_FOR_A_BROWSER, lambda: session_sql.spare(connection, owner.id)
        anyones = MOST_SESSIONS, lambda: session_sql.longest_unplayed(connection)
        if spare := SESSIONS.to_evict(connection, owner.id, self.clock(), own, anyones):
            session_sql.delete(connection, "id = ?", spare)

    def _oldest_kept(self) -> int:
        return SESSIONS.oldest_kept(self.clock())
