"""A compiled strategy: its moves as arrays, by state and throw.

A small strategy is walked whole before play. One that presses may have thousands of states that
only a freak run of dice could reach, so the rest of it is walked as sessions arrive there.
"""

import numpy as np
from numpy.typing import NDArray

from craps.dice import OUTCOMES
from craps.lab.compiler import FIRST, OPENING, OVER, Compiler, Transition

# In the arrays, a state is the place of its first move.
_ROW = len(OUTCOMES)
OPENING_STEP = OPENING * _ROW

_THROWS_BEFORE_PLAY = 4000  # enough for every preset


class Transitions:
    def __init__(self, compiler: Compiler) -> None:
        self._compiler = compiler
        self.money = np.zeros((0, 2), np.int64)  # net and wagered, to be fetched together
        self.needs = np.zeros(0, np.int64)
        self.playing_on = np.zeros(0, np.int32)
        self.winding_down = np.zeros(0, np.int32)
        self._walked = np.zeros(0, np.bool_)
        # Of the transitions walked so far.
        self.most_needed, self.worst_throw, self.best_throw = 0, 1, 1
        self._fill(OVER, [Transition(0, 0, OVER, 0, OVER)] * _ROW)
        self._fill(OPENING, [compiler.opening] * _ROW)
        affordable = min(_THROWS_BEFORE_PLAY, compiler.most_throws) // len(compiler.throws)
        state = FIRST
        while state < min(compiler.found, FIRST + affordable):
            self._fill(state, compiler.row_of(state))
            state += 1
        self.complete = state == compiler.found  # if so, it never changes, and threads may share it

    def reach(self, states: NDArray[np.int32]) -> None:
        """Make sure that these states have their moves. Raises `TooManyStates`."""
        if not self.complete and not (walked := self._walked.take(states)).all():
            for state in (np.unique(states[~walked]) // _ROW).tolist():
                self._fill(state, self._compiler.row_of(state))

    def _fill(self, state: int, row_of: list[Transition]) -> None:
        if len(self._walked) < self._compiler.found * _ROW:
            self._grow(self._compiler.found * 5 // 4 * _ROW)
        net, wagered, playing_on, needs, winding_down = np.array(row_of, np.int64).T
        row = slice(state * _ROW, (state + 1) * _ROW)
        self.money[row, 0], self.money[row, 1], self.needs[row] = net, wagered, needs
        self.playing_on[row], self.winding_down[row] = playing_on * _ROW, winding_down * _ROW
        self._walked[row] = True
        self.most_needed = max(self.most_needed, int(needs.max()))
        self.worst_throw = max(self.worst_throw, -int(net.min()))
        self.best_throw = max(self.best_throw, int(net.max()))

    def _grow(self, row_of: int) -> None:
        more = (0, row_of - len(self._walked))
        self.money = np.pad(self.money, (more, (0, 0)))
        self.needs = np.pad(self.needs, more)
        self.playing_on = np.pad(self.playing_on, more)
        self.winding_down = np.pad(self.winding_down, more)
        self._walked = np.pad(self._walked, more)
