import csv
from fractions import Fraction

import pytest

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.lab.edges import edge, endings
from craps.lab.prices import edge_with_odds, openings, price_list
from craps.rules import POINTS
from tests import CASES

LAYOUT = spots(HouseRules())
with (CASES / "edges.csv").open(encoding="utf-8", newline="") as file:
    PUBLISHED = list(csv.DictReader(file))

SPOTS_OF = {
    "Pass": ["pass"],
    "Come": ["come"],
    "Don't pass": ["dont-pass"],
    "Don't come": ["dont-come"],
    "Field, 2 and 12 double": ["field"],
    "Big 6/8": ["big-6", "big-8"],
    "Hard 4/10": ["hard-4", "hard-10"],
    "Hard 6/8": ["hard-6", "hard-8"],
    "Any 7": ["any-7"],
    "Any craps": ["any-craps"],
    "2 or 12 (single)": ["two", "twelve"],
    "3 or 11 (single)": ["three", "eleven"],
    "Hop hard": [f"hop-{a}-{a}" for a in range(1, 7)],
    "Hop easy": [f"hop-{a}-{b}" for a in range(1, 7) for b in range(a + 1, 7)],
    "Horn": ["horn"],
    "C&E": ["c-and-e"],
    "World": ["world"],
    "Fire": ["fire"],
    "Small or Tall": ["small", "tall"],
    "All": ["all"],
}
for low in (4, 5, 6):
    pair = f"{low}/{14 - low}"
    for name, key, also in (
        (f"Take odds {pair}", "come-odds", ["pass-odds"]),
        (f"Lay odds {pair}", "dont-come-odds", ["dont-pass-odds"]),
        (f"Put {pair}", "come", []),
        (f"Place {pair}", "place", []),
        (f"Buy {pair}, commission on win", "buy", []),
        (f"Lay {pair}, commission on win", "lay", []),
    ):
        SPOTS_OF[name] = [f"{key}-{low}", f"{key}-{14 - low}", *also]

WITH_ODDS = {
    "Pass + 1x odds": ("1x", "pass"),
    "Pass + 2x odds": ("2x", "pass"),
    "Pass + 3-4-5x odds": ("3-4-5x", "pass"),
    "Don't pass + 6x lay odds": ("3-4-5x", "dont-pass"),
}


def solved(row):
    if row["bet"] in WITH_ODDS:
        odds, line = WITH_ODDS[row["bet"]]
        return {edge_with_odds(HouseRules(odds=odds), line)}
    if row["bet"] == "Field, 12 triple":
        return {edge(spots(HouseRules(field_12="triple"))["field"])}
    bets = [LAYOUT[key] for key in SPOTS_OF[row["bet"]]]
    if "push excluded" in row["convention"]:
        return {edge(spot) / (1 - endings(spot)[0]) for spot in bets}
    return {edge(spot) for spot in bets}


@pytest.mark.parametrize("row", PUBLISHED, ids=lambda row: row["bet"])
def test_the_solved_edge_is_the_published_one(row):
    assert solved(row) == {Fraction(row["exact edge fraction"])}


def test_every_bet_is_sure_to_be_decided():
    assert {sum(endings(spot).values()) for spot in LAYOUT.values()} == {1}


def test_a_dont_come_bet_on_its_number_favours_the_player():
    assert edge(LAYOUT["dont-come-4"]) == Fraction(3 - 6, 9)


def test_the_first_throws_add_up_to_244_in_495():
    assert sum(opening.ways for opening in openings(POINTS)) == 36
    assert sum(opening.share for opening in openings(POINTS)) == Fraction(244, 495)


def test_the_price_list_runs_from_the_odds_to_a_put_bet_and_names_nothing_twice():
    listed = price_list(HouseRules())
    names = [price.name for price in listed]
    assert [price.edge for price in listed] == sorted(price.edge for price in listed)
    assert (names[0], names[-1]) == ("Odds, on their own", "Put 4 or 10")
    assert len(set(names)) == len(names)


@pytest.mark.parametrize(
    ("house", "keys", "exact"),
    [
        ({"game": "crapless"}, "pass come", "373/6930"),
        ({"game": "crapless"}, "place-2 place-12", "1/14"),
        ({"game": "crapless"}, "place-3 place-11", "1/16"),
        ({"game": "crapless"}, "pass-odds come-odds-2 come-odds-11", "0"),
        ({"commission": "up-front"}, "buy-4 buy-5 buy-6 buy-8 buy-9 buy-10", "1/21"),
        ({"commission": "up-front"}, "lay-4 lay-10", "1/41"),
        ({"commission": "up-front"}, "lay-5 lay-9", "1/31"),
        ({"commission": "up-front"}, "lay-6 lay-8", "1/25"),
    ],
)
def test_the_edges_follow_the_house(house, keys, exact):
    assert {edge(spots(HouseRules(**house))[key]) for key in keys.split()} == {Fraction(exact)}
