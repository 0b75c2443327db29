"""The sentences about throws and bets."""

from craps.casino.catalogue import spots
from craps.casino.payouts import Decision, Fate
from craps.casino.seat import Bet, Seat
from craps.casino.spot import Spot, even_stake
from craps.casino.table import Table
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


def chips_moved(table: Table, before: Seat, after: Seat) -> str:
    """What a player's own tap did to their bets, or nothing if it did nothing to them."""
    catalogue = spots(table.rules)
    changes = {key: after.stake(key) - before.stake(key) for key in {**before.bets, **after.bets}}
    placed = [key for key, cents in changes.items() if cents > 0]
    if len(placed) == 1:
        return _lesson(catalogue[placed[0]], after.bets[placed[0]], table.point)
    moved = [(catalogue[key].name, short(abs(cents))) for key, cents in changes.items() if cents]
    if moved:
        verb, link = ("Placed", "on") if placed else ("Took back", "from")
        return f"{verb} {', '.join(f'{amount} {link} {name}' for name, amount in moved)}."
    return " ".join(
        _call(catalogue[key], bet, table.point)
        for key, bet in after.bets.items()
        if bet != before.bets[key]
    )


def _call(spot: Spot, bet: Bet, point: int | None) -> str:
    if bet.called is False:
        return f"{spot.name} is off: it can neither win nor lose."
    if not spot.off_on_come_out:
        return f"{spot.name} is on."
    if bet.called:
        return f"{spot.name} is working: it can win or lose on come-outs too."
    if point:
        return f"{spot.name} is on. As usual, it is off on come-outs."
    return f"{spot.name} is off until a point is set."


def _lesson(spot: Spot, bet: Bet, point: int | None) -> str:
    """What a bet that has just been placed is, and the stake that would pay evenly."""
    even = bet.stake + -bet.stake % even_stake(spot, point)
    advice = f" {short(even)} would pay evenly." if even != bet.stake else ""
    if bet.called is None and not bet.works(spot, point):
        advice += " It is off until a point is set."
    return f"{spot.name}: {short(bet.stake)}, at {spot.pays}.{advice} {spot.explanation}"
