"""Back returns to a form as it was left, and never passes off old play as the present."""

import pytest

from tests.browser import looks
from tests.browser.crowd import as_visitor
from tests.web.party import party
from tests.web.visitor import OverHttp, Visitor

EITHER_WAY = pytest.mark.parametrize("with_script", [True, False])


def send(page, field, words):
    page.fill(field, words)
    with page.expect_navigation():
        page.press(field, "Enter")


@EITHER_WAY
def test_back_finds_a_refused_form_as_it_was_left(open_browser, expect, with_script):
    page = open_browser(java_script_enabled=with_script)
    for path, field, right in [
        ("/challenges", "#rounds", "3"),
        ("/lab/strategy", "#dollars-1", "44"),
        ("/", "#stake", "200"),
    ]:
        page.goto(path)
        if path == "/":
            page.get_by_text("More games for one player").click()
            page.get_by_text("Stake and debt").click()
        send(page, field, "abc")
        expect(page.get_by_role("alert")).to_be_visible()
        send(page, field, right)
        assert page.get_by_role("alert").all_text_contents() == []
        page.go_back()
        expect(page.locator(field)).to_have_value(right)
        expect(page.locator(field)).to_be_visible()
    if with_script:
        expect(page.get_by_role("link", name="Continue playing")).to_be_visible()


def test_without_script_a_refused_move_leads_back_to_the_game_as_it_is(
    open_browser, port, expect, script
):
    script("34")
    player = Visitor(OverHttp(port))
    player.start()
    page = as_visitor(open_browser(java_script_enabled=False), player, "/play")
    send(page, "#bet", "abc")
    send(page, "#bet", "10")
    expect(page.locator("#kept-copy")).to_have_count(0)
    page.go_back()
    assert all(looks.is_on_screen(page, each) for each in ("#kept-copy", "#roll"))
    page.click("#kept-copy a")
    expect(page.locator("#balance")).to_have_text("$510")


def test_back_to_a_refused_name_shows_the_table_as_it_is(open_browser, port, expect):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = open_browser()
    page.route("**/updates*", lambda route: route.abort())  # which would bring the news anyway
    page.goto(ann.table)
    send(page, "#name", "Ann")
    expect(page.get_by_role("alert")).to_be_visible()
    page.goto("/rules")
    page.go_back()
    expect(page.locator("#name")).to_have_value("Ann")
    send(page, "#name", "Bo")
    page.goto("/rules")
    page.go_back()
    expect(page.locator("#rack")).to_be_visible()
