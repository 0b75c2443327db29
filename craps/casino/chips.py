"""Chips as a value: the cents to add to each spot or take off it, moved whole or not at all."""

from collections.abc import Mapping

from craps.casino import legality
from craps.casino.catalogue import spots
from craps.casino.seat import staked
from craps.casino.table import Table, find_spot, with_bet, with_seat
from craps.errors import IllegalMove

Chips = Mapping[str, int]
Calls = Mapping[str, bool | None]  # by spot: on, off, or back to its custom


def move(table: Table, name: str, chips: Chips, calls: Calls) -> Table:
    """What comes off can pay for what goes on. The order of the keys makes no difference."""
    if not chips and not calls:
        raise IllegalMove("There are no chips to move.")
    table = _take_off(table, name, {key: -cents for key, cents in chips.items() if cents < 0})
    added = {find_spot(table, key).key for key, cents in chips.items() if cents >= 0}
    seat = table.seat(name)
    for key, spot in spots(table.rules).items():  # a bet comes before its odds
        if key in added:
            seat = with_bet(table, seat, spot, chips[key])
    table = with_seat(table, seat)
    for key, on in calls.items():
        table = table.call(name, key, on)
    return table


def _take_off(table: Table, name: str, chips: Chips) -> Table:
    seat = table.seat(name)
    for key, cents in chips.items():
        spot = find_spot(table, key)
        if refusal := legality.why_not_take_off(table, seat, spot, cents):
            raise IllegalMove(refusal)
        seat = staked(seat, spot, -cents)
    for key, bet in seat.bets.items():
        odds = find_spot(table, key)
        if odds.parent in chips and bet.stake > legality.most(table, seat, odds):
            raise IllegalMove(f"That would leave “{odds.name}” above its limit.")
    return with_seat(table, seat)
