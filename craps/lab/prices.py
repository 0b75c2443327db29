"""What the bets cost, in order, and how the shooter's chance comes about."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.casino.house import odds_name
from craps.casino.legality import odds_limit
from craps.casino.spot import Kind, Spot, When
from craps.dice import OUTCOMES, TOTALS, WAYS
from craps.lab import expected_value
from craps.lab.edges import edge, endings
from craps.lab.expected_value import Working
from craps.rules import Outcome, Points, judge, shooter_chance
from craps.systems.strategy import spot_name

_NUMBERED = {
    Kind.COME: "Put",
    Kind.PLACE: "Place",
    Kind.BUY: "Buy",
    Kind.LAY: "Lay",
    Kind.BIG: "Big",
    Kind.HARDWAY: "Hard",
}


@dataclass(frozen=True, slots=True)
class Price:
    """One line of the list: a bet, or several that are the same bet on different numbers."""

    name: str
    edge: Fraction
    pays: str
    explanation: str
    working: Working
    wins: Fraction | None = None


@dataclass(frozen=True, slots=True)
class Opening:
    """One way for a game to begin, and what it adds to the shooter's chance."""

    totals: tuple[int, ...]
    ways: int
    then_wins: Fraction

    @property
    def share(self) -> Fraction:
        return Fraction(self.ways, len(OUTCOMES)) * self.then_wins


def price_list(rules: HouseRules) -> list[Price]:
    """The cheapest first."""
    return sorted([*_odds(rules), *_single_bets(rules)], key=lambda price: price.edge)


def edge_with_odds(rules: HouseRules, line: str) -> Fraction:
    """What pass or don't pass costs with all the odds allowed, over the mean total staked."""
    flat, odds = spots(rules)[line], spots(rules)[f"{line}-odds"]
    behind = sum(
        Fraction(WAYS[n], len(OUTCOMES)) * odds_limit(rules, odds, n) for n in rules.points
    )
    return (edge(flat) + behind * edge(odds)) / (1 + behind)


def throws_a_game(points: Points) -> Fraction:
    """A point is set WAYS[n] times in 36, and then lasts 36 / (WAYS[n] + WAYS[7]) throws."""
    return sum((Fraction(WAYS[n], WAYS[n] + WAYS[7]) for n in points), Fraction(1))


def openings(points: Points) -> list[Opening]:
    alike = defaultdict(list)
    for total in TOTALS:
        outcome = judge(None, total, points)
        is_point = outcome is Outcome.POINT_SET
        alike[is_point, shooter_chance(total) if is_point else Fraction(outcome.wins)].append(total)
    found = [
        Opening(tuple(totals), sum(WAYS[total] for total in totals), then_wins)
        for (_, then_wins), totals in alike.items()
    ]
    return sorted(found, key=lambda opening: -opening.then_wins)


def _odds(rules: HouseRules) -> Iterator[Price]:
    layout = spots(rules)
    backed = "pass or come" if rules.is_crapless else "pass, don't pass, come or don't come"
    yield Price(
        "Odds, on their own",
        max(edge(spot) for spot in layout.values() if spot.kind is Kind.ODDS),
        "the true odds",
        f"You can add odds to a {backed} bet once it has a point. "
        "They are the only fair bet on the table, but you can't bet them alone.",
        expected_value.of_bet(layout["pass-odds"], point=4),
    )
    for line in filter(layout.__contains__, ("pass", "dont-pass")):
        yield Price(
            f"{layout[line].name} with {odds_name(rules.odds)} odds",
            edge_with_odds(rules, line),
            f"{layout[line].pays} on the bet, and the true odds on the odds",
            "You add the most odds that the table allows. On average you lose the same number of "
            "dollars as before, but that is a smaller share of what you bet.",
            expected_value.of_line_with_odds(rules, line),
        )


def _single_bets(rules: HouseRules) -> Iterator[Price]:
    alike = defaultdict(list)
    for spot in spots(rules).values():
        if spot.kind is not Kind.ODDS and spot.when is not When.NEVER:
            alike[_family_name(spot), frozenset(endings(spot).items())].append(spot)
    for (family_name, chances), group in alike.items():
        first, numbers = group[0], " or ".join(str(spot.number) for spot in group)
        yield Price(
            f"{family_name} {numbers}" if first.number else family_name,
            edge(first),
            str(first.pays),
            f"{spot_name(first)}: {first.explanation}" if len(group) > 1 else first.explanation,
            expected_value.of_bet(first),
            sum((chance for net, chance in chances if net > 0), Fraction(0)),
        )


def _family_name(spot: Spot) -> str:
    """The name without its number."""
    if spot.faces:
        return "Hop, on a pair" if spot.faces.is_pair else "Hop, on two different faces"
    return _NUMBERED[spot.kind] if spot.number else spot.name
