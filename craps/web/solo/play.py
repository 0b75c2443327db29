"""The session's page, and the moves made on it."""

from collections.abc import Callable, Mapping

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import IllegalMove
from craps.money import LONGEST_TYPED, typeable
from craps.solo import wording
from craps.solo.moves import BETS, SetPhrase, Stop
from craps.solo.session import Step
from craps.store.refusals import Stale
from craps.store.session_sql import Saved
from craps.store.session_store import Expired
from craps.web import cookie
from craps.web.challenges import duel
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.site import friends_links, site
from craps.web.solo import friend, game
from craps.web.solo.forms import ChipForm, PhraseForm, StopForm, ThrowForm, TurnForm
from craps.web.solo.view_model import PlayView, phrases

blueprint = Blueprint("play", __name__)

_STALE = "That page was out of date, so your tap wasn't played. Here is the latest."
_NO_SHEET = "You have started again since then, and the old session left no statistics."


@blueprint.get("/play")
def show() -> str:
    return _page()


@blueprint.get("/play/updates")
def updates() -> ResponseReturnValue:
    """For a duel on two phones. It answers at once, so that it holds none of the tables' places."""
    kept = cookie.game()
    if not kept or kept.id != request.args.get("game"):
        return "", 404
    try:
        saved = game.current().saved
    except Expired:
        return "", 404
    return ("", 204) if request.args.get("seen") == _version(saved) else _page()


@blueprint.get("/play/place")
def place() -> str:
    """A challenge's duel asks now and then, as the others' moves change its place too."""
    progress = duel.progress(game.current().saved)
    return render_template("challenges/place.html", progress=progress) if progress else ""


@blueprint.post("/play")
def move() -> ResponseReturnValue:
    if request.form.getlist("action") == ["stop"]:
        stop = StopForm()
        if not stop.refusal() and stop.game.value != game.in_cookie().id:
            return redirect(_sheet_of_an_earlier_session(stop), 303)
        return _submit(stop, lambda: _stop(stop))
    if "action" not in request.form and ("add" in request.form or "make" in request.form):
        chip = ChipForm()
        return _submit(chip, lambda: _stack(chip))
    if "action" not in request.form and "phrase" in request.form:
        return set_phrase()
    throw = ThrowForm()
    return _submit(throw, lambda: _throw(throw))


@blueprint.post("/play/phrase")
def set_phrase() -> ResponseReturnValue:
    form = PhraseForm()

    def act() -> str:
        number = _with_phrase(form)
        bet = request.form.get("bet", "")[:LONGEST_TYPED] or None
        return url_for(".show", at=number, bet=bet, phrase="set", _anchor="fairness")

    return _submit(form, act)


def _with_phrase(form: PhraseForm) -> int:
    """Set any phrase that was typed but not set, and return the move's number after that."""
    number, typed = form.number.value, (form.phrase, form.rival_phrase)
    if not any(each.raw_data for each in typed):
        return number
    saved = game.current().saved
    if saved.moves != number and saved.player is None:
        raise Stale
    for field, (player, _, phrase) in zip(
        typed, phrases(saved.session, saved.player), strict=False
    ):
        if field.raw_data and field.value != phrase:
            game.make(SetPhrase(field.value, player), number)
            number += 1
    return number


def _throw(form: ThrowForm) -> str:
    number, bet = _with_phrase(form), form.bet.value
    if bet is None and form.action.value != "roll":
        bet = game.current().saved.session.usual_bet
    game.make(BETS[form.action.value](bet), number)
    return url_for(".show")


def _stop(form: StopForm) -> str:
    session = game.current().saved.session
    if not session.ended:
        session, played = game.make(Stop(), form.number.value).session, session.under_way
        if played:  # the last game is shown before the statistics
            return url_for(".show", _anchor=form.then.value or None)
    if session.step is Step.JOIN:
        return url_for("lobby.show")
    return url_for("sheet.show", link=game.link(), _anchor=form.then.value or None)


def _sheet_of_an_earlier_session(form: StopForm) -> str:
    """Starting another has ended it already."""
    link = site().sessions.link(form.game.value)
    sheet = site().sessions.sheet(link)
    if not sheet or sheet.player(cookie.owner().id) is None:
        raise Refusal(409, "That session is gone", _NO_SHEET)
    return url_for("sheet.show", link=link, _anchor=form.then.value or None)


def _stack(form: ChipForm) -> str:
    number = _with_phrase(form)
    bet = form.make.value if form.add.value is None else (form.bet.value or 0) + form.add.value
    if bet:
        bet = min(bet, game.current().saved.session.left_to_bet)
    return url_for(".show", at=number, bet=None if bet is None else typeable(bet))


def _submit(form: TurnForm, act: Callable[[], str]) -> ResponseReturnValue:
    """Do what the form asks and go where `act` says, or show why not."""
    try:
        form.check()
        if form.game.value != game.in_cookie().id:
            raise Stale
        return redirect(act(), 303)
    except IllegalMove as illegal:
        return _page(str(illegal), form), REFUSED
    except Stale:
        saved = game.current().saved
        # A browser keeps the answer to the second of two taps, so that one must carry the move.
        cookie.keep_game(saved)
        return redirect(url_for(".show", at=saved.moves, stale=1), 303)


def _version(saved: Saved) -> str:
    """Changes whenever a duel's page does."""
    asked = saved.session.ended and site().duels.rematch_of(saved.id)
    return f"{saved.moves}{'r' if asked else ''}"


def _page(refusal: str | None = None, form: TurnForm | None = None) -> str:
    current = game.current()
    saved = current.saved
    typed: Mapping[str, str] = request.form
    # What the address says holds for one move only, so that Back never brings a bet back.
    if request.args.get("at") == str(saved.moves) and not refusal:
        typed = request.args
        refusal = _STALE if "stale" in request.args else None
    wrong = form.errors if form else {}
    is_apart, is_waiting = saved.player is not None, saved.session.step is Step.JOIN
    invited = site().duels.of(saved.id) if is_waiting else None
    return render_template(
        "solo/waiting.html" if is_waiting else "solo/play.html",
        updates=url_for(".updates", game=saved.id, seen=_version(saved)) if is_apart else None,
        invited=invited,
        links=friends_links(url_for("friend.show", code=invited.code)) if invited else [],
        rematch=friend.rematch_for(saved),
        saved=saved,
        link=site().sessions.link(saved.id),
        journaled=current.journaled,
        view=PlayView(saved.session, site().sessions.dice(saved), saved.player),
        progress=duel.progress(saved),
        wording=wording,
        typed=typed,
        refusal=refusal,
        about_phrase=type(form) is PhraseForm or any("phrase" in key for key in wrong),
    )
