"""Turning bets on and off, the shortcuts, and what the record says of them."""

import io
import json

import pytest

from craps import verifier
from tests.web.party import party


@pytest.fixture
def ann(app):
    return party(app.test_client, "Ann")[0]


@pytest.mark.parametrize("spot", ["Place 8", "Buy 8", "Hard 8"])
def test_a_bet_turned_back_on_during_a_point_is_off_at_the_next_come_out(ann, script, spot):
    script("22 13 34")
    ann.throw()
    ann.bet(spot.lower().replace(" ", "-"), 12)
    ann.tap(f"Turn off: {spot}")
    assert "off on first throws" in ann.tap(f"Turn on: {spot}").words("#lesson")
    assert ann.throw(2).figure("worth") == 500_00


def test_working_on_a_come_out_is_a_call_of_its_own_and_is_marked(ann, script):
    script("26 26 34")
    ann.bet("place-8", 12)
    page = ann.tap("Set working: Place 8")
    assert (page.words(".my-bet em"), len(page("#spot-place-8 .chip.working"))) == ("working", 1)
    assert ann.throw(2).figure("worth") == 528_00
    assert "off until a point is set" in ann.tap("Stop working: Place 8").words("#lesson")
    assert ann.throw().figure("worth") == 528_00


def test_repeat_names_the_bets_that_the_rack_does_not_cover(ann, script):
    script("34")
    for spot, amount in (("field", 100), ("horn", 300), ("two", 5)):
        ann.bet(spot, amount)
    ann.throw()
    page = ann.do("repeat")
    assert page.words("#lesson").startswith(
        "You don't have enough money for Field ($100), Horn ($300)."
    )
    assert page.figure("rack") == 90_00


def test_full_odds_says_when_the_rack_falls_short(ann, script):
    script("22")
    ann.bet("pass", 200)
    ann.throw()
    assert ann.do("full-odds").words("#lesson").startswith("You are $300 short of full odds.")


def test_undo_reverses_a_take_down_or_a_call_but_never_across_a_throw(ann, script):
    script("22 33")
    ann.bet("dont-pass", 10)
    ann.throw()
    ann.do("full-odds")
    ann.do("off dont-pass-odds")
    assert ann.do("down dont-pass").figure("rack") == 500_00
    assert ann.do("undo").words(".my-bet summary") == "Don't pass $10 Don't pass odds $60 off"
    assert ann.do("undo").words(".my-bet summary") == "Don't pass $10 Don't pass odds $60"
    ann.do("down dont-pass")
    ann.throw()
    assert "nothing to undo" in ann.do("undo").alert


def test_the_record_holds_the_chips_that_a_shortcut_moved_in_any_order(ann, script):
    script("22 34")
    ann.bet("pass", 10)
    ann.throw()
    ann.do("full-odds")
    ann.bet("field", 5)
    ann.throw()
    ann.do("repeat")
    ann.do("end")
    record = json.loads(ann.get(f"{ann.table}/stats.json").body)
    assert record["moves"][1] == {"move": "bet", "player": 0, "spot": "pass", "cents": 10_00}
    moved = [each["chips"] for each in record["moves"] if each["move"] == "chips"]
    assert moved == [{"pass-odds": 30_00}, {"pass": 10_00, "field": 5_00}]
    assert verifier.verify(io.BytesIO(json.dumps(record, sort_keys=True).encode())).holds
    moved[0]["pass-odds"] += 1
    assert "limited to $30" in verifier.verify(io.BytesIO(json.dumps(record).encode())).finding


def test_the_throws_that_an_ending_takes_lengthen_no_hand(ann, script):
    script("22 33 44 55 34")
    ann.bet("pass", 10)
    ann.throw()
    ann.do("end")
    assert "Ann held the dice longest, for 1 throw." in ann.get(f"{ann.table}/stats").words()
    assert verifier.verify(io.BytesIO(ann.get(f"{ann.table}/stats.json").body)).holds


@pytest.fixture
def sevened_out(ann, script):
    """With $22 inside. She has a new line bet, and an 11 and a 5 are to come."""
    script("22 34 56 23 11")
    ann.throw()
    ann.do("place inside 0")
    ann.bet("field", 5)
    ann.throw()
    ann.bet("pass", 10)
    return ann


def test_repeat_puts_the_numbers_back_once_the_next_shooter_has_a_point(sevened_out):
    ann = sevened_out
    ann.throw()
    ann.bet("pass", 10)
    ann.throw()
    assert ann.do("repeat").words("#lesson") == "You put $22 on the 5, 6, 8 and 9."


def test_repeat_forgets_the_numbers_that_a_player_has_chosen_to_do_without(sevened_out):
    ann = sevened_out
    ann.throw()
    ann.bet("pass", 10)
    ann.throw(2)
    ann.do("repeat")
    assert not any("Place" in bet for bet in ann.bets)


def test_repeat_forgets_the_old_numbers_once_a_player_has_chosen_others(sevened_out):
    ann = sevened_out
    ann.bet("place-4", 5)
    ann.throw()
    ann.do("repeat")
    assert ann.bets == ["Place 4 $5 waiting", "Pass line $10"]
