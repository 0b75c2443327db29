"""The moves that make up a night. A night is its house rules, its seed and a list of these."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import assert_never

from craps.casino import chips
from craps.casino.chips import Chips
from craps.dice import Dice
from craps.errors import IllegalMove
from craps.night import betting, seating, throwing
from craps.night.night import Night

OVER = "The night is over, and this table takes no more moves."


class Act(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    COME_BACK = "come-back"
    BUY_IN = "buy-in"
    PHRASE = "phrase"
    BET = "bet"
    CHIPS = "chips"
    UNDO = "undo"
    TAKE_DOWN = "down"
    CALL_ON = "on"  # on come-outs too
    CALL_OFF = "off"
    CALL_CUSTOM = "custom"
    ROLL = "roll"
    PASS_DICE = "pass-dice"
    END = "end"


CALLS = {Act.CALL_ON: True, Act.CALL_OFF: False, Act.CALL_CUSTOM: None}


@dataclass(frozen=True, slots=True)
class Move:
    act: Act
    player: int | None = None  # counted from 0, in the order of joining
    spot: str = ""
    cents: int = 0
    text: str = ""  # a name or a phrase
    away: frozenset[int] = frozenset()  # whom the dice skip if they go round
    chips: Chips = field(default_factory=dict)

    @property
    def size(self) -> int:
        """What it counts for against a table's limit, which keeps its record small enough."""
        return max(len(self.chips), 1)


def play(night: Night, move: Move, dice: Dice) -> Night:
    if night.ended:
        raise IllegalMove(OVER)
    match move.act:
        case Act.JOIN:
            return seating.join(night, move.text)
        case Act.ROLL:
            return throwing.throw(night, dice(night.throws + 1), move.away)
        case Act.PASS_DICE:
            return replace(night, table=night.table.pass_dice(away=night.skipped(move.away)))
        case Act.END:
            return throwing.end(night, dice)
    number = mover(night, move)
    table, name = night.table, night.player(number).name
    match move.act:
        case Act.LEAVE:
            return seating.leave(night, number)
        case Act.COME_BACK:
            return seating.come_back(night, number)
        case Act.BUY_IN:
            return seating.buy_in(night, number)
        case Act.PHRASE:
            return seating.set_phrase(night, number, move.text)
        case Act.UNDO:
            return betting.undo(night, number)
        case Act.BET:
            table = table.bet(name, move.spot, move.cents)
        case Act.CHIPS:
            table = chips.place(table, name, move.chips)
        case Act.TAKE_DOWN:
            table = table.take_down(name, move.spot)
        case Act.CALL_ON | Act.CALL_OFF | Act.CALL_CUSTOM:
            table = table.call(name, move.spot, CALLS[move.act])
        case _:
            assert_never(move.act)
    return betting.change(night, number, table)


def mover(night: Night, move: Move) -> int:
    """The number of the player who makes the move, if they are there to make it."""
    if move.player is None:
        raise IllegalMove("That move needs a player.")
    if (player := night.player(move.player)).left and move.act is not Act.COME_BACK:
        raise IllegalMove(f"{player.name} has left the table.")
    return move.player
