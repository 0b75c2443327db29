"""Counts of each total, the histogram, and how well it fits fair dice."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from craps.dice import TOTALS, WAYS, Dice, Roll
from craps.text import count

HISTOGRAM_THROWS = 2000

# The test needs five expected throws of the rarest totals, 2 and 12.
FEWEST_FOR_A_FIT = 5 * 36


@dataclass(frozen=True, slots=True)
class Tally:
    """How often each total from 2 to 12 has come up."""

    counts: tuple[int, ...] = (0,) * len(TOTALS)

    @property
    def throws(self) -> int:
        return sum(self.counts)

    def add(self, rolls: Iterable[Roll]) -> Self:
        counts = list(self.counts)
        for roll in rolls:
            counts[roll.total - TOTALS.start] += 1
        return type(self)(tuple(counts))

    def with_silent_throws(self, dice: Dice) -> Self:
        """Go on with the same series up to 2,000. Only for a session that has ended."""
        return self.add(dice(n) for n in range(self.throws + 1, HISTOGRAM_THROWS + 1))


@dataclass(frozen=True, slots=True)
class Row:
    total: int
    count: int
    played: int
    percent: int
    expected: float

    @property
    def score(self) -> float:
        """What this total adds to chi-square."""
        return (self.count - self.expected) ** 2 / self.expected


@dataclass(frozen=True, slots=True)
class Histogram:
    tally: Tally
    played: Tally

    title = "Distribution of dice rolls"

    @classmethod
    def of(cls, played: Tally, dice: Dice, *, ended: bool) -> Self:
        return cls(played.with_silent_throws(dice) if ended else played, played)

    @classmethod
    def all_played(cls, tally: Tally) -> Self:
        return cls(tally, tally)

    @property
    def silent(self) -> int:
        return self.tally.throws - self.played.throws

    @property
    def rows(self) -> list[Row]:
        throws = self.tally.throws
        return [
            Row(total, times, played, 100 * times // (throws or 1), throws * WAYS[total] / 36)
            for total, times, played in zip(
                TOTALS, self.tally.counts, self.played.counts, strict=True
            )
        ]

    @property
    def caption(self) -> str:
        throws, silent = self.tally.throws, self.silent
        if not silent:
            return f"{count(throws, 'throw')} played."
        return (
            f"{count(self.played.throws, 'throw')} played. To test the dice, the computer then "
            f"threw them {count(silent, 'more time')}, to make {throws:,}."
        )

    @property
    def fit(self) -> "Fit | None":
        if self.tally.throws < FEWEST_FOR_A_FIT:
            return None
        return Fit(sum(row.score for row in self.rows))


@dataclass(frozen=True, slots=True)
class Fit:
    """Pearson's test of the eleven counts against fair dice."""

    chi_square: float

    @property
    def p_value(self) -> float:
        # With ten degrees of freedom the tail is a sum of five terms.
        half = self.chi_square / 2
        return math.exp(-half) * sum(half**k / math.factorial(k) for k in range(5))

    @property
    def figures(self) -> str:
        p = "p < 0.001" if self.p_value < 0.001 else f"p = {self.p_value:.3f}"
        return f"Chi-square {self.chi_square:.2f} (10 degrees of freedom), {p}."

    @property
    def verdict(self) -> str:
        if self.p_value >= 0.05:
            return (
                "Nothing odd here. Fair dice are at least this uneven "
                f"in about {min(round(100 * self.p_value), 99)} sessions out of 100."
            )
        if self.p_value < 0.001:
            return "Fair dice are this uneven less than one time in 1,000. Test these dice again."
        return (
            "These counts are unusual, but fair dice look unusual one time in twenty, "
            "so this alone is no reason to doubt them."
        )
