"""Worked sessions, and the promise that compiled play is plain play."""

import random
from contextlib import suppress
from dataclasses import fields
from functools import cache

import numpy as np
import pytest

from craps.casino.house import CHOICES
from craps.dice import OUTCOMES, parse_rolls
from craps.errors import Malformed
from craps.lab.batch_player import gathered
from craps.lab.compiler import Budget
from craps.lab.fast_simulator import Play
from craps.lab.reference_simulator import play_session
from craps.lab.terms import HOUSE_CHOICES, Terms, house
from craps.lab.transitions import compile_parts
from craps.systems import strategy_file
from craps.systems.player import StrategyPlayer
from craps.systems.presets import PRESETS
from craps.systems.strategy import SPOTS, Rule, Strategy, Then, Timing


@cache
def compiled(strategy, rules, unit):
    player = StrategyPlayer(strategy, rules, unit)
    return player, compile_parts(player, Budget(10**6, pause=lambda: None))


def both_ways(strategy, terms, dice):
    """Plays each column of `dice` on both paths, which must agree. The table checks every bet."""
    noted, (player, parts) = range(len(dice)), compiled(strategy, terms.house, terms.unit)
    fast = Play(parts, terms, dice.shape[1], iter(dice), noted).to_the_end()
    played = [
        play_session(player, terms, (OUTCOMES[n] for n in lane), traced=True) for lane in dice.T
    ]
    plain = gathered(played, noted)
    for figure in (each.name for each in fields(fast)):
        assert getattr(fast, figure).tolist() == getattr(plain, figure).tolist(), (figure, strategy)
    return played


def session(strategy, throws, **terms):
    """(dollars after each throw, dollars wagered, broke). Every throw given must be needed."""
    strategy = PRESETS[strategy] if isinstance(strategy, str) else Strategy("Mine", (strategy,))
    dice = np.array([[OUTCOMES.index(roll)] for roll in parse_rolls(throws)], np.uint8).reshape(
        -1, 1
    )
    (played,) = both_ways(strategy, Terms(**{"rolls": len(dice), **terms}), dice)
    assert len(played.worths) == len(dice) + 1
    return [cents / 100 for cents in played.worths[1:]], played.wagered / 100, played.broke


def test_the_martingale_doubles_after_each_loss_and_starts_again_after_a_win():
    assert session("martingale", "11 11 11 34 34") == ([490, 470, 430, 510, 520], 160, False)


def test_a_session_that_cannot_afford_its_next_bet_is_broke():
    assert session("martingale", "11 11", bankroll=69_00, rolls=50) == ([59, 39], 30, True)


def test_stakes_are_capped_at_the_tables_maximum():
    worths, _, _ = session("martingale", "11 11 11 11", house=house(maximum=25_00))
    assert worths == [490, 470, 445, 420]


def test_a_session_that_cannot_afford_all_its_bets_makes_none_of_them():
    assert session("iron-cross", "22", bankroll=43_99, rolls=50) == ([43.99], 0, True)


def test_a_broke_session_throws_on_until_its_contract_is_decided():
    assert session("pass-odds", "22 33 13", bankroll=39_00, rolls=50) == ([39, 39, 49], 10, True)


def test_at_the_last_throw_odds_come_down_and_the_pass_bet_plays_on():
    assert session("pass-odds", "22 33 56 34", rolls=2) == ([500, 500, 500, 490], 10, False)


def test_at_the_last_throw_a_dont_bet_comes_down():
    assert session("dont-pass-odds", "22 33") == ([500, 500], 0, False)


def test_a_tie_counts_as_wagered():
    assert session("dont-pass", "66 11") == ([500, 510], 20, False)


def test_the_stop_loss_and_the_goal_go_by_worth():
    # Setting the point puts $24 on the layout, which is no loss.
    assert session("place-6-8", "22 55 34", stop_loss=24_00, rolls=50)[0] == [500, 500, 476]
    assert session("place-6-8", "22 33 44", goal=28_00, rolls=50)[0] == [500, 514, 528]


def test_a_session_at_its_goal_is_not_broke_though_it_could_not_double_again():
    parlay = Rule("field", after_win=Then.DOUBLE)
    assert session(parlay, "12 12", bankroll=10_00, goal=30_00) == ([20, 40], 30, False)
    parlay = Rule("dont-pass", odds=10)
    assert session(parlay, "11", bankroll=10_00, goal=10_00, rolls=9) == ([20], 10, False)


def test_a_session_at_its_stop_loss_is_not_broke_unless_it_has_nothing_left():
    limits = {"stop_loss": 30_00, "rolls": 9}
    assert session("martingale", "11 11", bankroll=50_00, **limits) == ([40, 20], 30, False)
    assert session("martingale", "11 11", bankroll=30_00, **limits) == ([20, 0], 30, True)


def test_a_session_that_ends_with_nothing_is_broke():
    assert session("pass", "22 34", bankroll=10_00, rolls=1) == ([10, 0], 10, True)


def test_odds_are_taken_to_the_house_limit_and_laid_to_win_it():
    assert session("pass-odds", "33 33")[0] == [500, 500 + 10 + 60]
    assert session("pass-odds", "33 33", house=house(odds="1x"))[0] == [500, 500 + 10 + 12]
    assert session(Rule("dont-pass", odds=2), "22 34") == ([500, 530], 50, False)


def test_molly_keeps_to_two_come_bets_and_her_odds_are_off_on_the_come_out():
    # Pass on 4, come bets on 5 and 6, none on 8. The 4 wins, and a 7 takes the two flat bets.
    worths, wagered, _ = session("molly", "22 23 33 44 22 34")
    assert worths == [500, 500, 500, 500, 570, 560]
    assert wagered == 40 + 30


def test_the_iron_cross_wins_on_everything_but_seven():
    worths, _, _ = session("iron-cross", "22 23 33 11 45 34")
    assert worths == [500, 504, 508, 528, 538, 494]


def test_pressing_adds_the_first_stake_and_a_reset_takes_it_off():
    rule = Rule("place-6", when=Timing.POINT_ON, after_win=Then.PRESS, after_loss=Then.RESET)
    assert session(rule, "22 33 33 34 22 33")[0] == [500, 514, 542, 506, 506, 520]


def test_a_bet_that_is_taken_down_sits_out_until_the_next_shooter():
    rule = Rule("place-6", after_win=Then.TAKE_DOWN)
    assert session(rule, "22 33 33 34 22 33")[0] == [500, 514, 514, 514, 514, 528]


def test_a_rule_bets_only_at_its_time():
    assert session(Rule("field", 2, Timing.COME_OUT), "22 12 34 12")[0] == [520, 520, 520, 540]


def test_the_field_pays_by_the_house_rules():
    assert session("field", "66", house=house(field_12="triple"))[0] == [530]


def test_full_odds_are_the_houses_however_high_and_a_number_stays_that_number():
    assert session("pass-odds", "22 22", bankroll=2000_00, house=house(odds="100x"))[0][1] == 4010
    assert session(Rule("pass", odds=10), "22 22", house=house(odds="100x"))[0][1] == 710


def test_a_bankroll_must_cover_commission_that_is_paid_up_front():
    buyer, up_front = Rule("buy-4", units=2), house(commission="up-front")
    assert session(buyer, "33 34", bankroll=21_00, house=up_front) == ([21, 0], 21, True)
    assert session(buyer, "", bankroll=20_99, rolls=5, house=up_front) == ([], 0, True)


def test_a_come_bet_that_travels_to_the_twelve_gets_its_odds():
    come = Rule("come", odds=1)
    assert session(come, "33 66 66", house=house(game="crapless"))[0] == [500, 500, 570]


def some_dice(seed, lanes):
    return np.random.default_rng(seed).integers(0, 36, (400, lanes), np.uint8)


@pytest.mark.parametrize("name", PRESETS)
def test_every_preset_plays_the_same_compiled_and_plain(name):
    ample = both_ways(PRESETS[name], Terms(rolls=80, bankroll=1_000_000_00), some_dice(1, 4))
    short = both_ways(PRESETS[name], Terms(rolls=80, bankroll=75_50), some_dice(2, 20))
    limited = Terms(rolls=80, bankroll=300_00, unit=7_33, stop_loss=60_00, goal=45_00)
    both_ways(PRESETS[name], limited, some_dice(3, 10))
    assert not any(each.broke for each in ample)
    assert any(each.broke for each in short)


def some_rule(rng, spot):
    amounts = rng.choice([1, 1, 2, 0.5, [1, 2], [2, 2, 0], [0, 1.2, 3], [1, 3, 2, 6]])
    thens = [1, 1, -1, 2, "same", "reset", "take-down"] if isinstance(amounts, list) else list(Then)
    rule = {"spot": spot, "after_win": rng.choice(thens), "after_loss": rng.choice(thens)}
    rule[rng.choice(["units", "dollars"])] = amounts
    sometimes = {
        "when": list(Timing),
        "at_end": ["reset"],
        "new_shooter": ["reset"],
        "group": ["a", "a", "b"],
        "wait": [3, "point-made", "five-count"],
        "working": [True, False],
        "points": [[6, 8], [4, 5, 6]],
        "after_point": ["reset", "take-down", *([1, -1] if isinstance(amounts, list) else [])],
        **({"after_throw": [1, -1]} if isinstance(amounts, list) else {}),
        **({"odds": [1, 10, "max"]} if "pass" in spot or "come" in spot else {}),
        **({"at_most": [2, 3, 7]} if spot in ("come", "dont-come") else {}),
        **({"skip": ["point"]} if spot in ("inside", "buy-4", "buy-6") else {}),
    }
    return rule | {key: rng.choice(each) for key, each in sometimes.items() if rng.random() < 0.35}


def some_strategy(rng, rules_of_house):
    favourites = ["pass", "dont-pass", "come", "dont-come", "small", "fire", "hard-6", "lay-4"]
    favourites += ["buy-4", "buy-6", "inside", "six-and-eight", "across", ["place-4", "place-6"]]
    for _ in range(1000):
        chosen = rng.sample(rng.choice([favourites, favourites, list(SPOTS)]), rng.randint(1, 3))
        written = {"version": 3, "rules": [some_rule(rng, spot) for spot in chosen]}
        with suppress(Malformed):
            if not (made := strategy_file.load(written)).why_unplayable(rules_of_house):
                return made
    pytest.fail("No strategy made sense.")


def generated(count):
    rng = random.Random(7)
    return [some_strategy(rng, house()) for _ in range(count)]


def test_generated_strategies_play_the_same_compiled_and_plain(monkeypatch):
    # So that many are walked as they play.
    monkeypatch.setattr("craps.lab.transitions._THROWS_BEFORE_PLAY", 400)
    rng, broke = random.Random(1950), 0
    for seed in range(90):
        terms = Terms(
            rolls=rng.choice([1, 15, 60]),
            bankroll=rng.choice([9_00, 60_00, 151_17, 5000_00]),
            unit=rng.choice([1_01, 10_00, 10_00]),
            stop_loss=rng.choice([None, None, 40_00]),
            goal=rng.choice([None, None, 55_00]),
            house=house(
                rng.choice([4_00, 30_00]),
                **{key: rng.choice(CHOICES[key]) for key in HOUSE_CHOICES},
            ),
        )
        played = both_ways(some_strategy(rng, terms.house), terms, some_dice(seed, 8))
        broke += any(each.broke for each in played)
    assert broke >= 15


@pytest.mark.parametrize("seed", range(40))
def test_a_progression_on_come_bets_plays_the_same_compiled_and_plain(seed):
    rng = random.Random(seed)
    rules = house(
        rng.choice([45_00, 5000_00]), **{k: rng.choice(CHOICES[k]) for k in HOUSE_CHOICES}
    )
    sides = ["come"] if rules.is_crapless else rng.sample(["come", "dont-come"], rng.randint(1, 2))
    progressions = [
        {"dollars": [10, 15, 25], "after_win": 1, "after_loss": "reset"},
        {"units": [1, 2, 0, 5], "after_win": -2, "after_loss": 1, "after_throw": 1, "wait": 2},
        {"after_win": "reset", "after_loss": "double", "after_point": "take-down"},
        {"after_win": "press", "working": rng.random() < 0.5, "points": [4, 6, 8, 9]},
    ]
    written = [
        {"spot": side, "at_most": rng.choice([1, 3, 7]), "odds": rng.choice([0, 2, "max"])}
        | rng.choice(progressions)
        for side in sides
    ]
    written.append({"spot": rng.choice(["pass", "place-6", "field"]), "after_loss": "double"})
    grouped = [rule | {"group": rng.choice("aab")} for rule in written]
    strategy = strategy_file.load({"version": 3, "rules": grouped})
    terms = Terms(rolls=50, bankroll=rng.choice([200_00, 50_000_00]), unit=7_33, house=rules)
    both_ways(strategy, terms, some_dice(seed, 8))
    assert any(part.come_bets for part in compiled(strategy, rules, terms.unit)[1])


@pytest.mark.parametrize("rules", [house(), house(commission="up-front", rounding="dollar")])
def test_a_group_with_bets_that_keep_their_stakes_plays_the_same_compiled_and_plain(rules):
    spots = ["pass", "lay-4", "lay-9", "small", "fire", "hard-8", "buy-5", "field"]
    ladder = {"units": [1, 2, 0, 3], "after_win": 1, "after_loss": -1, "group": "all"}
    written = [{"spot": spot, **ladder} for spot in spots]
    strategy = strategy_file.load({"version": 3, "rules": written})
    for bankroll in (150_00, 50_000_00):
        both_ways(strategy, Terms(rolls=60, bankroll=bankroll, house=rules), some_dice(4, 8))
