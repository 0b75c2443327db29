"""A regular's calls on a small phone: how many taps each takes, with script and without."""

import pytest

from tests.browser import looks
from tests.browser.conftest import DESKTOP
from tests.browser.crowd import as_visitor
from tests.browser.test_table import tap
from tests.web.party import party
from tests.web.visitor import OverHttp

CALLS, MINE = "#calls summary", "#tabs [value=mine]"


def button(words):
    return f"role=button[name='{words}' s]"


@pytest.mark.parametrize("with_script", [True, False])
def test_each_call_takes_no_more_taps_than_it_should(open_browser, port, script, with_script):
    script("23 33 44 45 11 56 23")
    (ann,) = party(lambda: OverHttp(port), "Ann", house="casino-5")
    ann.bet("pass", 10)
    ann.throw()
    page = open_browser((360, 512), java_script_enabled=with_script, has_touch=True)
    as_visitor(page, ann, ann.table)

    def say(most, *taps, bets):
        assert len(taps) <= most
        for selector in taps[:-1]:
            page.wait_for_selector(".shield", state="detached")
            page.click(selector)
        tap(page, taps[-1])
        assert ", ".join(bet[6:] for bet in ann.bets if bet.startswith("Place ")) == bets

    say(2, CALLS, button("2× $20"), bets="")
    assert ann.bets == ["Pass line $10", "Pass odds $20"]
    say(3, CALLS, "#skip-point", button("$34 inside"), bets="6 $12, 8 $12, 9 $10")
    say(3, CALLS, "#skip-point", button("$44 inside add $10"), bets="5 $10, 6 $12, 8 $12, 9 $10")
    tap(page, "#roll")
    say(1, button("Raise to $18: Place 6"), bets="5 $10, 6 $18, 8 $12, 9 $10")
    tap(page, "#roll")
    say(1, button("Double to $24: Place 8"), bets="5 $10, 6 $18, 8 $24, 9 $10")
    say(3, MINE, "#levels summary", button("Lower to $22"), bets="5 $5, 6 $6, 8 $6, 9 $5")
    six, nine = "#mine-place-6 summary", "#mine-place-9 summary"
    say(3, MINE, six, button("Raise to $12: Place 6"), bets="5 $5, 6 $12, 8 $6, 9 $5")
    say(3, MINE, nine, button("Move to the 4: Place 9"), bets="4 $5, 5 $5, 6 $12, 8 $6")
    say(3, MINE, "#mine-place-5 summary", button("Take down: Place 5"), bets="4 $5, 6 $12, 8 $6")
    say(2, MINE, button("All off"), bets="4 $5 off, 6 $12 off, 8 $6 off")
    say(2, MINE, button("All on"), bets="4 $5, 6 $12, 8 $6")
    say(2, MINE, "#roll-on", bets="4 $5, 6 $12, 8 $6")
    tap(page, "#roll")
    assert max(ann.look().throws) == 7
    say(2, MINE, button("All working"), bets="4 $5 working, 6 $12 working, 8 $6 working")
    say(2, MINE, button("All down"), bets="")
    assert ann.bets == []


@pytest.mark.parametrize("house", ["casino-15", "crapless"])
def test_every_call_and_number_shows_without_scrolling(open_browser, port, script, expect, house):
    script("22 33")
    sizes = [(1366, 650), (390, 664), (360, 512)]
    (ann,) = party(lambda: OverHttp(port), "Ann", house=house)
    ann.bet("pass", 15)
    ann.throw()
    ann.do("place across 0")
    page = as_visitor(open_browser(), ann, ann.table)
    page.wait_for_selector("html.script")
    for size in looks.at_each(page, sizes):
        assert looks.out_of_view(page, ".line .spot") == [], size
    ann.bet("come", 15)
    ann.throw()
    page.wait_for_selector("#presses")
    for size in looks.at_each(page, sizes):
        assert looks.out_of_view(page, "#presses button", ".place > b", "#headline") == [], size
        if house != "crapless" or size == (1366, 650):
            assert looks.out_of_view(page, ".rider") == [], size
        else:
            expect(page.locator("#riding-come-6 .chip")).to_be_in_viewport(ratio=1)
            expect(page.locator("#riding-come-6 .chip")).to_contain_text("15")
            expect(page.locator(CALLS)).to_contain_text("Odds")
    page.press(CALLS, "Enter")
    for size in looks.at_each(page, sizes):
        assert looks.out_of_view(page, "#calls button", "#skip-point", "#tray .chip") == [], size
        assert looks.small_targets(page) == [], size
    if house == "crapless":
        tap(page, "#odds-for-come-6 button >> nth=0")
        assert "Come odds on 6 $15" in ann.bets


def test_the_sums_follow_the_chip_and_the_chip_follows_the_rack(open_browser, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser(), ann, ann.table)
    page.click(CALLS)
    page.get_by_label("$100 chip").check()
    tap(page, button("$440 inside"))
    expect(page.get_by_label("$25 chip")).to_be_checked()
    tap(page, "#undo")
    expect(page.get_by_label("$25 chip")).to_be_checked()


def test_a_right_click_takes_a_chip_off(open_browser, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    ann.bet("place-6", 18)
    page = as_visitor(open_browser(DESKTOP), ann, ann.table)
    page.wait_for_selector("html.script")
    page.click("#spot-place-6", button="right", click_count=2)
    expect(page.locator("#rack")).to_have_text("$494")
