"""From a rule's amounts to the cents on each of its spots, and a strategy made to fit a table."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from craps.casino import HouseRules, legality, proper
from craps.money import DOLLAR, LARGEST_AMOUNT, short
from craps.systems.strategy import SETS, SPOTS, Amount, Ladder, Rule, Strategy

_IN_SIXES = ("place-6", "place-8")
_SIX, _SMALLEST_IN_SIXES = 6 * DOLLAR, 5 * DOLLAR


def amounts(rule: Rule, unit: int) -> tuple[int, ...]:
    """The cents that each step names, before the 6 and the 8 are seen to."""
    worth = unit if rule.dollars is None else DOLLAR
    return tuple(max(int(amount * worth), 1) if amount else 0 for amount in rule.steps)


def stakes(rule: Rule, unit: int) -> dict[str, tuple[int, ...]]:
    """For each of the rule's spots, its stake at each step."""
    return {
        key: tuple(_stake(rule, name, key, cents) for cents in amounts(rule, unit))
        for name in rule.named
        for key in SETS.get(name, (name,))
    }


def set_total(name: str, level: int) -> int:
    """$44 for the inside numbers at $10."""
    return sum(_in_a_set(key, level) for key in SETS[name])


def _in_a_set(key: str, level: int) -> int:
    return proper.stake_for(SPOTS[key], level) if key in _IN_SIXES else level


def _stake(rule: Rule, name: str, key: str, cents: int) -> int:
    if name in SETS:
        return _in_a_set(key, cents)
    is_rounded = key in _IN_SIXES and cents >= _SMALLEST_IN_SIXES and rule.dollars is None
    return cents + -cents % _SIX if is_rounded else cents


def in_dollars(strategy: Strategy, unit: int) -> Iterator[Rule]:
    """The same bets at this unit, in dollars. A set, or a spot that differs, is split off."""
    for rule in strategy.rules:
        alike: defaultdict[tuple[str, tuple[int, ...]], list[str]] = defaultdict(list)
        for name in rule.named:
            cents = amounts(rule, unit) if name in SETS else stakes(rule, unit)[name]
            alike[name if name in SETS else "", cents].append(name)
        for (_, cents), names in alike.items():
            yield _with_dollars(replace(rule, spot=tuple(names) if names[1:] else names[0]), cents)


def smallest_bet(strategy: Strategy, unit: int) -> int:
    every = (stakes(rule, unit).values() for rule in strategy.rules)
    return min(cents for spots in every for steps in spots for cents in steps if cents)


def scale_needed(strategy: Strategy, house: HouseRules, unit: int) -> Fraction:
    """The least multiple, in halves, that brings every bet up to the table's minimum."""
    shortfalls = (
        Fraction(least, meant)
        for rule in strategy.rules
        for key, steps in stakes(rule, unit).items()
        for meant, stake in zip(amounts(rule, unit), steps, strict=True)
        if 0 < stake < (least := legality.least(house, SPOTS[key]))
    )
    return Fraction(math.ceil(2 * max(shortfalls, default=Fraction(1))), 2)


def why_too_large(strategy: Strategy, unit: int) -> str | None:
    """Scaling up can take a stake past what a strategy file can hold."""
    largest = max(max(amounts(rule, unit)) for rule in strategy.rules)
    if largest <= LARGEST_AMOUNT:
        return None
    return (
        f"To meet this table's minimum, its largest bet would grow to {short(largest)}. "
        f"No bet can be over {short(LARGEST_AMOUNT)}."
    )


def scaled(strategy: Strategy, unit: int, scale: Fraction) -> tuple[Strategy, int]:
    """The strategy and its unit, both larger. Dollars are rounded up so that bets stay proper."""

    def grown(rule: Rule, cents: int) -> int:
        step = DOLLAR
        if all(key.startswith("place-") for key in rule.keys):
            proper_step = _SIX if set(rule.named) <= set(_IN_SIXES) else 5 * DOLLAR
            step = DOLLAR if cents % proper_step else proper_step
        return math.ceil(cents * scale / step) * step

    if scale == 1:
        return strategy, unit
    rules = (
        rule
        if rule.dollars is None
        else _with_dollars(rule, tuple(grown(rule, cents) for cents in amounts(rule, unit)))
        for rule in strategy.rules
    )
    return Strategy(strategy.name, tuple(rules)), math.ceil(unit * scale)


def _with_dollars(rule: Rule, cents: tuple[int, ...]) -> Rule:
    dollars: Ladder = tuple(map(hundredths, cents))
    return replace(rule, units=1, dollars=dollars if rule.has_ladder else dollars[0])


def hundredths(count: int) -> Amount:
    return Decimal(count) / 100 if count % 100 else count // 100
