"""Plays a contest: every strategy, in batches of sessions, on the same dice."""

import gc
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

import numpy as np

from craps.lab.accumulator import Accumulator, band_edges
from craps.lab.batch_player import BatchPlayer, Compiled, Dropped
from craps.lab.compiler import Budget, TooManyStates
from craps.lab.dice_stream import Batches
from craps.lab.fast_simulator import Sessions
from craps.lab.results import Bankroll, Comparison
from craps.lab.terms import DEEP_POCKETS, Allowance, Contest, TooLong
from craps.lab.transitions import compile_parts
from craps.lab.workers import Workers
from craps.money import DOLLAR, LARGEST_AMOUNT
from craps.systems.player import StrategyPlayer
from craps.systems.strategy import Strategy

_FAN_STEPS = 20
_OBJECTS_BETWEEN_COLLECTIONS = 500_000
_MOST_PLAYED_AGAIN = 20_000
# What winding down adds to a plain session, near enough.
_THROWS_AFTER = 10
# A throw at an empty table takes as long as settling this many bets.
_BETS_A_THROW = 4
# Come bets take many small steps, so this many batches are stepped side by side.
_WIDEST = 4


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """Compiling keeps all that it makes. Searching that for garbage would take half of its time."""
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


@_collecting_seldom()
def compare(contest: Contest, allowance: Allowance, workers: Workers) -> Comparison:
    """If the workers are stopped, this gives the sessions finished so far: at least one."""
    terms, compiled = contest.terms, {}
    budgets = {each: Budget(allowance.walked, workers.pause) for each in contest.strategies}
    for strategy, budget in budgets.items():
        with suppress(TooManyStates):
            player = StrategyPlayer(strategy, terms.house, terms.unit)
            compiled[strategy] = compile_parts(player, budget)
    while True:
        try:
            return _results(contest, compiled, allowance, workers)
        except TooManyStates as overgrown:
            spent = overgrown.budget
        compiled = {each: parts for each, parts in compiled.items() if budgets[each] is not spent}


def _results(
    contest: Contest, compiled: Compiled, allowance: Allowance, workers: Workers
) -> Comparison:
    terms = contest.terms
    plain = [strategy for strategy in contest.strategies if strategy not in compiled]
    fit = allowance.plain // (terms.rolls + _THROWS_AFTER) // len(plain or contest.strategies)
    is_hurried = bool(plain and allowance.spare and fit < contest.sessions)
    if is_hurried:
        fit = min(fit, _spare_sessions(plain, terms.rolls, allowance))
    allowed = min(contest.sessions, fit) if plain else contest.sessions
    if not allowed:
        raise TooLong(
            f"“{plain[0].name}” is too complicated to play for {terms.rolls:,} throws. Try fewer."
        )
    has_come_bets = any(part.come_bets for parts in compiled.values() for part in parts)
    together = max(_WIDEST // len(contest.strategies), 1) if has_come_bets and not plain else 1
    # Plain Python gains nothing from threads, and nor do come bets in narrow runs.
    if plain or (has_come_bets and together < _WIDEST):
        workers = replace(workers, threads=1)
    noted = tuple(sorted({terms.rolls * step // _FAN_STEPS for step in range(_FAN_STEPS + 1)}))
    batches = Batches(contest.seed, allowed, terms.rolls)
    run = BatchPlayer(contest.strategies, compiled, terms, batches, workers, noted)

    accumulators, fan_sessions = [Accumulator(terms) for _ in contest.strategies], 0
    with suppress(Dropped), workers.working(run.play, batches.holding(allowed, together)) as each:
        for batch in each:
            for accumulator, sessions in zip(accumulators, batch, strict=True):
                accumulator.add(sessions)
            fan_sessions = fan_sessions or accumulators[0].sessions
            workers.report(accumulators[0].sessions, allowed)
    played = accumulators[0].sessions
    edges = band_edges(accumulators, min(terms.unit, terms.house.maximum))
    results = []
    for tally, system, title in zip(accumulators, contest.strategies, contest.titles, strict=True):
        bankroll = _to_bring(system, run, played, 0 if is_hurried else fit)
        results.append(tally.result(system, title, system in compiled, edges, noted, bankroll))
    return Comparison(contest, allowed, played, tuple(results), edges, noted, fan_sessions)


def _spare_sessions(plain: Sequence[Strategy], rolls: int, allowance: Allowance) -> int:
    bets = sum(strategy.spots_covered + _BETS_A_THROW for strategy in plain)
    return max(allowance.spare // ((rolls + _THROWS_AFTER) * bets), 1)


def _to_bring(strategy: Strategy, run: BatchPlayer, sessions: int, plain: int) -> Bankroll | None:
    """Plays again with deep pockets. `plain` is how many sessions the plain path has time for."""
    deep = replace(
        run,
        strategies=[strategy],
        terms=replace(run.terms, bankroll=DEEP_POCKETS, stop_loss=None, goal=None),
        workers=replace(run.workers, report=lambda done, of: None),
        noted=(),
    )
    sessions = min(sessions, _MOST_PLAYED_AGAIN)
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
