"""The lab's front page: what each bet costs, and where 244/495 comes from."""

import math
from dataclasses import dataclass

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from craps.lab import house_wording, prices
from craps.lab.edges import cost_of_100
from craps.rules import shooter_chance
from craps.web.forms import REFUSED
from craps.web.lab.forms import HouseForm

blueprint = Blueprint("odds", __name__)

# With a seed, so that a whole class sees the same figures from one run.
LESSON = {
    "strategy": ["martingale", "pass"],
    "bankroll": 1000,
    "unit": 5,
    "sessions": "100,000",
    "seed": 1950,
}


@dataclass(frozen=True, slots=True)
class PriceRow:
    price: prices.Price
    cost: int  # of betting $100, in cents
    bar: float  # percent of the dearest


@blueprint.get("/lab", strict_slashes=False)
def show() -> ResponseReturnValue:
    form = HouseForm()
    refusals = form.refusals()
    rules = form.house()
    listed = prices.price_list(rules)
    wins, openings = shooter_chance(None, rules.points), prices.openings(rules.points)
    common = math.lcm(*(opening.share.denominator for opening in openings))
    page = render_template(
        "lab/odds.html",
        form=form,
        refusals=refusals,
        rules=rules,
        odds_allowed=house_wording.odds_allowed(rules),
        unusual=house_wording.unusual(rules),
        rows=[
            PriceRow(
                price, cost_of_100(price.edge), round(float(100 * price.edge / listed[-1].edge), 1)
            )
            for price in listed
        ],
        openings=[(opening, opening.share * common) for opening in openings],
        common=common,
        all_parts=wins * common,
        wins=wins,
        loses=1 - wins,
        pass_edge=1 - 2 * wins,
        pass_cost=cost_of_100(1 - 2 * wins),
        lesson=LESSON,
    )
    return page, REFUSED if refusals else 200
