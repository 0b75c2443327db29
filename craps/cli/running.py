"""What the lab's commands share: two options, the progress bar, and Ctrl-C."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

import click

from craps.cli.options import Parsed
from craps.lab.counts import parse_seed
from craps.lab.crew import Crew

_BAR = 30

seed_option = click.option(
    "--seed", type=Parsed("number", parse_seed), help="The same seed throws the same dice."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for programs.")


@contextmanager
def crew_at_terminal() -> Iterator[Crew]:
    """Ctrl-C asks the crew for what it has so far. A second one ends the program at once."""
    watched = sys.stderr.isatty()
    crew = Crew(report=_Bar().draw) if watched else Crew()

    def stop(*_signal: object) -> None:
        crew.stop.set()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    before = signal.signal(signal.SIGINT, stop)
    try:
        crew.report(0, 1)
        yield crew
    finally:
        signal.signal(signal.SIGINT, before)
        if watched:
            click.echo("\r" + " " * (_BAR + 30) + "\r", err=True, nl=False)


class _Bar:
    def __init__(self) -> None:
        self._drawn = ""

    def draw(self, done: int, of: int) -> None:
        line = f"\r[{'#' * (_BAR * done // of):-<{_BAR}}] {100 * done // of:3}%  Ctrl-C to stop"
        if line != self._drawn:
            self._drawn = line
            click.echo(line, err=True, nl=False)
