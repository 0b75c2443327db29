"""Every spot on the layout: its name, its payout, its explanation and its family."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import cache, partial
from itertools import combinations_with_replacement

from craps.casino.families import Collection, Fire, Hardway, Line, OneThrow, Race
from craps.casino.house import FIELD_12, GAMES, ROUNDINGS, HouseRules
from craps.casino.spot import Commission, Kind, Payout, Spot, When
from craps.dice import FACES, OUTCOMES, TOTALS, WAYS, Roll
from craps.rules import POINTS, Points

COMMISSION = Fraction(5, 100)

_NUMBERS = GAMES["crapless"]
_PLACE_OUTWARDS = (Fraction(7, 6), Fraction(7, 5), Fraction(9, 5), Fraction(11, 4), Fraction(11, 2))

EVEN_MONEY = Payout.of(1)
EVEN = dict.fromkeys(_NUMBERS, Fraction(1))
TRUE_ODDS = {n: Fraction(WAYS[7], WAYS[n]) for n in _NUMBERS}
LAID_ODDS = {n: 1 / odds for n, odds in TRUE_ODDS.items()}
PLACE = {n: _PLACE_OUTWARDS[abs(n - 7) - 1] for n in _NUMBERS}


def spots(rules: HouseRules) -> Mapping[str, Spot]:
    """The spots of a table with these rules, by key."""
    return _spots(rules.layout, rules.game, rules.field_12, rules.commission, rules.rounding)


@cache
def _spots(
    layout: str, game: str, field_12: str, commission: str, rounding: str
) -> Mapping[str, Spot]:
    points, charged = GAMES[game], (commission == "up-front", rounding == "dollar")
    if layout == "simple":
        every = _two_sides("With the shooter", "Against the shooter")
    elif layout == "party":
        every = [*_two_sides("Yes", "No"), *_guesses()]
    else:
        every = [
            *_lines(points),
            *(spot for n in points for spot in (*_come_numbers(n), *_box_numbers(n, *charged))),
            *_one_throws(FIELD_12[field_12]),
            *_hops(),
            *_sides(),
        ]
    if game == "crapless":
        every = [spot for spot in every if not spot.against and spot.key != "fire"]
    return {spot.key: replace(spot, rounding=ROUNDINGS[rounding], points=points) for spot in every}


def odds_ratio(odds: Spot, point: int | None) -> Fraction:
    """What an odds bet pays, once the bet that it backs has its number."""
    return (LAID_ODDS if odds.against else TRUE_ODDS)[odds.number or point or 0]


def why_absent(rules: HouseRules, key: str) -> str:
    """For a key that isn't among this house's spots."""
    if rules.layout == "simple":
        return "This table has two bets: with the shooter, and against the shooter."
    if rules.is_party:
        return "At a party you can bet on whether the shooter wins, or guess the next throw."
    if key in spots(HouseRules(layout="party")).keys() - spots(HouseRules()).keys():
        return "You can only guess a throw at a party."
    if spot := spots(HouseRules()).get(key):
        return f"A crapless table has no “{spot.name}” bet."
    if spot := spots(HouseRules(game="crapless")).get(key):
        return f"Only a crapless table has “{spot.name}”."
    return f"There is no spot called “{str(key)[:30]}” on the layout."


def _by_point(pays: Mapping[int, Fraction], points: Points) -> Payout:
    return Payout({f"on {n} or {14 - n}": pays[n] for n in points if n < 7})


def _guesses() -> Iterator[Spot]:
    """Each pays its true odds, rounded down to a whole number."""
    for total in TOTALS:
        pays: dict[tuple[int, ...], int] = {(total,): len(OUTCOMES) // WAYS[total] - 1}
        wins = f"It wins if the next throw is {total}."
        yield replace(_on_totals(f"guess-{total}", f"Guess {total}", pays, wins), number=total)


def _two_sides(with_shooter: str, against: str) -> list[Spot]:
    names = {"pass": with_shooter, "dont-pass": against}
    return [replace(spot, name=names[spot.key]) for spot in _lines(POINTS) if spot.key in names]


def _lines(points: Points) -> Iterator[Spot]:
    naturals = "7" if 11 in points else "7 or 11"
    line = partial(Line, points=points)
    # fmt: off
    yield Spot(
        "pass", "Pass line", Kind.LINE, line(against=False, own_point=False), EVEN_MONEY,
        f"It wins if the first throw is {naturals}, or if the point comes before a 7.",
        When.POINT_OFF, contract=True,
    )
    yield Spot(
        "dont-pass", "Don't pass", Kind.LINE, line(against=True, own_point=False), EVEN_MONEY,
        "It wins when the shooter loses. But a 12 on the first throw is a tie.",
        When.POINT_OFF, against=True,
    )
    yield Spot(
        "come", "Come", Kind.COME, line(against=False, own_point=True), EVEN_MONEY,
        "It works like a pass bet that starts with the next throw, and gets its own point.",
        When.POINT_ON, travels=True,
    )
    yield Spot(
        "dont-come", "Don't come", Kind.COME, line(against=True, own_point=True), EVEN_MONEY,
        "It works like a don't pass bet that starts with the next throw.",
        When.POINT_ON, against=True, travels=True,
    )
    yield Spot(
        "pass-odds", "Pass odds", Kind.ODDS, Race(None, False, TRUE_ODDS),
        _by_point(TRUE_ODDS, points),
        "It wins with your pass bet, and the house has no advantage on it.",
        When.BEHIND_PARENT, parent="pass", may_be_called=True,
    )
    yield Spot(
        "dont-pass-odds", "Don't pass odds", Kind.ODDS, Race(None, True, LAID_ODDS),
        _by_point(LAID_ODDS, points),
        "It wins with your don't pass bet, and the house has no advantage on it.",
        When.BEHIND_PARENT, against=True, parent="dont-pass", may_be_called=True,
    )
    # fmt: on


def _come_numbers(n: int) -> Iterator[Spot]:
    # fmt: off
    yield Spot(
        f"come-{n}", f"Come {n}", Kind.COME, Race(n, False, EVEN), EVEN_MONEY,
        f"It wins if {n} comes before a 7. If you bet here directly, it is called a put bet.",
        When.POINT_ON, n, contract=True,
    )
    yield Spot(
        f"dont-come-{n}", f"Don't come {n}", Kind.COME, Race(n, True, EVEN), EVEN_MONEY,
        f"It wins if a 7 comes before {n}. Don't come bets move here.",
        When.NEVER, n, against=True,
    )
    yield Spot(
        f"come-odds-{n}", f"Come odds on {n}", Kind.ODDS, Race(n, False, TRUE_ODDS),
        Payout.of(TRUE_ODDS[n]), f"It wins with your come bet on {n}.",
        When.BEHIND_PARENT, n, parent=f"come-{n}", may_be_called=True, off_on_come_out=True,
    )
    yield Spot(
        f"dont-come-odds-{n}", f"Don't come odds on {n}", Kind.ODDS, Race(n, True, LAID_ODDS),
        Payout.of(LAID_ODDS[n]), f"It wins with your don't come bet on {n}.",
        When.BEHIND_PARENT, n, against=True, parent=f"dont-come-{n}", may_be_called=True,
    )
    # fmt: on


def _box_numbers(n: int, up_front: bool, whole_dollars: bool) -> Iterator[Spot]:
    taken = "with the bet" if up_front else "on each win"
    terms = " (at least $1)" * whole_dollars + ", paid up front" * up_front
    # fmt: off
    yield Spot(
        f"place-{n}", f"Place {n}", Kind.PLACE, Race(n, False, PLACE), Payout.of(PLACE[n]),
        f"It wins each time {n} is thrown, until a 7 comes.",
        number=n, stays_up=True, may_be_called=True, off_on_come_out=True,
    )
    yield Spot(
        f"buy-{n}", f"Buy {n}", Kind.BUY, Race(n, False, TRUE_ODDS),
        Payout.of(TRUE_ODDS[n], f"5% of the stake{terms}"),
        f"It wins each time {n} is thrown, until a 7 comes. You pay a commission {taken}.",
        number=n, stays_up=True, may_be_called=True, off_on_come_out=True,
        commission=Commission(COMMISSION, up_front),
    )
    yield Spot(
        f"lay-{n}", f"Lay {n}", Kind.LAY, Race(n, True, LAID_ODDS),
        Payout.of(LAID_ODDS[n], f"5% of the win{terms}"),
        f"It wins if a 7 comes before {n}. You pay a commission {taken}.",
        number=n, against=True, may_be_called=True,
        commission=Commission(COMMISSION * LAID_ODDS[n], up_front),
    )
    if n in (6, 8):
        yield Spot(
            f"big-{n}", f"Big {n}", Kind.BIG, Race(n, False, EVEN), EVEN_MONEY,
            f"It wins each time {n} comes before a 7. Place {n} has a higher payout for that.",
            number=n, stays_up=True,
        )
    if n in (4, 6, 8, 10):
        pays = Fraction(9 if n in (6, 8) else 7)
        yield Spot(
            f"hard-{n}", f"Hard {n}", Kind.HARDWAY, Hardway(n, pays), Payout.of(pays),
            f"It wins on two {n // 2}s. It loses on a 7, or on {n} thrown any other way.",
            number=n, stays_up=True, may_be_called=True, off_on_come_out=True,
        )
    # fmt: on


def _on_totals(
    key: str, name: str, pays: Mapping[tuple[int, ...], Fraction | int], explanation: str
) -> Spot:
    """A one-throw bet. `pays` maps groups of totals to the net win on the whole stake."""
    by_total = {total: Fraction(net) for totals, net in pays.items() for total in totals}
    family = OneThrow({roll: by_total[roll.total] for roll in OUTCOMES if roll.total in by_total})
    wins = {f"on {', '.join(map(str, totals))}": Fraction(n) for totals, n in pays.items() if n}
    payout = Payout(wins) if len(wins) > 1 else Payout.of(max(wins.values()))
    return Spot(key, name, Kind.ONE_THROW, family, payout, explanation)


def _one_throws(field_12: int) -> Iterator[Spot]:
    field = _on_totals(
        "field",
        "Field",
        {(3, 4, 9, 10, 11): 1, (2,): 2, (12,): field_12},
        "It wins unless the next throw is 5, 6, 7 or 8.",
    )
    yield replace(field, kind=Kind.FIELD)
    yield _on_totals("any-7", "Any seven", {(7,): 4}, "It wins if the next throw is 7.")
    yield _on_totals(
        "any-craps", "Any craps", {(2, 3, 12): 7}, "It wins if the next throw is 2, 3 or 12."
    )
    for key, total, net in (
        ("two", 2, 30),
        ("three", 3, 15),
        ("eleven", 11, 15),
        ("twelve", 12, 30),
    ):
        yield _on_totals(
            key, key.capitalize(), {(total,): net}, f"It wins if the next throw is {total}."
        )
    yield _on_totals(
        "c-and-e",
        "C and E",
        {(2, 3, 12): 3, (11,): 7},
        "For one throw, half goes on Any craps and half on Eleven.",
    )
    yield _on_totals(
        "horn",
        "Horn",
        {(2, 12): Fraction(27, 4), (3, 11): 3},
        "For one throw, a quarter goes on each of 2, 3, 11 and 12.",
    )
    yield _on_totals(
        "world",
        "World",
        {(2, 12): Fraction(26, 5), (3, 11): Fraction(11, 5), (7,): 0},
        "It is like the Horn, but a 7 gives your stake back.",
    )


def _hops() -> Iterator[Spot]:
    for low, high in combinations_with_replacement(FACES, 2):
        pays = Fraction(30 if low == high else 15)
        yield Spot(
            f"hop-{low}-{high}",
            f"Hop {low}-{high}",
            Kind.ONE_THROW,
            OneThrow({Roll(low, high): pays, Roll(high, low): pays}),
            Payout.of(pays),
            f"It wins if the next throw is exactly {low} and {high}.",
            faces=Roll(low, high),
        )


def _sides() -> Iterator[Spot]:
    fire = {4: Fraction(24), 5: Fraction(249), 6: Fraction(999)}
    yield Spot(
        "fire",
        "Fire",
        Kind.SIDE,
        Fire(fire),
        Payout({f"for {made} points": pays for made, pays in fire.items()}),
        "It wins if the shooter makes at least four different points before the seven-out.",
        When.NEW_SHOOTER,
        contract=True,
    )
    small, tall = frozenset(range(2, 7)), frozenset(range(8, 13))
    for key, totals, pays, words in (
        ("small", small, Fraction(30), "every total from 2 to 6"),
        ("tall", tall, Fraction(30), "every total from 8 to 12"),
        ("all", small | tall, Fraction(150), "every total but 7"),
    ):
        yield Spot(
            key,
            key.capitalize(),
            Kind.SIDE,
            Collection(totals, pays),
            Payout.of(pays),
            f"It wins if {words} is thrown before any 7.",
            When.AFTER_SEVEN,
            contract=True,
        )
