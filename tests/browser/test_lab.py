import pytest

from tests.browser import looks
from tests.browser.conftest import DESKTOP, SMALL_PHONE

TWO = "/lab/compare?strategy=martingale&strategy=pass&sessions=2000&seed=1"
SIX = TWO + "&strategy=field&strategy=inside&strategy=dont-pass-odds&strategy=iron-cross"
LIMITED = TWO + "&stop_loss=100&goal=100"
GAMES = "/lab/simulate?games=1e6&seed=1"


@pytest.mark.parametrize(
    ("path", "size"),
    [
        ("/lab", SMALL_PHONE),
        (GAMES, SMALL_PHONE),
        (TWO, SMALL_PHONE),
        (SIX, SMALL_PHONE),
        (SIX + "&rolls=1e5", DESKTOP),
        ("/lab/strategy?edit=molly", SMALL_PHONE),
    ],
    ids=["odds", "games", "comparison", "six", "refusal", "builder"],
)
def test_a_lab_page_is_accessible_with_everything_unfolded(open_browser, path, size):
    page = open_browser(size)
    page.goto(path)
    page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
    assert looks.accessibility_faults(page) == []
    assert looks.small_targets(page) == []
    assert not looks.scrolls_sideways(page)


def test_six_strategies_fit_a_small_phone(open_browser):
    page = open_browser(SMALL_PHONE)
    page.goto(SIX)
    assert page.locator(".panel").count() == 6
    assert page.locator("#standings").evaluate(
        "table => table.parentElement.scrollWidth <= table.parentElement.clientWidth"
    )
    assert not looks.scrolls_sideways(page)


def test_a_refusal_and_its_field_are_on_a_phones_screen_together(open_browser, expect):
    page = open_browser(SMALL_PHONE)
    page.goto("/lab/compare?strategy=pass&sessions=lots")
    expect(page.locator("#sessions")).to_be_focused()
    expect(page.locator("#sessions")).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("alert")).to_be_in_viewport(ratio=1)


def test_the_martingale_lesson_is_one_tap_from_the_first_screen(open_browser, expect):
    page = open_browser(SMALL_PHONE)
    page.goto("/lab")
    assert looks.is_on_screen(page, ".questions a")
    page.get_by_role("link", name="Why the martingale fails").click()
    expect(page.locator("#summary")).to_contain_text("went broke")


@pytest.mark.parametrize("with_script", [True, False])
def test_a_strategy_is_built_and_tested_by_keyboard(open_browser, expect, with_script):
    page = open_browser(java_script_enabled=with_script)
    page.goto("/lab/strategy")
    looks.tab_to(page, "Add a bet")
    page.keyboard.press("Enter")
    expect(page.locator("#odds-2")).to_be_hidden()
    page.select_option("#spot-2", "come")
    page.select_option("#odds-2", "2")
    if with_script:
        expect(page.locator("#bet-2 .explanation")).to_contain_text("travels to its number")
    page.press("#units-2", "Enter")
    expect(page.locator(".panel").first).to_contain_text("Come: 1 unit, with 2× odds.")
    page.fill("#unit", "25")
    page.press("#unit", "Enter")
    expect(page.locator(".byline")).to_contain_text("units of $25")


def test_a_page_shows_that_it_is_busy_until_the_answer_comes(open_browser, expect):
    page = open_browser()
    page.goto("/lab/simulate")
    expect(page.locator("#busy")).to_be_hidden()
    # An empty answer leaves the page as it is while it waits.
    page.route("**/lab/simulate?*", lambda route: route.fulfill(status=204))
    page.get_by_role("button", name="Play them").click()
    expect(page.locator("#busy")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("Throwing the dice")


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/lab", "244/495"),
        (GAMES, "95% interval"),
        (TWO, "Went broke"),
        (LIMITED, "Reached the goal"),
    ],
)
def test_results_print_on_one_page_without_their_forms(open_browser, path, words):
    page = open_browser(DESKTOP)
    page.goto(path)
    assert page.get_by_role("button", name="Print").is_visible()
    for size in ("A4", "Letter"):
        (sheet,) = looks.sheets_of_paper(page, size)
        assert words in sheet.extract_text()
        assert "Take it with you" not in sheet.extract_text()
