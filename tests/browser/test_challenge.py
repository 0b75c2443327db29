"""A challenge on phones, on a projector and on paper."""

import pytest

from tests.browser import looks
from tests.browser.crowd import as_visitor
from tests.browser.test_phones import IN_THE_DUEL, Inspector
from tests.browser.tour import classroom
from tests.web.challenges.friends import NATURALS, challenge
from tests.web.visitor import OverHttp

PROJECTORS = [(1366, 650), (1920, 1080)]


def test_a_friend_enters_and_plays_while_the_starters_board_follows(open_browser, script, expect):
    script(NATURALS)
    sky, ann = open_browser(PROJECTORS[0]), open_browser((360, 512))
    sky.goto("/challenges")
    sky.fill("#rounds", "1")
    sky.get_by_role("button", name="Start the challenge").click()
    sky.wait_for_selector("#join")
    sky.fill("#name", "Half typ")
    ann.goto(sky.url)
    assert looks.out_of_view(ann, "#name", "#join button") == []
    ann.fill("#name", "Ann")
    ann.click("#join button")
    for bet, balance in (("40", "$540"), ("15", "$525")):
        ann.fill("#bet", bet)
        ann.click("#roll")
        expect(ann.locator("#balance")).to_have_text(balance)
    ann.click("#to-board")
    expect(sky.locator("#headline")).to_have_text("Ann leads with $525")
    expect(sky.locator("#name")).to_have_value("Half typ")
    expect(sky.locator("#name")).to_be_focused()
    assert looks.out_of_view(ann, "[data-player]") == []
    sky.click("#closing summary")
    sky.click("#close button")
    expect(ann.locator("#headline")).to_have_text("Ann wins with $525")


def test_a_refused_correction_survives_the_boards_updates(open_browser, port, expect):
    sky, ann, _ = challenge(lambda: OverHttp(port), "Anm", "Bo")
    page = as_visitor(open_browser((360, 512)), sky, sky.path)
    page.click("#renaming summary")
    page.select_option("#misnamed", label="Anm")
    page.fill("#new-name", "Bo")
    page.press("#new-name", "Enter")
    expect(page.get_by_role("alert")).to_be_visible()
    ann.play(10)
    expect(page.locator("main")).to_have_attribute(
        "data-version", sky.board()("main")[0]["data-version"]
    )
    expect(page.locator("#new-name")).to_have_value("Bo")
    page.fill("#new-name", "Ann")
    page.press("#new-name", "Enter")
    expect(page.locator("[data-player=Ann]")).to_be_visible()


def test_a_board_says_when_it_is_cut_off_and_then_catches_up(open_browser, port, expect):
    (sky,) = challenge(lambda: OverHttp(port))
    page = open_browser()
    page.goto(sky.path)
    page.context.set_offline(True)
    expect(page.locator("#connection")).to_be_visible()
    sky.enter("Sky")
    page.context.set_offline(False)
    expect(page.locator("[data-player=Sky]")).to_be_visible()
    expect(page.locator("#connection")).to_be_hidden()


def test_a_hidden_board_asks_nothing_until_it_is_shown(open_browser, port, expect):
    (sky,) = challenge(lambda: OverHttp(port))
    page, polls = open_browser(), []
    page.add_init_script("Object.defineProperty(document, 'hidden', {value: true, writable: true})")
    page.on("request", lambda request: "updates" in request.url and polls.append(request))
    page.goto(sky.path)
    sky.enter("Sky")
    page.wait_for_timeout(3000)
    assert polls == []
    page.evaluate("document.hidden = false; document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator("[data-player=Sky]")).to_be_visible()


def test_the_round_and_place_push_nothing_off_a_phone(open_browser, port, script):
    script("34 34 22")
    _, ann, _ = challenge(lambda: OverHttp(port), "Ann", "Bo", rounds="50")
    page = as_visitor(open_browser(), ann, "/play")
    inspector = Inspector(page, (*IN_THE_DUEL, "#challenge"), "#roll")
    for move in range(4):
        inspector.look(f"after {move} moves")
        ann.play(10)
        page.reload()
    inspector.finds_nothing()


@pytest.mark.parametrize("pupils", [16, 30, 100])
def test_a_class_fits_a_projector_with_the_qr_code(open_browser, port, pupils):
    teacher, *_ = classroom(port, pupils, moves=4 if pupils < 100 else 1)
    page = as_visitor(open_browser(), teacher, teacher.path)
    for width, height in PROJECTORS:
        page.set_viewport_size({"width": width, "height": height})
        shown = ("[data-player]", ".qr", "#challenge-code", "#headline", "#yours", "#closing")
        assert looks.out_of_view(page, *shown) == []
    assert page.locator("[data-player]").count() == pupils


def test_thirty_print_on_one_page(open_browser, port):
    teacher, *_ = classroom(port, 30, moves=6)
    page = as_visitor(open_browser(), teacher, teacher.path)
    names = page.locator("[data-player] bdi").all_text_contents()
    for size in ("A4", "Letter"):
        (sheet,) = looks.sheets_of_paper(page, size)
        words = "".join(sheet.extract_text().split())
        assert [name for name in names if name.replace(" ", "") not in words] == []
        assert ("Chi-square" in words, "49.29%" in words) == (True, True)


def test_a_players_place_follows_the_others_moves(open_browser, port, script, expect):
    script(NATURALS)
    _, ann, bo = challenge(lambda: OverHttp(port), "Ann", "Bo")
    page = as_visitor(open_browser(), ann, "/play")
    page.fill("#bet", "7")
    expect(page.locator("#challenge")).to_contain_text("tied 1st of 2")
    bo.play(10)
    expect(page.locator("#challenge")).to_contain_text("2nd of 2", timeout=10_000)
    expect(page.locator("#bet")).to_have_value("7")
