"""Pages that people only watch."""

import pytest

from tests.web.party import party
from tests.web.visitor import OverHttp, Visitor

WAKE_LOCK = "window.locks = 0; navigator.wakeLock = {request: async () => locks++};"

# As browsers have it: sound stays suspended until the first tap.
SUSPENDED_SOUND = """
    localStorage.setItem("skys-craps-sound", "on");
    window.sounds = 0;
    const tapped = new Promise((resolve) => addEventListener("click", resolve));
    AudioContext.prototype.resume = () => tapped;
    AudioBufferSourceNode.prototype.start = () => sounds++;
"""


@pytest.mark.parametrize("screen", ["television", "board"])
def test_the_screen_is_kept_awake_again_whenever_it_is_shown(open_browser, port, screen):
    if screen == "television":
        path = f"{party(lambda: OverHttp(port), 'Ann')[0].table}/tv"
    else:
        starter = Visitor(OverHttp(port))
        path = starter.submit("#open", starter.get("/challenges"), rounds="3").path
    page = open_browser()
    page.add_init_script(WAKE_LOCK)
    page.goto(path)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("locks") == 2


def test_a_television_does_not_save_up_its_sounds(open_browser, port, script):
    script("22 33")
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = open_browser()
    page.add_init_script(SUSPENDED_SOUND)
    page.goto(f"{ann.table}/tv")
    ann.throw()
    page.wait_for_selector("#throw-1")
    page.wait_for_timeout(400)
    page.click("#headline")
    assert page.evaluate("sounds") == 0
    ann.throw()
    page.wait_for_selector("#throw-2")
    assert page.evaluate("sounds") > 0
