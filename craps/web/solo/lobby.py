"""The front door: start a session, or go on with one."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import IllegalMove
from craps.money import typeable
from craps.solo import wording
from craps.solo.session import DEEPEST_DEBT, STAKE, Mode
from craps.store.database import Unavailable
from craps.store.retention import SESSIONS
from craps.store.session_sql import Sheet
from craps.store.session_store import MOST_FOR_A_BROWSER
from craps.web import cookie
from craps.web.forms import REFUSED
from craps.web.site import site
from craps.web.solo import game
from craps.web.solo.forms import NewGameForm

blueprint = Blueprint("lobby", __name__)

_NOTICES = {
    "no-game": "You haven't started playing in this browser yet. Start here.",
    "damaged": "Your last session couldn't be read. Its cookie is damaged or from another server.",
    "expired": f"Your session expired after {SESSIONS.days} days without a move. Start a new one.",
    "deleted": "Your last session was deleted to make room on the server. Start a new one.",
}


@blueprint.get("/")
def show() -> str:
    notice = "damaged" if cookie.is_damaged() else request.args.get("notice", "")
    # Back and bookmarks bring an old notice here, after a session has been started.
    return _lobby(NewGameForm(), None if game.if_any() else _NOTICES.get(notice))


@blueprint.post("/play/new")
def start() -> ResponseReturnValue:
    form = NewGameForm()
    try:
        form.check()
        settings = form.settings()
    except IllegalMove as illegal:
        return _lobby(form, str(illegal)), REFUSED
    old = game.if_any()
    if old and game.is_worth_asking_about(old) and form.replaces.value != old.id:
        stake, debt = typeable(settings.stake), "y" if settings.debt else None
        return redirect(url_for(".confirm", mode=settings.mode, stake=stake, debt=debt), 303)
    # An untouched session of the same kind is kept, with the commitment that has been seen.
    if not old or old.moves or old.challenge or old.session.settings != settings:
        game.replace(old, site().sessions.start(settings, cookie.owner()))
    return redirect(url_for("play.show"), 303)


@blueprint.get("/play/new")
def confirm() -> ResponseReturnValue:
    form, old = NewGameForm(request.args), game.if_any()
    if form.refusal() or not old or old.session.ended:
        return redirect(url_for(".show"), 303)
    fields = {
        "mode": form.mode.data,
        "stake": form.stake.data,
        "debt": "y" if form.debt.data else "",
    }
    return game.ask_to_replace(old, fields, cause="start again", action=url_for(".start"))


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
        about_house=bool(refusal) and form.mode.data == Mode.HOUSE,
        running=saved if saved and not saved.session.ended else None,
        sheets=_sheets(),
        most_sheets=MOST_FOR_A_BROWSER,
        lifetime_days=SESSIONS.days,
        wording=wording,
        stake=STAKE,
        deepest_debt=DEEPEST_DEBT,
    )
