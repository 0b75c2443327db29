"""Counts and seeds, as people type them."""

import re
import secrets
import unicodedata
from fractions import Fraction

from craps.errors import Malformed
from craps.money import LONGEST_TYPED

LONGEST_SEED = 20

_LOOK_ALIKES = str.maketrans("＋－−，．٬’", "+--,.,'")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([,.' _])[0-9]{3}(?:\1[0-9]{3})*")
_SCALED = re.compile(r"([0-9]+(?:\.[0-9]*)?)(?:e\+?([0-9]{1,2})| ?([a-z]+))?")
_POWERS = {"k": 3, "thousand": 3, "m": 6, "million": 6, "b": 9, "billion": 9}


def parse_count(typed: str, what: str, most: int, least: int = 1, quoted: int | None = None) -> int:
    """Read 100000, 100,000, 1e5 or 100k. `what` is a plural, such as "games".

    A refusal gives `quoted` as the limit, for a caller that has a lower one of its own.
    """
    quoted = min(quoted or most, most)
    typed = " ".join(typed.split())
    if not typed:
        raise Malformed(f"Type the number of {what}.")
    if len(typed) > LONGEST_TYPED:
        raise Malformed(f"That is too long for a number of {what}: the most is {quoted:,}.")
    plain = _ascii_digits(typed).lower().removeprefix("+")
    number = _number(plain.removeprefix("-"))
    if number is None or number.denominator != 1:
        example = 100 if quoted > 1000 else min(quoted, 2)
        raise Malformed(
            f"“{typed}” is not a whole number of {what}. Use digits, such as {example}."
        )
    if plain.startswith("-") or not least <= number <= most:
        raise Malformed(f"The number of {what} must be from {least} to {quoted:,}, not {typed}.")
    return int(number)


def _number(plain: str) -> Fraction | None:
    # A count has no decimals, so 100.000 can only be a hundred thousand.
    if grouped := _GROUPED.fullmatch(plain):
        return Fraction(plain.replace(grouped[1], ""))
    scaled = _SCALED.fullmatch(plain)
    if not scaled or (scaled[3] and scaled[3] not in _POWERS):
        return None
    power = _POWERS[scaled[3]] if scaled[3] else int(scaled[2] or 0)
    return Fraction(scaled[1]) * Fraction(10) ** power


def parse_seed(typed: str) -> int:
    digits = _ascii_digits(typed.strip())
    if len(digits) <= 2 * LONGEST_SEED and _GROUPED.fullmatch(digits):
        digits = re.sub("[^0-9]", "", digits)
    if not re.fullmatch(f"[0-9]{{1,{LONGEST_SEED}}}", digits):
        raise Malformed(f"A seed is a whole number of up to {LONGEST_SEED} digits, such as 1950.")
    return int(digits)


def draw_seed() -> int:
    """Short enough to copy from a blackboard."""
    return secrets.randbelow(10**8)


def _ascii_digits(typed: str) -> str:
    return "".join(str(unicodedata.decimal(c, c)) for c in typed.translate(_LOOK_ALIKES))
