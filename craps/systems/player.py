"""A strategy at a real table. Every bet that the lab simulates is made here."""

import math
from dataclasses import dataclass

from craps.casino import Table, legality
from craps.casino.catalogue import spots
from craps.casino.house import HouseRules
from craps.casino.payouts import Fate
from craps.casino.seat import commission_due
from craps.casino.spot import even_stake
from craps.systems.strategy import ODDS_BEHIND, Rule, Strategy, Then, Timing

NAME = "Sky"

# The stake that each rule means to bet next; 0 while it sits out.
Stakes = tuple[int, ...]

_DECIDED = (Fate.WON, Fate.LOST, Fate.TIED)
# A dealer asks for $6 on the 6 or the 8 where $5 would do elsewhere.
_IN_SIXES = ("place-6", "place-8")
_SMALLEST_IN_SIXES = 5_00


@dataclass(frozen=True, slots=True)
class _Habit:
    """A rule, with what can be worked out once."""

    rule: Rule
    places: tuple[str, ...]
    first_stake: int


class StrategyPlayer:
    def __init__(self, strategy: Strategy, house: HouseRules, unit: int) -> None:
        self._house = house
        self._spots = spots(house)
        self._habits = [
            _Habit(rule, rule.places, first_stake(rule, house, unit)) for rule in strategy.rules
        ]

    def sit_down(self, bankroll: int) -> tuple[Table, Stakes]:
        stakes = tuple(habit.first_stake for habit in self._habits)
        return Table(self._house).join(NAME, bankroll), stakes

    def bet(self, table: Table, stakes: Stakes) -> Table | None:
        """The table with all the next bets made, or None if the rack can't cover them."""
        paired = list(zip(self._habits, stakes, strict=True))
        wanted = [bet for habit, stake in paired for bet in self._wanted(table, habit, stake)]
        # What comes down can pay for what goes up.
        for key, stake in wanted:
            if stake < table.seats[0].stake(key):
                table = table.take_down(NAME, key)
        for key, stake in wanted:
            seat = table.seats[0]
            if more := stake - seat.stake(key):
                if more + commission_due(seat, self._spots[key], more) > seat.rack:
                    return None
                table = table.bet(NAME, key, more)
        return table

    def react(self, table: Table, stakes: Stakes) -> Stakes:
        """The stakes that the rules want after the throw that the table has just seen."""
        if not table.decisions and not table.new_shooter:
            return stakes
        return tuple(
            self._next_stake(table, habit, stake)
            for habit, stake in zip(self._habits, stakes, strict=True)
        )

    def withdraw(self, table: Table) -> Table:
        """Take down whatever may be taken down."""
        for key in list(table.seats[0].bets):
            if not legality.why_not_take_down(table, table.seats[0], self._spots[key]):
                table = table.take_down(NAME, key)
        return table

    def _wanted(self, table: Table, habit: _Habit, stake: int) -> list[tuple[str, int]]:
        """The spots that this rule would set, and to what."""
        rule, seat = habit.rule, table.seats[0]
        spot = self._spots[rule.spot]
        standing = [key for key in habit.places if key in seat.bets]
        if spot.stays_up and standing:
            return [(rule.spot, stake)]
        its_time = rule.when is Timing.ALWAYS or (rule.when is Timing.POINT_ON) == bool(table.point)
        has_room = len(standing) < rule.at_most and rule.spot not in standing
        wanted = []
        if stake and its_time and has_room and not legality.why_closed(table, seat, spot):
            wanted.append((rule.spot, stake))
        if rule.odds:
            flats = [(key, seat.stake(key)) for key in standing] + wanted
            wanted += [odds for flat in flats if (odds := self._odds(table, rule, *flat))]
        return wanted

    def _odds(self, table: Table, rule: Rule, key: str, stake: int) -> tuple[str, int] | None:
        spot = self._spots[key]
        number = spot.number or table.point
        if key not in ODDS_BEHIND or not number:
            return None
        multiple = legality.odds_limit(self._house, spot, number, rule.odds)
        return ODDS_BEHIND[key], math.floor(stake * multiple)

    def _next_stake(self, table: Table, habit: _Habit, stake: int) -> int:
        # One 7 can win a come bet and lose two others. The rule goes by their sum.
        net = sum(decision.net for decision in table.decisions if decision.spot in habit.places)
        if stake and net:
            match habit.rule.after_win if net > 0 else habit.rule.after_loss:
                case Then.PRESS:
                    stake += habit.first_stake
                case Then.DOUBLE:
                    stake *= 2
                case Then.RESET:
                    stake = habit.first_stake
                case Then.TAKE_DOWN:
                    stake = 0
        if not stake and table.new_shooter:
            return habit.first_stake
        return min(stake, self._house.maximum)


def first_stake(rule: Rule, house: HouseRules, unit: int) -> int:
    stake = rule.units * unit
    if rule.spot in _IN_SIXES and stake >= _SMALLEST_IN_SIXES:
        stake += -stake % even_stake(spots(house)[rule.spot], None)
    return min(stake, house.maximum)


def wagered(table: Table) -> int:
    """The stakes that the last throw decided, with any commission that was paid up front."""
    return sum(each.stake + each.commission for each in table.decisions if each.fate in _DECIDED)
