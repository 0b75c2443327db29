"""Replays version 1 of a table's record. Frozen: stored records depend on every line.

It differs from today's night in four ways. Repeat and Full odds were journaled without their
chips. Undo took back chips only. The dice went to anyone with a cent. The throws that an ending
took counted towards the longest hand.
"""

from contextlib import suppress
from dataclasses import replace

from craps.casino import legality
from craps.casino.catalogue import spots
from craps.casino.chips import Chips
from craps.casino.spot import Kind
from craps.dice import Dice
from craps.errors import IllegalMove
from craps.formats.validation import Value
from craps.night import betting, moves, throwing
from craps.night.journal import read_move
from craps.night.night import Change, Night

_WORDS = (
    *("join", "leave", "come-back", "buy-in", "phrase", "bet", "undo", "repeat", "full-odds"),
    *("down", "on", "off", "roll", "pass-dice", "end"),
)


class Replay:
    def __init__(self) -> None:
        self._usual: dict[str, Chips] = {}  # by name: the bets at the last throw that had any

    def play(self, night: Night, recorded: Value, dice: Dice) -> Night:
        night.check_not_over()
        if (word := recorded["move"].one_of(_WORDS)) in ("repeat", "full-odds"):
            return self._shortcut(night, recorded["player"].whole(), word)
        table = night.table
        match move := read_move(recorded):
            case moves.ThrowDice(away):
                for seat in table.seats:
                    if seat.bets:
                        self._usual[seat.name] = {key: bet.stake for key, bet in seat.bets.items()}
                roll = dice(night.throws + 1)
                return throwing.book(night, table.roll(roll, away=_names(night, away)), roll)
            case moves.PassDice(away):
                return replace(night, table=table.pass_dice(away=_names(night, away)))
            case moves.End():
                return throwing.throw_out(night, dice)
            case moves.TakeDown(number) | moves.Call(number):
                after = move.play(night, dice)
                player, standing = night.player(number), after.seat(number).bets
                taps = ({k: c.chips[k] for k in c.chips if k in standing} for c in player.changes)
                changes = tuple(Change(tap) for tap in taps if tap)
                return after.with_player(number, replace(player, changes=changes))
        return move.play(night, dice)

    def _shortcut(self, night: Night, number: int, word: str) -> Night:
        night.check_seated(number)
        table, name = night.table, night.player(number).name
        catalogue, usual = spots(table.rules), self._usual.get(name, {})
        for key in usual if word == "repeat" else catalogue:
            spot, seat = catalogue[key], table.seat(name)
            if word == "repeat" and not (spot.kind is Kind.COME and spot.number):
                cents = usual[key] - seat.stake(key)
            elif word == "full-odds" and spot.parent in seat.bets:
                cents = min(legality.most(table, seat, spot) - seat.stake(key), seat.rack)
            else:
                continue
            with suppress(IllegalMove):
                table = table.bet(name, key, cents)
        if table is night.table:
            raise IllegalMove(f"“{word}” had no chips to place.")
        return betting.change(night, number, table)


def _names(night: Night, away: frozenset[int]) -> set[str]:
    return {player.name for n, player in enumerate(night.players) if player.left or n in away}
