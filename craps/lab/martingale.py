"""Why the martingale fails: the losing run that ends the doubling."""

from dataclasses import dataclass
from fractions import Fraction

from craps.lab.terms import Terms
from craps.rules import shooter_chance


@dataclass(frozen=True, slots=True)
class LosingRun:
    """The stakes lost from the first bankroll, and the next one, which can't be bet."""

    stakes: tuple[int, ...]
    next_stake: int
    left: int

    @property
    def lost(self) -> int:
        return sum(self.stakes)

    @property
    def affordable(self) -> bool:
        """If so, it is the table's maximum that ends the doubling."""
        return self.next_stake <= self.left

    @property
    def one_in(self) -> int:
        return round(1 / Fraction(1 - shooter_chance(None)) ** len(self.stakes))


def losing_run(terms: Terms) -> LosingRun:
    stakes, stake, left = [], terms.unit, terms.bankroll
    while stake <= min(left, terms.house.maximum):
        stakes.append(stake)
        stake, left = 2 * stake, left - stake
    return LosingRun(tuple(stakes), stake, left)
