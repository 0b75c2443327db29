"""Finds tables by their codes, opens new ones, and picks those that the lobby offers."""

import json
import math
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from cachetools import TTLCache

from craps import fairness
from craps.night import opening
from craps.night.opening import Setup
from craps.night.passing_time import GONE_SECONDS
from craps.night.room import Room
from craps.store import codes, table_sql
from craps.store.database import Database
from craps.store.live_table import LiveTable
from craps.store.refusals import AtLimit, NoSuchTable
from craps.store.retention import TABLES
from craps.store.uptime import Uptime

MOST_TABLES = 2_000
MOST_FOR_A_BROWSER = 20
MOST_LISTED = 4
# A table is idle after this long without a move, or after the longer time if someone has it open.
IDLE_MINUTES = 10
IDLE_MINUTES_IF_AWAITED = 45
_MOST_WEIGHED = 20


class TableRegistry:
    """Keeps in memory the tables that were asked for lately."""

    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.database, self.clock = database, clock
        self._uptime, self._lock = Uptime(clock), threading.Lock()
        # Forgetting a table loses nothing once all its players count as long gone.
        self._live: TTLCache[str, LiveTable] = TTLCache(math.inf, 2 * GONE_SECONDS, self._uptime)

    def get(self, code: str) -> LiveTable:
        with self._lock:
            table = self._live.pop(code, None)
            if not table or table.is_outdated:
                table = self._load(code)
            if table.room.moved_at < TABLES.oldest_kept(self.clock()):
                raise NoSuchTable
            self._live[code] = table  # which starts its time in memory afresh
            return table

    def in_memory(self, code: str) -> LiveTable | None:
        with self._lock:
            return self._live.get(code)

    def forget(self, code: str) -> None:
        with self._lock:
            self._live.pop(code, None)

    def wake(self) -> None:
        with self._lock:
            tables = list(self._live.values())
        for table in tables:
            table.wake()

    def close(self) -> None:
        self._uptime.stop()

    def _load(self, code: str) -> LiveTable:
        with self.database.reading() as connection:
            room = table_sql.find(connection, code)
        if not room:
            raise NoSuchTable
        return LiveTable(room, self.database, self.clock, self._uptime)


@dataclass(frozen=True, slots=True)
class TableOpener:
    """Acts for one browser."""

    tables: TableRegistry
    key: bytes
    owner: str
    ticket_for: Callable[[str], str]

    def open(self, setup: Setup, tap: str | None) -> Room:
        """A `tap` that has opened a table already gets that one again."""
        return self._open(
            lambda code, seed: opening.first(setup, code, seed, self.ticket_for(code)), tap
        )

    def rematch(self, old: Room) -> str:
        """Returns the new table's code."""
        opening.check_rematch(old, old.holder_of(self.ticket_for(old.ticket_code)))
        make = partial(opening.rematch, old)
        return old.rematch or self._open(make, f"rematch/{old.code}", old.code).code

    def opened(self) -> list[str]:
        """The codes of this browser's tables, newest first."""
        with self.tables.database.reading() as connection:
            return table_sql.owned(connection, self.owner)[::-1]

    def _open(self, make: Callable[[str, bytes], Room], tap: str | None, after: str = "") -> Room:
        with self.tables.database.writing() as connection:
            if code := table_sql.opened_by(connection, self.owner, tap):
                return self.tables.get(code).room
            deleted = self._evict(connection, after)
            code = codes.unused("table", partial(table_sql.version, connection))
            room = make(code, fairness.seed_for(self.key, fairness.new_id()))
            room = replace(room, version=1, moved_at=int(self.tables.clock()))
            table_sql.save(connection, room, None)
            table_sql.set_owner(connection, code, self.owner, tap)
        if deleted:
            self.tables.forget(deleted)
        self.tables.get(code).expect_everyone()
        return room

    def _evict(self, connection: Connection, ended: str) -> str | None:
        """Delete a table if one more would pass a limit, and return its code.

        The match that has just `ended` leads everyone to its rematch, so it stays.
        """

        def spare(candidates: list[str]) -> str | None:
            return next((c for c in candidates if c != ended and not self._is_awaited(c)), None)

        own = MOST_FOR_A_BROWSER, lambda: spare(table_sql.spare(connection, self.owner))
        anyones = MOST_TABLES, lambda: spare(table_sql.unplayed(connection))
        try:
            code = TABLES.to_evict(connection, self.owner, self.tables.clock(), own, anyones)
        except AtLimit:
            owned = table_sql.owned(connection, self.owner)
            if ended in owned and len(owned) == MOST_FOR_A_BROWSER:
                return None  # it will be the one to make way next time
            raise
        if code:
            TABLES.delete(connection, code)
        return code

    def _is_awaited(self, code: str) -> bool:
        live = self.tables.in_memory(code)
        return bool(live and live.is_awaited(but_for=self.ticket_for(live.room.ticket_code)))


def listed(tables: TableRegistry, ticket_for: Callable[[str], str]) -> list[Room]:
    """This browser's own, locked or not. Then each host's latest, the fullest first."""
    now = int(tables.clock())
    with tables.database.reading() as connection:
        recent = table_sql.recent(connection, now - 60 * IDLE_MINUTES_IF_AWAITED)
    own = next((t for t in recent if ticket_for(t.ticket_code) in json.loads(t.tickets)), None)
    latest = {each.owner: each for each in reversed(recent)}
    public = [each for each in recent if each.is_public and latest[each.owner] is each]
    rooms = {}
    for table in _found(tables, public[:_MOST_WEIGHED]):
        lively = table.room.moved_at > now - 60 * IDLE_MINUTES or table.is_awaited()
        if lively and table.room.people:
            rooms[table.room.code] = table.room
    fullest = dict(sorted(rooms.items(), key=lambda item: -len(item[1].people)))
    for table in _found(tables, [own] if own else []):
        room = table.room
        if not room.night.ended and room.holder_of(ticket_for(room.ticket_code)) in room.people:
            fullest = {room.code: room} | fullest
    return list(fullest.values())[:MOST_LISTED]


def _found(tables: TableRegistry, rows: list[table_sql.Recent]) -> Iterator[LiveTable]:
    for row in rows:
        with suppress(NoSuchTable):
            yield tables.get(row.code)
