"""The lines of the play page's log."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from craps.dice import Dice
from craps.solo import events, wording
from craps.solo.session import Mode, Session, Shooter


class LogLine(NamedTuple):
    id: str  # the same on every page, so that script can tell which lines are new
    words: str
    kind: str
    throw: events.Thrown | None
    hope: str | None  # for script to show between throws, so only in the latest game


def lines(session: Session, dice: Dice) -> Iterator[LogLine]:
    """Of the games that the session still remembers."""
    if not session.games or session.games[0].first_throw == 1:
        yield from _told("welcome", [events.Welcomed()], session.mode)
    for game in session.games:
        story = events.story(game, session.settings, dice)
        shooter = game.shooter if game is session.games[-1] else None
        yield from _told(str(game.first_throw), story, session.mode, shooter)
    if session.broke:
        yield from _told("broke", [events.WentBroke()], session.mode)


def _told(
    key: str, story: Sequence[events.Event], mode: Mode, shooter: Shooter | None = None
) -> Iterator[LogLine]:
    for number, event in enumerate(story):
        throw = event if isinstance(event, events.Thrown) else None
        yield LogLine(
            f"line-{key}-{number}",
            wording.line(event, mode),
            _kind(event),
            throw,
            wording.hope(shooter, throw) if shooter and throw else None,
        )


def _kind(event: events.Event) -> str:
    if isinstance(event, events.Settled):
        return "won" if event.won else "lost"
    return type(event).__name__.lower()
