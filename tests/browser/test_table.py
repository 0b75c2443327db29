import pytest

from tests.browser import looks
from tests.browser.conftest import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.crowd import NAMES, as_visitor, crowded_table
from tests.web.party import party
from tests.web.visitor import OverHttp


def open_table(page, name="Ann"):
    page.goto("/tables")
    page.get_by_label("Your name").fill(name)
    page.get_by_role("button", name="Open the table").click()
    page.wait_for_selector("#bet", state="attached")
    return page


def join(page, link, name):
    page.goto(link)
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    page.wait_for_selector("#bet", state="attached")
    return page


def tap(page, selector):
    """Tap, and wait for the table to change."""
    version = page.get_attribute("main", "data-version")
    page.wait_for_selector(".shield", state="detached")  # or Playwright scrolls to get round it
    page.click(selector)
    page.wait_for_selector(f'main:not([data-version="{version}"])')


@pytest.mark.parametrize("with_script", [True, False])
def test_a_hand_with_pass_odds_come_and_place_on_a_phone(open_browser, expect, script, with_script):
    script("22 14 33 23 13")
    page = open_table(open_browser(PHONE, java_script_enabled=with_script))
    if with_script:
        page.fill("#amount", "7")  # gives way to a chip that is tapped after it
    page.get_by_label("$25 chip").check()
    tap(page, "#spot-pass")
    tap(page, "#roll")
    expect(page.locator(".numbers")).to_have_attribute("data-point", "4")
    tap(page, "#spot-pass-odds")
    page.get_by_label("$5 chip").check()
    tap(page, "#spot-come")
    page.fill("#amount", "12")
    tap(page, "#spot-place-6")
    expect(page.locator("#amount")).to_have_value("")
    expect(page.locator("#rack")).to_have_text("$433")
    tap(page, "#roll")
    tap(page, "#spot-come-odds-5")
    # Place 6 wins 14; come 5 wins 5, with 7.50 on its odds; pass wins 25, with 50 on its odds.
    for worth in ("$514", "$526.50", "$601.50"):
        tap(page, "#roll")
        expect(page.locator("#worth")).to_have_text(worth)
    expect(page.locator("#spot-place-6 .chip.off")).to_be_visible()


def test_the_line_the_numbers_the_field_and_roll_need_no_scrolling(open_browser, port, script):
    script("22 14")
    sizes = [SMALL_PHONE, PHONE, (844, 390), DESKTOP]
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser(), ann, ann.table)
    places = {size: page.locator("#roll").bounding_box() for size in looks.at_each(page, sizes)}
    for spots in (["pass"], ["come", "dont-come"]):
        for spot in spots:
            ann.bet(spot, 5)
        ann.throw()
    ann.do("full-odds")
    page.wait_for_selector(f'main[data-version="{ann.version}"]')
    wanted = ("#spot-pass", "#spot-place-10", "#spot-field", "#roll", "#toss .dice", "#rack")
    for size in looks.at_each(page, sizes):
        assert page.locator("#roll").bounding_box() == pytest.approx(places[size], abs=0.5)
        assert page.locator("#felt").evaluate("felt => felt.scrollHeight <= felt.clientHeight + 1")
        assert [each for each in wanted if not looks.is_on_screen(page, each)] == [], size
    for size in looks.at_each(page, sizes):
        for tab in page.locator("#tabs label:visible").all():
            tab.click()
            assert looks.small_targets(page) == [], size


def test_ten_quick_taps_place_ten_chips_in_place_even_if_answers_are_lost(open_browser, expect):
    page = open_table(open_browser())
    page.wait_for_selector(".shield", state="detached")
    page.evaluate("window.unflashed = true; scrollTo(0, 120)")
    lost = []

    def lose_the_first_answer(route):
        if not lost:
            lost.append(route.request.post_data)
            resend = (
                "([url, body]) => fetch(url, {method: 'POST', body: new URLSearchParams(body)})"
            )
            page.evaluate(resend, [page.url + "?direct", lost[0]])
            return route.abort()
        return route.continue_()

    page.route(page.url, lose_the_first_answer)
    page.click("#spot-field", click_count=10)
    page.click("#spot-pass")
    expect(page.locator("#spot-pass .chip")).to_be_visible()
    expect(page.locator("#rack")).to_have_text("$445")
    assert page.evaluate("[window.unflashed, scrollY]") == [True, 120]


def test_an_update_never_disturbs_a_half_made_bet(open_browser, expect):
    ann = open_table(open_browser())
    ann.get_by_label("$100 chip").check()
    ann.get_by_label("Centre").check()
    ann.click("#amount")
    ann.keyboard.type("1")
    bo = join(open_browser(), ann.url, "Bo")
    tap(bo, "#spot-pass")
    expect(ann.locator("#spot-pass .others")).to_have_text("B")
    ann.keyboard.type("2")
    expect(ann.get_by_label("$100 chip")).to_be_checked()
    tap(ann, "#spot-horn")
    expect(ann.locator("#rack")).to_have_text("$488")


def test_a_table_is_played_by_keyboard_alone(open_browser, expect, script):
    script("34")
    page = open_table(open_browser(DESKTOP))
    looks.tab_to(page, "Pass line")
    page.keyboard.press("Enter")
    expect(page.locator("#rack")).to_have_text("$495")
    looks.tab_to(page, "$5 chip")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_label("$25 chip")).to_be_checked()
    looks.tab_to(page, "Roll")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Pass line wins $5")
    for words in ("Host", "End the night", "Yes, end it"):
        looks.tab_to(page, words)
        page.keyboard.press("Enter")
    expect(page.locator("#podium")).to_contain_text("Ann +$5")
    page.get_by_role("link", name="Statistics").first.press("Enter")
    expect(page.locator("#you-balance")).to_have_text("$505.00")


def test_three_phones_agree_through_a_seven_out_a_late_join_and_a_restart(
    open_browser, expect, server
):
    ann = open_table(open_browser(port=server.port))
    assert not ann.evaluate("isSecureContext")
    phones = {"Ann": ann, "Bo": join(open_browser(port=server.port), ann.url, "Bo")}

    def agree():
        newest = max(int(page.get_attribute("main", "data-version")) for page in phones.values())
        for page in phones.values():
            page.wait_for_selector(f'main[data-version="{newest}"]')
        views = {
            tuple(page.inner_html(part) for part in ("#recent", "#rail ol", "#players"))
            for page in phones.values()
        }
        assert len(views) == 1

    def throw():
        shooter = ann.inner_text("#rail .shooter bdi")
        for name in [*(name for name in phones if name != shooter), shooter]:
            tap(phones[name], "#spot-field")
            agree()
            tap(phones[name], "#roll" if name == shooter else "#ready")
            agree()

    def throw_until(selector):
        for _ in range(30):
            throw()
            if ann.locator(selector).count():
                return
        pytest.fail(f"Thirty throws brought no {selector}")

    for page in phones.values():
        page.get_by_label("$1 chip").check()
    throw_until(".numbers .point")
    phones["Cy"] = join(open_browser(port=server.port), ann.url, "Cy")
    phones["Cy"].get_by_label("$1 chip").check()
    agree()
    throw_until("#recent .seven-out")
    expect(phones["Cy"].locator("#rail .shooter bdi")).to_have_text("Bo")

    server.kill()
    expect(ann.locator("#connection")).to_be_visible()
    server.start()
    for page in phones.values():
        expect(page.locator("#connection")).to_be_hidden()
    throw()

    # With nobody ready, the server throws by itself at the end of the last call.
    latest = int(ann.locator("[data-roll]").last.get_attribute("data-roll"))
    phones[ann.inner_text("#rail .shooter bdi")].click("#roll")
    expect(phones["Cy"].locator("#last-call")).to_be_visible()
    for page in phones.values():
        expect(page.locator(f'[data-roll="{latest + 1}"]')).to_be_attached()
    agree()


def test_the_sheet_of_twelve_players_prints_on_one_page(open_browser, port):
    host, *_ = crowded_table(port)
    host.do("end")
    page = open_browser()
    page.goto(f"{host.table}/stats")
    for size in ("A4", "Letter"):
        (sheet,) = looks.sheets_of_paper(page, size)
        assert all(name in sheet.extract_text() for name in NAMES)
        assert "Commitment" not in sheet.extract_text()
    page.get_by_label("Also print the dice checks").check()
    _, checks = looks.sheets_of_paper(page, "Letter")
    assert "Commitment" in checks.extract_text()
