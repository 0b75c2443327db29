"""The table's page, its updates, and everything that is posted from it."""

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import IllegalMove, Malformed
from craps.night.room import Room
from craps.store.refusals import Repeated
from craps.web import cookie
from craps.web.errors import Refusal
from craps.web.forms import REFUSED, amount_or_blank, counter
from craps.web.hanging_up import whether_gone
from craps.web.site import friends_links, share, site
from craps.web.tables import actions, lookup
from craps.web.tables.forms import ActionForm, BetForm, JoinForm
from craps.web.tables.party_phone import PhoneView
from craps.web.tables.party_television import TelevisionView
from craps.web.tables.view_model import TableView

blueprint = Blueprint("table", __name__)

# Shorter than the minute after which a player is away, so that an open page keeps them here.
POLL_SECONDS = 25
# How often a waiting request checks that its browser is still there, and who has gone away.
_GLANCE_SECONDS = 2

_PAUSE = {"Retry-After": "1"}

# Without script, the chosen chip and tab get to the next page in its address.
_CHOICES = ("chip", "panel", "skip_point")


@blueprint.get("/tables/<code>")
def show(code: str) -> ResponseReturnValue:
    room = lookup.find(code)
    if code != room.code:
        return redirect(url_for(".show", code=room.code), 303)
    return _page(room, request.args)


@blueprint.get("/tables/<code>/tv")
def television(code: str) -> ResponseReturnValue:
    room = lookup.find(code, present=False)
    if (latest := lookup.latest_rematch(room)) != room.code:
        return redirect(url_for(".television", code=latest), 303)
    return _television(room)


@blueprint.get("/tables/<code>/updates")
def updates(code: str) -> ResponseReturnValue:
    """The page, once its version is past `after`; else 204, for the browser to ask again."""
    # A television is nobody's seat, whoever's browser shows it.
    on_tv, tables, polls = "tv" in request.args, site().tables, site().long_polls
    room = lookup.find(code, present=not on_tv)
    ticket = None if on_tv else lookup.my_ticket(room)
    try:
        after = counter(request.args.get("after", "0"))
    except Malformed:
        raise Refusal(400, "No dice", "“after” must be a table's version number.") from None
    gone = whether_gone()
    until = time.monotonic() + POLL_SECONDS
    with polls.waiting.one() as granted:
        while room.version <= after:
            if not granted or polls.closed:
                return "", 204, _PAUSE
            if gone() or time.monotonic() >= until:
                return "", 204
            tables.get(room.code).wait(after, min(_GLANCE_SECONDS, until - time.monotonic()))
            room = tables.get(room.code).look(ticket)
    with polls.drawing.one() as keeping_up:
        page = _television(room) if on_tv else _page(room, {})
    # After a pause one page covers several moves, which leaves the server time for the moves.
    return page, 200, {} if granted and keeping_up else _PAUSE


@blueprint.post("/tables/<code>")
def post(code: str) -> ResponseReturnValue:
    room, sent = lookup.find(code), request.form
    form = BetForm() if "spot" in sent else ActionForm() if "action" in sent else JoinForm()
    if refusal := form.refusal():
        return _page(room, sent, refusal), REFUSED
    tap = form.tap_id and f"{lookup.my_number(room)}/{form.tap_id}"
    try:
        if isinstance(form, ActionForm):
            command = actions.action(form, room, site().tables.clock())
        else:
            command = actions.bet(form, room) if isinstance(form, BetForm) else actions.join(form)
        after = site().tables.get(room.code).apply(lookup.my_ticket(room), command, tap)
    except (IllegalMove, Malformed) as refused:
        return _page(lookup.find(code), sent, str(refused)), REFUSED
    except Repeated:
        return _back_to(room, repeated="1")
    if isinstance(form, JoinForm):
        cookie.keep_seat(room.code)
        cookie.keep_name(form.name.value)
    elif after.rematch:
        cookie.keep_seat(after.rematch)
        return redirect(
            url_for(".television" if "tv" in sent else ".show", code=after.rematch), 303
        )
    return _back_to(room)


def _back_to(room: Room, **notices: str) -> ResponseReturnValue:
    chosen = {name: request.form[name][:16] for name in _CHOICES if request.form.get(name)}
    query = urlencode(chosen | notices)
    return redirect(url_for(".show", code=room.code) + (f"?{query}" if query else ""), 303)


def _page(room: Room, typed: Mapping[str, str], refusal: str | None = None) -> str:
    path, view = url_for(".show", code=room.code), PhoneView if room.is_party else TableView
    return render_template(
        "party/phone.html" if room.is_party else "tables/table.html",
        view=view(room, lookup.my_number(room), site().tables.clock()),
        code=room.code,
        here=path,
        links=friends_links(path),
        site_address=share("").as_typed,
        tv_path=url_for("tv.show")
        if room.listed and not room.locked
        else url_for("tv.by_code", code=room.code),
        share=share,
        typed=typed,
        wanted_chip=_chip(typed),
        refusal=refusal,
        tap=secrets.token_hex(8),
        is_barred=lookup.my_ticket(room) in room.barred,
        had_a_seat=room.code in cookie.seats(),
        usual_name=cookie.name(),
    )


def _chip(typed: Mapping[str, str]) -> int | None:
    with suppress(Malformed):
        return amount_or_blank(typed.get("chip", ""))
    return None


def _television(room: Room) -> str:
    return render_template(
        "party/television.html" if room.is_party else "tables/television.html",
        view=(TelevisionView if room.is_party else TableView)(room, None, site().tables.clock()),
        code=room.code,
        links=friends_links(url_for(".show", code=room.code)),
        site_address=share("").as_typed,
        may_call_rematch=room.may_call_rematch(lookup.my_number(room)),
    )
