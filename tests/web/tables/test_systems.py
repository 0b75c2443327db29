"""Systems at a table: a person's, and computers'."""

import io
import json

import pytest

from craps import verifier
from tests.web.lab.pupil import QUICK, follow, link, press
from tests.web.party import Guest, only, party, shooter


@pytest.fixture
def ann(app):
    return party(app.test_client, "Ann")[0]


def choose(guest, words):
    guest.get(f"{guest.table}/systems{'?computer=1' if words.startswith('Seat') else ''}")
    return press(guest, words)


def standing(guest, name):
    (player,) = [each for each in guest.look()(".players li") if name in each.bdi.text]
    return " ".join(player.get_text().split())


def strip(page):
    return {int(each.b.text): each.small.text for each in page(".strip li")}


def try_it(app, strategy, **terms):
    guest = Guest(app.test_client())
    guest.get(link("/lab/compare", strategy=strategy, **QUICK | terms))
    follow(guest, "Try it at a table")
    return guest


def open_it(guest, **typed):
    fields = {each["name"]: each.get("value", "") for each in guest.page("#open input[type=text]")}
    fields |= {each.parent["name"]: each["value"] for each in guest.page("option[selected]")}
    guest.table = guest.submit("#open", **fields | {"name": "Ann"} | typed).path
    return guest.page


def test_a_system_goes_from_the_lab_to_a_table_with_its_house_and_bankroll(app, script):
    script("13 24 14 26")
    ann = try_it(app, "regress", bankroll=300, odds="2x", rounding="dollar")
    about = open_it(ann).words("#about")
    assert "starts with $300" in about
    assert "2× the bet. Winnings are rounded down to whole dollars" in about
    assert "no bet" in ann.do("next-bets").alert
    assert (ann.throw().words("#next-bets"), ann.bets) == ("Next bets $44", [])
    ann.do("next-bets")
    assert ann.throw(2).words("#next-bets") == "Next bets $22 back"
    assert ann.do("next-bets").figure("rack") == 306_00
    assert ann.do("undo").figure("rack") == 284_00


def test_a_table_whose_minimum_is_too_high_offers_the_system_scaled_up(app, script):
    script("13")
    ann = try_it(app, "regress")
    page = open_it(ann, house="casino-15")
    assert "3 times as large. Bet $132 in all on the inside" in page.alert
    open_it(ann, house="casino-15", scale=page("[name=scale]")[0]["value"])
    assert ann.throw().words("#next-bets") == "Next bets $132"


def test_a_first_bet_that_the_rack_does_not_cover_is_said_to_be_that(app, script):
    script("13")
    ann = try_it(app, "regress", bankroll=44)
    open_it(ann, buy_in="40")
    assert (
        ann.throw().words("#lesson")
        == "The system has stopped. It needs $44, and you only have $40."
    )


def test_a_system_of_cents_gets_a_table_that_takes_them(app):
    ann = try_it(app, "field", unit="0.25")
    open_it(ann)
    assert ann.do("next-bets").figure("rack") == 499_75


def test_the_switch_has_roll_and_ready_bet_and_nothing_is_bet_for_one_who_did_not_tap(
    app, clock, script
):
    script("22 33 44")
    ann, bo = party(app.test_client, "Ann", "Bo")
    for guest in (ann, bo):
        choose(guest, "Play Field")
        guest.do("automatic")
    assert bo.do("ready").figure("rack") == 490_00
    assert ann.throw().figure("worth") == 510_00
    ann.throw()
    clock.wait(6)
    assert (ann.look().figure("worth"), bo.look().figure("worth")) == (500_00, 510_00)


def test_ready_ends_when_a_system_has_a_bet_to_make(app, script):
    script("13 24 11 26 14")
    ann, bo = party(app.test_client, "Ann", "Bo")
    choose(bo, "Play Five-count")
    bo.do("ready")
    ann.throw()
    bo.do("ready")
    assert ann.throw(3)("#rail .ready")
    assert ann.throw()("#rail .ready") == []


def test_a_rack_too_short_for_the_system_bets_nothing_and_can_still_roll(app, script):
    script("22 33")
    (ann,) = party(app.test_client, "Ann", buy_in="30")
    choose(ann, "Play Pass with odds")
    ann.do("automatic")
    stopped = "The system has stopped. It needs $30, and you only have $20."
    assert ann.throw().words("#toss #lesson") == stopped
    assert ann.do("next-bets").alert == stopped
    assert (max(ann.throw().throws), ann.bets) == (2, ["Pass line $10"])
    assert (ann.page.words("#toss #lesson"), strip(ann.page)[7]) == (stopped, "−10")
    assert ann.bet("field", 5).words("#lesson").startswith(stopped.replace("$20", "$15"))


def test_the_strip_counts_the_bets_that_roll_is_about_to_make(ann, script):
    script("22 34")
    choose(ann, "Play Regress")
    assert strip(ann.throw())[7] == ""
    page = ann.do("automatic")
    assert (strip(page)[6], strip(page)[7], ann.bets) == ("+14", "−44", [])
    assert "system's bets" in page.words(".strip-title")
    assert ann.throw().words("#headline") == "A 7 came before the 4. You lose $44"


def test_the_strip_counts_the_bets_that_ready_will_make_until_it_has_been_tapped(app):
    _, bo = party(app.test_client, "Ann", "Bo")
    choose(bo, "Play Field")
    assert strip(bo.do("automatic"))[7] == strip(bo.do("ready"))[7] == "−10"
    assert strip(bo.do("undo"))[7] == ""


@pytest.mark.parametrize("how", ["pass-dice", "leave"])
def test_each_shooter_starts_afresh_however_the_dice_came_to_them(app, script, how):
    script("22 33 44")
    ann, bo = party(app.test_client, "Ann", "Bo")
    choose(bo, "Play Regress")
    bo.do("automatic")
    for _ in range(3):
        bo.do("ready")
        ann.throw()
    assert bo.do("next-bets").words("#lesson").startswith("You took back $22")
    ann.do(how)
    assert bo.look().words("#next-bets") == "Next bets $22"


def test_a_shooter_who_goes_broke_hands_on_a_fresh_start_too(app, script):
    script("22 33 44")
    ann, bo = party(app.test_client, "Ann", "Bo")
    choose(bo, "Play Regress")
    bo.do("automatic")
    for throw in range(3):
        if throw == 2:
            ann.bet("field", 500)
        bo.do("ready")
        ann.throw()
    assert (shooter(bo), bo.page.words("#next-bets")) == ("Bo", "Next bets")


def test_a_system_that_waits_for_each_shooter_takes_its_bets_down_when_the_dice_pass(app, script):
    script("22 11 11 11 23")
    ann, bo = party(app.test_client, "Ann", "Bo")
    choose(ann, "Play Five-count")
    for _ in range(5):
        bo.do("ready")
        ann.throw()
    ann.do("next-bets")
    assert ann.do("pass-dice").words("#next-bets") == "Next bets $24 back"


def test_a_system_that_the_table_does_not_take_is_refused_with_the_reason(app):
    (ann,) = party(app.test_client, "Ann", house="crapless")
    assert "has no “Don't pass” bet" in ann.get(f"{ann.table}/systems").words()
    assert "Dolly can't be played here" in ann.do("computer", system="dolly").alert
    (bo,) = party(app.test_client, "Bo", house="first-timers")
    assert "two bets" in bo.do("follow", system="pass-odds").alert


def test_a_seats_layout_goes_to_the_builder(ann, script):
    script("22 33")
    ann.bet("pass", 10)
    ann.throw()
    ann.do("make pass-odds 2000")
    ann.do("place inside 1")
    ann.bet("come", 5)
    ann.throw()
    for spot in ("come", "hard-6", "hard-8"):
        ann.bet(spot, 5)
    assert [each.text for each in follow(ann, "Test these bets")(".heading [data-said]")] == [
        "Bet $10 on the pass line, with 2× odds.",
        "Bet $5 on Come, up to 2 at once.",
        "Bet $44 in all on the inside numbers (5, 6, 8 and 9), once the point is set.",
        "Bet $5 each on Hard 6 and Hard 8, once the point is set.",
    ]


def test_a_computer_bets_as_the_lab_does_and_its_chips_are_in_the_record(ann, script):
    script("22 33 11 34")
    page = choose(ann, "Seat Iron Cross")
    assert (page.words("#seat-1 bdi"), len(page("#seat-1 .computer"))) == (
        "Iron Cross (computer)",
        1,
    )
    ann.throw()
    assert "Place 5 $10 Place 6 $12 Place 8 $12 Field $10" in standing(ann, "Iron Cross")
    ann.throw(3)
    assert "$480" in standing(ann, "Iron Cross")  # 14 − 10, 20, then −44
    ann.do("end")
    record = ann.get(f"{ann.table}/stats.json").body
    assert {"move": "chips", "player": 1, "chips": {"field": 10_00}} in json.loads(record)["moves"]
    assert verifier.verify(io.BytesIO(record)).holds


def test_a_person_taps_to_have_a_computer_throw_and_the_others_get_their_last_call(app, script):
    script("22 34 33")
    (ann,) = party(app.test_client, "Ann")
    choose(ann, "Seat Pass line")
    ann.throw(2)
    bo = Guest(app.test_client())
    assert bo.join(ann.table, "Bo").words("#roll:not([hidden])") == "Roll for the computer"
    assert (len(ann.throw()("#last-call")), max(ann.page.throws)) == (1, 2)
    assert max(bo.throw().throws) == 3


def test_a_computer_never_makes_the_first_throw_or_hosts(app, clock):
    (ann,) = party(app.test_client, "Ann")
    choose(ann, "Seat Field")
    assert "Nobody else" in ann.do("pass-dice").alert
    ann.do("leave")
    bo = Guest(app.test_client())
    bo.join(ann.table, "Bo")
    assert (shooter(bo), len(bo.page("#host-menu"))) == ("Bo", 1)
    assert "Only the host" in ann.do("computer", system="pass").alert


def test_a_table_of_computers_stands_still_and_leaves_the_lobby(app, ann, clock):
    for _ in range(2):
        choose(ann, "Seat Martingale")
    assert ann.page.words("#seat-2 bdi") == "Martingale 2 (computer)"
    ann.throw()
    ann.do("leave")
    watcher = Guest(app.test_client())
    watcher.table = ann.table
    version = watcher.version
    only([watcher], clock, 900)
    assert watcher.version == version
    assert watcher.get("/")(f'a[href="{ann.table}"]') == []


def test_a_computer_leaves_when_it_is_broke_and_nobody_can_take_its_seat(app, script):
    script("11 11")
    (ann,) = party(app.test_client, "Ann", buy_in="50")
    choose(ann, "Seat Martingale")
    assert "can't afford its next bets, and leaves" in ann.throw(2).words("#news")
    assert "can't be given" in ann.do("link 1").alert


def test_computers_and_systems_carry_on_after_a_restart_and_start_afresh_in_a_rematch(
    make_app, script
):
    script("11 11 11")
    (ann,) = party(make_app().test_client, "Ann", laps="1")
    choose(ann, "Seat Martingale")
    choose(ann, "Play D'Alembert")
    ann.throw()
    again = Guest(ann.twin(make_app()).client)
    again.table = ann.table
    again.throw()
    assert "Pass line $40" in standing(again, "Martingale")
    again.do("end")
    again.table = again.do("rematch").path
    assert "Pass line $10" in standing(again, "Martingale")
    assert again.page.words("#next-bets") == "Next bets $10"


def test_a_system_that_would_be_scaled_past_the_largest_bet_is_refused(app):
    rules = [{"spot": "field", "dollars": [1, 900_000], "after_loss": 1}]
    ann = Guest(app.test_client())
    ann.get(link("/tables", system=json.dumps({"version": 2, "name": "Big", "rules": rules})))
    assert "its largest bet would grow to $13,500,000" in open_it(ann, house="casino-15").alert


def test_a_crapless_system_is_tried_in_the_labs_house_and_not_the_home_game(app):
    page = try_it(app, "field", game="crapless").page
    assert page.words(".houses label:has([name=house][checked])") == "As in the lab Crapless"


def test_two_computers_with_one_system_get_badges_of_letters_and_digits(ann):
    for _ in range(2):
        page = choose(ann, "Seat Pass line")
    assert page.words("#rail .computer") == "Pc P2"
