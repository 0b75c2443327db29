"""The front door: start a session, or go on with one."""

from contextlib import suppress
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import IllegalMove
from craps.money import typeable
from craps.solo import wording
from craps.solo.career import Career
from craps.solo.session import DEEPEST_DEBT, STAKE, Mode, Session, Step
from craps.store.database import Unavailable
from craps.store.retention import SESSIONS
from craps.store.session_sql import Owner, Sheet
from craps.store.session_store import MOST_FOR_A_BROWSER
from craps.web import charts, cookie
from craps.web.forms import REFUSED
from craps.web.site import site
from craps.web.solo import game
from craps.web.solo.forms import NewGameForm

blueprint = Blueprint("lobby", __name__)

_NOTICES = {
    "no-game": "You haven't started playing in this browser yet. Start here.",
    "damaged": "Your last session couldn't be read. Its cookie is damaged or from another server.",
    "expired": f"Your session expired after {SESSIONS.days} days without a move. Start a new one.",
    "lost": "The server no longer has your duel with a friend, so it is over. Start a new one.",
    "deleted": "Your last session was deleted to make room on the server. Start a new one.",
}


@blueprint.get("/")
def show() -> str:
    notice = "damaged" if cookie.is_damaged() else request.args.get("notice", "")
    # Back and bookmarks bring an old notice here, after a session has been started.
    mode = Mode.TWO if "friend" in request.args else Mode.DUEL
    form = NewGameForm(data={"name": cookie.name(), "mode": mode})
    return _lobby(form, None if game.if_any() else _NOTICES.get(notice))


@blueprint.post("/play/new")
def start() -> ResponseReturnValue:
    form = NewGameForm()
    try:
        form.check()
        session = form.session()
    except IllegalMove as illegal:
        return _lobby(form, str(illegal)), REFUSED
    old = game.if_any()
    if session.step is Step.JOIN and old and old.session == session:
        old = None  # it is waiting already, and goes back to the top of the lobby
    if old and game.is_worth_asking_about(old) and form.replaces.value != old.id:
        return redirect(url_for(".confirm", **_fields(session)), 303)
    if session.step is Step.JOIN:
        game.replace(old, site().duels.start(Owner(cookie.owner().id, session.names[0])))
    # An untouched session of the same kind is kept, with the commitment that has been seen.
    elif not old or old.moves or old.challenge or old.session != session:
        game.replace(old, site().sessions.start(session, cookie.owner()))
    if session.names:
        cookie.keep_name(session.names[0])
    return redirect(url_for("play.show"), 303)


@blueprint.get("/play/new")
def confirm() -> ResponseReturnValue:
    form, old = NewGameForm(request.args), game.if_any()
    with suppress(IllegalMove):
        form.check()
        if old and not old.session.ended:
            fields = _fields(form.session())
            return game.ask_to_replace(old, fields, cause="start again", action=url_for(".start"))
    return redirect(url_for(".show"), 303)


def _fields(session: Session) -> dict[str, Any]:
    """What the form would hold, to start it."""
    settings, names = session.settings, zip(("name", "rival"), session.names, strict=False)
    debt = {"debt": "y"} if settings.debt else {}
    return {"mode": settings.mode, "stake": typeable(settings.stake), **debt, **dict(names)}


def _career(sheets: list[Sheet]) -> Career:
    """On a shared phone, this browser's player is the one who was named first."""
    me = cookie.owner().id
    return Career(
        [
            (each.saved.moved_at, -session.ledger.net if each.player(me) else session.ledger.net)
            for each in reversed(sheets)
            if (session := each.saved.session).mode in (Mode.DUEL, Mode.TWO) and session.games
        ]
    )


def _sheets() -> list[Sheet]:
    sessions = site().sessions
    try:
        unowned = [s for link in game.old_links() if (s := sessions.sheet(link)) and not s.owner]
        return sessions.sheets(cookie.owner()) + unowned
    except Unavailable:
        return []


def _lobby(form: NewGameForm, refusal: str | None) -> str:
    saved, sheets = game.if_any(), _sheets()
    career = _career(sheets)
    return render_template(
        "solo/lobby.html",
        form=form,
        refusal=refusal,
        about=form.mode.data if refusal or "friend" in request.args else None,
        running=saved if saved and not saved.session.ended else None,
        sheets=sheets,
        me=cookie.owner().id,
        career=career,
        career_chart=charts.running_total(career.totals) if career.duels[1:] else None,
        most_sheets=MOST_FOR_A_BROWSER,
        lifetime_days=SESSIONS.days,
        wording=wording,
        stake=STAKE,
        deepest_debt=DEEPEST_DEBT,
    )
