"""From a code in an address or a form to its table."""

from contextlib import suppress

from flask import request

from craps.night.room import Room
from craps.store.codes import tidy
from craps.store.refusals import NoSuchTable
from craps.store.table_opener import TableOpener
from craps.store.table_registry import LIFETIME_DAYS
from craps.web import cookie
from craps.web.errors import Refusal
from craps.web.site import site


def find(typed: str, *, present: bool = True) -> Room:
    """The table as it now stands. `present` marks this browser's player as here."""
    tables, wrong_codes = site().tables, site().wrong_codes
    code, address = tidy(typed), request.remote_addr or ""
    # Right codes are refused too, or guessing would still work. Nobody loses their own seat.
    if wrong_codes.too_many(address, tables.clock()) and code not in cookie.seats():
        raise Refusal(429, "Slow down", "That is too many wrong codes. Try again in a minute.")
    try:
        return tables.get(code).look(cookie.ticket(code) if present else None)
    except NoSuchTable:
        wrong_codes.add(address, tables.clock())
        raise Refusal(
            404,
            "No such table",
            "No table has that code. Check it with the host. "
            f"A table is kept for {LIFETIME_DAYS} days after its last move, "
            "unless it is deleted to make room.",
        ) from None


def my_number(room: Room) -> int | None:
    return room.holder_of(cookie.ticket(room.code))


def opener() -> TableOpener:
    return TableOpener(site().tables, site().key, cookie.owner().id, cookie.ticket)


def my_tables() -> list[Room]:
    rooms = []
    for code in dict.fromkeys([*cookie.seats(), *opener().opened()]):
        with suppress(NoSuchTable):
            rooms.append(site().tables.get(code).look())
    return [room for room in rooms if my_number(room) is not None]
