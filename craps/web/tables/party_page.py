"""The Party page: starting a party, or finding one."""

import secrets
from contextlib import suppress

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.casino.table import MOST_SEATS
from craps.challenge.board import MOST_ENTRANTS
from craps.errors import IllegalMove
from craps.night.match import LAPS
from craps.night.party import USUAL_LAPS
from craps.night.room import Room
from craps.store.database import Unavailable
from craps.web import cookie
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.site import share
from craps.web.tables import finding, joining, lookup
from craps.web.tables.forms import PartyForm

blueprint = Blueprint("party", __name__)


@blueprint.get("/party", strict_slashes=False)
def show() -> ResponseReturnValue:
    form = PartyForm(data={"name": cookie.name()})
    if not (typed := request.args.get("code")):
        return _page(form)
    try:
        found = finding.by_code(typed)
    except Refusal as refusal:
        return _page(form, wrong_code=refusal.sentence), refusal.status
    endpoint = "table.show" if isinstance(found, Room) else "challenges.board"
    return redirect(url_for(endpoint, code=found.code), 303)


@blueprint.post("/party")
def start() -> ResponseReturnValue:
    form = PartyForm()
    try:
        form.check()
        return joining.open_as_host(form.setup(), form.tap.value)
    except IllegalMove as illegal:
        return _page(form, refusal=str(illegal)), REFUSED


def _page(form: PartyForm, refusal: str = "", wrong_code: str = "") -> str:
    mine = []
    with suppress(Unavailable):
        mine = [room for room in lookup.my_tables() if room.is_party]
    return render_template(
        "party/start.html",
        form=form,
        mine=mine,
        laps=LAPS,
        usual_laps=USUAL_LAPS,
        chosen=next((n for n in LAPS if str(n) == form.laps.data), USUAL_LAPS),
        tv_address=share(url_for("tv.show")).as_typed,
        most_seats=MOST_SEATS,
        most_entrants=MOST_ENTRANTS,
        tap=secrets.token_hex(8),
        refusal=refusal,
        wrong_code=wrong_code,
    )
