"""The catalogue as the rules page lists it, for the house that its address describes."""

from typing import Any

from flask import request

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.casino.house import CHOICES, SUMS
from craps.casino.spot import Kind, Spot
from craps.errors import IllegalMove
from craps.money import typeable
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.tables.forms import RulesForm

_USUAL = HouseRules()


def address(rules: HouseRules) -> dict[str, Any]:
    """The parameters that `house_asked_for` reads."""
    own = {key: getattr(rules, key) for key in (*SUMS, *CHOICES)}
    unusual = {key: value for key, value in own.items() if value != getattr(_USUAL, key)}
    return {key: typeable(value) if key in SUMS else value for key, value in unusual.items()}


def carried() -> dict[str, Any]:
    """The house in this request's address, for a link."""
    return {key: request.args[key] for key in ("house", *SUMS, *CHOICES) if request.args.get(key)}


def house_asked_for() -> HouseRules:
    form: RulesForm = RulesForm(formdata=request.args)
    try:
        if not (refusal := form.refusal()):
            return form.rules()
    except IllegalMove as illegal:
        refusal = str(illegal)
    raise Refusal(REFUSED, "No such house", refusal)


def by_kind(rules: HouseRules) -> dict[Kind, list[Spot]]:
    every = spots(rules).values()
    return {kind: own for kind in Kind if (own := [spot for spot in every if spot.kind is kind])}
