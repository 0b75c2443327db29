"""A bet's expected value, worked out as a class would: outcome by outcome, from the rulebook."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from craps.casino import HouseRules, cashier
from craps.casino.catalogue import spots
from craps.casino.families import Collection, Fire, Line
from craps.casino.legality import odds_limit
from craps.casino.spot import Spot, evened_up
from craps.dice import FIRST_ROLL_OF, OUTCOMES, TOTALS, WAYS, Roll
from craps.lab.edges import endings
from craps.money import DOLLAR, nearest_cent, short
from craps.rules import shooter_chance
from craps.text import a_total, listed

STAKE = 10 * DOLLAR
_LARGEST_DENOMINATOR = 10_000
_MOST_NAMED = 5


@dataclass(frozen=True, slots=True)
class Ending:
    """One way for a bet to be decided."""

    words: str
    chance: Fraction
    net: Fraction  # in cents

    @property
    def share(self) -> int:
        """What it adds to the expected value, to the cent."""
        return nearest_cent(self.chance * self.net)


@dataclass(frozen=True, slots=True)
class Working:
    about: str
    endings: tuple[Ending, ...]
    put_down: Fraction  # in cents, on average, with any odds and commission
    out_of: int = 1  # so that 6 throws in 36 aren't written as 1/6

    @property
    def exact(self) -> Fraction:
        return sum((each.chance * each.net for each in self.endings), Fraction(0))

    @property
    def expected_value(self) -> int:
        return nearest_cent(self.exact)

    def chance_of(self, ending: Ending) -> str:
        common = math.lcm(self.out_of, *(each.chance.denominator for each in self.endings))
        if common <= _LARGEST_DENOMINATOR:
            return f"{ending.chance * common}/{common}"
        return f"{float(ending.chance):.4%}"


def of_bet(spot: Spot, point: int | None = None) -> Working:
    """`point` is for odds, which have no number of their own."""
    stake = evened_up(spot, STAKE, point)
    fee = stake * spot.commission.share if spot.commission and spot.commission.up_front else 0
    about = f"Say you bet {short(stake)}{f' on a point of {point}' if point else ''}"
    about += f", and pay {short(nearest_cent(Fraction(fee)))} in commission." if fee else "."
    put_down, family = Fraction(stake + fee), spot.family
    if isinstance(family, Line):
        return Working(about, tuple(_of_a_game(spot, stake)), put_down)
    if isinstance(family, Fire | Collection):
        by_net = sorted(endings(spot).items(), reverse=True)
        found = (Ending(_run_words(family, net), chance, net * stake) for net, chance in by_net)
        return Working(about, tuple(found), put_down)
    deciding = defaultdict(list)
    for roll in OUTCOMES:
        if (ratio := family.resolve(None, point, roll).net) is not None:
            deciding[stake * cashier.exact_net(spot, ratio)].append(roll)
    ways = sum(map(len, deciding.values()))
    if ways < len(OUTCOMES):
        about += f" Only {ways} of the 36 throws decide it, so the chances are out of {ways}."
    found = (
        Ending(_throw_words(rolls, is_loss=net < 0), Fraction(len(rolls), ways), net)
        for net, rolls in sorted(deciding.items(), reverse=True)
    )
    return Working(about, tuple(found), put_down, ways)


def of_line_with_odds(rules: HouseRules, line: str) -> Working:
    flat, odds = spots(rules)[line], spots(rules)[f"{line}-odds"]
    behind = {n: Fraction(STAKE * odds_limit(rules, odds, n)) for n in rules.points}
    put_down = STAKE + sum(_chance(n) * cents for n, cents in behind.items())
    about = (
        f"Say you bet {short(STAKE)}, and add all the odds that you may. "
        f"That makes {short(nearest_cent(Fraction(put_down)))} in all, on average."
    )
    return Working(about, tuple(_of_a_game(flat, STAKE, odds, behind)), Fraction(put_down))


def _of_a_game(
    flat: Spot, stake: int, odds: Spot | None = None, behind: dict[int, Fraction] | None = None
) -> Iterator[Ending]:
    at_once: dict[Fraction, list[int]] = defaultdict(list)
    later: dict[tuple[bool, Fraction], dict[int, Fraction]] = defaultdict(dict)
    for total in TOTALS:
        ratio, stage = flat.family.resolve(None, None, FIRST_ROLL_OF[total])
        if ratio is not None:
            at_once[ratio * stake].append(total)
            continue
        for is_made, chance in (True, shooter_chance(total)), (False, 1 - shooter_chance(total)):
            last = FIRST_ROLL_OF[total if is_made else 7]
            # Only a 12 on the first throw is a tie, so this is never None.
            net = stake * (flat.family.resolve(stage, total, last).net or 0)
            if odds and behind:
                net += behind[total] * (odds.family.resolve(None, total, last).net or 0)
            later[is_made, Fraction(net)][total] = _chance(total) * chance
    for net, totals in sorted(at_once.items(), reverse=True):
        yield Ending(f"{_either(totals)} at once", sum(map(_chance, totals), Fraction(0)), net)
    for (is_made, net), chances in sorted(later.items(), reverse=True):
        point = (
            "The point" if len(chances) == len(flat.points) else f"A point of {_either(chances)}"
        )
        words = f"{point} is made" if is_made else f"{point} is missed"
        yield Ending(words, sum(chances.values(), Fraction(0)), net)


def _run_words(family: Fire | Collection, net: Fraction) -> str:
    if isinstance(family, Collection):
        return "They all come before a 7" if net > 0 else "A 7 comes too soon"
    made = next((points for points, pays in family.pays.items() if pays == net), None)
    return f"{made} different points" if made else "Fewer points"


def _throw_words(rolls: Sequence[Roll], *, is_loss: bool) -> str:
    by_total = defaultdict(list)
    for roll in rolls:
        by_total[roll.total].append(roll)
    if is_loss and len(by_total) > _MOST_NAMED:
        return "Anything else"
    names = sorted((_part_of(*each) for each in sorted(by_total.items())), key=len)
    return listed(names, "or").capitalize()


def _part_of(total: int, rolls: Sequence[Roll]) -> str:
    if len(rolls) == WAYS[total]:
        return str(total)
    if len(rolls) == WAYS[total] - 1 and total % 2 == 0 and not any(r.is_pair for r in rolls):
        return f"{a_total(total)} that isn't a pair"
    return f"a {rolls[0].first} and a {rolls[0].second}"


def _either(totals: Sequence[int] | dict[int, Fraction]) -> str:
    return listed([str(total) for total in totals], "or")


def _chance(total: int) -> Fraction:
    return Fraction(WAYS[total], len(OUTCOMES))
