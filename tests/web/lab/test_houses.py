"""The lab under other house rules, on its pages and in the terminal."""

import json
from html import unescape

from tests.cli.test_lab import craps
from tests.web.lab.pupil import link, own

HOUSE = {"game": "crapless", "commission": "up-front", "rounding": "dollar"}
FLAGS = [word for key, value in HOUSE.items() for word in (f"--{key}", value)]


def test_the_price_list_and_its_working_follow_the_house(visitor):
    page = visitor.get(link("/lab", **HOUSE))
    costs = {each.span.text: int(each.data["value"]) for each in page(".prices summary")}
    assert (costs["Pass line"], costs["Place 2 or 12"], costs["Buy 4 or 10"]) == (5_38, 7_14, 4_76)
    assert not [name for name in costs if "Don't" in name or "Lay" in name]
    assert "The gap, 373/6930," in page.words("#why")
    assert all("game=crapless" in each["href"] for each in page(".questions a"))


def test_a_page_and_its_command_play_the_same_crapless_sessions(visitor):
    page = visitor.get(link("/lab/compare", strategy="pass", sessions=20000, seed=1, **HOUSE))
    assert " ".join(FLAGS) in unescape(page.body.decode())
    assert "This table is crapless" in page.words(".small-print")
    found = json.loads(craps("compare", "pass", "--sessions", 20000, "--seed", 1, "--json", *FLAGS))
    (played,) = found["strategies"]
    low, high = played["mean_net_interval"]
    assert low < -played["mean_wagered"] * 373 / 6930 < high
    assert f"lost ${-played['mean_net'] / 100:.2f} a session" in page.words()
    assert found["house"].items() >= HOUSE.items()


def test_a_strategy_that_the_house_does_not_take_is_refused_with_the_reason(visitor):
    page = visitor.get(link("/lab/compare", strategy=["pass", "dolly"], **HOUSE))
    assert page.status == 422
    assert "Three-point Dolly can't be played here. A crapless table has no" in page.alert
    assert "crapless table" in craps("compare", "dont-pass", *FLAGS, exit_code=2)
    far = own("Far", [{"spot": "place-2"}])
    assert (
        "Only a crapless table has “Place 2”"
        in visitor.get(link("/lab/compare", strategy=far)).alert
    )
    assert visitor.get(link("/lab/compare", strategy=far, sessions=10, **HOUSE)).status == 200
