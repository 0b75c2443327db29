"""Playing at a table without a pointer."""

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
    page.press("[name=first_die][value='5']", "Enter")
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


def test_a_spot_that_gets_the_focus_is_not_left_behind_the_line_bets(open_browser, port):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser((360, 480)), ann, ann.table)
    page.focus("#spot-field")
    field, lines = (page.locator(each).bounding_box() for each in ("#spot-field", ".lines"))
    assert field["y"] + field["height"] <= lines["y"] + 1
