"""How much to bring, and how long a bankroll lasts, as sentences."""

from collections.abc import Callable

from craps.lab.results import Comparison, StrategyResult
from craps.lab.terms import THROWS_AN_HOUR, Terms
from craps.money import LARGEST_AMOUNT, short
from craps.text import count


def meaning(terms: Terms) -> str:
    """Of the sum to bring."""
    given = [
        name for name, cents in (("stop-loss", terms.stop_loss), ("goal", terms.goal)) if cents
    ]
    limits = f", without the {' or '.join(given)}" if given else ""
    return f"least with which nine sessions in ten don't go broke{limits}"


def time_at_the_table(throws: int) -> str:
    minutes = round(60 * throws / THROWS_AN_HOUR)
    if minutes < 60:
        return count(minutes, "minute")
    return "1 hour" if round(minutes / 60, 1) == 1 else f"{round(minutes / 60, 1):,g} hours"


def to_bring(of: StrategyResult, money: Callable[[int], str] = short) -> str:
    if not of.bankroll:
        return "unknown"
    return money(of.bankroll.cents) if of.bankroll.cents else f"over {money(LARGEST_AMOUNT)}"


def lasts(of: StrategyResult, terms: Terms) -> str:
    tenth, half = of.lasting.over_a_tenth_by, of.lasting.half_by
    if not of.began:
        return "It can't cover its first bets." if of.broke else "It had no bet to win or lose."
    if of.margin is None:
        return "It did not go broke." if half is None else f"It was broke {_by(half)}."
    if tenth is None:
        share = "At most one session in ten" if of.broke else "No session"
        if terms.stop_loss or terms.goal:
            return f"{share} went broke before it stopped."
        time = time_at_the_table(terms.rolls)
        return f"{share} went broke in {count(terms.rolls, 'throw')} (about {time})."
    if tenth == half:
        return f"At least half of the sessions were broke {_by(half)}."
    later = "" if half is None else f", and half {_by(half)}"
    return f"Over a tenth of the sessions were broke {_by(tenth)}{later}."


def small_print(of: Comparison) -> str:
    counts = {each.bankroll.sessions for each in of.results if each.bankroll}
    fewest = min(counts, default=of.sessions)
    which = "these sessions" if fewest == of.sessions else f"the first {count(fewest, 'session')}"
    said = (
        f"The sum to bring is found by playing {which}{' or more' if len(counts) > 1 else ''} "
        f"again, with no stop-loss and no goal. An hour is taken as {THROWS_AN_HOUR} throws."
    )
    if not all(each.bankroll for each in of.results):
        said += " Where it is unknown, the page had no time for that; the terminal has."
    return said


def _by(throw: int) -> str:
    return f"by throw {throw:,} (about {time_at_the_table(throw)})" if throw else "from the start"
