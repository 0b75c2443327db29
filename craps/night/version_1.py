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
from craps.night import betting, moves, throwing
from craps.night.moves import Act, Move
from craps.night.night import Change, Night

ACTS = (
    *("join", "leave", "come-back", "buy-in", "phrase", "bet", "undo", "repeat", "full-odds"),
    *("down", "on", "off", "roll", "pass-dice", "end"),
)


class Replay:
    def __init__(self) -> None:
        self._usual: dict[str, Chips] = {}  # by name: the bets at the last throw that had any

    def play(self, night: Night, act: str, move: Move, dice: Dice) -> Night:
        """`act` is the record's word for the move. Repeat and Full odds come as `Act.CHIPS`."""
        if night.ended:
            raise IllegalMove(moves.OVER)
        table = night.table
        away = {p.name for n, p in enumerate(night.players) if p.left or n in move.away}
        match move.act:
            case Act.ROLL:
                for seat in table.seats:
                    if seat.bets:
                        self._usual[seat.name] = {key: bet.stake for key, bet in seat.bets.items()}
                roll = dice(night.throws + 1)
                return throwing.book(night, table.roll(roll, away=away), roll)
            case Act.PASS_DICE:
                return replace(night, table=table.pass_dice(away=away))
            case Act.END:
                return throwing.throw_out(night, dice)
            case Act.CHIPS:
                return self._shortcut(night, moves.mover(night, move), act)
            case Act.TAKE_DOWN | Act.CALL_ON | Act.CALL_OFF:
                number, after = moves.mover(night, move), moves.play(night, move, dice)
                player, standing = night.player(number), after.seat(number).bets
                taps = ({k: c.chips[k] for k in c.chips if k in standing} for c in player.changes)
                changes = tuple(Change(tap) for tap in taps if tap)
                return after.with_player(number, replace(player, changes=changes))
        return moves.play(night, move, dice)

    def _shortcut(self, night: Night, number: int, act: str) -> Night:
        table, name = night.table, night.player(number).name
        catalogue, usual = spots(table.rules), self._usual.get(name, {})
        for key in usual if act == "repeat" else catalogue:
            spot, seat = catalogue[key], table.seat(name)
            if act == "repeat" and not (spot.kind is Kind.COME and spot.number):
                cents = usual[key] - seat.stake(key)
            elif act == "full-odds" and spot.parent in seat.bets:
                cents = min(legality.most(table, seat, spot) - seat.stake(key), seat.rack)
            else:
                continue
            with suppress(IllegalMove):
                table = table.bet(name, key, cents)
        if table is night.table:
            raise IllegalMove(f"“{act}” had no chips to place.")
        return betting.change(night, number, table)
