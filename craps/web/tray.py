"""The chips on offer at a table, and the colour of a stack."""

from dataclasses import dataclass
from typing import Self

from craps.casino import HouseRules

_COLOURS = (1, 5, 25, 100, 500)
_DENOMINATIONS = [100 * dollars for dollars in (*_COLOURS, 1000, 5000, 25_000, 100_000)]


@dataclass(frozen=True, slots=True)
class Tray:
    chips: list[int]

    @classmethod
    def of(cls, rules: HouseRules) -> Self:
        """Up to five, from the table's minimum, so that any one chip is a legal bet."""
        larger = [chip for chip in _DENOMINATIONS if rules.minimum < chip <= rules.maximum]
        return cls([rules.minimum, *larger][:5])

    @property
    def usual(self) -> int:
        return 5_00 if 5_00 in self.chips else self.chips[0]


def colour(cents: int) -> int:
    """The denomination whose colour a stack of this size shows."""
    return max((dollars for dollars in _COLOURS if 100 * dollars <= cents), default=1)
