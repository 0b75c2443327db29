"""Makes the README's pictures: python -m docs.screenshots. Given a folder, shoots every page."""

import base64
import sys
import tempfile
import threading
from logging import ERROR, getLogger
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import Browser, Page, sync_playwright
from werkzeug.serving import make_server

from craps.dice import parse_rolls
from craps.fairness import FairDice
from craps.web import create_app
from tests.browser import chromium
from tests.browser.crowd import as_visitor
from tests.browser.tour import FIRST_THROWS, tour
from tests.web.party import party
from tests.web.visitor import OverHttp, Visitor

IMAGES = Path(__file__).parent / "images"
SIZES = ((360, 512), (390, 664), (844, 300), (1366, 650))
THROWS = parse_rolls("34 45 26 46 16 55 23 35 12 44 62 14 51 46")

EVENING = (
    (("pass", 10), ("pass", 25), ("dont-pass", 10), ("pass", 5)),
    (("pass-odds", 30), ("place-6", 18), ("field", 5), ("place-8", 12)),
    (("come", 10), ("pass-odds", 50), ("lay-4", 40), ("come", 5)),
    (("place-6", 12), ("hard-8", 5), ("dont-come", 10), ("place-5", 10)),
)


def shoot(page: Page, size: tuple[int, int]) -> bytes:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate("document.activeElement.blur()")
    page.wait_for_timeout(200)
    return page.screenshot()


def side_by_side(browser: Browser, shots: list[bytes], path: Path) -> None:
    page = browser.new_page(viewport={"width": 4000, "height": 900})
    images = "".join(f'<img src="data:;base64,{base64.b64encode(s).decode()}">' for s in shots)
    row = "display: inline-flex; align-items: start; gap: 14px; padding: 14px; background: #1d120c"
    page.set_content(f'<div style="{row}">{images}</div>')
    page.locator("div").screenshot(path=path, quality=82)
    page.close()


def for_the_readme(browser: Browser, page: Page, port: int) -> None:
    page.goto("/")
    lobby = shoot(page, SIZES[1])
    sky = Visitor(OverHttp(port))
    sky.start()
    for bet in ("50", "75", "100", "25"):
        sky.roll(bet)
    duel = shoot(as_visitor(page, sky, "/play"), SIZES[1])

    guests = party(lambda: OverHttp(port), "Sky", "Sarah", "Nathan", "Adelaide")
    for bets in (EVENING[0], *EVENING):
        for guest, (spot, amount) in zip(guests, bets, strict=True):
            guest.bet(spot, amount)
            guest.do("ready")
        if bets is not EVENING[-1]:
            guests[0].do("roll")
    table = shoot(as_visitor(page, guests[0], guests[0].table), SIZES[1])

    mum, sam, dad = family = party(
        lambda: OverHttp(port), "Mum", "Sam", "Dad", layout="party", laps="2"
    )
    for _ in range(2):  # the first throw is a 7
        for guest, side in zip(family, ("Yes", "Yes", "No"), strict=True):
            guest.choose(side, "$50" if guest is sam else "$25")
        mum.throw()
    for guest, total in ((mum, "9"), (sam, "8"), (dad, "7")):
        guest.choose(total)
    at_a_party = shoot(as_visitor(page, sam, sam.table), SIZES[1])
    page.goto(f"{sam.table}/tv")
    side_by_side(browser, [shoot(page, SIZES[3])], IMAGES / "party.jpg")

    side_by_side(browser, [lobby, duel, at_a_party, table], IMAGES / "phones.jpg")


def main() -> None:
    fair = FairDice.__call__
    throws = THROWS if len(sys.argv) == 1 else parse_rolls(FIRST_THROWS)

    def scripted(dice: FairDice, n: int) -> object:
        return throws[n - 1] if n <= len(throws) else fair(FairDice(b"Sky"), n)

    getLogger("werkzeug").setLevel(ERROR)
    with tempfile.TemporaryDirectory() as data, sync_playwright() as playwright:
        site = make_server("127.0.0.1", 0, create_app({"DATA_DIR": data}), threaded=True)
        threading.Thread(target=site.serve_forever, daemon=True).start()
        browser = chromium.launch(playwright) or sys.exit(chromium.HOW_TO_GET_ONE)
        root = f"http://{chromium.HOST}:{site.server_port}"
        page = browser.new_page(base_url=root, reduced_motion="reduce")
        with patch.object(FairDice, "__call__", scripted):
            if len(sys.argv) == 1:
                for_the_readme(browser, page, site.server_port)
                return
            for name in tour(page, site.server_port, Path(data)):
                shots = [shoot(page, size) for size in SIZES]
                side_by_side(browser, shots, Path(sys.argv[1], f"{name}.jpg"))
                shoot(page, SIZES[1])


if __name__ == "__main__":
    main()
