"""The lines of the play page's log."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from craps.dice import Dice
from craps.solo import events, wording
from craps.solo.session import Mode, Session, Shooter

# These have no full stop of their own, and a screen reader would run them into the next line.
_UNSTOPPED = events.Offered | events.PointSet | events.Decided


class LogLine(NamedTuple):
    id: str  # the same on every page, so that script can tell which lines are new
    words: str
    kind: str
    stop: str
    throw: events.Thrown | None
    hope: str


def lines(session: Session, dice: Dice) -> Iterator[LogLine]:
    """Of the games that the session still remembers."""
    if not session.games or session.games[0].first_throw == 1:
        yield from _told("welcome", [events.Welcomed()], session.mode)
    for game in session.games:
        story = events.story(game, session.settings, dice)
        yield from _told(str(game.first_throw), story, session.mode, game.shooter)
    if session.broke:
        yield from _told("broke", [events.WentBroke()], session.mode)


def _told(
    key: str, story: Sequence[events.Event], mode: Mode, shooter: Shooter = Shooter.YOU
) -> Iterator[LogLine]:
    for number, event in enumerate(story):
        throw = event if isinstance(event, events.Thrown) else None
        yield LogLine(
            f"line-{key}-{number}",
            wording.line(event, mode),
            _kind(event),
            "." if isinstance(event, _UNSTOPPED) else "",
            throw,
            wording.hope(shooter, throw) if throw else "",
        )


def _kind(event: events.Event) -> str:
    if isinstance(event, events.Settled):
        return "won" if event.won else "lost"
    return type(event).__name__.lower()
