"""A match: a night that ends by itself after so many laps of the dice."""

from dataclasses import dataclass

from craps.night.night import Night

LAPS = (1, 2, 3)
MOST_BUY_INS = 2


@dataclass(frozen=True, slots=True)
class Match:
    laps: int
    lap: int = 1
    sevened_out: frozenset[int] = frozenset()  # in this lap

    @property
    def is_last_lap(self) -> bool:
        return self.lap == self.laps

    def yet_to_shoot(self, night: Night) -> frozenset[int]:
        """Those with a seat and money who haven't sevened out in this lap."""
        return frozenset(n for n in night.seated if not night.is_out(n)) - self.sevened_out
