"""Opens tables, and deletes a spare one where a limit asks for it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from sqlite3 import Connection

from craps import fairness
from craps.night import opening
from craps.night.opening import Setup
from craps.night.room import Room
from craps.store import table_sql
from craps.store.codes import new_code
from craps.store.refusals import ASK_THE_HOST, AtLimit
from craps.store.table_registry import TableRegistry

MOST_TABLES = 2_000
MOST_FOR_A_BROWSER = 20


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
            code = new_code()
            while table_sql.version(connection, code) is not None:
                code = new_code()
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
        table_sql.prune(connection, self.tables.oldest_kept)
        owned = table_sql.owned(connection, self.owner)
        if len(owned) >= MOST_FOR_A_BROWSER:
            spare = table_sql.spare(connection, self.owner)
            full = (
                f"This browser has its limit of {MOST_FOR_A_BROWSER} tables, all still in play. "
                "End one of them, and it will make way for a new one."
            )
        elif table_sql.count(connection) >= MOST_TABLES:
            spare = table_sql.unplayed(connection)
            full = f"This server already stores its limit of {MOST_TABLES:,} tables. {ASK_THE_HOST}"
        else:
            return None
        for code in (each for each in spare if each != ended):
            live = self.tables.in_memory(code)
            if not live or not live.is_awaited(but_for=self.ticket_for(live.room.ticket_code)):
                table_sql.delete(connection, code)
                return code
        if ended in owned and len(owned) == MOST_FOR_A_BROWSER:
            return None  # it will be the one to make way next time
        raise AtLimit(full)
