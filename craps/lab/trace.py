"""One session, throw by throw."""

import sys
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from craps.casino import wording
from craps.casino.catalogue import spots
from craps.dice import Roll
from craps.errors import Malformed
from craps.lab.reference_simulator import play_session
from craps.lab.terms import Contest
from craps.lab.wording import cannot_bet, up_or_down
from craps.money import short
from craps.rules import judge
from craps.systems.player import StrategyPlayer
from craps.text import count
from craps.throw_list import ThrowList


class TracedBet(NamedTuple):
    key: str
    name: str
    stake: int
    is_off: bool
    net: int


@dataclass(frozen=True, slots=True)
class TracedThrow:
    parts: list[TracedBet]  # as they stood for it
    roll: Roll
    meant: str
    net: int
    worth: int  # after it

    @property
    def bets(self) -> dict[str, int]:
        return {each.key: each.stake for each in self.parts}

    @property
    def bets_said(self) -> str:
        said = (f"{it.name} {short(it.stake)}{' (off)' * it.is_off}" for it in self.parts)
        return ", ".join(said) or "No bets"


@dataclass(frozen=True, slots=True)
class Trace:
    throws: list[TracedThrow]
    ending: str
    stopped_after: int | None

    @property
    def bytes_held(self) -> int:
        """Near enough. Spots' names and rolls are shared, so they don't count."""
        return sum(
            sys.getsizeof(part)
            for each in self.throws
            for part in (each, each.parts, *each.parts, each.meant, each.net, each.worth)
        )


def of_session(contest: Contest, number: int) -> Trace:
    """Of the contest's first strategy. Sessions count from 1."""
    from craps.lab.dice_stream import Batches  # here, so that given dice need no NumPy

    if number > contest.sessions:
        raise Malformed(f"There is no session {number:,} in a run of {contest.sessions:,}.")
    dice = Batches(contest.seed, contest.sessions, contest.terms.rolls).dice_of(number - 1)
    return on_dice(contest, dice)


def rolls_to_play(listed: ThrowList) -> int:
    """So that the dice run out before the session does."""
    return len(listed.rolls) + 1


def about_the_list(listed: ThrowList, found: Trace) -> str:
    left = len(listed.rolls) - len(found.throws)
    if not left:
        return listed.how_read
    if not found.throws:
        return f"{listed.how_read} None of your throws were played."
    which = "throw of your list was" if left == 1 else f"{left:,} throws of your list were"
    return f"{listed.how_read} The last {which} not played."


def on_dice(contest: Contest, rolls: Iterable[Roll]) -> Trace:
    strategy, terms, dice = contest.strategies[0], contest.terms, iter(rolls)
    house, throws = terms.house, []
    played = play_session(StrategyPlayer(strategy, house, terms.unit), terms, dice, traced=True)
    catalogue = spots(house)
    for before, after in played.tables:
        seat, roll, worth = before.seats[0], after.last_roll, after.seats[0].worth
        assert roll
        nets = {each.spot: each.net for each in after.decisions}
        parts = [
            TracedBet(
                key, spot.name, bet.stake, not bet.works(spot, before.point), nets.get(key, 0)
            )
            for key, spot in catalogue.items()
            if (bet := seat.bets.get(key))
        ]
        meant = wording.throw(roll, judge(before.point, roll.total, house.points))
        throws.append(TracedThrow(parts, roll, meant, worth - seat.worth, worth))

    stopped, worth = played.stopped_after, played.worths[-1]
    net = worth - terms.bankroll
    result = f"which is {up_or_down(net)}" if net else "just as it began"
    if stopped is None:
        how = f"The list ended after {count(len(throws), 'throw')}"
    else:
        why = (
            "couldn't afford its next bets" if played.was_short
            else "hit the stop-loss" if played.stopped_at <= terms.floor
            else "reached the goal" if played.stopped_at >= terms.ceiling
            else "stopped betting"
        )  # fmt: skip
        how = f"It {why} after {count(stopped, 'throw')}"
        if more := len(throws) - stopped:
            how += f". It took {count(more, 'more throw')} for its last bets to win or lose"
    ending = f"{how}. It ended with {short(worth)}, {result}."
    if throws and not played.was_short and not any(each.parts for each in throws):
        ending += f" It {cannot_bet(strategy) or 'made no bet on these dice'}."
    return Trace(throws, ending, stopped)
