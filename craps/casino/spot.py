"""What the table needs to know about one place on the layout."""

import math
from dataclasses import dataclass
from enum import Enum, StrEnum
from functools import lru_cache

from craps.casino.families import Family
from craps.dice import OUTCOMES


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
class Spot:
    key: str
    name: str
    kind: Kind
    family: Family
    pays: str
    explanation: str
    when: When = When.ANY_TIME
    number: int | None = None
    against: bool = False  # a don't or lay bet
    parent: str | None = None  # the spot that these odds stand behind
    travels: bool = False  # moves to "<key>-<number>"
    contract: bool = False  # can't be taken down once it has a number or has begun
    stays_up: bool = False
    may_be_called: bool = False
    off_on_come_out: bool = False


@lru_cache(maxsize=2048)
def even_stake(spot: Spot, point: int | None) -> int:
    """The stake, in cents, whose multiples win whole dollars: $6 on the six."""
    nets = (spot.family.resolve(None, point, roll).net for roll in OUTCOMES)
    return 100 * math.lcm(*(net.denominator for net in nets if net))
