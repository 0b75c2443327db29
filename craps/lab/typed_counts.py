"""The eleven counts of a class's real dice, as they are typed or pasted from a spreadsheet."""

import re

from craps.counts import parse_count
from craps.dice import TOTALS
from craps.errors import Malformed
from craps.lab.dice_wording import TOO_FEW
from craps.stats import FEWEST_FOR_A_FIT, Tally
from craps.text import count

LONGEST_TYPED = 2000
MOST_OF_A_TOTAL = 1_000_000

_LABELS = [str(total) for total in TOTALS]
# With other separators about, a comma is first taken as part of a number such as 1,200.
_SEPARATORS = (r"[\s;:=|/，、；]+|,(?![0-9]{3}\b)", r"[\s;:=|/，、；,]+", r"[\s;:=|/，、；,\-–]+")


def parse(typed: str) -> Tally:
    if len(typed) > LONGEST_TYPED:
        raise Malformed(f"That is too long: the limit is {LONGEST_TYPED:,} characters.")
    # A line with no digit in it is a heading.
    text = "\n".join(line for line in typed.splitlines() if re.search(r"\d", line)).replace('"', "")
    tries = [_without_labels(list(filter(None, re.split(each, text)))) for each in _SEPARATORS]
    words = next((each for each in tries if len(each) == len(TOTALS)), None)
    if words is None:
        raise Malformed(
            f"That is {count(len(tries[1]), 'count')}. It takes eleven, one for each total from 2 "
            "to 12. Type 0 for one that never came up."
        )
    tally = Tally(tuple(parse_count(word, "throws", MOST_OF_A_TOTAL, least=0) for word in words))
    if tally.throws < FEWEST_FOR_A_FIT:
        raise Malformed(f"That is {count(tally.throws, 'throw')}. {TOO_FEW}")
    return tally


def _without_labels(words: list[str]) -> list[str]:
    """The totals themselves may come too, as a first column or a first row."""
    if len(words) == 2 * len(TOTALS) + 2 and not words[0][0].isdigit():  # and a heading to each row
        words = words[1 : len(TOTALS) + 1] + words[len(TOTALS) + 2 :]
    if len(words) != 2 * len(TOTALS):
        return words
    if words[::2] == _LABELS:
        return words[1::2]
    return words[len(TOTALS) :] if words[: len(TOTALS)] == _LABELS else words
