"""Thousands of sessions of one compiled strategy, stepped side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from craps.lab.dice_stream import Throws
from craps.lab.terms import Terms
from craps.lab.transitions import OPENING_STEP, Transitions

Numbers = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Sessions:
    """One entry for each session. `trail` has a row of worths for each throw that was asked for."""

    worth: Numbers
    stopped_at: Numbers  # the worth when it made no more bets
    wagered: Numbers
    rolls: Numbers
    broke: NDArray[np.bool_]
    trail: Numbers

    def first(self, count: int) -> "Sessions":
        each = (self.worth, self.stopped_at, self.wagered, self.rolls)
        worth, stopped_at, wagered, rolls = (figures[:count] for figures in each)
        return Sessions(
            worth, stopped_at, wagered, rolls, self.broke[:count], self.trail[:, :count]
        )


def play_sessions(
    transitions: Transitions,
    terms: Terms,
    lanes: int,
    dice: Iterator[Throws],
    noted: Sequence[int] = (),
) -> Sessions:
    """`noted` lists, in order, the throws after which every session's worth is wanted."""
    play = _Play(transitions, terms, lanes, dice, noted)
    while transitions.complete and play.thrown < terms.rolls and (safe := play.safe_throws()):
        play.run_free(min(safe, terms.rolls - play.thrown))
    play.run_watched()
    return play.sessions()


class _Play:
    def __init__(
        self,
        transitions: Transitions,
        terms: Terms,
        lanes: int,
        dice: Iterator[Throws],
        noted: Sequence[int],
    ) -> None:
        self.thrown = 0
        self._transitions, self._terms, self._dice = transitions, terms, dice
        self._steps = np.full(lanes, OPENING_STEP, np.intp)  # each lane's last transition
        self._states = np.empty(lanes, np.int32)
        self._money, self._change = np.zeros((2, lanes, 2), np.int64)
        self._worth = self._money[:, 0]
        self._worth += terms.bankroll
        self._rolls = np.zeros(lanes, np.int64)
        self._stopped_at = np.zeros(lanes, np.int64)
        self._broke = np.zeros(lanes, np.bool_)
        self._noted = {throw: row for row, throw in enumerate(noted)}
        self._trail = np.full((len(noted), lanes), terms.bankroll, np.int64)

    def safe_throws(self) -> int:
        """How many throws can be made before any session could possibly have to stop."""
        transitions, terms = self._transitions, self._terms
        below = int(self._worth.min()) - max(transitions.most_needed, terms.floor + 1)
        above = terms.ceiling - 1 - int(self._worth.max())
        return max(min(below // transitions.worst_throw, above // transitions.best_throw) + 1, 0)

    def run_free(self, throws: int) -> None:
        for _ in range(throws):
            self._transitions.playing_on.take(self._steps, out=self._states, mode="wrap")
            self._throw()
        self._rolls += throws

    def run_watched(self) -> None:
        """Check every limit before every throw, until the last session is over."""
        transitions, terms = self._transitions, self._terms
        playing = np.ones(len(self._steps), np.bool_)
        while True:
            worth = self._worth.copy()
            short = worth < transitions.needs.take(self._steps, mode="wrap")
            at_limit = (worth <= terms.floor) | (worth >= terms.ceiling)
            self._broke |= short & ~at_limit
            stops = playing & (short | at_limit | (self.thrown >= terms.rolls))
            transitions.playing_on.take(self._steps, out=self._states, mode="wrap")
            if stops.any():
                self._states[stops] = transitions.winding_down[self._steps[stops]]
                np.copyto(self._stopped_at, worth, where=stops)
                playing ^= stops
            at_table = self._states != 0
            if not at_table.any():
                return
            self._rolls += at_table
            transitions.reach(self._states)
            self._throw()

    def sessions(self) -> Sessions:
        worth = self._worth.copy()
        self._trail[[row for throw, row in self._noted.items() if throw > self.thrown]] = worth
        broke = self._broke | (worth == 0)
        wagered = self._money[:, 1].copy()
        return Sessions(worth, self._stopped_at, wagered, self._rolls, broke, self._trail)

    def _throw(self) -> None:
        np.add(self._states, next(self._dice), out=self._steps)
        self._transitions.money.take(self._steps, axis=0, out=self._change, mode="wrap")
        self._money += self._change
        self.thrown += 1
        if self.thrown in self._noted:
            self._trail[self._noted[self.thrown]] = self._worth
