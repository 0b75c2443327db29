"""The lab's front page: what each bet costs, and where 244/495 comes from."""

import math

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from craps.lab import house_wording, prices
from craps.lab.edges import cost_of_100
from craps.rules import shooter_chance
from craps.text import listed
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


@blueprint.get("/lab", strict_slashes=False)
def show() -> ResponseReturnValue:
    form = HouseForm()
    refusals = form.refusals()
    rules = form.house()
    by_cost = prices.price_list(rules)
    dearest = by_cost[-1].edge
    wins, openings = shooter_chance(None, rules.points), prices.openings(rules.points)
    common = math.lcm(*(opening.share.denominator for opening in openings))
    page = render_template(
        "lab/odds.html",
        form=form,
        refusals=refusals,
        rules=rules,
        odds_allowed=house_wording.odds_allowed(rules),
        unusual=house_wording.unusual(rules),
        rows=[(p, cost_of_100(p.edge), round(float(100 * p.edge / dearest), 1)) for p in by_cost],
        openings=[(listed(list(map(str, o.totals)), "or"), o, o.share * common) for o in openings],
        common=common,
        total=f"{wins * common}/{common} = {wins}" if common != wins.denominator else wins,
        wins=wins,
        loses=1 - wins,
        pass_edge=1 - 2 * wins,
        pass_cost=cost_of_100(1 - 2 * wins),
        percent=lambda share: f"{float(share):.2%}",
        lesson=LESSON,
    )
    return page, REFUSED if refusals else 200
