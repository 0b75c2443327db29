import io

import pytest

from craps import verifier
from craps.fairness import FairDice
from tests.web.party import Guest, only, party, shooter


@pytest.fixture
def three(app):
    return party(app.test_client, "Ann", "Bo", "Cy")


@pytest.fixture
def stranger(app, three):
    guest = Guest(app.test_client())
    guest.table = three[0].table
    return guest


def test_a_code_is_found_as_people_type_it(three, stranger):
    code = stranger.table[-5:]
    for typed in (code.lower(), f" {code[:2]}-{code[2:]} ", f"http://host/tables/{code}/"):
        assert stranger.get(f"/tables?code={typed}").path == stranger.table
    assert stranger.get(stranger.table.lower()).path == stranger.table
    assert "No table has that code" in stranger.get("/tables?code=00000").alert


def test_too_many_wrong_codes_are_refused_for_a_minute_but_nobody_loses_a_seat(
    three, stranger, clock
):
    assert {stranger.get("/tables/00000").status for _ in range(30)} == {404}
    assert (stranger.look().status, three[0].look().status) == (429, 200)
    clock.wait(60)
    assert stranger.look().status == 200


@pytest.mark.parametrize("name", ["ann", " A N N ", "Ａｎｎ", "An\u200bn"])
def test_a_name_that_differs_only_in_case_or_spacing_is_refused_kindly(stranger, name):
    page = stranger.join(stranger.table, name)
    assert "Ann is already here" in page.alert
    assert (page("#name")[0]["value"], page("#rack")) == (name, [])


@pytest.mark.parametrize(("name", "cause"), [("\u3164", "Type a name"), ("x" * 25, "up to 24")])
def test_a_blank_or_long_name_is_refused(stranger, name, cause):
    assert cause in stranger.join(stranger.table, name).alert


def test_names_in_any_script_stay_text_and_get_their_own_short_names(app):
    guests = party(app.test_client, "Ann", "<b>al</b>", "al", "幸運", "سارة", "कि", "की", "🎲")
    page = guests[0].look()
    assert page.words("#rail bdi") == "Ann <b>al</b> al 幸運 سارة कि की 🎲"
    assert page.words("#rail .badge") == "An B Al 幸 س कि की 🎲"


def test_a_join_whose_answer_was_lost_still_gives_the_seat(stranger):
    stranger.look()
    stranger.twin().submit("#join", name="Di")
    assert stranger.submit("#join", name="Di").figure("rack") == 500_00


def test_everyone_sees_everyones_chips_and_a_watcher_has_no_controls(three, stranger):
    ann, bo, _ = three
    waiting = ann.look()
    bo.bet("field", 7)
    assert ann.bet("field", 5, waiting).alert == ""
    assert ann.page.words("#spot-field .others") == "B"
    for page in (stranger.look(), stranger.get(f"{stranger.table}/tv")):
        assert (page.words("#spot-field .badge"), page("#bet, #move")) == ("A B", [])
    assert "Bo $500" in " ".join(page("#standings")[0].stripped_strings)
    assert page("form, button:not(#sound)") == []


def test_only_the_shooter_throws_and_at_once_if_all_are_ready(three, script):
    script("22")
    ann, bo, cy = three
    assert "Only the shooter throws" in bo.do("roll").alert
    bo.do("ready")
    cy.do("ready")
    page = ann.do("roll")
    assert (list(page.throws), page("#rail .ready")) == ([1], [])


def test_otherwise_a_last_call_ends_in_a_throw_and_a_late_bet_is_refused(three, clock, script):
    script("11")
    ann, bo, cy = three
    assert "Last bets" in ann.do("roll").words()
    clock.wait(4.9)
    ann.do("roll")  # does not put the deadline off
    late = cy.look()
    assert bo.bet("field", 5).throws == {}
    clock.wait(0.1)
    page = cy.bet("field", 5, late)
    assert page.alert == "The dice had already been thrown, so that bet wasn't placed."
    assert (page.figure("rack"), bo.look().figure("rack")) == (500_00, 510_00)


def test_the_last_call_is_cut_short_when_the_last_player_is_ready(three):
    ann, bo, cy = three
    ann.do("roll")
    assert bo.do("ready").throws == {}
    assert list(cy.do("ready").throws) == [1]


def test_after_a_restart_the_last_call_begins_again_and_the_absent_are_still_away(
    three, clock, make_app
):
    ann, bo, _ = three
    only([ann, bo], clock, 90)
    assert ann.do("roll").words("#rail .away bdi") == "Cy"
    clock.wait(100)
    ann = ann.twin(make_app())
    page = ann.get(bo.table)
    assert (page.words("#last-call b"), page.words("#rail .away bdi")) == ("5", "Cy")
    clock.wait(5)
    assert list(ann.get(bo.table).throws) == [1]


def test_the_dice_pass_from_an_absent_shooter_whose_bets_go_on_being_settled(three, clock, script):
    script("22 13")
    ann, bo, cy = three
    ann.bet("pass", 10)
    ann.do("roll")
    only([cy], clock, 120)
    assert (shooter(cy), cy.page(".numbers")[0]["data-point"]) == ("Cy", "4")
    assert "The dice are yours now." in cy.page.words("#toss")
    assert list(cy.do("roll").throws) == [1, 2]
    assert ann.look().figure("rack") == 510_00
    assert shooter(bo) == "Cy"


def test_a_broke_player_buys_in_again_and_the_standings_count_it(app, script):
    script("34")
    ann, bo = party(app.test_client, "Ann", "Bo")
    assert "run out of money" in ann.do("buy-in").alert
    ann.bet("field", 500)
    bo.do("ready")
    ann.do("roll")
    assert shooter(ann) == "Bo"
    assert ann.do("buy-in").figure("rack") == 500_00
    rows = ann.get(f"{ann.table}/stats")("#standings tbody tr")
    assert list(rows[0].stripped_strings)[1:5] == ["Ann", "−$500.00", "$500.00", "2"]


def test_a_leaver_takes_what_may_come_down_and_the_rest_rides(app, script):
    script("22 22")
    ann, bo = party(app.test_client, "Ann", "Bo")
    bo.bet("pass", 10)
    bo.bet("place-6", 6)
    bo.do("ready")
    ann.throw()
    assert (bo.do("leave").figure("rack"), bo.page.figure("worth")) == (490_00, 500_00)
    assert "has left" in bo.do("repeat").alert
    assert ann.throw().words("#rail bdi") == "Ann"
    assert bo.do("come-back").figure("rack") == 510_00


def test_a_thirteenth_player_waits_for_a_seat_to_come_free(app):
    guests, late = party(app.test_client, *(f"P{n}" for n in range(11))), Guest(app.test_client())
    page = late.get(table := guests[0].table)
    Guest(app.test_client()).join(table, "P11")
    refused = late.submit("#join", page, name="P12")
    assert "All 12 seats are taken" in refused.alert
    assert ("Every seat is taken" in refused.words("#welcome"), refused("#join")) == (True, [])
    guests[3].do("leave")
    assert late.join(table, "P12").figure("rack") == 500_00


@pytest.mark.parametrize("action", ["pass-dice", "remove 2", "lock", "end", "link 2"])
def test_the_server_checks_each_of_the_hosts_rights(three, stranger, clock, action):
    ann, bo, _ = three
    only([ann, bo], clock, 60)
    before = ann.version
    assert "Only the" in bo.do(action).alert
    fields = {**stranger.look().form("#join")[1], "throw": "1", "tap": "x", "action": action}
    assert "don't have a seat" in stranger.post(ann.table, fields).alert
    assert ann.version == before
    assert ann.do(action).alert == ""
    assert ann.version > before


def test_a_locked_table_admits_nobody_and_a_removed_player_stays_out(three, stranger):
    ann, bo, _ = three
    page = bo.look()
    ann.do("remove 1")
    assert "has left" in bo.bet("pass", 5, page).alert
    assert "removed you" in bo.do("come-back", page).alert
    page = stranger.look()
    ann.do("lock")
    assert "locked" in stranger.submit("#join", page, name="Di").alert
    assert stranger.look()("#join") == []
    ann.do("unlock")
    assert stranger.join(ann.table, "Di").figure("rack") == 500_00


def test_the_host_role_passes_on_after_ten_minutes_and_returns_with_the_opener(three, clock):
    ann, bo, cy = three
    only([cy], clock, 570)
    assert cy.page("#hosting") == []
    only([cy], clock, 30)
    assert cy.page("#hosting")
    assert bo.look()("#hosting") == []
    assert (bool(ann.look()("#hosting")), cy.look()("#hosting")) == (True, [])


@pytest.fixture
def link(three, clock):
    ann, bo, cy = three
    bo.bet("pass", 25)
    assert "is still here" in ann.do("link 1").alert
    only([ann, cy], clock, 60)
    return ann.do("link 1")("#seat-link-1")[0]["value"]


def test_a_link_gives_a_seat_back_once_by_post_and_revokes_the_old_cookie(
    three, stranger, link, app
):
    _, bo, cy = three
    assert "made a link" in cy.look().words("#toss")
    assert link[-20:].encode() not in cy.page.body
    latecomer = Guest(app.test_client())
    latecomer.get(link)
    assert "Are you Bo?" in stranger.get(link).words()
    assert stranger.submit("main form").figure("rack") == 475_00
    assert "no longer works" in latecomer.submit("main form").alert
    assert "don't have a seat" in bo.bet("field", 5, bo.page).alert
    assert "moved to another device" in bo.page.words()


def test_a_guessed_link_gives_no_seat_while_a_real_one_is_waiting(three, stranger, link):
    assert "no longer works" in stranger.get(f"{link[:-4]}AAAA").alert


def test_taking_a_seat_back_does_not_make_someone_the_host(three, link, app):
    ann, _, cy = three
    cy.get(link)
    assert not cy.submit("main form").has("host-menu")
    assert ann.look().has("host-menu")


def test_a_link_lasts_ten_minutes(three, stranger, link, clock):
    clock.wait(599)
    assert stranger.get(link).status == 200
    clock.wait(1)
    assert "no longer works" in stranger.submit("main form").alert


def test_a_dead_link_and_a_locked_table_say_how_to_get_a_seat_back(three, stranger, link, clock):
    ann, _, cy = three
    ann.do("lock")
    clock.wait(600)
    for page in (stranger.get(link), cy.get(link)):
        assert "Ask Ann, the host, for a link to your seat" in page.words()
    assert "Ask Ann, the host" in stranger.look().words("#lost-seat[open]")


def test_a_link_dies_when_its_player_comes_back_and_takes_no_second_seat(three, stranger, link):
    ann, bo, _ = three
    ann.get(link)
    assert "This browser is Ann's" in ann.submit("main form").alert
    bo.look()
    assert "no longer works" in stranger.get(link).alert


def test_the_phrases_are_joined_in_seat_order_and_the_nights_record_verifies(three, clock):
    ann, bo, cy = three
    cy.do("phrase", phrase="third")
    ann.do("phrase", phrase="first")
    assert "lucky phrase once" in ann.do("phrase", phrase="again").alert
    for _ in range(12):
        for guest in (ann, cy):
            guest.bet("come", 3)
            guest.do("roll")
        only([ann, cy], clock, 30)
    assert "before the first throw" in bo.do("phrase", phrase="late").alert
    cy.do("leave")
    seen = ann.look().throws
    ann.do("end")
    sheet = bo.get(f"{ann.table}/stats")
    assert sheet.value("phrase") == "first\nthird"
    dice = FairDice(bytes.fromhex(sheet.value("seed")), "first\nthird")
    assert seen == {n: f"{dice(n).first} {dice(n).second}" for n in seen}
    assert verifier.verify(io.BytesIO(bo.get(f"{ann.table}/stats.json").body)).holds
