"""A host, a guest and a television find each other."""

import re

import pytest

from tests.browser.test_table import tap
from tests.web.party import party
from tests.web.visitor import OverHttp

TV = (1366, 650)


@pytest.mark.parametrize("with_script", [True, False])
def test_a_waiting_television_shows_the_party_that_two_taps_and_a_name_start(
    open_browser, expect, with_script
):
    tv = open_browser(TV, java_script_enabled=with_script)
    mum = open_browser((390, 664), java_script_enabled=with_script)
    tv.goto("/tv")
    mum.goto("/")
    expect(mum.locator('.part[href="/party"] b')).to_be_in_viewport(ratio=1)
    tap(mum, '.part[href="/party"]')
    expect(mum.get_by_label("Your name")).to_be_focused()
    mum.keyboard.type("Mum")
    tap(mum, "#open > button")
    mum.wait_for_url(re.compile("/tables/"))
    tv.wait_for_url(f"{mum.url}/tv")


def test_a_remotes_arrows_reach_every_choice_and_the_code(open_browser, port, expect):
    for name in ("Ann", "Bo"):
        party(lambda: OverHttp(port), name)
    (host,) = party(lambda: OverHttp(port), "Cy", unlisted="y")
    tv = open_browser(TV)
    tv.goto("/tv")
    expect(tv.locator("#choices a").first).to_be_focused()
    tv.keyboard.press("ArrowDown")
    expect(tv.locator("#choices a").last).to_be_focused()
    tv.keyboard.press("ArrowDown")
    tv.keyboard.type(host.table[-5:])
    tv.keyboard.press("ArrowRight")
    expect(tv.get_by_role("button", name="Show it")).to_be_focused()
    tv.keyboard.press("Enter")
    tv.wait_for_url(f"**{host.table}/tv")


def test_a_half_typed_code_keeps_the_television_from_going_to_another_game(
    open_browser, port, expect
):
    tv = open_browser(TV)
    tv.goto("/tv")
    tv.fill("#code", "K7")
    party(lambda: OverHttp(port), "Ann")
    for _ in range(2):
        tv.wait_for_event("response", lambda answer: "/tables/" in answer.url)
    expect(tv.locator("#code")).to_have_value("K7")
