"""What happens in a session, in the order that the log tells it."""

from collections.abc import Iterator
from dataclasses import dataclass

from craps.dice import Dice, Roll
from craps.rules import Outcome, judge, next_point
from craps.solo.session import Game, Settings, Shooter


@dataclass(frozen=True, slots=True)
class Welcomed:
    pass


@dataclass(frozen=True, slots=True)
class TurnBegan:
    shooter: Shooter


@dataclass(frozen=True, slots=True)
class Offered:
    offer: int


@dataclass(frozen=True, slots=True)
class BetLowered:
    to: int


@dataclass(frozen=True, slots=True)
class OfferLowered:
    to: int


@dataclass(frozen=True, slots=True)
class Thrown:
    number: int
    roll: Roll
    outcome: Outcome
    point: int | None  # the game's point, once this throw or an earlier one has set it


@dataclass(frozen=True, slots=True)
class PointSet:
    point: int


@dataclass(frozen=True, slots=True)
class Decided:
    outcome: Outcome


@dataclass(frozen=True, slots=True)
class Settled:
    won: bool


@dataclass(frozen=True, slots=True)
class Counted:
    balance: int
    rival_balance: int


@dataclass(frozen=True, slots=True)
class WentBroke:
    pass


Event = (
    Welcomed
    | TurnBegan
    | Offered
    | BetLowered
    | OfferLowered
    | Thrown
    | PointSet
    | Decided
    | Settled
    | Counted
    | WentBroke
)


def opening(shooter: Shooter, offer: int | None) -> list[Event]:
    """What is said before a game's bet is asked for."""
    return [TurnBegan(shooter)] + ([] if offer is None else [Offered(offer)])


def haggle(game: Game) -> BetLowered | OfferLowered | None:
    if game.offer is None or game.wanted == game.offer:
        return None
    return (BetLowered if game.wanted > game.offer else OfferLowered)(game.wager)


def course(game: Game, settings: Settings, dice: Dice) -> Iterator[Event]:
    """A game so far, from the acceptance of its first bet."""
    if lowered := haggle(game):
        yield lowered
    point = None
    for number in game.throw_numbers:
        roll = dice(number)
        outcome = judge(point, roll.total)
        point = point or next_point(point, roll.total)
        yield Thrown(number, roll, outcome, point)
        if outcome is Outcome.POINT_SET:
            yield PointSet(roll.total)
        elif outcome.decides:
            yield Decided(outcome)
    if game.won is not None:
        yield Settled(game.won)
        if settings.mode.for_money:
            yield Counted(game.balance_after, 2 * settings.stake - game.balance_after)


def story(game: Game, settings: Settings, dice: Dice) -> list[Event]:
    """A game as the log has it."""
    return [*opening(game.shooter, game.offer), *course(game, settings, dice)]
