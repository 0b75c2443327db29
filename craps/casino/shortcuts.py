"""The chips that one tap asks for. Only the chips are journaled, so these are free to improve."""

from dataclasses import dataclass

from craps.casino import legality
from craps.casino.catalogue import spots
from craps.casino.chips import Chips
from craps.casino.seat import Seat, staked
from craps.casino.spot import Kind, Spot, even_stake
from craps.casino.table import Table
from craps.money import short


@dataclass(frozen=True, slots=True)
class Shortcut:
    chips: Chips
    shortfall: str = ""  # what was left out and why; never blank if there are no chips


def repeat(table: Table, seat: Seat, usual: Chips) -> Shortcut:
    """Bring each bet back up to its `usual` stake, where it may be bet now."""
    chips, too_dear, closed, reason = {}, [], [], ""
    for key, stake in usual.items():
        spot, cents = spots(table.rules)[key], stake - seat.stake(key)
        # A come bet that had travelled isn't put straight on its number: that is a far worse bet.
        if cents <= 0 or (spot.kind is Kind.COME and spot.number):
            continue
        if not (refusal := legality.why_not_bet(table, seat, spot, cents)):
            chips[key], seat = cents, staked(seat, key, cents)
            continue
        reason = reason or f"“{spot.name}” can't be repeated. {refusal}"
        if cents > seat.rack and not legality.why_closed(table, seat, spot):
            too_dear.append(f"{spot.name} ({short(cents)})")
        else:
            closed.append(spot.name)
    if not chips:
        nothing = "There is nothing to repeat: none of your bets came down on the last throw."
        return Shortcut({}, reason or nothing)
    said = [f"Your rack doesn't cover {', '.join(too_dear)}."] if too_dear else []
    said += [f"Can't be repeated now: {', '.join(closed)}."] if closed else []
    return Shortcut(chips, " ".join(said))


def full_odds(table: Table, seat: Seat) -> Shortcut:
    """The most odds behind every bet that can take them, as far as the rack goes."""
    backed = [s for s in spots(table.rules).values() if s.parent and legality.most(table, seat, s)]
    if not backed:
        return Shortcut({}, "Odds go behind a pass, come or don't bet, once it has its number.")
    chips, short_by = {}, 0
    for spot in backed:
        wanted = legality.most(table, seat, spot) - seat.stake(spot.key)
        cents = min(wanted, seat.rack)
        if not legality.why_not_bet(table, seat, spot, cents):
            chips[spot.key], seat = cents, staked(seat, spot.key, cents)
        short_by += wanted - chips.get(spot.key, 0)
    if not chips:
        return Shortcut({}, "You already have all the odds that the limit and your rack allow.")
    return Shortcut(
        chips, f"Your rack is {short(short_by)} short of full odds." if short_by else ""
    )


def top_up(table: Table, seat: Seat, spot: Spot) -> Shortcut:
    """Up to the next stake that wins whole dollars."""
    if cents := -seat.stake(spot.key) % even_stake(spot, table.point):
        return Shortcut({spot.key: cents})
    return Shortcut({}, f"There is nothing to round up on “{spot.name}”.")
