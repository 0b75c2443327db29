"""A description is true if a player who follows its words makes the system's own bets."""

import random

import pytest

from craps.dice import OUTCOMES
from craps.lab.terms import Contest, Terms
from craps.lab.trace import on_dice
from craps.systems import strategy_file, wording
from craps.systems.presets import PRESETS
from tests.lab.test_sessions import generated
from tests.systems.reading import follow

LONG = [
    {"spot": spot, "dollars": dollars, "after_win": win, "after_loss": 1, "at_end": end}
    for spot in ("field", "inside", ["hard-6", "hard-8"])
    for dollars, win in (([5, 10, 20, 40, 80], "reset"), ([5, 10, 15, 20, 25], -1))
    for end in ("stay", "reset")
]
SYSTEMS = [*PRESETS.values(), *generated(120)]
SYSTEMS += [strategy_file.load({"version": 2, "rules": [rule]}) for rule in LONG]


def bets(strategy, seed):
    if not strategy:
        return [("No bets", 10**8)] * 120
    contest = Contest((strategy,), Terms(rolls=120, bankroll=10**8), 1, 0)
    dice = random.Random(seed).choices(OUTCOMES, k=120)
    return [(each.bets_said, each.worth) for each in on_dice(contest, dice).throws]


@pytest.mark.parametrize("number", range(len(SYSTEMS)))
def test_following_a_description_gives_the_trace_of_its_system(number):
    said = wording.in_dollars(SYSTEMS[number], 10_00)
    assert bets(follow(said), number) == bets(SYSTEMS[number], number), said


def test_numbers_that_climb_on_their_own_are_not_given_one_total():
    rule = {"spot": "across", "dollars": [10, 20, 40], "after_win": 1}
    said = wording.about(strategy_file.load({"version": 2, "rules": [rule]}))
    assert "After one win, make it $20 ($24 on the 6 or 8) on that number." in said
    assert "$128" not in said
