"""Sleep, restarts, lost seats and empty racks never stall a table or tell it wrong."""

import io
import time

import pytest

from craps import verifier
from tests.web.party import Guest, only, party, shooter


@pytest.fixture
def three(app):
    return party(app.test_client, "Ann", "Bo", "Cy")


def test_an_hour_of_the_hosts_sleep_changes_nobodys_standing(three, clock):
    _, bo, _ = three
    clock.wait(3600)
    assert (shooter(bo), bo.page("#hosting"), bo.page("#rail .away")) == ("Ann", [], [])
    assert "Only the host" in bo.do("end").alert
    only([bo], clock, 90)
    assert shooter(bo) == "Bo"


def test_a_last_call_that_the_host_slept_through_begins_again(three, clock):
    ann, bo, _ = three
    ann.do("roll")
    page = bo.look()
    clock.wait(70)
    assert bo.bet("field", 5, page).figure("rack") == 495_00
    clock.wait(5)
    assert list(bo.look().throws) == [1]


def test_with_the_clock_set_back_the_absent_still_go_away(three, clock):
    _, bo, _ = three
    clock.wait(-3600)
    bo.look()
    only([bo], clock, 60)
    assert bo.page.words("#rail .away bdi") == "Ann Cy"


def test_time_passes_for_a_running_server_that_nobody_visits(make_app, clock, monkeypatch):
    monkeypatch.setattr("craps.store.uptime._BEAT_SECONDS", 0.001)
    _, bo = party(make_app().test_client, "Ann", "Bo")
    for _ in range(30):
        clock.wait(5)
        time.sleep(0.01)
    assert bo.look().words("#rail .away bdi") == "Ann"


def test_a_restart_does_not_give_the_hosts_role_to_an_absent_opener(three, clock, make_app):
    ann, bo, _ = three
    only([bo], clock, 600)
    restarted = make_app()
    assert bo.twin(restarted).get(bo.table)("#hosting")
    assert ann.twin(restarted).get(ann.table)("#hosting")


def test_a_host_who_only_watches_the_tv_view_goes_away_and_has_a_way_back(three, clock):
    ann, bo, _ = three
    for _ in range(3):
        only([bo], clock, 30)
        ann.get(f"{ann.table}/updates?tv&after=0")
        television = ann.get(f"{ann.table}/tv")
    assert shooter(bo) == "Bo"
    assert ann.get(television("a.button")[0]["href"])("#hosting")


def test_the_dice_pass_over_someone_who_cannot_make_the_smallest_bet(app, script):
    script("22 34 22 34")
    ann, bo, cy = party(app.test_client, "Ann", "Bo", "Cy", minimum="5")
    ann.bet("any-7", "499.50")
    for throws, then in ((1, "Bo"), (1, "Cy"), (2, "Bo")):
        for _ in range(throws):
            for action in ("ready", "roll"):
                has_the_dice = {"Ann": ann, "Bo": bo, "Cy": cy}[shooter(bo)]
                for guest in (bo, cy) if action == "ready" else (has_the_dice,):
                    guest.do(action)
        assert shooter(ann) == then
    assert bo.do("pass-dice").words("#rail .shooter bdi") == "Cy"
    assert cy.do("pass-dice").words("#rail .shooter bdi") == "Bo"
    ann.do("end")
    assert verifier.verify(io.BytesIO(ann.get(f"{ann.table}/stats.json").body)).holds


@pytest.mark.parametrize("action", ["pass-dice", "leave"])
def test_a_last_call_ends_without_a_throw_when_its_shooter_gives_the_dice_up(three, clock, action):
    ann, bo, _ = three
    ann.do("roll")
    ann.do(action)
    clock.wait(5)
    assert (shooter(bo), bo.page.throws, bo.page("#last-call")) == ("Bo", {}, [])


def test_two_taps_that_pass_the_same_shooters_dice_skip_nobody(three):
    ann, _, _ = three
    page = ann.look()
    ann.submit("#host", page, action="pass-dice")
    assert "already gone to Bo" in ann.submit("#host", page, action="pass-dice", tap="2").alert
    assert shooter(ann) == "Bo"


def link_to(host, number):
    host.submit("#host", host.look(), action=host.page(f"#link-{number}")[0]["value"])
    return host.page(f"#seat-link-{number}")[0]["value"]


def test_someone_who_sat_down_under_a_new_name_can_use_their_seat_link(three, app, clock):
    ann, bo, _ = three
    bo.bet("field", 25)
    again = Guest(app.test_client())
    again.join(ann.table, "Bo again")
    only([ann, again], clock, 60)
    assert "Bo again, who will leave" in again.get(link_to(ann, 1)).words()
    page = again.submit("main form")
    assert (page.figure("rack"), page.words("#rail bdi")) == (475_00, "Ann Bo Cy")


def test_someone_who_left_can_be_given_a_link_that_seats_them_again(three, app, script):
    script("11")
    ann, bo, cy = three
    bo.bet("field", 25)
    for guest, action in (
        (bo, "ready"),
        (cy, "ready"),
        (ann, "roll"),
        (bo, "leave"),
        (ann, "lock"),
    ):
        guest.do(action)
    link, phone = link_to(ann, 1), Guest(app.test_client())
    bo.look()
    phone.get(link)
    assert (phone.submit("main form").figure("rack"), len(phone.page("#bet"))) == (550_00, 1)


def test_removing_a_player_asks_first_and_can_be_reversed(three):
    ann, bo, _ = three
    assert ann.look().words("#guest-1 details:not([open]) button") == "Yes, remove Bo"
    ann.do("remove 1")
    assert "Only the host" in three[2].do("let-back 1").alert
    ann.submit("#host", action=ann.page("#let-back-1")[0]["value"])
    assert bo.bet("pass", 5).figure("rack") == 495_00


def headline_on_tv(host):
    host.do("end")
    return host.get(f"{host.table}/tv").words("#headline")


def test_the_tv_crowns_the_best_of_all_who_played_even_one_who_left(app, script):
    script("11")
    ann, bo = party(app.test_client, "Ann", "Bo")
    bo.bet("field", 5)
    bo.do("ready")
    ann.throw()
    bo.do("leave")
    others = [Guest(app.test_client()) for _ in range(11)]
    for number, guest in enumerate(others):
        guest.join(ann.table, f"P{number}")
    assert "Bo" in ann.look().words("#players .players")
    assert headline_on_tv(ann) == "Bo comes out on top"
    assert ann.page.words("#podium bdi").startswith("Bo Ann")


def test_the_tv_shows_a_table_that_thirteen_players_have_all_left(app):
    (ann,) = party(app.test_client, "Ann")
    for number in range(12):
        guest = Guest(app.test_client())
        guest.join(ann.table, f"P{number}")
        guest.do("leave")
    ann.do("leave")
    assert "and 1 more" in ann.get(f"{ann.table}/tv").words("#standings")
    ann.submit("#return", ann.look(), action="end")
    assert ann.get(f"{ann.table}/tv").words("#headline") == "Nobody made a bet"


@pytest.mark.parametrize(
    ("players", "winners", "said"),
    [
        (1, 0, "That was P0's night"),
        (2, 2, "P0 and P1 share first place"),
        (3, 2, "P0 and P1 share first place"),
        (5, 4, "4 players share first place"),
    ],
)
def test_the_tv_shares_a_tie(app, script, players, winners, said):
    script("11")
    guests = party(app.test_client, *(f"P{n}" for n in range(players)))
    for number, guest in enumerate(guests):
        guest.bet("field" if number < winners else "any-7", 5)
        guest.do("ready")
    guests[0].throw()
    assert headline_on_tv(guests[0]) == said
