"""Double taps and slow answers cost no money."""

import pytest

from tests.browser.crowd import as_visitor
from tests.browser.test_solo import start
from tests.browser.test_table import open_table
from tests.web.party import party
from tests.web.visitor import OverHttp

BOTH_WAYS = pytest.mark.parametrize("with_script", [True, False])


def double_tap(page, selector, *, then):
    """Two taps that each count as a first, as on iOS. The second comes as soon as `then` shows."""
    control = page.locator(selector).first
    control.hover()
    page.wait_for_timeout(600)
    box = control.bounding_box()
    place = box["x"] + box["width"] * 0.6, box["y"] + box["height"] / 2
    # Time is slowed, so that the second tap is still a quick one on a slow machine.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.mouse.click(*place)
    page.wait_for_selector(then, state="attached")
    page.mouse.click(*place)
    page.wait_for_timeout(300)
    page.reload()


@pytest.fixture
def phone(open_browser):
    def open_one(with_script=True, **options):
        page = open_browser(java_script_enabled=with_script, **options)
        page.add_init_script(
            """const wait = setTimeout;
            window.setTimeout = (act, ms) => wait(act, ms <= 500 ? 4 * ms : ms);"""
        )
        return page

    return open_one


@BOTH_WAYS
def test_a_double_tap_on_buy_in_does_not_stake_the_new_money(
    phone, port, script, expect, with_script
):
    script("34")
    (ann,) = party(lambda: OverHttp(port), "Ann")
    ann.bet("field", 500)
    ann.throw()
    page = as_visitor(phone(with_script), ann, ann.table)
    double_tap(page, "#buy-in", then="#repeat")
    expect(page.locator("#rack")).to_have_text("$500")


@BOTH_WAYS
def test_a_double_tap_on_take_down_removes_one_bet(phone, port, expect, with_script):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    ann.bet("field", 5)
    ann.bet("any-7", 10)
    page = as_visitor(phone(with_script), ann, f"{ann.table}?panel=mine")
    page.click("#mine-field summary")
    page.click("#mine-any-7 summary")
    double_tap(page, "text=Take down", then='#rack[value="49000"]')
    expect(page.locator("#rack")).to_have_text("$490")


def test_a_double_tap_whose_refusal_scrolls_the_page_bets_nothing(phone, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(phone(size=(390, 664)), ann, ann.table)
    double_tap(page, "#host-pass", then="#refusal")
    expect(page.locator("#rack")).to_have_text("$500")


def test_ending_the_night_shows_its_button_and_is_asked_afresh_each_time(phone, port, expect):
    ann, _ = party(lambda: OverHttp(port), "Ann", "Bo")
    page = as_visitor(phone(size=(360, 512)), ann, ann.table)
    page.click("#host-menu > summary")
    page.click("#ending summary")
    expect(page.locator("#end")).to_be_in_viewport(ratio=0.9)
    page.keyboard.press("Escape")
    page.click("#host-menu > summary")
    expect(page.locator("#end")).to_be_hidden()


def test_each_tab_of_the_table_opens_at_its_top(phone, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(phone(size=(360, 512)), ann, f"{ann.table}?panel=centre")
    page.locator("#spot-fire").scroll_into_view_if_needed()
    page.check("#tabs [value=more]")
    expect(page.locator("#spot-lay-4")).to_be_in_viewport(ratio=1)


def test_a_shield_is_not_printed(phone, port):
    page = open_table(phone())
    page.click("#fairness summary")
    page.emulate_media(media="print")
    assert page.evaluate("document.querySelector('.shield').checkVisibility()") is False


def test_a_double_tap_on_pass_the_dice_skips_nobody(phone, port, expect):
    ann, *_ = party(lambda: OverHttp(port), "Ann", "Bo", "Cy")
    page = as_visitor(phone(size=(360, 512)), ann, ann.table)
    double_tap(page, "#host-pass", then="#seat-1.shooter")
    expect(page.locator("#rail .shooter bdi")).to_have_text("Bo")


@pytest.mark.parametrize("at_a_table", [True, False])
def test_a_double_tap_on_roll_throws_once(phone, script, expect, at_a_table):
    script("22 33")
    page = open_table(phone()) if at_a_table else start(phone(), "Just roll")
    double_tap(page, "#roll", then="[data-roll]")
    expect(page.locator("[data-roll]")).to_have_count(1)


def test_a_double_tap_that_leads_to_another_page_does_nothing_there(phone, port, expect):
    ann, bo = party(lambda: OverHttp(port), "Ann", "Bo")
    bo.do("leave")
    page = as_visitor(phone(), bo, ann.table)
    box = page.get_by_role("button", name="Sit down again").bounding_box()
    page.get_by_role("button", name="Sit down again").click()
    page.wait_for_selector("html.script #bet", state="attached")
    under_the_finger = "([x, y]) => document.elementFromPoint(x + 9, y + 9).className"
    assert page.evaluate(under_the_finger, [box["x"], box["y"]]) == "shield"
    expect(page.locator(".shield")).to_have_count(0)


def hold_posts(page):
    held = []
    page.route("**/*", lambda r: held.append(r) if r.request.method == "POST" else r.continue_())
    return held


# Once there is a point the field is folded away, and a bet that can't be seen isn't kept.
@pytest.mark.parametrize(("throw", "balance", "left"), [("34", "$600", "5"), ("22", "$400", "")])
def test_a_throw_shows_at_once_and_its_bet_leaves_the_field(
    open_browser, script, expect, throw, balance, left
):
    script(throw)
    page = start(open_browser())
    held = hold_posts(page)
    page.get_by_label("Add $100").click()
    page.click("#roll")
    expect(page.locator(".headline")).to_have_text("The dice are rolling")
    page.get_by_label("Add $5").click()
    held.pop().continue_()
    expect(page.locator("#balance")).to_have_text(balance)
    expect(page.locator("#bet")).to_have_value(left)


def test_at_a_table_too_and_a_refused_amount_comes_back(open_browser, script, expect):
    script("22")
    page = open_table(open_browser())
    held = hold_posts(page)
    page.fill("#amount", "900")
    page.click("#spot-field")
    expect(page.locator("#amount")).to_have_value("")
    page.click("#roll")
    assert "ing…" in page.evaluate("getComputedStyle(roll, '::after').content")
    held.pop().continue_()
    expect(page.locator("#amount")).to_have_value("900")


@BOTH_WAYS
def test_a_phrase_typed_at_a_table_is_not_dropped_in_silence(open_browser, expect, with_script):
    page = open_table(open_browser(java_script_enabled=with_script))
    page.click("#fairness summary")
    page.fill("#lucky-phrase", "be a lady")
    if with_script:
        page.click("#roll")
        expect(page.locator("#fairness .phrase")).to_contain_text("be a lady")
    else:
        page.locator("#roll").scroll_into_view_if_needed()
        expect(page.get_by_text("counts only once you tap Set")).to_be_in_viewport()


def test_back_from_a_new_game_shows_the_sheet_that_was_left(open_browser, script, expect):
    script("34")
    page = start(open_browser(), "Just roll")
    page.click("#roll")
    page.wait_for_selector("[data-roll]", state="attached")
    page.goto("/stats")
    page.get_by_text("Menu").click()
    page.get_by_role("link", name="Duel", exact=True).click()
    page.get_by_role("button", name="Duel the computer").click()
    page.get_by_role("button", name="End it and start again").click()
    page.wait_for_url("**/play")
    page.evaluate("history.go(-3)")
    expect(page.locator(".score-line")).to_have_text("You won 1 game and lost 0.")


def test_a_second_tap_that_beats_the_next_pages_script_follows_no_link(open_browser):
    page = start(open_browser())
    page.route("**/site.js", lambda route: route.abort())
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.goto("/stats")
    box = page.get_by_role("link", name="Continue playing").bounding_box()
    page.mouse.click(box["x"] + 9, box["y"] + 9)
    page.wait_for_timeout(300)
    assert page.url.endswith("/stats")


def test_a_tap_that_closes_a_menu_bets_nothing(open_browser, expect):
    page = open_table(open_browser())
    page.click("#host-menu > summary")
    page.click("#spot-pass", position={"x": 10, "y": 20})
    expect(page.locator("#lock")).to_be_hidden()
    page.click("#spot-field")
    expect(page.locator("#lesson")).to_contain_text("Field")
    expect(page.locator("#rack")).to_have_text("$495")
