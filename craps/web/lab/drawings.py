"""The geometry of the lab's charts."""

import math
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import pairwise

from craps.lab.results import Z95, Comparison, Score, Simulation, StrategyResult
from craps.lab.terms import THROWS_AN_HOUR
from craps.money import short
from craps.rules import shooter_chance
from craps.web.charts import Bar, Chart, Polyline, Scale, Tick, count_label, money_label

Points = list[tuple[float, float]]

_MOST_X_TICKS = 5
_FEWEST_MAGNIFIED = 10_000


@dataclass(frozen=True, slots=True)
class Panel:
    """One strategy's charts and their numbers. All panels of a comparison share their scales."""

    result: StrategyResult
    spread: Chart
    bands: list[tuple[str, float]]  # its words, and its share of the sessions
    fan: Chart
    moments: list[tuple[tuple[int, tuple[int, ...]], float]]  # `_moments`, and the share not broke

    @property
    def has_long_labels(self) -> bool:
        return any(len(tick.label) > len("$1,000") for tick in self.fan.y_ticks)


def closing_in(found: Simulation) -> Chart:
    # The first few games swing from 0% to 100%, which would flatten all the rest.
    return _win_rate(found, 10 if found.score.games >= 100 else 1, magnified=False)


def closing_in_magnified(found: Simulation) -> Chart | None:
    """The last powers of ten, which are a flat line at the scale of the first."""
    if found.score.games < _FEWEST_MAGNIFIED:
        return None
    return _win_rate(found, 10 ** (len(str(found.score.games)) - 3), magnified=True)


def _win_rate(found: Simulation, first: int, *, magnified: bool) -> Chart:
    scores = [score for score in found.history if score.games >= first]
    across = Scale(math.log10(first), math.log10(max(found.score.games, 10)), 1)
    exact = float(shooter_chance(None))
    sways = [Z95 * math.sqrt(exact * (1 - exact) / score.games) for score in scores]
    low, high = [max(exact - s, 0) for s in sways], [min(exact + s, 1) for s in sways]
    rates = [score.rate for score in scores]
    least, most = 100 * min(low + rates), 100 * max(high + rates)
    up = Scale(10 * math.floor(least / 10), 10 * math.ceil(most / 10), 10)
    if magnified:
        up = Scale.covering(least, most, finest=0.001)

    def run(shares: list[float]) -> Points:
        pairs = zip(scores, shares, strict=True)
        return [(across.x(math.log10(score.games)), up.y(100 * share)) for score, share in pairs]

    powers = range(round(across.low), math.floor(across.high) + 1)
    return Chart(
        "Games played",
        f"A closer look, from game {first:,}" if magnified else "Shooter's win rate so far",
        [Tick(across.x(power), _power_label(power)) for power in _thinned(powers)],
        up.y_ticks(_percent_label),
        lines=[
            _band(run(low), run(high), "outer"),
            _level(up.y(100 * exact), "expected"),
            Polyline(run(rates), "found", dotted=len(rates) == 1),
        ],
    )


def milestones(found: Simulation) -> list[Score]:
    """The score at each power of ten, and at the end."""
    return [s for s in found.history if s is found.score or str(s.games).rstrip("0") == "1"]


def panels(found: Comparison) -> list[Panel]:
    tallest = max(max(each.spread) for each in found.results)
    shares = Scale.covering(0, 100 * tallest / found.sessions)
    drawn = [worth for each in found.results for _, row in _moments(found, each) for worth in row]
    # Where sessions go broke, the axis shows how near to nothing they fall.
    lowest = 0 if any(each.broke for each in found.results) else min(drawn)
    worths = Scale.covering(lowest, max(drawn), finest=100)
    words = _band_words(found.band_edges)
    return [
        Panel(
            each,
            _spread(found, each, shares),
            [(band, n / found.sessions) for band, n in zip(words, each.spread, strict=True) if n],
            _fan(found, each, worths),
            list(zip(_moments(found, each), each.lasting.shares, strict=True)),
        )
        for each in found.results
    ]


def _moments(found: Comparison, of: StrategyResult) -> list[tuple[int, tuple[int, ...]]]:
    """Each noted throw, with the percentiles and the mean of worth."""
    moments = zip(found.noted, of.fan, of.mean_worths, strict=True)
    return [(throw, (*astuple(percentiles), mean)) for throw, percentiles, mean in moments]


def _spread(found: Comparison, of: StrategyResult, up: Scale) -> Chart:
    edges = found.band_edges
    across = Scale(edges[0], edges[-1], 1)
    width = 100 / len(of.spread)
    bars = [
        Bar(
            round(across.x(low) + width / 10, 2),
            up.y(share),
            round(width * 0.8, 2),
            up.x(share),
            "won" if low >= 0 else "lost",
        )
        for low, sessions in zip(edges, of.spread, strict=False)
        if (share := 100 * sessions / found.sessions)
    ]
    sums, shares = _ticks_within(across, money=True), up.y_ticks(_percent_label)
    return Chart("Won or lost by the end", "Share of sessions", sums, shares, bars)


def _fan(found: Comparison, of: StrategyResult, up: Scale) -> Chart:
    across = Scale(0, found.noted[-1], 1)

    p5, p25, median, p75, p95, mean = (
        [(across.x(throw), up.y(worth)) for throw, worth in zip(found.noted, run, strict=True)]
        for run in zip(*(worths for _, worths in _moments(found, of)), strict=True)
    )
    lines = [_band(p5, p95, "outer"), _band(p25, p75, "inner")]
    lines += [_level(up.y(found.contest.terms.bankroll), "start"), Polyline(median, "median")]
    return _money_by_throw(across, up, [*lines, Polyline(mean, "mean")])


def lasting(found: Comparison) -> Chart:
    across, up = Scale(0, found.noted[-1], 1), Scale(0, 100, 25)
    step = Scale.covering(0, across.high * 1.5).step
    ticks = [
        Tick(across.x(throw), f"{throw:,} ({throw / THROWS_AN_HOUR:g} h)" if throw else "0")
        for throw in range(0, found.noted[-1] + 1, int(step))
    ]
    lines = []
    for number, each in enumerate(found.results):
        shares = zip(found.noted, each.lasting.shares, strict=True)
        points = [(across.x(throw), up.y(100 * share)) for throw, share in shares]
        lines.append(Polyline(points, f"lasting-{number}"))
    titles = "Throws, and hours at the table", "Sessions not yet broke"
    return Chart(*titles, ticks, up.y_ticks(_percent_label), lines=lines)


def one_session(bankroll: int, after_each_throw: Sequence[int]) -> Chart:
    every = [bankroll, *after_each_throw]
    across, up = Scale(0, len(every) - 1, 1), Scale.covering(min(every), max(every), finest=100)
    points = [(across.x(throw), up.y(worth)) for throw, worth in enumerate(every)]
    return _money_by_throw(across, up, [_level(up.y(bankroll), "start"), Polyline(points, "mean")])


def _money_by_throw(across: Scale, up: Scale, lines: list[Polyline]) -> Chart:
    throws, sums = _ticks_within(across, money=False), up.y_ticks(lambda n: _sum_label(n, up.step))
    return Chart("Throws", "Money, including bets", throws, sums, lines=lines)


def _level(y: float, kind: str) -> Polyline:
    return Polyline([(0, y), (100, y)], kind)


def _band(lower: Points, upper: Points, kind: str) -> Polyline:
    return Polyline([*lower, *reversed(upper), lower[0]], kind)


def _band_words(edges: Sequence[int]) -> list[str]:
    words = [f"Over {short(low)}, up to {short(high)}" for low, high in pairwise(edges)]
    return [f"{short(edges[1])} or less", *words[1:-1], f"Over {short(edges[-2])}"]


def _ticks_within(across: Scale, *, money: bool) -> list[Tick]:
    step = Scale.covering(across.low, across.high).step
    if across.high - across.low < 2.5 * step and step % 2 == 0:
        step /= 2
    marks = range(math.ceil(across.low / step), math.floor(across.high / step) + 1)
    label = money_label if money else count_label
    return [Tick(across.x(mark * step), label(mark * step)) for mark in marks]


def _sum_label(cents: float, step: float) -> str:
    """In full where rounding would make two marks read the same."""
    return short(round(cents)) if cents > 10_000 * step else money_label(cents)


def _thinned(powers: range) -> range:
    return powers[::-1][:: math.ceil(len(powers) / _MOST_X_TICKS)]


def _power_label(power: int) -> str:
    return f"{10**power:,}" if power < 6 else f"{10 ** (power - 6):,}M"


def _percent_label(percent: float) -> str:
    return f"{percent:g}%"
