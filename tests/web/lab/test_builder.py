"""Building a system without code, and the list that the browser keeps."""

import io
import json
import re
import shlex

import pytest

from craps.money import signed
from craps.systems import strategy_file
from craps.systems.presets import PRESETS
from craps.web import systems
from tests.cli.test_lab import craps
from tests.lab.test_sessions import generated
from tests.web.lab.pupil import QUICK, follow, link, own, press, typed_in
from tests.web.visitor import Visitor

REGRESSION = {"spot-1": "inside", "dollars-1": "$44", "per-1": "all"}
REGRESSION |= {"plan-1": "change", "times-1": "2", "later-1": "22"}


def one_bet(spot, dollars, plan="", **more):
    fields = {"spot": spot, "dollars": dollars, "plan": plan, **more}
    return {f"{key}-1": value for key, value in fields.items()}


def build(visitor, **typed):
    visitor.get(link("/lab/strategy", **QUICK))
    return press(visitor, "Put it to the test", **typed)


def kept(visitor):
    return [each.text for each in visitor.get("/lab/strategy")("#kept li b")]


def open_file(visitor, data, name="mine.json"):
    visitor.get("/lab/strategy?bankroll=750&spot-1=field&dollars-1=15")
    return press(visitor, "Open", file=(io.BytesIO(data), name))


def traced(strategy):
    return craps(
        "trace", "-", "--seed", 5, "--rolls", 60, "--bankroll", 10**6, "--json", input=strategy
    )


def test_44_inside_down_to_22_plays_as_the_preset_does(visitor):
    page = build(visitor, strategy="regress", **REGRESSION)
    said = (
        "Bet $44 in all on the inside numbers (5, 6, 8 and 9), once the point is set. "
        "Their wins and losses are counted together. After two wins, make it $22 in all. "
        "Start again with each new shooter."
    )
    assert page(".panel .quiet")[0].text == said
    mine, preset = (each.text for each in page("#standings td b"))
    assert mine == preset
    assert "unit" not in page.words(".byline")


def test_a_system_is_built_tested_edited_and_saved(visitor, tmp_path, monkeypatch):
    visitor.get(link("/lab/compare", strategy="field", **QUICK))
    press(visitor, "Build your own")
    press(visitor, "Add a bet", name="Nathan's", **{"spot-1": "place-6", "dollars-1": "30"})
    press(visitor, "Add a bet", **{"odds-2": "2", "plan-1": "down-wins", "times-1": "1"})
    press(visitor, "Remove bet 3")
    page = press(visitor, "Put it to the test")
    assert page.words("h1") == "Nathan's against Field"
    assert page(".panel .quiet")[0].text == (
        "Bet $30 on Place 6, once the point is set. "
        "After one win, take it down. "
        "Start again with each new shooter. Also bet $10 on the pass line, with 2× odds."
    )

    press(visitor, "Edit Nathan's")
    # The odds are hidden once the spot is one that takes none.
    page = press(visitor, "Put it to the test", **{"spot-2": "any-7"})
    assert page.words("h1") == "Nathan's against Field"
    assert page(".panel .quiet")[0].text.endswith(" $10 on Any seven.")

    monkeypatch.chdir(tmp_path)
    (tmp_path / "nathan-s.json").write_bytes(follow(visitor, "Save nathan-s.json").body)
    found = json.loads(craps(*shlex.split(typed_in(page, "command"))[1:], "--json"))
    assert page("#standings td b")[0].text == signed(round(found["strategies"][0]["mean_net"]))
    assert kept(visitor) == ["Nathan's"]


@pytest.mark.parametrize(
    ("typed", "dice", "stakes"),
    [
        # "Don't pass, and double after a loss, at most twice."
        (one_bet("dont-pass", "10", "double-loss", times="2"), "7 2 7 7 7 2", "10 20 10 20 40 10"),
        (one_bet("dont-pass", "10", "double-loss"), "7 7 7 2 2", "10 20 40 80 10"),
        (one_bet("six-and-eight", "12", per="each"), "4 5", "0 24"),
        (one_bet("six-and-eight", "12", per="all"), "4 5", "0 12"),
        (one_bet("inside", "10", per="each"), "4 3", "0 44"),
        (one_bet("pass", "1,000", "double-win", times="1"), "7 7 7 2", "1000 2000 1000 2000"),
        (one_bet("place-6", "12", "raise-win", later="6"), "4 6 6 7 4 3", "0 12 18 24 0 12"),
        (one_bet("field", "5", "raise-loss"), "5 5 3 3 3", "5 10 15 10 5"),
        (one_bet("field", "5", "list-losses", later="$10 and $20"), "5 5 5 3 3", "5 10 20 20 5"),
        (one_bet("across", "64", "down-throws", per="all", times="2"), "4 3 3 3", "0 64 64 0"),
        (one_bet("inside", "22", "down-wins", per="all", times="2"), "4 5 9 6", "0 22 22 0"),
        (one_bet("come", "10", "list-wins", later="15, 25"), "4 11 7 4 3", "0 10 15 0 10"),
        (one_bet("hard-6", "5", points="6 or 8"), "6 3 7 4 3", "0 5 5 0 0"),
    ],
)
def test_a_system_bets_what_its_player_meant(visitor, typed, dice, stakes):
    visitor.get("/lab/strategy")
    saved = press(visitor, "Save as a file", **typed).body
    said = craps("trace", "-", "--dice", dice, "--bankroll", 9000, input=saved)
    throws = [line for line in said.splitlines() if re.match(r" +\d+  ", line)]
    bets = [re.findall(r"[a-z0-9] \$([\d,]+)(?=,|$| \()", line) for line in throws]
    assert [sum(int(n.replace(",", "")) for n in each) for each in bets] == [
        *map(int, stakes.split())
    ]


@pytest.mark.parametrize(
    ("typed", "example"),
    [
        (one_bet("dont-pass", "10", "double-loss"), "$10|$10|$10|$20|$40|$10|$10"),
        (one_bet("field", "5", "double-loss", times="2"), "$5|$5|$5|$10|$20|$5|$5|$5"),
        (
            one_bet("field", "5", "double-loss", times="2", at_end="stay"),
            "$5|$5|$5|$10|$20|$20|$5|$5",
        ),
        (
            one_bet("across", "10", "list-wins", per="each", later="20, 40", group="apart"),
            "$64 in all|$76 in all|$100 in all|$100 in all|$64 in all",
        ),
        (
            one_bet("six-and-eight", "12", "down-wins", per="each", times="1"),
            "$12 each|No bet|$12 each",
        ),
        (one_bet("place-5", "5", "down-throws", times="2"), "$5|$5|No bet|No bet|No bet|$5"),
    ],
)
def test_each_bet_has_a_worked_example(visitor, typed, example):
    page = visitor.get(link("/lab/strategy", **typed))
    assert [cell.text for cell in page("#example-1 td")] == example.split("|")


def test_numbers_that_count_together_take_turns_to_win_in_the_example(visitor):
    typed = one_bet("inside", "66", "change", per="all", later="22", times="2")
    said = visitor.get(link("/lab/strategy", **typed)).words("#example-1 :is(th, td)")
    assert "$66 in all Then a win on the 6 $66 in all Then a win on the 5 $22 in all" in said


def test_a_sum_for_several_numbers_is_never_guessed_to_be_each_or_in_all(visitor):
    page = build(visitor, **one_bet("six-and-eight", "12"))
    assert page.alert == "Bet 1: Is that $12 on each number, or $12 in all?"


def test_testing_a_draft_again_replaces_it(visitor):
    build(visitor, name="Other", **one_bet("field", "5"))
    draft = visitor.get(link("/lab/strategy", **QUICK))
    for dollars in ("5", "10", "15"):
        visitor.page = draft  # Back
        page = press(visitor, "Put it to the test", **one_bet("pass", dollars))
    assert page(".panel .quiet")[0].text == "Bet $15 on the pass line."
    assert kept(visitor) == ["My system", "Other"]


def test_a_draft_and_its_bankroll_outlast_a_refused_file_and_a_removal(visitor):
    build(visitor, **one_bet("pass", "5"))
    refused = open_file(visitor, b"?")
    for page in (refused, press(visitor, "Yes, remove My system")):
        assert page.words("#said-1") == "Bet $15 on the field."
        assert typed_in(page, "bankroll") == "750"
    assert typed_in(open_file(visitor, own("Mine").encode()), "bankroll") == "750"


def test_a_sum_that_does_not_go_on_a_set_is_refused_with_those_that_do(visitor):
    page = build(visitor, name="Hunch", **one_bet("across", "27", per="all"))
    assert "“Across”. To leave the point out, type $32 and skip the point" in page.alert
    assert "Try $44 or $66" in visitor.get(
        "/lab/strategy?spot-1=inside&dollars-1=50&per-1=all"
    ).words("#said-1")
    assert (typed_in(page, "name"), typed_in(page, "dollars-1")) == ("Hunch", "27")


def test_any_system_comes_out_of_the_builder_as_it_went_in(visitor):
    many = own(
        "Many",
        [{"spot": f"hop-1-{n}"} for n in range(1, 7)]
        + [{"spot": "inside", "units": [2, 1], "after_win": 1}],
        2,
    )
    systems = [*map(strategy_file.as_text, [*PRESETS.values(), *generated(25)]), many]
    for system in systems:
        visitor.get(link("/lab/strategy", edit=system))
        assert traced(press(visitor, "Save as a file").body) == traced(system), system


def test_built_systems_stay_in_the_list_until_they_are_removed(visitor, make_app):
    build(visitor, **REGRESSION)
    build(visitor, **REGRESSION)  # the same again
    build(visitor, **{"dollars-1": "22"})
    assert kept(visitor) == ["My system 2", "My system"]
    assert (
        visitor.get("/lab/compare").words("#contest > fieldset > .systems b").endswith("My system")
    )
    visitor.get("/lab/strategy")
    press(visitor, "Yes, remove My system")
    assert kept(visitor) == ["My system 2"]


def test_a_full_list_loses_nothing_and_says_what_to_do(visitor):
    for n in range(1, 14):
        page = build(visitor, **{"dollars-1": str(22 * n)})
    assert "list is full" in page.alert
    assert typed_in(page, "dollars-1") == "286"
    assert kept(visitor)[:2] == ["My system 12", "My system 11"]


def test_the_list_is_kept_for_https_only_where_the_sites_own_cookie_is(make_app):
    client = make_app(SESSION_COOKIE_SECURE=True).test_client()
    build(Visitor(client), **REGRESSION)
    assert client.get_cookie(systems.COOKIE).secure


def test_a_saved_file_opens_in_the_builder_and_joins_the_list(visitor):
    written = json.dumps({"version": 1, "rules": [{"spot": "Yo", "units": 2}]})
    page = open_file(visitor, written.encode("utf-16"), "Señor.json")
    assert (page.words("#said-1"), kept(visitor)) == ("Bet $20 on Eleven.", ["Señor"])
    assert "not JSON" in open_file(visitor, b"\x89PNG").alert
    assert "64 KB" in open_file(visitor, b" " * 70_000).alert


def test_the_builder_promises_only_the_rivals_that_a_page_has_room_for(visitor):
    six = ["pass", "dont-pass", "inside", "iron-cross", "martingale", "field"]
    promise = visitor.get(link("/lab/strategy", strategy=six, **QUICK)).words(".rivals")
    assert "Iron Cross and Martingale. A page compares up to 6" in promise
    assert promise.endswith("leaves out Field.")
    assert len(press(visitor, "Put it to the test", **REGRESSION)(".panel")) == 6
    page = visitor.get(link("/lab/strategy", strategy="pass", sessions="1e6"))
    assert "has time for 500,000 sessions" in page.words(".rivals")


def test_a_new_strategy_with_a_name_in_use_is_the_one_that_is_numbered(visitor):
    page = build(visitor, strategy=own("My system"), **{"spot-1": "pass", "dollars-1": "5"})
    assert [(each.h2.text, each.p.text) for each in page(".panel")] == [
        ("My system 2", "Bet $5 on the pass line."),
        ("My system", "Bet 1 unit on the field."),
    ]
