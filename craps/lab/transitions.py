"""A compiled strategy: the moves of its parts as arrays, by state and throw.

A small part is walked whole before play, and joined to others while their product stays small. One
that presses may have thousands of states that only a freak run of dice could reach, so it is walked
as sessions arrive there.
"""

from dataclasses import dataclass
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from craps.dice import OUTCOMES
from craps.lab.come_bets import ComeCompiler
from craps.lab.compiler import FIRST, OPENING, OVER, Budget, Compiler, Transition
from craps.lab.group_compiler import compiler_for
from craps.systems.player import StrategyPlayer

States = NDArray[np.intp]

# In the arrays, a state is the place of its first move.
_ROW = len(OUTCOMES)
_OPENING_STEP = OPENING * _ROW

_THROWS_BEFORE_PLAY = 4000  # for each part; enough for every preset that doesn't press
# Past this, the arrays leave the processor's cache, and two small parts are quicker.
_MOST_JOINED = 1500


@dataclass(eq=False)
class Transitions:
    money: NDArray[np.int64]  # net and wagered, to be fetched together
    needs: NDArray[np.int64]
    playing_on: States
    winding_down: States
    opening: int = _OPENING_STEP
    come_bets: ComeCompiler | None = None

    def reach(self, states: States) -> None:
        """Make sure that these states have their moves. Raises `TooManyStates`."""


class _Growing(Transitions):
    """Threads may share it: a row is marked as walked only once it is whole."""

    def __init__(self, compiler: Compiler) -> None:
        none = np.zeros(0, np.intp)
        super().__init__(np.zeros((0, 2), np.int64), np.zeros(0, np.int64), none, none)
        self._compiler, self._walked = compiler, np.zeros(0, np.bool_)
        self._row = compiler.row_length
        self.opening = OPENING * self._row
        self.come_bets = compiler if isinstance(compiler, ComeCompiler) else None
        self._fill(OVER, [Transition(0, 0, OVER, 0, OVER)] * self._row)
        self._fill(OPENING, [compiler.opening] * self._row)

    def walk_whole(self, throws: int) -> Transitions | None:
        """As far as these throws go. Returns the finished arrays, if that is to the end."""
        compiler, state = self._compiler, FIRST
        while state < compiler.found <= FIRST + throws // len(compiler.throws):
            self._fill(state, compiler.row_of(state))
            state += 1
        if state < compiler.found:
            return None
        return Transitions(self.money, self.needs, self.playing_on, self.winding_down)

    def reach(self, states: States) -> None:
        if (walked := self._walked.take(states, mode="wrap")).all():
            return
        with self._compiler.budget.lock:
            for first_move in np.unique(states[~walked]).tolist():
                if not self._walked[first_move]:
                    state = first_move // self._row
                    self._fill(state, self._compiler.row_of(state))

    def _fill(self, state: int, moves: list[Transition]) -> None:
        length = self._row
        if len(self._walked) < self._compiler.found * length:
            self._grow(self._compiler.found * 2 * length)
        flat = np.fromiter(chain.from_iterable(moves), np.int64)
        net, wagered, playing_on, needs, winding_down = flat.reshape(length, -1).T
        row = slice(state * length, (state + 1) * length)
        self.money[row, 0], self.money[row, 1], self.needs[row] = net, wagered, needs
        self.playing_on[row], self.winding_down[row] = playing_on * length, winding_down * length
        self._walked[row] = True

    def _grow(self, size: int) -> None:
        more = (0, size - len(self._walked))
        self.money = np.pad(self.money, (more, (0, 0)))
        self.needs = np.pad(self.needs, more)
        self.playing_on = np.pad(self.playing_on, more)
        self.winding_down = np.pad(self.winding_down, more)
        self._walked = np.pad(self._walked, more)


def compile_parts(player: StrategyPlayer, budget: Budget) -> list[Transitions]:
    whole: list[Transitions] = []
    growing: list[Transitions] = []
    for part in player.parts():
        walk = _Growing(compiler_for(part, budget))
        spare = min(_THROWS_BEFORE_PLAY, budget.throws // 2 - budget.thrown)
        if part.presses or part.varies_come_bets or not (finished := walk.walk_whole(spare)):
            has_come_bets = any(spot.travels for spot in part.own_spots)
            growing.append(_Growing(ComeCompiler(part, budget)) if has_come_bets else walk)
        elif whole and (joined := _join(whole[-1], finished)):
            whole[-1] = joined
        else:
            whole.append(finished)
    return whole + growing


def _join(one: Transitions, other: Transitions) -> Transitions | None:
    """One part that does what both do. A pair of states is written as one number."""
    width, throws = len(other.needs), np.arange(_ROW)

    def moves(pairs: States) -> tuple[States, States]:
        first, second = np.divmod(pairs, width)
        return (first[:, None] + throws).ravel(), (second[:, None] + throws).ravel()

    def onward(pairs: States) -> tuple[States, States]:
        first, second = moves(pairs)
        return (
            one.playing_on[first] * width + other.playing_on[second],
            one.winding_down[first] * width + other.winding_down[second],
        )

    known = fresh = np.array([OVER, _OPENING_STEP * width + _OPENING_STEP], np.intp)
    while len(fresh):
        fresh = np.setdiff1d(np.concatenate(onward(fresh)), known)
        known = np.concatenate([known, fresh])
        if len(known) > _MOST_JOINED:
            return None
    order = np.argsort(known)
    playing_on, winding_down = (
        order[np.searchsorted(known, pairs, sorter=order)] * _ROW for pairs in onward(known)
    )
    first, second = moves(known)
    money, needs = one.money[first] + other.money[second], one.needs[first] + other.needs[second]
    return Transitions(money, needs, playing_on, winding_down)
