"""Finds a table by its code, and keeps in memory those that were asked for lately."""

import math
import threading
from collections.abc import Callable

from cachetools import TTLCache

from craps.night.passing_time import GONE_SECONDS
from craps.store import table_sql
from craps.store.database import Database
from craps.store.live_table import LiveTable
from craps.store.refusals import NoSuchTable
from craps.store.uptime import Uptime

LIFETIME_DAYS = 30


class TableRegistry:
    def __init__(self, database: Database, clock: Callable[[], float]) -> None:
        self.database, self.clock = database, clock
        self._uptime, self._lock = Uptime(clock), threading.Lock()
        # Forgetting a table loses nothing once all its players count as long gone.
        self._live: TTLCache[str, LiveTable] = TTLCache(math.inf, 2 * GONE_SECONDS, self._uptime)

    @property
    def oldest_kept(self) -> int:
        return int(self.clock()) - LIFETIME_DAYS * 24 * 3600

    def get(self, code: str) -> LiveTable:
        with self._lock:
            table = self._live.pop(code, None)
            if not table or table.is_outdated:
                table = self._load(code)
            if table.room.moved_at < self.oldest_kept:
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
