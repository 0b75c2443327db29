"""What the table needs to know about one place on the layout."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from fractions import Fraction
from functools import lru_cache

from craps.casino.families import Family
from craps.dice import OUTCOMES, Roll
from craps.money import DOLLAR
from craps.rules import POINTS, Points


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

    @property
    def one_sided(self) -> str:
        """The heading at a table that has no don't bets."""
        return {Kind.LINE: "Pass", Kind.COME: "Come"}.get(self, self.value)


CENTRE = (Kind.HARDWAY, Kind.ONE_THROW, Kind.SIDE)


class When(Enum):
    ANY_TIME = "at any time"
    POINT_OFF = "before the point is set"
    POINT_ON = "once the point is set"
    BEHIND_PARENT = "on top of a bet that is waiting for its number"
    NEW_SHOOTER = "before a shooter's first throw"
    AFTER_SEVEN = "before a shooter's first throw, or just after any 7"
    NEVER = "only by way of Don't come"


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

    @property
    def to_one(self) -> list[str]:
        """Each win as "6.75:1 on 2, 12", which is easier to compare than 27:4."""
        return [f"{float(r):g}:1 {when}" for when, r in self.ratios.items() if r]

    def __str__(self) -> str:
        each = (f"{_ratio(r)} {when}" if when else _ratio(r) for when, r in self.ratios.items())
        return "; ".join(each) + (f" less {self.commission}" if self.commission else "")


def _ratio(pays: Fraction) -> str:
    return f"{pays.numerator}:{pays.denominator}"


@dataclass(frozen=True, slots=True)
class Commission:
    share: Fraction  # of the stake
    up_front: bool  # else it is taken from each win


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
    commission: Commission | None = None
    rounding: int = 1  # winnings are a multiple of this many cents
    points: Points = POINTS  # of the game that it belongs to

    @property
    def sort(self) -> str:
        """What it shares with the same bet on other numbers: "place-" for place-6."""
        return self.key.rstrip("0123456789") if not self.faces else "hop-"

    @property
    def is_come_number(self) -> bool:
        return self.kind is Kind.COME and self.number is not None

    def is_usually_off(self, point: int | None) -> bool:
        return self.off_on_come_out and point is None


@lru_cache(maxsize=2048)
def even_stake(spot: Spot, point: int | None) -> int:
    """The stake, in cents, whose multiples win whole dollars: $6 on the six."""
    nets = (spot.family.resolve(None, point, roll).net for roll in OUTCOMES)
    ratios = [net for net in nets if net]
    if spot.commission and spot.rounding != DOLLAR:  # else it is whole dollars on any stake
        ratios.append(spot.commission.share)
    return DOLLAR * math.lcm(*(ratio.denominator for ratio in ratios))


def evened_up(spot: Spot, stake: int, point: int | None = None) -> int:
    """The least stake from this one up that wins whole dollars."""
    return stake + -stake % even_stake(spot, point)
