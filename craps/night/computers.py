"""Computer players. They bet as soon as they can, and do nothing else unless a person taps."""

from dataclasses import replace
from itertools import count

from craps.names import LONGEST_NAME, likeness, parse_name
from craps.night import hosting, journal, moves
from craps.night.following import Following
from craps.night.room import COMPUTER, Room

# It is part of the name, so that the sheet and the record have it too.
_MARK = " (computer)"
_SHORTER = {
    "Pass with odds": "Pass + odds",
    "Don't pass with odds": "Don't + odds",
    "Three-point Molly": "Molly",
    "Three-point Dolly": "Dolly",
    "Inside numbers": "Inside",
    "Line and numbers": "Line + inside",
    "Press and collect": "Press/collect",
}


def seat(room: Room, host: int, system: Following) -> Room:
    hosting.check_host(room, host)
    name, number = _free_name(room, system.title), len(room.tickets)
    room = replace(
        room.play(moves.Join(name)),
        tickets=(*room.tickets, COMPUTER),
        following={**room.following, number: system},
    )
    return room.told(f"{name} joins the table.")


def make_bets(room: Room) -> Room:
    """One that can't afford its next bets is broke, and leaves."""
    for number in sorted(room.computers.intersection(room.night.seated)):
        if room.night.ended or room.bets_closed or room.moves >= journal.MOST_MOVES:
            break
        name = room.name(number)
        bets, cost = room.following[number].next_bets(room.night.table, name)
        if bets:
            room = room.play(moves.MoveChips(number, bets.chips, bets.calls))
        elif cost > 0 or room.night.is_broke(number):
            room = room.told(f"{name} can't afford its next bets, and leaves.").play(
                moves.Leave(number)
            )
    return room


def _free_name(room: Room, title: str) -> str:
    taken, title = (
        {likeness(player.name) for player in room.night.players},
        _SHORTER.get(title, title),
    )
    endings = (f"{f' {n}' if n > 1 else ''}{_MARK}" for n in count(1))
    names = (parse_name(title[: LONGEST_NAME - len(end)].rstrip() + end) for end in endings)
    return next(name for name in names if likeness(name) not in taken)
