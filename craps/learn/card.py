"""A plan for a trip: the pass line, with the most odds that a bankroll can stand."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from craps.casino import HouseRules, Table, legality, proper
from craps.casino.catalogue import spots
from craps.dice import FIRST_ROLL_OF
from craps.errors import Malformed
from craps.lab.edges import edge
from craps.lab.prices import throws_a_game
from craps.lab.results import Comparison, StrategyResult
from craps.lab.terms import SESSIONS, THROWS_AN_HOUR, Contest, Terms
from craps.learn.coach import MULTIPLES
from craps.money import DOLLAR, LARGEST_AMOUNT, parse_amount, short
from craps.systems.strategy import Rule, Strategy

MOST_HOURS = 12
MOST_BROKE = 0.1

# The same question always gets the same card.
_SEED = 1950
_USUAL_MINIMUMS = tuple(DOLLAR * n for n in (5, 10, 15, 25, 50, 100))
_NAME = "You"
_QUARTER = THROWS_AN_HOUR // 4
# A last game that is played out can still empty the rack. Few take more throws than this.
_LONGEST_GAME = 12


@dataclass(frozen=True, slots=True)
class Trip:
    bankroll: int
    minimum: int
    throws: int

    @property
    def house(self) -> HouseRules:
        """A casino's: whole dollars, and 3-4-5× odds."""
        return HouseRules(minimum=self.minimum, buy_in=self.minimum, rounding="dollar")

    def to_bring(self, of: StrategyResult) -> int | None:
        """In whole line bets. None if it is above the largest amount."""
        cents = of.bankroll.cents if of.bankroll else None
        return cents and min(cents + -cents % self.minimum, LARGEST_AMOUNT)


@dataclass(frozen=True, slots=True)
class OnAPoint:
    points: tuple[int, int]
    odds: int
    wins: int  # on the line and the odds together


@dataclass(frozen=True, slots=True)
class Card:
    times: int
    odds: str  # in words
    rows: list[OnAPoint]
    result: StrategyResult
    average_cost: int  # of playing the whole time
    next_up: tuple[str, StrategyResult] | None  # the next odds, which are too much


@dataclass(frozen=True, slots=True)
class TooSmall:
    result: StrategyResult  # of the line alone
    lower_minimum: int | None  # at which it would do
    shorter: int  # the throws for which it would, in quarters of an hour; or 0


def parse_hours(typed: str) -> int:
    """Returns the throws."""
    try:
        hundredths = parse_amount(re.sub(r"\s*(hours?|hrs?|h)\s*$", "", typed[:40].lower()))
        throws = hundredths * THROWS_AN_HOUR // 100
    except Malformed:
        throws = 0
    if not _QUARTER <= throws <= THROWS_AN_HOUR * MOST_HOURS:
        raise Malformed(f"Type a number from 0.25 to {MOST_HOURS}, such as 2 or 1.5.")
    return throws


def parse_minimum(typed: str) -> int:
    cents, most = parse_amount(typed), HouseRules().maximum
    if cents % DOLLAR or not DOLLAR <= cents <= most:
        raise Malformed(f"Type a whole number of dollars, from $1 to {short(most)}.")
    return cents


def plan(trip: Trip, compare: Callable[[Contest], Comparison]) -> Card | TooSmall:
    multiples = (0, *MULTIPLES)
    plans = tuple(Strategy(f"{n}×", (Rule("pass", odds=n),), proper_odds=True) for n in multiples)
    terms = Terms(rolls=trip.throws, bankroll=trip.bankroll, unit=trip.minimum, house=trip.house)
    results = compare(Contest(plans, terms, SESSIONS, _SEED)).results
    if results[0].broke > MOST_BROKE:
        lasts = max((results[0].lasting.over_a_tenth_by or 0) - _LONGEST_GAME, 0)
        return TooSmall(results[0], _lower_minimum(trip, results[0]), lasts - lasts % _QUARTER)
    best = max(n for n, each in enumerate(results) if each.broke <= MOST_BROKE)
    games = trip.throws / throws_a_game(trip.house.points)
    return Card(
        multiples[best],
        _in_words(trip, multiples[best]),
        _rows(trip, multiples[best]),
        results[best],
        round(games * trip.minimum * edge(spots(trip.house)["pass"])),
        (_in_words(trip, multiples[best + 1]), results[best + 1]) if results[best + 1 :] else None,
    )


def _lower_minimum(trip: Trip, flat: StrategyResult) -> int | None:
    """With no odds, what is needed is so many bets, whatever their size."""
    if not flat.bankroll or not (needed := flat.bankroll.cents):
        return None
    fit = (each for each in _USUAL_MINIMUMS if each * needed <= trip.bankroll * trip.minimum)
    return max(fit, default=None)


def _in_words(trip: Trip, times: int) -> str:
    """Odds that were rounded up to pay in full go by their sums, as they are no longer 1× or 2×."""
    if not times:
        return "no odds"
    if times == MULTIPLES[-1]:
        return "full 3-4-5× odds"
    stakes = {row.odds for row in _rows(trip, times)}
    if stakes == {times * trip.minimum}:
        return f"{times}× odds"
    return f"odds of {short(min(stakes))} to {short(max(stakes))}"


def _rows(trip: Trip, times: int) -> list[OnAPoint]:
    return [_on_a_point(trip, point, times) for point in (4, 5, 6)]


def _on_a_point(trip: Trip, point: int, times: int) -> OnAPoint:
    table = Table(trip.house).join(_NAME, 100 * trip.minimum).bet(_NAME, "pass", trip.minimum)
    table, spot, odds = replace(table, point=point), spots(trip.house)["pass-odds"], 0
    if times:
        most = legality.most(table, table.seat(_NAME), spot)
        odds = proper.odds(table, spot, trip.minimum * times, most)
        table = table.bet(_NAME, spot.key, odds)
    made = table.roll(FIRST_ROLL_OF[point])
    return OnAPoint((point, 14 - point), odds, sum(each.net for each in made.decisions))
