"""Expected values, and the two lessons that a teacher takes to class."""

from itertools import product

import pytest

from craps.casino import HouseRules
from craps.lab import prices


def working_of(page, name):
    bet = next(each for each in page(".prices li") if each.span.text == name)
    return [[cell.text for cell in row(["th", "td"])] for row in bet("tr")[1:]]


def answers(page):
    return [each.text for each in page(".answer")]


def test_a_bet_shows_each_outcome_its_chance_what_it_pays_and_their_sum(visitor):
    page, the_sum = visitor.get("/lab"), "Their sum, the expected value"
    assert working_of(page, "Field") == [
        ["2 or 12", "2/36", "+$20.00", "+$1.11"],
        ["3, 4, 9, 10 or 11", "14/36", "+$10.00", "+$3.89"],
        ["5, 6, 7 or 8", "20/36", "−$10.00", "−$5.56"],
        [the_sum, "−$0.56"],
    ]
    assert working_of(page, "Place 6 or 8") == [
        ["6", "5/11", "+$14.00", "+$6.36"],
        ["7", "6/11", "−$12.00", "−$6.55"],
        [the_sum, "−$0.18"],
    ]
    assert [row[1] for row in working_of(page, "Pass line")] == [
        *("110/495", "55/495", "134/495", "196/495", "−$0.14")
    ]


@pytest.mark.parametrize(
    ("game", "commission"), list(product(("standard", "crapless"), ("on-win", "up-front")))
)
def test_every_working_covers_all_that_can_happen_and_comes_to_the_edge(game, commission):
    for price in prices.price_list(HouseRules(game=game, commission=commission)):
        assert sum(each.chance for each in price.working.endings) == 1
        assert -price.working.exact / price.working.put_down == price.edge, price.name


def test_each_lesson_fills_50_minutes_and_all_its_links_open(visitor):
    plans = visitor.get("/lab/lessons")(".plan")
    assert [plan.h2.text for plan in plans] == ["Are these dice fair?", "What is a bet worth?"]
    for plan in plans:
        assert sum(int(step["value"]) for step in plan("data")) == 50
        assert {visitor.get(link["href"].partition("#")[0]).status for link in plan("a")} == {200}


def test_the_key_to_fair_dice_has_the_figures_that_a_student_works_out(visitor):
    assert answers(visitor.get("/lab/lessons/fair-dice/worksheet")) == []
    key = visitor.get("/lab/lessons/fair-dice/key")
    assert answers(key)[:13] == list("76" + "12345654321")
    # 36/15 for the 4s, 0/30 for the 7s and 49/5 for the 12s.
    assert {"2.40", "0.00", "9.80", "25.04"} <= set(answers(key))
    assert "Fair dice score over 18.3 only one time in 20" in key.words(".worksheet")


def test_the_key_to_a_bets_worth_has_the_figures_that_a_student_works_out(visitor):
    worksheet = visitor.get("/lab/lessons/bet-worth/worksheet")
    assert (answers(worksheet), worksheet.words("tfoot td")) == ([], "")
    key = visitor.get("/lab/lessons/bet-worth/key")
    assert [cell.text for cell in key("tfoot td")] == ["−$1.67", "−$0.56", "−$0.91"]
    assert {"B, C, A", "−$20.00", "$50", "−$1.11"} <= set(answers(key))
