"""What the dealer owes."""

import re
from fractions import Fraction
from itertools import islice

import pytest

from craps.casino import HouseRules
from craps.casino.named_houses import NAMED
from craps.learn import drill
from craps.money import short
from tests.web.lab.pupil import follow, press

ODDS = {4: Fraction(2), 5: Fraction(3, 2), 6: Fraction(6, 5)}
PLACE = {4: Fraction(9, 5), 5: Fraction(7, 5), 6: Fraction(7, 6)}
CENTRE = {
    "Any craps": {2: 7, 3: 7, 12: 7},
    "Any seven": {7: 4},
    "Eleven": {11: 15},
    "Twelve": {12: 30},
    "Horn": {2: Fraction(27, 4), 12: Fraction(27, 4), 3: 3, 11: 3},
    "C and E": {2: 3, 3: 3, 12: 3, 11: 7},
}


def dealer(page):
    """Works the question out from its words, at a table that pays whole dollars."""
    said = page.words("#question")
    point = int(found[1]) if (found := re.search(r"point is (\d+)", said)) else None
    first, second = map(int, page(".throw .dice")[0]["aria-label"].split(" and "))
    total, owed = first + second, 0
    passes = total == point if point else total in (7, 11)
    fails = total == 7 if point else total in (2, 3)
    for stake, name in re.findall(r"\$(\d+) on (.+?)(?: and (?=\$)|\. )", said):
        low = min(point or 0, 14 - (point or 0))
        pays = {
            "Pass line": passes,
            "Don't pass": fails,
            "Pass odds": passes * ODDS.get(low, 0),
            "Don't pass odds": fails / ODDS.get(low, Fraction(1)),
            f"Place {total}": PLACE.get(min(total, 14 - total)),
            f"Hard {total}": (first == second) * (9 if total in (6, 8) else 7),
            **{bet: on.get(total, 0) for bet, on in CENTRE.items()},
        }
        owed += int(int(stake) * pays.get(name, 0))
    return owed


def test_right_answers_build_a_streak_from_the_line_to_the_centre(visitor):
    for _ in range(4):
        page, stages = visitor.get("/learn/drill"), []
        for streak in range(1, 15):
            stages.append(page.words(".score span:first-child"))
            page = press(visitor, "Check", answer=f"${dealer(page)}")
            assert page.figure("streak") == streak
        assert list(dict.fromkeys(stages)) == ["The line", "Odds", "Place bets", "The centre"]


def test_a_miss_ends_the_streak_and_shows_the_working(visitor):
    page = press(visitor, "Check", answer=dealer(visitor.get("/learn/drill?seed=1")))
    owed = dealer(page)
    page = press(visitor, "Check", answer=owed + 1)
    assert page.words("#working h2") == f"Not quite. The answer is ${owed}."
    assert "even money" in page.words("#working li")
    assert follow(visitor, "Next question").words(".score span:last-child") == "Streak 0, best 1"


def test_an_answer_that_is_no_sum_costs_nothing(visitor):
    asked = visitor.get("/learn/drill?seed=1&streak=3").words("#question")
    page = press(visitor, "Check", answer="lots")
    assert ("not an amount" in page.alert, page.words("#question"), page.figure("streak")) == (
        True,
        asked,
        3,
    )


@pytest.mark.parametrize("house", [*NAMED, "up-front"])
def test_under_any_house_the_working_ends_at_the_answer(house):
    rules = NAMED[house].rules if house in NAMED else HouseRules(commission=house)
    for number in range(150):
        asked = drill.question(rules, 1, number, right=number % 30)
        assert (
            asked.working[-1].endswith((f" {short(asked.owed)}.", "pays nothing."))
            or "extra" in asked.working[-1]
        )
        assert asked.owed % 100 == 0 or rules.rounding == "cent"


def test_the_drill_keeps_to_the_house_that_is_chosen(visitor):
    visitor.get("/learn/drill")
    follow(visitor, "Crapless")
    assert "This table is crapless" in press(visitor, "Check", answer="0").words()


def asked_at(house, right):
    return (drill.question(NAMED[house].rules, 1, number, right) for number in range(3000))


@pytest.mark.parametrize(
    ("house", "right", "working"),
    [
        ("home", 0, "Don't pass ties on this 12, so it pays nothing."),
        ("home", 10, "Hard 8 pays $9 for every $1 when the dice match. 2 × $9 = $18."),
        (
            "casino-15",
            2,
            "Pass odds pays $3 for every $2 with a point of 5, which is the bet plus half. "
            "Split $15 into stacks of $2. That pays 7 × $3 = $21, and the extra $1 wins $1.50. "
            "The house keeps the cents, which leaves $22.",
        ),
        (
            "home",
            14,
            "Buy 4 pays $2 for every $1 on this 4. 10 × $2 = $20. "
            "After $0.50 commission, you get $19.50.",
        ),
    ],
    ids=["tie", "hardway", "cents", "commission"],
)
def test_the_working_shows_every_step(house, right, working):
    assert any(working in asked.working for asked in asked_at(house, right))


def test_line_bets_are_the_minimum_and_a_red_chip_or_two():
    stakes = {asked.bets[0][1] for asked in islice(asked_at("casino-15", 0), 30)}
    assert stakes == {15_00, 20_00, 25_00}
