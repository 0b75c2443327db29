"""`craps compare`: play strategies on the same dice."""

import json
from pathlib import Path

import click

from craps.casino import HouseRules
from craps.casino.house import FIELD_12, ODDS
from craps.cli import compare_report
from craps.cli.options import Parsed
from craps.cli.progress import json_option, seed_option, workers_at_terminal
from craps.counts import draw_seed
from craps.errors import IllegalMove, Malformed
from craps.lab import terms, wording
from craps.money import typeable
from craps.systems import presets, strategy_file
from craps.systems.strategy import LONGEST_NAME, Strategy

_HOUSE = HouseRules()
_SUM = Parsed("dollars", terms.parse_sum)
_PRESETS = "\b\nPresets:\n" + "\n".join(
    f"  {name:16}{strategy.description}" for name, strategy in presets.PRESETS.items()
)


def _strategy(typed: str) -> Strategy:
    if preset := presets.find(typed):
        return preset
    try:
        with click.open_file(typed, "rb") as file:
            data = file.read(strategy_file.LARGEST_BYTES + 1)
    except FileNotFoundError:
        names = ", ".join(presets.PRESETS)
        raise Malformed(f"“{typed}” is no preset and no file. The presets: {names}.") from None
    except (OSError, ValueError) as trouble:
        raise Malformed(f"Can't read “{typed}”: {trouble}") from None
    stem = "" if typed == "-" else Path(click.format_filename(typed)).stem[:LONGEST_NAME]
    try:
        return strategy_file.read(data, stem or strategy_file.UNNAMED)
    except Malformed as refusal:
        raise Malformed(f"{typed}: {refusal}") from None


@click.command(epilog=_PRESETS, context_settings={"show_default": True})
@click.argument(
    "strategies", metavar="STRATEGY...", nargs=-1, required=True, type=Parsed("strategy", _strategy)
)
@click.option(
    "--sessions",
    type=Parsed("count", terms.parse_sessions),
    default=terms.SESSIONS,
    help="Sessions for each strategy.",
)
@click.option(
    "--rolls",
    type=Parsed("count", terms.parse_rolls),
    default=terms.ROLLS,
    help="Throws of the dice in a session, not games.",
)
@click.option(
    "--bankroll", type=_SUM, default=typeable(terms.BANKROLL), help="What a session starts with."
)
@click.option(
    "--unit", type=_SUM, default=typeable(terms.UNIT), help=f"A bet of one unit. {wording.IN_SIXES}"
)
@click.option(
    "--stop-loss", type=_SUM, help=f"Stop a session that has lost this much. {wording.OVERSHOOT}"
)
@click.option("--goal", type=_SUM, help="Stop a session that has won this much.")
@click.option(
    "--odds",
    type=click.Choice(list(ODDS), case_sensitive=False),
    default=_HOUSE.odds,
    help=f"The odds that the house allows. 3-4-5x is {wording.odds('3-4-5x')}.",
)
@click.option(
    "--field-12",
    type=click.Choice(list(FIELD_12), case_sensitive=False),
    default=_HOUSE.field_12,
    help="What the field pays on 12.",
)
@click.option(
    "--maximum", type=_SUM, default=typeable(_HOUSE.maximum), help="The most on one spot."
)
@seed_option
@json_option
def compare(
    strategies: tuple[Strategy, ...],
    sessions: int,
    odds: str,
    field_12: str,
    maximum: int,
    seed: int | None,
    as_json: bool,
    **session: int,
) -> None:
    """Play betting strategies on the same dice.

    Each STRATEGY is a preset or a JSON file. The lab's pages build such files.
    """
    asked = terms.Terms(house=terms.house(odds, field_12, maximum), **session)
    try:
        contest = terms.Contest(strategies, asked, sessions, draw_seed() if seed is None else seed)
        with workers_at_terminal() as workers:
            from craps.lab import comparison  # here, so that other commands start without NumPy

            found = comparison.compare(contest, terms.COMMAND_ALLOWANCE, workers)
    except (IllegalMove, Malformed) as refusal:
        raise click.UsageError(str(refusal)) from None
    if as_json:
        click.echo(json.dumps(compare_report.as_json(found), indent=2))
    else:
        click.echo("\n".join(compare_report.lines(found)))
