import csv
import io
import re

import pytest

from craps import verifier
from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.night import journal
from craps.store import table_store
from tests.web.party import Guest
from tests.web.solo.test_journal import TROUBLES
from tests.web.test_verify import assert_survives_fuzzing


@pytest.fixture
def ann(app):
    guest = Guest(app.test_client())
    guest.open()
    return guest


def strip(page):
    return {int(cell.b.get_text()): cell.small.get_text() for cell in page(".strip li")}


def test_a_table_opens_with_a_name_and_default_rules(ann):
    assert re.fullmatch("/tables/[3479CDFHJKMNPRTWXY]{5}", ann.table)
    assert (ann.page.figure("rack"), ann.page.figure("worth")) == (500_00, 500_00)
    assert (
        "You can bet from $1 to $5,000. Odds go up to 3× the bet on 4 or 10, 4× on 5 or 9"
        in ann.page.words()
    )


def test_house_rules_are_chosen_or_refused_with_what_was_typed(ann):
    page = ann.open(buy_in="2,000", minimum="$10", maximum="", odds="10x", field_12="triple")
    assert (
        "starts with $2,000. You can bet from $10 to $5,000. Odds go up to 10× the bet."
        in page.words()
    )
    assert [chip["value"] for chip in page("#tray [name=chip]")] == ["1", "5", "25", "100", "500"]
    assert ann.open(minimum="ten").alert.startswith("Minimum bet: “ten” is not an amount")
    refused = ann.open(minimum="600")
    assert ("buy-in can't be below" in refused.alert, refused("#minimum")[0]["value"]) == (
        True,
        "600",
    )


def test_the_felt_has_every_spot_that_takes_chips_and_the_rules_list_them_all(ann):
    catalogue = spots(HouseRules())
    behind_a_come_bet = {
        key for key in catalogue if re.match(r"(dont-)?come-odds|dont-come-\d", key)
    }
    assert {each["value"] for each in ann.page("#bet [name=spot]")} == {
        *catalogue
    } - behind_a_come_bet
    rules = ann.get("/rules").words("#table")
    assert all(spot.explanation in rules and str(spot.pays) in rules for spot in catalogue.values())


def test_the_simple_layout_has_two_spots(ann):
    page = ann.open(layout="simple")
    assert page.words("[name=spot] b") == "With the shooter Against the shooter"
    assert "two bets" in ann.bet("field", 5).alert


def test_a_typed_amount_beats_the_chip_and_the_chip_stays_chosen(ann):
    assert ann.bet("pass", "12,50", chip="25").figure("rack") == 487_50
    page = ann.bet("field", "", chip="25")
    assert (page.figure("rack"), page("[name=chip][checked]")[0]["value"]) == (462_50, "25")


def test_a_closed_spot_looks_it_and_says_why(ann):
    assert "closed" in ann.page("#spot-pass-odds")[0]["class"]
    page = ann.bet("pass-odds", 10)
    assert page.alert == "Odds go behind a pass bet, once the point is set."
    assert (page("#amount")[0]["value"], page.figure("rack")) == ("10", 500_00)


def test_the_strip_shows_what_each_total_would_do_with_a_range_for_hardways(ann, script):
    script("22")
    ann.bet("pass", 10)
    ann.throw()
    ann.bet("place-6", 12)
    shown = strip(ann.bet("hard-6", 2))
    assert (shown[4], shown[5], shown[6], shown[7]) == ("+10", "", "+12… +32", "−24")


def test_each_decided_bet_gets_a_sentence_with_the_winnings_apart(ann, script):
    script("22 15")
    ann.throw()
    for spot, amount in (("place-6", 12), ("come", 5), ("field", 3)):
        ann.bet(spot, amount)
    page = ann.throw()
    assert [each.get_text() for each in page("#results li")] == [
        "Place 6 wins $14. The $12 bet stays on the table.",
        "Field loses $3 on the 6.",
        "The “Come” bet moves to the 6. Its $5 now wins if another 6 comes before a 7.",
    ]
    assert page.words("#headline") == "The throw is 6. You win $11"
    assert (page.throws, page.words("#riding-come-6 .chip")) == (
        {1: "2 2", 2: "1 5"},
        ", your $5",
    )


def test_undo_goes_back_tap_by_tap_to_the_last_throw(ann, script):
    script("22")
    ann.bet("pass", 10)
    ann.throw()
    ann.bet("come-6", 5)
    assert ann.do("full-odds").figure("rack") == (500 - 10 - 5 - 30 - 25) * 100
    assert [ann.do("undo").figure("rack") for _ in range(2)] == [485_00, 490_00]
    assert "nothing to undo" in ann.do("undo").alert


def test_very_many_taps_can_all_be_undone(ann):
    for _ in range(45):
        ann.bet("field", 1, ann.page)
    assert any(ann.do("undo", ann.page).alert for _ in range(46))
    assert ann.page.figure("rack") == 500_00


def test_repeat_puts_back_what_may_be_bet_now(ann, script):
    script("22 34")
    ann.bet("pass", 10)
    ann.throw()
    ann.do("full-odds")
    ann.bet("place-8", 6)
    ann.throw()
    assert ann.do("repeat").words(".my-bet summary span") == "Place 8 Pass line"
    assert "“Pass odds” can't be repeated" in ann.do("repeat").alert


def test_a_bet_is_evened_called_and_taken_down(ann):
    assert "Round it to $6, and it wins whole dollars." in ann.bet("place-6", 5).words(
        "#mine-place-6"
    )
    assert ann.page("#spot-place-6 .chip.off")
    assert ann.tap("Round to $6: Place 6").figure("rack") == 494_00
    assert ann.do("on place-6")("#spot-place-6 .chip.off") == []
    assert ann.do("down place-6").figure("rack") == 500_00


def test_each_tap_says_what_it_did(ann):
    ann.bet("field", 5)
    assert (
        ann.bet("lay-4", 40)
        .words("#lesson")
        .startswith("You now have $40 on Lay 4. It pays 1:2 less 5% of the win.")
    )
    said = [
        ann.do(action).words("#lesson") for action in ("off lay-4", "down field", *["undo"] * 3)
    ]
    assert said == [
        "Lay 4 is off, so it can't win or lose.",
        "You took back $5 from Field.",
        "You now have $5 on Field. It pays 1:1 on 3, 4, 9, 10, 11; 2:1 on 2; 2:1 on 12.",
        "Lay 4 is on.",
        "You took back $40 from Lay 4.",
    ]


def test_one_page_places_one_chip(ann):
    page = ann.look()
    ann.bet("field", 5, page)
    again = ann.bet("pass", 5, page)
    assert (again.figure("rack"), "only counted once" in again.words()) == (495_00, True)
    assert ann.do("roll", page).throws


def test_a_table_does_not_disturb_a_solo_game_and_the_cookie_names_eight(ann):
    ann.start()
    solo = ann.roll_on(3)
    before = len(ann.cookie)
    for _ in range(10):
        ann.open()
    assert "Set-Cookie" not in ann.bet("pass", 5).headers
    assert len(ann.get("/tables")(".listing li")) == 8
    assert ann.get("/play").throws == solo.throws
    assert len(ann.cookie) - before < 200


def test_ending_returns_what_may_come_down_and_throws_out_the_contracts(ann, script):
    script("22 15 33 13")
    ann.bet("pass", 10)
    ann.throw()
    ann.bet("come", 20)
    ann.bet("place-8", 30)
    ann.do("full-odds")
    ann.throw()
    assert ann.get(f"{ann.table}/stats")("#seed") == []
    assert ann.get(f"{ann.table}/stats.json").status == 409
    over = ann.do("end")
    assert (list(over.throws), over.figure("rack"), over("#bet")) == ([1, 2, 3, 4], 530_00, [])

    sheet = ann.get(f"{ann.table}/stats")
    assert [sheet.figure(f"you-{each}") for each in ("bet", "won", "balance")] == [
        3000,
        6000,
        530_00,
    ]
    assert "Come and don't come $20.00 +$20.00" in " ".join(sheet("#kinds")[0].stripped_strings)
    # $30 at 7/495 is 42.4 cents: a come bet that travelled isn't charged as a put bet.
    assert (sheet.figure("you-predicted"), sheet.figure("you-luck")) == (-42, 30_42)
    assert sum(sheet.figure(f"rolled-{total}") for total in range(2, 13)) == 2000
    assert "Ann held the dice longest, for 2 throws" in sheet.words()


def test_a_put_bet_is_predicted_at_its_own_cost(ann, script):
    script("22 34")
    ann.throw()
    ann.bet("come-4", 30)
    ann.throw()
    assert ann.get(f"{ann.table}/stats").figure("you-predicted") == -10_00


def test_the_felt_knows_what_each_spot_costs(ann):
    costs = [ann.page(f"#spot-{key}")[0]["data-cost"] for key in ("pass", "pass-odds", "any-7")]
    assert costs == ["$1.41", "$0.00", "$16.67"]


def test_the_record_verifies_and_no_change_to_it_crashes_the_check(ann):
    ann.open("=Ann")
    ann.do("phrase", phrase="luck")
    for spot in ("fire", "all", "pass", "place-6", "field", "lay-4"):
        ann.bet(spot, 5)
    for action in ["roll", "full-odds", "repeat", "off lay-4"] * 4 + ["end"]:
        ann.do(action)
    body = ann.get(f"{ann.table}/stats.json").body
    assert verifier.verify(io.BytesIO(body)).holds
    assert not verifier.verify(io.BytesIO(body.replace(b'"cents": 500', b'"cents": 600', 1))).holds
    assert_survives_fuzzing(body)
    rows = list(csv.reader(ann.get(f"{ann.table}/stats.csv").body.decode("utf-8-sig").splitlines()))
    assert rows[1][:3] == ["'=Ann", "1", "500.00"]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_without_the_database_a_move_is_refused_and_nothing_is_lost(ann, app, trouble):
    ann.bet("pass", 5)
    with trouble(app):
        assert (ann.bet("field", 5).status, "nothing was changed" in ann.page.alert) == (503, True)
        assert ann.look().figure("rack") == 495_00
    assert ann.bet("field", 5).figure("rack") == 490_00


def test_a_full_table_refuses_moves_but_can_be_ended(ann, monkeypatch):
    monkeypatch.setattr(journal, "MOST_MOVES", 2)
    ann.bet("pass", 5)
    assert "up to 2 moves" in ann.bet("field", 5).alert
    assert ann.do("end")("#podium")
    assert ann.get(f"{ann.table}/stats")("#seed")


def test_at_the_limit_on_tables_a_played_one_makes_room_only_once_it_is_old(
    ann, clock, monkeypatch
):
    monkeypatch.setattr(table_store, "MOST_TABLES", 1)
    first = ann.table
    ann.throw()
    clock.wait(days=29)
    assert "limit of 1 tables" in ann.open().alert
    clock.wait(days=2)
    assert ann.open().figure("rack") == 500_00
    assert ann.get(first).status == 404


def test_the_purse_leaves_off_cents_that_are_none_and_the_strip_never_those_that_are_paid(
    ann, script
):
    script("22")
    assert ann.throw().words("#rack") == "$500"
    page = ann.bet("horn", 5)
    assert (strip(page)[2], strip(page)[3]) == ("+33.75", "+15")
    assert ann.bet("field", "100.50").words("#rack") == "$394.50"


def test_the_sheet_leads_with_the_nights_own_throws_and_folds_the_silent_ones_away(ann, script):
    script("22 33 33")
    ann.throw(3)
    assert ann.get(f"{ann.table}/stats").figure("rolled-6") == 2
    ann.do("end")
    page = ann.get(f"{ann.table}/stats")
    assert [page.figure(f"played-{total}") for total in (4, 5, 6)] == [1, 0, 2]
    assert sum(int(each["value"]) for each in page(".folded [id^=rolled-]")) == 2000
    assert len(page(".folded :is(#fit, #seed, #commitment)")) == 3
