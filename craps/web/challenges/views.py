"""The challenges' routes."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.challenge.board import MOST_ENTRANTS, Challenge
from craps.challenge.score import MOST_ROUNDS
from craps.errors import IllegalMove
from craps.solo.session import STAKE
from craps.store import codes
from craps.store.challenge_store import NoSuchChallenge
from craps.store.database import Unavailable
from craps.store.session_sql import Owner, Saved
from craps.web import cookie, downloads
from craps.web.challenges import board_page, spreadsheet
from craps.web.challenges.forms import EnterForm, EntrantForm, RenameForm, StartChallengeForm
from craps.web.errors import NO_SUCH_CHALLENGE, Refusal, TooManyWrongCodes
from craps.web.forms import REFUSED, Form
from craps.web.site import site
from craps.web.solo import game

blueprint = Blueprint("challenges", __name__)

# With a class playing, every poll would find a new version to draw.
_LAG_SECONDS = 1


@blueprint.get("/challenges")
def show() -> ResponseReturnValue:
    form = StartChallengeForm(data={"name": cookie.name()})
    if not (typed := request.args.get("code")):
        return _page(form)
    if codes.kind_of(typed) == "table":
        return redirect(url_for("joining.show", code=codes.tidy(typed)), 303)
    try:
        return _to_board(_find(typed).code)
    except NoSuchChallenge:
        return _page(form, wrong_code=NO_SUCH_CHALLENGE), 404
    except Refusal as refusal:
        return _page(form, wrong_code=refusal.sentence), refusal.status


@blueprint.post("/challenges")
def start() -> ResponseReturnValue:
    form = StartChallengeForm()
    if refusal := form.refusal():
        return _page(form, refusal=refusal), REFUSED
    rounds, name, listed = form.rounds.value, form.name.value or "", not form.unlisted.data
    # Back brings the same form again, which may then be filled in for another challenge.
    tap = f"{form.tap.value}/{rounds}/{listed}/{name}" if form.tap.value else None
    starter = Owner(cookie.owner().id, name)
    return _to_board(site().challenges.start(rounds, starter, listed=listed, tap=tap))


@blueprint.get("/challenges/<code>")
def board(code: str) -> str:
    return board_page.page(board_page.drawing(_find(code)))


@blueprint.get("/challenges/<code>/updates")
def updates(code: str) -> ResponseReturnValue:
    """Answers at once, so that boards never hold the threads that tables wait on."""
    challenge, seen = _find(code), request.args.get("after", 0, type=int)
    if challenge.version > seen:
        drawn = board_page.drawing(challenge, _LAG_SECONDS)
        if drawn.board.challenge.version > seen:
            return board_page.update(drawn)
    return "", 204


@blueprint.post("/challenges/<code>")
def enter(code: str) -> ResponseReturnValue:
    code, form, owner = _find(code).code, EnterForm(), cookie.owner().id
    try:
        form.check()
        name, old = form.name.value, _other_game(code)
        if old and game.is_worth_asking_about(old) and form.replaces.value != old.id:
            site().challenges.board(code).check_entry(owner, name)
            return redirect(url_for(".confirm", code=code, name=name), 303)
        duel = site().challenges.enter(code, Owner(owner, name))
    except IllegalMove as illegal:
        return _refused(code, form, illegal)
    # The cookie may be ahead of the journal in this very duel.
    if not (kept := cookie.game()) or kept.id != duel.id:
        game.replace(old, duel)
        cookie.keep_name(name)
    return redirect(url_for("play.show"), 303)


@blueprint.get("/challenges/<code>/confirm")
def confirm(code: str) -> ResponseReturnValue:
    code, form = _find(code).code, EnterForm(request.args)
    old = _other_game(code)
    if form.refusal() or not old or old.session.ended:
        return _to_board(code)
    fields, action = {"name": form.name.data}, url_for(".enter", code=code)
    return game.ask_to_replace(old, fields, cause="enter the challenge", action=action)


@blueprint.post("/challenges/<code>/close")
def close(code: str) -> ResponseReturnValue:
    return _as_starter(site().challenges.close, _find(code).code)


@blueprint.post("/challenges/<code>/remove")
def remove(code: str) -> ResponseReturnValue:
    code, form = _find(code).code, EntrantForm()
    if refusal := form.refusal():
        raise Refusal(REFUSED, "No dice", refusal)
    return _as_starter(partial(site().challenges.remove, number=form.entrant.value), code)


@blueprint.post("/challenges/<code>/readmit")
def readmit(code: str) -> ResponseReturnValue:
    code, form = _find(code).code, EntrantForm()
    try:
        form.check()
        site().challenges.readmit(code, cookie.owner().id, form.entrant.value)
    except IllegalMove as illegal:
        return _refused(code, form, illegal)
    return _to_board(code)


@blueprint.post("/challenges/<code>/rename")
def rename(code: str) -> ResponseReturnValue:
    code, form, owner = _find(code).code, RenameForm(), cookie.owner()
    try:
        form.check()
        before = site().challenges.rename(code, owner.id, form.entrant.value, form.name.value)
    except IllegalMove as illegal:
        return _refused(code, form, illegal)
    if Owner(before.owner, before.name) == owner:
        cookie.keep_name(form.name.value)  # which is the name on this browser's sheets
    return _to_board(code)


@blueprint.get("/challenges/<code>/stats.csv")
def download(code: str) -> Response:
    code = _find(code).code
    rows = spreadsheet.rows(site().challenges.board(code))
    return downloads.spreadsheet(f"craps-challenge-{code}", rows)


def _find(typed: str) -> Challenge:
    challenges, wrong_codes = site().challenges, site().wrong_codes
    code, address, now = codes.tidy(typed), request.remote_addr or "", challenges.clock()
    # Right codes are refused too, or guessing would still work. Nobody loses their own board.
    if wrong_codes.too_many(address, now) and not challenges.involves(code, cookie.owner().id):
        raise TooManyWrongCodes
    try:
        return challenges.find(code)
    except NoSuchChallenge:
        wrong_codes.add(address, now)
        raise


def _other_game(code: str) -> Saved | None:
    """This browser's session, unless that is its duel in this challenge."""
    saved = game.if_any()
    return None if saved and saved.challenge and saved.challenge.code == code else saved


def _as_starter(act: Callable[[str, str], None], code: str) -> ResponseReturnValue:
    try:
        act(code, cookie.owner().id)
    except IllegalMove as illegal:
        raise Refusal(403, "No dice", str(illegal)) from None
    return _to_board(code)


def _refused(code: str, form: Form, illegal: IllegalMove) -> ResponseReturnValue:
    return board_page.page(board_page.drawing(_find(code)), form, str(illegal)), REFUSED


def _to_board(code: str) -> ResponseReturnValue:
    return redirect(url_for(".board", code=code), 303)


def _page(form: StartChallengeForm, refusal: str = "", wrong_code: str = "") -> str:
    owner, mine = cookie.owner().id, []
    with suppress(Unavailable):
        mine = site().challenges.of_browser(owner)
    return render_template(
        "challenges/start.html",
        form=form,
        mine=mine,
        stake=STAKE,
        most_rounds=MOST_ROUNDS,
        most_entrants=MOST_ENTRANTS,
        tap=secrets.token_hex(8),
        refusal=refusal,
        wrong_code=wrong_code,
    )
