"""Chips as a value: the cents to add to each spot, placed whole or not at all."""

from collections.abc import Mapping

from craps.casino.catalogue import spots
from craps.casino.table import Table, find_spot
from craps.errors import IllegalMove

Chips = Mapping[str, int]


def place(table: Table, name: str, chips: Chips) -> Table:
    if not chips:
        raise IllegalMove("There are no chips to place.")
    # In the catalogue's order, whatever the order of a record's keys: a bet comes before its odds.
    order = list(spots(table.rules))
    for key in sorted(chips, key=lambda key: order.index(find_spot(table, key).key)):
        table = table.bet(name, key, chips[key])
    return table
