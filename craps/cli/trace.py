"""`craps trace`: one session of a system, throw by throw."""

import json
from collections.abc import Iterator
from typing import IO, Any

import click
from click.core import ParameterSource

from craps import throw_list
from craps.cli.options import HOW_TO_LIST, THROWS, Parsed
from craps.cli.progress import json_option, seed_option
from craps.cli.session_options import PRESETS, STRATEGY, contest, session_options
from craps.errors import Malformed
from craps.lab import terms
from craps.lab import trace as tracing
from craps.money import terminal_dollars
from craps.systems import presets, wording
from craps.systems.strategy import Strategy

_COUNT = Parsed("count", terms.parse_sessions)


@click.command(epilog=PRESETS, context_settings={"show_default": True})
@click.argument("strategy", type=STRATEGY)
@click.option("--dice", type=THROWS, help=f"Choose the throws. {HOW_TO_LIST}")
@click.option("--dice-file", type=click.File("rb"), help="Read the throws from this file.")
@seed_option
@click.option("--session", type=_COUNT, default=1, help="Which session of a comparison to show.")
@click.option("--sessions", type=_COUNT, default=1, help="How many sessions that comparison had.")
@session_options
@json_option
def trace(
    strategy: Strategy,
    dice: throw_list.ThrowList | None,
    dice_file: IO[bytes] | None,
    session: int,
    as_json: bool,
    **options: Any,
) -> None:
    """Show one session throw by throw, with the bets, the dice and the money.

    STRATEGY is a name from the list below, or a strategy file saved from the lab.
    """
    if sum(each is not None for each in (dice, dice_file, options["seed"])) > 1:
        raise click.UsageError("Give only one of --dice, --dice-file and --seed.")
    source = click.get_current_context().get_parameter_source("rolls")
    try:
        if dice_file:
            dice = throw_list.read_file(dice_file.read(throw_list.LARGEST_BYTES + 1))
        if dice and source is ParameterSource.DEFAULT:
            options["rolls"] = tracing.rolls_to_play(dice)
        asked = contest((strategy,), **options)
        found = tracing.on_dice(asked, dice.rolls) if dice else tracing.of_session(asked, session)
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
    # A program that gives plain faces, and has them all played, hears nothing but its JSON.
    is_plain = dice == throw_list.ThrowList(tuple(each.roll for each in found.throws))
    if dice and dice.rolls and not (as_json and is_plain):
        click.echo(tracing.about_the_list(dice, found), err=as_json)


def _lines(found: tracing.Trace) -> Iterator[str]:
    yield f"{'Throw':>5}  Dice  {'':16}{'Result':>10}{'Money':>11}  Bets"
    for number, each in enumerate(found.throws, 1):
        net = terminal_dollars(each.net) if each.net else ""
        yield (
            f"{number:5}  {each.roll.first} {each.roll.second}   {each.meant:16}"
            f"{net:>10}{terminal_dollars(each.worth):>11}  {each.bets_said}"
        )
    yield f"\n{found.ending}"
