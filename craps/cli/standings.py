"""A comparison's results in the terminal, and as JSON."""

import textwrap
from collections.abc import Iterator

from craps.lab import wording
from craps.lab.results import Comparison, Standing
from craps.money import terminal_dollars
from craps.shapes import Json
from craps.text import count

_WIDTH = 80
_LABELS = (
    "",
    "Mean net",
    "  95% interval from",
    "  to",
    "5th percentile",
    "Median",
    "95th percentile",
    "Ended ahead",
    "Went broke",
    "Mean wagered",
)
_SIDE_BY_SIDE = 3


def lines(found: Comparison) -> Iterator[str]:
    asked = found.contest.terms
    if found.sessions < found.allowed:
        yield f"Stopped early, after {found.sessions:,} of {found.allowed:,} sessions.\n"
    if note := wording.plain_path(found):
        yield textwrap.fill(note, _WIDTH) + "\n"
    heading = f"{count(found.sessions, 'session')}, seed {found.contest.seed}."
    yield textwrap.fill(f"{heading} {wording.terms(asked)} {wording.house(asked)}", _WIDTH)
    for first in range(0, len(found.standings), _SIDE_BY_SIDE):
        yield ""
        columns = [_column(each) for each in found.standings[first : first + _SIDE_BY_SIDE]]
        for row, label in enumerate(_LABELS):
            cells = (column[row].rjust(max(12, *map(len, column)) + 2) for column in columns)
            yield f"{label:20}{''.join(cells)}"
    yield "\n" + textwrap.fill(wording.summary(found), _WIDTH)


def _column(of: Standing) -> list[str]:
    def money(cents: float | None) -> str:
        return "-" if cents is None else terminal_dollars(round(cents))

    return [
        of.title,
        *map(money, (of.mean_net, *(of.interval or (None, None)))),
        *map(money, (of.nets.p5, of.nets.median, of.nets.p95)),
        *map(wording.chance, (of.ahead, of.broke)),
        money(of.mean_wagered),
    ]


def as_json(found: Comparison) -> Json:
    asked = found.contest.terms
    return {
        "seed": found.contest.seed,
        "sessions": found.sessions,
        "sessions_asked": found.contest.sessions,
        "interrupted": found.sessions < found.allowed,
        "session": {
            "rolls": asked.rolls,
            "bankroll": asked.bankroll,
            "unit": asked.unit,
            "stop_loss": asked.stop_loss,
            "goal": asked.goal,
        },
        "house": {
            "odds": asked.house.odds,
            "field_12": asked.house.field_12,
            "maximum": asked.house.maximum,
        },
        "strategies": [
            {
                "name": each.strategy.name,
                "compiled": each.compiled,
                "rolls": each.rolls,
                "mean_net": each.mean_net,
                "mean_net_interval": each.interval,
                "p5_net": each.nets.p5,
                "median_net": each.nets.median,
                "p95_net": each.nets.p95,
                "worst_net": each.worst,
                "best_net": each.best,
                "chance_ahead": each.ahead,
                "chance_broke": each.broke,
                "mean_wagered": each.mean_wagered,
            }
            for each in found.standings
        ],
    }
