"""One session, played throw by throw at a real table: slow, and right by construction."""

from collections.abc import Iterator
from dataclasses import dataclass

from craps.dice import Roll
from craps.lab.terms import Terms
from craps.systems.player import StrategyPlayer, wagered


@dataclass(frozen=True, slots=True)
class SessionResult:
    worths: list[int]  # at the start, then after each throw
    stopped_at: int  # the worth when it made no more bets
    wagered: int
    broke: bool


def play_session(player: StrategyPlayer, terms: Terms, dice: Iterator[Roll]) -> SessionResult:
    table, stakes = player.sit_down(terms.bankroll)
    worths, total = [terms.bankroll], 0
    while True:
        ready = player.bet(table, stakes)
        if not ready or len(worths) > terms.rolls or not terms.floor < worths[-1] < terms.ceiling:
            break
        table = ready.roll(next(dice))
        stakes = player.react(table, stakes)
        worths.append(table.seats[0].worth)
        total += wagered(table)
    stopped_at = worths[-1]
    # At its stop-loss or its goal, a session needs no next bet.
    short = not ready and terms.floor < stopped_at < terms.ceiling

    while (table := player.withdraw(table)).seats[0].bets:
        table = table.roll(next(dice))
        worths.append(table.seats[0].worth)
        total += wagered(table)
    return SessionResult(worths, stopped_at, total, broke=short or not worths[-1])
