"""Which tables the lobby offers."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress

from craps.night.room import Room
from craps.store import table_sql
from craps.store.live_table import LiveTable
from craps.store.refusals import NoSuchTable
from craps.store.table_registry import TableRegistry

MOST_LISTED = 4
# A table is idle after this long without a move, or after the longer time if someone has it open.
IDLE_MINUTES = 10
IDLE_MINUTES_IF_AWAITED = 45

_MOST_WEIGHED = 20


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
