"""What one throw does to one seat's bets: every bet at a table is paid here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from craps.casino import cashier
from craps.casino.seat import Bet, Seat
from craps.casino.spot import Spot
from craps.dice import OUTCOMES, TOTALS, Roll


class Fate(StrEnum):
    WON = "won"
    LOST = "lost"
    TIED = "tied"
    RETURNED = "returned"  # odds that were off when their parent was decided
    TRAVELLED = "travelled"


@dataclass(frozen=True, slots=True)
class Decision:
    """What a throw did to one bet. `net` is the winnings alone, or minus the stake, and
    either way less the `commission` that was paid up front."""

    name: str
    spot: str
    stake: int
    total: int
    fate: Fate
    net: int = 0
    commission: int = 0


def decide(name: str, spot: Spot, bet: Bet, point: int | None, roll: Roll) -> Decision | Bet:
    """The bet's fate, or else the bet as it now stands."""
    net, stage = spot.family.resolve(bet.stage, point, roll)
    if net is None and stage == bet.stage and not spot.travels:
        return bet
    facts = name, spot.key, bet.stake, roll.total
    if not bet.works(spot, point):
        parent_decided = spot.parent and net is not None
        return Decision(*facts, Fate.RETURNED) if parent_decided else bet
    if net is None:
        if spot.travels:
            return Decision(*facts, Fate.TRAVELLED)
        return replace(bet, stage=stage)
    fate = Fate.WON if net.numerator > 0 else Fate.LOST if net.numerator else Fate.TIED
    if fate is Fate.WON:
        cents = cashier.winnings(spot, bet.stake, net)
    else:
        cents = bet.stake * net.numerator
    return Decision(*facts, fate, cents - bet.commission, bet.commission)


def settle(
    seat: Seat, spots: Mapping[str, Spot], point: int | None, roll: Roll
) -> tuple[Seat, list[Decision]]:
    rack, bets, decisions = seat.rack, {}, []
    for key, bet in seat.bets.items():
        spot = spots[key]
        result = decide(seat.name, spot, bet, point, roll)
        if isinstance(result, Bet):
            bets[key] = result
            continue
        decisions.append(result)
        paid = result.net + result.commission
        rack += paid
        if result.fate is Fate.TRAVELLED:
            # This same throw has decided whatever stood there, so the spot is free.
            bets[f"{key}-{roll.total}"] = Bet(bet.stake)
        elif result.fate is Fate.WON and spot.stays_up:
            # It pays its next commission out of its winnings.
            commission = min(cashier.up_front(spot, bet.stake), paid)
            bets[key] = bet if commission == bet.commission else replace(bet, commission=commission)
            rack -= commission
        else:
            rack += bet.stake
    return Seat(seat.name, rack, bets), decisions


def outlook(seat: Seat, spots: Mapping[str, Spot], point: int | None) -> dict[int, tuple[int, int]]:
    """The worst and the best that each total would do to a seat. They differ where faces matter."""
    nets: dict[int, list[int]] = {total: [] for total in TOTALS}
    for roll in OUTCOMES:
        if roll.first <= roll.second:
            fates = (decide("", spots[key], bet, point, roll) for key, bet in seat.bets.items())
            nets[roll.total].append(sum(each.net for each in fates if isinstance(each, Decision)))
    return {total: (min(each), max(each)) for total, each in nets.items()}


def outlook_of(spot: Spot, bet: Bet, point: int | None) -> dict[int, tuple[int, int]]:
    """The same for one bet by itself."""
    return outlook(Seat("", 0, {spot.key: bet}), {spot.key: spot}, point)


@lru_cache(maxsize=1024)
def rounded_away(spot: Spot, bet: Bet, point: int | None) -> Fraction:
    """The cents that rounding costs this bet, on average over the throws that would decide it."""
    costs = [
        bet.stake * cashier.exact_net(spot, ratio) - made.net
        for roll in OUTCOMES
        if (ratio := spot.family.resolve(bet.stage, point, roll).net) is not None
        and isinstance(made := decide("", spot, bet, point, roll), Decision)
    ]
    return sum(costs, Fraction(0)) / len(costs)
