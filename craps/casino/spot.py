"""What the table needs to know about one place on the layout."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from fractions import Fraction
from functools import lru_cache

from craps.casino.families import Family
from craps.dice import OUTCOMES, Roll


class Kind(StrEnum):
    """The headings under which the rules page and the sheet list bets."""

    LINE = "Pass and don't pass"
    COME = "Come and don't come"
    ODDS = "Odds"
    PLACE = "Place"
    BUY = "Buy"
    LAY = "Lay"
    BIG = "Big 6 and 8"
    FIELD = "Field"
    HARDWAY = "Hardways"
    ONE_THROW = "One-throw bets"
    SIDE = "Side bets"


class When(Enum):
    ANY_TIME = "At any time"
    POINT_OFF = "Before the point is set"
    POINT_ON = "Once the point is set"
    BEHIND_PARENT = "Behind a bet that has its number"
    NEW_SHOOTER = "Before a shooter's first throw"
    AFTER_SEVEN = "Before a shooter's first throw, or just after any 7"
    NEVER = "Only by travelling there"


@dataclass(frozen=True, eq=False)
class Payout:
    """What a spot pays, as the felt and the rules page say it."""

    ratios: Mapping[str, Fraction]  # by when each is paid: "on 4 or 10", or "" for always
    commission: str = ""  # "5% of the stake"

    @classmethod
    def of(cls, ratio: Fraction | int, commission: str = "") -> "Payout":
        return cls({"": Fraction(ratio)}, commission)

    @property
    def best(self) -> str:
        """The highest ratio alone, for a small spot."""
        return _ratio(max(self.ratios.values()))

    def __str__(self) -> str:
        each = (f"{_ratio(r)} {when}" if when else _ratio(r) for when, r in self.ratios.items())
        return "; ".join(each) + (f" less {self.commission}" if self.commission else "")


def _ratio(pays: Fraction) -> str:
    return f"{pays.numerator}:{pays.denominator}"


@dataclass(frozen=True, eq=False)
class Spot:
    key: str
    name: str
    kind: Kind
    family: Family
    pays: Payout
    explanation: str
    when: When = When.ANY_TIME
    number: int | None = None
    faces: Roll | None = None  # of a hop
    against: bool = False  # a don't or lay bet
    parent: str | None = None  # the spot that these odds stand behind
    travels: bool = False  # moves to "<key>-<number>"
    contract: bool = False  # can't be taken down once it has a number or has begun
    stays_up: bool = False
    may_be_called: bool = False
    off_on_come_out: bool = False

    def is_usually_off(self, point: int | None) -> bool:
        return self.off_on_come_out and point is None


@lru_cache(maxsize=2048)
def even_stake(spot: Spot, point: int | None) -> int:
    """The stake, in cents, whose multiples win whole dollars: $6 on the six."""
    nets = (spot.family.resolve(None, point, roll).net for roll in OUTCOMES)
    return 100 * math.lcm(*(net.denominator for net in nets if net))
