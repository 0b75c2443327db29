"""Playing without a pointer."""

import pytest

from tests.browser.crowd import as_visitor
from tests.web.party import party
from tests.web.visitor import OverHttp


@pytest.mark.parametrize("layout", ["full", "party"])
def test_enter_chooses_a_real_dies_face_and_then_confirms(open_browser, port, expect, layout):
    (ann,) = party(lambda: OverHttp(port), "Ann", dice="own", layout=layout, minimum="5")
    ann.bet("pass", 5)
    page = as_visitor(open_browser(), ann, ann.table)
    page.click("#no-more-bets")
    five = page.locator("[name=first_die][value='5']")
    expect(five).to_be_visible()  # press() doesn't wait for that
    five.press("Enter")
    expect(five).to_be_checked()
    page.check("[name=second_die][value='6']")
    page.keyboard.press("Enter")
    expect(page.locator("#worth")).to_have_text("$505")


@pytest.mark.parametrize("with_script", [True, False])
def test_enter_on_a_chip_a_tab_or_a_field_bets_nothing(open_browser, port, expect, with_script):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser(java_script_enabled=with_script), ann, ann.table)
    page.click("#calls summary")
    for field in ("#skip-point", "#tray :checked", "#tabs :checked", "#amount"):
        page.press(field, "Enter")
    page.press("#spot-field", "Enter")
    expect(page.locator("#spot-field .chip")).to_contain_text("$5")
    assert ann.look().figure("rack") == 495_00


def test_the_focus_stays_in_my_bets_when_a_bet_is_taken_down(open_browser, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    ann.bet("field", 5)
    page = as_visitor(open_browser((1366, 650)), ann, ann.table)
    page.press("#mine-field summary", "Enter")
    page.press("#down-field", "Enter")
    expect(page.locator("#my-list")).to_be_focused()


def test_the_focus_does_not_slip_from_all_on_to_all_down(open_browser, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    for spot in ("lay-4", "lay-10"):
        ann.bet(spot, 20)
    ann.do("off lay-4")
    page = as_visitor(open_browser((1366, 650)), ann, ann.table)
    page.press("[value=all-on]", "Enter")
    expect(page.locator("#my-list")).to_be_focused()


def test_faces_are_forgotten_on_going_back_to_the_bets(open_browser, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann", dice="own")
    ann.bet("pass", 5)
    page = as_visitor(open_browser(), ann, ann.table)
    page.click("#no-more-bets")
    page.check("[name=first_die][value='3']")
    page.click("#more-bets")
    page.click("#no-more-bets")
    expect(page.locator("#confirm")).to_be_visible()
    expect(page.locator(".entering :checked")).to_have_count(0)


def test_enter_ticks_a_box_and_does_not_open_the_table(open_browser, expect):
    page = open_browser()
    page.goto("/tables")
    page.get_by_label("Your name").first.fill("Ann")
    page.get_by_text("Real dice, house rules and privacy").click()
    page.get_by_label("We have real dice").press("Enter")
    expect(page.get_by_label("We have real dice")).to_be_checked()


def test_a_spot_that_gets_the_focus_is_not_left_behind_the_line_bets(open_browser, port):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser((360, 480)), ann, ann.table)
    page.focus("#spot-field")
    field, lines = (page.locator(each).bounding_box() for each in ("#spot-field", ".lines"))
    assert field["y"] + field["height"] <= lines["y"] + 1
