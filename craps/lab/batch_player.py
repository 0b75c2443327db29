"""Plays a batch of sessions of several strategies, each by the fast path or by the plain one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np

from craps.dice import OUTCOMES, Roll
from craps.lab.dice_stream import Batches, Throws
from craps.lab.fast_simulator import Play, Sessions
from craps.lab.reference_simulator import SessionResult, play_session
from craps.lab.terms import Terms
from craps.lab.transitions import Transitions
from craps.lab.workers import Workers
from craps.systems.player import StrategyPlayer
from craps.systems.strategy import Strategy

Compiled = Mapping[Strategy, Sequence[Transitions]]


class Dropped(Exception):
    """The workers were stopped in mid-batch."""


@dataclass(frozen=True)
class BatchPlayer:
    strategies: Sequence[Strategy]
    compiled: Compiled
    terms: Terms
    batches: Batches
    workers: Workers
    noted: Sequence[int] = ()  # in the first batch
    most_plain: int | None = None  # sessions of a batch, if not all are wanted

    def play(self, batches: range) -> list[Sessions]:
        """Side by side. If the workers are stopped, the plain path gives fewer sessions."""
        lanes, noted = sum(map(self.batches.lanes, batches)), () if batches.start else self.noted
        plain = self._play_plain(batches, min(lanes, self.most_plain or lanes))
        played = {each: gathered(sessions, noted) for each, sessions in plain.items()}
        finished = min(map(len, plain.values()), default=lanes)
        # In order, as the first to run out of states decides how many sessions the rest get.
        for strategy in dict.fromkeys(each for each in self.strategies if each not in plain):
            parts, dice = self.compiled[strategy], self._dice(batches)
            played[strategy] = (
                Play(parts, self.terms, lanes, dice, noted).to_the_end().first(finished)
            )
        return [played[strategy] for strategy in self.strategies]

    def _dice(self, batches: range) -> Iterator[Throws]:
        for rows in zip(*map(self.batches.rows, batches), strict=True):
            self.workers.pause()
            # The first batch is always finished, so that there is something to show.
            if batches.start and self.workers.stop.is_set():
                raise Dropped
            yield np.concatenate(rows) if rows[1:] else rows[0]

    def _play_plain(self, batches: range, lanes: int) -> dict[Strategy, list[SessionResult]]:
        terms, workers, dice, rows = self.terms, self.workers, self._dice(batches), list[bytes]()

        def throws(lane: int) -> Iterator[Roll]:
            for throw in count():
                workers.pause()
                if throw == len(rows):
                    rows.append(next(dice)[:lanes].tobytes())
                yield OUTCOMES[rows[throw][lane]]

        players = {
            strategy: StrategyPlayer(strategy, terms.house, terms.unit)
            for strategy in self.strategies
            if strategy not in self.compiled
        }
        played: dict[Strategy, list[SessionResult]] = {strategy: [] for strategy in players}
        for lane in range(lanes if players else 0):
            for strategy, player in players.items():
                played[strategy].append(play_session(player, terms, throws(lane)))
            workers.report(batches.start * self.batches.size + lane + 1, self.batches.sessions)
            if workers.stop.is_set():
                break
        return played


def gathered(played: Sequence[SessionResult], noted: Sequence[int]) -> Sessions:
    """Plain sessions, in the form that compiled ones come in."""
    trail = [[each.worths[min(throw, len(each.worths) - 1)] for each in played] for throw in noted]
    return Sessions(
        np.array([each.worths[-1] for each in played], np.int64),
        np.array([each.stopped_at for each in played], np.int64),
        np.array([each.stopped_after for each in played], np.int64),
        np.array([each.wagered for each in played], np.int64),
        np.array([len(each.worths) - 1 for each in played], np.int64),
        np.array([each.broke for each in played], np.bool_),
        np.array([each.least_rack for each in played], np.int64),
        np.array(trail, np.int64).reshape(len(noted), len(played)),
    )
