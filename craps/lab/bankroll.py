"""How much to bring. The run's own sessions are played again, with pockets too deep to empty."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from craps.lab.batch_player import BatchPlayer, Dropped
from craps.lab.compiler import TooManyStates
from craps.lab.fast_simulator import Sessions
from craps.lab.results import Bankroll
from craps.lab.terms import DEEP_POCKETS
from craps.money import DOLLAR, LARGEST_AMOUNT
from craps.systems.strategy import Strategy

MOST_SESSIONS = 20_000


def needed(strategy: Strategy, run: BatchPlayer, sessions: int, plain: int) -> Bankroll | None:
    """`plain` is how many sessions the plain path has time for. None if that is too few."""
    deep = replace(
        run,
        strategies=[strategy],
        terms=replace(run.terms, bankroll=DEEP_POCKETS, stop_loss=None, goal=None),
        workers=replace(run.workers, report=lambda done, of: None),
        noted=(),
    )
    sessions = min(sessions, MOST_SESSIONS)
    if strategy in run.compiled:
        with suppress(TooManyStates):  # deeper pockets can reach more states
            return _least(deep, sessions)
    sessions = min(sessions, plain, run.batches.size)
    return _least(replace(deep, compiled={}, most_plain=sessions), sessions) if sessions else None


def _least(deep: BatchPlayer, sessions: int) -> Bankroll:
    played: list[Sessions] = []
    with suppress(Dropped), deep.workers.working(deep.play, deep.batches.holding(sessions)) as each:
        for (batch,) in each:
            played.append(batch)
    # A session must cover every bet, and must not end with nothing.
    lowest = np.concatenate([np.minimum(each.least_rack, each.worth - 1) for each in played])
    takes = np.sort(DEEP_POCKETS - lowest[:sessions])
    cents = int(takes[len(takes) - len(takes) // 10 - 1])
    cents = max(cents + -cents % DOLLAR, DOLLAR)
    return Bankroll(cents if cents <= LARGEST_AMOUNT else None, len(takes))
