"""Getting to a table: opening one, finding one by its code, and taking a seat back."""

import hashlib
import secrets
from contextlib import suppress
from dataclasses import replace
from functools import partial
from urllib.parse import urlencode

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.casino import named_houses
from craps.casino.house import CHOICES, SUMS
from craps.casino.named_houses import NamedHouse
from craps.casino.table import MOST_SEATS
from craps.errors import IllegalMove, Malformed
from craps.lab import house_wording
from craps.lab.terms import parse_sum
from craps.money import short
from craps.night import hosting
from craps.night.match import LAPS
from craps.night.opening import Setup
from craps.store import codes
from craps.store.database import Unavailable
from craps.store.table_store import MOST_FOR_A_BROWSER
from craps.systems import presets, wording
from craps.web import cookie
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.site import site
from craps.web.systems import from_url
from craps.web.tables import lookup, trying
from craps.web.tables.forms import ANY_CASINO, OpenForm

blueprint = Blueprint("joining", __name__)

# A party has a page of its own.
_CHOICES = CHOICES | {"layout": tuple(each for each in CHOICES["layout"] if each != "party")}


@blueprint.get("/tables")
def show() -> ResponseReturnValue:
    if "system" in request.args:  # from the lab, which fills in the details
        return _page(OpenForm(formdata=request.args, data={"name": cookie.name()}))
    form = OpenForm(data={"name": cookie.name(), "house": cookie.house()})
    if not request.args.get("code"):
        return _page(form)
    if codes.kind_of(request.args["code"]) == "challenge":
        return redirect(url_for("challenges.show", code=request.args["code"]), 303)
    try:
        return redirect(url_for("table.show", code=lookup.find(request.args["code"]).code), 303)
    except Refusal as refusal:
        return _page(form, wrong_code=refusal.sentence), refusal.status


@blueprint.post("/tables")
def open_table() -> ResponseReturnValue:
    form = OpenForm()
    if refusal := form.refusal():
        return _page(form, refusal=refusal), REFUSED
    try:
        setup = form.setup()
        if strategy := form.system.value:
            fit = trying.as_played(strategy, form.unit.value, setup.rules)
            if fit.scale and form.scale.value != fit.scale:
                offer = (
                    f"This system's bets are below the {short(setup.rules.minimum)} minimum. "
                    f"{fit.scaled_up} {fit.about} You can play that with "
                    f"{short(setup.rules.buy_in)}, or choose other house rules below."
                )
                return _page(form, refusal=offer, scale=fit.scale), REFUSED
        to_the_table = open_as_host(setup, form.tap.value)
    except IllegalMove as illegal:
        return _page(form, refusal=str(illegal)), REFUSED
    cookie.keep_house(form.house_key)
    return to_the_table


def open_as_host(setup: Setup, tap: str | None) -> ResponseReturnValue:
    room = lookup.opener().open(setup, _as_filled_in() if tap else None)
    cookie.keep_seat(room.code)
    cookie.keep_name(setup.name)
    return redirect(url_for("table.show", code=room.code), 303)


@blueprint.route("/tables/<code>/seat/<secret>", methods=["GET", "POST"])
def take_seat_back(code: str, secret: str) -> ResponseReturnValue:
    """Only the POST redeems the link, because chat apps open links to preview them."""
    tables, room = site().tables, lookup.find(code)
    own = lookup.my_number(room)
    page = partial(
        render_template,
        "tables/seat.html",
        code=room.code,
        host=room.name(room.host),
        own_name=None if own is None else room.name(own),
    )
    # Whoever has a seat and posts a spent link has tapped twice, and belongs at the table.
    tapped_twice = own is not None and all(link.secret != secret for link in room.links)
    try:
        if request.method != "POST":
            link = hosting.find_link(room, secret, tables.clock())
            return page(name=room.name(link.player), refusal=None)
        if not tapped_twice:
            tables.get(room.code).apply(
                lookup.my_ticket(room),
                lambda latest, ticket: hosting.redeem(latest, secret, ticket, tables.clock()),
            )
    except IllegalMove as illegal:
        return page(refusal=str(illegal), has_ended=room.night.ended), 410
    cookie.keep_seat(room.code)
    return redirect(url_for("table.show", code=room.code), 303)


def _as_filled_in() -> str:
    """Names a form with its answers. After Back, the same form may open a different table."""
    answers = sorted(each for each in request.form.items() if each[0] != "csrf_token")
    return hashlib.sha256(urlencode(answers).encode()).hexdigest()


def _system(form: OpenForm) -> dict[str, str]:
    """What the page says of the system that the opener will follow, if there is one."""
    if not form.system.data:
        return {}
    try:
        strategy, unit = from_url(form.system.data), parse_sum(form.unit.data)
    except Malformed as refusal:
        raise Refusal(REFUSED, "No such system", str(refusal)) from None
    return {"title": presets.title(strategy), "about": wording.in_dollars(strategy, unit)}


def _houses(form: OpenForm) -> dict[str, NamedHouse]:
    """A system brings the lab's rules as details, and the usual house adds nothing to those."""
    houses = named_houses.OFFERED
    if not form.system.data:
        return houses
    about = "Crapless" if form.game.data == "crapless" else "The rules that you tested"
    labs = replace(houses[named_houses.USUAL], title="As in the lab", about=about)
    return houses | {named_houses.USUAL: labs}


def _page(form: OpenForm, refusal: str = "", wrong_code: str = "", scale: str = "") -> str:
    tables = []
    with suppress(Unavailable):
        tables = lookup.my_tables()
    return render_template(
        "tables/open.html",
        form=form,
        tables=tables,
        system=_system(form),
        laps=LAPS,
        houses=_houses(form),
        chosen=form.house_key if form.house_key in named_houses.OFFERED else named_houses.USUAL,
        casinos=named_houses.CASINOS,
        any_casino=ANY_CASINO,
        sums=SUMS,
        choices=_CHOICES,
        house_wording=house_wording,
        most_seats=MOST_SEATS,
        seats_kept=cookie.SEATS_KEPT,
        most_opened=MOST_FOR_A_BROWSER,
        tap=secrets.token_hex(8),
        refusal=refusal,
        wrong_code=wrong_code,
        scale=scale,
    )
