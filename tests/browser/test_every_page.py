"""What must hold on every page, in its hardest state."""

import pprint

import pytest

from tests.browser import looks
from tests.browser.conftest import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.tour import FIRST_THROWS, tour

# 640×400 is a desktop window at 200% zoom. The tour goes on at the last size.
SIZES = [SMALL_PHONE, (844, 390), DESKTOP, (640, 400), PHONE]


def test_every_page_fits_has_large_targets_passes_axe_and_is_light(
    open_browser, port, script, tmp_path
):
    page, faults = open_browser(), {}
    settings = page.context.new_cdp_session(page)
    script(FIRST_THROWS)
    for name in tour(page, port, tmp_path):
        weight = looks.weight(page)
        found = [f"{weight} bytes"] if weight > 150_000 else []
        found += looks.sums_that_could_break(page) + looks.strays_on_enter(page)
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            found += [f"scrolls sideways at {width}"] if looks.scrolls_sideways(page) else []
            found += looks.small_targets(page) if "television" not in name else []
            if (width, height) in (PHONE, DESKTOP):
                found += looks.accessibility_faults(page)
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
        found += ["scrolls sideways with large text"] if looks.scrolls_sideways(page) else []
        found += looks.broken_words(page, ".masthead summary, .strip small:not(.long)")
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        if found:
            faults[name] = found
    assert not faults, pprint.pformat(faults)


@pytest.mark.parametrize("path", ["/", "/tables", "/rules"])
def test_a_later_load_fetches_no_asset_again(open_browser, path):
    page = open_browser()
    page.goto(path)
    page.goto("/invite")
    page.goto(path)
    assets = page.evaluate(
        """performance.getEntriesByType("resource").filter(each => each.initiatorType !== "other")
            .map(each => each.transferSize)"""
    )
    assert len(assets) > 4
    assert set(assets) == {0}
