"""The chips on offer at a table, and the colour of a stack."""

from dataclasses import dataclass
from typing import Self

from craps.casino import HouseRules
from craps.casino.proper import CHIPS

_COLOURS = (1, 5, 25, 100, 500)
_LARGER = 3


@dataclass(frozen=True, slots=True)
class Tray:
    chips: tuple[int, ...]
    usual: int  # chosen until the player chooses another

    @classmethod
    def of(cls, rules: HouseRules) -> Self:
        """Five at most: $1, $5, and larger ones from the size of the table's minimum."""
        allowed = [chip for chip in CHIPS if chip <= rules.maximum]
        first = max((chip for chip in allowed if chip <= rules.minimum), default=rules.minimum)
        small = sorted({min(first, CHIPS[0]), *allowed[:2]})
        chips = (*small, *[chip for chip in allowed[2:] if chip >= first][:_LARGER])[:5]
        return cls(chips, max(first, small[-1]))

    def within(self, rack: int) -> tuple[int, ...]:
        return tuple(chip for chip in self.chips if chip <= rack)

    def chosen(self, rack: int, wanted: int | None) -> int:
        """The chip that is wanted, or else the next one down that the rack covers."""
        wanted = wanted if wanted in self.chips else self.usual
        return max(self.within(min(rack, wanted or 0)), default=self.chips[0])


def colour(cents: int) -> int:
    """The denomination whose colour a stack of this size shows."""
    return max((dollars for dollars in _COLOURS if 100 * dollars <= cents), default=1)
