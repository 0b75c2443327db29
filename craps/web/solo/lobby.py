"""The front door: start a game, or go on with one."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import IllegalMove
from craps.money import typeable
from craps.solo import wording
from craps.solo.session import DEEPEST_DEBT, STAKE
from craps.store.database import Unavailable
from craps.store.session_sql import Sheet
from craps.store.session_store import LIFETIME_DAYS, MOST_FOR_A_BROWSER
from craps.web import cookie
from craps.web.challenges import duel_progress
from craps.web.forms import REFUSED
from craps.web.site import site
from craps.web.solo import game
from craps.web.solo.forms import NewGameForm

blueprint = Blueprint("lobby", __name__)

_NOTICES = {
    "no-game": "There is no game in this browser yet. Start one here.",
    "damaged": "Your saved game couldn't be read: its cookie is damaged or from another server.",
    "expired": f"Your last game expired {LIFETIME_DAYS} days after its last move. Start afresh.",
    "deleted": "Your last game was deleted to make room on the server. Start afresh.",
}


@blueprint.get("/")
def show() -> str:
    notice = "damaged" if cookie.is_damaged() else request.args.get("notice", "")
    # Back and bookmarks bring an old notice here, after a game has been started.
    return _lobby(NewGameForm(), None if game.if_any() else _NOTICES.get(notice))


@blueprint.post("/play/new")
def start() -> ResponseReturnValue:
    form = NewGameForm()
    if refusal := form.refusal():
        return _lobby(form, refusal), REFUSED
    try:
        settings = form.settings()
    except IllegalMove as illegal:
        return _lobby(form, str(illegal)), REFUSED
    old = game.if_any()
    if old and game.is_worth_asking_about(old) and form.replaces.value != old.id:
        stake, debt = typeable(settings.stake), "y" if settings.debt else None
        return redirect(url_for(".confirm", mode=settings.mode, stake=stake, debt=debt), 303)
    # An untouched game of the same kind is kept, with the commitment that has been seen.
    if not old or old.moves or old.challenge or old.session.settings != settings:
        game.replace(old, site().sessions.start(settings, cookie.owner()))
    return redirect(url_for("play.show"), 303)


@blueprint.get("/play/new")
def confirm() -> ResponseReturnValue:
    form, old = NewGameForm(request.args), game.if_any()
    if form.refusal() or not old or old.session.ended:
        return redirect(url_for(".show"), 303)
    return render_template(
        "solo/confirm.html", form=form, running=old, progress=duel_progress.of(old), wording=wording
    )


def _sheets() -> list[Sheet]:
    sessions = site().sessions
    try:
        unowned = [s for link in game.old_links() if (s := sessions.sheet(link)) and not s.owner]
        return sessions.sheets(cookie.owner()) + unowned
    except Unavailable:
        return []


def _lobby(form: NewGameForm, refusal: str | None) -> str:
    saved = game.if_any()
    return render_template(
        "solo/lobby.html",
        form=form,
        refusal=refusal,
        running=saved if saved and not saved.session.ended else None,
        sheets=_sheets(),
        most_sheets=MOST_FOR_A_BROWSER,
        lifetime_days=LIFETIME_DAYS,
        wording=wording,
        stake=STAKE,
        deepest_debt=DEEPEST_DEBT,
    )
