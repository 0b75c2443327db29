"""The last dollar, the limits, and what must outlast a change."""

from functools import partial

import pytest

from craps.night.betting import UNDO_STEPS
from tests.web.lab.pupil import press
from tests.web.party import Guest, party


@pytest.fixture
def sit(sit):
    """Before the first throw."""
    return partial(sit, throws=0)


@pytest.mark.parametrize(("rack", "left"), [("44", 0), ("43.99", 43_99)])
def test_44_inside_takes_a_rack_of_exactly_44_dollars(sit, rack, left):
    ann = sit(buy_in=rack)
    ann.throw()
    assert ann.do("place inside 1").figure("rack") == left


@pytest.mark.parametrize(
    ("rules", "stake", "move", "rack"),
    [
        ({"maximum": "100"}, 100, "place-5 6", 400_00),  # a proper bet would be $120
        ({"minimum": "10"}, 10, "place-6 5", 490_00),  # and here $5
    ],
)
def test_a_bet_that_is_moved_stays_within_the_limits(sit, rules, stake, move, rack):
    ann, (spot, number) = sit(**rules), move.split()
    ann.bet(spot, stake)
    page = ann.do(f"move {move}")
    assert (page.has(f"mine-{spot}"), page.has(f"mine-place-{number}")) == (False, True)
    assert page.figure("rack") == rack


def test_the_rematch_of_a_locked_table_is_locked(sit, app):
    ann, stranger = sit(), Guest(app.test_client())
    fields = stranger.get(ann.table).form("#join")[1] | {"name": "Di"}
    ann.do("lock")
    ann.do("end")
    ann.table = ann.do("rematch").path
    assert not stranger.post(ann.table, fields).has("rack")
    ann.do("unlock")
    assert stranger.join(ann.table, "Di").figure("rack") == 500_00


def test_a_system_leaves_alone_the_odds_that_a_person_has_added(sit):
    ann = sit("22")
    ann.get(f"{ann.table}/systems")
    press(ann, "Play Line and numbers")
    ann.do("next-bets")
    ann.throw()
    ann.bet("pass-odds", 30)  # the system's own would be $20
    assert ann.do("next-bets").figure("rack") == (500 - 10 - 30 - 44) * 100


def test_a_badge_leaves_out_spaces_and_keeps_three_letters_whole(app):
    ann, _ = party(app.test_client, "Jo B", "Jo C")
    assert ann.look().words("#rail .badge") == "JoB JoC"


def test_nobody_is_the_last_shooter_while_a_broke_player_may_buy_in(app, script):
    script("22 34")
    ann, bo = party(app.test_client, "Ann", "Bo", laps="1")
    bo.bet("pass", 500)
    for _ in range(2):
        bo.do("ready")
        ann.throw()
    assert (ann.page.has("lap"), ann.page("#lap.last")) == (True, [])
    assert bo.do("buy-in")("#lap.last")


def test_the_news_names_the_next_shooter_on_a_night_without_laps(app):
    ann, bo = party(app.test_client, "Ann", "Bo")
    ann.do("pass-dice")
    assert "Ann" in bo.do("pass-dice").words(".news")


@pytest.mark.parametrize("move", ["place-6 6", "place-8 5", "big-6 8"])
def test_only_a_standing_place_buy_or_lay_bet_moves_and_only_to_another_number(sit, move):
    ann = sit()
    ann.bet("place-6", 6)
    ann.bet("big-6", 5)
    assert "You can only move your own" in ann.do(f"move {move}").alert


def test_a_bet_that_is_moved_stays_off(sit):
    ann = sit()
    ann.throw()
    ann.bet("place-6", 6)
    ann.do("off place-6")
    ann.do("move place-6 8")
    assert ann.bets == ["Place 8 $6 off"]


def test_a_locked_table_says_so_and_lets_only_its_opener_back(app):
    ann, bo, cy = party(app.test_client, "Ann", "Bo", "Cy")
    bo.do("leave")
    assert "The table is locked." in ann.do("lock").words(".news")
    ann.do("leave")
    assert "locked" in bo.submit("#return", bo.look(), action="come-back").alert
    assert ann.do("come-back").has("bet")
    ann.do("unlock")
    assert "The table is open again." in cy.look().words(".news")


def test_a_new_name_keeps_its_coach_and_takes_nobody_elses(app):
    ann, bo = party(app.test_client, "Ann", "Bo")
    bo.do("coach")
    ann.do("rename", name="Anna")
    bo.do("rename", name="Bob")
    assert [each.look().has("coach") for each in (ann, bo)] == [False, True]


def test_the_news_counts_the_throws_of_a_long_roll_but_not_of_a_single_one(sit):
    ann = sit("22 33 44 13")
    ann.do("roll-on")
    assert "That took" not in ann.throw().words("#toss")
    assert "That took 3 throws." in ann.throw().words("#toss")


def test_undo_reaches_back_past_its_limit_to_the_empty_layout(sit):
    ann = sit()
    for spot in ["pass", "place-4", *["field"] * UNDO_STEPS]:
        ann.bet(spot, 1)
    for _ in range(UNDO_STEPS):
        ann.do("undo")
    assert (ann.bets, ann.page.figure("rack")) == ([], 500_00)
