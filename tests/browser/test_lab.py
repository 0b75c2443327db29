import re

import pytest

from tests import ROOT
from tests.browser import looks
from tests.browser.conftest import DESKTOP, SMALL_PHONE
from tests.browser.test_table import tap

TWO = "/lab/compare?strategy=martingale&strategy=pass&sessions=2000&seed=1"
SIX = TWO + "&strategy=field&strategy=inside&strategy=dont-pass-odds&strategy=iron-cross"
LIMITED = TWO + "&stop_loss=100&goal=100"
GAMES = "/lab/simulate?games=1e6&seed=1"


@pytest.mark.parametrize(
    ("path", "size"),
    [
        ("/lab", SMALL_PHONE),
        (GAMES + "&game=crapless", SMALL_PHONE),
        (TWO, SMALL_PHONE),
        (SIX, SMALL_PHONE),
        (SIX + "&rolls=1e5", DESKTOP),
        ("/lab/strategy?edit=hammerlock", SMALL_PHONE),
        ("/lab/trace?strategy=hammerlock&rolls=30&seed=1", SMALL_PHONE),
    ],
    ids=["odds", "games", "comparison", "six", "refusal", "builder", "trace"],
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


@pytest.mark.parametrize("size", [(390, 664), (360, 512), (1366, 650)])
def test_every_refusal_is_shown_and_the_first_is_in_view_with_its_field(open_browser, expect, size):
    page = open_browser(size)
    for path, typed in [
        ("/lab/compare", {"sessions": "2e6"}),
        ("/lab/compare", {"unit": "0", "rolls": "lots"}),
        ("/lab/strategy?edit=inside", {"dollars-3": "0", "dollars-4": "lots"}),
    ]:
        page.goto(path)
        page.evaluate("document.querySelectorAll('.slip').forEach(each => each.open = true)")
        for name, words in typed.items():
            page.fill(f"#{name}", words)
        page.click("form .primary")
        first = page.locator(f"#{next(iter(typed))}")
        expect(page.get_by_role("alert")).to_have_count(len(typed), timeout=5000)
        expect(first).to_be_focused(timeout=5000)
        expect(first).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("alert").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("with_script", [True, False])
@pytest.mark.parametrize(
    ("path", "typed"),
    [
        ("/lab/compare", {"bankroll": "300", "sessions": "50", "goal": "40", "next-seed": "7"}),
        ("/lab/simulate", {"games": "77", "next-seed": "7"}),
        ("/lab/strategy", {"name": "Hunch", "dollars-1": "22"}),
    ],
)
def test_back_finds_a_form_as_it_was_sent(open_browser, expect, with_script, path, typed):
    page = open_browser(java_script_enabled=with_script)
    page.goto(path)
    for folded in page.locator("form > details:not([open]) > summary").all():
        folded.click()
    for name, words in typed.items():
        page.fill(f"#{name}", words)
    page.click("form .primary")
    page.wait_for_selector(".sheet")
    page.go_back()
    for name, words in typed.items():
        expect(page.locator(f"#{name}")).to_have_value(words, timeout=5000)
        if with_script:
            expect(page.locator(f"#{name}")).to_be_visible()


def test_after_back_the_builder_explains_the_spot_that_is_chosen(open_browser, expect):
    page = open_browser()
    page.goto("/lab/strategy")
    page.select_option("#spot-1", "come")
    page.fill("#dollars-1", "5")
    page.click("form .primary")
    page.wait_for_selector(".sheet")
    page.go_back()
    expect(page.locator("[data-explains]")).to_contain_text("gets its own point", timeout=5000)


def test_a_sign_stays_with_its_sum_however_narrow_the_screen(open_browser):
    page = open_browser((200, 640))  # a phone at 200% zoom
    page.goto(SIX + "&bankroll=1000000&unit=5000")
    page.evaluate("document.querySelectorAll('main details').forEach(each => each.open = true)")
    sums = page.evaluate(
        """() => {
            const sheet = document.querySelector("article"), sums = [];
            const texts = document.createTreeWalker(sheet, NodeFilter.SHOW_TEXT);
            while (texts.nextNode()) {
                for (const sum of texts.currentNode.data.matchAll(/[−+]\\$[\\d,.]*\\d/g)) {
                    const range = new Range();
                    range.setStart(texts.currentNode, sum.index);
                    range.setEnd(texts.currentNode, sum.index + sum[0].length);
                    sums.push([sum[0], range.getClientRects().length]);
                }
            }
            return sums;
        }"""
    )
    assert len(sums) > 30
    assert [written for written, lines in sums if lines > 1] == []


def test_an_old_iphone_names_the_strategy_of_each_figure(open_browser):
    # It drops a `content` that has a text for screen readers.
    styles = re.sub(r'content: [^;]*/ "";', "", (ROOT / "static/css/lab.css").read_text("utf-8"))
    page = open_browser(SMALL_PHONE)
    page.route("**/lab.css", lambda route: route.fulfill(body=styles, content_type="text/css"))
    page.goto(SIX)
    cell = page.locator("#standings td").first
    assert cell.evaluate("cell => getComputedStyle(cell, '::before').content") == '"Martingale"'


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
    page.select_option("#spot-1", "field")
    expect(page.locator("#odds-1")).to_be_hidden()
    page.fill("#dollars-1", "22")
    looks.tab_to(page, "Add a bet")
    page.keyboard.press("Enter")
    page.select_option("#spot-2", "come")
    page.select_option("#odds-2", "2")
    if with_script:
        expect(page.locator("#bet-2 [data-explains]")).to_contain_text("gets its own point")
    page.press("#dollars-2", "Enter")
    expect(page.locator(".panel").first).to_contain_text("$10 on Come, with 2× odds.")
    page.click("#change > summary")
    page.fill("#unit", "25")
    page.press("#unit", "Enter")
    expect(page.locator(".byline")).to_contain_text("One unit is $25")


def test_a_regression_is_built_tested_watched_and_played_beside_a_computer(
    open_browser, expect, script
):
    script("13 24 14")
    page = open_browser((390, 664), has_touch=True)
    page.goto("/lab/strategy")
    page.select_option("#spot-1", "inside")
    page.get_by_label("In all", exact=True).check()
    page.select_option("#plan-1", label="Change it after some wins")
    for field, typed in (("#dollars-1", "44"), ("#times-1", "2"), ("#later-1", "22")):
        assert looks.is_on_screen(page, field)
        page.fill(field, typed)
    expect(page.locator("#says-1")).to_contain_text("After two wins, make it $22 in all.")
    expect(page.locator("#example-1 td").nth(2)).to_have_text("$22 in all")
    page.reload()
    expect(page.locator("#later-1")).to_have_value("22")
    page.get_by_role("button", name="Put it to the test").click()
    expect(page.locator(".byline")).to_contain_text("10,000 sessions")
    page.locator("#standings a").first.click()
    expect(page.locator("#trace")).to_contain_text("$5 on Place 5 $6 on Place 6")
    page.get_by_role("link", name="Try it at a table").click()
    page.get_by_label("Your name").fill("Ann")
    page.keyboard.press("Enter")
    page.click("#host-menu > summary")
    page.get_by_role("link", name="Add a computer player").click()
    page.get_by_text("Bets on numbers").first.click()
    page.get_by_role("button", name="Seat Iron Cross").click()
    for button in ("#roll", "#next-bets", "#roll", "#roll", "#next-bets"):
        tap(page, button)
    expect(page.locator("#rack")).to_have_text("$506")
    expect(page.locator("#spot-field .computer")).to_be_visible()


def test_every_worksheet_and_key_prints_on_one_page(open_browser):
    page = open_browser()
    for sheet in ("fair-dice/worksheet", "fair-dice/key", "bet-worth/worksheet", "bet-worth/key"):
        page.goto(f"/lab/lessons/{sheet}")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1, (sheet, paper)


def test_a_projector_shows_a_chart_on_its_first_screen_and_uses_its_width(open_browser):
    page = open_browser((1366, 650))
    for path in [
        "/lab/compare?strategy=martingale&strategy=pass&sessions=500&seed=1",
        "/lab/dice?seed=1",
        "/lab/simulate?games=1000&seed=1",
        "/lab/dice/suspect?pair=1&throws=360",
    ]:
        page.goto(path)
        chart = page.locator(".chart").first.bounding_box()
        assert chart["y"] + chart["height"] < 650, path
        assert page.locator(".sheet").bounding_box()["width"] > 1300, path


def test_counts_that_are_pasted_into_a_box_fill_its_row(open_browser, expect):
    page = open_browser()
    page.goto("/lab/dice/own")
    page.locator("[name=count-2]").evaluate(
        """(box, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text", text);
            box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
        }""",
        "Period 3\n" + "\n".join(map(str, range(20, 31))),
    )
    expect(page.locator("[name=count-12]")).to_have_value("30")


def test_four_bets_fit_one_screen_of_the_builder(open_browser):
    page = open_browser((390, 664))
    page.goto("/lab/strategy?edit=iron-cross")
    assert looks.is_on_screen(page, "#bet-4")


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
        ("/lab/dice?seed=1", "Why 7 is likeliest"),
        ("/learn/card?bankroll=500", "marker says OFF"),
        (TWO, "Went broke"),
        (TWO, "95% interval, where the true"),
        (LIMITED, "Reached the goal"),
        (LIMITED.replace("=pass", "=place-6-8"), "$12"),
        (TWO.replace("=martingale", "=inside&strategy=field"), "3 systems"),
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
