"""Systems compared on the same dice."""

import csv
import json

import pytest

from craps.money import signed
from tests.cli.test_lab import craps
from tests.web.lab.pupil import (
    OVERGROWN,
    PRESSING,
    QUICK,
    figures,
    follow,
    link,
    own,
    press,
    typed_in,
)


def test_one_tap_shows_why_the_martingale_fails(visitor):
    visitor.get("/lab")
    page = follow(visitor, "Why the martingale fails")
    assert "Martingale ended ahead in" in page.words("#summary")
    assert "some systems bet far more than others" in page.words("#standings")
    lesson = page.words("#lesson")
    assert "first 7 bets, $635 is gone. The next bet is $640, but you have $365" in lesson
    assert f"once in {round((495 / 251) ** 7)} tries" in lesson
    # 200 throws are 59 games of 557/165 throws, and about half of them are won.
    assert "about 29 times a session. So" in lesson
    assert f"{figures(page)['Went broke'][0]} of these sessions went broke" in lesson


def test_the_fan_draws_the_average_and_reaches_down_to_nothing_when_sessions_go_broke(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", bankroll=1000, unit=5, seed=1))
    fan = page(".panel .chart")[0]
    assert fan.select_one("text").text == "$0"
    start, median, mean = (
        float(fan.select_one(f".{line}")["points"].rpartition(",")[2])
        for line in ("start", "median", "mean")
    )
    assert median < start < mean  # measured from the top


def test_the_lesson_keeps_to_the_stop_loss_and_the_goal(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", stop_loss=100, goal=25, **QUICK))
    lesson = page.words("#lesson")
    assert "first 4 bets, $150 is gone. Your stop-loss ends the session" in lesson
    assert f"once in {round((495 / 251) ** 4)} tries" in lesson
    assert "about 3 times a session. So" in lesson


@pytest.mark.parametrize("terms", [{"stop_loss": 10}, {"rolls": 4}, {"maximum": 15}])
def test_the_lesson_is_left_out_where_its_losing_run_cannot_happen(visitor, terms):
    page = visitor.get(link("/lab/compare", strategy="martingale", **QUICK | terms))
    assert page("#standings")
    assert not page("#lesson")


def test_the_lesson_blames_the_tables_limit_when_that_comes_first(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", maximum=50, **QUICK))
    assert "The next bet is $80, but the table allows only $50" in page.words("#lesson")


def test_a_stop_loss_is_reported_apart_from_going_broke(visitor):
    # The deepest run that starts above the stop-loss still leaves money in hand.
    page = visitor.get(link("/lab/compare", strategy="martingale", stop_loss=100, **QUICK))
    shown = figures(page)
    assert shown["Went broke"] == ["0%"]
    assert "couldn't afford its next bets" in page.words("#standings")
    assert "Reached the goal" not in shown
    (row,) = csv.DictReader(follow(visitor, "CSV").body.decode("utf-8-sig").splitlines())
    assert shown["Hit the stop-loss"] == [f"{float(row['Hit the stop-loss (%)']):g}%"] != ["0%"]
    assert row["Reached the goal (%)"] == ""


def test_a_comparison_its_spreadsheet_and_its_command_agree(visitor):
    visitor.get("/lab/compare")
    asked = {"strategy": ["molly", "field"], "unit": "$2.50", "goal": "40", "odds": "2x"}
    page = press(visitor, "Compare them", sessions="1k", field_12="triple", maximum="2", **asked)
    found = json.loads(craps(*typed_in(page, "command").split()[1:], "--json"))["strategies"]
    means = [round(each["mean_net"]) for each in found]
    assert [cell.text for cell in page("#standings td b")] == list(map(signed, means))
    assert len(page(".endings .chart, .panel .chart")) == len(page(".numbers table")) == 4
    rows = list(csv.DictReader(follow(visitor, "CSV").body.decode("utf-8-sig").splitlines()))
    assert [row["Strategy"] for row in rows] == ["Three-point Molly", "Field"]
    assert [round(100 * float(row["Mean net ($)"])) for row in rows] == means


@pytest.mark.parametrize("name", ["pass", "place-6-8"])
def test_a_bankroll_too_small_to_bet_gives_a_plain_notice_and_no_zeros(visitor, name):
    page = visitor.get(link("/lab/compare", strategy=name, bankroll=5, **QUICK))
    assert "never began, because the bankroll can't cover its first bets" in page.words(
        "#never-began"
    )
    assert not page("#standings, .chart")
    said = craps("compare", name, "--bankroll", 5, "--sessions", 10)
    assert "never began" in said.splitlines()[0]
    assert "$0.00" not in said


def test_strategies_that_never_began_are_named_above_those_that_did(visitor):
    names = ["inside", "pass", "iron-cross"]
    page = visitor.get(link("/lab/compare", strategy=names, bankroll=20, **QUICK))
    assert page.words("#never-began").startswith("Inside numbers and Iron Cross never began")
    assert "how much Pass line loses. These figures are rough. Pass line ended" in page.words(
        "#summary"
    )


def test_a_unit_above_the_maximum_is_said_to_be_capped(visitor):
    page = visitor.get(link("/lab/compare", strategy="pass", maximum=5, **QUICK))
    assert "One unit is $10, but the table allows only $5" in page.words(".byline")


def test_a_comparison_needs_strategies_that_can_be_read(visitor):
    visitor.get("/lab/compare")
    assert press(visitor, "Compare them", strategy=[]).alert == "Tick at least one system."
    assert "no system called “moly”" in visitor.get("/lab/compare?strategy=moly").alert
    assert "“moly”" in visitor.get("/lab/compare?strategy=moly&unit=0").alert
    assert "It is cut short" in visitor.get(link("/lab/compare", strategy=own("Mine")[:30])).alert


def test_a_strategy_with_too_many_states_runs_fewer_sessions_and_says_so(visitor, little_time):
    page = visitor.get(link("/lab/compare", strategy=[own("Press", OVERGROWN), "pass"]))
    assert "“Press” is too complicated" in page.words("#plain")
    assert "time for 10 sessions, not 10,000" in page.words("#plain")


@pytest.mark.parametrize(
    "rules",
    [
        [{"spot": "pass"}, *PRESSING[2:4]],
        [rule | {"after_loss": "reset"} for rule in PRESSING],
        [{"spot": spot} for spot in ("pass", "small", "tall", "all")],
    ],
    ids=["pass, 6 and 8", "all six", "small, tall and all"],
)
def test_a_page_has_room_for_what_people_really_play(visitor, rules):
    page = visitor.get(link("/lab/compare", strategy=[own("Press", rules), "pass"], seed=1))
    assert page.words(".byline").startswith("10,000 sessions")


@pytest.mark.parametrize(("unit", "is_stacked"), [(10, False), (20_000, True)])
def test_two_systems_with_long_sums_are_stacked_to_fit_a_phone(visitor, unit, is_stacked):
    asked = f"bankroll=1000000&maximum=1000000&unit={unit}&sessions=50&seed=1"
    page = visitor.get(f"/lab/compare?strategy=pass&strategy=field&{asked}")
    assert bool(page("#standings.many")) == is_stacked
