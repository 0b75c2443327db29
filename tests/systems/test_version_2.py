"""Ladders, sets, groups and waiting, and the names that a file takes."""

import json
from fractions import Fraction

import pytest

from craps.casino import HouseRules, legality
from craps.casino.catalogue import spots
from craps.errors import Malformed
from craps.systems import stakes, strategy_file
from craps.systems.presets import PRESETS
from craps.systems.strategy import SPOTS, spot_name
from tests import CASES
from tests.cli.test_lab import craps
from tests.lab.test_sessions import generated

SYSTEMS = {
    case["strategy"]["name"]: case for case in json.loads((CASES / "systems.json").read_text())
}


def read(rule, version=2):
    return strategy_file.load({"version": version, "rules": [rule]}).rules[0]


def traced(strategy, dice, written=None):
    options = ("--dice", dice, "--bankroll", 10_000, "--json")
    return json.loads(craps("trace", strategy, *options, input=json.dumps(written)))["throws"]


def bets(dice, *rules):
    throws = traced("-", dice, {"version": 2, "rules": rules})
    return [sum(each["bets"].values()) / 100 for each in throws]


@pytest.mark.parametrize("name", SYSTEMS)
def test_a_worked_system_and_its_preset_bet_and_win_as_written(name):
    case = SYSTEMS[name]
    dice = " ".join(each["dice"].replace(" ", "") for each in case["throws"])
    assert traced("-", dice, case["strategy"]) == case["throws"]
    assert name == "working" or traced(name, dice) == case["throws"]


@pytest.mark.parametrize(
    "case", json.loads((CASES / "systems-3.json").read_text()), ids=lambda c: c["strategy"]["name"]
)
def test_a_worked_system_that_follows_the_point_or_the_clock_bets_and_wins_as_written(case):
    dice = " ".join(each["dice"].replace(" ", "") for each in case["throws"])
    assert traced("-", dice, case["strategy"]) == case["throws"]
    assert strategy_file.dump(strategy_file.load(case["strategy"]))["version"] == 3


def test_paroli_doubles_twice_and_starts_again():
    stakes = [each["bets"]["pass"] for each in traced("paroli", "34 34 34 34 11 34")]
    assert stakes == [10_00, 20_00, 40_00, 10_00, 20_00, 10_00]


@pytest.mark.parametrize(
    ("rule", "staked"),
    [
        ({"spot": "inside", "dollars": 50}, 220),
        ({"spot": "inside", "dollars": 4}, 16),
        ({"spot": "across", "units": 2.5}, 160),
        ({"spot": "place-6", "units": 5}, 54),
        ({"spot": "place-6", "dollars": 50}, 50),
        ({"spot": ["outside", "hard-6"], "dollars": "$7.50"}, 37.5),
    ],
)
def test_the_6_and_the_8_are_rounded_as_their_rule_names_them(rule, staked):
    assert bets("11", rule) == [staked]


def test_a_wait_of_some_throws_begins_again_with_each_shooter():
    assert bets("34 22 33 34 11 11 11", {"spot": "field", "wait": 2}) == [0, 0, 10, 10, 0, 0, 10]


def test_a_rule_that_came_down_ignores_its_group_until_the_next_shooter():
    once = {"spot": "field", "after_win": "take-down", "after_loss": "reset", "group": "g"}
    other = {"spot": "any-7", "dollars": 1, "group": "g"}
    assert bets("22 33 34 11", once, other) == [11, 1, 1, 11]


def test_a_rule_at_0_waits_on_while_another_of_its_group_still_bets():
    resting = {"spot": "field", "units": [1, 0], "after_win": 1}
    assert bets("22 34 11", resting) == [10, 0, 10]
    assert bets(
        "22 34 11", resting | {"group": "g"}, {"spot": "two", "dollars": 1, "group": "g"}
    ) == [11, 1, 1]


@pytest.mark.parametrize("version", [1, 2])
def test_a_file_takes_every_name_that_a_page_shows_and_the_nicknames(version):
    names = {name: key for key, spot in SPOTS.items() for name in (spot.name, spot_name(spot))}
    names |= {"With the shooter": "pass", "Against the shooter": "dont-pass", "Hop 5-2": "hop-2-5"}
    names |= {"yo": "eleven", "Big Red": "any-7", "boxcars": "twelve", "snake eyes": "two"}
    names |= {"whirl": "world", "C&E": "c-and-e", "c & e": "c-and-e", "hop-6-1": "hop-1-6"}
    names |= {"hard six": "hard-6", "Place Nine": "place-9", "put four": "come-4"}
    for name, key in names.items():
        assert {read({"spot": each}, version).spot for each in (name, name.upper())} == {key}
    shown = {"spot": "field", "when": "Once the point is set", "after_win": "Come down"}
    assert read(shown, version) == read(
        {"spot": "field", "when": "point-on", "after_win": "take-down"}
    )


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ({"spot": "field", "units": 1, "dollars": 5}, "not both"),
        ({"spot": "field", "units": 0.125}, "up to two decimals"),
        ({"spot": "field", "units": [1] * 31}, "1 to 30"),
        ({"spot": "field", "units": [0, 0]}, "never bet"),
        ({"spot": "field", "dollars": -5}, "negative"),
        ({"spot": "field", "units": [1, 2], "after_win": "press"}, "can't press"),
        ({"spot": "field", "after_win": 1}, "only one amount"),
        ({"spot": "field", "units": [1, 2], "after_win": 1.5}, "whole number of steps"),
        ({"spot": "field", "skip": "point"}, "Only place and buy"),
        ({"spot": "field", "working": False}, "always works"),
        ({"spot": "field", "wait": 21}, "up to 20 throws"),
        ({"spot": "fire", "wait": 1}, "can't wait"),
        ({"spot": ["inside", "place-6"]}, "two bets on “Place 6”"),
        ({"spot": []}, "1 to 24"),
    ],
)
def test_a_rule_that_makes_no_sense_is_refused_with_its_cause(rule, cause):
    with pytest.raises(Malformed, match=cause):
        read(rule)


@pytest.mark.parametrize(
    "more", [{"spot": "inside"}, {"units": [1, 2]}, {"dollars": 5}, {"after_win": 1}, {"wait": 2}]
)
def test_version_1_says_what_needs_version_2(more):
    with pytest.raises(Malformed, match='needs "version": 2'):
        read({"spot": "field"} | more, version=1)


def test_a_system_is_written_in_the_oldest_version_that_can_say_it_and_reads_back():
    assert [strategy_file.dump(PRESETS[name])["version"] for name in ("molly", "across")] == [1, 2]
    for strategy in generated(200):
        assert strategy_file.read(strategy_file.as_text(strategy)) == strategy


def test_scaled_up_every_bet_meets_the_minimum_and_a_system_that_fits_is_left_alone():
    assert stakes.scale_needed(PRESETS["regress"], HouseRules(minimum=5_00), 10_00) == 1
    assert stakes.scale_needed(PRESETS["iron-cross"], HouseRules(minimum=15_00), 10_00) == Fraction(
        3, 2
    )
    for minimum in (7_00, 15_00, 25_00, 100_00):
        house = HouseRules(minimum=minimum, centre_minimum=2_00)
        for strategy in [*PRESETS.values(), *generated(60)]:
            larger, unit = stakes.scaled(
                strategy, 10_00, stakes.scale_needed(strategy, house, 10_00)
            )
            for rule in larger.rules:
                for key, steps in stakes.stakes(rule, unit).items():
                    assert min(filter(None, steps)) >= legality.least(house, spots(house)[key])
