"""Questions on what the dealer owes. Each is played at a real table, which gives its answer."""

import random
from dataclasses import dataclass, replace
from fractions import Fraction

from craps.casino import HouseRules, Table, legality, proper
from craps.casino.catalogue import spots
from craps.casino.payouts import Decision, Fate
from craps.casino.spot import Kind, Spot, evened_up
from craps.dice import OUTCOMES, Roll
from craps.lab.terms import DEEP_POCKETS
from craps.money import DOLLAR, short

_NAME = "You"
_OFTEN_WINS = 0.85
_TRICKS = {
    Fraction(3, 2): ", which is the bet plus half",
    Fraction(6, 5): ", which is the bet plus a fifth",
    Fraction(7, 6): ", which is the bet plus a sixth",
    Fraction(9, 5): ", which is twice the bet, minus a fifth of the bet",
}


@dataclass(frozen=True, slots=True)
class Stage:
    title: str
    from_right: int  # it begins after so many right answers
    spots: tuple[str, ...]


_LINE = ("pass", "pass", "dont-pass")
_ODDS = ("pass-odds", "pass-odds", "pass-odds", "dont-pass-odds")
_PLACE = tuple(f"place-{n}" for n in (2, 3, 4, 5, 6, 6, 8, 8, 9, 10, 11, 12))
_HARDWAYS = ("hard-4", "hard-6", "hard-8")
_CENTRE = (*_HARDWAYS, "any-craps", "any-7", "eleven", "twelve", "horn", "c-and-e")
STAGES = (
    Stage("The line", 0, _LINE),
    Stage("Odds", 2, _ODDS),
    Stage("Place bets", 6, _PLACE),
    Stage("The centre", 10, _CENTRE),
    Stage("Any bet", 14, (*_ODDS, *_PLACE, *_CENTRE, "field", "buy-4", "buy-10", "lay-4")),
)


@dataclass(frozen=True, slots=True)
class Question:
    stage: Stage
    point: int | None
    bets: list[tuple[Spot, int]]
    roll: Roll
    owed: int  # the winnings alone
    working: list[str]


def question(rules: HouseRules, seed: int, number: int, right: int) -> Question:
    rng, catalogue = random.Random(f"{seed}/{number}"), spots(rules)
    stage = [s for s in STAGES if s.from_right <= right and catalogue.keys() & set(s.spots)][-1]
    spot = catalogue[rng.choice([key for key in stage.spots if key in catalogue])]
    table = _with_bets(rules, spot, rng)
    seat = table.seat(_NAME)
    after = {roll: table.roll(roll).decisions for roll in OUTCOMES}
    wins = [roll for roll, made in after.items() if any(each.fate is Fate.WON for each in made)]
    roll = rng.choice(wins if rng.random() < _OFTEN_WINS else [r for r in OUTCOMES if after[r]])
    owed = [each.net + each.commission for each in after[roll] if each.fate is Fate.WON]
    working = [_working(catalogue[each.spot], each, table.point, roll) for each in after[roll]]
    if owed[1:]:
        working.append(f"Together that is {' + '.join(map(short, owed))} = {short(sum(owed))}.")
    bets = [(catalogue[key], bet.stake) for key, bet in seat.bets.items()]
    return Question(stage, table.point, bets, roll, sum(owed), working)


def _with_bets(rules: HouseRules, spot: Spot, rng: random.Random) -> Table:
    table = Table(rules).join(_NAME, DEEP_POCKETS)
    point, line = rng.choice(rules.points), spots(rules)[spot.parent or spot.key]
    level = rng.choice([1, 1, 1, 2, 3]) * (DOLLAR if line.key in _CENTRE else 5 * DOLLAR)
    level += max(legality.least(rules, line) - 5 * DOLLAR, 0)
    stake = max(proper.stake_for(line, level), proper.least(rules, line))
    if line.key in _CENTRE:
        stake = evened_up(line, stake)
    table = table.bet(_NAME, line.key, min(stake, rules.maximum))
    if spot.key in _LINE and rng.random() < 0.5:
        return table
    table = replace(table, point=point)
    if spot.parent:
        flat = table.seat(_NAME).stake(line.key)
        odds = int(flat * legality.odds_limit(rules, spot, point, rng.choice([1, 2, 3])))
        most = legality.most(table, table.seat(_NAME), spot)
        # Now and then a learner's own, odd stake.
        is_odd = not spot.against and rng.random() < 0.25
        table = table.bet(_NAME, spot.key, odds if is_odd else proper.odds(table, spot, odds, most))
    return table


def _working(spot: Spot, made: Decision, point: int | None, roll: Roll) -> str:
    if made.fate is not Fate.WON:
        fate = "ties" if made.fate is Fate.TIED else "loses"
        return f"{spot.name} {fate} on this {roll.total}, so it pays nothing."
    ratio = spot.family.resolve(None, point, roll).net or Fraction(0)
    paid, gross = made.net + made.commission, int(made.stake * ratio)
    wins, each = ratio.numerator * DOLLAR, ratio.denominator * DOLLAR
    lots, odd = divmod(made.stake, each)
    if ratio == 1:
        said = f"{spot.name} wins as much as you bet (“even money”), which is {short(made.stake)}."
    else:
        when = f"with a point of {point}" if spot.parent else f"on this {roll.total}"
        when = "when the dice match" if spot.kind is Kind.HARDWAY else when
        said = f"{spot.name} pays {short(wins)} for every {short(each)} {when}"
        said += f"{_TRICKS.get(ratio, '')}. "
        if each > DOLLAR and lots > 1:
            said += f"Split {short(made.stake)} into stacks of {short(each)}. That pays "
        said += f"{lots} × {short(wins)} = {short(lots * wins)}"
        said += f", and the extra {short(odd)} wins {short(gross - lots * wins)}." if odd else "."
    if (rounded := gross - gross % spot.rounding) != gross:
        said += f" The house keeps the cents, which leaves {short(rounded)}."
    if paid != rounded:
        said += f" After {short(rounded - paid)} commission, you get {short(paid)}."
    return said
