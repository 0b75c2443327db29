"""What a player asks the dealer to do with several bets at once."""

from collections.abc import Iterable
from enum import StrEnum

from craps.casino import legality, proper, wording
from craps.casino.catalogue import spots
from craps.casino.chips import Chips
from craps.casino.house import HouseRules
from craps.casino.seat import Seat
from craps.casino.shortcuts import Shortcut
from craps.casino.spot import Kind, Spot
from craps.casino.table import Table, find_spot
from craps.money import short

MOVABLE = (Kind.PLACE, Kind.BUY, Kind.LAY)


class Numbers(StrEnum):
    """The place bets that go by one name."""

    INSIDE = "inside"
    OUTSIDE = "outside"
    ACROSS = "across"
    SIX_AND_EIGHT = "six-and-eight"

    def at(self, rules: HouseRules, but_for: int | None = None) -> list[int]:
        numbers = {
            Numbers.INSIDE: (5, 6, 8, 9),
            Numbers.OUTSIDE: (4, 5, 9, 10),
            Numbers.ACROSS: rules.points,
            Numbers.SIX_AND_EIGHT: (6, 8),
        }
        return [n for n in numbers[self] if n != but_for]


def placed(table: Table, seat: Seat) -> list[int]:
    return [n for n in table.rules.points if f"place-{n}" in seat.bets]


def place_stakes(table: Table, numbers: Iterable[int], level: int) -> Chips:
    """$10, $12, $12 and $10 for the inside numbers at $10."""
    places = (find_spot(table, f"place-{n}") for n in numbers)
    return {spot.key: proper.stake_for(spot, level) for spot in places}


def place(table: Table, seat: Seat, numbers: list[int], level: int) -> Shortcut:
    """Bring these numbers to a level, whatever is on them now."""
    if not (stakes := place_stakes(table, numbers, level)):
        return Shortcut({}, "You have no place bets.")
    chips = {key: more for key, stake in stakes.items() if (more := stake - seat.stake(key))}
    if (cost := sum(chips.values())) > seat.rack:
        return Shortcut({}, f"That takes {short(cost)}, and you only have {short(seat.rack)}.")
    return Shortcut(
        chips, "" if chips else f"You already have {short(sum(stakes.values()))} there."
    )


def place_set(
    table: Table, seat: Seat, numbers: Numbers, level: int, *, skip_point: bool
) -> Shortcut:
    return place(table, seat, numbers.at(table.rules, table.point if skip_point else None), level)


def set_level(table: Table, seat: Seat, level: int) -> Shortcut:
    return place(table, seat, placed(table, seat), level)


def move(table: Table, seat: Seat, spot: Spot, number: int) -> Shortcut:
    """To another number, as a proper bet there. It keeps its call, unless it joins a bet."""
    if spot.key not in seat.bets or spot.kind not in MOVABLE or number == spot.number:
        return Shortcut({}, "You can only move your own place, buy or lay bet to another number.")
    bet, onto = seat.bets[spot.key], find_spot(table, f"{spot.kind.lower()}-{number}")
    stake = proper.stake_for(onto, proper.level_of(spot, bet.stake))
    stake += -stake % proper.step(onto, table.point)
    stake = min(max(stake, proper.least(table.rules, onto)), table.rules.maximum)
    chips = {spot.key: -bet.stake, onto.key: stake}
    if there := seat.bets.get(onto.key):
        return Shortcut(chips, wording.joined(onto, bet, there, table.point))
    return Shortcut(chips, calls={} if bet.called is None else {onto.key: bet.called})


def all_down(table: Table, seat: Seat) -> Shortcut:
    catalogue = spots(table.rules)
    free = (key for key in seat.bets if not legality.why_not_take_down(table, seat, catalogue[key]))
    chips = {key: -seat.stake(key) for key in free}
    return Shortcut(chips, "" if chips else "You have no bet that you can take down.")


def all_off(table: Table, seat: Seat) -> Shortcut:
    keys = [s.key for s, called in _callable(table, seat) if called is not False]
    return _calls(keys, False, "You have no bet that you can turn off.")


def all_on(table: Table, seat: Seat) -> Shortcut:
    keys = [s.key for s, called in _callable(table, seat) if called is False]
    return _calls(keys, None, "None of your bets is turned off.")


def all_working(table: Table, seat: Seat) -> Shortcut:
    if table.point:
        return Shortcut(
            {}, "“Working” is only for a first throw. To turn your bets on now, tap “All on”."
        )
    keys = [s.key for s, called in _callable(table, seat) if s.off_on_come_out and not called]
    return _calls(keys, True, "You have no bet that is off on a first throw.")


def stop_working(table: Table, seat: Seat) -> Shortcut:
    keys = [s.key for s, called in _callable(table, seat) if s.off_on_come_out and called]
    return _calls(keys, None, "None of your bets is set to work on a first throw.")


def _callable(table: Table, seat: Seat) -> list[tuple[Spot, bool | None]]:
    bets = ((spots(table.rules)[key], bet.called) for key, bet in seat.bets.items())
    return [(spot, called) for spot, called in bets if spot.may_be_called]


def _calls(keys: list[str], on: bool | None, if_none: str) -> Shortcut:
    return Shortcut({}, "" if keys else if_none, dict.fromkeys(keys, on))
