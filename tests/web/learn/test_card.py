"""The pocket card."""

import json

import pytest

from tests.cli.test_lab import craps
from tests.web.lab.pupil import link
from tests.web.learn.test_coach import obey, says
from tests.web.party import Guest


def card(visitor, bankroll, minimum=15, hours=2):
    return visitor.get(link("/learn/card", bankroll=bankroll, minimum=minimum, hours=hours))


def rows(page):
    return [[cell.text for cell in row("td")] for row in page("#card tbody tr")]


def broke(odds, bankroll):
    plan = json.dumps({"version": 1, "rules": [{"spot": "pass", "odds": odds}]})
    found = craps("compare", "-", "--bankroll", bankroll, "--unit", 15, "--json", input=plan)
    return json.loads(found)["strategies"][0]["chance_broke"]


def test_the_card_has_the_most_odds_with_which_nine_nights_in_ten_last(visitor):
    page = card(visitor, 500)
    assert rows(page) == [["$15", "$45"], ["$16", "$39"], ["$15", "$33"]]
    assert broke(1, 500) <= 0.1 < broke(2, 500)
    # 200 throws are 200 × 165/557 games, which each cost 7/495 of $15.
    assert "lose about $12.57 on average" in page.words("#card")
    assert (page.words("#bad")[-4:], page.words("#good")[-2:]) == ("down", "up")


def test_a_small_bankroll_gets_no_odds_and_a_large_one_all(visitor):
    assert rows(card(visitor, 300)) == [["None", "$15"]] * 3
    assert rows(card(visitor, "$2,000", hours="2 hours")) == [
        ["$45", "$105"],
        ["$60", "$105"],
        ["$75", "$105"],
    ]


@pytest.mark.parametrize("trip", [(150, 15, 4), (200, 25, 3), (10, 15, 1)])
def test_too_small_a_bankroll_is_told_so_and_all_that_is_suggested_would_do(visitor, trip):
    page = card(visitor, *trip)
    assert "is too little" in page.words("h1")
    assert len(page(".instead a")) == (3 if trip[0] > trip[1] else 1)
    assert all(visitor.get(each["href"])("#card") for each in page(".instead a"))


def test_the_coach_follows_the_card(app, script):
    script("23")
    ann = Guest(app.test_client())
    card(ann, 500, hours=0.5)
    (odds, _) = rows(ann.page)[1]
    ann.table = ann.submit("#open", name="Ann").path
    ann.bet("pass", 15)
    assert ann.throw().words("#coach button") == f"Odds {odds}" != "Odds $16"
    assert "Your card says" in ann.page.words("#coach")


def test_each_bad_answer_is_refused_by_its_field(visitor):
    page = card(visitor, "plenty", "2.50", "13")
    assert [each["name"] for each in page("[aria-invalid]")] == ["bankroll", "minimum", "hours"]


@pytest.fixture
def with_a_card(app, script):
    """For $100 at a $1 table, which has full odds: $4 behind the 5."""
    script("23")
    ann = Guest(app.test_client())
    assert rows(card(ann, 100, minimum=1))[1][0] == "$4"
    ann.table = ann.submit("#open", name="Ann").path
    return ann


def test_the_coach_bets_the_cards_sums_even_after_being_switched_off(with_a_card):
    ann = with_a_card
    assert ann.do("no-coach").words("#coach, #coaching[aria-checked=true]") == ""
    ann.do("coach")
    assert obey(ann) == "Bet $1"
    ann.throw()
    assert says(ann).endswith("Your card says $4 when the point is 5.")
    assert obey(ann) == "Odds $4"


def test_a_line_bet_above_the_cards_is_remarked_on_and_gets_no_more_odds(with_a_card):
    ann = with_a_card
    ann.bet("pass", 5)
    assert says(ann).startswith("Your card says $1 on the line.")
    assert ann.throw().words("#coach button") == "Odds $4"


@pytest.mark.parametrize(
    ("bankroll", "minimum", "odds"),
    [(52, 1, "odds of $1 to $5"), (500, 15, "odds of $15 to $16"), (300, 10, "1× odds")],
)
def test_odds_are_called_a_multiple_only_if_they_are_one(visitor, bankroll, minimum, odds):
    assert card(visitor, bankroll, minimum).words("#why b") == odds
