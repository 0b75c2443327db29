"""The strategy that would keep making a seat's bets."""

from collections import defaultdict
from dataclasses import replace

from craps.casino import Table, legality, proper
from craps.casino.seat import Seat
from craps.casino.spot import Kind
from craps.casino.table import find_spot
from craps.errors import Malformed
from craps.money import DOLLAR
from craps.systems.stakes import hundredths, stakes
from craps.systems.strategy import (
    FULL_ODDS,
    MOST_AT_ONCE,
    ODDS_BEHIND,
    SETS,
    Rule,
    Strategy,
    Timing,
    places,
)

NAME = "My table bets"
_LINES = ("pass", "dont-pass", "come", "dont-come")


def strategy(table: Table, seat: Seat) -> Strategy:
    rules = [rule for key in _LINES if (rule := _line(table, seat, key))]
    alike: defaultdict[Rule, list[str]] = defaultdict(list)
    left = {key: bet.stake for key, bet in seat.bets.items()}
    for rule in _sets(table, seat):
        if all(left.get(key) == stake for key, (stake,) in stakes(rule, DOLLAR).items()):
            rules.append(rule)
            left = {key: stake for key, stake in left.items() if key not in rule.keys}
    for key, stake in left.items():
        if find_spot(table, key).kind not in (Kind.LINE, Kind.COME, Kind.ODDS):
            alike[replace(_flat(table, seat, key, stake), spot="field")].append(key)
    rules += [replace(r, spot=tuple(keys) if keys[1:] else keys[0]) for r, keys in alike.items()]
    if not rules:
        raise Malformed("You have no bets on the table. Make some, and then test them.")
    return Strategy(NAME, tuple(rules))


def _line(table: Table, seat: Seat, key: str) -> Rule | None:
    """Come bets on several numbers become one rule, with the largest of their stakes and odds."""
    if not (standing := [each for each in places(key) if each in seat.bets]):
        return None
    return Rule(
        key,
        dollars=hundredths(max(map(seat.stake, standing))),
        at_most=min(len(standing), MOST_AT_ONCE),
        odds=max(_odds(table, seat, each) for each in standing),
    )


def _odds(table: Table, seat: Seat, key: str) -> int:
    if not (stake := seat.stake(ODDS_BEHIND.get(key, ""))):
        return 0
    spot = find_spot(table, ODDS_BEHIND[key])
    most = legality.most(table, seat, spot)
    if stake >= proper.odds(table, spot, most, most):
        return FULL_ODDS
    return max(round(stake * table.rules.odds_multiple(spot.number or table.point or 0) / most), 1)


def _sets(table: Table, seat: Seat) -> list[Rule]:
    """Those that the seat may have, the largest first."""
    named = (name for name in ("across", "inside", "outside") if SETS[name][0] in seat.bets)
    return [
        replace(_flat(table, seat, SETS[name][0], seat.stake(SETS[name][0])), spot=name)
        for name in named
    ]


def _flat(table: Table, seat: Seat, key: str, stake: int) -> Rule:
    waits = find_spot(table, key).off_on_come_out
    working = waits and seat.bets[key].called
    when = Timing.POINT_ON if waits and not working else Timing.ALWAYS
    return Rule(key, dollars=hundredths(stake), when=when, working=True if working else None)
