"""Plays a contest: every strategy, in batches of sessions, on the same dice."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count

import numpy as np

from craps.dice import OUTCOMES, Roll
from craps.lab.accumulator import Accumulator, band_edges
from craps.lab.compiler import Compiler, TooManyStates
from craps.lab.dice_stream import DiceStream, Throws
from craps.lab.fast_simulator import Sessions, play_sessions
from craps.lab.reference_simulator import SessionResult, play_session
from craps.lab.results import Comparison
from craps.lab.terms import Allowance, Contest, TooLong
from craps.lab.transitions import Transitions
from craps.lab.workers import Workers
from craps.systems.player import StrategyPlayer
from craps.systems.strategy import Strategy

# Changing either of these changes what a seed gives.
_MOST_LANES = 20_000
_THROWS_A_BATCH = 2**27

_FAN_STEPS = 20
# What winding down adds to a plain session, near enough.
_THROWS_AFTER = 10


class _Dropped(Exception):
    """The workers were stopped in mid-batch."""


def compare(contest: Contest, allowance: Allowance, workers: Workers) -> Comparison:
    """If the workers are stopped, this gives the sessions finished so far: at least one."""
    compiled = {}
    for strategy in dict.fromkeys(contest.strategies):
        with suppress(TooManyStates):
            compiled[strategy] = Transitions(
                Compiler(strategy, contest.terms, allowance.walked, workers.pause)
            )
    while True:
        # Transitions that are still growing can't be shared.
        shared = all(transitions.complete for transitions in compiled.values())
        usable = workers if shared else replace(workers, threads=1)
        try:
            return _results(contest, _Run(contest, compiled, allowance.plain, usable), usable)
        except TooManyStates as overgrown:
            failed = overgrown.strategy
        del compiled[failed]


def _results(contest: Contest, run: "_Run", workers: Workers) -> Comparison:
    accumulators = [Accumulator(contest.terms) for _ in contest.strategies]
    fan_sessions = 0
    numbers = range(-(-run.allowed // run.lanes))
    with suppress(_Dropped), workers.working(run.batch, numbers) as batches:
        for batch in batches:
            for accumulator, sessions in zip(accumulators, batch, strict=True):
                accumulator.add(sessions)
            fan_sessions = fan_sessions or accumulators[0].sessions
            workers.report(accumulators[0].sessions, run.allowed)
    edges = band_edges(accumulators, min(contest.terms.unit, contest.terms.house.maximum))
    results = tuple(
        accumulator.result(strategy, title, transitions is not None, edges)
        for accumulator, strategy, title, transitions in zip(
            accumulators, contest.strategies, contest.titles, run.transitions, strict=True
        )
    )
    sessions_played = accumulators[0].sessions
    return Comparison(
        contest, run.allowed, sessions_played, results, edges, run.noted, fan_sessions
    )


class _Run:
    def __init__(
        self,
        contest: Contest,
        compiled: Mapping[Strategy, Transitions],
        most_plain: int,
        workers: Workers,
    ) -> None:
        self._contest, self._workers = contest, workers
        terms = contest.terms
        self.transitions = [compiled.get(strategy) for strategy in contest.strategies]
        self._plain = {
            place: StrategyPlayer(strategy, terms.house, terms.unit)
            for place, strategy in enumerate(contest.strategies)
            if not self.transitions[place]
        }
        self.allowed = contest.sessions
        if self._plain:
            fit = most_plain // (len(self._plain) * (terms.rolls + _THROWS_AFTER))
            self.allowed = min(self.allowed, fit)
        if not self.allowed:
            name = contest.strategies[min(self._plain)].name
            raise TooLong(
                f"“{name}” has too many states for the fast simulator, and {terms.rolls:,} "
                "throws a session are too many for the plain one."
            )
        # Plain Python gains nothing from threads, so its sessions are all one batch.
        self.lanes = self.allowed if self._plain else self._lanes()
        steps = range(_FAN_STEPS + 1)
        self.noted = tuple(sorted({terms.rolls * step // _FAN_STEPS for step in steps}))

    def batch(self, number: int) -> list[Sessions]:
        terms = self._contest.terms
        lanes = min(self.lanes, self.allowed - number * self.lanes)
        noted = self.noted if number == 0 else ()
        played = {
            place: play_sessions(transitions, terms, lanes, self._dice(number, lanes), noted)
            for place, transitions in enumerate(self.transitions)
            if transitions
        }
        if self._plain:
            plain = self._play_plain(lanes)
            finished = len(next(iter(plain.values())))
            played = {place: sessions.first(finished) for place, sessions in played.items()}
            played |= {place: gathered(each, noted) for place, each in plain.items()}
        return [played[place] for place in range(len(self.transitions))]

    def _lanes(self) -> int:
        return min(_MOST_LANES, _THROWS_A_BATCH // self._contest.terms.rolls)

    def _dice(self, batch: int, lanes: int) -> Iterator[Throws]:
        for row in DiceStream(self._contest.seed, batch).rows(lanes):
            # The first batch is always finished, so that there is something to show.
            if batch and self._workers.stop.is_set():
                raise _Dropped
            yield row

    def _play_plain(self, lanes: int) -> dict[int, list[SessionResult]]:
        dice, rows = self._dice(0, lanes), list[bytes]()

        def throws(lane: int) -> Iterator[Roll]:
            for throw in count():
                self._workers.pause()
                if throw == len(rows):
                    rows.append(next(dice).tobytes())
                yield OUTCOMES[rows[throw][lane]]

        played: dict[int, list[SessionResult]] = {place: [] for place in self._plain}
        for lane in range(lanes):
            for place, player in self._plain.items():
                played[place].append(play_session(player, self._contest.terms, throws(lane)))
            self._workers.report(lane + 1, lanes)
            if self._workers.stop.is_set():
                break
        return played


def gathered(played: Sequence[SessionResult], noted: Sequence[int]) -> Sessions:
    """Plain sessions, in the form that compiled ones come in."""
    trail = [[each.worths[min(throw, len(each.worths) - 1)] for each in played] for throw in noted]
    return Sessions(
        np.array([each.worths[-1] for each in played], np.int64),
        np.array([each.stopped_at for each in played], np.int64),
        np.array([each.wagered for each in played], np.int64),
        np.array([len(each.worths) - 1 for each in played], np.int64),
        np.array([each.broke for each in played], np.bool_),
        np.array(trail, np.int64),
    )
