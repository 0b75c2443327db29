"""`craps compare`: play systems on the same dice."""

import json
import textwrap
from collections.abc import Iterator
from typing import Any

import click

from craps.cli.options import Parsed
from craps.cli.progress import json_option, seed_option, workers_at_terminal
from craps.cli.session_options import PRESETS, STRATEGY, contest, session_options
from craps.errors import IllegalMove, Malformed
from craps.formats.validation import Json
from craps.lab import terms, wording
from craps.lab.results import Comparison, StrategyResult
from craps.lab.terms import HOUSE_CHOICES
from craps.money import terminal_dollars
from craps.text import count


@click.command(epilog=PRESETS, context_settings={"show_default": True})
@click.argument("strategies", metavar="STRATEGY...", nargs=-1, required=True, type=STRATEGY)
@click.option(
    "--sessions",
    type=Parsed("count", terms.parse_sessions),
    default=terms.SESSIONS,
    help="How many sessions each system plays.",
)
@session_options
@seed_option
@json_option
def compare(as_json: bool, **options: Any) -> None:
    """Play betting systems on the same dice.

    Each STRATEGY is a name from the list below, or a strategy file saved from the lab.
    """
    try:
        asked = contest(**options)
        with workers_at_terminal() as workers:
            from craps.lab import comparison  # here, so that other commands start without NumPy

            found = comparison.compare(asked, terms.COMMAND_ALLOWANCE, workers)
    except (IllegalMove, Malformed) as refusal:
        raise click.UsageError(str(refusal)) from None
    click.echo(json.dumps(_json(found), indent=2) if as_json else "\n".join(_lines(found)))


_WIDTH = 80
_SIDE_BY_SIDE = 3


def _lines(found: Comparison) -> Iterator[str]:
    asked = found.contest.terms
    if found.sessions < found.allowed:
        yield f"Stopped early, after {found.sessions:,} of {found.allowed:,} sessions.\n"
    for note in filter(None, (wording.plain_path(found), wording.never_began(found))):
        yield textwrap.fill(note, _WIDTH) + "\n"
    heading = f"{count(found.sessions, 'session')}, seed {found.contest.seed}."
    about = [heading, wording.terms(found), wording.caveats(found), wording.house(asked)]
    yield textwrap.fill(" ".join(filter(None, about)), _WIDTH)
    if not any(each.began for each in found.results):
        return
    for first in range(0, len(found.results), _SIDE_BY_SIDE):
        yield ""
        columns = [_column(each) for each in found.results[first : first + _SIDE_BY_SIDE]]
        widths = [max(12, *map(len, column.values())) + 2 for column in columns]
        for label in columns[0]:
            cells = (each[label].rjust(width) for each, width in zip(columns, widths, strict=True))
            yield f"{label:20}{''.join(cells)}"
    yield textwrap.fill(f"* {wording.BROKE}", _WIDTH)
    yield textwrap.fill(f"** This is {wording.to_bring_means(asked)}.", _WIDTH)
    if asked.stop_loss or asked.goal:
        yield textwrap.fill(wording.winding_down(asked), _WIDTH)
    yield "\n" + textwrap.fill(wording.summary(found), _WIDTH)
    yield f"\nHow long {terminal_dollars(asked.bankroll)} lasts:"
    for each in found.results:
        said = f"{each.title}: {wording.lasts(each, asked)}"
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
        "Average result": money(of.mean_net),
        "  95% interval from": money(low),
        "  to": money(high),
        "Cost per $100 bet": wording.cost(of, terminal_dollars),
        "Standard deviation": money(of.sd_net),
        "5th percentile": money(of.nets.p5),
        "Median": money(of.nets.median),
        "95th percentile": money(of.nets.p95),
        **{label: wording.chance(share) for label, share in chances.items() if share is not None},
        "Average total bet": money(of.mean_wagered),
        "Money to bring**": wording.to_bring(of, terminal_dollars),
    }


def _json(found: Comparison) -> Json:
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
                "sd_net": each.sd_net,
                "bankroll_needed": each.bankroll.cents if each.bankroll else None,
            }
            for each in found.results
        ],
    }
