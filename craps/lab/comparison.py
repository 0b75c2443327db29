"""Plays a contest: every strategy, in batches of sessions, on the same dice."""

from contextlib import suppress
from dataclasses import replace

from craps.lab import bankroll, one_batch
from craps.lab.accumulator import Accumulator, band_edges
from craps.lab.batch_player import BatchPlayer, Compiled, Dropped
from craps.lab.compiler import Budget, TooManyStates
from craps.lab.dice_stream import Batches
from craps.lab.results import Comparison
from craps.lab.terms import Allowance, Contest, TooLong
from craps.lab.transitions import compile_parts
from craps.lab.workers import Workers
from craps.systems.player import StrategyPlayer

_FAN_STEPS = 20
# What winding down adds to a plain session, near enough.
_THROWS_AFTER = 10


def compare(contest: Contest, allowance: Allowance, workers: Workers) -> Comparison:
    """If the workers are stopped, this gives the sessions finished so far: at least one."""
    terms, compiled = contest.terms, {}
    budgets = {each: Budget(allowance.walked, workers.pause) for each in contest.strategies}
    for strategy, budget in budgets.items():
        with suppress(TooManyStates):
            player = StrategyPlayer(strategy, terms.house, terms.unit)
            compiled[strategy] = compile_parts(player, budget)
    most_plain_sessions = allowance.plain // (terms.rolls + _THROWS_AFTER)
    as_one = one_batch.is_needed(contest, most_plain_sessions, workers.pause)
    while True:
        try:
            return _results(contest, compiled, most_plain_sessions, as_one, workers)
        except TooManyStates as overgrown:
            spent = overgrown.budget
        compiled = {each: parts for each, parts in compiled.items() if budgets[each] is not spent}


def _results(
    contest: Contest, compiled: Compiled, most_plain_sessions: int, as_one: bool, workers: Workers
) -> Comparison:
    terms = contest.terms
    plain = [strategy for strategy in contest.strategies if strategy not in compiled]
    fit = most_plain_sessions // (len(plain) or len(contest.strategies))
    allowed = min(contest.sessions, fit) if plain else contest.sessions
    if not allowed:
        raise TooLong(
            f"“{plain[0].name}” has too many states for the fast simulator, and {terms.rolls:,} "
            "throws a session are too many for the plain one."
        )
    if plain:  # plain Python gains nothing from threads
        workers = replace(workers, threads=1)
    noted = tuple(sorted({terms.rolls * step // _FAN_STEPS for step in range(_FAN_STEPS + 1)}))
    batches = Batches(contest.seed, allowed, terms.rolls, as_one)
    run = BatchPlayer(contest.strategies, compiled, terms, batches, workers, noted)

    accumulators, fan_sessions = [Accumulator(terms) for _ in contest.strategies], 0
    with suppress(Dropped), workers.working(run.play, batches.holding(allowed)) as each:
        for batch in each:
            for accumulator, sessions in zip(accumulators, batch, strict=True):
                accumulator.add(sessions)
            fan_sessions = fan_sessions or accumulators[0].sessions
            workers.report(accumulators[0].sessions, allowed)
    played = accumulators[0].sessions
    edges = band_edges(accumulators, min(terms.unit, terms.house.maximum))
    results = tuple(
        accumulator.result(
            strategy,
            title,
            strategy in compiled,
            edges,
            noted,
            bankroll.needed(strategy, run, played, fit),
        )
        for accumulator, strategy, title in zip(
            accumulators, contest.strategies, contest.titles, strict=True
        )
    )
    return Comparison(contest, allowed, played, results, edges, noted, fan_sessions)
