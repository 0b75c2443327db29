"""Duels on two phones. Only the journal says what has happened, so that none can ever fork."""

from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from craps.errors import IllegalMove
from craps.solo import wording
from craps.solo.moves import Join, SetPhrase, SoloMove, Stop, begin
from craps.solo.session import Mode, Settings
from craps.store import codes, session_sql
from craps.store.database import first
from craps.store.refusals import Stale
from craps.store.retention import SESSIONS
from craps.store.session_sql import Owner, Saved
from craps.store.session_store import Expired, SessionStore

LISTED_SECONDS = 30 * 60

_WAITING = "waiting AND seed IS NULL"


class Lost(Expired):
    """The journal no longer has the duel, so it is over."""


@dataclass(frozen=True, slots=True)
class Duel:
    code: str
    saved: Saved
    starter: str
    guest: str | None
    is_joined: bool
    rematch_of: str | None

    def as_played_by(self, owner: str) -> Saved | None:
        player = {self.guest if self.is_joined else None: 1, self.starter: 0}.get(owner)
        return None if player is None else replace(self.saved, player=player)

    def why_closed(self, owner: str) -> str | None:
        """To a browser that isn't playing in it."""
        names = self.saved.session.names
        if self.is_joined:
            return f"This duel is taken. It is between {names[0]} and {names[1]}."
        if self.saved.session.ended:
            return f"{names[0]} has stopped waiting, so this duel is off."
        return None if self.guest in (None, owner) else "This duel is taken. It is a rematch."


@dataclass(frozen=True, slots=True)
class DuelStore:
    sessions: SessionStore

    def start(self, who: Owner) -> Saved:
        """The second of two taps gets the duel of the first."""
        with self.sessions.database.writing() as connection:
            for duel in self._where(
                connection, f"{_WAITING} AND guest IS NULL AND owner = ?", who.id
            ):
                if duel.saved.session.names == (who.name,):
                    return self._renewed(connection, duel)
            return self._start(connection, who)

    def find(self, code: str) -> Duel | None:
        return self._first("code = ?", code)

    def of(self, session: str) -> Duel | None:
        return self._first("id = ?", session)

    def rematch_of(self, session: str) -> Duel | None:
        """While it waits for its second tap."""
        return self._first(f"{_WAITING} AND rematch_of = ?", session)

    def waiting(self) -> list[Duel]:
        """For the lobby: the newest of each browser, newest first."""
        since = int(self.sessions.clock()) - LISTED_SECONDS
        with self.sessions.database.reading() as connection:
            found = self._where(
                connection, f"{_WAITING} AND guest IS NULL AND moved_at >= ?", since
            )
        return list({duel.starter: duel for duel in found}.values())[::-1]

    def join(self, code: str, who: Owner) -> Saved:
        with self.sessions.database.writing() as connection:
            return self._join(connection, self._one(connection, "code = ?", code), who)

    def rematch(self, old: Duel, who: Owner) -> Saved:
        """The first to ask starts a duel that only the other can join."""
        with self.sessions.database.writing() as connection:
            for asked in self._where(connection, "seed IS NULL AND rematch_of = ?", old.saved.id):
                return self._join(connection, asked, who)
            other = old.guest if who.id == old.starter else old.starter
            return self._start(connection, who, other, old.saved.id)

    def current(self, cookie: Saved) -> Saved:
        with self.sessions.database.reading() as connection:
            kept = session_sql.find(connection, cookie.id, cookie)
        if not kept:
            raise Lost
        if kept.moved_at < SESSIONS.oldest_kept(self.sessions.clock()):
            raise Expired
        return replace(kept, player=cookie.player)

    def move(self, cookie: Saved, number: int, move: SoloMove) -> Saved:
        with self.sessions.database.writing() as connection:
            duel = self._one(connection, "id = ?", cookie.id)
            saved = replace(duel.saved, player=cookie.player)
            if isinstance(move, Stop | SetPhrase):  # either may, whatever the other has just done
                number = saved.moves
            elif number != saved.moves or saved.session.ended:
                raise Stale
            elif cookie.player != saved.session.turn:
                raise IllegalMove(f"You can't do that now. {wording.awaited(saved.session)}")
            return self.sessions.move_within(
                connection, saved, number, move, Owner(duel.starter, "")
            )

    def _start(
        self, connection: Connection, who: Owner, guest: str | None = None, after: str | None = None
    ) -> Saved:
        session = begin(Settings(Mode.TWO), who.name)
        saved = self.sessions.start_within(connection, session, Owner(who.id, ""))
        code = codes.unused(
            "duel", partial(first, connection, "SELECT 1 FROM duels WHERE code = ?")
        )
        connection.execute(
            "INSERT INTO duels (code, session, guest, rematch_of) VALUES (?, ?, ?, ?)",
            (code, saved.id, guest, after),
        )
        return replace(saved, player=0)

    def _renewed(self, connection: Connection, duel: Duel) -> Saved:
        """So that the lobby lists it again."""
        now = max(int(self.sessions.clock()), duel.saved.moved_at)
        connection.execute("UPDATE sessions SET moved_at = ? WHERE id = ?", (now, duel.saved.id))
        return replace(duel.saved, moved_at=now, player=0)

    def _join(self, connection: Connection, duel: Duel, who: Owner) -> Saved:
        if already := duel.as_played_by(who.id):
            return already
        if why := duel.why_closed(who.id):
            raise IllegalMove(why)
        query = "UPDATE duels SET guest = ?, waiting = 0 WHERE code = ?"
        connection.execute(query, (who.id, duel.code))
        saved, starter = replace(duel.saved, player=1), Owner(duel.starter, "")
        return self.sessions.move_within(connection, saved, saved.moves, Join(who.name), starter)

    def _first(self, condition: str, value: str) -> Duel | None:
        with self.sessions.database.reading() as connection:
            return next(iter(self._where(connection, condition, value)), None)

    def _one(self, connection: Connection, condition: str, value: str) -> Duel:
        for duel in self._where(connection, condition, value):
            return duel
        raise Lost

    def _where(self, connection: Connection, condition: str, value: str | int) -> list[Duel]:
        """The newest few, oldest first."""
        rows = connection.execute(
            "SELECT * FROM duels JOIN sessions ON id = session"
            f" WHERE moved_at >= ? AND {condition}"
            " ORDER BY moved_at DESC, duels.rowid DESC LIMIT 8",
            (SESSIONS.oldest_kept(self.sessions.clock()), value),
        )
        return [
            Duel(
                row["code"],
                session_sql.read(row),
                row["owner"],
                row["guest"],
                not row["waiting"],
                row["rematch_of"],
            )
            for row in rows
        ][::-1]
