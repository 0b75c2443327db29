"""Compiles one part of a strategy by walking the states that it reaches at a real table.

A state is the table just before a throw, less the rack: the point, the bets, and what the rules
have in mind. The rack stays outside, so one walk serves every bankroll.
"""

import threading
from collections.abc import Callable, Hashable
from typing import NamedTuple

from craps.casino import Table
from craps.dice import OUTCOMES, Roll
from craps.lab.terms import DEEP_POCKETS
from craps.systems.player import NAME, Memory, StrategyPlayer, wagered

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

    def __init__(self, player: StrategyPlayer, budget: Budget) -> None:
        self.budget, self._player = budget, player
        # Following a point that makes no difference would multiply the states by seven.
        self._ignores_the_point = player.ignores_the_point
        self._alike = _alike(player)
        self.throws = list(dict.fromkeys(self._alike))
        # A state has nothing in mind once it is winding down.
        self._states: list[tuple[Table, Memory | None]] = []
        self._numbers: dict[Hashable, int] = {}
        self._withdrawn: dict[Hashable, int] = {}
        self.opening = self._arrive(player.sit_down(DEEP_POCKETS), player.start)

    @property
    def found(self) -> int:
        """One more than the highest state's number."""
        return FIRST + len(self._states)

    def row_of(self, state: int) -> list[Transition]:
        """One for each throw, in the order of OUTCOMES."""
        self.budget.spend(len(self.throws))
        made = {roll: self._throw(state, roll) for roll in self.throws}
        return [made[roll] for roll in self._alike]

    def _throw(self, state: int, roll: Roll) -> Transition:
        self.budget.pause()
        before, memory = self._states[state - FIRST]
        after = before.roll(roll)
        if memory is not None:
            memory = self._player.react(before, after, NAME, memory)
        net = after.seats[0].worth - before.seats[0].worth
        return Transition(net, wagered(after), *self._arrive(after, memory)[2:])

    def _arrive(self, table: Table, memory: Memory | None) -> Transition:
        winding_down = self._winding_down(table)
        if memory is None:
            return Transition(0, 0, winding_down, 0, winding_down)
        ready = self._player.bet(table, self._player.next_bets(table, table.seats[0], memory))
        seat = ready.seats[0]
        return Transition(0, 0, self._number(ready, memory), seat.worth - seat.rack, winding_down)

    def _winding_down(self, table: Table) -> int:
        layout = self._position(table, None)
        if layout not in self._withdrawn:
            left = self._player.withdraw(table)
            self._withdrawn[layout] = self._number(left, None) if left.seats[0].bets else OVER
        return self._withdrawn[layout]

    def _number(self, table: Table, memory: Memory | None) -> int:
        position = self._position(table, memory)
        if position not in self._numbers:
            self._numbers[position] = self.found
            self._states.append((table, memory))
            self.budget.states += 1
        return self._numbers[position]

    def _position(self, table: Table, memory: Memory | None) -> Hashable:
        point = None if self._ignores_the_point else table.point
        return point, frozenset(table.seats[0].bets.items()), memory


def _alike(player: StrategyPlayer) -> list[Roll]:
    """For each of the 36 throws, the first that none of the player's bets can tell from it."""
    families = [spot.family for spot in player.own_spots]
    first: dict[Hashable, Roll] = {}
    return [
        first.setdefault((roll.total, *(f.resolve(None, None, roll) for f in families)), roll)
        for roll in OUTCOMES
    ]
