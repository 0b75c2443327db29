"""Laps, Ready that lasts, the podium and the rematch."""

import io

import pytest

from craps import verifier
from tests.web.party import Guest, only, party, shooter

SEVEN_OUT = "22 34 "


@pytest.fixture
def three(app):
    return party(app.test_client, "Ann", "Bo", "Cy", laps="1")


def throw(guests, times=1):
    for _ in range(times):
        for guest in guests:
            guest.do("ready")
        next(guest for guest in guests if guest.look()("#roll:not([hidden])")).do("roll")


def lap(guest):
    return guest.look().words("#lap")


def podium(page):
    rows = (each.select(".medal, .finisher, .sum") for each in page("ol#podium li"))
    return [" ".join(words for part in row for words in part.stripped_strings) for row in rows]


def awards(page):
    return [each.get_text() for each in page("#podium .award span")]


def test_a_match_ends_when_everyone_has_sevened_out_in_its_last_lap(app, script):
    script(SEVEN_OUT * 4)
    both = ann, bo = party(app.test_client, "Ann", "Bo", laps="2")
    bo.bet("dont-pass", 10)
    seen = []
    for _ in range(4):
        seen.append(lap(bo))
        said = ann.look().words("#toss")
        throw(both, 2)
    assert seen == [
        *("Lap 1 of 2 2 turns left", "Lap 1 of 2 1 turn left"),
        *("Lap 2 of 2 2 turns left", "Lap 2 of 2 Last shooter"),
    ]
    assert "Last shooter: Bo!" in said
    assert ann.look().words("#welcome-title") == "Bo wins the match"
    assert verifier.verify(io.BytesIO(ann.get(f"{ann.table}/stats.json").body)).holds


def test_an_open_night_has_no_laps_and_goes_on(app, script):
    script(SEVEN_OUT * 2)
    (ann,) = party(app.test_client, "Ann", laps="")
    assert (ann.throw(4)("#lap"), ann.page("#podium")) == ([], [])


@pytest.mark.parametrize("typed", ["0", "4", "two"])
def test_a_match_has_one_to_three_laps(app, typed):
    assert "laps" in Guest(app.test_client()).open(laps=typed).alert


def test_passing_the_dice_does_not_count_and_a_latecomer_joins_the_lap(three, app, script):
    script(SEVEN_OUT * 4)
    ann = three[0]
    ann.do("pass-dice")
    throw(three, 4)
    assert (shooter(ann), lap(ann)) == ("Ann", "Lap 1 of 1 Last shooter")
    di = Guest(app.test_client())
    di.join(ann.table, "Di")
    assert lap(ann) == "Lap 1 of 1 2 turns left"
    throw([*three, di], 2)
    assert ann.look()("#podium") == []
    assert di.do("leave")("#podium")


def test_a_lap_ends_without_someone_who_stays_away_or_has_long_been_broke(three, clock, script):
    script(SEVEN_OUT)
    ann, bo, _ = three
    bo.bet("any-7", 500)
    throw(three, 2)
    assert lap(ann) == "Lap 1 of 1 Last shooter"
    only([ann, bo], clock, 90)
    assert ann.page("#podium")


def test_the_first_one_back_from_supper_does_not_find_the_match_over(three, app, clock, script):
    script(SEVEN_OUT)
    ann, bo, _ = three
    throw(three, 2)
    for _ in range(10):
        clock.wait(30)
        Guest(app.test_client()).get(f"{ann.table}/tv")
    only([ann], clock, 30)
    only([ann, bo], clock, 90)
    assert lap(ann) == "Lap 1 of 1 1 turn left"


def test_a_broke_player_buys_in_again_once_and_a_match_with_no_money_left_ends(app, script):
    script("34 34 34 34")
    both = ann, bo = party(app.test_client, "Ann", "Bo", laps="3")
    for guest in both:
        guest.bet("field", 500)
        throw(both)
        guest.do("buy-in")
        guest.bet("field", 500)
        throw(both)
        if guest is ann:
            assert ("only once" in ann.do("buy-in").alert, ann.page("#buy-in")) == (True, [])
    assert podium(bo.look()) == ["1st A Ann 2 buy-ins −$1,000", "1st B Bo 2 buy-ins −$1,000"]


def test_ready_lasts_until_a_bet_is_decided_or_the_point_is_set_or_ended(three, script):
    script("22 33 44 15 13")
    ann, bo, cy = three
    bo.bet("pass", 5)
    cy.bet("place-8", 6)
    still_ready = []
    for _ in range(5):
        throw(three)
        still_ready.append(ann.look().words("#rail .ready:not(.shooter) bdi"))
    assert still_ready == ["", "Bo Cy", "Bo", "Bo Cy", ""]


def test_a_ready_player_can_always_stop_being_ready(three, script):
    script("22 33")
    ann, bo, _ = three
    throw(three)
    old_page = bo.do("ready")
    throw(three)
    assert bo.do("unready", old_page).alert == ""
    assert "Last bets" in ann.do("roll").words()


def test_every_phone_and_the_tv_show_places_ties_the_best_hand_and_the_biggest_win(app, script):
    script("11 34")
    everyone = ann, bo, cy, di = party(app.test_client, "Ann", "Bo", "Cy", "Di")
    bo.bet("field", 10)
    cy.bet("field", 5)
    di.bet("any-7", 5)
    throw(everyone)
    cy.bet("pass", 10)
    throw(everyone)
    ann.do("end")
    for page in (ann.page, di.look(), bo.get(f"{bo.table}/tv")):
        assert podium(page) == [
            "1st B Bo +$20",
            "1st C Cy +$20",
            "3rd D Di −$5",
            "A Ann made no bet",
        ]
        assert awards(page)[::3] == [
            "The biggest win on one throw: $20.",
            "The longest turn with the dice: 2 throws.",
        ]
        assert ("Bo and Cy share first place" in page.words(), list(page.throws)) == (True, [1, 2])


def test_the_best_hand_and_the_biggest_win_are_shared_by_equals(three, script):
    script("22 34 22 34")
    ann, bo, cy = three
    for _ in range(2):
        bo.bet("dont-pass", 10)
        cy.bet("dont-pass", 10)
        throw(three)
        throw(three)
    bos, cys, anns = awards(ann.do("end"))
    assert bos == "Tied for the biggest win on one throw: $10."
    assert cys == "Tied for the boldest bet: $10."
    assert anns == "Tied for the longest turn with the dice: 2 throws."


def test_a_night_with_no_throw_has_a_podium_and_no_superlatives(three):
    page = three[0].do("end")
    assert (len(podium(page)), awards(page)) == (3, ["Kept all $500 safe."] * 3)


def colours(page):
    return {each.bdi.get_text(): each.i["class"][1] for each in page("#rail li")}


def test_a_rematch_seats_everyone_afresh_with_the_same_rules_names_and_colours(app, script):
    script("11")
    ann, bo, cy = party(app.test_client, "Ann", "Bo", "Cy", laps="2", buy_in="200")
    cy.bet("field", 5)
    throw([ann, bo, cy])
    before = ann.look()
    bo.do("leave")
    assert "once this one has ended" in ann.do("rematch").alert
    ended = ann.do("end")
    assert (
        "Only the host" in cy.submit("#move", before, action="rematch", csrf_token=token(cy)).alert
    )
    new = ann.do("rematch", ended)
    assert new.path != ann.table
    assert new.value("commitment") != before.value("commitment")
    assert ann.do("rematch", ended).path == new.path

    assert cy.look()("main")[0]["data-next"] == new.path
    page = cy.get(new.path)
    assert (page.figure("rack"), page.throws, page.words("#lap")) == (
        200_00,
        {},
        "Lap 1 of 2 2 turns left",
    )
    assert colours(page) == {"Ann": "seat-0", "Cy": "seat-2"}
    assert colours(bo.join(new.path, "Bo")) == colours(before)
    assert new.path in [each["href"] for each in cy.get("/tables")(".listing a")]


def token(guest):
    return guest.get("/tables").form("#open")[1]["csrf_token"]


def test_a_guest_who_reaches_the_rematch_first_does_not_take_over_and_it_survives_a_restart(
    three, clock, make_app
):
    ann, bo, _ = three
    only(three, clock, 900)
    address, fields = ann.do("end").form("#move")
    new = ann.client.post(address, data=fields | {"action": "rematch"}).location
    assert (bo.get(new).words("#rail .shooter bdi"), bo.page("#host-menu")) == ("Ann", [])
    ann.table = new
    ann.do("end")
    third = ann.do("rematch").path
    assert bo.twin(make_app()).get(third).figure("rack") == 500_00


def test_the_table_says_what_the_shooter_needs_and_marks_a_made_point_and_a_hot_hand(app, script):
    script("22 13 33 15 22 34")
    (ann,) = party(app.test_client, "Ann")
    assert ann.bet("pass", 10).words("#needs") == "Ann starts a new game"
    assert ann.throw().words("#needs") == "Ann needs 4 before a 7"
    assert list(ann.throw()("#cheer")[0].stripped_strings) == ["+$10", "Point made!"]
    assert ann.throw(2).words("#cheer") == "Hot hand: 2 points made"
    assert (ann.throw()("#cheer"), len(ann.page("#rail .hot"))) == ([], 1)
    assert ann.throw()(".hot, .hot-hand") == []


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        ("Mum Mia Max Dad", "Mu Mi Ma D"),
        ("ann Anna Annabel", "Ann Anna Annab"),
        ("Player1 Player2", "P1 P2"),
        ("Christopher Christine", "Co Ci"),
        ("Alexander1 Alejandro1 Alexander2 Alejandro2", "A1 A1·2 A2 A2·2"),
    ],
)
def test_a_badge_has_the_shortest_start_of_a_name_that_tells_it_apart(app, names, shown):
    assert party(app.test_client, *names.split())[0].look().words("#rail .badge") == shown


def test_someone_who_never_bet_has_no_place_even_if_the_rest_are_down(three, script):
    script("11")
    ann, bo, cy = three
    ann.bet("field", 5)
    ann.do("undo")
    bo.bet("pass", 10)
    cy.bet("pass", 5)
    throw(three)
    page = ann.do("end")
    assert podium(page) == ["1st C Cy −$5", "2nd B Bo −$10", "A Ann made no bet"]
    assert page.words("#welcome-title") == "Cy wins the match"
    sheet = ann.get(f"{ann.table}/stats")
    assert sheet.words("#standings bdi, [data-label=Result]") == "Cy −$5.00 Bo −$10.00 Ann No bet"


def test_when_the_host_goes_after_the_end_another_player_calls_the_rematch(three, clock):
    ann, bo, cy = three
    ann.do("end")
    assert bo.look()("#rematch") == []
    only([bo, cy], clock, 60)
    new = bo.do("rematch").path
    assert (cy.get(new).words("#rail bdi"), ann.get(new).figure("rack")) == ("Bo Cy Ann", 500_00)


def test_the_hosts_tv_calls_the_rematch_and_every_tv_follows(three, app, clock):
    ann, bo, _ = three
    only([bo], clock, 600)
    bo.do("end")
    tv = Guest(app.test_client())
    assert tv.get(f"{ann.table}/tv")("#rematch") == []
    second = ann.submit("#move", ann.get(f"{ann.table}/tv"), action="rematch").path
    assert second.endswith("/tv")
    assert tv.get(f"{ann.table}/tv").path == second != f"{ann.table}/tv"
    ann.table = second.removesuffix("/tv")
    ann.do("end")
    assert f"{ann.do('rematch').path}/tv" == tv.get(f"{bo.table}/tv").path


def test_a_removed_player_stays_out_of_every_rematch_until_the_host_relents(three):
    ann, bo, _ = three
    fields = Guest(bo.client.application.test_client()).get(ann.table).form("#join")[1]
    ann.do("remove 1")
    for _ in range(2):
        ann.do("end")
        ann.table = bo.table = ann.do("rematch").path
        assert (ann.page.words("#rail bdi"), bo.look()("#join")) == ("Ann Cy", [])
        sent = fields | {"csrf_token": token(bo), "name": "Not Bo"}
        assert "removed you" in bo.post(bo.table, sent).alert
    ann.submit("#host", ann.look(), action=ann.page("#unbar")[0]["value"])
    assert bo.join(ann.table, "Bo").figure("rack") == 500_00


def test_a_rematch_at_a_browsers_limit_keeps_the_match_that_has_just_ended(app, monkeypatch):
    monkeypatch.setattr("craps.store.table_store.MOST_FOR_A_BROWSER", 3)
    ann, bo = Guest(app.test_client()), Guest(app.test_client())
    for _ in range(3):
        ann.open()
        ann.throw()
    bo.join(ann.table, "Bo")
    statuses = []
    for _ in range(2):
        ann.do("end")
        ended, ann.table = ann.table, ann.do("rematch").path
        assert bo.get(ended)("main")[0]["data-next"] == ann.table
        statuses.append(bo.look().status)
    assert statuses == [200, 404]


def test_a_mistyped_name_is_corrected_everywhere_and_the_record_verifies(three, script):
    script("11 22")
    ann, bo, _ = three
    ann.bet("field", 5)
    throw(three)
    assert "Bo is already here" in ann.submit("#rename", action="rename", name=" bo").alert
    assert "Type a name" in ann.submit("#rename", action="rename", name="").alert
    page = ann.submit("#rename", action="rename", name="Anne")
    assert (shooter(bo), page.figure("rack"), bool(page("#results li"))) == ("Anne", 510_00, True)
    throw(three)
    assert awards(ann.do("end"))[0] == "The biggest win on one throw: $10."
    assert "Anne held the dice longest, for 2 throws" in ann.get(f"{ann.table}/stats").words()
    assert verifier.verify(io.BytesIO(ann.get(f"{ann.table}/stats.json").body)).holds
