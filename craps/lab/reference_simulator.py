"""One session, played throw by throw at a real table: slow, and right by construction."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from craps.casino import Table
from craps.dice import Roll
from craps.lab.terms import Terms
from craps.systems.player import NAME, StrategyPlayer, wagered


@dataclass(slots=True)
class SessionResult:
    worths: list[int]  # at the start, then after each throw
    least_rack: int  # with the next bets made, or below 0 by as much as they were short
    stopped_after: int | None = None  # the throws until it made no more bets
    wagered: int = 0
    was_short: bool = False
    tables: list[tuple[Table, Table]] = field(default_factory=list)  # before and after each throw

    @property
    def stopped_at(self) -> int:
        return self.worths[-1 if self.stopped_after is None else self.stopped_after]

    @property
    def broke(self) -> bool:
        return self.was_short or not self.worths[-1]


def play_session(
    player: StrategyPlayer, terms: Terms, dice: Iterator[Roll], *, traced: bool = False
) -> SessionResult:
    """It ends early if the dice run out. `traced` keeps its tables, and has every bet checked."""
    table, memory = player.sit_down(terms.bankroll), player.start
    bet = player.bet if traced else player.bet_unchecked
    played = SessionResult([terms.bankroll], terms.bankroll)
    while True:
        if played.stopped_after is None:
            seat, thrown = table.seats[0], len(played.worths) - 1
            bets = player.next_bets(table, seat, memory)
            rack = seat.rack - player.cost(seat, bets)
            played.least_rack = min(played.least_rack, rack)
            at_a_limit = not terms.floor < seat.worth < terms.ceiling
            if rack < 0 or at_a_limit or thrown >= terms.rolls:
                # At its stop-loss or its goal, a session needs no next bet.
                played.stopped_after, played.was_short = thrown, rack < 0 and not at_a_limit
        is_playing = played.stopped_after is None
        ready = bet(table, bets) if is_playing else player.withdraw(table)
        if not (is_playing or ready.seats[0].bets) or not (roll := next(dice, None)):
            return played
        table = ready.roll(roll)
        memory = player.react(ready, table, NAME, memory)
        played.worths.append(table.seats[0].worth)
        played.wagered += wagered(table)
        if traced:
            played.tables.append((ready, table))
