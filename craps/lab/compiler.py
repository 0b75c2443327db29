"""Compiles a strategy by walking the states that it reaches at a real table.

A state is the table just before a throw, less the rack: the point, the bets, and the stakes that
the rules have in mind. The rack stays outside, so one walk serves every bankroll.
"""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from craps.casino import Table
from craps.casino.catalogue import spots
from craps.dice import OUTCOMES, Roll
from craps.lab.terms import Terms
from craps.systems.player import Stakes, StrategyPlayer, wagered
from craps.systems.strategy import Strategy

# The states of a session that has ended and of one that hasn't begun, and the first of the rest.
OVER, OPENING, FIRST = range(3)

_DEEP_POCKETS = 10**15
# A state takes memory once it is found, walked or not, so it is charged as this many throws.
_THROWS_A_STATE = 3


class Transition(NamedTuple):
    """What one throw does in one state. Money is in cents."""

    net: int
    wagered: int
    playing_on: int  # the next state, with the next bets made
    needs: int  # the worth that those bets take; 0 once a session is winding down
    winding_down: int  # the next state if the session stops here


class TooManyStates(Exception):
    def __init__(self, strategy: Strategy) -> None:
        super().__init__(strategy.name)
        self.strategy = strategy


class Compiler:
    """Numbers the states as it finds them, and works out a state's moves when asked."""

    def __init__(
        self, strategy: Strategy, terms: Terms, most_throws: int, pause: Callable[[], None]
    ) -> None:
        self.most_throws, self._thrown = most_throws, 0
        self._strategy, self._pause = strategy, pause
        self._player = StrategyPlayer(strategy, terms.house, terms.unit)
        self._alike = _alike(strategy, terms)
        self.throws = list(dict.fromkeys(self._alike))
        # A state has no stakes in mind once it is winding down.
        self._states: list[tuple[Table, Stakes | None]] = []
        self._numbers: dict[Hashable, int] = {}
        self._withdrawn: dict[Hashable, int] = {}
        self.opening = self._arrive(*self._player.sit_down(_DEEP_POCKETS))

    @property
    def found(self) -> int:
        """One more than the highest state's number."""
        return FIRST + len(self._states)

    def row_of(self, state: int) -> list[Transition]:
        """One for each throw, in the order of OUTCOMES."""
        self._thrown += len(self.throws)
        if max(self._thrown, _THROWS_A_STATE * len(self._states)) > self.most_throws:
            raise TooManyStates(self._strategy)
        made = {roll: self._throw(state, roll) for roll in self.throws}
        return [made[roll] for roll in self._alike]

    def _throw(self, state: int, roll: Roll) -> Transition:
        self._pause()
        before, stakes = self._states[state - FIRST]
        after = before.roll(roll)
        if stakes is not None:
            stakes = self._player.react(after, stakes)
        net = after.seats[0].worth - before.seats[0].worth
        return self._arrive(after, stakes)._replace(net=net, wagered=wagered(after))

    def _arrive(self, table: Table, stakes: Stakes | None) -> Transition:
        winding_down = self._winding_down(table)
        if stakes is None or not (ready := self._player.bet(table, stakes)):
            return Transition(0, 0, winding_down, 0, winding_down)
        seat = ready.seats[0]
        return Transition(0, 0, self._number(ready, stakes), seat.worth - seat.rack, winding_down)

    def _winding_down(self, table: Table) -> int:
        layout = _position(table, None)
        if layout not in self._withdrawn:
            left = self._player.withdraw(table)
            self._withdrawn[layout] = self._number(left, None) if left.seats[0].bets else OVER
        return self._withdrawn[layout]

    def _number(self, table: Table, stakes: Stakes | None) -> int:
        position = _position(table, stakes)
        if position not in self._numbers:
            self._numbers[position] = self.found
            self._states.append((table, stakes))
        return self._numbers[position]


def _alike(strategy: Strategy, terms: Terms) -> list[Roll]:
    """For each of the 36 throws, the first that none of the strategy's bets can tell from it."""
    families = [spots(terms.house)[rule.spot].family for rule in strategy.rules]
    first: dict[Hashable, Roll] = {}
    return [
        first.setdefault((roll.total, *(f.resolve(None, None, roll) for f in families)), roll)
        for roll in OUTCOMES
    ]


def _position(table: Table, stakes: Stakes | None) -> Hashable:
    return table.point, frozenset(table.seats[0].bets.items()), stakes
