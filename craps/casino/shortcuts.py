"""The chips that one tap asks for. Only the chips are journaled, so these are free to improve."""

from dataclasses import dataclass, field

from craps.casino import legality, proper
from craps.casino.catalogue import spots
from craps.casino.chips import Calls, Chips
from craps.casino.seat import Seat, commission_due, staked
from craps.casino.spot import Spot
from craps.casino.table import Table
from craps.money import short


@dataclass(frozen=True, slots=True)
class Shortcut:
    chips: Chips
    shortfall: str = ""  # what isn't as asked, and why; never blank if there is nothing to do
    calls: Calls = field(default_factory=dict)

    def __bool__(self) -> bool:
        return bool(self.chips or self.calls)


def repeat(table: Table, seat: Seat, usual: Chips) -> Shortcut:
    """Bring each bet back up to its `usual` stake, where it may be bet now."""
    chips, too_dear, closed, reason = {}, [], [], ""
    for key, stake in usual.items():
        spot, cents = spots(table.rules)[key], stake - seat.stake(key)
        # A come bet that had travelled isn't put straight on its number: that is a far worse bet.
        if cents <= 0 or spot.is_come_number:
            continue
        if not (refusal := legality.why_not_bet(table, seat, spot, cents)):
            chips[key], seat = cents, staked(seat, spot, cents)
            continue
        reason = reason or f"“{spot.name}” can't be repeated. {refusal}"
        cost = cents + commission_due(seat, spot, cents)
        if cost > seat.rack and not legality.why_closed(table, seat, spot):
            too_dear.append(f"{spot.name} ({short(cost)})")
        else:
            closed.append(spot.name)
    if not chips:
        nothing = "There is nothing to repeat, because none of your bets came down."
        return Shortcut({}, reason or nothing)
    said = [f"You don't have enough money for {', '.join(too_dear)}."] if too_dear else []
    said += [f"You can't repeat {', '.join(closed)} just now."] if closed else []
    return Shortcut(chips, " ".join(said))


def backable(table: Table, seat: Seat) -> list[Spot]:
    """The odds spots behind this seat's bets that have their number."""
    behind = (spot for spot in spots(table.rules).values() if spot.parent in seat.bets)
    return [spot for spot in behind if legality.most(table, seat, spot)]


def full_odds(table: Table, seat: Seat) -> Shortcut:
    """The most odds behind every bet that can take them, as far as the rack goes."""
    if not (backed := backable(table, seat)):
        return Shortcut({}, "Odds go behind a pass, come or don't bet, once it has its number.")
    chips, short_by = {}, 0
    for spot in backed:
        (full, most), stake = proper.full_odds(table, seat, spot), seat.stake(spot.key)
        wanted, cents = max(full - stake, 0), most - stake
        if not legality.why_not_bet(table, seat, spot, cents):
            chips[spot.key], seat = cents, staked(seat, spot, cents)
        short_by += wanted - chips.get(spot.key, 0)
    if not chips:
        return Shortcut({}, "You already have all the odds that the limit and your money allow.")
    return Shortcut(chips, f"You are {short(short_by)} short of full odds." if short_by else "")


def make(table: Table, seat: Seat, spot: Spot, stake: int) -> Shortcut:
    """Bring one bet up or down to a stake. Odds that no longer fit behind it come down too."""
    if not (cents := stake - seat.stake(spot.key)):
        return Shortcut({}, f"You already have {short(stake)} on “{spot.name}”.")
    chips, after = {spot.key: cents}, staked(seat, spot, cents)
    for odds in backable(table, seat):
        fits = legality.most(table, after, odds)
        if odds.parent == spot.key and fits < seat.stake(odds.key):
            chips[odds.key] = fits - seat.stake(odds.key)
    return Shortcut(chips)


def take_chip_off(table: Table, seat: Seat, spot: Spot, chip: int) -> Shortcut:
    """All of it, if less than the minimum would be left."""
    if refusal := legality.why_not_take_down(table, seat, spot):
        return Shortcut({}, refusal)
    left = seat.stake(spot.key) - proper.stake_for(spot, chip)
    return make(table, seat, spot, left if left >= legality.least(table.rules, spot) else 0)
