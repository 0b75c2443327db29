"""The next sensible step at a table, and why. It reads the rulebook, and refuses nothing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from statistics import NormalDist

from craps.casino import HouseRules, Table, legality, proper
from craps.casino.catalogue import TRUE_ODDS, spots
from craps.casino.seat import Seat
from craps.casino.spot import Kind, Spot
from craps.dice import OUTCOMES, WAYS
from craps.lab.edges import cost_of_100, edge
from craps.lab.prices import throws_a_game
from craps.lab.terms import ROLLS
from craps.money import DOLLAR, short
from craps.night.coaching import Coaching
from craps.night.night import Change
from craps.rules import shooter_chance
from craps.text import a_total

COSTLY = Fraction(2, 100)
MULTIPLES = (1, 2, 3, 5)

_SMALLEST_WORTH_BETTING = 5 * DOLLAR
# A rack dips below a level about twice as often as it ends there: 1 in 20 makes 1 in 10.
_DEVIATIONS = NormalDist().inv_cdf(0.95)


@dataclass(frozen=True, slots=True)
class Advice:
    line: str
    button: str = ""
    spot: str = ""  # and what its stake should become; with no spot, the button undoes
    stake: int = 0


def advise(table: Table, seat: Seat, coaching: Coaching, taps: Sequence[Change]) -> Advice:
    """`taps` are the player's changes to their bets since the last throw."""
    catalogue = spots(table.rules)
    if warning := _latest_warning(table, seat, coaching, taps):
        return warning
    line = next((catalogue[key] for key in ("pass", "dont-pass") if key in seat.bets), None)
    if not line:
        return _without_a_line_bet(table, seat, coaching)
    if not table.point:
        return Advice(
            f"Your bet is made. {_come_out(table.rules, line)} Any other total is the point."
        )
    point = a_total(table.point)
    needs = f"a 7 comes before {point}" if line.against else f"{point} comes before a 7"
    waiting = f"You win if {needs}."
    if not (odds := catalogue.get(f"{line.key}-odds")):
        return Advice(waiting)
    stake = _odds(table, seat, odds, coaching)
    if not legality.why_not_bet(table, seat, odds, stake - seat.stake(odds.key)):
        what, why = (
            "Add “odds”, an extra bet with no house advantage",
            "Your money should still last two hours",
        )
        if coaching.plan:
            why = f"Your card says {short(stake)} when the point is {table.point}"
        if line.against:
            what = "Lay odds. They win less than you bet, but they are fair"
            why = "This much fits your card" if coaching.plan else why
        return Advice(f"{what}. {why}.", f"Odds {short(stake)}", odds.key, stake)
    if stake or odds.key in seat.bets:
        return Advice(waiting)
    why = (
        "Your card says not to add odds"
        if coaching.plan == 0
        else "Odds are too risky for your money"
    )
    return Advice(f"{waiting} {why}.")


@lru_cache(maxsize=256)
def bets_needed(rules: HouseRules, times: int) -> float:
    """How many line bets a rack needs, to last two hours with these odds nine times in ten."""
    behind = {n: min(times, rules.odds_multiple(n)) for n in rules.points}
    variance = Fraction(1)
    for n, odds in behind.items():
        wins = shooter_chance(n)
        swing = wins * (1 + odds * TRUE_ODDS[n]) ** 2 + (1 - wins) * (1 + odds) ** 2
        variance += Fraction(WAYS[n], len(OUTCOMES)) * (swing - 1)
    games = ROLLS / throws_a_game(rules.points)
    drift = games * edge(spots(rules)["pass"])
    return _DEVIATIONS * math.sqrt(variance * games) + float(drift) + max(behind.values())


def _without_a_line_bet(table: Table, seat: Seat, coaching: Coaching) -> Advice:
    rules, line = table.rules, spots(table.rules)["pass"]
    if seat.rack < rules.minimum:
        if seat.bets:
            return Advice("You can't afford another line bet. Wait and see how your bets do.")
        return Advice("You can't afford the smallest line bet. At a casino, it's time to leave.")
    if table.point:
        return Advice(f"A game is under way. Wait for it to end, then bet “{line.name}”.")
    # A card's plan is for the table's minimum.
    needed = _SMALLEST_WORTH_BETTING * bets_needed(rules, 0)
    can_spare = coaching.plan is None and seat.worth >= needed
    stake = max(rules.minimum, min(_SMALLEST_WORTH_BETTING * can_spare, seat.rack, rules.maximum))
    why = "It is expensive here" if edge(line) > COSTLY else "It is a cheap bet"
    said = f"Start on “{line.name}”. {why}. On average you lose {_cost(line)} of every $100."
    return Advice(said, f"Bet {short(stake)}", line.key, stake)


def _come_out(rules: HouseRules, line: Spot) -> str:
    if line.against:
        return "2 or 3 wins, 7 or 11 loses, and 12 is a tie."
    return "A 7 wins." if rules.is_crapless else "7 or 11 wins, and 2, 3 or 12 loses."


def _odds(table: Table, seat: Seat, odds: Spot, coaching: Coaching) -> int:
    """The stake that is on the card, or else the most that suits the rack."""
    rules, flat, most = table.rules, seat.stake(odds.parent or ""), legality.most(table, seat, odds)

    def stake(behind: int, times: int) -> int:
        multiple = legality.odds_limit(rules, odds, table.point or 0, times)
        return proper.odds(table, odds, math.floor(behind * multiple), most)

    if coaching.plan is not None:
        return stake(rules.minimum, coaching.plan) if coaching.plan else 0
    # A stake that pays in full can be a larger multiple than was meant: $5 behind $1 on the six.
    once = flat * legality.odds_limit(rules, odds, table.point or 0, 1)
    suits = (
        stake(flat, n)
        for n in MULTIPLES
        if seat.worth >= flat * bets_needed(rules, max(n, round(stake(flat, n) / once)))
    )
    return max(suits, default=0)


def _latest_warning(
    table: Table, seat: Seat, coaching: Coaching, taps: Sequence[Change]
) -> Advice | None:
    """Of one tap's bets, the dearest. Undo is offered only if it would take chips off that bet."""
    catalogue = spots(table.rules)
    for tap in reversed(taps):
        standing = (catalogue[key] for key in tap.added_to if key in seat.bets)
        for bet in sorted(standing, key=edge, reverse=True):
            if warning := _warning(table, seat, bet, coaching):
                return Advice(warning, "Undo" if tap is taps[-1] else "")
    return None


def _warning(table: Table, seat: Seat, bet: Spot, coaching: Coaching) -> str:
    catalogue, stake, minimum = spots(table.rules), seat.stake(bet.key), table.rules.minimum
    if bet.parent and not bet.number and stake > _odds(table, seat, bet, coaching):
        limit = "your card says" if coaching.plan is not None else "is safe for your money"
        return f"Odds are fair, but that is more than {limit}. You could go broke sooner."
    if bet.kind is Kind.LINE:  # the advice to make it gave its cost
        if coaching.plan is None or stake <= minimum:
            return ""
        return f"Your card says {short(minimum)} on the line. With more, you could go broke sooner."
    if edge(bet) <= COSTLY or bet.key in coaching.seen:
        return ""
    cheaper = min((catalogue[key] for key in ("pass", "place-6")), key=edge)
    said = f"“{bet.name}” costs {_cost(bet)} of every $100 that you bet, on average."
    if coaching.plan is not None:
        return f"{said} It isn't on your card, so you could go broke sooner."
    return f"{said} “{cheaper.name}” costs {_cost(cheaper)}."


def _cost(spot: Spot) -> str:
    return short(cost_of_100(edge(spot)))
