"""The one address that a television needs."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.night.room import Room
from craps.web import going_on
from craps.web.errors import Refusal
from craps.web.site import share
from craps.web.tables import finding

blueprint = Blueprint("tv", __name__)


@blueprint.get("/tv", strict_slashes=False)
def show() -> ResponseReturnValue:
    if "code" in request.args:
        return by_code(request.args["code"])
    offers = going_on.offers(for_tv=True)
    if len(offers) == 1:
        return redirect(offers[0].tv_link, 303)
    return _page(offers)


@blueprint.get("/tv/<code>")
def by_code(code: str) -> ResponseReturnValue:
    """Reaches a hidden game even while `/tv` leads straight to a listed one."""
    if not code.strip():
        return _page([], typed="")
    try:
        found = finding.by_code(code)
    except Refusal as refusal:
        return _page([], typed=code, wrong_code=refusal.sentence), refusal.status
    endpoint = "table.television" if isinstance(found, Room) else "challenges.board"
    return redirect(url_for(endpoint, code=found.code), 303)


def _page(choices: list[going_on.Offer], typed: str | None = None, wrong_code: str = "") -> str:
    """With something `typed`, even nothing, the page asks for a code and stays where it is."""
    return render_template(
        "tv.html",
        choices=choices,
        typed=typed,
        wrong_code=wrong_code,
        party=share(url_for("party.show")),
    )
