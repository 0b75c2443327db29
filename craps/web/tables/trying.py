"""A system at a table: the link from the lab, and how it would be played under a house's rules."""

from dataclasses import dataclass, replace

from flask import url_for

from craps.casino import HouseRules
from craps.lab.terms import Terms
from craps.money import typeable
from craps.systems import stakes, wording
from craps.systems.strategy import Strategy
from craps.web.systems import for_url
from craps.web.tables import rulebook


@dataclass(frozen=True, slots=True)
class AsPlayed:
    strategy: Strategy
    about: str  # as it would be played
    scale: str = ""  # such as "1.5", if its bets must grow to meet the minimum
    unplayable: str = ""

    @property
    def scaled_up(self) -> str:
        return self.scale and f"Here it is, {self.scale} times as large."


def address(strategy: Strategy, terms: Terms) -> str:
    """Of the form that opens a table with this house and bankroll."""
    smallest = stakes.smallest_bet(strategy, terms.unit)
    minimum = min(HouseRules().minimum, smallest, terms.bankroll, terms.house.maximum)
    house = rulebook.address(replace(terms.house, minimum=minimum, buy_in=terms.bankroll))
    return url_for("joining.show", system=for_url(strategy), unit=typeable(terms.unit), **house)


def as_played(strategy: Strategy, unit: int, rules: HouseRules) -> AsPlayed:
    if why := strategy.why_unplayable(rules):
        return AsPlayed(strategy, wording.in_dollars(strategy, unit), unplayable=why)
    if (scale := stakes.scale_needed(strategy, rules, unit)) == 1:
        return AsPlayed(strategy, wording.in_dollars(strategy, unit))
    scaled = stakes.scaled(strategy, unit, scale)
    if why := stakes.why_too_large(*scaled):
        return AsPlayed(strategy, wording.in_dollars(strategy, unit), unplayable=why)
    return AsPlayed(strategy, wording.in_dollars(*scaled), f"{float(scale):,g}")
