"""A duel between two browsers, whose only truth is the journal."""

import io
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from craps.store import database
from craps.verifier import verify
from tests.web.solo.pair import Duellist, invitation, two_phones
from tests.web.visitor import OverHttp


@pytest.fixture
def pair(app):
    return two_phones(app.test_client)


@pytest.fixture
def someone(app):
    return lambda: Duellist(app.test_client())


def news(visitor, page):
    return visitor.get(page("main")[0]["data-updates"])


def one_game(ann, bo, stake="25"):
    ann.do("offer", stake)
    bo.do("cover")
    return ann.do("roll")


def test_each_browser_has_only_its_own_buttons_and_its_own_balance(pair, script):
    script("34")
    ann, bo = pair
    assert (ann.actions, bo.actions) == (["offer", "stop"], ["stop"])
    assert "Ann's turn to offer" in bo.do("offer", "5").alert
    ann.do("offer", "25")
    assert (ann.actions, bo.actions) == (["stop"], ["cover", "stop"])
    assert "Bo's turn" in ann.do("cover", "0").alert
    bo.do("cover")
    assert "Ann's turn to throw" in bo.do("roll").alert
    ann.do("roll")
    assert (ann.money, bo.money) == ((525, 0, 475), (475, 0, 525))
    assert [each.page.words(".headline") for each in pair] == ["You won $25", "You lost $25"]
    assert ann.log == bo.log


def test_a_page_is_sent_again_only_once_the_other_has_moved(someone):
    ann, bo = someone(), someone()
    waiting = ann.start("two", name="Ann")
    assert news(ann, waiting).status == 204
    page = bo.join(invitation(bo), "Bo")
    assert news(ann, waiting).has("offer")
    assert news(bo, page).status == 204
    ann.do("offer", "5")
    answer = news(bo, page)
    assert (answer.has("cover"), "Set-Cookie" in answer.headers) == (True, False)


def test_a_third_person_is_told_that_the_duel_is_taken(someone):
    ann, bo, cy = someone(), someone(), someone()
    ann.start("two", name="Ann")
    link = invitation(cy)
    cy.start()
    cy.roll("5")
    form = cy.get(link)
    assert "both be called Ann" in bo.join(link, "ANN").alert
    bo.join(link.lower(), "Bo")
    assert "taken" in cy.submit("#join", form, name="Cy").alert
    assert ("taken" in cy.get(link).alert, cy.page.has("join")) == (True, False)
    assert (cy.get("/")("a[href^='/duels/']"), len(cy.get("/play").throws)) == ([], 1)
    assert bo.get(link).path == "/play"


def test_the_starter_can_give_up_waiting(someone):
    ann, bo = someone(), someone()
    ann.start("two", name="Ann")
    link = invitation(bo)
    assert ann.get("/stats").status == 200
    assert (ann.stop().path, ann.page(".listing")) == ("/", [])
    assert "stopped waiting" in bo.get(link).alert
    assert bo.get("/")("a[href^='/duels/']") == []


def test_a_forgotten_duel_leaves_the_lobby_and_the_television_never_goes_there(someone, clock):
    ann = someone()
    ann.start("two", name="Ann")
    link = invitation(someone())
    assert someone().get("/tv").path == "/tv"
    clock.wait(31 * 60)
    assert someone().get("/")("a[href^='/duels/']") == []
    ann.start("two", name="Ann")
    assert invitation(someone()) == link


def test_taps_whose_answers_were_lost_count_once(someone, script):
    script("22")
    ann, bo = someone(), someone()
    ann.get("/")
    ann.twin().start("two", name="Ann")
    ann.start("two", name="Ann")
    link = invitation(bo)
    bo.get(link)
    bo.twin().submit("#join", name="Bo")
    assert bo.submit("#join", name="Bo").path == "/play"
    ann.do("offer", "5")
    bo.do("cover")
    page = ann.get("/play")
    ann.twin().roll(page=page)
    assert "out of date" in ann.do("roll", page=page).alert
    assert bo.get("/play").throws == {1: "2 2"}


def test_joining_asks_before_it_ends_a_running_game(someone, script):
    script("22 34")
    ann, bo = someone(), someone()
    ann.start("two", name="Ann")
    bo.start()
    bo.roll("5")
    question = bo.join(invitation(bo), "Bo")
    assert (bo.money, ann.get("/play").words("h1")) == ((495, 10, 495), "Waiting for a friend")
    assert bo.submit("main form", question).words("#turn") == "Ann's turn"
    assert "1 game, balance $495" in bo.get("/").words(".listing")


def test_starting_another_game_asks_and_then_stops_the_duel_for_both(pair):
    ann, bo = pair
    assert "for both of you" in bo.start().words()
    assert ann.actions == ["offer", "stop"]
    bo.submit("main form")
    assert (ann.actions, bo.actions) == ([], ["roll", "stop"])


def test_either_can_stop_from_an_old_page_and_both_own_the_sheet(pair, someone, script):
    script("22 13")
    ann, bo = pair
    old = bo.get("/play")
    one_game(ann, bo)
    bo.do("stop", page=old)
    link = ann.get("/play")("#to-sheet")[0]["href"]
    bo.start()
    sheets = [each.get(link) for each in (ann, bo, someone())]
    assert [each.figure("you-balance") for each in sheets] == [525_00, 475_00, 525_00]
    assert {each.words("#winner, .accounts") for each in sheets} == {
        "Ann wins the duel, and is $25 up. Total amount betTotal amount wonFinal balance "
        "Ann$25.00$50.00 $525.00 Bo$25.00$0.00 $475.00"
    }
    assert [each.has("rematch") for each in sheets] == [True, True, False]
    assert [each.get("/").figure("total-result") for each in pair] == [25_00, -25_00]
    assert verify(io.BytesIO(bo.get(f"{link}/stats.json").body)).holds


def test_each_sets_only_their_own_phrase(pair):
    ann, bo = pair
    page = ann.get("/play")
    bo.submit("#move", bo.get("/play"), phrase="second", rival_phrase="not mine")
    ann.submit("#move", page, phrase="first")
    assert ann.stop().value("phrase") == "first\nsecond"


def test_a_rematch_needs_a_tap_from_each_and_admits_nobody_else(pair, someone, script):
    script("34")
    ann, bo = pair
    one_game(ann, bo)
    sheet, over = bo.stop(), ann.get("/play")
    address, _ = sheet.form("#rematch")
    assert someone().get(address).status == 403
    for _ in range(2):
        assert bo.submit("#rematch", sheet).words("h1") == "You asked for a rematch"
    assert someone().get("/")("a[href^='/duels/']") == []
    assert news(ann, over).words("#rematch") == "Rematch Bo wants one"
    for _ in range(2):
        ann.submit("#rematch", over)
    assert (bo.actions, ann.money) == (["offer", "stop"], (500, 0, 500))
    assert ann.page.words(".scoreboard dt") == "You Pot Bo"
    assert bo.get("/play").words(".scoreboard dt") == "You Pot Ann"


def test_a_rematch_asks_before_it_ends_another_game(pair):
    ann, bo = pair
    sheet = ann.stop()
    ann.start()
    ann.roll("5")
    assert "still playing" in ann.submit("#rematch", sheet).words("h1")
    assert ann.submit("main form").words("h1") == "You asked for a rematch"
    assert "Ann wants one" in bo.get("/stats").words("#rematch")


def test_without_the_database_it_refuses_moves_and_never_forks(make_app, monkeypatch, tmp_path):
    monkeypatch.setattr(database, "PATIENCE_MS", 10)
    ann, bo = two_phones(make_app().test_client)
    page = ann.get("/play")
    with closing(sqlite3.connect(tmp_path / "data" / "craps.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        refused = ann.do("offer", "5", page)
    assert (refused.status, "nothing was changed" in refused.alert) == (503, True)
    ann.do("offer", "7", page)
    assert bo.log[-1] == "Ann bets $7.00"


def test_a_cookie_that_is_ahead_of_the_journal_is_never_adopted(make_app, tmp_path):
    app = make_app()
    ann, bo = two_phones(app.test_client)
    app.extensions["craps"].close()
    shutil.copytree(tmp_path / "data", tmp_path / "backup")
    ann.do("offer", "25")
    bo.do("cover")
    restored = bo.twin(make_app("backup"))
    assert (restored.get("/play").figure("pot"), restored.page.has("roll")) == (0, False)
    (tmp_path / "empty").mkdir()
    shutil.copy(tmp_path / "data" / "secret.key", tmp_path / "empty")
    assert "so it is over" in bo.twin(make_app("empty")).get("/play").alert


def test_racing_joins_seat_one_friend_and_kill_9_loses_nothing(server):
    ann, *friends = (Duellist(OverHttp(server.port)) for _ in range(7))
    ann.start("two", name="Ann")
    link = invitation(ann)
    forms = [each.get(link) for each in friends]
    with ThreadPoolExecutor() as pool:
        pages = pool.map(lambda each, form: each.submit("#join", form, name="Bo"), friends, forms)
    (bo,) = (each for each, page in zip(friends, pages, strict=True) if page.path == "/play")
    ann.do("offer", "25")
    page = bo.get("/play")
    bo.do("cover", page=page)
    server.kill()
    server.start()
    bo.do("cover", page=page)
    assert (ann.money, ann.actions) == ((475, 50, 475), ["roll", "stop"])
