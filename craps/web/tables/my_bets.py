"""The viewer's bets in the felt's order, and what can be done with each."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

from craps.casino import dealer, legality, offers
from craps.casino.families import collected
from craps.casino.offers import OfferedStake
from craps.casino.payouts import outlook_of
from craps.casino.seat import Bet, Seat
from craps.casino.spot import Kind, Spot, evened_up
from craps.casino.table import Table
from craps.money import short
from craps.text import listed
from craps.web.tables.felt import Felt, Stack

# From the top of the felt: the numbers, the come and the field, the line, then the centre.
_ON_A_NUMBER = (Kind.LAY, Kind.PLACE, Kind.BUY, Kind.COME, Kind.ODDS)
_BELOW = (
    *("dont-come", "come", "big-6", "big-8", "field"),
    *("dont-pass", "dont-pass-odds", "pass", "pass-odds"),
)


@dataclass(frozen=True, slots=True)
class MyBet:
    stack: Stack
    about: str
    state: str  # a word, unless it is simply in play
    may_come_down: bool
    call: tuple[str, str, str] | None  # the verb, words and meaning of its on or off button
    changes: list[OfferedStake]
    moves: list[int]  # the numbers that it can move to

    @property
    def key(self) -> Hashable:
        """Two players' bets with the same key are drawn alike."""
        stack, buttons = self.stack, (self.may_come_down, self.call, *self.changes, *self.moves)
        return stack.spot, stack.stake, self.state, self.about, buttons


def my_bets(table: Table, seat: Seat, felt: Felt) -> list[MyBet]:
    keys = list(felt.spots)
    stacks = sorted(felt.my_stacks.values(), key=lambda s: (_row(s.spot), keys.index(s.spot.key)))
    return [_my_bet(table, seat, stack) for stack in stacks]


def _row(spot: Spot) -> tuple[int, ...]:
    if spot.number and spot.kind in _ON_A_NUMBER:
        return 0, spot.number, not spot.against, _ON_A_NUMBER.index(spot.kind)
    return (1, _BELOW.index(spot.key)) if spot.key in _BELOW else (2,)


def _my_bet(table: Table, seat: Seat, stack: Stack) -> MyBet:
    spot = stack.spot
    bet = seat.bets[spot.key]
    held, so_far = legality.why_not_take_down(table, seat, spot), sorted(collected(bet.stage))
    about = [f"So far it has {listed(list(map(str, so_far)))}."] if so_far else []
    about += _winnings(spot, bet, table.point)
    if spot.is_usually_off(table.point) and bet.called is None:
        about.append("It doesn't count on a game's first throw, unless you set it working.")
    if bet.commission:
        about.append(f"Its {short(bet.commission)} commission comes back if you take it down.")
    return MyBet(
        stack,
        " ".join([*about, held] if held else about),
        _state(stack, bet),
        not held,
        _call(spot, bet.called, table.point) if spot.may_be_called else None,
        offers.changes(table, seat, spot),
        [n for n in table.rules.points if n != spot.number and spot.kind in dealer.MOVABLE],
    )


def _state(stack: Stack, bet: Bet) -> str:
    if stack.off:
        return "off" if bet.called is False else "waiting"
    return "working" if stack.working else ""


@lru_cache(maxsize=1024)
def _winnings(spot: Spot, bet: Bet, point: int | None) -> tuple[str, ...]:
    """What the next throw could pay this bet, and how to be rid of any cents."""
    nets = outlook_of(spot, bet, point)
    said = []
    if wins := sorted({best for _, best in nets.values() if best > 0}):
        sums = f"from {short(wins[0])} to {short(wins[-1])}" if wins[1:] else short(wins[0])
        said.append(f"It would win {sums}{', after commission' if spot.commission else ''}.")
    if (even := evened_up(spot, bet.stake, point)) != bet.stake:
        said.append(f"Round it to {short(even)}, and it wins whole dollars.")
    return tuple(said)


def _call(spot: Spot, called: bool | None, point: int | None) -> tuple[str, str, str]:
    if not spot.is_usually_off(point):
        if called is False:
            return "on", "Turn on", "play it again"
        return "off", "Turn off", "pause it for now"
    if called is None:
        return "on", "Set working", "on first throws too"
    if called:
        return "custom", "Stop working", "not on first throws"
    return "custom", "Turn on", "once there is a point"
