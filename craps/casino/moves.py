"""The moves that make up a night. A night is its house rules, its seed and a list of these."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import assert_never

from craps.casino import betting, seating, throwing
from craps.casino.night import Night
from craps.dice import Dice
from craps.errors import IllegalMove

OVER = "The night is over, and this table takes no more moves."


class Act(StrEnum):
    JOIN = "join"
    LEAVE = "leave"
    COME_BACK = "come-back"
    BUY_IN = "buy-in"
    PHRASE = "phrase"
    BET = "bet"
    UNDO = "undo"
    REPEAT = "repeat"
    FULL_ODDS = "full-odds"
    TAKE_DOWN = "down"
    CALL_ON = "on"
    CALL_OFF = "off"
    ROLL = "roll"
    PASS_DICE = "pass-dice"
    END = "end"


@dataclass(frozen=True, slots=True)
class Move:
    act: Act
    player: int | None = None  # counted from 0, in the order of joining
    spot: str = ""
    cents: int = 0
    text: str = ""  # a name or a phrase
    away: frozenset[int] = frozenset()  # whom the dice skip if they go round


def play(night: Night, move: Move, dice: Dice) -> Night:
    if night.ended:
        raise IllegalMove(OVER)
    match move.act:
        case Act.JOIN:
            return seating.join(night, move.text)
        case Act.ROLL:
            return throwing.throw(night, dice(night.throws + 1), skipped(night, move.away))
        case Act.PASS_DICE:
            return replace(night, table=night.table.pass_dice(away=skipped(night, move.away)))
        case Act.END:
            return throwing.end(night, dice)
    if move.player is None:
        raise IllegalMove("That move needs a player.")
    number, player = move.player, night.player(move.player)
    if player.left and move.act is not Act.COME_BACK:
        raise IllegalMove(f"{player.name} has left the table.")
    match move.act:
        case Act.LEAVE:
            return seating.leave(night, number)
        case Act.COME_BACK:
            return seating.come_back(night, number)
        case Act.BUY_IN:
            return seating.buy_in(night, number)
        case Act.PHRASE:
            return seating.set_phrase(night, number, move.text)
        case Act.BET:
            return betting.place(night, number, {move.spot: move.cents})
        case Act.UNDO:
            return betting.undo(night, number)
        case Act.REPEAT:
            return betting.repeat(night, number)
        case Act.FULL_ODDS:
            return betting.full_odds(night, number)
        case Act.TAKE_DOWN:
            return betting.take_down(night, number, move.spot)
        case Act.CALL_ON | Act.CALL_OFF:
            on = move.act is Act.CALL_ON
            return replace(night, table=night.table.call(player.name, move.spot, on))
        case _:
            assert_never(move.act)


def skipped(night: Night, away: frozenset[int]) -> set[str]:
    return {p.name for number, p in enumerate(night.players) if p.left or number in away}
