"""The six ways that a bet can be decided. Each is a small state machine over one unit of stake."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Protocol

from craps.dice import Roll
from craps.rules import Outcome, Points, judge

# What a bet remembers: a come bet its number, a side bet the totals that it has collected.
# Every bet starts at None.
Stage = int | frozenset[int] | None


class Result(NamedTuple):
    net: Fraction | None  # per unit of stake; None while undecided
    stage: Stage = None


WAIT = Result(None)
WIN = Result(Fraction(1))
PUSH = Result(Fraction(0))
LOSE = Result(Fraction(-1))


class Family(Hashable, Protocol):
    def resolve(self, stage: Stage, point: int | None, roll: Roll) -> Result:
        """`point` is the table's, as it was before the throw."""


@dataclass(frozen=True, eq=False)
class Line:
    """A whole game, with the shooter or against: the table's own, or a come bet's private one."""

    against: bool
    own_point: bool
    points: Points

    def resolve(self, stage: Stage, point: int | None, roll: Roll) -> Result:
        if self.own_point:
            point = stage if isinstance(stage, int) else None
        outcome = judge(point, roll.total, self.points)
        if not outcome.decides:
            return Result(None, point or roll.total) if self.own_point else WAIT
        if self.against and roll.total == 12:
            return PUSH
        return WIN if outcome.wins != self.against else LOSE


@dataclass(frozen=True, eq=False)
class Race:
    """A number before a 7, or the reverse. With no number of its own it follows the point."""

    number: int | None
    against: bool
    pays: Mapping[int, Fraction]

    def resolve(self, stage: Stage, point: int | None, roll: Roll) -> Result:
        number = self.number or point
        if number is None or not (outcome := judge(number, roll.total)).decides:
            return WAIT
        return Result(self.pays[number]) if outcome.wins != self.against else LOSE


@dataclass(frozen=True, eq=False)
class Hardway:
    """A pair, before a 7 or the same total unpaired."""

    number: int
    pays: Fraction

    def resolve(self, stage: Stage, point: int | None, roll: Roll) -> Result:
        if roll.total not in (7, self.number):
            return WAIT
        return Result(self.pays) if roll.is_pair else LOSE


@dataclass(frozen=True, eq=False)
class OneThrow:
    """Decided at once. A throw that isn't listed loses."""

    pays: Mapping[Roll, Fraction]

    def resolve(self, stage: Stage, point: int | None, roll: Roll) -> Result:
        return Result(self.pays[roll]) if roll in self.pays else LOSE


@dataclass(frozen=True, eq=False)
class Fire:
    """Different points made before the seven-out. `pays` goes by how many."""

    pays: Mapping[int, Fraction]

    def resolve(self, stage: Stage, point: int | None, roll: Roll) -> Result:
        outcome = judge(point, roll.total)
        made = collected(stage) | ({roll.total} if outcome is Outcome.POINT_MADE else set())
        if outcome is not Outcome.SEVEN_OUT and len(made) < max(self.pays):
            return Result(None, made)
        return Result(self.pays[len(made)]) if len(made) in self.pays else LOSE


@dataclass(
    frozen=True
)  # equal by value, so that its thousand stages are solved once for all houses
class Collection:
    """Every one of some totals, before any 7."""

    totals: frozenset[int]
    pays: Fraction

    def resolve(self, stage: Stage, point: int | None, roll: Roll) -> Result:
        if roll.total == 7:
            return LOSE
        seen = (collected(stage) | {roll.total}) & self.totals
        return Result(self.pays) if seen == self.totals else Result(None, seen)


def collected(stage: Stage) -> frozenset[int]:
    return stage if isinstance(stage, frozenset) else frozenset()
