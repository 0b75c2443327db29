"""Friends with only the plain link play a match and a rematch."""

import random

import pytest

from tests.browser import looks
from tests.browser.conftest import DESKTOP
from tests.browser.crowd import NAMES, as_visitor, crowded_table
from tests.browser.test_table import open_table, tap
from tests.web.party import party
from tests.web.visitor import OverHttp

SHORT_PHONE = (360, 512)


def test_a_waiting_friend_joins_plays_a_match_and_is_taken_to_the_rematch(
    open_browser, expect, script
):
    script("22 34 22 34")
    ann, bo, tv = open_browser(), open_browser(SHORT_PHONE), open_browser(DESKTOP)
    bo.goto("/")
    ann.goto("/tables")
    ann.get_by_label("Your name").fill("Ann")
    ann.get_by_label("1 lap").check()
    ann.get_by_role("button", name="Open the table").click()
    bo.get_by_role("link", name="Join Ann's table").click()
    bo.get_by_label("Your name").fill("Bo")
    bo.keyboard.press("Enter")
    tv.goto(f"{ann.url}/tv")
    tap(bo, "#spot-dont-pass")
    for number, (shooter, other) in enumerate([(ann, bo)] * 2 + [(bo, ann)] * 2, 1):
        other.click("#ready")
        expect(shooter.locator("#rail .ready")).to_have_count(1)
        shooter.click("#roll")
        expect(other.locator(f'[data-roll="{number}"]')).to_be_attached()
    for page in (ann, bo, tv):
        expect(page.locator("#podium li").first).to_contain_text("Bo +$5")
        expect(page.locator("#podium")).to_be_in_viewport(ratio=1)
    old = ann.url
    ann.get_by_role("button", name="Rematch").click()
    expect(bo.locator("#lap")).to_contain_text("2 turns left")
    expect(tv.locator("#lap")).to_be_visible()
    assert (bo.url, tv.url, bo.inner_text("#rack")) == (ann.url, f"{ann.url}/tv", "$500")
    bo.go_back()
    expect(bo.get_by_role("link", name="To the rematch")).to_be_visible()
    assert bo.url == old


def test_the_lobbys_first_screen_has_the_tables_and_the_duel(open_browser, port):
    for name in ("Ann", "Bo", "Cy", "Di"):
        party(lambda: OverHttp(port), name)
    page = open_browser()
    page.goto("/")
    for size in looks.at_each(page, [SHORT_PHONE, (390, 664), (1366, 650)]):
        assert looks.out_of_view(page, "#going-on a", ".pitch .large", "#friend summary") == [], (
            size
        )


def test_the_hosts_menu_is_in_the_header(open_browser, expect):
    page = open_table(open_browser())
    page.click("#host-menu > summary")
    page.wait_for_selector(".shield", state="detached")
    for _ in looks.at_each(page, [(1920, 1080), (1366, 650), (800, 1100), (844, 300), SHORT_PHONE]):
        assert looks.out_of_view(page, "#host-menu > summary", "#rack", "#worth", "#lock") == []
        assert page.locator("#host-menu > summary").bounding_box()["y"] < 10
    page.get_by_role("button", name="Lock the table").click()
    expect(page.locator("#lock")).to_have_text("Unlock the table")
    page.get_by_role("link", name="Invite friends").click()
    expect(page.locator("#invitation .code")).to_be_in_viewport()


@pytest.mark.parametrize("motion", ["reduce", "no-preference"])
def test_a_win_is_cheered_briefly_and_never_blocks_a_tap(open_browser, expect, script, motion):
    script("34")
    page = open_table(open_browser(reduced_motion=motion))
    tap(page, "#spot-pass")
    page.click("#roll")
    cheer = page.wait_for_selector("#cheer")
    look = cheer.evaluate("it => [it.innerText, getComputedStyle(it).animationName]")
    assert look == ["+$5", "none" if motion == "reduce" else "cheer"]
    assert looks.out_of_view(page, "#spot-field") == []
    expect(page.locator("#cheer")).to_be_hidden(timeout=3000)
    expect(page.locator(".call")).to_be_visible()


def test_the_television_draws_a_familys_stacks_large(open_browser, port):
    guests = party(lambda: OverHttp(port), "Mum", "Mia", "Max", "Dad")
    for guest, spot in zip(guests, ("field", "place-6", "hard-8", "field"), strict=True):
        guest.bet("pass", 10)
        guest.bet(spot, 6)
    page = as_visitor(open_browser((1920, 1080)), guests[0], f"{guests[0].table}/tv")
    assert looks.out_of_view(page, ".stack .badge", ".stack b") == []
    assert all(each.bounding_box()["height"] > 100 for each in page.locator(".stack .badge").all())


@pytest.mark.parametrize(("players", "bets"), [(2, 2), (3, 3), (5, 3), (6, 5), (12, 3), (12, 6)])
def test_the_television_has_room_for_every_stack(open_browser, port, players, bets):
    rng = random.Random(players + bets)
    spots = "pass dont-pass field place-5 place-6 place-8 place-9 hard-6 hard-8 horn any-7 lay-4"
    guests = party(lambda: OverHttp(port), *NAMES[:players])
    for guest in guests:
        address, fields = guest.page.form("#bet")
        for spot in rng.sample(spots.split(), bets):
            guest.client.post(address, fields | {"spot": spot, "amount": 30, "tap": spot})
    page = open_browser((1920, 1080))
    page.goto(f"{guests[0].table}/tv")
    assert page.locator(".stack").count() == players * bets
    assert looks.out_of_view(page, ".stack b", ".spot:has(.stack) > b") == []


@pytest.mark.parametrize("house", ["home", "crapless"])
def test_the_television_keeps_its_layout_and_its_winners(open_browser, port, script, house):
    script("22 33 22")
    ann, bo = party(lambda: OverHttp(port), NAMES[0], "Bo", house=house)
    page = open_browser((1366, 650))
    page.goto(f"{ann.table}/tv")
    always = ("#spot-pass > b", ".place > b", "#spot-field", ".centre .spot", "#sound")

    def places(*in_view):
        for size in looks.at_each(page, [(1366, 650), (1920, 1080)]):
            assert looks.out_of_view(page, *in_view) == [], size
            yield page.locator("#felt").bounding_box()

    before = list(places(*always))
    for spot in ("pass", "come"):
        ann.bet(spot, 10)
        bo.do("ready")
        ann.throw()
    ann.bet("come-odds-6", 25)
    bo.bet("hop-1-5", 5)
    page.wait_for_selector("#spot-hop-1-5 .stack")
    assert "$10 +$25 odds" in " ".join(page.inner_text("#riding-come-6").split())
    assert list(places(*always, ".stack b")) == before
    bo.do("ready")
    ann.throw()
    bo.bet("field", 5)
    page.wait_for_selector("#spot-field .stack")
    assert page.locator("#swings :is(.up, .down)").all_inner_texts() == ["+$10", "−$5"]
    assert list(places()) == before


def test_a_crowded_television_still_shows_the_whole_layout(open_browser, port, script):
    script("22 14 33 26 45 55 14 33 26 45")  # no 7, so the bets pile up
    host, *_ = crowded_table(port, throws=10)
    page = open_browser((1366, 650))
    page.goto(f"{host.table}/tv")
    for _ in range(2):
        assert looks.out_of_view(page, "#spot-pass > b", "#spot-fire > b", ".pile") == []
        assert looks.out_of_view(page, ".pile:not(.summed) .badge") == []
        host.do("unready")
        page.wait_for_selector(f'main[data-version="{host.version}"]')


def test_someone_who_is_reading_the_sheet_hears_of_the_rematch(open_browser, port, expect):
    ann, bo = party(lambda: OverHttp(port), "Ann", "Bo")
    ann.do("end")
    page = as_visitor(open_browser(), bo, f"{bo.table}/stats")
    rematch = ann.do("rematch").path
    page.locator("#fair-dice").scroll_into_view_if_needed()
    expect(page.get_by_role("link", name="To the rematch")).to_be_in_viewport(timeout=10_000)
    page.get_by_role("link", name="To the rematch").click()
    expect(page.locator("#rack")).to_have_text("$500")
    assert page.url.endswith(rematch)


def test_five_friends_fit_the_rail_and_a_bet_is_explained_whole(open_browser, port, expect):
    *rest, joe = party(lambda: OverHttp(port), "Mum", "Mia", "Max", "Ann", "Grandpa Joe", laps="1")
    for guest in rest:
        guest.do("ready")
    page = as_visitor(open_browser(SHORT_PHONE), joe, joe.table)
    tap(page, "#spot-pass")
    expect(page.locator("#lesson")).to_contain_text("before a 7")
    for _ in looks.at_each(page, [SHORT_PHONE, (390, 664)]):
        for part in ("#lesson", "#seat-4"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)


def test_the_shooter_is_in_view_at_a_full_table(open_browser, port, expect):
    guests = party(lambda: OverHttp(port), *NAMES)
    page = as_visitor(open_browser(SHORT_PHONE), guests[0], guests[0].table)
    for guest in guests[:9]:
        guest.do("pass-dice")
    expect(page.locator("#seat-9.shooter")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("players", [4, 5, 6, 7, 12])
def test_the_televisions_podium_clears_its_headline(open_browser, port, script, players):
    script("34")
    ann, *others = party(lambda: OverHttp(port), *NAMES[:players])
    ann.bet("pass", 5)
    for guest in others:
        guest.do("ready")
    ann.throw()
    ann.do("end")
    page = open_browser((1366, 650), reduced_motion="reduce")
    page.goto(f"{ann.table}/tv")
    headline, podium = (page.locator(part).bounding_box() for part in ("#headline", "#podium"))
    assert headline["y"] + headline["height"] <= podium["y"]
    assert looks.out_of_view(page, "#podium", ".award", "#evening") == []


def test_the_televisions_rematch_lines_up_with_the_way_back(open_browser, port):
    (ann,) = party(lambda: OverHttp(port), "Ann")
    ann.do("end")
    page = as_visitor(open_browser((1366, 650)), ann, f"{ann.table}/tv")
    rematch, back = (page.locator(part).bounding_box() for part in ("#rematch", ".way-back"))
    assert (rematch["y"], rematch["height"]) == pytest.approx((back["y"], back["height"]), abs=0.5)
