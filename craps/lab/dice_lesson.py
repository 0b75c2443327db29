"""Reads the counts of a class's real dice, and says what the chi-square test makes of any."""

import re
from contextlib import suppress

from craps.counts import parse_count
from craps.dice import TOTALS
from craps.errors import Malformed
from craps.stats import FEWEST_FOR_A_FIT, Fit, Tally
from craps.text import count

UNUSUAL = 0.05
_DAMNING = 0.001
_TOO_FEW = f"It takes at least {FEWEST_FOR_A_FIT} throws to test whether dice are fair."
LONGEST_TYPED = 2000
MOST_OF_A_TOTAL = 1_000_000

_LABELS = [str(total) for total in TOTALS]
# A comma separates two numbers, unless it takes one within a number such as 1,200 to make eleven.
_SEPARATORS = (r"[\s;:=|/，、；,]+", r"[\s;:=|/，、；]+|,(?![0-9]{3}\b)", r"[\s;:=|/，、；,\-–]+")


def verdict(fit: Fit | None, *, known_fair: bool = False) -> str:
    if not fit:
        return _TOO_FEW
    p, strays = fit.p_value, "Fair dice give counts at least this uneven"
    if p >= UNUSUAL:
        often = "nearly every time" if p > 0.99 else f"about {round(100 * p)} times in 100"
        said = f"{strays} {often}. That is often enough, so there is no reason to doubt the dice."
        is_too_good = p > 1 - _DAMNING and not known_fair
        return f"{said} But real throws are hardly ever this close." if is_too_good else said
    if p >= _DAMNING:
        said = f"{strays} only about one time in {round(1 / p):,}."
        doubt = "That is unusual, but it isn't proof. Throw more, and see whether it lasts."
    else:
        said, doubt = f"{strays} less than one time in 1,000.", "That is good reason to doubt them."
    fair = "These dice are fair, so this was one of those times."
    return f"{said} {fair if known_fair else doubt}"


def parse_counts(typed: str) -> Tally:
    if len(typed) > LONGEST_TYPED:
        raise Malformed(f"That is too long. The limit is {LONGEST_TYPED:,} characters.")
    tries = [_counts(re.split(each, typed.replace('"', ""))) for each in _SEPARATORS]
    words = next((each for each in tries if len(each) == len(TOTALS)), None)
    if words is None:
        raise Malformed(
            f"That is {count(len(tries[0]), 'count')}. The test needs eleven, one for each total "
            "from 2 to 12. Type 0 for a total that never came up."
        )
    tally = Tally(tuple(parse_count(word, "throws", MOST_OF_A_TOTAL, least=0) for word in words))
    if tally.throws < FEWEST_FOR_A_FIT:
        raise Malformed(f"That is {count(tally.throws, 'throw')}. {_TOO_FEW}")
    return tally


def _counts(words: list[str]) -> list[str]:
    """Without what a spreadsheet has around them: headings, the totals 2 to 12, and their sum."""
    numbers = [word for word in words if re.search(r"\d", word)]
    counts = _without_totals(numbers[:-1])
    with suppress(ValueError):
        *each, whole = (int(word.replace(",", "")) for word in (*counts, *numbers[-1:]))
        if len(each) == len(TOTALS) and sum(each) == whole:
            return counts
    return _without_totals(numbers)


def _without_totals(words: list[str]) -> list[str]:
    """They may come as a first column or a first row."""
    if len(words) != 2 * len(TOTALS):
        return words
    if words[::2] == _LABELS:
        return words[1::2]
    return words[len(TOTALS) :] if words[: len(TOTALS)] == _LABELS else words
