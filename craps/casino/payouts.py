"""What one throw does to one seat's bets: every bet at a table is paid here."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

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
    """What a throw did to one bet. `net` is the winnings alone, or minus the stake."""

    name: str
    spot: str
    stake: int
    total: int
    fate: Fate
    net: int = 0


def decide(name: str, spot: Spot, bet: Bet, point: int | None, roll: Roll) -> Decision | Bet:
    """The bet's fate, or else the bet as it now stands."""
    net, stage = spot.family.resolve(bet.stage, point, roll)
    facts = name, spot.key, bet.stake, roll.total
    if not bet.works(spot, point):
        parent_decided = spot.parent and net is not None
        return Decision(*facts, Fate.RETURNED) if parent_decided else bet
    if net is None:
        if spot.travels:
            return Decision(*facts, Fate.TRAVELLED)
        return bet if stage == bet.stage else replace(bet, stage=stage)
    fate = Fate.WON if net.numerator > 0 else Fate.LOST if net.numerator else Fate.TIED
    # Rounded down, once: any commission is already in `net`.
    return Decision(*facts, fate, bet.stake * net.numerator // net.denominator)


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
        rack += result.net
        if result.fate is Fate.TRAVELLED:
            # This same throw has decided whatever stood there, so the spot is free.
            bets[f"{key}-{roll.total}"] = Bet(bet.stake)
        elif result.fate is Fate.WON and spot.stays_up:
            bets[key] = bet
        else:
            rack += bet.stake
    return replace(seat, rack=rack, bets=bets), decisions


def outlook(seat: Seat, spots: Mapping[str, Spot], point: int | None) -> dict[int, tuple[int, int]]:
    """The worst and the best that each total would do to a seat. They differ where faces matter."""
    nets: dict[int, list[int]] = {total: [] for total in TOTALS}
    for roll in OUTCOMES:
        if roll.first <= roll.second:
            _, decisions = settle(seat, spots, point, roll)
            nets[roll.total].append(sum(decision.net for decision in decisions))
    return {total: (min(each), max(each)) for total, each in nets.items()}
