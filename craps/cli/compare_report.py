"""A comparison's results in the terminal, and as JSON."""

import textwrap
from collections.abc import Iterator

from craps.formats.validation import Json
from craps.lab import bankroll_wording, wording
from craps.lab.results import Comparison, StrategyResult
from craps.lab.terms import HOUSE_CHOICES
from craps.money import terminal_dollars
from craps.text import count

_WIDTH = 80
_SIDE_BY_SIDE = 3


def lines(found: Comparison) -> Iterator[str]:
    asked = found.contest.terms
    if found.sessions < found.allowed:
        yield f"Stopped early, after {found.sessions:,} of {found.allowed:,} sessions.\n"
    if note := wording.plain_path(found):
        yield textwrap.fill(note, _WIDTH) + "\n"
    if note := wording.never_began(found):
        yield textwrap.fill(note, _WIDTH) + "\n"
    heading = f"{count(found.sessions, 'session')}, seed {found.contest.seed}."
    about = [heading, wording.terms(found), *wording.caveats(found), wording.house(asked)]
    yield textwrap.fill(" ".join(about), _WIDTH)
    if not any(each.began for each in found.results):
        return
    for first in range(0, len(found.results), _SIDE_BY_SIDE):
        yield ""
        columns = [_column(each) for each in found.results[first : first + _SIDE_BY_SIDE]]
        widths = [max(12, *map(len, column.values())) + 2 for column in columns]
        for label in columns[0]:
            cells = (each[label].rjust(width) for each, width in zip(columns, widths, strict=True))
            yield f"{label:20}{''.join(cells)}"
    yield f"* A session that {wording.BROKE}."
    yield textwrap.fill(f"** The {bankroll_wording.meaning(asked)}.", _WIDTH)
    if asked.stop_loss or asked.goal:
        yield textwrap.fill(wording.winding_down(asked), _WIDTH)
    yield "\n" + textwrap.fill(wording.summary(found), _WIDTH)
    yield f"\nHow long {terminal_dollars(asked.bankroll)} lasts:"
    for each in found.results:
        said = f"{each.title}: {bankroll_wording.lasts(each, asked)}"
        yield textwrap.fill(said, _WIDTH, initial_indent="  ", subsequent_indent="    ")


def _column(of: StrategyResult) -> dict[str, str]:
    def money(cents: float | None) -> str:
        return "-" if cents is None else terminal_dollars(round(cents))

    low, high = of.interval or (None, None)
    chances = {
        "Ended ahead": of.ahead,
        "Went broke*": of.broke,
        "Hit the stop-loss": of.at_stop_loss,
        "Reached the goal": of.at_goal,
    }
    return {
        "": of.title,
        "Mean net": money(of.mean_net),
        "  95% interval from": money(low),
        "  to": money(high),
        "5th percentile": money(of.nets.p5),
        "Median": money(of.nets.median),
        "95th percentile": money(of.nets.p95),
        **{label: wording.chance(share) for label, share in chances.items() if share is not None},
        "Mean wagered": money(of.mean_wagered),
        "To bring**": bankroll_wording.to_bring(of, terminal_dollars),
    }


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
        "house": {key: getattr(asked.house, key) for key in (*HOUSE_CHOICES, "maximum")},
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
                "chance_stop_loss": each.at_stop_loss,
                "chance_goal": each.at_goal,
                "mean_wagered": each.mean_wagered,
                "bankroll_needed": each.bankroll.cents if each.bankroll else None,
            }
            for each in found.results
        ],
    }
