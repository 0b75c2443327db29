"""Whether the dice fly smoothly in Chromium, with its processor slowed four times."""

import sys
from pathlib import Path
from statistics import median

from harness import Report, served
from playwright.sync_api import Page, sync_playwright
from tables import FullParty, FullTable

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.browser import chromium

PHONE, TELEVISION = {"width": 390, "height": 664}, {"width": 1366, "height": 650}

# Frames a second, while the dice are in the air or else for one second.
COUNT_FRAMES = """async inFlight => {
    const frame = () => new Promise(requestAnimationFrame);
    const flying = () => document.querySelector(".in-flight");
    while (inFlight && !flying()) await frame();
    const start = await frame();
    let [frames, now] = [0, start];
    for (;;) {
        const next = await frame(); // the one after they land is the new page's, not theirs
        if (inFlight ? !flying() : next - start > 1000) break;
        [frames, now] = [frames + 1, next];
    }
    return 1000 * frames / (now - start);
}"""


def smoothness(report: Report, title: str, page: Page, table: FullTable) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    still, flying = [], []
    for _ in range(7):
        table.bet()
        shooter = table.get_ready()
        page.wait_for_timeout(3000)  # until the last throw's cheering is over
        still.append(page.evaluate(COUNT_FRAMES, False))
        page.evaluate(f"() => {{ window.counted = ({COUNT_FRAMES})(true) }}")
        table.throw(shooter)
        flying.append(page.evaluate("counted"))
    detail = f"[{median(still):.0f} / {median(flying):.0f} a second]"
    report.at_most(
        f"Frames at rest / in a throw: {title}", median(still) / median(flying), 1.5, detail
    )


if __name__ == "__main__":
    report = Report()
    with served() as game, sync_playwright() as playwright:
        browser = chromium.launch(playwright) or sys.exit(chromium.HOW_TO_GET_ONE)
        for venue, kind in (("a party", FullParty), ("a casino table", FullTable)):
            for screen, size, path in (("phone", PHONE, ""), ("television", TELEVISION, "/tv")):
                table, page = kind(game.port), browser.new_page(viewport=size)
                address = f"http://127.0.0.1:{game.port}{table.path}{path}"
                name, _, value = table.players[1].cookie.partition("=")
                page.context.add_cookies([{"name": name, "value": value, "url": address}])
                page.goto(address)
                smoothness(report, f"{venue}'s {screen}", page, table)
                page.close()
                table.close()
    report.exit()
