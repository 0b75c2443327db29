"""Tables at which people throw real dice, and enter what they show."""

import json

import pytest
from click.testing import CliRunner

from craps.cli import main
from tests.web.party import Guest, party


def table(app, *names, **rules):
    return party(app.test_client, *names, dice="own", **rules)


def enter(guest, *throws):
    for throw in throws:
        guest.do("roll", dice=throw)
    return guest.page


def record(guest):
    return guest.twin().get(f"{guest.table}/stats.json").body


def test_a_hand_from_a_notebook_is_paid_as_the_casino_paid_it(app):
    (ann,) = table(app, "Ann")
    ann.bet("pass", 10)
    enter(ann, "2-4")
    ann.bet("pass-odds", 25)
    ann.bet("hard-8", 5)
    # Hard 8 pays 9:1 and stays up. The point pays $10, and 6:5 on the odds.
    assert enter(ann, "4-4", "4-5", "1-5").figure("rack") == 500_00 + 45_00 - 5_00 + 40_00


def test_two_tapped_faces_are_one_throw_and_a_second_tap_is_not_another(app):
    (ann,) = table(app, "Ann")
    ann.bet("field", 10)
    before = ann.look()
    assert "Tap the face" in ann.do("roll", before, first_die="6").alert
    ann.do("roll", before, first_die="6", second_die="6")
    ann.do("roll", before, first_die="6", second_die="6")
    assert list(ann.look().throws.values()) == ["6 6"]


def test_nobody_bets_on_dice_that_have_landed(app):
    ann, bo = table(app, "Ann", "Bo")
    assert "Only the shooter or the host" in bo.do("roll", dice="3-4").alert
    ann.do("no-more-bets")
    assert bo.bet("field", 10).alert
    assert bo.look().figure("rack") == 500_00
    ann.do("more-bets")
    assert bo.bet("field", 10).figure("rack") == 490_00


def test_a_newcomer_is_not_told_to_bet_while_bets_are_closed(app):
    ann, bo = table(app, "Ann", "Bo")
    assert "Pick a chip" in bo.look().words("main")
    ann.do("no-more-bets")
    assert "Pick a chip" not in bo.look().words("main")
    assert bo.look().words("#headline") == "Waiting for the dice"


def test_the_host_takes_back_the_last_throw_and_only_that_one(app):
    ann, bo = table(app, "Ann", "Bo")
    bo.bet("pass", 10)
    enter(ann, "2-2", "3-4")
    stale = bo.bet("field", 25)
    assert bo.do("take-back").alert
    assert not ann.do("take-back").alert
    assert "Ann took back the throw of 3 and 4" in bo.look().words()
    assert (bo.page.figure("rack"), len(bo.bets)) == (490_00, 1)
    assert ann.do("take-back").alert
    enter(ann, "3-1")
    assert bo.bet("field", 5, stale, tap="late").alert
    assert bo.look().figure("rack") == 510_00


def test_a_restart_keeps_the_throws_and_the_one_that_can_be_taken_back(make_app):
    (ann,) = table(make_app("one"), "Ann")
    ann.bet("field", 10)
    enter(ann, "1-2")
    path, ann = ann.table, ann.twin(make_app("one"))
    ann = Guest(ann.client)
    ann.table = path
    assert ann.look().figure("rack") >= 500_00
    assert ann.do("take-back").figure("rack") == 490_00


def test_the_sheet_returns_open_bets_and_never_says_that_the_dice_were_proved(app, tmp_path):
    (ann,) = table(app, "Ann")
    ann.bet("pass", 10)
    enter(ann, "6-5", "1-1")
    ann.do("take-back")
    ann.do("more-bets")
    ann.bet("pass", 10)
    enter(ann, "2-2")
    ann.do("end")
    sheet = ann.get(f"{ann.table}/stats")
    assert "returned" in sheet.words()
    assert "seed" not in sheet.words().lower()
    assert sum(sheet.figure(f"rolled-{total}") for total in range(2, 13)) == 2

    (file := tmp_path / "record.json").write_bytes(record(ann))
    checked = CliRunner().invoke(main, ["verify", str(file)])
    assert checked.exit_code == 0
    assert "nothing is proved about the dice" in checked.output
    file.write_text(file.read_text().replace('"65"', '"66"'))
    assert json.loads(file.read_text()) != json.loads(record(ann))
    assert CliRunner().invoke(main, ["verify", str(file)]).exit_code == 1


def test_a_party_is_warned_before_the_throw_that_would_end_its_match(app):
    (mum,) = table(app, "Mum", layout="party", minimum="5", laps="1")
    mum.choose("Yes", "$25")
    assert not mum.do("no-more-bets").has("last-throw")
    enter(mum, "2-2")
    assert "7" in mum.do("no-more-bets").words("#last-throw")
    enter(mum, "3-4")
    assert mum.look().has("my-ending")
    assert mum.do("take-back").alert


@pytest.mark.parametrize("action", ["no-more-bets", "take-back"])
def test_other_tables_take_no_real_dice(app, script, action):
    script("12")
    (ann,) = party(app.test_client, "Ann")
    assert ann.do(action).alert
    assert "6 6" not in ann.do("roll", dice="6-6").throws.values()
