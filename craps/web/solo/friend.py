"""The ways into a duel on two phones: a friend's link, and a rematch."""

from contextlib import suppress
from dataclasses import dataclass

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import IllegalMove
from craps.solo.moves import begin
from craps.solo.session import STAKE
from craps.store import codes
from craps.store.database import Unavailable
from craps.store.duel_store import Duel
from craps.store.session_sql import Owner, Saved
from craps.web import cookie
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.site import site
from craps.web.solo import game
from craps.web.solo.forms import JoinForm

blueprint = Blueprint("friend", __name__)


@dataclass(frozen=True, slots=True)
class Rematch:
    """The button for it, under a finished duel for two."""

    address: str
    fields: dict[str, str]
    is_apart: bool = False
    asked_by: str = ""  # the other player, if they are waiting


def rematch_for(saved: Saved) -> Rematch | None:
    session, me = saved.session, cookie.owner().id
    if not (session.ended and session.names[1:]):
        return None
    with suppress(Unavailable):
        if duel := site().duels.of(saved.id):
            asked = site().duels.rematch_of(saved.id)
            asker = asked.saved.session.names[0] if asked and asked.starter != me else ""
            return Rematch(url_for("friend.rematch", code=duel.code), {}, True, asker)
    fields = {"mode": "two", "name": session.names[0], "rival": session.names[1]}
    return Rematch(url_for("lobby.start"), fields) if saved.player is None else None


@blueprint.get("/duels/<code>")
def show(code: str) -> ResponseReturnValue:
    duel = _find(code)
    if (kept := cookie.game()) and kept.id == duel.saved.id:
        return redirect(url_for("play.show"), 303)
    return _page(duel, JoinForm(data={"name": cookie.name()}))


@blueprint.post("/duels/<code>")
def join(code: str) -> ResponseReturnValue:
    duel, form, me = _find(code), JoinForm(), cookie.owner().id
    try:
        form.check()
        if not duel.as_played_by(me):
            if why := duel.why_closed(me):
                raise IllegalMove(why)
            begin(duel.saved.session.settings, duel.saved.session.names[0], form.name.value)
        if _must_ask(duel):
            return redirect(url_for(".confirm", code=duel.code, name=form.name.value), 303)
        return _play(site().duels.join(duel.code, Owner(me, form.name.value)))
    except IllegalMove as illegal:
        return _page(_find(code), form, str(illegal)), REFUSED


@blueprint.get("/duels/<code>/confirm")
def confirm(code: str) -> ResponseReturnValue:
    duel, form, old = _find(code), JoinForm(request.args), game.if_any()
    if form.refusal() or not old or not _must_ask(duel):
        return redirect(url_for(".show", code=duel.code), 303)
    fields, action = {"name": form.name.data}, url_for(".join", code=duel.code)
    return game.ask_to_replace(old, fields, cause="join the duel", action=action)


@blueprint.route("/duels/<code>/rematch", methods=["GET", "POST"])
def rematch(code: str) -> ResponseReturnValue:
    duel, me, old = _find(code), cookie.owner().id, game.if_any()
    mine, address = duel.as_played_by(me), url_for(".rematch", code=duel.code)
    if not (mine and duel.is_joined and mine.session.ended):
        raise Refusal(403, "No dice", "Only the two who played a duel to its end can replay it.")
    following = old and site().duels.of(old.id)
    if following and following.rematch_of == duel.saved.id and not following.saved.session.ended:
        return redirect(url_for("play.show"), 303)
    if request.method == "POST" and not _must_ask(duel):
        name = mine.session.names[mine.player or 0]
        return _play(site().duels.rematch(duel, Owner(me, name)))
    if request.method == "POST":
        return redirect(address, 303)
    if not old or not _must_ask(duel):
        return redirect(url_for("sheet.show", link=site().sessions.link(duel.saved.id)), 303)
    return game.ask_to_replace(old, {}, cause="play the rematch", action=address)


@blueprint.get("/duels/<code>/rematch/asked")
def asked(code: str) -> str:
    """The button alone, which an open sheet asks for now and then."""
    return render_template("solo/rematch.html", rematch=rematch_for(_find(code).saved))


def _find(typed: str) -> Duel:
    if duel := site().duels.find(codes.tidy(typed)):
        return duel
    raise Refusal(404, "No such duel", "No duel has that address. Ask your friend for a new link.")


def _must_ask(duel: Duel) -> bool:
    """Whether entering it would end another session, without the player having agreed."""
    old = game.if_any()
    if not old or old.id in (duel.saved.id, request.form.get("replaces")):
        return False
    return game.is_worth_asking_about(old)


def _play(saved: Saved) -> ResponseReturnValue:
    game.replace(game.if_any(), saved)
    cookie.keep_name(saved.session.names[saved.player or 0])
    return redirect(url_for("play.show"), 303)


def _page(duel: Duel, form: JoinForm, refusal: str = "") -> str:
    me = cookie.owner().id
    mine = duel.as_played_by(me)
    return render_template(
        "solo/join.html",
        code=duel.code,
        starter=duel.saved.session.names[0],
        my_name=mine and mine.session.names[mine.player or 0],
        closed=None if mine else duel.why_closed(me),
        form=form,
        refusal=refusal,
        stake=STAKE,
    )
