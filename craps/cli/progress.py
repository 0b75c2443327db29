"""What the lab's commands share: two options, the progress bar, and Ctrl-C."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

import click

from craps.cli.options import Parsed
from craps.counts import parse_seed
from craps.lab.workers import Workers

_BAR = 20
_WIDTH = 79
_SECONDS_A_FRAME = 0.2
# Any sooner, starting up would swamp the estimate.
_SECONDS_TO_ESTIMATE = 2

seed_option = click.option(
    "--seed", type=Parsed("number", parse_seed), help="The same seed throws the same dice."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Write JSON, for programs.")


@contextmanager
def workers_at_terminal() -> Iterator[Workers]:
    """Ctrl-C asks the workers for what they have so far. A second one ends the program at once."""
    watched = sys.stderr.isatty()
    workers = Workers(report=_Bar().draw) if watched else Workers()

    def stop(*_signal: object) -> None:
        workers.stop.set()
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    before = signal.signal(signal.SIGINT, stop)
    try:
        workers.report(0, 1)
        yield workers
    finally:
        signal.signal(signal.SIGINT, before)
        if watched:
            click.echo("\r" + " " * _WIDTH + "\r", err=True, nl=False)


def progress(done: int, of: int, seconds: float) -> str:
    line = f"[{'#' * (_BAR * done // of):-<{_BAR}}] {100 * done // of:3}%  {done:,} done"
    if done and seconds >= _SECONDS_TO_ESTIMATE:
        line += f", {_roughly(seconds * (of - done) / done)} left"
    return f"{line}  Ctrl-C to stop"


def _roughly(seconds: float) -> str:
    if seconds < 100:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.0f} h"


class _Bar:
    def __init__(self) -> None:
        self._start = self._due = time.monotonic()
        self._percent = 0

    def draw(self, done: int, of: int) -> None:
        now, percent = time.monotonic(), 100 * done // of
        if now >= self._due or percent != self._percent:
            self._due, self._percent = now + _SECONDS_A_FRAME, percent
            click.echo(f"\r{progress(done, of, now - self._start):{_WIDTH}}", err=True, nl=False)
