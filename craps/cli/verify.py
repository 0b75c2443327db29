"""`craps verify`: replay a downloaded record."""

import sys
from typing import IO

import click

from craps import verifier
from craps.errors import Malformed


@click.command()
@click.argument("file", type=click.File("rb"))
def verify(file: IO[bytes]) -> None:
    """Check a downloaded record by playing it again.

    The exit code is 0 if nothing is wrong, 1 if something is, and 2 if the file can't be read.
    """
    try:
        verdict = verifier.verify(file)
    except (Malformed, OSError) as refusal:
        click.echo(f"Can't check this file. {refusal}", err=True)
        sys.exit(2)
    click.echo(f"{verdict.heading}. {verdict.finding}")
    if verdict.commitment:
        click.echo(f"Commitment: {verdict.commitment}")
        click.echo("Check that this is the same code that you were shown before the first throw.")
    sys.exit(0 if verdict.holds else 1)
