"""One session, throw by throw."""

import json
import shlex
from urllib.parse import parse_qs, urlsplit

import pytest
from click.testing import CliRunner

from craps.cli import main
from craps.money import signed
from tests.cli.test_lab import craps
from tests.web.lab.pupil import link, own, typed_in


@pytest.mark.parametrize(
    ("sessions", "names"), [(300, ["regress", "molly"]), (45_000, ["regress"])]
)
def test_the_bad_middle_and_good_sessions_open_and_end_as_the_comparison_says(
    visitor, sessions, names
):
    asked = {"sessions": sessions, "rolls": 40, "bankroll": 150, "odds": "2x", "seed": 3}
    examples = visitor.get(link("/lab/compare", strategy=names, **asked))("#standings a")
    assert len(examples) == 3 * len(names)
    for example in examples:
        page = visitor.get(example["href"])
        throws = json.loads(craps(*shlex.split(typed_in(page, "command"))[1:], "--json"))["throws"]
        net = round(100 * float(example.text.replace("−", "-").replace("$", "")))
        assert throws[-1]["worth"] == 150_00 + net
        assert list(page.throws.values()) == [each["dice"] for each in throws]


def test_a_trace_says_what_each_throw_met_and_why_the_session_ended():
    said = craps("trace", "pass-odds", "--dice", "22 33 34", "--bankroll", 39)
    assert "Seven out          $-10.00     $29.00  Pass line $10" in said
    assert (
        "couldn't afford its next bets after 1 throw. It took 2 more throws for its last bets"
        in said
    )
    assert "list ended after 1 throw. It ended with $500, just" in craps(
        "trace", "pass", "--dice", "22"
    )


def test_the_hammerlock_is_explained_step_by_step_and_a_simple_system_is_not(visitor):
    assert len(visitor.get("/lab/trace?strategy=hammerlock&seed=1")("#steps li")) == 5
    assert visitor.get("/lab/trace?strategy=pass&seed=1")("#steps") == []


def test_a_seeds_trace_is_the_one_session_that_compare_plays():
    options = ("--seed", 8, "--game", "crapless", "--stop-loss", 60, "--json")
    (played,) = json.loads(craps("compare", "molly", "--sessions", 1, *options))["strategies"]
    throws = json.loads(craps("trace", "molly", *options))["throws"]
    assert (len(throws), throws[-1]["worth"]) == (played["rolls"], 500_00 + played["mean_net"])


def test_compare_trace_and_the_page_agree_on_many_short_sessions_of_a_complicated_system(visitor):
    rules = [{"spot": spot, "after_loss": "double"} for spot in ("small", "tall")]
    system, asked = own("Sides", rules), {"sessions": 20_001, "rolls": 10, "bankroll": 5000}
    flags = [*(f"--{key}={n}" for key, n in asked.items()), "--seed=10", "--json"]
    (found,) = json.loads(craps("compare", "-", *flags, input=system))["strategies"]
    page = visitor.get(link("/lab/compare", strategy=system, seed=10, **asked))
    assert page.words("#standings td b") == signed(round(found["mean_net"]))
    for key, example in zip(("p5_net", "median_net", "p95_net"), page("#standings a"), strict=True):
        session = "--session=" + parse_qs(urlsplit(example["href"]).query)["session"][0]
        throws = json.loads(craps("trace", "-", *flags, session, input=system))["throws"]
        assert throws[-1]["worth"] == 5000_00 + found[key]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["pass", "--dice", "47"], "not a throw"),
        (["pass", "--dice", "46", "--seed", 1], "Give only one of"),
        (["pass", "--session", 2], "no session 2 in a run of 1"),
        (["dolly", "--game", "crapless"], "crapless table"),
    ],
)
def test_a_trace_that_makes_no_sense_is_refused(words, cause):
    assert cause in craps("trace", *words, exit_code=2)


def test_a_session_too_long_for_a_page_gets_the_command(visitor):
    page = visitor.get(link("/lab/trace", strategy="pass", rolls=1001, seed=1))
    assert "up to 1,000 throws" in page.alert
    assert page("details[open] #command")


def test_a_trace_plays_the_whole_list_of_throws():
    sevens = ("trace", "pass", "--dice", "34 " * 250)
    assert "The list ended after 250 throws. It ended with $3,000, which is $2,500 up.\n" in craps(
        *sevens
    )
    assert len(json.loads(craps(*sevens, "--json"))["throws"]) == 250


@pytest.mark.parametrize(
    ("dice", "limit", "left"),
    [
        ("34 " * 250, ("--rolls", 200), "The last 50 throws of your list were not played."),
        ("34 34 34", ("--goal", 20), "The last throw of your list was not played."),
        ("11 11 11", ("--bankroll", 10), "The last 2 throws of your list were not played."),
        ("11 11", ("--bankroll", 5), "None of your throws were played."),
        ("22 33 22", ("--rolls", 1), ""),  # the line bet needs them all
    ],
    ids=["rolls", "goal", "broke", "never began", "none left"],
)
def test_a_trace_says_how_many_throws_it_left_unplayed(dice, limit, left):
    words = ["trace", "pass", "--dice", dice, *map(str, limit)]
    said = craps(*words).splitlines()[-1]
    assert said.startswith("Your list has")
    assert said.split(".", 2)[2].strip() == left
    as_json = CliRunner().invoke(main, [*words, "--json"])
    assert (list(json.loads(as_json.stdout)), as_json.stderr.strip()) == (["throws"], left and said)


def test_a_list_of_throws_has_the_limit_of_any_session():
    said = craps("trace", "pass", "--dice", "11 " * 100_001, exit_code=2)
    assert "up to 100,000 throws. That has 100,001" in said


def test_the_trace_of_a_system_that_made_no_bet_says_so(visitor):
    idle = own("Idle", [{"spot": "field", "dollars": [0, 10], "after_loss": 1}], version=2)
    page = visitor.get(link("/lab/trace", strategy=idle, rolls=5, seed=1))
    assert "It never bets, because all its bets start at $0" in page.words("#ending")
    assert "It never bets, because all its bets" in craps("trace", "-", "--dice", "11", input=idle)
    assert "It made no bet on these dice." in craps("trace", "inside", "--dice", "34 11")
    assert "no bet on" not in craps("trace", "inside", "--dice", "22 11")


def test_a_hand_from_a_notebook_is_replayed_with_any_system(visitor):
    visitor.get("/lab/trace")
    page = visitor.get(link("/lab/trace", strategy="place-6-8", dice="5 6 h8 9 6 7"))
    assert list(page.throws.values()) == ["1 4", "1 5", "4 4", "3 6", "1 5", "1 6"]
    # Three hits pay $14 each, and the 7 takes both $12 bets.
    assert "It ended with $518" in page.words("#ending")
    assert "assumed for 5 throws" in page.words("#how-read")
    assert page("#seed") == []


def test_the_page_plays_a_whole_list_unless_it_is_given_a_number_of_throws(visitor):
    asked = link("/lab/trace", strategy="pass", dice="7 " * 250)
    assert len(visitor.get(asked).throws) == 250
    assert "The last 240 throws" in visitor.get(asked + "&rolls=10").words("#how-read")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("6 8 17", "Throw 3, “17”, is not a throw"),
        ("", "Type or paste your throws"),
        ("7 " * 1001, "up to 1,000 throws, and that list has 1,001"),
    ],
    ids=["a word", "nothing", "too many"],
)
def test_a_list_that_cannot_be_replayed_comes_back_with_its_system(visitor, typed, reason):
    page = visitor.get(link("/lab/trace", strategy="inside", dice=typed))
    assert (page.status, page("#dice")[0].text.strip()) == (422, typed.strip())
    assert reason in page.alert
    assert page.words("#strategy [selected]") == "Inside numbers"


def test_each_row_says_which_bets_won_and_lost(visitor):
    page = visitor.get(link("/lab/trace", strategy="iron-cross", dice="4 6 7"))
    assert [" ".join(row.text.split()) for row in page("#trace td small")] == [
        "No bets",
        "$10 on Place 5 $12 on Place 6 won $14 $12 on Place 8 $10 on Field lost",
        "$10 on Place 5 lost $12 on Place 6 lost $12 on Place 8 lost $10 on Field lost",
    ]


def test_a_trace_leads_to_the_builder_with_its_system_and_its_bankroll(visitor):
    page = visitor.get(link("/lab/trace", strategy="martingale", dice="4 7", bankroll=750))
    builder = visitor.get(page(".byline a")[0]["href"])
    assert "After a loss, double the bet" in builder.words("#says-1")
    assert typed_in(builder, "bankroll") == "750"


def test_a_traces_house_rules_stay_folded_away_until_one_is_changed(visitor):
    usual = link("/lab/trace", strategy="pass", rolls=5, seed=1)
    assert not visitor.get(usual)("#replay details[open]")
    assert visitor.get(f"{usual}&odds=2x")("#replay details[open]")


def test_the_row_after_which_a_session_stops_betting_says_so(visitor):
    # The field wins $10 on the 4, which is the goal. The pass line bet has to stay until the 7.
    both = own("Both", [{"spot": "pass"}, {"spot": "field"}])
    page = visitor.get(link("/lab/trace", strategy=both, dice="4 6 7", goal=10))
    rows = page("#trace tbody tr")
    assert ["stops betting here" in row.text for row in rows] == [True, False, False]
