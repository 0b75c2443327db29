"""Thousands of sessions of one compiled strategy, stepped side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from craps.lab.come_bets import Integers, Lanes, Tickets
from craps.lab.dice_stream import Throws
from craps.lab.terms import Terms
from craps.lab.transitions import Transitions

# Dropping the sessions that are over costs about as much as a throw.
_FEWEST_LEFT = 0.75


@dataclass(frozen=True, slots=True)
class Sessions:
    """One entry for each session. `trail` has a row of worths for each throw that was asked for."""

    worth: Integers
    stopped_at: Integers  # the worth when it made no more bets
    stopped_after: Integers  # and the throws until then
    wagered: Integers
    rolls: Integers
    broke: NDArray[np.bool_]
    least_rack: Integers  # with the next bets made, or below 0 by as much as they were short
    trail: Integers

    def first(self, count: int) -> "Sessions":
        return Sessions(*(getattr(self, each.name)[..., :count] for each in fields(self)))


class Play:
    """Each session has a lane until it is over. What it finds is kept by session.

    `noted` lists, in order, the throws after which every session's worth is wanted.
    """

    def __init__(
        self,
        parts: Sequence[Transitions],
        terms: Terms,
        lanes: int,
        dice: Iterator[Throws],
        noted: Sequence[int],
    ) -> None:
        self._parts, self._terms, self._dice, self._thrown = parts, terms, dice, 0
        self._sessions = np.arange(lanes)  # by lane
        # The last transitions.
        self._steps = np.array([[part.opening] for part in parts], np.intp).repeat(lanes, axis=1)
        self._states = np.empty_like(self._steps)
        self._tickets = {part: Tickets(part.come_bets, lanes) for part in parts if part.come_bets}
        self._money, self._change = np.zeros((2, lanes, 2), np.int64)
        self._last_worth, self._wagered = np.zeros((2, lanes), np.int64)
        self._worth = self._money[:, 0]
        self._worth += terms.bankroll
        self._rack, self._needs = np.zeros((2, lanes), np.int64)
        self._lowest, self._least_rack = np.full((2, lanes), terms.bankroll, np.int64)
        self._playing, self._still_playing = np.ones(lanes, np.bool_), lanes
        self._winding = np.zeros(0, np.intp)  # the lanes that have stopped, and have bets left
        self._rolls, self._stopped_at, self._stopped_after = np.zeros((3, lanes), np.int64)
        self._broke = np.zeros(lanes, np.bool_)
        self._noted = {throw: row for row, throw in enumerate(noted)}
        self._trail = np.full((len(noted), lanes), terms.bankroll, np.int64)

    def to_the_end(self) -> Sessions:
        while self.make_bets():
            self.throw()
        return self.result()

    def make_bets(self) -> bool:
        """Or stop, in the sessions that must. Returns whether any needs another throw."""
        for part, steps, states in zip(self._parts, self._steps, self._states, strict=True):
            part.playing_on.take(steps, out=states, mode="wrap")
        if self._still_playing and len(stops := self._those_that_stop()):
            self._stop(stops)
        if len(self._winding):
            left = self._states[:, self._winding].any(axis=0)
            for tickets in self._tickets.values():
                left |= tickets.any_in(self._winding)
            self._winding = self._winding[left]
        if (going := self._still_playing + len(self._winding)) < _FEWEST_LEFT * len(self._sessions):
            self._drop_those_that_are_over()
        return going > 0

    def throw(self) -> None:
        throws = next(self._dice)
        if len(self._sessions) < len(throws):
            throws = throws.take(self._sessions)
        if len(self._winding):
            self._rolls[self._sessions[self._winding]] += 1
        for part, steps, states in zip(self._parts, self._steps, self._states, strict=True):
            part.reach(states)
            np.add(states, throws, out=steps)
            if tickets := self._tickets.get(part):
                tickets.throw(steps, throws, self._money)
            self._money += part.money.take(steps, axis=0, out=self._change, mode="wrap")
        self._thrown += 1
        if self._thrown in self._noted:
            self._last_worth[self._sessions] = self._worth
            self._trail[self._noted[self._thrown]] = self._last_worth

    def result(self) -> Sessions:
        worth = self._last_worth
        self._trail[[row for throw, row in self._noted.items() if throw > self._thrown]] = worth
        return Sessions(
            worth,
            self._stopped_at,
            self._stopped_after,
            self._wagered,
            self._rolls,
            self._broke | (worth == 0),
            self._least_rack,
            self._trail,
        )

    def _those_that_stop(self) -> Lanes:
        terms, left = self._terms, self._worth
        for part, steps in zip(self._parts, self._steps, strict=True):
            part.needs.take(steps, out=self._needs, mode="wrap")
            left = np.subtract(left, self._needs, out=self._rack)
        for tickets in self._tickets.values():
            self._rack += tickets.to_rack
        np.minimum(self._lowest, self._rack, out=self._lowest)
        stops = self._rack < 0  # a session that has stopped needs nothing
        if terms.stop_loss or terms.goal:
            stops |= self._playing & self._at_a_limit(self._worth)
        return (self._playing if self._thrown >= terms.rolls else stops).nonzero()[0]

    def _stop(self, lanes: Lanes) -> None:
        for tickets in self._tickets.values():
            tickets.withdraw(lanes)
        for part, steps, states in zip(self._parts, self._steps, self._states, strict=True):
            states[lanes] = part.winding_down[steps[lanes]]
        sessions = self._sessions[lanes]
        worth = self._stopped_at[sessions] = self._worth[lanes]
        # At its stop-loss or its goal, a session needs no next bet.
        self._broke[sessions] = (self._rack[lanes] < 0) & ~self._at_a_limit(worth)
        self._least_rack[sessions] = self._lowest[lanes]
        self._rolls[sessions] = self._stopped_after[sessions] = self._thrown
        self._playing[lanes] = False
        self._still_playing -= len(lanes)
        self._winding = np.concatenate([self._winding, lanes])

    def _drop_those_that_are_over(self) -> None:
        self._last_worth[self._sessions], self._wagered[self._sessions] = self._money.T
        is_kept = self._playing.copy()
        is_kept[self._winding] = True
        kept = is_kept.nonzero()[0]
        self._sessions, self._playing = self._sessions[kept], self._playing[kept]
        self._winding, self._lowest = (~self._playing).nonzero()[0], self._lowest[kept]
        self._steps, self._states = self._steps.take(kept, axis=1), self._states.take(kept, axis=1)
        self._money = self._money.take(kept, axis=0)
        self._worth, lanes = self._money[:, 0], slice(len(kept))
        self._change, self._rack = self._change[lanes], self._rack[lanes]
        self._needs = self._needs[lanes]
        for tickets in self._tickets.values():
            tickets.keep(kept)

    def _at_a_limit(self, worth: Integers) -> NDArray[np.bool_]:
        return (worth <= self._terms.floor) | (worth >= self._terms.ceiling)
