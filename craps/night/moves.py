"""The moves that make up a night. A night is its house rules, its seed and a list of these.

A move's `word` and fields are its entry in the journal, so they can't be renamed.
"""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import ClassVar

from craps.casino import chips
from craps.casino.chips import Calls, Chips
from craps.casino.table import Table
from craps.dice import Dice, Roll
from craps.errors import IllegalMove
from craps.night import betting, seating, throwing
from craps.night.night import Night


@dataclass(frozen=True)
class Move(ABC):
    word: ClassVar[str]

    @property
    def size(self) -> int:
        """What it counts for against a table's limit, which keeps its record small enough."""
        return 1

    def play(self, night: Night, dice: Dice) -> Night:
        night.check_not_over()
        return self._play(night, dice)

    @abstractmethod
    def _play(self, night: Night, dice: Dice) -> Night: ...


@dataclass(frozen=True)
class Join(Move):
    word = "join"
    text: str  # the name

    def _play(self, night: Night, dice: Dice) -> Night:
        return seating.join(night, self.text)


@dataclass(frozen=True)
class ThrowDice(Move):
    word = "roll"
    away: frozenset[int] = frozenset()  # whom the dice skip if they go round

    def _play(self, night: Night, dice: Dice) -> Night:
        if night.own_dice:
            raise IllegalMove("This table uses real dice. Enter the two faces that they show.")
        return throwing.throw(night, dice(night.throws + 1), self.away)


@dataclass(frozen=True, kw_only=True)
class EnterThrow(ThrowDice):
    word = "enter"
    dice: Roll

    def _play(self, night: Night, dice: Dice) -> Night:
        if not night.own_dice:
            raise IllegalMove("This table throws its own dice, so a throw can't be entered.")
        earlier = replace(night, earlier=None)
        return replace(throwing.throw(night, self.dice, self.away), earlier=earlier)


@dataclass(frozen=True)
class TakeBack(Move):
    word = "take-back"

    def _play(self, night: Night, dice: Dice) -> Night:
        return throwing.take_back(night)


@dataclass(frozen=True)
class PassDice(Move):
    word = "pass-dice"
    away: frozenset[int] = frozenset()

    def _play(self, night: Night, dice: Dice) -> Night:
        return replace(night, table=night.table.pass_dice(away=night.not_shooting(self.away)))


@dataclass(frozen=True)
class End(Move):
    word = "end"

    def _play(self, night: Night, dice: Dice) -> Night:
        return throwing.end(night, dice)


@dataclass(frozen=True)
class ComeBack(Move):
    word = "come-back"
    player: int

    def _play(self, night: Night, dice: Dice) -> Night:
        return seating.come_back(night, self.player)


@dataclass(frozen=True)
class SeatedMove(Move):
    player: int  # counted from 0, in the order of joining

    def play(self, night: Night, dice: Dice) -> Night:
        night.check_seated(self.player)
        return super().play(night, dice)


class Leave(SeatedMove):
    word = "leave"

    def _play(self, night: Night, dice: Dice) -> Night:
        return seating.leave(night, self.player)


class BuyIn(SeatedMove):
    word = "buy-in"

    def _play(self, night: Night, dice: Dice) -> Night:
        return seating.buy_in(night, self.player)


@dataclass(frozen=True)
class AddPhrase(SeatedMove):
    word = "phrase"
    text: str

    def _play(self, night: Night, dice: Dice) -> Night:
        return seating.set_phrase(night, self.player, self.text)


class Undo(SeatedMove):
    word = "undo"

    def _play(self, night: Night, dice: Dice) -> Night:
        return betting.undo(night, self.player)


class BettingMove(SeatedMove):
    """One that Undo can reverse."""

    def _play(self, night: Night, dice: Dice) -> Night:
        table = self._on(night.table, night.player(self.player).name)
        return betting.change(night, self.player, table)

    @abstractmethod
    def _on(self, table: Table, name: str) -> Table: ...


@dataclass(frozen=True)
class MakeBet(BettingMove):
    word = "bet"
    spot: str
    cents: int

    def _on(self, table: Table, name: str) -> Table:
        return table.bet(name, self.spot, self.cents)


@dataclass(frozen=True)
class MoveChips(BettingMove):
    word = "chips"
    chips: Chips
    calls: Calls = field(default_factory=dict)

    @property
    def size(self) -> int:
        return len(self.chips) + len(self.calls)

    def _on(self, table: Table, name: str) -> Table:
        return chips.move(table, name, self.chips, self.calls)


@dataclass(frozen=True)
class TakeDown(BettingMove):
    word = "down"
    spot: str

    def _on(self, table: Table, name: str) -> Table:
        return table.take_down(name, self.spot)


@dataclass(frozen=True)
class Call(BettingMove):
    on: ClassVar[bool | None]
    spot: str

    def _on(self, table: Table, name: str) -> Table:
        return table.call(name, self.spot, self.on)


class CallOn(Call):
    """It then works on come-outs too."""

    word, on = "on", True


class CallOff(Call):
    word, on = "off", False


class CallCustom(Call):
    word, on = "custom", None


BY_WORD: dict[str, type[Move]] = {
    kind.word: kind
    for kind in (
        *(Join, Leave, ComeBack, BuyIn, AddPhrase, ThrowDice, PassDice, End),
        *(EnterThrow, TakeBack),
        *(MakeBet, MoveChips, TakeDown, CallOn, CallOff, CallCustom, Undo),
    )
}
