"""From the guide to a first hand, on a small phone."""

import pytest

from tests.browser import looks
from tests.browser.test_table import tap


@pytest.mark.parametrize(
    ("size", "with_script"),
    [((360, 512), True), ((360, 512), False), ((1366, 650), True), ((1366, 705), True)],
)
def test_a_newcomer_plays_a_hand_by_the_coach(open_browser, expect, script, size, with_script):
    script("23 11 14")
    page = open_browser(size, java_script_enabled=with_script)
    page.goto("/")
    page.get_by_role("link", name="Learn it in a minute").click()
    page.get_by_label("Your name").fill("Sarah")
    page.keyboard.press("Enter")
    for step in ("#coach button", "#roll", "#coach button", "#roll", "#roll"):
        expect(page.locator("#coach p")).to_be_in_viewport(ratio=1)
        if with_script:
            page.wait_for_selector(".shield", state="detached")
            assert looks.out_of_view(page, "#coach", ".line .spot", "#roll") == []
            expect(page.locator("#spot-pass")).to_be_in_viewport(ratio=0.95)
            assert page.locator("#coach").evaluate("bar => bar.scrollHeight <= bar.clientHeight")
        tap(page, step)
    expect(page.locator("#worth")).to_have_text("$539")
