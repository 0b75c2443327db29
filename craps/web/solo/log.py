"""The play page's log, as HTML. A template's loop took a tenth of a move's time to draw it."""

from collections.abc import Sequence
from functools import cache, lru_cache
from html import escape

from flask import get_template_attribute
from markupsafe import Markup

from craps.dice import Roll
from craps.fairness import FairDice
from craps.solo import events, wording
from craps.solo.session import Game, Mode, Session, Settings, Shooter
from craps.web.filters import unbroken


def of(session: Session, dice: FairDice) -> tuple[Markup, events.Thrown | None]:
    """The games that the session still remembers, and its latest throw."""
    parts, latest = [], None
    if not session.games or session.games[0].first_throw == 1:
        parts.append(_lines("welcome", [events.Welcomed()], session.mode))
    for game in session.games:
        lines, latest = _game(game, session.settings, dice)
        parts.append(lines)
    if session.broke:
        parts.append(_lines("broke", [events.WentBroke()], session.mode))
    return Markup().join(parts), latest


# A decided game is shown unchanged on the next several pages.
@lru_cache(maxsize=1024)
def _game(game: Game, settings: Settings, dice: FairDice) -> tuple[Markup, events.Thrown]:
    story = events.story(game, settings, dice)
    latest = next(event for event in reversed(story) if isinstance(event, events.Thrown))
    return _lines(str(game.first_throw), story, settings.mode, game.shooter), latest


def _lines(
    key: str, story: Sequence[events.Event], mode: Mode, shooter: Shooter = Shooter.YOU
) -> Markup:
    lines = []
    for number, event in enumerate(story):
        facts, dice = f'class="{_kind(event)}"', ""
        if isinstance(event, events.Thrown):
            roll, hope = event.roll, escape(wording.hope(shooter, event))
            facts = (
                f'data-roll="{event.number}" data-dice="{roll.first} {roll.second}" '
                f'data-point="{event.point or ""}" data-hope="{hope}"'
            )
            dice = _dice(roll)
        words = unbroken(wording.line(event, mode))
        lines.append(f'<li id="line-{key}-{number}" {facts}>{dice}{words}</li>\n')
    return Markup("".join(lines))


@cache
def _dice(roll: Roll) -> str:
    return f"{get_template_attribute('macros/pieces.html', 'dice')(roll.first, roll.second)} "


def _kind(event: events.Event) -> str:
    if isinstance(event, events.Settled):
        return "won" if event.won else "lost"
    return type(event).__name__.lower()
