"""One player's money: the rack, and the bets on the layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from craps.casino import cashier
from craps.casino.families import Stage
from craps.casino.spot import Spot


@dataclass(frozen=True, slots=True)
class Bet:
    stake: int
    called: bool | None = None  # on, off, or None for the spot's custom
    stage: Stage = None
    commission: int = 0  # paid up front, and the player's own until the bet is decided

    def works(self, spot: Spot, point: int | None) -> bool:
        if self.called is not None:
            return self.called
        return not spot.is_usually_off(point)


@dataclass(frozen=True, slots=True)
class Seat:
    name: str
    rack: int
    bets: Mapping[str, Bet] = field(default_factory=dict, hash=False)

    @property
    def worth(self) -> int:
        """The rack plus all stakes on the layout, and any commission that is waiting with them."""
        return self.rack + sum(bet.stake + bet.commission for bet in self.bets.values())

    def stake(self, spot: str) -> int:
        return bet.stake if (bet := self.bets.get(spot)) else 0

    def commission(self, spot: str) -> int:
        return bet.commission if (bet := self.bets.get(spot)) else 0


def commission_due(seat: Seat, spot: Spot, cents: int) -> int:
    """What changing a stake by `cents` costs in commission up front, or gives back."""
    due = cashier.up_front(spot, seat.stake(spot.key) + cents) - seat.commission(spot.key)
    return due if cents > 0 else min(due, 0)


def staked(seat: Seat, spot: Spot, cents: int) -> Seat:
    """Move money from the rack to a spot, or back if it is negative. No rule is checked."""
    return shifted(seat, spot.key, cents, commission_due(seat, spot, cents))


def shifted(seat: Seat, key: str, cents: int, commission: int) -> Seat:
    old = seat.bets.get(key, Bet(0))
    new = Bet(old.stake + cents, old.called, old.stage, old.commission + commission)
    bets = {**seat.bets, key: new}
    if not new.stake:
        del bets[key]
    return Seat(seat.name, seat.rack - cents - commission, bets)
