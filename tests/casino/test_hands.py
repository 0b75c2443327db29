import pytest

from craps import IllegalMove, Roll
from craps.casino import HouseRules, Table
from craps.casino.catalogue import spots
from craps.casino.spot import even_stake
from craps.money import parse_amount
from tests import CASES

HANDS = [
    line.split(": ")
    for file in ("table.txt", "houses.txt", "party.txt")
    for line in (CASES / file).read_text().splitlines()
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
    if steps.startswith("house "):
        house, _, steps = steps.partition(", ")
        chosen = (word.split("=") for word in house.split()[1:])
        rules = {key: int(value) * 100 if value.isdigit() else value for key, value in chosen}
    table = Table(HouseRules(**rules)).join("Ann", 100_000)
    for words in steps.split(", "):
        if words.startswith("!"):
            with pytest.raises(IllegalMove, match=r"\w.*\.$"):
                step(table, words[2:])
        elif words.startswith("rack "):
            assert table.seat("Ann").rack == parse_amount(words[5:])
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
    "rules",
    [
        *({"minimum": 0}, {"maximum": 50}, {"buy_in": 50}, {"odds": "7x"}, {"buy_in": 1.5}),
        *({"centre_minimum": 0}, {"centre_minimum": 5_000_01}, {"rounding": "dime"}),
        *({"commission": None}, {"game": "poker"}, {"game": "crapless", "layout": "simple"}),
        {"game": "crapless", "layout": "party"},
    ],
)
def test_senseless_house_rules_are_refused(rules):
    with pytest.raises(IllegalMove):
        HouseRules(**rules)


@pytest.mark.parametrize(
    "steps",
    [
        # Commission follows the whole stake, and $1 covers anything under $40.
        "buy-4 10, rack 989, buy-4 29, rack 960, buy-4 1, rack 958, down buy-4, rack 1000",
        "14, lay-4 1, 34, = -1",
        "buy-4 20, 34, = 0, rack 979",
    ],
)
def test_whole_dollars_and_commission_up_front_go_together(steps):
    play(steps, rounding="dollar", commission="up-front")


def test_a_win_too_small_for_the_next_commission_takes_nothing_from_the_rack():
    house = HouseRules(minimum=1, rounding="dollar", commission="up-front")
    table = Table(house).join("Ann", 1_50).roll(Roll(2, 2)).bet("Ann", "buy-6", 50).roll(Roll(3, 3))
    assert (table.seat("Ann").rack, table.seat("Ann").worth) == (0, 50)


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
