"""The stakes that are worth offering for one bet just now. Each can be made, as things stand."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from craps.casino import legality, proper
from craps.casino.catalogue import spots
from craps.casino.payouts import Decision, Fate
from craps.casino.seat import Seat
from craps.casino.spot import Spot, evened_up
from craps.casino.table import Table


@dataclass(frozen=True, slots=True)
class OfferedStake:
    words: str  # as one says it
    spot: Spot
    stake: int  # what the bet would become


def hits(table: Table, seat: Seat) -> list[Decision]:
    """The last throw's wins that stayed up, the largest stake first."""
    catalogue = spots(table.rules)
    won = (each for each in table.decisions if each.name == seat.name and each.fate is Fate.WON)
    return sorted((each for each in won if catalogue[each.spot].stays_up), key=lambda d: -d.stake)


def presses(table: Table, seat: Seat, hit: Decision) -> list[OfferedStake]:
    """One unit more, and twice the bet. Gone once the bet has been changed."""
    spot, stake = spots(table.rules)[hit.spot], hit.stake
    if seat.stake(spot.key) != stake:
        return []
    one_more = min(proper.a_unit_up(table, spot, stake), table.rules.maximum)
    stakes = {"Raise": one_more} if one_more < 2 * stake else {}
    return _possible(table, seat, spot, [*stakes.items(), ("Double", 2 * stake)])


def odds(table: Table, seat: Seat, spot: Spot) -> list[OfferedStake]:
    """For an odds spot whose bet has its number. Laid odds are those that would win as much."""
    number, flat = spot.number or table.point or 0, seat.stake(spot.parent or "")
    limit, stake = legality.most(table, seat, spot), seat.stake(spot.key)
    full, most = proper.full_odds(table, seat, spot)
    multiples = {times: legality.odds_limit(table.rules, spot, number, times) for times in (1, 2)}
    stakes = {
        f"{times}×": cents
        for times, multiple in multiples.items()
        if (cents := proper.odds(table, spot, math.floor(flat * multiple), limit)) < full
    }
    stakes["Full odds" if most == full else "Most I can"] = most
    return [offer for offer in _possible(table, seat, spot, stakes.items()) if offer.stake > stake]


def changes(table: Table, seat: Seat, spot: Spot) -> list[OfferedStake]:
    """A unit either way, half of it, and the next stake that pays evenly."""
    stake = seat.stake(spot.key)
    unit = proper.unit(table.rules, spot, stake)
    half = stake // 2 // unit * unit
    half -= half % proper.step(spot, table.point)
    half = max(half, proper.least(table.rules, spot, table.point))
    stakes = [
        ("Raise to", proper.a_unit_up(table, spot, stake)),
        ("Lower to", proper.a_unit_down(table, spot, stake)),
        ("Cut to", min(half, stake)),
        ("Round to", evened_up(spot, stake, table.point)),
    ]
    return _possible(table, seat, spot, stakes)


def _possible(
    table: Table, seat: Seat, spot: Spot, stakes: Iterable[tuple[str, int]]
) -> list[OfferedStake]:
    """Of two names for one stake, the first is kept."""
    offers: dict[int, OfferedStake] = {}
    for words, stake in stakes:
        cents = stake - seat.stake(spot.key)
        why_not = legality.why_not_bet if cents > 0 else legality.why_not_take_off
        if cents and stake > 0 and not why_not(table, seat, spot, abs(cents)):
            offers.setdefault(stake, OfferedStake(words, spot, stake))
    return list(offers.values())
