"""The casino floor: every table's changes, one at a time, stored before anyone hears of them.

No thread runs a table. What time brings about, such as the end of a last call, is caught up by
the next request that looks, and open pages are always looking. So an idle table costs nothing.
"""

import secrets
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from sqlite3 import Connection

from craps import fairness
from craps.casino.house import HouseRules
from craps.casino.table import Table
from craps.formats.validation import Json
from craps.night import hosting, journal
from craps.night import room as rooms
from craps.night.night import Night
from craps.night.room import Room
from craps.store import table_sql
from craps.store.database import Database, Unavailable
from craps.store.refusals import ASK_THE_HOST, AtLimit
from craps.store.uptime import Uptime

MOST_TABLES = 2_000
MOST_FOR_A_BROWSER = 20
LIFETIME_DAYS = 30

# No look-alikes such as 0 and O, 5 and S or 8 and B, and no vowels to spell words with.
CODE_LETTERS = "3479CDFHJKMNPRTWXY"
CODE_LENGTH = 5

_ALWAYS_ALLOWED = {"leave", "end"}


class NoSuchTable(Exception):
    pass


class Repeated(Exception):
    """This tap has been counted already."""


@dataclass
class _Open:
    """A table that someone has looked at lately."""

    room: Room
    looked_at: float  # in the server's uptime, like `seen`
    seen: dict[str, float]  # each ticket's last request
    changed: threading.Condition = field(default_factory=threading.Condition)

    def idle(self, uptime: float) -> dict[int, float]:
        return {n: uptime - self.seen.get(each, 0) for n, each in enumerate(self.room.tickets)}


class TableRegistry:
    def __init__(self, database: Database, key: bytes, clock: Callable[[], float]) -> None:
        self.clock = clock
        self._database, self._key = database, key
        self._uptime = Uptime(clock)
        self._open: dict[str, _Open] = {}
        self._opening = threading.Lock()

    def open(
        self,
        rules: HouseRules,
        name: str,
        owner: str,
        ticket_for: Callable[[str], str],
        tap: str | None,
    ) -> Room:
        """A `tap` that has opened a table already gets that one again."""
        with self._database.writing() as connection:
            opened = table_sql.opened_by(connection, owner, tap)
            deleted = None if opened else self._make_way(connection, owner, ticket_for)
            code = opened or self._create(connection, rules, name, ticket_for)
            table_sql.set_owner(connection, code, owner, tap)
        self._open.pop(deleted or "", None)
        return self.look(code, ticket_for(code))

    def _create(
        self, connection: Connection, rules: HouseRules, name: str, ticket_for: Callable[[str], str]
    ) -> str:
        code = _new_code()
        while table_sql.version(connection, code) is not None:
            code = _new_code()
        seed = fairness.seed_for(self._key, fairness.new_id())
        room = Room(code, seed, Night(Table(rules)), version=1, moved_at=int(self.clock()))
        table_sql.save(connection, rooms.join(room, name, ticket_for(code)), None)
        return code

    def look(self, code: str, ticket: str | None = None) -> Room:
        """The table as it now stands. A ticket marks its player as here."""
        table = self._find(code)
        with table.changed:
            with suppress(Unavailable):
                self._catch_up(table, ticket)
            return table.room

    def change(
        self, code: str, ticket: str, act: Callable[[Room], Room], tap: str | None = None
    ) -> Room:
        table = self._find(code)
        with table.changed:
            self._catch_up(table, ticket)
            if tap:
                with self._database.reading() as connection:
                    if table_sql.has_tap(connection, code, tap):
                        raise Repeated
            before, after = table.room, act(table.room)
            acts = {entry["move"] for entry in after.unsaved}
            if before.moves >= journal.MOST_MOVES and acts - _ALWAYS_ALLOWED:
                raise AtLimit(
                    f"A table can have up to {journal.MOST_MOVES:,} moves, and this one is full. "
                    "Nothing was changed. The host can end the night and open another."
                )
            if after != before:
                table.seen[ticket] = self._uptime()  # it may have only just got its seat
                self._store(table, replace(after, moved_at=int(self.clock())), tap)
                with suppress(Unavailable):
                    self._catch_up(table, ticket)
            return table.room

    def wait(self, code: str, after: int, seconds: float) -> None:
        """Sleep until the version is past `after`, a last call is due, or `wake` is called."""
        table = self._find(code)
        with table.changed:
            if table.room.version <= after:
                due_in = (table.room.last_call or 0) - self.clock()
                table.changed.wait(min(seconds, due_in) if due_in > 0 else seconds)

    def wake(self) -> None:
        for table in list(self._open.values()):
            with table.changed:
                table.changed.notify_all()

    def close(self) -> None:
        self._uptime.stop()

    def owned(self, owner: str) -> list[str]:
        with self._database.reading() as connection:
            return table_sql.owned(connection, owner)

    def entries(self, code: str) -> list[Json]:
        with self._database.reading() as connection:
            return table_sql.entries(connection, code)

    def worths(self, code: str, every: int) -> dict[int, list[int]]:
        with self._database.reading() as connection:
            return table_sql.worths(connection, code, every)

    def _make_way(
        self, connection: Connection, owner: str, ticket_for: Callable[[str], str]
    ) -> str | None:
        """Delete a table if one more would pass a limit, and return its code."""
        table_sql.prune(connection, self._oldest_kept())
        if len(table_sql.owned(connection, owner)) >= MOST_FOR_A_BROWSER:
            spare = table_sql.spare(connection, owner)
            full = (
                f"This browser has its limit of {MOST_FOR_A_BROWSER} tables, all still in play. "
                "End one of them, and it will make way for a new one."
            )
        elif table_sql.count(connection) >= MOST_TABLES:
            spare = table_sql.unplayed(connection)
            full = f"This server already stores its limit of {MOST_TABLES:,} tables. {ASK_THE_HOST}"
        else:
            return None
        for code in spare:
            if not self._is_awaited(code, but_for=ticket_for(code)):
                table_sql.delete(connection, code)
                return code
        raise AtLimit(full)

    def _is_awaited(self, code: str, but_for: str) -> bool:
        table = self._open.get(code)
        if not table or table.room.night.ended:
            return False
        room, idle = table.room, table.idle(self._uptime())
        return any(
            idle[n] < rooms.AWAY_SECONDS and room.tickets[n] != but_for for n in room.night.seated
        )

    def _catch_up(self, table: _Open, ticket: str | None) -> None:
        room, now = table.room, self.clock()
        if ticket and (number := room.holder_of(ticket)) is not None:
            table.seen[ticket] = self._uptime()
            if number in room.night.seated:
                room = hosting.without_link(room, number)
        room = rooms.catch_up(room, now, table.idle(self._uptime()))
        if room is not table.room:
            self._store(table, room, None)

    def _store(self, table: _Open, room: Room, tap: str | None) -> None:
        room = replace(room, version=table.room.version + 1)
        with self._database.writing() as connection:
            if table_sql.version(connection, room.code) != table.room.version:
                self._open.pop(room.code, None)
                raise Unavailable("another program changed the table")
            table_sql.save(connection, room, tap)
        table.room = replace(room, unsaved=())
        table.changed.notify_all()

    def _find(self, code: str) -> _Open:
        table = self._open.get(code) or self._load(code)
        if table.room.moved_at < self._oldest_kept():
            self._open.pop(code, None)
            raise NoSuchTable
        table.looked_at = self._uptime()
        return table

    def _load(self, code: str) -> _Open:
        with self._opening:
            # Forgetting a table loses nothing once all its players count as long gone.
            long_ago = self._uptime() - 2 * rooms.HOST_AWAY_SECONDS
            for other in [c for c, table in list(self._open.items()) if table.looked_at < long_ago]:
                self._open.pop(other, None)
            if code not in self._open:
                with self._database.reading() as connection:
                    room = table_sql.find(connection, code)
                if not room:
                    raise NoSuchTable
                # Whoever was away when the server stopped still is. The others get a new minute.
                seen = {room.tickets[number]: -1.0 * rooms.AWAY_SECONDS for number in room.away}
                self._open[code] = _Open(room, self._uptime(), seen)
            return self._open[code]

    def _oldest_kept(self) -> int:
        return int(self.clock()) - LIFETIME_DAYS * 24 * 3600


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
