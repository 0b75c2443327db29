"""The sentences of a table."""

from craps.casino.settling import Decision, Fate
from craps.casino.spot import Spot, even_stake
from craps.dice import Roll
from craps.money import short
from craps.rules import Outcome


def decision(made: Decision, spot: Spot) -> str:
    """What happened to one bet, with the winnings apart from the returned stake."""
    stake, total = short(made.stake), made.total
    match made.fate:
        case Fate.WON:
            kept = "stays up" if spot.stays_up else "comes back"
            return f"{spot.name} wins {short(made.net)} on the {total}; the {stake} stake {kept}."
        case Fate.LOST:
            return f"{spot.name} loses {stake} on the {total}."
        case Fate.TIED:
            return f"{spot.name} ties on the {total}; the {stake} stake comes back."
        case Fate.RETURNED:
            return f"{spot.name} was off, so its {stake} comes back."
        case Fate.TRAVELLED:
            return f"{spot.name} takes its {stake} to the {total}."


def throw(roll: Roll, outcome: Outcome) -> str:
    return {
        Outcome.NATURAL: f"{roll.total}, a natural",
        Outcome.CRAPS: f"{roll.total}, craps",
        Outcome.POINT_SET: f"The point is {roll.total}",
        Outcome.POINT_MADE: f"{roll.total}, point made",
        Outcome.SEVEN_OUT: "Seven out",
        Outcome.NO_DECISION: f"Roll is {roll.total}",
    }[outcome]


def evener(spot: Spot, stake: int, point: int | None) -> int:
    """The next stake up from this one that wins whole dollars."""
    unit = even_stake(spot, point)
    return -(-stake // unit) * unit


def lesson(spot: Spot, stake: int, point: int | None, *, off: bool) -> str:
    """What a bet that has just been placed is, and the stake that would pay evenly."""
    even = evener(spot, stake, point)
    advice = f" {short(even)} would pay evenly." if even != stake else ""
    if off and not point:
        advice += " It is off until a point is set."
    return f"{spot.name}: {short(stake)}.{advice} {spot.explanation} Pays {spot.pays}."
