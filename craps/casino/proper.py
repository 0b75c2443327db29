"""Proper bets: the stakes that a dealer sets up, so that they pay in whole chips."""

from craps.casino import legality
from craps.casino.house import HouseRules
from craps.casino.seat import Seat
from craps.casino.spot import Kind, Spot, even_stake, evened_up
from craps.casino.table import Table
from craps.money import DOLLAR

CHIPS = tuple(DOLLAR * n for n in (1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000))
_FIVE = 5 * DOLLAR


def stake_for(spot: Spot, level: int) -> int:
    """What goes on this spot for `level` a number: $6 on the six for $5, and $30 for $25."""
    if spot.kind is not Kind.PLACE or level < _FIVE:
        return level
    return evened_up(spot, level * 6 // 5 if spot.number in (6, 8) else level)


def level_of(spot: Spot, stake: int) -> int:
    """The reverse of `stake_for`, leaving out any odd dollars."""
    if spot.kind is not Kind.PLACE:
        return stake
    return stake // (6 * DOLLAR if spot.number in (6, 8) else _FIVE) * _FIVE or stake


def least(rules: HouseRules, spot: Spot, point: int | None = None) -> int:
    minimum = legality.least(rules, spot)
    if spot.rounding != DOLLAR and (spot.kind is not Kind.PLACE or minimum < _FIVE):
        return minimum
    return min(evened_up(spot, minimum, point), rules.maximum)


def odds(table: Table, spot: Spot, cents: int, most: int) -> int:
    """Where cents aren't paid, the next odds that pay in full: $16 for $15 behind the five."""
    if spot.rounding != DOLLAR:
        return min(cents, most)
    even = min(evened_up(spot, cents, table.point), most - most % even_stake(spot, table.point))
    return even if even >= table.rules.minimum else min(cents, most)


def unit(rules: HouseRules, spot: Spot, stake: int) -> int:
    """What a bet of this size goes up or down by: $5 at a $15 table, and $25 at a $25 one."""
    size = max(legality.least(rules, spot), min(stake, _FIVE))
    return stake_for(spot, max((chip for chip in CHIPS if chip <= size), default=size))


def step(spot: Spot, point: int | None) -> int:
    """Stakes that are multiples of this lose no cents to a house that pays whole dollars."""
    return even_stake(spot, point) if spot.rounding == DOLLAR else 1


def a_unit_up(table: Table, spot: Spot, stake: int) -> int:
    """Where cents aren't paid, it stops at a stake that pays in full: $20 from $16 on the five."""
    wanted, size = stake + unit(table.rules, spot, stake), step(spot, table.point)
    return max(wanted // size, stake // size + 1) * size


def a_unit_down(table: Table, spot: Spot, stake: int) -> int:
    wanted, size = stake - unit(table.rules, spot, stake), step(spot, table.point)
    return min(wanted + -wanted % size, (stake - 1) // size * size)


def full_odds(table: Table, seat: Seat, spot: Spot) -> tuple[int, int]:
    """The most that the house allows, and as much of that as the rack can cover."""
    limit = legality.most(table, seat, spot)
    within_reach = min(limit, seat.stake(spot.key) + seat.rack)
    return odds(table, spot, limit, limit), odds(table, spot, limit, within_reach)


def tapped(table: Table, seat: Seat, spot: Spot, chip: int) -> int:
    """The cents that a chip adds: enough for the minimum, and a proper bet if the rack allows."""
    stake = seat.stake(spot.key)
    wanted = stake + stake_for(spot, chip)
    if chip >= _FIVE and (spot.kind is Kind.PLACE or spot.rounding == DOLLAR):
        wanted -= wanted % even_stake(spot, table.point)
        wanted = max(wanted, evened_up(spot, stake + 1, table.point))
    proper = max(wanted, 0 if stake else least(table.rules, spot, table.point)) - stake
    plain = max(chip, legality.least(table.rules, spot) - stake)
    return plain if legality.why_not_bet(table, seat, spot, proper) else proper


def levels(rules: HouseRules, chip: int) -> list[int]:
    """The three smallest sums for each number that this chip makes: $15, $20 and $25."""
    step = chip if max(chip, rules.minimum) < _FIVE else max(chip, _FIVE)
    first = rules.minimum + -rules.minimum % step
    return [first + more * step for more in range(3)]
