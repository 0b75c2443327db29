"""This browser's solo game."""

from craps.solo.moves import SoloMove
from craps.store.session_sql import Saved
from craps.store.session_store import Current
from craps.web import cookie
from craps.web.errors import NoGame
from craps.web.site import site


def in_cookie() -> Saved:
    if saved := cookie.game():
        return saved
    raise NoGame


def current() -> Current:
    return site().sessions.seal(in_cookie(), cookie.owner())


def link() -> str | None:
    """Where its sheet is, and will stay when another game is started."""
    return site().sessions.link(saved) if (saved := cookie.game()) else None


def make(move: SoloMove, number: int) -> Saved:
    saved = site().sessions.move(in_cookie(), number, move, cookie.owner())
    cookie.keep_game(saved)
    return saved
