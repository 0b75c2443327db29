"""`craps compare`: play strategies on the same dice."""

import json
from typing import Any

import click

from craps.cli import compare_report
from craps.cli.options import Parsed
from craps.cli.progress import json_option, seed_option, workers_at_terminal
from craps.cli.session_options import PRESETS, STRATEGY, contest, session_options
from craps.errors import IllegalMove, Malformed
from craps.lab import terms


@click.command(epilog=PRESETS, context_settings={"show_default": True})
@click.argument("strategies", metavar="STRATEGY...", nargs=-1, required=True, type=STRATEGY)
@click.option(
    "--sessions",
    type=Parsed("count", terms.parse_sessions),
    default=terms.SESSIONS,
    help="Sessions for each strategy.",
)
@session_options
@seed_option
@json_option
def compare(as_json: bool, **options: Any) -> None:
    """Play betting strategies on the same dice.

    Each STRATEGY is a preset or a JSON file. The lab's pages build such files.
    """
    try:
        asked = contest(**options)
        with workers_at_terminal() as workers:
            from craps.lab import comparison  # here, so that other commands start without NumPy

            found = comparison.compare(asked, terms.COMMAND_ALLOWANCE, workers)
    except (IllegalMove, Malformed) as refusal:
        raise click.UsageError(str(refusal)) from None
    if as_json:
        click.echo(json.dumps(compare_report.as_json(found), indent=2))
    else:
        click.echo("\n".join(compare_report.lines(found)))
