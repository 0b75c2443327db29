"""Why a bet can't be made or taken down. One check greys a spot out and refuses the move."""

from __future__ import annotations

import math
from fractions import Fraction
from typing import TYPE_CHECKING

from craps.casino.catalogue import TRUE_ODDS
from craps.casino.house import HouseRules
from craps.casino.seat import Seat, commission_due
from craps.casino.spot import CENTRE, Kind, Spot, When
from craps.money import short

if TYPE_CHECKING:
    from craps.casino.table import Table


def why_closed(table: Table, seat: Seat, spot: Spot) -> str | None:
    """Why the spot takes no bet of any size just now."""
    match spot.when:
        case When.POINT_OFF if table.point:
            twin = "Don't come" if spot.against else "Come"
            full = table.rules.layout == "full"
            advice = (
                f"For now, you can make the same bet on {twin}."
                if full
                else "Wait for the next game."
            )
            return f"You can only bet “{spot.name}” before the point is set. {advice}"
        case When.POINT_ON if not table.point:
            line = "Don't pass" if spot.against else "the pass line"
            return f"You can only bet “{spot.name}” once the point is set. For now, bet {line}."
        case When.BEHIND_PARENT if not most(table, seat, spot):
            dont = "don't " if spot.against else ""
            if spot.number:
                return f"Odds go behind a {dont}come bet that has reached the {spot.number}."
            return f"Odds go behind a {dont}pass bet, once the point is set."
        case When.NEVER:
            return f"Only a don't come bet can travel there. To bet against {spot.number}, lay it."
        case When.NEW_SHOOTER | When.AFTER_SEVEN:
            return _why_side_bet_closed(table, seat, spot)
    return None


def openings(table: Table) -> tuple[bool, bool]:
    """Whether the shooter is new, and whether a 7 has just come. Side bets open only then."""
    return table.new_shooter, table.last_roll is not None and table.last_roll.total == 7


def _why_side_bet_closed(table: Table, seat: Seat, spot: Spot) -> str | None:
    new_shooter, after_seven = openings(table)
    if not new_shooter and not (after_seven and spot.when is When.AFTER_SEVEN):
        return f"You can only bet “{spot.name}” {spot.when.value}."
    if spot.key in seat.bets and seat.bets[spot.key].stage is not None:
        return f"Your “{spot.name}” bet has begun, so you can't add to it."
    return None


def why_not_bet(table: Table, seat: Seat, spot: Spot, cents: int) -> str | None:
    if closed := why_closed(table, seat, spot):
        return closed
    if type(cents) is not int:
        return "A bet is a whole number of cents."
    if cents <= 0:
        return "A bet must be more than $0."
    stake, limit = seat.stake(spot.key), most(table, seat, spot)
    if cents + (commission := commission_due(seat, spot, cents)) > seat.rack:
        cost = short(cents) + (f" and {short(commission)} commission" if commission else "")
        return f"That is {cost}, and you only have {short(seat.rack)}."
    if stake + cents > limit:
        what = "Your odds there are limited to" if spot.parent else "The maximum on one spot is"
        fits = f"you can add {short(limit - stake)}" if stake < limit else "you can't add more"
        return f"{what} {short(limit)}" + (f", so {fits}." if stake else ".")
    return _why_too_small(table.rules, spot, stake + cents)


def _why_too_small(rules: HouseRules, spot: Spot, stake: int) -> str | None:
    if stake >= least(rules, spot):
        return None
    where = "one spot" if rules.least_in_centre == rules.minimum else f"“{spot.name}”"
    return f"The minimum on {where} is {short(least(rules, spot))}."


def least(rules: HouseRules, spot: Spot) -> int:
    return rules.least_in_centre if spot.kind in CENTRE else rules.minimum


def most(table: Table, seat: Seat, spot: Spot) -> int:
    """The largest stake that the spot may hold."""
    if not spot.parent:
        return table.rules.maximum
    number = spot.number or table.point
    if not number:
        return 0
    return math.floor(seat.stake(spot.parent) * odds_limit(table.rules, spot, number))


def odds_limit(
    rules: HouseRules, spot: Spot, number: int, wanted: int | None = None
) -> Fraction | int:
    """The odds allowed on a number, as a multiple of their bet. `wanted` may ask for fewer."""
    multiple = rules.odds_multiple(number)
    multiple = multiple if wanted is None else min(wanted, multiple)
    # Laid odds may be as much as would win that multiple.
    return multiple * TRUE_ODDS[number] if spot.against else multiple


def why_not_take_down(table: Table, seat: Seat, spot: Spot) -> str | None:
    if spot.key not in seat.bets:
        return f"You have no bet on “{spot.name}”."
    if not spot.contract:
        return None
    if spot.kind is Kind.SIDE:
        begun = seat.bets[spot.key].stage is not None
        return f"“{spot.name}” can't be taken down after its first throw." if begun else None
    if number := spot.number or table.point:
        return f"“{spot.name}” has to stay until {number} or 7 is thrown."
    return None


def why_not_take_off(table: Table, seat: Seat, spot: Spot, cents: int) -> str | None:
    """Part of a bet, or all of it."""
    if held := why_not_take_down(table, seat, spot):
        return held
    left = seat.stake(spot.key) - cents
    if left < 0:
        return f"You have only {short(seat.stake(spot.key))} on “{spot.name}”."
    return _why_too_small(table.rules, spot, left) if left else None


def why_not_call(seat: Seat, spot: Spot) -> str | None:
    if not spot.may_be_called:
        return (
            f"“{spot.name}” is always on. You can turn off place, buy, lay, hardway and odds bets."
        )
    return None if spot.key in seat.bets else f"You have no bet on “{spot.name}”."
