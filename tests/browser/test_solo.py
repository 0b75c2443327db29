import pytest

from tests.browser import looks
from tests.browser.conftest import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.crowd import as_visitor
from tests.solo.duel import DICE, DUEL
from tests.web.visitor import OverHttp, Visitor


def start(page, button="Duel the computer"):
    page.goto("/")
    if button != "Duel the computer":
        page.click("#quieter > summary")
    page.get_by_role("button", name=button).click()
    page.wait_for_url("**/play")
    return page


def bet(page, typed):
    if page.is_visible(".adding:not([open])"):
        page.press(".adding summary", "Enter")
    page.fill("#bet", typed)
    with page.expect_response("**/play"):
        page.press("#bet", "Enter")
    page.wait_for_selector("main:not([aria-busy])")
    page.wait_for_load_state()


@pytest.mark.parametrize(("size", "with_script"), [(SMALL_PHONE, True), (PHONE, False)])
def test_the_worked_duel_fits_a_phone_and_roll_never_moves(
    open_browser, expect, script, size, with_script
):
    script(DICE)
    page = start(open_browser(size, java_script_enabled=with_script))
    place = page.locator("#roll").bounding_box()
    assert place["y"] + place["height"] <= size[1]
    for game in DUEL["games"]:
        for typed in game["typed"]:
            bet(page, typed)
            assert page.locator("#roll").bounding_box() == pytest.approx(place, abs=0.5)
        expect(page.locator("#balance")).to_have_text(f"${game['you']:,}")
    page.get_by_text("Stop", exact=True).click()
    page.get_by_role("button", name="Yes, stop playing").click()
    expect(page.locator("#you-won")).to_have_text("$1,930.00")


@pytest.mark.parametrize("with_script", [True, False])
def test_chips_make_a_bet_and_an_addition_never_repeats(open_browser, expect, script, with_script):
    script("22 33 44 55")
    page = start(open_browser(java_script_enabled=with_script))
    for chip, so_far in (("25", "25"), ("5", "30"), ("5", "35")):
        page.get_by_label(f"Add ${chip}", exact=True).click()
        expect(page.locator("#bet")).to_have_value(so_far)
    for throws in (1, 2):
        page.click("#roll")
        expect(page.locator("[data-roll]")).to_have_count(throws)
    page.reload()
    page.go_back()
    page.goto("/play")
    expect(page.locator("#pot")).to_have_text("$70")
    expect(page.locator("[data-roll]")).to_have_count(2)


def test_an_addition_that_is_folded_away_again_is_not_bet(open_browser, expect, script):
    script("22 33")
    page = start(open_browser())
    bet(page, "10")
    expect(page.locator("#bet")).to_be_hidden()
    page.click(".adding summary")
    page.get_by_label("Add $25").click()
    page.press(".adding summary", "Enter")
    expect(page.locator("#bet")).to_have_value("")


def test_two_phones_follow_each_other_from_the_lobby_to_a_rematch(open_browser, expect, script):
    script("22 13")
    ann, bo = open_browser(), open_browser(SMALL_PHONE, reduced_motion="no-preference")
    ann.goto("/")
    ann.get_by_text("Duel a friend").click()
    ann.get_by_label("Your name").fill("Ann")
    ann.keyboard.press("Enter")
    expect(ann.locator(".qr")).to_be_visible()
    bo.goto("/")
    bo.get_by_role("link", name="Join Ann's duel").click()
    bo.get_by_label("Your name").fill("Bo")
    bo.keyboard.press("Enter")
    ann.get_by_label("Add $25").click()
    ann.dblclick("#offer", delay=60)
    bo.get_by_role("button", name="Cover $25").click()
    ann.click("#roll")
    expect(bo.locator(".headline")).to_have_text("Ann needs 4 before a 7")
    bo.context.set_offline(True)
    expect(bo.locator("#connection")).to_be_visible()
    ann.click("#roll")
    expect(ann.locator("#balance")).to_have_text("$525")
    bo.context.set_offline(False)
    expect(bo.locator("#announcer")).to_contain_text("Ann wins!")
    ann.get_by_text("Stop", exact=True).click()
    ann.get_by_role("button", name="Yes, stop playing").click()
    expect(ann.locator("h1")).to_have_text("Final game statistics")
    ann.wait_for_load_state()
    for size in ("A4", "Letter"):
        (sheet,) = looks.sheets_of_paper(ann, size)
        assert "Ann wins the duel" in sheet.extract_text()
    ann.get_by_role("button", name="Rematch").click()
    bo.get_by_role("button", name="Ann wants one").click()
    expect(ann.locator("#turn")).to_have_text("Your turn")


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_double_tap_throws_once(open_browser, expect, script, motion):
    script("22 33 44")
    page = start(open_browser(reduced_motion=motion), "Just roll")
    page.dblclick("#roll", delay=60)
    page.wait_for_selector("main:not([aria-busy])")
    page.reload()
    expect(page.locator("[data-roll]")).to_have_count(1)


def test_without_script_a_slow_double_tap_still_throws_once(open_browser, expect, script):
    script("22 33 44")
    page = start(open_browser(java_script_enabled=False), "Just roll")
    place = page.locator("#roll").bounding_box()
    page.click("#roll")
    page.wait_for_selector("[data-roll]", state="attached")
    # Stopped, so that the second tap lands just after the page has, however slow this machine is.
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    page.reload()
    page.mouse.click(place["x"] + 20, place["y"] + 20)
    page.goto("/play")
    expect(page.locator("[data-roll]")).to_have_count(1)


@pytest.mark.parametrize("with_script", [True, False])
def test_a_phrase_that_was_typed_but_not_set_counts_and_the_bet_is_kept(
    open_browser, expect, script, with_script
):
    script("22")
    page = start(open_browser(java_script_enabled=with_script))
    page.fill("#bet", "9")
    page.click("#fairness summary")
    page.fill("#lucky-phrase", "be a lady")
    page.click("#roll")
    expect(page.locator("#pot")).to_have_text("$18")
    expect(page.locator("#phrase-set")).to_contain_text("be a lady")


def test_the_computers_throws_come_one_by_one_and_a_tap_skips_ahead(open_browser, expect, script):
    script("34 22 " + "33 " * 40 + "34")
    page = start(open_browser(reduced_motion="no-preference"))
    bet(page, "10")
    page.fill("#bet", "20")
    page.click("#roll")
    expect(page.locator('[data-roll="3"]')).to_be_attached()
    assert page.locator("[data-roll]").count() < 43
    assert [page.inner_text(f"#{id}") for id in ("balance", "pot")] == ["$490", "$40"]
    page.click("#roll")
    expect(page.locator("#balance")).to_have_text("$530", timeout=3000)
    expect(page.locator("[data-roll]")).to_have_count(43)
    expect(page.locator("#announcer")).to_contain_text("Crapped out; shooter loses. You win!")
    assert page.locator("[role=alert]").count() == 0


def test_a_game_is_played_by_keyboard_alone(open_browser, expect, script):
    script("22 22")
    page = open_browser(DESKTOP)
    page.goto("/")
    looks.tab_to(page, "Duel the computer")
    page.keyboard.press("Enter")
    page.wait_for_url("**/play")
    page.keyboard.type("12\n")
    expect(page.locator("#pot")).to_have_text("$24")
    page.keyboard.press("Enter")
    expect(page.locator("#balance")).to_have_text("$512")
    for words in ("Stop", "Yes, stop playing"):
        looks.tab_to(page, words)
        page.keyboard.press("Enter")
    expect(page.locator("h1")).to_have_text("Final game statistics")


def test_a_lost_connection_keeps_the_bet_and_says_so(open_browser, expect):
    page = start(open_browser())
    page.context.set_offline(True)
    page.fill("#bet", "7")
    page.click("#roll")
    expect(page.get_by_role("alert")).to_contain_text("didn't answer")
    expect(page.locator("#bet")).to_have_value("7")


def test_the_dice_are_silent_until_sound_is_turned_on(open_browser, expect):
    page = open_browser()
    page.add_init_script(
        """window.knocks = 0;
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () { knocks++; start.call(this); };"""
    )
    start(page, "Just roll").click("#roll")
    expect(page.locator("[data-roll]")).to_have_count(1)
    assert page.evaluate("knocks") == 0
    page.get_by_role("button", name="Sound").click()
    page.reload()
    page.click("#roll")
    expect(page.locator("[data-roll]")).to_have_count(2)
    assert page.evaluate("knocks") > 0


def test_the_link_is_copied_over_plain_http(open_browser):
    page = open_browser()
    page.goto("/invite")
    page.get_by_role("button", name="Copy").click()
    link = page.input_value("#link")
    start(page)
    page.focus("#bet")
    page.keyboard.press("ControlOrMeta+V")
    assert page.input_value("#bet") == link


def test_the_sheet_of_200_games_prints_on_one_page(open_browser, port, script):
    script("34 11 " * 100)
    visitor = Visitor(OverHttp(port))
    visitor.start("house", stake="1000000")
    visitor.submit("#lucky", phrase="W" * 100)
    visitor.roll_on(200, bet="9999.99")
    visitor.stop()
    visitor.submit("#name", name="W" * 40)
    page = as_visitor(open_browser(), visitor, "/stats")
    for size in ("A4", "Letter"):
        (sheet,) = looks.sheets_of_paper(page, size)
        printed = sheet.extract_text()
        assert "last 100 of 200" in printed
        assert not any(word in printed for word in ("Menu", "Print", "Play again"))
