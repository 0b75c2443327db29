"""Follows a strategy, in the lab and at a real table alike. It is pure, and keeps nothing: what it
has in mind goes in and out as `Memory`.
"""

import copy
import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from craps.casino import Table, chips, legality, proper
from craps.casino.catalogue import spots
from craps.casino.house import HouseRules
from craps.casino.payouts import Fate
from craps.casino.seat import Bet, Seat, commission_due
from craps.casino.shortcuts import Shortcut
from craps.casino.spot import Spot, When
from craps.casino.table import with_seat
from craps.rules import POINTS, Outcome, judge
from craps.systems.stakes import stakes
from craps.systems.strategy import ODDS_BEHIND, Rule, Strategy, Then, Timing, Until, places

NAME = "Sky"

_DECIDED = (Fate.WON, Fate.LOST, Fate.TIED)
_TAKEN_DOWN = -1
_NO_BET = Bet(0)
_COUNTS = {Until.POINT_MADE: 1, Until.FIVE_COUNT: 5}


class Progress(NamedTuple):
    level: int  # the step of a ladder, or else the stake
    waited: int = 0  # the count towards the end of a wait


Memory = tuple[Progress, ...]  # one for each spot
Group = tuple[str, str]  # a group's name, or else the spot that counts on its own


class Noticed(NamedTuple):
    """All that the rules notice of a throw, apart from what it paid."""

    outcome: Outcome
    had_a_point: bool
    was_a_number: bool  # 4, 5, 6, 8, 9 or 10
    was_the_first: bool  # of its shooter
    passed_the_dice: bool


@dataclass(frozen=True, slots=True)
class _Habit:
    """A rule on one of its spots, with what can be worked out once."""

    rule: Rule
    spot: Spot
    places: tuple[str, ...]
    stakes: tuple[int, ...]
    group: Group
    has_ladder: bool
    wait: int

    @property
    def start(self) -> int:
        return 0 if self.has_ladder else self.stakes[0]

    def stake(self, level: int) -> int:
        return 0 if level == _TAKEN_DOWN else self.stakes[level] if self.has_ladder else level


class StrategyPlayer:
    def __init__(self, strategy: Strategy, house: HouseRules, unit: int) -> None:
        self._house, self._spots, self._proper_odds = house, spots(house), strategy.proper_odds
        self._habits = [
            _Habit(
                rule,
                self._spots[key],
                places(key),
                tuple(min(stake, house.maximum) for stake in steps),
                (rule.group, "" if rule.group else key),
                rule.has_ladder,
                _COUNTS[rule.wait] if isinstance(rule.wait, Until) else rule.wait,
            )
            for rule in strategy.rules
            for key, steps in stakes(rule, unit).items()
        ]
        self.groups = {key: habit.group for habit in self._habits for key in habit.places}

    @property
    def start(self) -> Memory:
        return tuple(Progress(habit.start) for habit in self._habits)

    @property
    def own_spots(self) -> list[Spot]:
        return [habit.spot for habit in self._habits]

    @property
    def presses(self) -> bool:
        """If so, a stake can climb through hundreds of sizes."""
        return any(Then.PRESS in (h.rule.after_win, h.rule.after_loss) for h in self._habits)

    @property
    def varies_come_bets(self) -> bool:
        """If so, every number can hold a different stake."""
        return any(
            habit.spot.travels
            and (len({*habit.stakes} - {0}) > 1 or {Then.PRESS, Then.DOUBLE} & {*thens.values()})
            for habit in self._habits
            if (thens := habit.rule.reactions)
        )

    @property
    def group(self) -> Group:
        """Of one of the `parts`."""
        return self._habits[0].group

    def most_at_once(self, spot: Spot) -> int:
        return next(habit.rule.at_most for habit in self._habits if habit.spot is spot)

    @property
    def ignores_the_point(self) -> bool:
        """True only of small, tall and all, bet after every 7 whoever is shooting."""
        return all(
            habit.spot.when is When.AFTER_SEVEN
            and not habit.wait
            and habit.rule.new_shooter == "keep"
            and Then.TAKE_DOWN not in habit.rule.reactions.values()
            and habit.rule.reactions.keys() <= {"after_win", "after_loss"}
            and all(habit.stakes)
            for habit in self._habits
        )

    def parts(self) -> Iterator[Self]:
        """Players who between them make this one's bets, and share only the dice and the rack."""
        groups = defaultdict(list)
        for place, habit in enumerate(self._habits):
            groups[habit.group].append(place)
        return map(self.only, groups.values())

    def only(self, places: Iterable[int]) -> Self:
        """Bets on some of `own_spots`. Unless they are a whole group, this player must react."""
        part = copy.copy(self)
        part._habits = [self._habits[place] for place in places]
        return part

    def next_bets(self, table: Table, seat: Seat, memory: Memory) -> Shortcut:
        """Whether or not the rack covers them."""
        moved, calls = {}, {}
        for habit, (level, count) in zip(self._habits, memory, strict=True):
            is_waiting = habit.wait > (0 if table.new_shooter else count)
            for key, stake in self._wanted(table, seat, habit, habit.stake(level), is_waiting):
                if more := stake - seat.stake(key):
                    moved[key] = more
                if stake and habit.rule.working is not None and self._spots[key].may_be_called:
                    call = _call(self._spots[key], habit.rule.working, table.point)
                    if call != (seat.bets[key].called if key in seat.bets else None):
                        calls[key] = call
        return Shortcut(moved, calls=calls)

    def stakes_in_mind(self, memory: Memory) -> dict[str, int]:
        """What each spot would get, when the time is right."""
        paired = zip(self._habits, memory, strict=True)
        return {habit.spot.key: habit.stake(level) for habit, (level, _) in paired}

    def resting(self, memory: Memory, spots: Container[Spot]) -> Memory:
        """The same, but for making no new bet on these spots."""
        if not spots:
            return memory
        paired = zip(self._habits, memory, strict=True)
        return tuple(Progress(_TAKEN_DOWN) if h.spot in spots else each for h, each in paired)

    def cost(self, seat: Seat, bets: Shortcut) -> int:
        """What they take from the rack, less what they put back."""
        moved = bets.chips.items()
        return sum(cents + commission_due(seat, self._spots[key], cents) for key, cents in moved)

    def react(self, before: Table, after: Table, name: str, memory: Memory) -> Memory:
        """What the rules have in mind after the throw that came between these two tables."""
        return self.react_to(self.nets(after, name), self.notice(before, after), memory)

    def nets(self, table: Table, name: str) -> dict[Group, int]:
        """One 7 can win a come bet and lose two others. A rule or a group goes by the sum."""
        nets: dict[Group, int] = {}
        for decision in table.decisions:
            if decision.name == name and (group := self.groups.get(decision.spot)):
                nets[group] = nets.get(group, 0) + decision.net
        return nets

    def notice(self, before: Table, after: Table) -> Noticed:
        total = after.last_roll.total if after.last_roll else 0
        outcome = judge(before.point, total, self._house.points)
        return Noticed(
            outcome, bool(before.point), total in POINTS, before.new_shooter, after.new_shooter
        )

    def react_to(self, nets: Mapping[Group, int], throw: Noticed, memory: Memory) -> Memory:
        progress, made_the_point = [], throw.outcome is Outcome.POINT_MADE
        for habit, (level, waited) in zip(self._habits, memory, strict=True):
            rule, count = habit.rule, 0 if throw.was_the_first else waited
            if net := nets.get(habit.group):
                level = self._next_level(
                    habit, level, rule.after_win if net > 0 else rule.after_loss
                )
            if rule.after_throw and throw.had_a_point and count >= habit.wait:
                level = self._next_level(habit, level, rule.after_throw)
            if made_the_point:
                comes_back = rule.after_point is Then.RESET
                level = (
                    habit.start if comes_back else self._next_level(habit, level, rule.after_point)
                )
            progress.append(Progress(level, _counted(habit, count, throw)))
        return self.dice_passed(tuple(progress)) if throw.passed_the_dice else tuple(progress)

    def dice_passed(self, memory: Memory) -> Memory:
        """What the rules have in mind when the dice change hands."""
        paired = [(habit, level) for habit, (level, _) in zip(self._habits, memory, strict=True)]
        betting = {habit.group for habit, level in paired if habit.stake(level)}
        return tuple(
            Progress(level)
            if habit.rule.new_shooter == "keep" and level != _TAKEN_DOWN and habit.group in betting
            else Progress(habit.start)
            for habit, level in paired
        )

    def sit_down(self, bankroll: int) -> Table:
        return Table(self._house).join(NAME, bankroll)

    def bet(self, table: Table, bets: Shortcut) -> Table:
        """Alone at a table: make them."""
        return chips.move(table, NAME, bets.chips, bets.calls) if bets else table

    def bet_unchecked(self, table: Table, bets: Shortcut) -> Table:
        """The same, far quicker. `next_bets` only asks for bets that are allowed."""
        seat = table.seats[0]
        made, rack = dict(seat.bets), seat.rack
        for key, cents in bets.chips.items():
            old, due = made.pop(key, _NO_BET), commission_due(seat, self._spots[key], cents)
            rack -= cents + due
            if old.stake + cents:
                made[key] = Bet(old.stake + cents, old.called, old.stage, old.commission + due)
        for key, called in bets.calls.items():
            made[key] = replace(made[key], called=called)
        return with_seat(table, Seat(NAME, rack, made)) if bets else table

    def withdraw(self, table: Table) -> Table:
        """Alone at a table: take down whatever may be taken down."""
        for key in list(table.seats[0].bets):
            if not legality.why_not_take_down(table, table.seats[0], self._spots[key]):
                table = table.take_down(NAME, key)
        return table

    def _wanted(
        self, table: Table, seat: Seat, habit: _Habit, stake: int, is_waiting: bool
    ) -> Iterator[tuple[str, int]]:
        """The spots that this rule has or wants a bet on, and their stakes."""
        rule, spot = habit.rule, habit.spot
        is_left_out = rule.skip and spot.number == table.point
        if is_waiting or is_left_out or (rule.points and table.point not in rule.points):
            stake = 0
        flats = {key: seat.stake(key) for key in habit.places if key in seat.bets}
        if (spot.stays_up and flats) or (
            stake
            and (rule.when is Timing.ALWAYS or (rule.when is Timing.POINT_ON) == bool(table.point))
            and len(flats) < rule.at_most
            and spot.key not in flats
            and not legality.why_closed(table, seat, spot)
        ):
            flats[spot.key] = stake
        for key, flat in flats.items():
            yield key, flat
            number = self._spots[key].number or table.point
            if rule.odds and key in ODDS_BEHIND and number:
                multiple = legality.odds_limit(self._house, self._spots[key], number, rule.odds)
                odds, cents = self._spots[ODDS_BEHIND[key]], math.floor(flat * multiple)
                if self._proper_odds:
                    most = flat * legality.odds_limit(self._house, odds, number)
                    cents = proper.odds(table, odds, cents, math.floor(most))
                # A person who has added odds of their own keeps them.
                yield odds.key, max(cents, seat.stake(odds.key))

    def _next_level(self, habit: _Habit, level: int, then: Then | int) -> int:
        if level == _TAKEN_DOWN:
            return level
        match then:
            case int(steps) if level + steps < len(habit.stakes):
                return max(level + steps, 0)
            case int():
                return 0 if habit.rule.at_end == "reset" else len(habit.stakes) - 1
            case Then.PRESS:
                return min(level + habit.start, self._house.maximum)
            case Then.DOUBLE:
                return min(2 * level, self._house.maximum)
            case Then.RESET:
                return habit.start
            case Then.TAKE_DOWN:
                return _TAKEN_DOWN
        return level


def _counted(habit: _Habit, count: int, throw: Noticed) -> int:
    if count >= habit.wait:
        return count
    match habit.rule.wait:
        case Until.POINT_MADE:
            return count + (throw.outcome is Outcome.POINT_MADE)
        case Until.FIVE_COUNT if count == 0:
            return count + (throw.outcome is Outcome.POINT_SET)
        case Until.FIVE_COUNT if count == 4:
            return count + throw.was_a_number
    return count + 1


def _call(spot: Spot, working: bool, point: int | None) -> bool | None:
    if working:
        return True if spot.off_on_come_out else None
    return False if point is None and not spot.off_on_come_out else None


def wagered(table: Table) -> int:
    """The stakes that the last throw decided, with any commission that was paid up front."""
    return sum(each.stake + each.commission for each in table.decisions if each.fate in _DECIDED)
