"""How much a page may ask of the lab."""

from craps.lab.terms import Allowance, Contest

MOST_GAMES = 250_000_000
MOST_STRATEGIES = 6
MOST_THROWS = 250_000_000
MOST_WALKED = 72_000
MOST_TRACED = 1_000
MOST_DICE_THROWS = 1_000_000
# A run of no more games or throws than this waits its turn among a whole class.
SHORT = 20_000_000
MOST_PLAIN = 21_000
MOST_SPARE = 50_000
MOST_SPOTS_AT_FULL = 6

# A step costs about this much however few sessions take it, and the last to wind down is slow.
_FEWEST_SESSIONS_COUNTED = 3000
_THROWS_TO_WIND_DOWN = 50


def allowance(contest: Contest) -> Allowance:
    # A throw at a plain table takes longer with more bets on it.
    crowded = any(strategy.spots_covered > MOST_SPOTS_AT_FULL for strategy in contest.strategies)
    share = 2 if crowded else 1
    walked = MOST_WALKED // min(share * len(contest.strategies), MOST_STRATEGIES)
    return Allowance(walked, MOST_PLAIN // share, MOST_SPARE)


def is_short(contest: Contest) -> bool:
    throws = max(contest.sessions, _FEWEST_SESSIONS_COUNTED) * (
        contest.terms.rolls + _THROWS_TO_WIND_DOWN
    )
    return len(contest.strategies) * throws <= SHORT


def too_much(strategies: int, rolls: int | None, sessions: int | None) -> dict[str, str]:
    """What a page has no time for, by field. None stands for a count that can't be read."""
    refusals = {}
    if strategies > MOST_STRATEGIES:
        refusals["strategy"] = (
            f"This page compares up to {MOST_STRATEGIES} systems, not {strategies}."
        )
    strategies = min(strategies or 1, MOST_STRATEGIES)
    if rolls and rolls > (longest := most_rolls(strategies)):
        refusals["rolls"] = f"This page only has time for {longest:,} throws in a session."
    elif rolls and sessions and sessions > (fit := most_sessions(strategies, rolls)):
        refusals["sessions"] = f"This page only has time for {fit:,} sessions like these."
    return refusals


def most_rolls(strategies: int) -> int:
    return MOST_THROWS // _FEWEST_SESSIONS_COUNTED // strategies - _THROWS_TO_WIND_DOWN


def most_sessions(strategies: int, rolls: int) -> int:
    return MOST_THROWS // (strategies * (rolls + _THROWS_TO_WIND_DOWN))
