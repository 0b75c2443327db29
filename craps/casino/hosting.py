"""What only the host may do, and the one-time links that give a seat back."""

from dataclasses import replace

from craps.casino.moves import Act, Move
from craps.casino.room import OPENER, Room, SeatLink
from craps.errors import IllegalMove

LINK_MINUTES = 10


def lock(room: Room, host: int, locked: bool) -> Room:
    _check_host(room, host)
    if locked == room.locked:
        return room
    return replace(room, locked=locked).told(
        f"The table is {'locked' if locked else 'open again'}."
    )


def end(room: Room, host: int) -> Room:
    _check_host(room, host)
    return replace(room.play(Move(Act.END)), links=()).told(f"{room.name(host)} ends the night.")


def may_remove(room: Room, number: int) -> bool:
    return number not in (room.host, OPENER) and number in room.night.seated


def remove(room: Room, host: int, number: int) -> Room:
    _check_host(room, host)
    if not may_remove(room, number):
        raise IllegalMove("Only a seated guest can be removed: not the host, nor the opener.")
    room = room.told(f"The host removes {room.name(number)}.").play(Move(Act.LEAVE, number))
    return replace(without_link(room, number), removed=room.removed | {number})


def make_link(room: Room, host: int, number: int, secret: str, now: float) -> Room:
    _check_host(room, host)
    name = room.name(number)
    if number not in room.away:
        raise IllegalMove(f"{name} isn't away. A seat is away after a minute with no page open.")
    link = SeatLink(number, secret, now + 60 * LINK_MINUTES)
    room = replace(room, links=(*without_link(room, number).links, link))
    return room.told(f"The host made a link that gives {name}'s seat to another device.")


def find_link(room: Room, secret: str, now: float) -> SeatLink:
    for link in room.links:
        if link.secret == secret and now < link.expires:
            return link
    raise IllegalMove(
        f"This link no longer works. A link is good once, for {LINK_MINUTES} minutes, "
        "and only while its seat is away. Ask the host for another."
    )


def redeem(room: Room, secret: str, ticket: str, now: float) -> Room:
    """The seat answers to the new ticket, and so no longer to the old browser's."""
    number = find_link(room, secret, now).player
    if (own := room.holder_of(ticket)) is not None:
        raise IllegalMove(f"This browser is {room.name(own)}'s. Open the link on the other device.")
    tickets = (*room.tickets[:number], ticket, *room.tickets[number + 1 :])
    room = replace(without_link(room, number), tickets=tickets)
    return room.told(f"{room.name(number)} is back, on another device.")


def without_link(room: Room, number: int) -> Room:
    links = tuple(link for link in room.links if link.player != number)
    return room if links == room.links else replace(room, links=links)


def _check_host(room: Room, number: int) -> None:
    if number != room.host:
        raise IllegalMove(f"Only the host can do that, and the host is {room.name(room.host)}.")
