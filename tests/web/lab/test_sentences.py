"""What the lab says of its figures is true, on the page and in the terminal."""

import json
import shlex

import pytest

from tests.cli.test_lab import craps
from tests.web.lab.pupil import OVERGROWN, figures, follow, link, own, typed_in


@pytest.fixture(params=["page", "terminal"])
def report(request, visitor, tmp_path):
    """All the words of a comparison."""

    def on_page(*strategies, **terms):
        return visitor.get(link("/lab/compare", strategy=strategies, **{"seed": 1} | terms)).words(
            "article"
        )

    def in_terminal(*strategies, **terms):
        names = list(strategies)
        for place, written in enumerate(strategies):
            if written.startswith("{"):
                names[place] = tmp_path / f"{place}.json"
                names[place].write_text(written)
        flags = [f"--{key.replace('_', '-')}={n}" for key, n in ({"seed": 1} | terms).items()]
        return " ".join(craps("compare", *names, *flags).replace("-\n", "-").split())

    return on_page if request.param == "page" else in_terminal


ONE_THROW = {"rolls": 1, "sessions": 100}
SEVEN = own("Seven", [{"spot": "any-7"}])


def test_sessions_that_tie_at_the_goal_are_not_said_to_beat_the_good_one(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", goal=50, seed=1))
    assert figures(page)["A good session"] == ["+$50.00"]  # the most that it can win
    assert "At most one in twenty is better than the good one" in page.words(".small-print")


def test_one_session_is_told_as_one_and_with_no_shares_or_interval(visitor):
    page = visitor.get(link("/lab/compare", strategy=["martingale", "pass"], sessions=1, seed=1))
    assert "It starts with $500" in page.words(".byline")
    assert page.words("#summary").count("One session is too few to judge by.") == 1
    for words in ("in twenty", "1 in 20", "interval", "of these sessions"):
        assert words not in page.words("article")


def test_one_session_that_went_broke_is_said_to_have(report):
    twelve = own("Twelve", [{"spot": "twelve"}])
    said = report(twelve, bankroll=10, sessions=1, rolls=10_000)
    assert "Twelve went broke and lost $10.00." in said


def test_strategies_that_tie_share_the_lead(report):
    twin = own("Twin", [{"spot": "field", "units": 2}])  # ahead exactly when the field is
    assert "Field and Twin ended ahead most often" in report("field", twin, SEVEN, **ONE_THROW)
    assert "Field and Twin ended ahead equally often" in report("field", twin, **ONE_THROW)


def test_a_strategy_that_won_as_much_as_it_lost_came_out_even(report):
    said = report("field", rolls=1, sessions=2, seed=1)  # one wins $10, and one loses it
    assert "in 50% of sessions and never went broke. On average it came out even." in said


def test_a_result_that_all_share_leaves_out_those_that_never_began(report):
    said = report("pass", own("Line", [{"spot": "pass"}]), "inside", bankroll=20, sessions=100)
    assert "On average, Pass line and Line each " in said


def test_the_summary_names_everyone_who_went_broke_or_was_stopped_out(visitor):
    names = ["martingale", "field", "pass"]
    page = visitor.get(link("/lab/compare", strategy=names, stop_loss=200, goal=200, seed=1))
    broke, stopped = figures(page)["Went broke"], figures(page)["Hit the stop-loss"]
    # Only the martingale bets enough to lose $500 from above the stop-loss.
    assert f"Martingale went broke in {broke[0]} of sessions." in page.words("#summary")
    everyone = "Martingale hit the stop-loss in {} of sessions, Field in {} and Pass line in {}."
    assert everyone.format(*stopped) in page.words("#summary")


def test_going_broke_is_reported_even_when_nobody_ended_ahead(report):
    said = report(SEVEN, own("Twelve", [{"spot": "twelve"}]), bankroll=10, rolls=10_000, sessions=5)
    assert (
        "No session ended ahead. Seven went broke in 100% of sessions and Twelve in 100%." in said
    )


def test_the_summary_of_one_strategy_says_how_often_it_met_each_limit(report):
    said = report("field", stop_loss=10, goal=10, sessions=100)
    assert ", reached the goal in " in said
    assert ", hit the stop-loss in " in said


def test_a_stop_loss_is_not_passed_off_as_the_most_that_can_be_lost(report):
    # $130 ahead, six losses are $630: the fifth leaves it $180 down, with $320 to bet.
    said = report("martingale", stop_loss=200, sessions=1000)
    assert "A losing bet can take a session past its stop-loss." in said
    assert "One session here lost $500" in said
    assert "can't be taken down. Those can still change its result" in said


def test_a_stop_loss_that_no_session_passed_quotes_no_loss(report):
    said = report("pass", stop_loss=20, sessions=100)
    assert ("past its stop-loss." in said, "session here lost" in said) == (True, False)


def test_a_stop_loss_beyond_the_bankroll_is_not_said_to_stop_anyone(report):
    said = report("martingale", stop_loss=600, sessions=100)
    assert "unless it goes broke first." in said
    assert "The bankroll runs out before the $600 stop-loss." in said


def test_the_form_and_the_help_warn_of_the_overshoot_and_the_12_dollars(visitor):
    form, help_ = visitor.get("/lab/compare"), " ".join(craps("compare", "--help").split())
    for said in (form.words("#stop_loss-hint"), help_):
        assert "can lose more, up to the whole bankroll" in said
    for said in (form.words("#unit-hint"), help_):
        assert "$10 becomes $12" in said


@pytest.mark.parametrize(
    ("terms", "rounding"),
    [
        ({}, "$10 up to $12"),
        ({"unit": 25}, "$25 up to $30"),
        ({"bankroll": 20}, "$10 up to $12"),  # which is why it never begins
        ({"maximum": 11}, "$10 up to $11"),
        ({"unit": 12}, None),
        ({"unit": 4}, None),
        ({"maximum": 10}, None),
    ],
)
def test_a_stake_on_the_6_and_8_is_mentioned_when_it_is_rounded_up(report, terms, rounding):
    said = report("place-6-8", sessions=10, **terms)
    assert f"every $6, so the lab rounds {rounding}." in said if rounding else "$7 for" not in said


def test_the_lesson_does_not_quote_a_toll_of_nobody(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", unit=0.01, sessions=5, seed=1))
    assert "though none of these sessions went broke" in page.words("#lesson")


def test_19_runs_in_20_is_not_claimed_for_a_handful_of_games(visitor):
    # Whoever wins one game, its interval holds 49.29%: that is 20 runs in 20.
    assert "19 runs" not in visitor.get("/lab/simulate?games=1&seed=1").words()
    assert "19 runs" not in craps("simulate", 1)
    assert "about 19 runs in 20" in visitor.get("/lab/simulate?games=100&seed=1").words()


def test_the_command_of_a_run_that_was_cut_short_repeats_that_run(
    visitor, little_time, monkeypatch, tmp_path
):
    monkeypatch.chdir(tmp_path)
    page = visitor.get(link("/lab/compare", strategy=[own("Press", OVERGROWN), "pass"], seed=1))
    command = typed_in(page, "command")
    assert "--sessions 10 " in command
    (tmp_path / "press.json").write_bytes(follow(visitor, "Save press.json").body)
    found = json.loads(craps(*shlex.split(command)[1:], "--json"))["strategies"]
    shown = [float(each.text.replace("−", "-").replace("$", "")) for each in page("#standings b")]
    assert shown == [round(each["mean_net"]) / 100 for each in found]


IDLE = own("Idle", [{"spot": "field", "dollars": [0, 10], "after_loss": 1}], version=2)
PATIENT = own("Patient", [{"spot": "field", "wait": 20}], version=2)


@pytest.mark.parametrize(
    ("system", "rolls", "said"),
    [
        (IDLE, 30, "Idle never bets, because all its bets start at $0"),
        (PATIENT, 5, "Patient made no bets"),
        (own("Six", [{"spot": "place-6"}]), 1, "Six won and lost nothing"),
    ],
    ids=["ladder", "wait", "off"],
)
@pytest.mark.parametrize("rivals", [(), ("pass",)])
def test_a_system_with_nothing_at_stake_is_not_said_to_come_out_even(
    report, system, rolls, said, rivals
):
    words = report(system, *rivals, rolls=rolls, sessions=20)
    assert said in words
    assert "came out even" not in words
    assert "cover" not in words
    assert "Raise the bankroll" not in words


def test_each_system_that_sat_out_is_given_its_own_reason(report):
    words = report(IDLE, "pass", bankroll=5, sessions=20)
    assert "Idle never bets" in words
    assert "Pass line never began, because the bankroll can't cover its first bets. Raise" in words


def test_a_ladder_that_starts_at_0_bets_once_its_group_moves_it_on(report):
    rules = [
        {"spot": "pass", "group": "a"},
        {"spot": "field", "dollars": [0, 10], "after_loss": 1, "group": "a"},
    ]
    assert "never bets" not in report(own("Pair", rules, version=2), rolls=30, sessions=20)
