"""A party on phones and a television, and the throw."""

import pytest

from tests.browser import looks
from tests.browser.crowd import NAMES, as_visitor
from tests.web.party import party
from tests.web.visitor import OverHttp, Visitor

SIZES = [(360, 512), (390, 664), (844, 300), (1366, 650)]
MOVING = {"reduced_motion": "no-preference"}

SMALL_TEXT = """() => [...document.querySelectorAll("main :not(svg *, .unseen)")]
    .filter(each => each.checkVisibility() && parseFloat(getComputedStyle(each).fontSize) < 15.99)
    .filter(each => [...each.childNodes].some(node => node.nodeValue?.trim()))
    .map(each => each.outerHTML.slice(0, 80))"""

# Stops the dice in the air, so that the page can be looked at.
HOLD_THE_DICE = """() => new MutationObserver(() =>
    document.querySelector(".in-flight")?.getAnimations({subtree: true}).forEach(it => it.pause())
).observe(document.body, {childList: true})"""


def family(port, *names):
    return party(lambda: OverHttp(port), *names, layout="party", minimum="5", laps="1")


@pytest.mark.parametrize("with_script", [True, False])
def test_a_party_is_played_to_its_podium_by_keyboard(
    open_browser, port, script, expect, with_script
):
    script("33 45 34")
    (mum,) = family(port, "Mum")
    page = as_visitor(open_browser(java_script_enabled=with_script), mum, mum.table)
    expect(page.locator("#roll")).to_be_disabled()
    for button, money in [
        *[("#choice-dont-pass", 500), ("#choice-stake-5000", 450), ("#roll", 450)],
        *[("#choice-guess-9", 445), ("#roll", 490), ("#roll", 590)],
    ]:
        before = page.get_attribute("main", "data-version")
        page.press(f"{button}:enabled", "Enter")
        expect(page.locator("main")).not_to_have_attribute("data-version", before)
        expect(page.locator("#rack")).to_have_text(f"${money}")
    expect(page.locator("#podium")).to_contain_text("+$90")


def test_every_question_fits_a_phone_in_large_text_and_passes_axe(open_browser, port, script):
    script("33 45 33")
    host, guest = family(port, "Mum", "Grandma")
    page = as_visitor(open_browser(), host, host.table)
    settings = page.context.new_cdp_session(page)
    for answers in (["Yes", "$25"], ["9"], ["6"], []):
        page.reload()
        page.wait_for_selector(".shield", state="detached")
        assert looks.accessibility_faults(page) + page.evaluate(SMALL_TEXT) == []
        for width, height in SIZES:
            page.set_viewport_size({"width": width, "height": height})
            assert looks.out_of_view(page, "#rack", "#sound", "#question", ".pick", "#roll") == []
            assert looks.small_targets(page) == []
        page.set_viewport_size({"width": 360, "height": 512})
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
        assert not looks.scrolls_sideways(page)
        assert looks.broken_words(page, ".pick > *") == []
        settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
        for each in (guest, host):
            each.choose(*answers)
        host.throw(bool(answers))
    assert looks.weight(page) < 150_000


def test_the_television_holds_twelve_long_names_and_nothing_on_it_moves(open_browser, port, script):
    script("33 45 33")
    host, *guests = family(port, *NAMES)
    page, places = open_browser((1366, 650)), set()
    for answers in (["Yes", "$100"], ["9"], ["6"]):
        for each in guests:
            each.choose(*answers)
        page.goto(f"{host.table}/tv")
        assert looks.out_of_view(page, "#standings bdi", ".qr", "#totals .badge, #headline") == []
        host.throw()
        page.reload()
        assert looks.out_of_view(page, ".camp .badge", "#question") == []
        assert page.evaluate(SMALL_TEXT) == []
        places.add(str([page.locator(part).bounding_box() for part in ("#felt", "#standings")]))
    assert len(places) == 1
    assert looks.out_of_view(page, "#toss .winners b") + looks.accessibility_faults(page) == []


def test_a_flick_throws_cubes_that_give_nothing_away_and_land_on_the_real_faces(
    open_browser, port, script, expect
):
    script("56")
    (mum,) = family(port, "Mum")
    mum.choose("Yes", "$50")
    page = as_visitor(open_browser((390, 664), **MOVING), mum, mum.table)
    page.evaluate(HOLD_THE_DICE)
    before = page.inner_text("main")
    page.locator("#pad .dice").hover(force=True)
    page.mouse.down()
    page.mouse.move(150, 300, steps=3)
    page.mouse.up()
    fronts = page.locator(".cube > :first-child use")
    expect(fronts).to_have_count(2)
    assert [each.get_attribute("href") for each in fronts.all()] == ["#face-5", "#face-6"]
    assert page.inner_text("main") == before
    moved = page.evaluate(
        "document.getAnimations().flatMap(each => each.effect.getKeyframes()).flatMap(Object.keys)"
    )
    assert set(moved) <= {"transform", "opacity", "offset", "computedOffset", "easing", "composite"}
    page.evaluate("document.querySelector('.in-flight').click()")
    expect(page.locator("#cheer")).to_be_visible()
    expect(page.locator("#cheer")).to_contain_text("You win $50")
    expect(page.locator("#rack")).to_have_text("$550")


def test_a_tap_skips_a_throw_at_the_casino_and_bets_nothing(open_browser, port, script, expect):
    script("33")
    (ann,) = party(lambda: OverHttp(port), "Ann")
    page = as_visitor(open_browser((390, 664), **MOVING), ann, ann.table)
    page.evaluate(HOLD_THE_DICE)
    ann.throw()
    expect(page.locator(".cube")).to_have_count(2)
    page.click("#spot-field", force=True)
    expect(page.locator("#headline")).to_have_text("The point is 6")
    assert ann.look().figure("rack") == 500_00


def test_a_duel_has_the_flick_and_its_sound_switch_on_the_first_screen(
    open_browser, port, script, expect
):
    script("34")
    sky = Visitor(OverHttp(port))
    sky.start()
    page = as_visitor(open_browser((360, 512), **MOVING), sky, "/play")
    assert looks.out_of_view(page, "#sound") == []
    page.click("#sound")
    page.fill("#bet", "10")
    page.locator(".toss .dice").hover()
    page.mouse.down()
    page.mouse.move(300, 60, steps=3)
    page.mouse.up()
    expect(page.locator("#balance")).to_have_text("$510")
    page.reload()
    expect(page.locator("#sound")).to_have_attribute("aria-pressed", "true")


def test_the_dice_unlock_by_themselves_and_the_next_shooters_phone_buzzes(
    open_browser, port, script, expect
):
    script("33 34")
    mum, sam = family(port, "Mum", "Sam")
    phones = [as_visitor(open_browser(), each, mum.table) for each in (mum, sam)]
    phones[1].evaluate("() => { navigator.vibrate = () => document.body.classList.add('buzzed') }")
    phones[1].click("#choice-ready")
    expect(phones[1].locator("#choice-ready")).to_have_attribute("aria-pressed", "true")
    phones[0].click("#choice-ready")
    phones[0].click("#roll")
    expect(phones[0].locator("#roll")).to_contain_text("Wait")
    assert phones[1].locator(".buzzed").count() == 0
    phones[0].click("#roll")
    expect(phones[1].locator(".buzzed #turn")).to_contain_text("Your throw, Sam")
