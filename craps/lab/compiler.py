"""Compiles one part of a strategy by walking the states that it reaches at a real table.

A state is the table just before a throw, less the rack: the point, the bets, and what the rules
have in mind. The rack stays outside, so one walk serves every bankroll.
"""

import threading
from collections.abc import Callable, Hashable
from typing import NamedTuple

from craps.casino import Table, legality
from craps.casino.catalogue import spots
from craps.casino.seat import Seat
from craps.casino.spot import Spot
from craps.casino.table import with_seat
from craps.dice import OUTCOMES, Roll
from craps.lab.terms import DEEP_POCKETS
from craps.systems.player import NAME, Memory, Noticed, StrategyPlayer, wagered

# The states of a session that has ended and of one that hasn't begun, and the first of the rest.
OVER, OPENING, FIRST = range(3)

# A state takes memory once it is found, walked or not, so it is charged as this many throws.
_THROWS_A_STATE = 3


class Transition(NamedTuple):
    """What one throw does in one state. Money is in cents."""

    net: int
    wagered: int
    playing_on: int  # the next state, with the next bets made
    needs: int  # the worth that those bets take; 0 once a session is winding down
    winding_down: int  # the next state if the session stops here


Arrival = tuple[int, int, int]  # the last three fields of a transition


class State(NamedTuple):
    table: Table
    layout: Hashable
    memory: Memory | None  # none once it is winding down


class Rolled(NamedTuple):
    """What one throw does to one layout, whatever the rules have in mind."""

    table: Table
    layout: Hashable
    net: int
    wagered: int
    counted: int  # the net that the rules react to


class Budget:
    """The throws that all the parts of one strategy may spend on walking, one thread at a time."""

    def __init__(self, throws: int, pause: Callable[[], None]) -> None:
        self.throws, self.pause, self.lock = throws, pause, threading.Lock()
        self.thrown = self.states = 0

    def spend(self, throws: int) -> None:
        self.thrown += throws
        if max(self.thrown, _THROWS_A_STATE * self.states) > self.throws:
            raise TooManyStates(self)


class TooManyStates(Exception):
    def __init__(self, budget: Budget) -> None:
        super().__init__(budget.throws)
        self.budget = budget


class Compiler:
    """Numbers the states as it finds them, and works out a state's moves when asked."""

    row_length = len(OUTCOMES)

    def __init__(
        self, player: StrategyPlayer, budget: Budget, group: StrategyPlayer | None = None
    ) -> None:
        self.budget, self._player = budget, player
        # Following a point that makes no difference would multiply the states by seven.
        self._ignores_the_point = (group or player).ignores_the_point
        alike = _alike(player)
        self.throws = list(dict.fromkeys(alike))
        self._alike = [self.throws.index(roll) for roll in alike]
        self._states: list[State] = []
        self._numbers: dict[Hashable, int] = {}
        self._withdrawn: dict[Hashable, int] = {}
        # Many states share a layout, and most throws lead where another has led already.
        self._rolled: dict[Hashable, list[Rolled]] = {}
        self._arrivals: dict[Hashable, Arrival] = {}
        self._reactions: dict[Hashable, Memory] = {}
        table = player.sit_down(DEEP_POCKETS)
        self.opening = Transition(0, 0, *self._arrive(table, self._layout(table), player.start))

    @property
    def found(self) -> int:
        """One more than the highest state's number."""
        return FIRST + len(self._states)

    def row_of(self, state: int) -> list[Transition]:
        """One for each throw, in the order of OUTCOMES."""
        self.budget.spend(len(self.throws))
        before, layout, memory = self._states[state - FIRST]
        made = [
            self._move(self._player.notice(before, it.table), it, memory, it.counted)
            for it in self._roll(before, layout)
        ]
        return [made[place] for place in self._alike]

    def _roll(self, before: Table, layout: Hashable) -> list[Rolled]:
        self.budget.pause()
        if (key := (before.point, layout)) not in self._rolled:
            worth, self._rolled[key] = before.seats[0].worth, []
            for roll in self.throws:
                after = before.roll(roll)
                net, counted = after.seats[0].worth - worth, self._player.nets(after, NAME)
                left = self._kept(after)
                self._rolled[key].append(
                    Rolled(left, self._layout(left), net, wagered(after), sum(counted.values()))
                )
        return self._rolled[key]

    def _kept(self, table: Table) -> Table:
        """As much of it as belongs to a state."""
        return table

    def _move(
        self,
        throw: Noticed,
        rolled: Rolled,
        memory: Memory | None,
        counted: int,
        resting: tuple[Spot, ...] = (),
    ) -> Transition:
        if memory is not None:
            sign = (counted > 0) - (counted < 0)
            if not (reaction := self._reactions.get(key := (memory, sign, throw))):
                reaction = self._player.react_to({self._player.group: sign}, throw, memory)
                self._reactions[key] = reaction
            memory = reaction
        onward = self._arrive(rolled.table, rolled.layout, memory, resting)
        return Transition(rolled.net, rolled.wagered, *onward)

    def _arrive(
        self, table: Table, layout: Hashable, memory: Memory | None, resting: tuple[Spot, ...] = ()
    ) -> Arrival:
        key = layout, legality.openings(table), memory, resting
        if arrival := self._arrivals.get(key):
            return arrival
        player, winding_down = self._player, self._winding_down(table, layout)
        arrival = winding_down, 0, winding_down
        if memory is not None:
            bets = player.next_bets(table, table.seats[0], player.resting(memory, resting))
            seat = (ready := player.bet_unchecked(table, bets)).seats[0]
            playing_on = self._number(State(ready, self._layout(ready), memory))
            arrival = playing_on, seat.worth - seat.rack, winding_down
        self._arrivals[key] = arrival
        return arrival

    def _winding_down(self, table: Table, layout: Hashable) -> int:
        if layout not in self._withdrawn:
            left = _with_contracts_only(table)
            state = State(left, self._layout(left), None)
            self._withdrawn[layout] = self._number(state) if left.seats[0].bets else OVER
        return self._withdrawn[layout]

    def _number(self, state: State) -> int:
        position = state.layout, state.memory
        if position not in self._numbers:
            self._numbers[position] = self.found
            self._states.append(state)
            self.budget.states += self.row_length // len(OUTCOMES)
        return self._numbers[position]

    def _layout(self, table: Table) -> Hashable:
        point = None if self._ignores_the_point else table.point
        return point, frozenset(table.seats[0].bets.items())


def _with_contracts_only(table: Table) -> Table:
    """As `StrategyPlayer.withdraw`, in one go. The rack is no part of a state."""
    seat, catalogue = table.seats[0], spots(table.rules)
    stay = {
        key: bet
        for key, bet in seat.bets.items()
        if legality.why_not_take_down(table, seat, catalogue[key])
    }
    return with_seat(table, Seat(NAME, seat.rack, stay))


def _alike(player: StrategyPlayer) -> list[Roll]:
    """For each of the 36 throws, the first that none of the player's bets can tell from it."""
    families = [spot.family for spot in player.own_spots]
    first: dict[Hashable, Roll] = {}
    return [
        first.setdefault((roll.total, *(f.resolve(None, None, roll) for f in families)), roll)
        for roll in OUTCOMES
    ]
