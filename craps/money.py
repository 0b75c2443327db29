"""Money is integer cents. This reads what people type and writes what they read."""

import math
import re
import unicodedata
from fractions import Fraction

from craps.errors import Malformed

DOLLAR = 1_00
LARGEST_AMOUNT = 1_000_000_00
LONG_SUM = 100_000_00  # from here up, a phone has no room for several in a row
LONGEST_TYPED = 40

# Not NFKC, which would read "²" as 2.
_LOOK_ALIKES = str.maketrans("＄＋－−–，．。٫٬’", "$+---,...,'")
_SIGNED = re.compile(r"([+-]?) ?\$? ?([+-]?) ?([0-9.,' ]*?) ?\$?")
_DECIMAL = re.compile(r"([0-9]*)(?:\.([0-9]*)|,([0-9]{0,2}))?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([,.' ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]*))?")
_ONE_DOT_GROUP = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")


def parse_amount(typed: str) -> int:
    """Turn typed dollars into cents, or raise `Malformed` with the cause."""
    typed = " ".join(typed.split())
    if not typed:
        raise Malformed("Type an amount, such as 25 or 12.50.")
    if len(typed) > LONGEST_TYPED:
        raise Malformed(f"That is too long for an amount: the limit is {LONGEST_TYPED} characters.")
    plain = "".join(str(unicodedata.decimal(c, c)) for c in typed.translate(_LOOK_ALIKES))
    signed = _SIGNED.fullmatch(plain)
    parts = _dollars_and_fraction(signed[3]) if signed else None
    if not signed or not parts:
        raise Malformed(f"“{typed}” is not an amount. Type dollars, such as 25 or 12.50.")
    if "-" in signed[1] + signed[2]:
        raise Malformed("An amount can't be negative.")
    whole, fraction = parts
    if fraction[2:].strip("0"):
        raise Malformed(f"“{typed}” is finer than a cent. Use at most two decimals.")
    cents = int(whole or 0) * 100 + int(fraction[:2].ljust(2, "0"))
    if _ONE_DOT_GROUP.fullmatch(signed[3]):
        raise Malformed(
            f"“{typed}” could be {dollars(cents * 1000)} or {dollars(cents)}. "
            f"Say which: type {typeable(cents * 1000)} or {typeable(cents)}."
        )
    if cents > LARGEST_AMOUNT:
        raise Malformed(f"That is above the largest amount, {short(LARGEST_AMOUNT)}.")
    return cents


def _dollars_and_fraction(number: str) -> tuple[str, str] | None:
    if not re.search("[0-9]", number):
        return None
    if decimal := _DECIMAL.fullmatch(number):
        return decimal[1], decimal[2] or decimal[3] or ""
    if grouped := _GROUPED.fullmatch(number):
        return grouped[1].replace(grouped[2], ""), grouped[3] or ""
    return None


def nearest_cent(cents: Fraction) -> int:
    """Half a cent rounds up."""
    return math.floor(cents + Fraction(1, 2))


def dollars(cents: int) -> str:
    """$1,425.00 and −$425.00, for the browser."""
    whole, part = divmod(abs(cents), 100)
    return f"{'−' if cents < 0 else ''}${whole:,}.{part:02}"


def terminal_dollars(cents: int) -> str:
    """$1425.00 and $-425.00."""
    return f"${decimal(cents)}"


def decimal(cents: int) -> str:
    """1425.00 and -425.00, for a spreadsheet."""
    whole, part = divmod(abs(cents), 100)
    return f"{'-' if cents < 0 else ''}{whole}.{part:02}"


def typeable(cents: int) -> str:
    """25 and 12.50, as they would be typed."""
    return decimal(cents).removesuffix(".00")


def short(cents: int) -> str:
    """$25 and $12.50."""
    return dollars(cents).removesuffix(".00")


def signed(cents: int) -> str:
    """+$25.00, −$25.00 and $0.00."""
    return f"{'+' if cents > 0 else ''}{dollars(cents)}"


def brief(cents: int) -> str:
    """Exact below $1,000, whole dollars below $10,000, then $25k and $1.1M."""
    if abs(cents) < 1_000_00:
        return short(cents)
    size = f"{abs(cents) // 100:,}" if abs(cents) < 10_000_00 else compact(cents)
    return f"{'−' if cents < 0 else ''}${size}"


def to_the_cent(cents: int) -> str:
    """+33.75 and −1,250, for the strip. From $10,000 there is room only for +12k."""
    sign = "+" if cents > 0 else "−" if cents else ""
    return sign + (short(abs(cents))[1:] if abs(cents) < 10_000_00 else compact(cents))


def compact(cents: int) -> str:
    """The size of a sum in four characters or so, for a chip or a narrow cell: 7.50, 450, 1.2k."""
    cents = abs(cents)
    if cents < 10_00:
        return typeable(cents)
    for unit, suffix in ((100, ""), (1_000_00, "k"), (1_000_000_00, "M")):
        if cents < unit * 1000:
            tenths = cents * 10 // unit
            figure = f"{tenths // 10}.{tenths % 10}" if tenths < 100 else str(tenths // 10)
            return figure.removesuffix(".0") + suffix
    return f"{cents // 1_000_000_000_00}B"
