"""A new room: from what its host chose, or as the rematch of one that has ended."""

from dataclasses import dataclass, replace

from craps.casino import HouseRules, Table
from craps.casino.table import MOST_SEATS
from craps.errors import IllegalMove
from craps.night import computers, evening, hosting, moves, playing
from craps.night.badges import badges
from craps.night.coaching import Coaching
from craps.night.following import Following
from craps.night.match import Match
from craps.night.night import Night
from craps.night.room import OPENER, Room


@dataclass(frozen=True, slots=True)
class Setup:
    name: str
    rules: HouseRules
    laps: int | None
    listed: bool
    system: Following | None = None  # that the opener will follow
    coaching: Coaching | None = None
    own_dice: bool = False


def first(setup: Setup, code: str, seed: bytes, ticket: str) -> Room:
    match = Match(setup.laps) if setup.laps else None
    night = Night(Table(setup.rules), own_dice=setup.own_dice)
    room = Room(code, seed, night, listed=setup.listed, match=match)
    room = playing.follow(playing.join(room, setup.name, ticket), OPENER, setup.system)
    return playing.set_coach(room, OPENER, setup.coaching)


def check_rematch(room: Room, number: int | None) -> None:
    hosting.check_host(room, number)
    if not room.night.ended:
        raise IllegalMove("A rematch can begin once this one has ended.")


def rematch(old: Room, code: str, seed: bytes) -> Room:
    """Everyone who still had a seat, in the same order round the table, from the host."""
    seats = sorted({old.host, *old.night.seated}, key=lambda n: (n < old.host, n))
    seats = seats[:MOST_SEATS]  # a host who had left may find their seat taken
    rules = old.night.table.rules
    colours = [badge.colour for badge in badges(old)]
    gone = frozenset(new for new, n in enumerate(seats) if new and n in old.gone)
    room = Room(
        code,
        seed,
        Night(Table(rules), own_dice=old.night.own_dice),
        tickets=tuple(old.tickets[n] for n in seats),
        away=gone,
        gone=gone,
        barred={**old.barred, **{old.tickets[n]: old.name(n) for n in old.removed - old.computers}},
        locked=old.locked,
        listed=old.listed,
        match=Match(old.match.laps) if old.match else None,
        first_code=old.ticket_code,
        following={
            new: old.following[n].afresh(rules) for new, n in enumerate(seats) if n in old.following
        },
        coached=old.coached,
        kept_colours=tuple(colours[n] for n in seats),
    )
    room = evening.carry_on(old, room, seats)
    for number in seats:
        room = room.play(moves.Join(old.name(number)))
    return computers.make_bets(room).told("A rematch! Everyone starts afresh.")


def announce_rematch(room: Room, number: int, code: str) -> Room:
    check_rematch(room, number)
    return room if room.rematch else replace(room, rematch=code)
