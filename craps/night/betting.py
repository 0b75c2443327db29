"""A player's changes to their bets since the last throw, and undoing them."""

from collections.abc import Mapping
from dataclasses import replace

from craps.casino import legality
from craps.casino.catalogue import spots
from craps.casino.chips import Chips
from craps.casino.seat import Seat, shifted
from craps.casino.spot import Spot
from craps.casino.table import Table, with_seat
from craps.errors import IllegalMove
from craps.night.night import Change, Night, Player

# Older taps are undone together, so that the stored table stays small.
UNDO_STEPS = 40


def change(night: Night, number: int, table: Table) -> Night:
    """`table` is the night's after one tap of this player's, which one Undo reverses."""
    player = night.player(number)
    made = _between(night.seat(number), table.seat(player.name))
    changes = (*player.changes, made) if made.chips or made.calls else player.changes
    if len(changes) > UNDO_STEPS:
        changes = (_together(*changes[:2]), *changes[2:])
    return night.with_player(number, replace(player, changes=changes), table)


def undo(night: Night, number: int) -> Night:
    """Even a contract bet may be undone, as the dice haven't been thrown on it."""
    player, seat = night.player(number), night.seat(number)
    if not player.changes:
        raise IllegalMove(
            "You haven't changed a bet since the last throw, so there is nothing to undo."
        )
    *earlier, last = player.changes
    for spot, cents in last.chips.items():
        seat = shifted(seat, spot, -cents, -last.commissions.get(spot, 0))
    table = with_seat(night.table, seat)
    for spot in last.calls.keys() & seat.bets.keys():
        table = table.call(player.name, spot, last.calls[spot])
    return night.with_player(number, replace(player, changes=tuple(earlier)), table)


def clear(night: Night, number: int) -> Night:
    """Take back everything that may be taken back, for good."""
    while night.player(number).changes:
        night = undo(night, number)
    table, name = night.table, night.player(number).name
    for key in table.seat(name).bets:
        if not legality.why_not_take_down(table, table.seat(name), spots(table.rules)[key]):
            table = table.take_down(name, key)
    return replace(night, table=table)


def usual(player: Player, seat: Seat, catalogue: Mapping[str, Spot], point: int | None) -> Chips:
    """What Repeat will put back after a throw on this seat's bets.

    Many players wait for a point before they put back the numbers that a seven-out took. So a
    come-out forgets those only if the player has just changed bets of their kind.
    """
    stakes = {key: bet.stake for key, bet in seat.bets.items()}
    if point:
        return stakes
    changed = {catalogue[key].kind for change in player.changes for key in change.chips}
    return {
        key: stake
        for key, stake in player.usual.items()
        if catalogue[key].stays_up and catalogue[key].kind not in changed
    } | stakes


def _between(before: Seat, after: Seat) -> Change:
    moved = {key: after.stake(key) - before.stake(key) for key in {**before.bets, **after.bets}}
    calls = {
        key: bet.called
        for key, bet in before.bets.items()
        if bet.called != (after.bets[key].called if key in after.bets else None)
    }
    chips = {key: cents for key, cents in moved.items() if cents}
    paid = {key: after.commission(key) - before.commission(key) for key in chips}
    return Change(chips, calls, {key: cents for key, cents in paid.items() if cents})


def _together(first: Change, second: Change) -> Change:
    calls = {**second.calls, **first.calls}
    chips, paid = _added(first.chips, second.chips), _added(first.commissions, second.commissions)
    return Change(chips, calls, paid)


def _added(first: Chips, second: Chips) -> Chips:
    return {key: first.get(key, 0) + second.get(key, 0) for key in {**first, **second}}
