"""The catalogue as the rules page lists it."""

from functools import cache

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.casino.spot import Kind, Spot


@cache
def by_kind() -> dict[Kind, list[Spot]]:
    every = spots(HouseRules()).values()
    return {kind: [spot for spot in every if spot.kind is kind] for kind in Kind}
