"""A seat that follows a system: a person's, who taps for its bets, or a computer's."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Self

from craps.casino import HouseRules, Table, chips
from craps.casino.seat import Seat
from craps.casino.shortcuts import Shortcut
from craps.errors import IllegalMove
from craps.money import short
from craps.systems import presets, stakes, strategy_file, wording
from craps.systems.player import Memory, StrategyPlayer
from craps.systems.strategy import Strategy

_read = lru_cache(maxsize=128)(strategy_file.read)


@dataclass(frozen=True, slots=True)
class Following:
    title: str
    file: str  # the strategy, as its file has it, so that a preset can change while this doesn't
    unit: int
    memory: Memory = ()
    automatic: bool = False  # Roll and Ready make its bets too

    @classmethod
    def of(cls, strategy: Strategy, unit: int, rules: HouseRules) -> Self:
        """Scaled up, if the table's minimum asks for that."""
        title = presets.title(strategy)
        if why := strategy.why_unplayable(rules):
            raise IllegalMove(f"{title} can't be played here. {why}")
        scale = stakes.scale_needed(strategy, rules, unit)
        strategy, unit = stakes.scaled(strategy, unit, scale)
        if scale > 1 and (why := stakes.why_too_large(strategy, unit)):
            raise IllegalMove(f"{title} can't be played here. {why}")
        return cls(title, strategy_file.as_text(strategy), unit).afresh(rules)

    @property
    def about(self) -> str:
        return _about(self.file, self.unit)

    def afresh(self, rules: HouseRules) -> Self:
        return replace(self, memory=_player(self.file, rules, self.unit).start)

    def after_a_throw(self, before: Table, after: Table, name: str) -> Self:
        player = _player(self.file, after.rules, self.unit)
        return replace(self, memory=player.react(before, after, name, self.memory))

    def dice_passed(self, rules: HouseRules) -> Self:
        return replace(self, memory=_player(self.file, rules, self.unit).dice_passed(self.memory))

    def has_bets(self, table: Table, name: str) -> bool:
        return bool(self.next_bets(table, name)[0])

    def next_bets(self, table: Table, name: str) -> tuple[Shortcut, int]:
        """With what they take from the rack. They are all made or, if it is short, none."""
        player, seat = _player(self.file, table.rules, self.unit), table.seat(name)
        bets = player.next_bets(table, seat, self.memory)
        if (cost := player.cost(seat, bets)) > seat.rack:
            needs = f"It needs {short(cost)}, and you only have {short(seat.rack)}."
            return Shortcut({}, f"The system has stopped. {needs}"), cost
        return bets or Shortcut({}, "The system has no bet to make before this throw."), cost

    def with_next_bets(self, table: Table, name: str) -> Seat:
        """The seat as it would be once they were made."""
        if bets := self.next_bets(table, name)[0]:
            with suppress(IllegalMove):  # the tap that makes them will say why not
                table = chips.move(table, name, bets.chips, bets.calls)
        return table.seat(name)


@lru_cache(maxsize=128)
def _player(file: str, rules: HouseRules, unit: int) -> StrategyPlayer:
    return StrategyPlayer(_read(file), rules, unit)


@lru_cache(maxsize=128)
def _about(file: str, unit: int) -> str:
    return wording.in_dollars(_read(file), unit)
