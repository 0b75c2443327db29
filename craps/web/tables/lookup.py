"""From a code in an address or a form to its table."""

from contextlib import suppress

from flask import request

from craps.night.room import Room
from craps.store.codes import tidy
from craps.store.refusals import NoSuchTable
from craps.store.retention import TABLES
from craps.store.table_store import TableOpener
from craps.web import cookie
from craps.web.errors import Refusal, TooManyWrongCodes
from craps.web.site import site


def find(typed: str, *, present: bool = True) -> Room:
    """The table as it now stands. `present` marks this browser's player as here."""
    tables, wrong_codes = site().tables, site().wrong_codes
    address, table = request.remote_addr or "", None
    with suppress(NoSuchTable):
        table = tables.get(tidy(typed))
    # Right codes are refused too, or guessing would still work. Nobody loses their own seat.
    if wrong_codes.too_many(address, tables.clock()) and (
        not table or my_number(table.room) is None
    ):
        raise TooManyWrongCodes
    if not table:
        wrong_codes.add(address, tables.clock())
        raise Refusal(
            404,
            "No such table",
            "No table has that code. Check it with the host. "
            f"An old table is deleted after {TABLES.days} days, or sooner if room is needed.",
        )
    return table.look(my_ticket(table.room) if present else None)


def latest_rematch(room: Room) -> str:
    """The code of the table that this one's players have gone on to, or its own."""
    with suppress(NoSuchTable):
        while room.rematch:
            room = site().tables.get(room.rematch).room
    return room.code


def my_ticket(room: Room) -> str:
    return cookie.ticket(room.ticket_code)


def my_number(room: Room) -> int | None:
    return room.holder_of(my_ticket(room))


def opener() -> TableOpener:
    return TableOpener(site().tables, site().key, cookie.owner().id, cookie.ticket)


def my_tables() -> list[Room]:
    """Newest first. A guest is taken to a rematch without a POST, so the cookie doesn't name it."""
    rooms: dict[str, Room] = {}
    for code in [*cookie.seats(), *opener().opened()]:
        with suppress(NoSuchTable):
            while code and code not in rooms:
                rooms[code] = site().tables.get(code).look()
                code = rooms[code].rematch
    mine = (room for room in rooms.values() if my_number(room) is not None)
    return sorted(mine, key=lambda room: -room.moved_at)
