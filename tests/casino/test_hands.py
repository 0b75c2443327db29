import pytest

from craps import IllegalMove, Roll
from craps.casino import HouseRules, Table
from craps.casino.catalogue import spots
from craps.casino.spot import even_stake
from craps.money import parse_amount
from tests import CASES

HANDS = [
    line.split(": ")
    for line in (CASES / "table.txt").read_text().splitlines()
    if line and not line.startswith("#")
]


def step(table, words):
    match words.split():
        case ["down", spot]:
            return table.take_down("Ann", spot)
        case [("on" | "off") as call, spot]:
            return table.call("Ann", spot, on=call == "on")
        case [spot, dollars]:
            return table.bet("Ann", spot, int(dollars) * 100)
    return table.roll(Roll(*map(int, words)))


def play(steps, **rules):
    table = Table(HouseRules(**rules)).join("Ann", 100_000)
    for words in steps.split(", "):
        if words.startswith("!"):
            with pytest.raises(IllegalMove, match=r"\w.*\.$"):
                step(table, words[2:])
        elif words.startswith("="):
            net = parse_amount(words[2:].lstrip("-")) * (-1 if "-" in words else 1)
            assert table.seat("Ann").worth - 100_000 == net
        else:
            table = step(table, words)
    return table


@pytest.mark.parametrize("steps", [pytest.param(steps, id=name) for name, steps in HANDS])
def test_a_worked_hand_comes_out_right(steps):
    play(steps)


def test_the_house_rules_set_the_limits():
    play(
        "! pass 4, pass 5, pass 1, ! pass 45, 13, pass-odds 60",
        minimum=500,
        maximum=5000,
        odds="10x",
    )
    play("dont-pass 10, 14, dont-pass-odds 30, ! dont-pass-odds 1", odds="2x")
    play("field 10, 66, = 30, field 10, 11, = 50", field_12="triple")
    play("pass 10, dont-pass 5, ! field 5, 13, ! pass-odds 5", layout="simple")


@pytest.mark.parametrize(
    "rules", [{"minimum": 0}, {"maximum": 50}, {"buy_in": 50}, {"odds": "7x"}, {"buy_in": 1.5}]
)
def test_senseless_house_rules_are_refused(rules):
    with pytest.raises(IllegalMove):
        HouseRules(**rules)


def test_a_refusal_teaches():
    with pytest.raises(IllegalMove, match=r"^Odds go behind a pass bet, once the point is set\.$"):
        play("pass 10").bet("Ann", "pass-odds", 100)


@pytest.mark.parametrize("cents", [1.5, 100.0, True, "100", None])
def test_a_bet_is_whole_cents(cents):
    with pytest.raises(IllegalMove, match="whole number"):
        play("34").bet("Ann", "field", cents)


def test_the_dice_go_round_past_the_away_and_the_broke():
    table = Table().join("Ann").join("Bo", 0).join("Cy").join("Di").roll(Roll(2, 2))
    assert table.roll(Roll(2, 2)).shooter == "Ann"
    assert table.roll(Roll(3, 4)).shooter == "Cy"
    assert table.roll(Roll(3, 4), away={"Cy"}).shooter == "Di"
    assert table.roll(Roll(3, 4), away={"Cy", "Di"}).shooter == "Ann"


def test_a_shooter_who_goes_broke_passes_the_dice_and_the_point_stands():
    table = Table().join("Ann", 500).join("Bo").bet("Ann", "field", 500).roll(Roll(3, 3))
    assert (table.shooter, table.point) == ("Bo", 6)


def test_a_table_has_twelve_seats():
    table = Table()
    for n in range(12):
        table = table.join(str(n))
    with pytest.raises(IllegalMove, match="All 12 seats"):
        table.join("late")


def test_the_even_stakes_are_the_ones_that_dealers_ask_for():
    catalogue = spots(HouseRules())
    keys = ("place-6", "place-5", "buy-4", "lay-4", "horn", "pass", "pass-odds")
    assert [even_stake(catalogue[key], 5) // 100 for key in keys] == [6, 5, 20, 40, 4, 1, 2]
