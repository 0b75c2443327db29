"""What a regular says to the dealer, by the plain forms."""

import io
import json

import pytest

from craps import verifier
from tests.web.party import party


def dollars(guest):
    return " ".join(bet.removeprefix("Place ").replace(" $", ":") for bet in guest.bets)


def chips(page):
    return [chip["value"] for chip in page("#tray [name=chip]")]


@pytest.mark.parametrize(
    ("house", "chip", "action", "label", "bets"),
    [
        ("home", 5, "inside 1", "$44", "5:10 6:12 8:12 9:10"),
        ("home", 1, "six-and-eight 0", "$2", "6:1 8:1"),
        ("home", 25, "outside 0", "$100", "4:25 5:25 9:25 10:25"),
        ("casino-15", 1, "across 0", "$96", "4:15 5:15 6:18 8:18 9:15 10:15"),
        ("casino-15", 5, "inside 1", "$88", "5:20 6:24 8:24 9:20"),
        ("casino-25", 100, "six-and-eight 0", "$240", "6:120 8:120"),
        ("crapless", 5, "across 0", "$60", "2:6 3:8 4:5 5:5 6:6 8:6 9:5 10:5 11:8 12:6"),
    ],
)
def test_a_set_of_numbers_costs_what_its_button_says(sit, house, chip, action, label, bets):
    ann = sit(house=house)
    (said,) = ann.page(f'[value="place {action}"] .at-{chips(ann.page).index(str(chip))}')
    assert next(said.stripped_strings) == label
    ann.do(f"place {action}", chip=chip)
    assert dollars(ann) == bets


def test_a_set_can_leave_out_the_point(sit):
    ann = sit("33")
    assert ann.page.words('[value="place inside 1"] .at-1 .skipping') == "$32"
    assert (
        ann.do("place inside 1", skip_point="1").words("#lesson")
        == "You put $32 on the 5, 8 and 9."
    )


def test_a_set_that_the_rack_does_not_cover_places_nothing(sit):
    ann = sit(buy_in="40")
    assert ann.do("place inside 1").alert == "That takes $44, and you only have $40."
    assert ann.bets == []


def test_44_inside_comes_down_to_22_and_one_undo_puts_it_back(sit):
    ann = sit()
    assert ann.do("place inside 1").words('[value="level 0"] .at-1') == "Lower to $22"
    assert ann.do("level 0").words("#lesson") == (
        "You took back $22 from the 5, 6, 8 and 9. Your Place bets now total $22."
    )
    assert dollars(ann) == "5:5 6:6 8:6 9:5"
    ann.do("undo")
    assert dollars(ann) == "5:10 6:12 8:12 9:10"


@pytest.mark.parametrize(
    ("rules", "spot", "stake", "offered"),
    [
        ({}, "place-8", 12, "Raise Place 8 to $18 Double Place 8 to $24"),
        ({}, "place-8", 6, "Double Place 8 to $12"),
        ({"house": "casino-25"}, "place-8", 60, "Raise Place 8 to $90 Double Place 8 to $120"),
        ({}, "hard-8", 1, "Double Hard 8 to $2"),
        ({"maximum": "20"}, "place-8", 12, "Raise Place 8 to $18"),
        ({"maximum": "12"}, "place-8", 12, ""),
        ({"house": "casino-15"}, "buy-8", 15, "Raise Buy 8 to $20 Double Buy 8 to $30"),
        ({"commission": "up-front"}, "buy-8", 20, "Raise Buy 8 to $25 Double Buy 8 to $40"),
    ],
)
def test_a_win_offers_a_press_of_one_unit_and_a_full_press_that_doubles(
    sit, rules, spot, stake, offered
):
    ann = sit("22 44 23", **rules)
    ann.bet(spot, stake)
    assert ann.throw().words("#presses button") == offered
    assert ann.throw()("#presses") == []


def test_a_press_is_offered_once_and_not_for_another_bet_in_its_place(sit):
    ann = sit("22 44")
    ann.bet("place-8", 12)
    ann.bet("hard-8", 5)
    ann.throw()
    assert ann.tap("Raise to $18: Place 8")("#presses") == []
    assert ann.bets == ["Place 8 $18", "Hard 8 $5"]


def test_one_bet_goes_up_down_and_to_another_number_where_it_is_still_off(sit):
    ann = sit(house="casino-5")
    ann.bet("place-6", 30)
    for label, bets in (
        ("Raise to $36: Place 6", "6:36"),
        ("Cut to $18: Place 6", "6:18"),
        ("Lower to $12: Place 6", "6:12"),
        ("Turn off: Place 6", "6:12 off"),
        ("Move to the 9: Place 6", "9:10 off"),
        ("Undo", "6:12 off"),
        ("Take down: Place 6", ""),
    ):
        ann.tap(label)
        assert dollars(ann) == bets


def test_less_on_a_dont_bet_takes_down_the_odds_that_no_longer_fit(sit):
    ann = sit("34 22")
    ann.bet("dont-pass", 10)
    ann.throw()
    ann.do("full-odds")
    ann.tap("Lower to $5: Don't pass")
    assert ann.bets == ["Don't pass $5", "Don't pass odds $30"]


def test_all_off_on_and_down_are_one_call_each_and_spare_a_contract(sit):
    ann = sit("34 22 33")
    ann.bet("pass", 10)
    ann.throw()
    ann.do("place across 0")
    assert ann.tap("All off").words("#lesson") == "6 bets are off, so they can't win or lose."
    assert ann.throw().figure("worth") == 500_00
    assert ann.tap("All on").words("#lesson") == "6 bets are on again."
    assert len(ann.tap("Undo")(".chip.off")) == 6
    ann.tap("All down")
    assert ann.bets == ["Pass line $10"]
    assert ann.page("#for-all button") == []
    assert ann.do("all-down").alert == "You have no bet that you can take down."


def test_all_working_wins_on_the_come_out_until_it_is_stopped(sit):
    ann = sit("34 33 33 44")
    assert "off until a point is set" in ann.do("place six-and-eight 0").words("#lesson")
    ann.tap("All working")
    assert ann.throw(2).figure("worth") == 514_00
    ann.tap("Stop working")
    assert ann.throw().figure("worth") == 514_00


@pytest.mark.parametrize(
    ("rules", "spot", "offered"),
    [
        ({}, "pass", "1× $10 2× $20 Full odds $40"),
        ({}, "dont-pass", "1× $15 2× $30 Full odds $60"),
        ({"odds": "1x"}, "pass", "Full odds $10"),
        ({"odds": "100x"}, "pass", "1× $10 2× $20 Most I can $490"),
        ({"buy_in": "25"}, "pass", "1× $10 Most I can $15"),
    ],
)
def test_odds_are_offered_with_their_sums_when_the_point_is_set(sit, rules, spot, offered):
    ann = sit("34 23 33", **rules)
    ann.bet(spot, 10)
    assert ann.throw().words("#calls .odds") == offered
    assert ann.page("#calls > .offered")
    assert ann.throw()("#calls > .offered") == []


@pytest.mark.parametrize(
    ("rules", "spot", "offered"),
    [
        ({}, "pass", "1× $16 2× $30 Full odds $60"),
        ({}, "dont-pass", "1× $24 2× $45 Full odds $90"),
        ({"odds": "1x"}, "dont-pass", "Full odds $21"),
        ({"odds": "1x"}, "pass", "Full odds $15"),
        ({"buy_in": "40"}, "pass", "1× $16 Most I can $24"),
    ],
)
def test_at_the_15_dollar_table_the_odds_on_offer_pay_in_full(sit, rules, spot, offered):
    ann = sit("34 23", house="casino-15", **rules)
    ann.bet(spot, 15)
    assert ann.throw().words("#calls .odds") == offered
    assert ann.do("full-odds").words(f"#mine-{spot}-odds summary b") == offered.split()[-1]


def test_the_odds_on_offer_are_for_the_come_bet_that_has_just_travelled(sit):
    ann = sit("34 22 33")
    ann.bet("pass", 10)
    ann.throw()
    ann.bet("come", 5)
    assert ann.throw().words("#calls .odds") == "1× $5 2× $10 Full odds $25 All full +$55"


@pytest.mark.parametrize(
    ("house", "spot", "taps", "stakes"),
    [
        ("home", "place-6", [5, 5, 25, 1], [6, 12, 42, 43]),
        ("home", "place-5", [1, 5], [1, 5]),
        ("casino-15", "place-8", [1, 5], [18, 24]),
        ("casino-15", "field", [5, 5, 1], [15, 20, 21]),
        ("casino-15", "hard-6", [1], [1]),
        ("casino-15", "lay-6", [1, 5, 25], [18, 24, 48]),
        ("casino-15", "buy-5", [5], [16]),
        ("casino-15", "horn", [1, 5], [4, 8]),
    ],
)
def test_a_chip_makes_a_proper_bet_that_meets_the_minimum(sit, house, spot, taps, stakes):
    ann = sit(house=house)
    racks = [ann.bet(spot, "", chip=chip).figure("rack") for chip in taps]
    assert racks == [500_00 - 100 * stake for stake in stakes]


def test_a_typed_amount_stays_exact_and_so_does_a_last_chip(sit):
    ann = sit(buy_in="12")
    ann.bet("place-6", 7, chip=5)
    ann.bet("place-8", "", chip=5)
    assert dollars(ann) == "6:7 8:5"


def test_a_chip_comes_off_and_the_last_takes_the_whole_bet(sit):
    ann = sit(house="casino-15")
    ann.bet("place-6", 24)
    assert [ann.do("chip-off place-6", chip=5).figure("rack") for _ in "12"] == [482_00, 500_00]
    assert "no bet" in ann.do("chip-off place-6").alert


def test_the_tray_has_a_casinos_chips_and_none_larger_than_the_rack(sit):
    ann = sit(house="casino-15")
    assert chips(ann.page) == ["1", "5", "25", "100", "500"]
    page = ann.bet("field", 480, chip=100)
    assert (chips(page), page("#tray [checked]")[0]["value"]) == (["1", "5"], "5")
    assert chips(sit(minimum="1000", buy_in="9000").page) == ["1", "5", "1000", "5000"]


def test_my_bets_are_in_the_felts_order(sit):
    ann = sit()
    for spot in ("hard-4", "place-10", "field", "come", "place-5", "lay-5", "place-4"):
        ann.bet(spot, 5)
    assert dollars(ann) == "4:5 Lay 5:5 5:5 10:5 Come:5 Field:5 Hard 4:5"


def test_alone_a_roll_can_go_on_until_a_bet_is_decided_or_the_point_changes(sit):
    ann = sit("22 23 45 11 33 23 13 11 55")
    ann.bet("place-6", 6)
    ann.do("roll-on")
    assert [max(ann.throw().throws) for _ in range(3)] == [5, 7, 9]
    assert ann.page.words(".news") == "That took 2 throws."
    ann.do("roll-once")
    assert max(ann.throw().throws) == 10


def test_with_company_a_roll_is_one_throw(app, script):
    script("22 23 45")
    ann, bo = party(app.test_client, "Ann", "Bo")
    ann.do("roll-on")
    for _ in range(2):
        bo.do("ready")
        ann.throw()
    assert (max(ann.page.throws), ann.page("#roll-on")) == (2, [])


def test_a_call_for_a_throw_that_has_gone_counts_for_nothing(sit):
    ann = sit("22 23")
    old = ann.do("place inside 0")
    ann.throw()
    for action in ("place across 1", "level 1", "all-down", "make place-6 1200", "move place-6 4"):
        assert "already been thrown" in ann.do(action, old).alert


def test_the_record_holds_the_chips_and_calls_and_never_the_words(sit):
    ann = sit("22 33", house="casino-5", commission="up-front")
    for action in ("place six-and-eight 1", "level 0", "all-off", "move place-6 5", "end"):
        ann.do(action)
    record = json.loads(ann.get(f"{ann.table}/stats.json").body)
    assert [(each["chips"], each.get("calls")) for each in record["moves"][2:-1]] == [
        ({"place-6": 12_00, "place-8": 12_00}, None),
        ({"place-6": -6_00, "place-8": -6_00}, None),
        ({}, {"place-6": "off", "place-8": "off"}),
        ({"place-6": -6_00, "place-5": 5_00}, {"place-5": "off"}),
    ]
    assert verifier.verify(io.BytesIO(json.dumps(record, sort_keys=True).encode())).holds
    record["moves"][3]["chips"]["place-6"] = -13_00
    assert "only $12" in verifier.verify(io.BytesIO(json.dumps(record).encode())).finding


def test_all_working_is_still_offered_when_one_bet_is_working(sit):
    ann = sit("34")
    ann.do("place six-and-eight 0")
    ann.tap("Set working: Place 6")
    ann.tap("All working")
    assert dollars(ann) == "6:6 working 8:6 working"


@pytest.mark.parametrize(
    ("spot", "stake", "offered"),
    [
        ("pass-odds", 16, "Raise to $20"),
        ("pass-odds", 30, "Raise to $34 Lower to $26 Cut to $16"),
        ("pass-odds", 50, "Raise to $54 Lower to $46 Cut to $24"),
        ("lay-6", 24, "Raise to $30 Lower to $18"),
        ("buy-9", 16, "Raise to $20"),
        ("horn", 8, "Raise to $12 Lower to $4"),
    ],
)
def test_where_cents_are_not_paid_my_bets_offers_stakes_that_pay_in_full(sit, spot, stake, offered):
    ann = sit("34 23", house="casino-15")
    ann.bet("pass", 15)
    ann.throw()
    assert ann.bet(spot, stake).words(f"#mine-{spot} [value^=make]") == offered


def test_where_cents_are_not_paid_a_bet_that_is_moved_or_pressed_pays_in_full(sit):
    ann = sit("22 23", house="casino-15")
    ann.bet("buy-4", 15)
    ann.do("move buy-4 5")
    assert ann.bets == ["Buy 5 $16"]
    assert ann.throw().words("#presses button") == "Raise Buy 5 to $20 Double Buy 5 to $32"
