"""`craps trace`: one session of a system, throw by throw."""

import json
from collections.abc import Iterator
from typing import Any

import click
from click.core import ParameterSource

from craps.cli.options import Parsed
from craps.cli.progress import json_option, seed_option
from craps.cli.session_options import PRESETS, STRATEGY, contest, session_options
from craps.dice import Roll, parse_rolls
from craps.errors import Malformed
from craps.lab import terms
from craps.lab import trace as tracing
from craps.money import terminal_dollars
from craps.systems import presets, wording
from craps.systems.strategy import Strategy

_COUNT = Parsed("count", terms.parse_sessions)


@click.command(epilog=PRESETS, context_settings={"show_default": True})
@click.argument("strategy", type=STRATEGY)
@click.option(
    "--dice",
    type=Parsed("throws", parse_rolls),
    help='Choose the throws. "46 45" is a 4 and a 6, then a 4 and a 5.',
)
@seed_option
@click.option("--session", type=_COUNT, default=1, help="Which session of a comparison to show.")
@click.option("--sessions", type=_COUNT, default=1, help="How many sessions that comparison had.")
@session_options
@json_option
def trace(
    strategy: Strategy, dice: tuple[Roll, ...] | None, session: int, as_json: bool, **options: Any
) -> None:
    """Show one session throw by throw, with the bets, the dice and the money.

    STRATEGY is a name from the list below, or a strategy file saved from the lab.
    """
    if dice is not None and options["seed"] is not None:
        raise click.UsageError("Give --dice or --seed, but not both.")
    if dice is not None and len(dice) > terms.MOST_ROLLS:
        raise click.UsageError(
            f"A trace plays up to {terms.MOST_ROLLS:,} throws, and that list has {len(dice):,}."
        )
    source = click.get_current_context().get_parameter_source("rolls")
    if dice and source is ParameterSource.DEFAULT:
        options["rolls"] = len(dice) + 1  # so that the dice run out before the session does
    try:
        asked = contest((strategy,), **options)
        found = tracing.of_session(asked, session) if dice is None else tracing.on_dice(asked, dice)
    except Malformed as refusal:
        raise click.UsageError(str(refusal)) from None
    seed = {"seed": asked.seed} if dice is None else {}
    if as_json:
        throws = [
            {"dice": f"{t.roll.first} {t.roll.second}", "bets": t.bets, "worth": t.worth}
            for t in found.throws
        ]
        click.echo(json.dumps({"throws": throws, **seed}, indent=2))
    else:
        click.echo(f"{presets.title(strategy)}{f', seed {asked.seed}' if seed else ''}.")
        click.echo(wording.in_dollars(strategy, asked.terms.unit) + "\n")
        click.echo("\n".join(_lines(found)))
    if dice and len(dice) > len(found.throws):
        click.echo(_unplayed(len(dice), len(found.throws)), err=as_json)


def _unplayed(given: int, played: int) -> str:
    if not played:
        return "None of your throws were played."
    if given - played == 1:
        return "The last throw of your list was not played."
    return f"The last {given - played:,} throws of your list were not played."


def _lines(found: tracing.Trace) -> Iterator[str]:
    yield f"{'Throw':>5}  Dice  {'':16}{'Result':>10}{'Money':>11}  Bets"
    for number, each in enumerate(found.throws, 1):
        net = terminal_dollars(each.net) if each.net else ""
        yield (
            f"{number:5}  {each.roll.first} {each.roll.second}   {each.meant:16}"
            f"{net:>10}{terminal_dollars(each.worth):>11}  {each.bets_said}"
        )
    yield f"\n{found.ending}"
