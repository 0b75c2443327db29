"""What only the host may do, and the one-time links that give a seat back."""

from contextlib import suppress
from dataclasses import replace

from craps.errors import IllegalMove
from craps.night import moves
from craps.night.playing import leave
from craps.night.room import OPENER, Room, SeatLink

LINK_MINUTES = 10

# No browser's ticket looks like this.
_NOBODYS = "given up"


def lock(room: Room, host: int, locked: bool) -> Room:
    check_host(room, host)
    if locked == room.locked:
        return room
    return replace(room, locked=locked).told(
        f"The table is {'locked' if locked else 'open again'}."
    )


def set_listed(room: Room, host: int, listed: bool) -> Room:
    check_host(room, host)
    return replace(room, listed=listed)


def end(room: Room, host: int) -> Room:
    check_host(room, host)
    return close(room, f"{room.name(host)} ends the {'match' if room.match else 'night'}.")


def close(room: Room, why: str) -> Room:
    return replace(room.play(moves.End()), links=()).told(why)


def skip(room: Room, host: int, number: int) -> Room:
    check_host(room, host)
    if number != room.awaited:
        raise IllegalMove(f"The table is no longer waiting for {room.name(number)}.")
    return stop_waiting(room, number)


def stop_waiting(room: Room, number: int) -> Room:
    room = replace(room, missed=room.missed | {number}, skipped=room.skipped | {number}, wait=None)
    return room.told(f"{room.name(number)} misses a turn.")


def may_remove(room: Room, number: int) -> bool:
    return number not in (room.host, OPENER) and number in room.night.seated


def remove(room: Room, host: int, number: int) -> Room:
    check_host(room, host)
    if not may_remove(room, number):
        raise IllegalMove(
            "You can only remove a guest. The host and whoever opened the table must stay."
        )
    room = room.told(f"The host removes {room.name(number)}.").play(moves.Leave(number))
    return replace(without_link(room, number), removed=room.removed | {number})


def let_back(room: Room, host: int, number: int) -> Room:
    check_host(room, host)
    if number not in room.removed:
        return room
    room = replace(room, removed=room.removed - {number})
    return _seated_again(room, number).told(f"The host lets {room.name(number)} back in.")


def unbar(room: Room, host: int) -> Room:
    check_host(room, host)
    return replace(room, barred={})


def may_link(room: Room, number: int) -> bool:
    is_gone = number in room.away or room.night.player(number).left
    return is_gone and number not in room.removed | room.computers


def make_link(room: Room, host: int, number: int, secret: str, now: float) -> Room:
    check_host(room, host)
    name = room.name(number)
    if number in room.removed:
        raise IllegalMove(f"{name} was removed. Let them back in first.")
    if number in room.computers:
        raise IllegalMove("A computer's seat can't be given to a person.")
    if not may_link(room, number):
        raise IllegalMove(
            f"{name} is still here. You can make a link once their page has been shut for a minute."
        )
    link = SeatLink(number, secret, now + 60 * LINK_MINUTES)
    room = replace(room, links=(*without_link(room, number).links, link))
    return room.told(f"The host made a link that gives {name}'s seat to another device.")


def find_link(room: Room, secret: str, now: float) -> SeatLink:
    for link in room.links:
        if link.secret == secret and now < link.expires:
            return link
    raise IllegalMove(
        f"This link no longer works. A link works once, for {LINK_MINUTES} minutes, "
        "and only while its player is away."
    )


def redeem(room: Room, secret: str, ticket: str, now: float) -> Room:
    """The seat answers to the new ticket, and so no longer to the old browser's.

    Someone who lost their cookie may have sat down under another name. That player leaves.
    """
    number, own = find_link(room, secret, now).player, room.holder_of(ticket)
    if own is not None and own != number:
        if own == OPENER:
            raise IllegalMove(
                f"This browser is {room.name(own)}'s. Open the link on the other device."
            )
        if own in room.night.seated:
            room = leave(room, own)
        room = _with_ticket(room, own, _NOBODYS)
        room = replace(room, host=number) if room.host == own else room
    room = _with_ticket(without_link(room, number), number, ticket)
    return _seated_again(room, number).told(f"{room.name(number)} is back, on another device.")


def _with_ticket(room: Room, number: int, ticket: str) -> Room:
    return replace(room, tickets=(*room.tickets[:number], ticket, *room.tickets[number + 1 :]))


def _seated_again(room: Room, number: int) -> Room:
    with suppress(IllegalMove):  # they never left, or must wait for a seat to come free
        return room.play(moves.ComeBack(number))
    return room


def without_link(room: Room, number: int) -> Room:
    links = tuple(link for link in room.links if link.player != number)
    return room if links == room.links else replace(room, links=links)


def check_host(room: Room, number: int | None) -> None:
    if number != room.host:
        raise IllegalMove(f"Only the host can do that, and the host is {room.name(room.host)}.")
