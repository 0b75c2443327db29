"""Why the martingale fails: the losing run that ends the doubling."""

from dataclasses import dataclass
from enum import Enum, auto

from craps.casino.house import ROUNDINGS
from craps.lab.prices import throws_a_game
from craps.lab.terms import Terms
from craps.rules import shooter_chance


class Obstacle(Enum):
    STOP_LOSS = auto()
    BANKROLL = auto()
    MAXIMUM = auto()


@dataclass(frozen=True, slots=True)
class LosingRun:
    """The stakes lost from the first bankroll, and the next one, which isn't bet.

    A try begins with a bet of one unit, and ends with a win or with this run.
    """

    stakes: tuple[int, ...]
    next_stake: int
    left: int
    obstacle: Obstacle
    one_in: int  # tries
    tries: int  # that a session has room for

    @property
    def lost(self) -> int:
        return sum(self.stakes)


def losing_run(terms: Terms) -> LosingRun | None:
    """None if the first bet can't be doubled or isn't paid in full, or a session is too short."""
    if terms.unit % ROUNDINGS[terms.house.rounding]:
        return None
    stakes, stake, left = [], terms.unit, terms.bankroll
    while not (obstacle := _obstacle(terms, stake, left)):
        stakes.append(stake)
        stake, left = 2 * stake, left - stake
    if not 2 <= len(stakes) <= terms.rolls:
        return None
    wins = shooter_chance(None, terms.house.points)
    chance = (1 - wins) ** len(stakes)
    games_a_try = (1 - chance) / wins
    tries = round(terms.rolls / throws_a_game(terms.house.points) / games_a_try)
    if terms.goal:
        tries = min(tries, -(-terms.goal // terms.unit))
    return LosingRun(tuple(stakes), stake, left, obstacle, round(1 / chance), tries)


def _obstacle(terms: Terms, stake: int, left: int) -> Obstacle | None:
    if left <= terms.floor:
        return Obstacle.STOP_LOSS
    if min(stake, terms.house.maximum) > left:
        return Obstacle.BANKROLL
    return Obstacle.MAXIMUM if stake > terms.house.maximum else None
