"""Keeps the first release's dice for the few comparisons that it played as one long batch.

It did so if a strategy, compiled in one piece, had too many states. Only over 20,000 short sessions
could then escape the plain limit and get other dice than they would in batches.
"""

from collections.abc import Callable

from craps.lab.compiler import Budget, TooManyStates
from craps.lab.dice_stream import Batches
from craps.lab.fast_simulator import play_sessions
from craps.lab.terms import Contest
from craps.lab.transitions import compile_in_one_piece
from craps.systems import strategy_file
from craps.systems.player import StrategyPlayer

# That release's limit on compiling. Changing it changes what a seed gives.
_WALKED = 60_000


def is_needed(contest: Contest, most_plain_sessions: int, pause: Callable[[], None]) -> bool:
    terms = contest.terms
    batches = Batches(contest.seed, contest.sessions, terms.rolls)
    if not batches.size < contest.sessions <= most_plain_sessions:
        return False
    if any(strategy_file.dump(strategy)["version"] > 1 for strategy in contest.strategies):
        return False
    try:
        for strategy in contest.strategies:
            player = StrategyPlayer(strategy, terms.house, terms.unit)
            piece = compile_in_one_piece(player, Budget(_WALKED, pause))
            for batch in batches.holding(contest.sessions):
                play_sessions([piece], terms, batches.lanes(batch), batches.rows(batch))
    except TooManyStates:
        return True
    return False
