"""This browser's solo session."""

from contextlib import suppress

from flask import render_template

from craps.solo import wording
from craps.solo.moves import SoloMove, Stop
from craps.store.database import Unavailable
from craps.store.refusals import Stale
from craps.store.session_sql import Saved
from craps.store.session_store import Current, Expired
from craps.web import cookie
from craps.web.challenges import duel
from craps.web.errors import NoGame
from craps.web.site import site


def in_cookie() -> Saved:
    if saved := cookie.game():
        return saved
    raise NoGame


def current() -> Current:
    if (saved := in_cookie()).player is not None:
        return Current(site().duels.current(saved), journaled=True)
    return site().sessions.seal(saved, cookie.owner())


def if_any() -> Saved | None:
    try:
        return current().saved
    except (NoGame, Expired):
        return None
    except Unavailable:  # a duel on two phones, which may have moved on since
        return in_cookie()


def link() -> str | None:
    """Where its sheet is, and will stay when another is started."""
    return site().sessions.link(saved.id) if (saved := cookie.game()) else None


def make(move: SoloMove, number: int) -> Saved:
    if (saved := in_cookie()).player is not None:
        saved = site().duels.move(saved, number, move)
    else:
        saved = site().sessions.move(saved, number, move, cookie.owner())
    cookie.keep_game(saved)
    return saved


def is_worth_asking_about(old: Saved) -> bool:
    """Whether starting again would lose something: moves, a friend, or a go at a challenge."""
    return not old.session.ended and bool(old.moves or old.challenge or old.player is not None)


def ask_to_replace(old: Saved, fields: dict[str, str], cause: str, action: str) -> str:
    return render_template(
        "solo/confirm.html",
        standing=wording.standing(old.session, old.player or 0),
        is_shared=old.player is not None and old.session.names[1:],
        mid_game=old.session.under_way,
        progress=duel.progress(old),
        fields=fields | {"replaces": old.id},
        cause=cause,
        action=action,
    )


def replace(old: Saved | None, new: Saved) -> None:
    """`new` has been started already, so that a refusal leaves the old one as it was."""
    is_going = old and old.id != new.id and not old.session.ended
    if old and is_going and (old.session.games or old.challenge or old.player is not None):
        # Another tab may just have moved or ended it. If the journal is away, a friend can stop it.
        with suppress(Stale, Unavailable):
            make(Stop(), old.moves)
    site().sessions.claim(old_links(), cookie.owner())
    cookie.keep_game(new)


def old_links() -> list[str]:
    """Of sheets that may be stored without their owner."""
    return list(dict.fromkeys(filter(None, [link(), *cookie.old_sheets()])))
