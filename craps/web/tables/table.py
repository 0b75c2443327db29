"""The table's page, its updates, and everything that is posted from it."""

import secrets
import time
from collections.abc import Callable, Mapping
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import IllegalMove, Malformed
from craps.night import room as rooms
from craps.night.room import Room
from craps.store.table_registry import Repeated
from craps.web import cookie
from craps.web.errors import Refusal
from craps.web.forms import REFUSED, counter
from craps.web.site import friends_links, share, site
from craps.web.tables import actions, lookup
from craps.web.tables.forms import ActionForm, BetForm, JoinForm, TapForm
from craps.web.tables.view_model import TableView

blueprint = Blueprint("table", __name__)

# Shorter than the minute after which a player is away, so that an open page keeps them here.
POLL_SECONDS = 25
# How often a waiting request checks that its browser is still there, and who has gone away.
_GLANCE_SECONDS = 2

_PAUSE = {"Retry-After": "1"}

# Without script, the chosen chip and tab get to the next page in its address.
_CHOICES = ("chip", "panel")


@blueprint.get("/tables/<code>")
def show(code: str) -> ResponseReturnValue:
    room = lookup.find(code)
    if code != room.code:
        return redirect(url_for(".show", code=room.code), 303)
    return _page(room, request.args)


@blueprint.get("/tables/<code>/tv")
def television(code: str) -> str:
    return _television(lookup.find(code, present=False))


@blueprint.get("/tables/<code>/updates")
def updates(code: str) -> ResponseReturnValue:
    """The page, once its version is past `after`; else 204, for the browser to ask again."""
    # A television is nobody's seat, whoever's browser shows it.
    on_tv, tables, polls = "tv" in request.args, site().tables, site().long_polls
    room = lookup.find(code, present=not on_tv)
    ticket = None if on_tv else cookie.ticket(room.code)
    try:
        after = counter(request.args.get("after", "0"))
    except Malformed:
        raise Refusal(400, "No dice", "“after” must be a table's version number.") from None
    gone = request.environ.get("waitress.client_disconnected", lambda: False)
    until = time.monotonic() + POLL_SECONDS
    with polls.waiting.one() as granted:
        while room.version <= after:
            if not granted or polls.closed:
                return "", 204, _PAUSE
            if gone() or time.monotonic() >= until:
                return "", 204
            tables.wait(room.code, after, min(_GLANCE_SECONDS, until - time.monotonic()))
            room = tables.look(room.code, ticket)
    with polls.drawing.one() as keeping_up:
        page = _television(room) if on_tv else _page(room, {})
    # After a pause one page covers several moves, which leaves the server time for the moves.
    return page, 200, {} if granted and keeping_up else _PAUSE


@blueprint.post("/tables/<code>")
def post(code: str) -> ResponseReturnValue:
    room = lookup.find(code)
    try:
        if "spot" in request.form:
            bet = BetForm()
            _tap(room, bet, "bet", lambda room, me: actions.bet(room, me, bet))
        elif "action" in request.form:
            form, clock = ActionForm(), site().tables.clock
            after = _tap(room, form, None, lambda room, me: actions.act(room, me, form, clock()))
            # Throws that the ending took are shown before the sheet.
            if after.night.ended and after.night.throws == room.night.throws:
                return redirect(url_for("night_sheet.show", code=room.code), 303)
        else:
            _join(room)
    except (IllegalMove, Malformed) as refusal:
        return _page(lookup.find(code), request.form, str(refusal)), REFUSED
    except Repeated:
        return _back_to(room, repeated="1")
    return _back_to(room)


def _join(room: Room) -> None:
    form, ticket = JoinForm(), cookie.ticket(room.code)
    if refusal := form.refusal():
        raise Malformed(refusal)
    site().tables.change(room.code, ticket, lambda room: rooms.join(room, form.name.value, ticket))
    cookie.keep_seat(room.code)


def _tap(room: Room, form: TapForm, what: str | None, act: Callable[[Room, int], Room]) -> Room:
    ticket = cookie.ticket(room.code)
    if refusal := form.refusal():
        raise Malformed(refusal)

    def as_me(room: Room) -> Room:
        if (me := room.holder_of(ticket)) is None:
            raise IllegalMove("This browser has no seat at this table.")
        return act(room, me)

    # A page's forms share its id, so the id counts once for chips and once for each action.
    tap = f"{room.holder_of(ticket)}/{form.tap.value}/{what or request.form['action'][:40]}"
    return site().tables.change(room.code, ticket, as_me, tap)


def _back_to(room: Room, **notices: str) -> ResponseReturnValue:
    chosen = {name: request.form[name][:16] for name in _CHOICES if request.form.get(name)}
    query = urlencode(chosen | notices)
    return redirect(url_for(".show", code=room.code) + (f"?{query}" if query else ""), 303)


def _page(room: Room, typed: Mapping[str, str], refusal: str | None = None) -> str:
    path = url_for(".show", code=room.code)
    return render_template(
        "tables/table.html",
        view=TableView(room, lookup.my_number(room), site().tables.clock()),
        here=path,
        links=friends_links(path),
        share=share,
        typed=typed,
        refusal=refusal,
        tap=secrets.token_hex(8),
        had_a_seat=room.code in cookie.seats(),
        usual_name=cookie.name(),
    )


def _television(room: Room) -> str:
    return render_template(
        "tables/television.html",
        view=TableView(room, None, site().tables.clock()),
        links=friends_links(url_for(".show", code=room.code)),
    )
