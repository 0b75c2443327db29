"""Compiles a group of spots, which go by the same wins and losses but share no chips.

A bet such as a lay keeps its stake until it is decided, while the group's stake moves on. A few of
those give a group far more states than any one of them has. So each meets the real table alone,
as a member, and the group adds up what its members found. All its other spots make one member.
"""

import sys
from collections.abc import Hashable
from itertools import repeat
from typing import cast

from craps.casino import Table, legality
from craps.casino.families import OneThrow
from craps.casino.spot import Spot
from craps.dice import OUTCOMES
from craps.lab.compiler import FIRST, OVER, Arrival, Budget, Compiler, Rolled, State
from craps.lab.terms import DEEP_POCKETS
from craps.systems.player import Memory, StrategyPlayer

# A group's layout has a number for each member: its state, or after a throw its landing.
Numbers = tuple[int, ...]


class _Member(Compiler):
    """A landing is the table that a throw leaves it, before any new bet."""

    def __init__(self, group: StrategyPlayer, places: list[int], budget: Budget) -> None:
        super().__init__(group.only(places), Budget(sys.maxsize, budget.pause), group)
        self._places = places
        self._landings: dict[Hashable, int] = {}
        self._landed: list[tuple[Table, Hashable]] = []
        self._thrown: dict[int, list[Rolled]] = {}
        self._onward: dict[tuple[int, Memory | None], Arrival] = {}

    def landing(self, table: Table, layout: Hashable = None) -> int:
        layout = layout or self._layout(table)
        number = self._landings.setdefault((layout, legality.openings(table)), len(self._landed))
        if number == len(self._landed):
            self._landed.append((table, layout))
        return number

    def thrown(self, state: int, outcomes: list[int]) -> list[Rolled]:
        """With landings for layouts. The group's throws may tell more dice apart than its own."""
        if state not in self._thrown:
            if state == OVER:
                table = self._player.sit_down(DEEP_POCKETS)
                rolled = [Rolled(table, None, 0, 0, 0)] * len(self.throws)
            else:
                rolled = self._roll(*self._states[state - FIRST][:2])
            landed = [Rolled(it.table, self.landing(*it[:2]), *it[2:]) for it in rolled]
            self._thrown[state] = [landed[self._alike[outcome]] for outcome in outcomes]
        return self._thrown[state]

    def onward(self, landing: int, of_the_group: Memory | None) -> Arrival:
        memory = of_the_group and tuple(map(of_the_group.__getitem__, self._places))
        if not (arrival := self._onward.get((landing, memory))):
            arrival = self._onward[landing, memory] = self._arrive(*self._landed[landing], memory)
        return arrival


class GroupCompiler(Compiler):
    """Finds the same states as a `Compiler` would, in the same order."""

    def __init__(self, player: StrategyPlayer, budget: Budget) -> None:
        self._members = [_Member(player, places, budget) for places in _members(player)]
        super().__init__(player, budget)
        self._outcomes = [OUTCOMES.index(roll) for roll in self.throws]

    def _layout(self, table: Table) -> Numbers:
        """Only of the empty table that it opens on."""
        return tuple(member.landing(table) for member in self._members)

    def _roll(self, before: Table, layout: Hashable) -> list[Rolled]:
        self.budget.pause()
        states = cast(Numbers, layout)
        by_member = map(_Member.thrown, self._members, states, repeat(self._outcomes))
        by_throw = (zip(*each, strict=True) for each in zip(*by_member, strict=True))
        # Any member's table shows what the dice did.
        return [
            Rolled(tables[0], landings, sum(nets), sum(wagered), sum(counted))
            for tables, landings, nets, wagered, counted in by_throw
        ]

    def _arrive(
        self, table: Table, layout: Hashable, memory: Memory | None, resting: tuple[Spot, ...] = ()
    ) -> Arrival:
        if not (arrival := self._arrivals.get((layout, memory))):
            each = map(_Member.onward, self._members, cast(Numbers, layout), repeat(memory))
            playing, needs, winding = zip(*each, strict=True)
            stopped = self._number(State(table, winding, None)) if any(winding) else OVER
            playing_on = self._number(State(table, playing, memory)) if memory else stopped
            arrival = self._arrivals[layout, memory] = playing_on, sum(needs), stopped
        return arrival


def compiler_for(player: StrategyPlayer, budget: Budget) -> Compiler:
    return (GroupCompiler if _members(player)[1:] else Compiler)(player, budget)


def _members(player: StrategyPlayer) -> list[list[int]]:
    """Each is some places in the player's own spots."""
    apart, rest = [], []
    for place, spot in enumerate(player.own_spots):
        if spot.stays_up or isinstance(spot.family, OneThrow):
            rest.append(place)
        else:
            apart.append([place])
    return [*apart, rest] if rest else apart
