"""One table in memory. Its changes are made one at a time, and stored before anyone hears of them.

No thread runs a table. What time brings about, such as the end of a last call, is caught up by
the next request that looks, and open pages are always looking. So an idle table costs nothing.
"""

import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from craps.night import commands, hosting, journal, moves, passing_time
from craps.night.passing_time import AWAY_SECONDS, GONE_SECONDS
from craps.night.room import Room
from craps.store import table_sql
from craps.store.database import Database, Unavailable
from craps.store.refusals import AtLimit, Repeated
from craps.store.uptime import Uptime

_ALWAYS_ALLOWED = {moves.Leave.word, moves.End.word}


class LiveTable:
    def __init__(
        self, room: Room, database: Database, clock: Callable[[], float], uptime: Uptime
    ) -> None:
        self.room = room
        self.is_outdated = False  # the database has something else, so it must be read again
        self._database, self._clock = database, clock
        self._presence = Presence(room, uptime)
        self._uptime = uptime
        self._breaks = -1  # so being read from the database counts as a break
        self._changed = threading.Condition()

    def look(self, ticket: str | None = None) -> Room:
        """The table as it now stands. A ticket marks its player as here."""
        with self._changed:
            with suppress(Unavailable):
                self._catch_up(ticket)
            return self.room

    def apply(self, ticket: str, command: commands.Command, tap: str | None = None) -> Room:
        """A command that is sent again with the same `tap` counts once."""
        with self._changed:
            self._catch_up(ticket)
            self._check_new(tap)
            after = commands.apply(self.room, ticket, command)
            self._check_limit(after)
            if after != self.room:
                self._store(replace(after, moved_at=int(self._clock())), tap)
            return self.look(ticket)

    def expect_everyone(self) -> None:
        """At a new table, nobody counts as away before they have had time to get there."""
        with self._changed:
            for number in set(self.room.night.seated) - self.room.away:
                self._presence.mark(self.room.tickets[number])

    def wait(self, after: int, seconds: float) -> None:
        """Sleep until the version is past `after`, a last call is due, or `wake` is called."""
        with self._changed:
            if self.room.version <= after:
                due_in = (self.room.last_call or 0) - self._clock()
                self._changed.wait(min(seconds, due_in) if due_in > 0 else seconds)

    def wake(self) -> None:
        with self._changed:
            self._changed.notify_all()

    def is_awaited(self, but_for: str | None = None) -> bool:
        """Whether any seated player has it open, other than the one with that ticket."""
        room = self.room
        idle = self._presence.idle(room)
        here = (n for n in room.people if idle[n] < AWAY_SECONDS)
        return not room.night.ended and any(room.tickets[n] != but_for for n in here)

    def _catch_up(self, ticket: str | None) -> None:
        room = self.room
        if ticket and (number := room.holder_of(ticket)) is not None:
            self._presence.mark(ticket)
            if number in room.night.seated:
                room = hosting.without_link(room, number)
        now, idle = self._clock(), self._presence.idle(room)
        if self._breaks != (breaks := self._uptime.breaks):
            room = passing_time.after_a_break(room, now)
        room = passing_time.catch_up(room, now, idle, self._presence.just_back(room))
        if room is not self.room:
            self._store(room, None)
        self._breaks = breaks

    def _check_new(self, tap: str | None) -> None:
        if tap:
            with self._database.reading() as connection:
                if table_sql.has_tap(connection, self.room.code, tap):
                    raise Repeated

    def _check_limit(self, after: Room) -> None:
        words = {entry["move"] for entry in after.unsaved}
        if self.room.moves >= journal.MOST_MOVES and words - _ALWAYS_ALLOWED:
            raise AtLimit(
                f"A table can have up to {journal.MOST_MOVES:,} moves, and this one is full. "
                "The host can end the night and open a new table."
            )

    def _store(self, room: Room, tap: str | None) -> None:
        room = replace(room, version=self.room.version + 1)
        with self._database.writing() as connection:
            if table_sql.version(connection, room.code) != self.room.version:
                self.is_outdated = True
                raise Unavailable("another program changed the table")
            table_sql.save(connection, room, tap)
        self.room = replace(room, unsaved=())
        self._changed.notify_all()


class Presence:
    """When each browser at a table was last heard from."""

    def __init__(self, room: Room, uptime: Uptime) -> None:
        self._uptime = uptime
        # Whoever was away when the server stopped still is. The others count from its start.
        self._seen: dict[str, float] = {
            room.tickets[n]: -GONE_SECONDS if n in room.gone else -AWAY_SECONDS for n in room.away
        }
        self._came_back: dict[str, float] = {}

    def mark(self, ticket: str) -> None:
        now = self._uptime()
        if now - self._seen.get(ticket, now) >= AWAY_SECONDS:
            self._came_back[ticket] = now
        self._seen[ticket] = now

    def just_back(self, room: Room) -> frozenset[int]:
        since = self._uptime() - AWAY_SECONDS
        back = {ticket for ticket, when in self._came_back.items() if when > since}
        return frozenset(n for n, ticket in enumerate(room.tickets) if ticket in back)

    def idle(self, room: Room) -> dict[int, float]:
        """Each player's seconds since their last request."""
        now = self._uptime()
        return {n: now - self._seen.get(ticket, 0) for n, ticket in enumerate(room.tickets)}
