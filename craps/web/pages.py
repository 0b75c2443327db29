"""The pages that belong to no game: rules, invitation and liveness."""

from flask import Blueprint, Response, render_template

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.lab import house_wording
from craps.night import party
from craps.rules import shooter_chance
from craps.solo import session as solo
from craps.solo.wording import percent
from craps.web import cookie
from craps.web.site import friends_links, site
from craps.web.tables import rulebook

blueprint = Blueprint("pages", __name__)


@blueprint.get("/rules")
def rules() -> str:
    chance, house = shooter_chance(None), rulebook.house_asked_for()
    party_house = house if house.is_party else party.RULES
    return render_template(
        "rules.html",
        solo=solo,
        stake=solo.STAKE,
        saved=cookie.game(),
        party=party_house,
        guess_stake=party.guess_stake(party_house),
        guesses=_guesses(party_house),
        kinds=rulebook.by_kind(house),
        house=house,
        own_house=bool(rulebook.address(house)),
        drill_address=rulebook.carried(),
        house_wording=house_wording,
        shooter_wins=percent(chance),
        shooter_loses=percent(1 - chance),
        gain_against=f"{float(1 - 2 * chance):.3%}",
        additions=[_addition(point) for point in (4, 5, 6)],
    )


@blueprint.get("/invite")
def invite() -> str:
    return render_template("invite.html", links=friends_links(), listening=site().listening)


@blueprint.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain")


def _guesses(house: HouseRules) -> list[tuple[list[int], str]]:
    """The totals that are as likely as each other, and what a guess of either pays."""
    return [(sorted({n, 14 - n}), str(spots(house)[f"guess-{n}"].pays)) for n in range(2, 8)]


def _addition(point: int) -> tuple[int, int, str, str]:
    """Two points, the chance of making either, and what an added bet loses."""
    chance = shooter_chance(point)
    return point, 14 - point, percent(chance), f"{round(float(100 - 200 * chance), 1):g}%"
