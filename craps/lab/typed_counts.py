"""The eleven counts of a class's real dice, as they are typed or pasted from a spreadsheet."""

import re
from contextlib import suppress

from craps.counts import parse_count
from craps.dice import TOTALS
from craps.errors import Malformed
from craps.lab.dice_wording import TOO_FEW
from craps.stats import FEWEST_FOR_A_FIT, Tally
from craps.text import count

LONGEST_TYPED = 2000
MOST_OF_A_TOTAL = 1_000_000

_LABELS = [str(total) for total in TOTALS]
# A comma parts two numbers, unless it takes one within a number such as 1,200 to make eleven.
_SEPARATORS = (r"[\s;:=|/，、；,]+", r"[\s;:=|/，、；]+|,(?![0-9]{3}\b)", r"[\s;:=|/，、；,\-–]+")


def parse(typed: str) -> Tally:
    if len(typed) > LONGEST_TYPED:
        raise Malformed(f"That is too long: the limit is {LONGEST_TYPED:,} characters.")
    tries = [_counts(re.split(each, typed.replace('"', ""))) for each in _SEPARATORS]
    words = next((each for each in tries if len(each) == len(TOTALS)), None)
    if words is None:
        raise Malformed(
            f"That is {count(len(tries[0]), 'count')}. It takes eleven, one for each total from 2 "
            "to 12. Type 0 for one that never came up."
        )
    tally = Tally(tuple(parse_count(word, "throws", MOST_OF_A_TOTAL, least=0) for word in words))
    if tally.throws < FEWEST_FOR_A_FIT:
        raise Malformed(f"That is {count(tally.throws, 'throw')}. {TOO_FEW}")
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
