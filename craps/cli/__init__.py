"""The `craps` command, one module a subcommand."""

import io
import sys

import click

from craps.cli.compare import compare
from craps.cli.play import play
from craps.cli.serve import serve
from craps.cli.simulate import simulate
from craps.cli.stored import stored
from craps.cli.trace import trace
from craps.cli.verify import verify


@click.group(
    commands=[serve, stored, play, verify, simulate, compare, trace],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="skys-craps")
def main() -> None:
    """Sky Masterson's Craps."""
    # A stray byte, or a character that this terminal lacks, must not cost anyone their game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
