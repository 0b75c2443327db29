"""Come-out and point: the one rule that every game shares."""

import random
from enum import Enum, auto
from fractions import Fraction
from functools import cache, cached_property

from craps.dice import TOTALS, WAYS, roll_dice

Points = tuple[int, ...]  # the totals that become a point on the come-out

POINTS = (4, 5, 6, 8, 9, 10)


class Outcome(Enum):
    """What one throw means to the shooter."""

    NATURAL = auto()
    CRAPS = auto()
    POINT_SET = auto()
    POINT_MADE = auto()
    SEVEN_OUT = auto()
    NO_DECISION = auto()

    @cached_property
    def wins(self) -> bool:
        return self in (Outcome.NATURAL, Outcome.POINT_MADE)

    @cached_property
    def loses(self) -> bool:
        return self in (Outcome.CRAPS, Outcome.SEVEN_OUT)

    @cached_property
    def decides(self) -> bool:
        return self.wins or self.loses


def judge(point: int | None, total: int, points: Points = POINTS) -> Outcome:
    """What `total` means when thrown against `point`, which is None on the come-out."""
    if point is None:
        if total in points:
            return Outcome.POINT_SET
        return Outcome.NATURAL if total in (7, 11) else Outcome.CRAPS
    if total == point:
        return Outcome.POINT_MADE
    return Outcome.SEVEN_OUT if total == 7 else Outcome.NO_DECISION


def next_point(point: int | None, total: int, points: Points = POINTS) -> int | None:
    return None if judge(point, total, points).decides else point or total


@cache
def shooter_chance(point: int | None, points: Points = POINTS) -> Fraction:
    """The exact chance that the shooter wins from here."""
    won, counted = Fraction(0), 0
    for total in TOTALS:
        outcome = judge(point, total, points)
        if outcome is not Outcome.NO_DECISION:
            counted += WAYS[total]
            won += WAYS[total] * (outcome.wins if outcome.decides else shooter_chance(total))
    return won / counted


def play_round(rng: random.Random | None = None) -> bool:
    """Play one game and return whether the shooter won."""
    point = None
    while True:
        total = roll_dice(rng)
        outcome = judge(point, total)
        if outcome.decides:
            return outcome.wins
        point = next_point(point, total)
