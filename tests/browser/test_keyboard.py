"""Playing at a table without a pointer."""

import pytest

from tests.browser.crowd import as_visitor
from tests.web.party import party
from tests.web.visitor import OverHttp


@pytest.mark.parametrize("layout", ["full", "party"])
def test_enter_on_a_real_dies_face_confirms_the_throw(open_browser, port, expect, layout):
    (ann,) = party(lambda: OverHttp(port), "Ann", dice="own", layout=layout, minimum="5")
    ann.bet("pass", 5)
    page = as_visitor(open_browser(), ann, ann.table)
    page.click("#no-more-bets")
    page.check("[name=first_die][value='5']")
    page.check("[name=second_die][value='6']")
    page.keyboard.press("Enter")
    expect(page.locator("#worth")).to_have_text("$505")


def test_a_spot_that_gets_the_focus_is_not_left_behind_the_line_bets(open_browser, port):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser((360, 480)), ann, ann.table)
    page.focus("#spot-field")
    field, lines = (page.locator(each).bounding_box() for each in ("#spot-field", ".lines"))
    assert field["y"] + field["height"] <= lines["y"] + 1
