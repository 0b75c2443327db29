"""The `craps` command, one module a subcommand."""

import io
import sys
from importlib import import_module

import click

_COMMANDS = ["compare", "play", "serve", "simulate", "stored", "trace", "verify"]


class _LazyGroup(click.Group):
    """Loads only the command that is run: loading them all is a fifth of a short comparison."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return _COMMANDS

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"craps.cli.{cmd_name}"), cmd_name)
        return command


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="skys-craps")
def main() -> None:
    """Sky Masterson's Craps."""
    # A stray byte, or a character that this terminal lacks, must not cost anyone their game.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
