"""Which tables the lobby offers."""

from contextlib import suppress

from craps.night.room import Room
from craps.store import table_sql
from craps.store.refusals import NoSuchTable
from craps.store.table_registry import TableRegistry

MOST_LISTED = 4
# A table is idle after this long without a move, or after the longer time if someone has it open.
IDLE_MINUTES = 10
IDLE_MINUTES_IF_AWAITED = 45

_MOST_WEIGHED = 20


def listed(tables: TableRegistry) -> list[Room]:
    """Each host's latest, the fullest first."""
    now, by_host = int(tables.clock()), dict[str, Room]()
    with tables.database.reading() as connection:
        recent = table_sql.listed(connection, now - 60 * IDLE_MINUTES_IF_AWAITED)
    for code, owner in recent:
        if owner not in by_host and len(by_host) < _MOST_WEIGHED:
            with suppress(NoSuchTable):
                table = tables.get(code)
                lively = table.room.moved_at > now - 60 * IDLE_MINUTES or table.is_awaited()
                if lively and table.room.people:
                    by_host[owner] = table.room
    return sorted(by_host.values(), key=lambda room: -len(room.people))[:MOST_LISTED]
