"""Chart geometry. Every position is a percentage of the plot, so that text never scales."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Self

from craps import money
from craps.stats import Histogram


@dataclass(frozen=True, slots=True)
class Tick:
    at: float
    label: str


@dataclass(frozen=True, slots=True)
class Bar:
    x: float
    y: float
    width: float
    height: float
    kind: str


@dataclass(frozen=True, slots=True)
class Polyline:
    """A run of points. `kind` is its CSS class; a filled one is a band."""

    points: Sequence[tuple[float, float]]
    kind: str
    dotted: bool = False
    end_label: Tick | None = None

    @property
    def path(self) -> str:
        return " ".join(f"{x:g},{y:g}" for x, y in self.points)


@dataclass(frozen=True, slots=True)
class Chart:
    x_title: str
    y_title: str
    x_ticks: Sequence[Tick]
    y_ticks: Sequence[Tick]
    bars: Sequence[Bar] = field(default_factory=tuple)
    lines: Sequence[Polyline] = field(default_factory=tuple)


@dataclass(frozen=True, slots=True)
class Scale:
    low: float
    high: float
    step: float

    @classmethod
    def covering(cls, low: float, high: float, finest: float = 1) -> Self:
        """About four round steps, none below `finest`, that take in both ends."""
        rough = max((high - low) / 4, finest)
        power = 10 ** math.floor(math.log10(rough))
        step = next(power * times for times in (1, 2, 5, 10) if power * times >= rough)
        bottom = math.floor(low / step) * step
        return cls(bottom, max(math.ceil(high / step) * step, bottom + step), step)

    def x(self, value: float) -> float:
        return round(100 * (value - self.low) / (self.high - self.low), 2)

    def y(self, value: float) -> float:
        return round(100 - self.x(value), 2)

    @property
    def marks(self) -> list[float]:
        steps = round((self.high - self.low) / self.step)
        return [self.low + n * self.step for n in range(steps + 1)]

    def x_ticks(self, label: Callable[[float], str]) -> list[Tick]:
        return [Tick(self.x(mark), label(mark)) for mark in self.marks]

    def y_ticks(self, label: Callable[[float], str]) -> list[Tick]:
        return [Tick(self.y(mark), label(mark)) for mark in self.marks]


def count_label(value: float) -> str:
    return f"{value:,.0f}"


def money_label(cents: float) -> str:
    whole = round(cents)
    if abs(whole) < 100_000_00:
        return money.short(whole)
    unit, suffix = (1_000_00, "k") if abs(whole) < 1_000_000_00 else (1_000_000_00, "M")
    return f"{'−' if whole < 0 else ''}${abs(whole) / unit:,g}{suffix}"


def centres(slots: int) -> list[float]:
    return [round(100 * (n + 0.5) / slots, 2) for n in range(slots)]


def bars(heights: Sequence[float], kinds: Iterable[str], scale: Scale) -> list[Bar]:
    width = round(min(74 / len(heights), 9), 2)
    return [
        Bar(round(x - width / 2, 2), scale.y(height), width, scale.x(height), kind)
        for x, height, kind in zip(centres(len(heights)), heights, kinds, strict=False)
    ]


def histogram(of: Histogram) -> Chart:
    rows = of.rows
    scale = Scale.covering(0, max(max(row.count, row.expected) for row in rows))
    played = bars([row.played for row in rows], ["played"] * len(rows), scale)
    places = list(zip(centres(len(rows)), rows, strict=True))
    return Chart(
        "Total of the two dice",
        "Throws",
        [Tick(x, str(row.total)) for x, row in places],
        scale.y_ticks(count_label),
        [
            *bars([row.count for row in rows], ["counted"] * len(rows), scale),
            *(bar for bar in played if of.silent and bar.height),
        ],
        [Polyline([(x, scale.y(row.expected)) for x, row in places], "expected", dotted=True)],
    )


def pot_history(pots: Sequence[tuple[int, int, bool]]) -> Chart:
    """`pots` holds (game number, pot, whether the player won it)."""
    numbers, amounts, wins = zip(*pots, strict=True)
    scale = Scale.covering(0, max(amounts), finest=100)
    every = Scale.covering(0, len(pots) / 2).step
    return Chart(
        "Game",
        "Pot",
        [
            Tick(x, str(n))
            for x, n in zip(centres(len(pots)), numbers, strict=True)
            if n % every == 0
        ],
        scale.y_ticks(money_label),
        bars(amounts, ("won" if won else "lost" for won in wins), scale),
    )


def running_total(totals: Sequence[int]) -> Chart:
    """`totals` begins with the 0 before the first duel."""
    along, up = Scale.covering(0, len(totals) - 1), Scale.covering(min(totals), max(totals), 100)
    points = [(along.x(n), up.y(total)) for n, total in enumerate(totals)]
    line = Polyline(points, "expected", dotted=len(points) <= 20)
    return Chart(
        "Duels", "Total", along.x_ticks(count_label), up.y_ticks(money_label), lines=[line]
    )
