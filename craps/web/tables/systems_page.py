"""Choosing a system to follow or a computer to seat, and taking one's bets to the lab."""

import secrets

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import Malformed
from craps.lab.terms import HOUSE_CHOICES, UNIT
from craps.money import typeable
from craps.night.room import Room
from craps.systems import from_layout, presets
from craps.web import systems
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.tables import lookup, rulebook, trying

blueprint = Blueprint("table_systems", __name__)


@blueprint.get("/tables/<code>/systems")
def show(code: str) -> ResponseReturnValue:
    room = lookup.find(code)
    if (number := _seat(room)) is None:
        return redirect(url_for("table.show", code=room.code), 303)
    groups = {
        "Your own": systems.kept(),
        **{h: list(g.values()) for h, g in presets.GROUPS.items()},
    }
    rules = room.night.table.rules
    fits = {
        h: [trying.as_played(s, UNIT, rules) for s in each] for h, each in groups.items() if each
    }
    return render_template(
        "tables/systems.html",
        code=room.code,
        for_computer="computer" in request.args and number == room.host,
        groups=fits,
        some_are_scaled=any(fit.scale for group in fits.values() for fit in group),
        buy_in=rules.buy_in,
        turn={"throw": room.next_throw, "tap": secrets.token_hex(8)},
        for_url=systems.for_url,
    )


@blueprint.get("/tables/<code>/test")
def test(code: str) -> ResponseReturnValue:
    room = lookup.find(code)
    if (number := _seat(room)) is None:
        return redirect(url_for("table.show", code=room.code), 303)
    table = room.night.table
    try:
        strategy = from_layout.strategy(table, room.night.seat(number))
    except Malformed as refusal:
        raise Refusal(REFUSED, "Nothing to test", str(refusal)) from None
    house = rulebook.address(table.rules)
    carried = {key: house[key] for key in (*HOUSE_CHOICES, "maximum") if key in house}
    link = {"edit": systems.for_url(strategy), "bankroll": typeable(table.rules.buy_in), **carried}
    return redirect(url_for("lab.builder.show", **link), 303)


def _seat(room: Room) -> int | None:
    """A party has no systems, and the lab no guesses."""
    number, is_open = lookup.my_number(room), not room.night.ended and not room.is_party
    return number if is_open and number in room.night.seated else None
