"""Both games in Safari's engine, over plain HTTP."""

import time

import pytest

from tests.browser import webkit
from tests.browser.conftest import go_without
from tests.web.challenges.friends import challenge
from tests.web.visitor import OverHttp


@pytest.fixture(scope="module")
def shared_phone(tmp_path_factory):
    if not webkit.is_installed():
        go_without(webkit.HOW_TO_GET_IT)
    with webkit.launch(tmp_path_factory.mktemp("webkit")) as phone:
        yield phone


@pytest.fixture
def phone(shared_phone, make_app):
    """At a site of its own. A script error or a breach of the CSP fails the test."""
    phone = shared_phone
    phone.proxy.app = make_app(CLOCK=time.time)
    phone.open("/rules")
    phone.driver.delete_all_cookies()
    phone.run("sessionStorage.clear()")
    assert phone.run("return document.hasFocus()")
    assert phone.run("return [innerWidth, innerHeight, isSecureContext]") == [*webkit.SIZE, False]
    yield phone
    faults = phone.run("return sessionStorage.faults")
    phone.driver.get("about:blank")
    assert not faults


def start_a_duel(phone):
    phone.open("/")
    phone.tap("form:has([value=duel]) button")
    phone.find("#roll")


def stop_the_duel(phone):
    phone.tap("#stop summary")
    phone.tap("#stop [value=stop]")
    phone.sees("h1", "Final game statistics")


def open_a_table(phone):
    phone.open("/tables")
    phone.type("#open [name=name]", "Ann")
    phone.tap("#open > button")
    phone.find("#roll")


def end_the_night(phone):
    phone.tap("#host-menu > summary")
    phone.tap("#ending summary")
    phone.tap("#ending [value=end]")
    phone.waits_to_see("#to-sheet")  # a party first shows how its last game ended
    phone.tap("#to-sheet")
    phone.find("#you-balance")


def test_a_duel_is_played_through_to_its_sheet(phone, script):
    script("22 13 11")
    start_a_duel(phone)
    phone.tap("#chips [value='25']")
    phone.tap("#roll")
    phone.sees(".headline", "You need 4 before a 7")
    phone.tap("#roll")
    phone.sees("#balance", "$525")
    phone.type("#bet", "10")
    phone.tap("#roll")
    phone.sees("#balance", "$535")
    stop_the_duel(phone)
    phone.sees("#you-balance", "$535.00")


def test_a_table_is_played_through_to_its_sheet(phone, script):
    script("22 13")
    open_a_table(phone)
    phone.tap("#spot-pass")
    phone.sees("#rack", "$495")
    phone.tap("#roll")
    phone.sees("#headline", "The point is 4")
    phone.tap("#spot-pass-odds")
    phone.sees("#rack", "$490")
    phone.tap("#roll")
    phone.sees("#rack", "$515")
    end_the_night(phone)
    phone.sees("#you-balance", "$515.00")


def test_a_roll_that_is_never_answered_says_so_and_keeps_the_bet(phone, script):
    script("34")
    start_a_duel(phone)
    phone.type("#bet", "7")
    with phone.proxy.stalled("/play"):
        phone.tap("#roll")
        phone.sees("[role=alert]", "didn't answer")
    assert phone.find("#bet").get_property("value") == "7"
    phone.tap("#roll")
    phone.sees("#balance", "$507")


def test_back_from_the_sheet_shows_the_duel_as_over(phone):
    start_a_duel(phone)
    stop_the_duel(phone)
    phone.driver.back()
    phone.sees("#over", "Thank you for playing")
    assert not phone.has("#roll")


def test_back_from_the_sheet_shows_the_night_as_over(phone):
    with phone.proxy.stalled("/updates"):  # which might otherwise bring the news first
        open_a_table(phone)
        end_the_night(phone)
        phone.driver.back()
        phone.sees("#welcome", "Nobody made a bet")
    assert not phone.has("#roll")


def test_a_learner_follows_the_coach_and_a_regular_makes_calls(phone, script):
    script("24 26")
    phone.open("/learn")
    phone.type("#name", "Sarah")
    phone.tap("#open > button")
    phone.tap("#coach-pass")
    phone.sees("#rack", "$485")
    phone.tap("#roll")
    phone.tap("#coach-pass-odds")
    phone.sees("#coach", "a 6 comes before a 7")
    phone.tap("#calls summary")
    phone.sees('[value="place inside 0"] .at-1', "$66")
    phone.tap('[value="place inside 0"]')
    phone.sees("#rack", "$404")
    phone.tap("#roll")
    phone.find("#presses")
    phone.tap(".told")
    assert phone.is_uncovered("#results li")
    assert phone.is_uncovered("#toss .dice")
    phone.tap("#needs")
    phone.tap("#presses button")
    phone.sees("#rack", "$419")
    phone.tap("#spot-dont-pass")
    assert phone.is_uncovered("#messages [role=alert]")
    assert phone.is_uncovered("#toss .dice")


def test_a_system_is_built_tested_and_taken_to_a_table(phone):
    phone.open("/lab/strategy?sessions=200&spot-1=inside&plan-1=change")
    phone.tap("[name=per-1][value=all]")
    for field, typed in (("#dollars-1", "44"), ("#times-1", "2"), ("#later-1", "22")):
        phone.type(field, typed)
    phone.sees("#says-1", "After two wins, make it $22")
    phone.tap("#builder .primary")
    phone.tap("#standings a")
    phone.sees("#ending", "of 200")
    phone.tap(".toolbar .primary")
    phone.type("#name", "Ann")
    phone.tap("#open .primary")
    phone.sees("#next-bets", "Next bets")


def test_a_friend_finds_a_challenge_in_the_lobby_and_a_class_tests_its_dice(phone, port):
    challenge(lambda: OverHttp(port), "Bo", name="Sky")
    phone.open("/")
    phone.tap("#going-on a")
    phone.type("#join [name=name]", "Ann")
    phone.tap("#join button")
    phone.find("#roll")
    phone.open("/lab/dice/own")
    phone.tap("#own-dice summary")
    phone.type("#counts", "9 10 15 20 25 26 25 20 15 10 5")
    phone.tap("#own-dice button")
    phone.sees("h1", "180 throws of your dice")


def test_a_party_is_played_through_to_its_souvenir(phone, script):
    script("33 45 34")
    phone.open("/party")
    phone.type("#open [name=name]", "Mum")
    phone.tap("#open > button")
    for answer in ("#choice-dont-pass", "#choice-stake-5000"):
        phone.tap(answer)
    phone.sees("#rack", "$450")
    phone.tap("#roll")
    phone.tap("#choice-guess-9")
    phone.sees("#rack", "$445")
    phone.tap("#roll")
    phone.sees("#headline", "You win $40")
    end_the_night(phone)
    phone.sees("#awards", "Fortune teller")
