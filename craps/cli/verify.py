"""`craps verify`: replay a downloaded record."""

import sys
from typing import IO

import click

from craps import verifier
from craps.errors import Malformed


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: IO[bytes]) -> None:
    """Replay a downloaded record.

    Exits 0 if it holds as far as it goes, 1 if it doesn't, and 2 if it can't be read.
    """
    try:
        verdict = verifier.verify(file)
    except (Malformed, OSError) as refusal:
        click.echo(f"Can't check this file. {refusal}", err=True)
        sys.exit(2)
    click.echo(f"{verdict.heading}. {verdict.finding}")
    click.echo(f"Commitment: {verdict.commitment}")
    click.echo("Compare it with the one that was shown before the first throw.")
    sys.exit(0 if verdict.holds else 1)
