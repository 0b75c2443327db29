"""What stands on each spot of the felt, and what the next throw would do to the viewer's bets."""

import re
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property

from markupsafe import Markup

from craps.casino import legality
from craps.casino.catalogue import spots
from craps.casino.payouts import outlook, outlook_of
from craps.casino.seat import Seat
from craps.casino.spot import Spot, When, evened_up
from craps.casino.table import Table
from craps.lab.edges import cost_of_100, edge
from craps.money import dollars, short, to_the_cent
from craps.night.badges import Badge
from craps.text import a_total
from craps.web import tray

_SLOT = re.compile("<slot ([a-z0-9-]+)>")


@dataclass(frozen=True, slots=True)
class Stack:
    spot: Spot
    owner: Badge
    stake: int
    off: bool
    working: bool  # called on, where the custom is off on come-outs

    @property
    def colour(self) -> int:
        return tray.colour(self.stake)


class Felt:
    def __init__(
        self, table: Table, badges: dict[str, Badge], mine: Seat | None, *, inert: bool = False
    ) -> None:
        self.spots = spots(table.rules)
        self._table = table
        self.playing = mine is not None and not inert
        every = (spot for spot in self.spots.values() if spot.when is not When.ANY_TIME)
        self.closed = frozenset(
            s.key for s in every if mine and not inert and legality.why_closed(table, mine, s)
        )
        self.my_stacks: dict[str, Stack] = {}
        self.other_stacks: defaultdict[str, list[Stack]] = defaultdict(list)
        for seat in table.seats:
            for key, bet in seat.bets.items():
                spot = self.spots[key]
                off, working = not bet.works(spot, table.point), bet.called and spot.off_on_come_out
                stack = Stack(spot, badges[seat.name], bet.stake, off, bool(working))
                if seat is mine:
                    self.my_stacks[key] = stack
                else:
                    self.other_stacks[key].append(stack)

    @staticmethod
    def slot(key: str) -> Markup:
        return Markup("<slot {}>").format(key)

    def fill(self, empty: str, draw: Callable[["Felt", str], str]) -> Markup:
        """Put what `draw` gives into the slot of each spot that has chips, and drop the rest."""
        backed = self.my_stacks.keys() | self.other_stacks.keys()
        return Markup(
            _SLOT.sub(lambda slot: draw(self, slot[1]) if slot[1] in backed else "", empty)
        )

    @cached_property
    def odds_behind_a_number(self) -> dict[str, str]:
        """come-odds-4 for come-4, and so on."""
        return {s.parent: s.key for s in self.spots.values() if s.parent and s.number}

    def crowd(self, key: str) -> int | None:
        """How many others bet there, if a phone has no room for all their badges."""
        players = len(self.other_stacks.get(key, ()))
        return players if players > (1 if key in self.odds_behind_a_number else 2) else None

    def smallest_even_stake(self, key: str) -> int:
        least = legality.least(self._table.rules, self.spots[key])
        return evened_up(self.spots[key], least, self._table.point)

    @staticmethod
    @cache
    def cost(spot: Spot) -> str:
        """Of $100 bet there, on average."""
        return dollars(cost_of_100(edge(spot)))

    def odds_behind(self, stack: Stack) -> Stack | None:
        """For another player's come bet on its number, where odds have no spot of their own."""
        odds = self.other_stacks.get(self.odds_behind_a_number.get(stack.spot.key, ""), ())
        return next((each for each in odds if each.owner == stack.owner), None)

    def strip(self, seat: Seat | None) -> list[tuple[int, str, str]]:
        """(total, "win", "lose", "mixed" or "", caption), with a range where the faces matter."""
        nets = outlook(seat or Seat("", 0), self.spots, self._table.point)
        return [(total, *_caption(*each)) for total, each in nets.items()]

    def why_the_point_loses(self, seat: Seat, point: int) -> str:
        """Nothing, unless one bet is to blame and the faces don't matter."""
        nets = {
            key: outlook_of(self.spots[key], bet, point)[point] for key, bet in seat.bets.items()
        }
        worst = min(nets, key=nets.__getitem__)
        lost, won = -nets[worst][0], sum(net for key, (net, _) in nets.items() if key != worst)
        if won <= 0 or any(low != high for low, high in nets.values()):
            return ""
        wins, spot = f"{a_total(point).capitalize()} wins {short(won)}", self.spots[worst]
        if spot.against:
            return f"{wins}, but you bet {short(lost)} against it."
        return f"{wins}, but loses {short(lost)} on “{spot.name}”."


def _caption(worst: int, best: int) -> tuple[str, str]:
    if worst == best == 0:
        return "", ""
    kind = "win" if worst >= 0 else "lose" if best <= 0 else "mixed"
    return kind, "… ".join(map(to_the_cent, dict.fromkeys((worst, best))))
