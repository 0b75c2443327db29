"""Compiles a strategy by walking every state that it can reach at a real table.

A state is the table just before a throw, less the rack: the point, the bets, and the stakes that
the rules have in mind. The rack stays outside, so one walk serves every bankroll.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from craps.casino import Table
from craps.casino.catalogue import spots
from craps.dice import OUTCOMES, Roll
from craps.lab.player import Player, Stakes, wagered
from craps.lab.strategy import Strategy
from craps.lab.terms import Terms

OVER = 0  # the state of a session that has ended

_DEEP_POCKETS = 10**15


class Move(NamedTuple):
    """What one throw does in one state. Money is in cents."""

    net: int
    wagered: int
    playing_on: int  # the next state, with the next bets made
    needs: int  # the worth that those bets take; 0 once a session is winding down
    winding_down: int  # the next state if the session stops here


@dataclass(frozen=True, slots=True)
class Compiled:
    opening: Move
    moves: list[list[Move]]  # by state, then by throw in the order of OUTCOMES


def compile_strategy(
    strategy: Strategy, terms: Terms, most_throws: int, breathe: Callable[[], None] = lambda: None
) -> Compiled | None:
    """None if the walk would take more than `most_throws`. `breathe` is called at each."""
    walk = _Walk(Player(strategy, terms))
    alike = _alike(strategy, terms)
    throws = list(dict.fromkeys(alike))
    opening = walk.arrive(*walk.player.sit_down(_DEEP_POCKETS))
    moves = [[Move(0, 0, OVER, 0, OVER)] * len(OUTCOMES)]
    while len(moves) <= len(walk.states):
        if len(walk.states) * len(throws) > most_throws:
            return None
        made = {}
        for roll in throws:
            breathe()
            made[roll] = walk.throw(len(moves), roll)
        moves.append([made[roll] for roll in alike])
    return Compiled(opening, moves)


def _alike(strategy: Strategy, terms: Terms) -> list[Roll]:
    """For each of the 36 throws, the first that none of the strategy's bets can tell from it."""
    families = [spots(terms.house)[rule.spot].family for rule in strategy.rules]
    first: dict[Hashable, Roll] = {}
    return [
        first.setdefault((roll.total, *(f.resolve(None, None, roll) for f in families)), roll)
        for roll in OUTCOMES
    ]


class _Walk:
    def __init__(self, player: Player) -> None:
        self.player = player
        # State n is at n - 1. It has no stakes in mind once it is winding down.
        self.states: list[tuple[Table, Stakes | None]] = []
        self._numbers: dict[Hashable, int] = {}
        self._arrivals: dict[Hashable, Move] = {}

    def throw(self, state: int, roll: Roll) -> Move:
        before, stakes = self.states[state - 1]
        after = before.roll(roll)
        if stakes is not None:
            stakes = self.player.react(after, stakes)
        # Side bets open to a new shooter and after any 7.
        key = (_position(after, stakes), after.new_shooter, roll.total == 7)
        if key not in self._arrivals:
            self._arrivals[key] = self.arrive(after, stakes)
        net = after.seats[0].worth - before.seats[0].worth
        return Move(net, wagered(after), *self._arrivals[key][2:])

    def arrive(self, table: Table, stakes: Stakes | None) -> Move:
        left = self.player.withdraw(table)
        winding_down = self._number(left, None) if left.seats[0].bets else OVER
        if stakes is None or not (ready := self.player.bet(table, stakes)):
            return Move(0, 0, winding_down, 0, winding_down)
        seat = ready.seats[0]
        return Move(0, 0, self._number(ready, stakes), seat.worth - seat.rack, winding_down)

    def _number(self, table: Table, stakes: Stakes | None) -> int:
        position = _position(table, stakes)
        if position not in self._numbers:
            self.states.append((table, stakes))
            self._numbers[position] = len(self.states)
        return self._numbers[position]


def _position(table: Table, stakes: Stakes | None) -> Hashable:
    return table.point, frozenset(table.seats[0].bets.items()), stakes
