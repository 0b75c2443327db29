"""Nobody loses a turn with the dice without being waited for."""

import io

import pytest

from craps import verifier
from tests.web.party import only, party, shooter

SEVEN_OUT = "22 34 "


@pytest.fixture
def locked_phone(app, clock, script):
    """Bo's phone has locked itself, and Ann has just sevened out."""

    def play(laps="1", seconds=90):
        script(SEVEN_OUT * 4)
        ann, bo = party(app.test_client, "Ann", "Bo", laps=laps)
        bo.bet("pass", 5)
        bo.do("ready")
        only([ann], clock, seconds)
        ann.throw(2)
        return ann, bo

    return play


def test_every_screen_waits_half_a_minute_for_a_locked_phone(locked_phone, clock):
    ann, _ = locked_phone()
    assert ann.page.words("#waiting") == "Waiting for Bo 30"
    clock.wait(29)
    assert ann.get(f"{ann.table}/tv").words("#waiting") == "Waiting for Bo 1"
    clock.wait(1)
    assert ann.look().words("#news li").startswith("That was the last turn. Bo misses a turn.")


def test_someone_who_comes_back_in_time_has_their_turn(locked_phone, clock):
    ann, bo = locked_phone()
    clock.wait(29)
    assert bo.look()("#waiting") == []
    only([ann, bo], clock, 30)
    assert (shooter(ann), ann.page("#podium")) == ("Bo", [])
    assert "no longer waiting for Bo" in ann.do("skip 1").alert


def test_nobody_waits_for_someone_who_went_ten_minutes_ago(locked_phone):
    ann, _ = locked_phone(seconds=600)
    assert ann.page("#podium")


@pytest.mark.parametrize("action", ["skip 1", "pass-dice"])
def test_the_host_can_skip_sooner(locked_phone, action):
    ann, _ = locked_phone()
    assert ann.page("#skip")[0]["value"] == "skip 1"
    assert ann.do(action)("#podium")


@pytest.mark.parametrize("laps", ["2", ""])
def test_a_player_is_waited_for_each_time_that_the_dice_come_round(locked_phone, laps):
    ann, _ = locked_phone(laps)
    assert ann.do("skip 1").words("#rail .shooter bdi") == "Ann"
    assert ann.throw(2).words("#waiting bdi") == "Waiting for Bo"


def test_only_the_host_skips_and_two_absent_players_are_waited_for_in_turn(app, clock, script):
    script(SEVEN_OUT)
    ann, _, _, di = party(app.test_client, "Ann", "Bo", "Cy", "Di", laps="1")
    only([ann, di], clock, 60)
    for _ in range(2):
        di.do("ready")
        ann.throw()
    assert ("Only the host" in di.do("skip 1").alert, di.page("#skip")) == (True, [])
    only([ann, di], clock, 30)
    assert di.page.words("#waiting") == "Waiting for Cy 30"
    only([ann, di], clock, 30)
    assert (shooter(di), di.page("#waiting")) == ("Di", [])


def test_a_restart_begins_the_wait_again(locked_phone, clock, make_app):
    ann, _ = locked_phone()
    clock.wait(100)
    assert ann.twin(make_app()).get(ann.table).words("#waiting") == "Waiting for Bo 30"


@pytest.fixture(params=["on his own throw", "on the seven-out before his turn"])
def broke(app, script, request):
    """Bo is the last shooter, and has just lost all that he had."""
    script(f"{SEVEN_OUT} 11 {SEVEN_OUT}")
    ann, bo = party(app.test_client, "Ann", "Bo", laps="1")
    own = "own" in request.param
    if not own:
        bo.bet("pass", 500)
    for _ in range(2):
        bo.do("ready")
        ann.throw()
    if own:
        bo.bet("pass", 500)
        ann.do("ready")
        bo.throw()
    return ann, bo


def test_a_last_shooter_who_goes_broke_buys_in_and_shoots(broke):
    ann, bo = broke
    assert ann.look().words("#waiting") == "Waiting for Bo to buy in 30"
    assert "It is Bo's turn" in ann.do("roll").alert
    assert bo.do("buy-in").words("#rail .shooter bdi") == "Bo"
    while not ann.look().has("podium"):
        ann.do("ready")
        bo.throw()
    assert verifier.verify(io.BytesIO(ann.get(f"{ann.table}/stats.json").body)).holds


def test_or_else_the_match_ends_after_half_a_minute(broke, clock):
    ann, _ = broke
    clock.wait(29)
    assert ann.look()("#podium") == []
    clock.wait(1)
    assert ann.look()("#podium")


def test_someone_who_was_skipped_is_told_so_until_they_have_seen_a_throw(app, script, clock):
    script("22 34 33")
    ann, bo, cy = party(app.test_client, "Ann", "Bo", "Cy", laps="1")
    only([ann, cy], clock, 90)
    for _ in range(2):
        cy.do("ready")
        ann.throw()
    ann.do("skip 1")
    assert bo.look().words(".news") == "You were away, so your turn will come later."
    for guest in (ann, bo):
        guest.do("ready")
    cy.throw()
    assert "You were away" not in bo.look().words(".news")
