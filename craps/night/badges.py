"""How players are told apart on the felt: by a colour, and by the start of their name."""

from dataclasses import dataclass
from itertools import cycle

from craps.casino.table import MOST_SEATS
from craps.names import short_names
from craps.night.room import COMPUTER, Room


@dataclass(frozen=True, slots=True)
class Badge:
    name: str
    short_name: str
    colour: int
    is_computer: bool


def badges(room: Room) -> list[Badge]:
    names, kept = tuple(player.name for player in room.night.players), room.kept_colours
    colours = cycle([*kept, *(colour for colour in range(MOST_SEATS) if colour not in kept)])
    computers = (ticket == COMPUTER for ticket in room.tickets)
    return list(map(Badge, names, short_names(names), colours, computers))
