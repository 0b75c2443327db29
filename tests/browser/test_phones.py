"""The game inside a browser's bars, and on the oldest iPhone that it supports."""

import pprint
import re
from pathlib import Path

import pytest

from tests.browser import looks
from tests.browser.conftest import DESKTOP, PHONE, SMALL_PHONE
from tests.browser.crowd import NAMES, as_visitor
from tests.web.party import party
from tests.web.solo.pair import one_phone
from tests.web.visitor import OverHttp, Visitor

INSIDE_THE_BARS = [(390, 664), (375, 553), (360, 512), (844, 300), (1366, 650)]
SIZES = [*INSIDE_THE_BARS, SMALL_PHONE, PHONE, (844, 390), DESKTOP]

AT_THE_TABLE = ("#toss .dice", "#rack", "#tray .chip", "#amount", "#move > button:not([hidden])")
AT_THE_TABLE += ("#needs",)
IN_THE_DUEL = (".toss .dice", "#puck", "#balance", ".why", ".throw > button")


class Inspector:
    """Looks at a page at every size, and notes what is out of view or has moved."""

    def __init__(self, page, always, button):
        self.page, self.always, self.button = page, always, button
        self.places, self.faults = {}, {}

    def look(self, moment, *also, tab=None, lesson=False):
        page = self.page
        for size in SIZES:
            page.set_viewport_size({"width": size[0], "height": size[1]})
            if tab and page.is_visible("#tabs"):
                page.check(f"#tabs [value={tab}]")
            page.evaluate("scrollTo(0, 0)")
            found = looks.out_of_view(page, *self.always, *also) + looks.small_targets(page)
            if lesson and not looks.first_line_shows(page, "#lesson"):
                found.append("the lesson's first line")
            if looks.scrolls_sideways(page):
                found.append("scrolls sideways")
            place = page.locator(self.button).bounding_box()
            if place != pytest.approx(self.places.setdefault(size, place), abs=0.5):
                found.append(f"{self.button} has moved")
            if found:
                self.faults[moment, size] = found

    def finds_nothing(self):
        assert not self.faults, pprint.pformat(self.faults, sort_dicts=False)


@pytest.fixture
def at_the_table(open_browser):
    def sit(guest):
        page = as_visitor(open_browser(), guest, guest.table)
        return page, Inspector(page, AT_THE_TABLE, "#move > :is(#roll, #ready):not([hidden])")

    return sit


def test_the_shooter_sees_dice_rack_chips_and_roll_on_every_tab(at_the_table, port, script):
    script("22 14 26")
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page, inspector = at_the_table(ann)
    inspector.look("at the start", ".line .spot", "#sound", lesson=True)
    ann.bet("pass", 10)
    ann.throw()
    for spot in ("pass-odds", "come", "place-6"):
        ann.bet(spot, 12)
    ann.throw()
    for spot in ("come", "dont-come", "field", "hard-8"):
        ann.bet(spot, 10)
    page.reload()
    inspector.look("with a come bet", "#spot-pass", ".place > b", ".rider", lesson=True)
    ann.throw()
    page.reload()
    inspector.look("with come and don't come", "#spot-pass", "#spot-field", ".place > b")
    for tab in ("centre", "more", "mine"):
        inspector.look(tab, tab=tab)
    inspector.finds_nothing()


@pytest.mark.parametrize("house", ["home", "crapless"])
def test_no_spot_moves_when_come_bets_travel(open_browser, port, script, house):
    script("22 26 14")
    (ann,) = party(lambda: OverHttp(port), "Ann", house=house)
    ann.throw()
    page = as_visitor(open_browser(), ann, ann.table)

    def places():
        page.reload()
        for width, height in INSIDE_THE_BARS:
            page.set_viewport_size({"width": width, "height": height})
            assert looks.out_of_view(page, "#spot-come", "#spot-pass") == []
            yield page.locator(".line .spot:not(.rider)").evaluate_all(
                "all => all.map(spot => spot.getBoundingClientRect().toJSON())"
            )

    before = list(places())
    for _ in range(2):
        for spot in ("come", "dont-come"):
            ann.bet(spot, 10)
        ann.throw()
    assert list(places()) == before


def test_every_call_is_in_view_at_every_size(open_browser, port, script):
    script("22")
    (ann,) = party(lambda: OverHttp(port), "Ann")
    ann.bet("pass", 10)
    ann.throw()
    ann.bet("place-6", 6)
    page = as_visitor(open_browser(), ann, ann.table)
    page.press("#calls summary", "Enter")
    for width, height in INSIDE_THE_BARS:
        page.set_viewport_size({"width": width, "height": height})
        assert looks.out_of_view(page, "#calls button", "#tray .chip") == [], (width, height)
    page.reload()
    for size in looks.at_each(page, INSIDE_THE_BARS):
        if page.is_visible("#tabs"):
            page.check("#tabs [value=mine]")
        assert looks.out_of_view(page, "#for-all button") == [], size


def test_on_a_phone_a_crowd_on_one_spot_is_shown_as_a_count(open_browser, port):
    ann, *others = party(lambda: OverHttp(port), "Ann", "Bo", "Cy", "Di")
    for spot, guests in (("pass", others), ("field", others[:2])):
        for guest in guests:
            guest.bet(spot, 5)
    page = as_visitor(open_browser(), ann, ann.table)
    count = "others => getComputedStyle(others, '::after').content"
    assert page.locator("#spot-pass .others").evaluate(count).startswith('"3"')
    assert page.locator("#felt .badge:visible").all_inner_texts() == ["B", "C"]
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    assert page.locator("#spot-pass .badge:visible").all_inner_texts() == ["B", "C", "D"]


def test_a_guest_among_twelve_sees_them_too_and_the_lesson(at_the_table, port, script):
    script("22 14")
    host, *others, last = guests = party(
        lambda: OverHttp(port), *NAMES, buy_in="1000000", maximum="1000000"
    )
    for spots in (["pass"], ["come", "dont-come", "place-5"]):
        for guest in (*others[:2], last):
            for spot in spots:
                guest.bet(spot, "12345.50")
        for guest in guests[1:]:
            guest.do("ready")
        host.throw()
    others[0].do("leave")
    last.bet("place-8", 25)
    _, inspector = at_the_table(last)
    inspector.look("among twelve", "#sound", "#spot-pass", ".place > b", lesson=True)
    inspector.finds_nothing()


# The lines beside the dice: those that show whole, that are cut, and that are out of sight.
LINES = """told => {
    const box = told.getBoundingClientRect();
    const lines = {whole: [], cut: [], hidden: []};
    for (const part of told.querySelectorAll("p:not(.call), li")) {
        const words = new Range();
        words.selectNodeContents(part);
        for (const {left, right, top, bottom, height} of words.getClientRects()) {
            const leading = height / 5;
            const fits = right <= box.right - parseFloat(getComputedStyle(told).paddingRight) + 1
                && top + leading >= box.top && bottom - leading <= box.bottom;
            lines[left >= box.right ? "hidden" : fits ? "whole" : "cut"].push(part.id || "result");
        }
    }
    return {...lines, offer: getComputedStyle(told, "::before").content};
}"""

SMALL_SUMS = r"""() => [...document.querySelectorAll("main *")].flatMap(element => {
    if (!element.checkVisibility() || element.closest(".unseen")) return [];
    const own = [...element.childNodes].map(node => node.nodeValue).join("");
    const isSum = /\$\d/.test(own) || element.matches(".chip, .strip small") && /\d/.test(own);
    const after = getComputedStyle(element, "::after");
    const hasStake = element.matches("[data-stake]") && after.content !== "none";
    return [isSum && getComputedStyle(element), hasStake && after].filter(Boolean)
        .map(style => [parseFloat(style.fontSize), element.outerHTML.slice(0, 80)]);
}).filter(([size]) => size > 0 && size < 12)"""


def a_busy_table(port, house="home"):
    """Ann has a bet on every number, and has just won on the 6."""
    ann, bo = party(lambda: OverHttp(port), "Ann", "Bo", house=house)
    for spots in (["pass"], ["come", "field", "hard-8"]):
        for guest in (ann, bo):
            for spot in spots:
                guest.bet(spot, "12.50" if house == "home" else 12)
        ann.do("place across 2")
        bo.do("ready")
        ann.throw()
    return ann, bo


def test_a_result_is_whole_or_one_tap_away(open_browser, port, script):
    script("45 33 34")
    ann, bo = a_busy_table(port)
    page = as_visitor(open_browser(), ann, ann.table)

    def read():
        for size in looks.at_each(page, INSIDE_THE_BARS):
            lines = page.eval_on_selector(".told", LINES)
            assert (lines["cut"], "headline" in lines["hidden"]) == ([], False), size
            assert set(lines["whole"]) > {"headline"}, size
            assert "More" in lines["offer"] or not lines["hidden"], size
            page.click(".told")
            lines = page.eval_on_selector(".told", LINES)
            assert lines["hidden"] == [] == looks.out_of_view(page, "#toss .dice"), size
            page.click("#needs")

    assert page.locator("#presses button").count() == 2
    read()
    bo.do("ready")
    ann.throw()
    page.wait_for_selector("#throw-3", state="attached")
    read()


def test_a_large_win_is_whole_beside_the_offers_to_press(open_browser, port, script):
    script("46 46")
    (ann,) = party(lambda: OverHttp(port), "Ann", buy_in="1000000", maximum="1000000")
    ann.throw()
    ann.bet("place-10", "12345.50")
    ann.throw()
    page = as_visitor(open_browser(), ann, ann.table)
    assert page.inner_text("#headline") == "10 makes the point. You win $22,221.90"
    for size in looks.at_each(page, INSIDE_THE_BARS):
        lines = page.eval_on_selector(".told", LINES)
        assert (lines["cut"], "headline" in lines["hidden"]) == ([], False), size


def test_more_is_not_offered_when_all_the_words_show(open_browser, port):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser(), ann, ann.table)
    lines = page.eval_on_selector(".told", LINES)
    assert (lines["hidden"], lines["offer"]) == ([], "none")


@pytest.mark.parametrize("house", ["home", "crapless"])
def test_every_sum_is_at_least_12_px(open_browser, port, script, house):
    script("45 33")
    ann, _ = a_busy_table(port, house)
    page = open_browser()
    for path in (ann.table, f"{ann.table}/tv"):
        as_visitor(page, ann, path)
        for size in looks.at_each(page, INSIDE_THE_BARS):
            for tab in page.locator("#tabs input:visible").all() or [None]:
                if tab:
                    tab.check()
                assert page.evaluate(SMALL_SUMS) == [], (path, size)


def test_the_coach_and_the_systems_stay_in_sight_below_many_bets(open_browser, port, script):
    script("45 33")
    ann, _ = a_busy_table(port)
    page = as_visitor(open_browser(), ann, f"{ann.table}?panel=mine")
    page.wait_for_selector(".shield", state="detached")
    assert page.locator(".my-bet[id^=mine]").count() == 9
    for size in looks.at_each(page, INSIDE_THE_BARS):
        assert looks.out_of_view(page, "#coaching", "#to-the-lab a") == [], size


def test_the_simple_table_shows_both_its_bets(at_the_table, port, script):
    script("22")
    ann, bo = party(lambda: OverHttp(port), "Ann", "Bo", layout="simple")
    page, inspector = at_the_table(ann)
    inspector.look("simple", ".spot", "#puck", lesson=True)
    ann.bet("pass", 5)
    bo.bet("dont-pass", 5)
    bo.do("ready")
    ann.throw()
    page.reload()
    inspector.look("simple, on a point", ".spot", "#puck")
    inspector.finds_nothing()


def test_a_refusal_and_a_lost_connection_cover_nothing_that_matters(at_the_table, port):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page, inspector = at_the_table(ann)
    page.clock.install()
    page.reload()
    page.click("#spot-come")
    page.wait_for_selector("#refusal")
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 2)  # or the refusal would fade
    inspector.look("refused", "#refusal", "#spot-pass")
    page.context.set_offline(True)
    page.wait_for_selector("#connection")
    inspector.look("cut off", "#connection", "#spot-pass")
    inspector.finds_nothing()


def test_the_duel_shows_dice_money_reasons_chips_and_roll_at_every_turn(open_browser, port, script):
    script("46 55 46 16")
    sky = Visitor(OverHttp(port))
    sky.start()
    page = open_browser()
    inspector = Inspector(page, IN_THE_DUEL, "#roll")
    adding = Inspector(page, ["#balance", "#bet", "#chips button", "#roll"], "#roll")

    def look(moment):
        as_visitor(page, sky, "/play")
        if page.is_visible(".adding"):
            inspector.look(moment, ".strip", ".adding summary")
            page.press(".adding summary", "Enter")
            adding.look(moment)
        else:
            inspector.look(moment, ".strip", "#prompt", "#chips button")
        page.fill("#bet", "9000")
        page.press("#bet", "Enter")
        page.wait_for_selector("#refusal")
        if page.is_visible(".adding"):
            adding.look(f"{moment}, refused", "#refusal")
        else:
            inspector.look(f"{moment}, refused", "#refusal", "#prompt", "#chips button")

    look("at the start")
    sky.roll("400")
    look("on a point")
    sky.roll()
    look("at the computer's offer")
    sky.roll("75")
    look("between rounds")
    assert "bet changed to $50.00" in as_visitor(page, sky, "/play").inner_text(".why")
    inspector.finds_nothing()
    adding.finds_nothing()


def test_a_duel_for_two_fits_at_every_step_with_long_names(open_browser, port, script):
    script("22 33 13 34")
    both, page = one_phone(lambda: OverHttp(port), *NAMES[:2]), open_browser()
    inspector = Inspector(page, (*IN_THE_DUEL, "#turn"), ".throw > button")
    for action, bet in [
        *(("offer", "123.45"), ("cover", "200"), ("roll", ""), ("roll", "200"), ("roll", "")),
        *(("offer", "5"), ("cover", ""), ("roll", "")),
    ]:
        both.do(action, bet)
        as_visitor(page, both, "/play")
        inspector.look(f"{action} {bet}", ".strip")
    inspector.finds_nothing()


# Each with the version of iOS that brought it.
LATE = {
    ".css": {
        r"\dcq(w|h|i|b|min|max)\b|container-type|@container": "16",
        r"subgrid|overflow(-[xy])?:[^;]*\bclip\b|overscroll-behavior": "16",
        r"color-mix\(": "16.2",
        r"@media[^{]*[<>]|@property|\dr?lh\b|rgb\(from": "16.4",
        r"&": "16.5",
        r'[{;](?<!["\')];) content:[^;]* / "': "17.4",  # unless a plain one comes just before
        r"light-dark\(|@starting-style|@scope": "17.5",
        r"(?<!-)backdrop-filter": "18",
    },
    ".js": {
        r"AbortSignal\.timeout|requestSubmit|\.to(Sorted|Reversed|Spliced)\(": "16",
        r"\(\?<[=!]|\bstatic \{|Array\.fromAsync": "16.4",
        r"(show|hide|toggle)Popover|URL\.canParse": "17",
        r"AbortSignal\.any|withResolvers|\.groupBy\(|checkVisibility": "17.4",
        r"startViewTransition|URL\.parse\(": "18",
    },
}


def test_styles_and_scripts_use_nothing_known_to_be_later_than_ios_15_4():
    files = [file for file in Path(__file__).parents[2].glob("static/*/*") if file.suffix in LATE]
    assert {file.suffix for file in files} == set(LATE)
    late = [
        f"{file.name}: {found[0]} needs iOS {version}"
        for file in files
        for code in [re.sub(r"(?s:/\*.*?\*/)|(?<!:)//.*", "", file.read_text(encoding="utf-8"))]
        for pattern, version in LATE[file.suffix].items()
        for found in re.finditer(pattern, code)
    ]
    assert late == []
