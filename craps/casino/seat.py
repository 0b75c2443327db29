"""One player's money: the rack, and the bets on the layout."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from craps.casino.families import Stage
from craps.casino.spot import Spot


@dataclass(frozen=True, slots=True)
class Bet:
    stake: int
    called: bool | None = None  # on, off, or None for the spot's custom
    stage: Stage = None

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
        """The rack plus all stakes on the layout."""
        return self.rack + sum(bet.stake for bet in self.bets.values())

    def stake(self, spot: str) -> int:
        return bet.stake if (bet := self.bets.get(spot)) else 0


def staked(seat: Seat, key: str, cents: int) -> Seat:
    """Move money from the rack to a spot, or back if it is negative. No rule is checked."""
    old = seat.bets.get(key, Bet(0))
    bets = {**seat.bets, key: Bet(old.stake + cents, old.called, old.stage)}
    if not bets[key].stake:
        del bets[key]
    return replace(seat, rack=seat.rack - cents, bets=bets)
