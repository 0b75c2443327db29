"""Thousands of sessions of one compiled strategy, stepped side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields

import numpy as np
from numpy.typing import NDArray

from craps.lab.come_bets import Tickets
from craps.lab.dice_stream import Throws
from craps.lab.terms import Terms
from craps.lab.transitions import States, Transitions

Integers = NDArray[np.int64]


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


def play_sessions(
    parts: Sequence[Transitions],
    terms: Terms,
    lanes: int,
    dice: Iterator[Throws],
    noted: Sequence[int] = (),
) -> Sessions:
    """`noted` lists, in order, the throws after which every session's worth is wanted."""
    play = _Play(parts, terms, lanes, dice, noted)
    while play.make_bets():
        play.throw()
    return play.wind_down()


class _Play:
    def __init__(
        self,
        parts: Sequence[Transitions],
        terms: Terms,
        lanes: int,
        dice: Iterator[Throws],
        noted: Sequence[int],
    ) -> None:
        self._parts, self._terms, self._dice, self._thrown = parts, terms, dice, 0
        # The last transitions.
        self._steps = np.array([[part.opening] for part in parts], np.intp).repeat(lanes, axis=1)
        self._tickets = {part: Tickets(part.come_bets, lanes) for part in parts if part.come_bets}
        self._states = np.empty_like(self._steps)
        self._money, self._change = np.zeros((2, lanes, 2), np.int64)
        self._worth = self._money[:, 0]
        self._worth += terms.bankroll
        self._rack, self._needs = np.zeros((2, lanes), np.int64)
        self._lowest, self._least_rack = np.full((2, lanes), terms.bankroll, np.int64)
        self._playing, self._still_playing = np.ones(lanes, np.bool_), lanes
        self._winding = np.zeros(0, np.intp)  # the lanes that have stopped, and may have bets left
        self._rolls, self._stopped_at, self._stopped_after = np.zeros((3, lanes), np.int64)
        self._broke = np.zeros(lanes, np.bool_)
        self._noted = {throw: row for row, throw in enumerate(noted)}
        self._trail = np.full((len(noted), lanes), terms.bankroll, np.int64)

    def make_bets(self) -> bool:
        """Or stop, in the sessions that must. Returns whether any plays on."""
        terms, left = self._terms, self._worth
        for part, steps, states in zip(self._parts, self._steps, self._states, strict=True):
            part.playing_on.take(steps, out=states, mode="wrap")
            part.needs.take(steps, out=self._needs, mode="wrap")
            left = np.subtract(left, self._needs, out=self._rack)
        for tickets in self._tickets.values():
            self._rack -= tickets.needs
        np.minimum(self._lowest, self._rack, out=self._lowest)
        stops = self._rack < 0  # a session that has stopped needs nothing
        if terms.stop_loss or terms.goal:
            stops |= self._playing & self._at_a_limit(self._worth)
        if self._thrown >= terms.rolls:
            stops = self._playing
        if stops.any():
            self._stop(stops.nonzero()[0])
        return self._still_playing > 0

    def throw(self) -> None:
        if len(self._winding):
            self._winding = self._with_bets_left()
            self._rolls[self._winding] += 1
        throws = next(self._dice)
        for part, steps, states in zip(self._parts, self._steps, self._states, strict=True):
            part.reach(states)
            tickets = self._tickets.get(part)
            moves = tickets.throw(states, throws, self._money) if tickets else throws
            np.add(states, moves, out=steps)
            self._money += part.money.take(steps, axis=0, out=self._change, mode="wrap")
        self._count_the_throw()

    def wind_down(self) -> Sessions:
        """Throw on for the few sessions that have contract bets left."""
        while self._tickets and len(self._with_bets_left()):  # tickets move in all lanes or none
            self.throw()
            self.make_bets()
        lanes, states = self._winding, self._states[:, self._winding]
        while (left := states.any(axis=0)).any():
            lanes, states = lanes[left], states[:, left]
            throws = next(self._dice)[lanes]
            self._rolls[lanes] += 1
            for part, own in zip(self._parts, states, strict=True):
                part.reach(own)
                self._money[lanes] += part.money.take(own + throws, axis=0)
                own[:] = part.playing_on[own + throws]
            self._count_the_throw()
        worth = self._worth.copy()
        self._trail[[row for throw, row in self._noted.items() if throw > self._thrown]] = worth
        return Sessions(
            worth,
            self._stopped_at,
            self._stopped_after,
            self._money[:, 1].copy(),
            self._rolls,
            self._broke | (worth == 0),
            self._least_rack,
            self._trail,
        )

    def _with_bets_left(self) -> States:
        left = self._states[:, self._winding].any(axis=0)
        for tickets in self._tickets.values():
            left |= tickets.any_in(self._winding)
        return np.compress(left, self._winding)

    def _stop(self, lanes: States) -> None:
        for tickets in self._tickets.values():
            tickets.withdraw(lanes)
        for part, steps, states in zip(self._parts, self._steps, self._states, strict=True):
            states[lanes] = part.winding_down[steps[lanes]]
        worth = self._stopped_at[lanes] = self._worth[lanes]
        # At its stop-loss or its goal, a session needs no next bet.
        self._broke[lanes] = (self._rack[lanes] < 0) & ~self._at_a_limit(worth)
        self._least_rack[lanes] = self._lowest[lanes]
        self._rolls[lanes] = self._stopped_after[lanes] = self._thrown
        self._playing[lanes] = False
        self._still_playing -= len(lanes)
        self._winding = np.concatenate([self._winding, lanes])

    def _at_a_limit(self, worth: Integers) -> NDArray[np.bool_]:
        return (worth <= self._terms.floor) | (worth >= self._terms.ceiling)

    def _count_the_throw(self) -> None:
        self._thrown += 1
        if self._thrown in self._noted:
            self._trail[self._noted[self._thrown]] = self._worth
