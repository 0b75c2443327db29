"""Building a system without code, and the list that the browser keeps."""

import io
import json
import shlex

import pytest

from craps.money import signed
from craps.systems import strategy_file
from craps.systems.presets import PRESETS
from tests.cli.test_lab import craps
from tests.lab.test_sessions import generated
from tests.web.lab.pupil import QUICK, follow, link, own, press, typed_in

REGRESSION = {"dollars-1": "$44", "after1-1": "2", "then1-1": "22"}


def build(visitor, **typed):
    visitor.get(link("/lab/strategy", **QUICK))
    return press(visitor, "Put it to the test", **typed)


def kept(visitor):
    return [each.text for each in visitor.get("/lab/strategy")("#kept li b")]


def open_file(visitor, data, name="mine.json"):
    visitor.get("/lab/strategy")
    return visitor.submit("#open-file", file=(io.BytesIO(data), name))


def traced(strategy):
    return craps(
        "trace", "-", "--seed", 5, "--rolls", 60, "--bankroll", 10**6, "--json", input=strategy
    )


def test_44_inside_down_to_22_takes_three_fields_and_plays_as_the_preset_does(visitor):
    page = build(visitor, strategy="regress", **REGRESSION)
    said = (
        "Bet $44 in all on the inside numbers (5, 6, 8 and 9), once the point is set. "
        "After two wins, make it $22. Start again with each new shooter."
    )
    assert page(".panel .quiet")[0].text == said
    mine, preset = (each.text for each in page("#standings td b"))
    assert mine == preset
    assert "unit" not in page.words(".byline")


def test_a_system_is_built_tested_edited_and_saved(visitor, tmp_path, monkeypatch):
    visitor.get(link("/lab/compare", strategy="field", **QUICK))
    press(visitor, "Build your own")
    press(visitor, "Add a bet", name="Nathan's", **{"spot-1": "place-6", "dollars-1": "30"})
    press(visitor, "Add a bet", **{"odds-2": "2", "after_win-1": "take-down"})
    press(visitor, "Remove bet 3")
    page = press(visitor, "Put it to the test")
    assert page.words("h1") == "Nathan's against Field"
    assert page(".panel .quiet")[0].text == (
        "Bet $30 on Place 6, once the point is set. "
        "After a win, take it down until the next shooter. "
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
    ("typed", "said"),
    [
        (
            {"spot-1": "across", "dollars-1": "160"},
            "Bet $160 in all on the six numbers (4, 5, 6, 8, 9 and 10), once the point is set.",
        ),
        (
            {"spot-1": "six-and-eight", "dollars-1": "36"},
            "Bet $36 in all on the 6 and 8, once the point is set.",
        ),
        (
            {
                "dollars-1": "66",
                "after1-1": "",
                "then1-1": "22",
                "after2-1": "3",
                "then2-1": "down",
            },
            "Bet $66 in all on the inside numbers (5, 6, 8 and 9), once the point is set. "
            "After one win, make it $22. After three more, take it down. "
            "Start again with each new shooter.",
        ),
        (
            {"spot-1": "field", "dollars-1": "$5, $10 $20", "after_loss-1": "1"},
            "Bet $5 on the field. After one loss, make it $10. After one more, make it $20. "
            "After a win, start again.",
        ),
        ({"spot-1": "pass", "dollars-1": "1,000"}, "Bet $1,000 on the pass line."),
    ],
)
def test_the_builder_says_a_system_as_a_player_would(visitor, typed, said):
    assert (
        visitor.get(link("/lab/strategy", **{"spot-1": "inside"} | typed)).words("#said-1") == said
    )


def test_a_sum_that_does_not_go_on_a_set_is_refused_with_those_that_do(visitor):
    page = build(visitor, name="Hunch", **{"spot-1": "across", "dollars-1": "27"})
    assert "“Across”. To leave the point out, type $32 and skip the point" in page.alert
    assert "Try $44 or $66" in visitor.get("/lab/strategy?spot-1=inside&dollars-1=50").words(
        "#said-1"
    )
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
