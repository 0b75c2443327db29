"""What happens in a session, in the order that the log tells it."""

from collections.abc import Iterator
from dataclasses import dataclass

from craps.dice import Dice, Roll
from craps.rules import Outcome, judge, next_point
from craps.solo.session import Addition, Game, Session, Settings, Shooter


@dataclass(frozen=True, slots=True)
class Welcomed:
    pass


@dataclass(frozen=True, slots=True)
class TurnBegan:
    shooter: Shooter


@dataclass(frozen=True, slots=True)
class Offered:
    offer: int
    shooter: Shooter


@dataclass(frozen=True, slots=True)
class Covered:
    """The whole offer, by a person."""

    offer: int
    shooter: Shooter


@dataclass(frozen=True, slots=True)
class BetLowered:
    to: int
    shooter: Shooter


@dataclass(frozen=True, slots=True)
class OfferLowered:
    to: int
    shooter: Shooter


@dataclass(frozen=True, slots=True)
class Added:
    addition: Addition
    shooter: Shooter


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
    player: int


Event = (
    Welcomed
    | TurnBegan
    | Offered
    | Covered
    | Added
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
    return [TurnBegan(shooter)] + ([] if offer is None else [Offered(offer, shooter)])


def haggle(game: Game) -> Covered | BetLowered | OfferLowered | None:
    if game.offer is None:
        return None
    if game.wanted != game.offer:
        lowered = BetLowered if game.wanted > game.offer else OfferLowered
        return lowered(game.covered, game.shooter)
    return None if game.shooter is Shooter.COMPUTER else Covered(game.offer, game.shooter)


def course(game: Game, settings: Settings, dice: Dice, told: Game | None = None) -> Iterator[Event]:
    """A game from the acceptance of its first bet, or from where it stood when it was `told`."""
    if not told and (answer := haggle(game)):
        yield answer
    point, additions = told.point if told else None, {each.throws: each for each in game.additions}
    for number in game.throw_numbers[told.throws if told else 0 :]:
        if addition := additions.get(number - game.first_throw):
            yield Added(addition, game.shooter)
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


def ending(session: Session) -> list[Event]:
    return [WentBroke(int(session.balance > 0))] if session.broke else []
