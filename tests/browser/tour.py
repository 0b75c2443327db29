"""Visits every page and state, with long names, twelve seats and seven-figure sums."""

from tests.browser.crowd import NAMES, as_visitor, crowded_table
from tests.web.challenges.friends import challenge
from tests.web.party import party
from tests.web.solo.pair import Duellist, invitation
from tests.web.visitor import OverHttp, Visitor

FIRST_THROWS = "22 14 33 26"  # they set a point and leave it open
LAB = {
    "lab": "/lab",
    "lab-games": "/lab/simulate?games=1,000,000&seed=1",
    "lab-choose": "/lab/compare",
    "lab-compare": "/lab/compare?strategy=martingale&strategy=molly&sessions=2000&seed=1"
    "&bankroll=1000000&unit=20000&maximum=1000000",
    "lab-builder": "/lab/strategy?edit=regress",
    "lab-trace": "/lab/trace?strategy=hammerlock&rolls=40&seed=1",
    "lab-dice": "/lab/dice?throws=1,000,000&seed=1",
    "lab-suspect": "/lab/dice/suspect?pair=1&throws=360",
    "lab-truth": "/lab/dice/suspect?pair=1&throws=360&call=fair",
    "lab-own-dice": "/lab/dice/own",
    "lab-replay": "/lab/trace?strategy=inside&dice=6+8+9+5+h8+7",
    "lab-lessons": "/lab/lessons",
    "lab-worksheet": "/lab/lessons/fair-dice/worksheet",
    "lab-key": "/lab/lessons/bet-worth/key",
    "lab-bet": "/lab/lessons/bet-worth/c",
    "learn": "/learn",
    "drill": "/learn/drill?seed=1&right=5",
    "drill-miss": "/learn/drill?seed=1&right=5&answer=1",
    "card": "/learn/card?bankroll=1000000&minimum=5000",
    "card-too-small": "/learn/card?bankroll=100",
    "try-a-system": "/tables?system=regress&unit=10",
}


def tour(page, port, folder):
    """Yields a name each time that `page` shows something new."""
    for path in ("/", "/rules", "/invite", "/verify", "/tables", "/party", "/tv", "/nowhere"):
        page.goto(path)
        yield path.strip("/") or "lobby"
    yield from _ways_in(page)
    for name, path in LAB.items():
        page.goto(path)
        yield name
    yield from _solo(page, port, folder)
    yield from _two(page, port)
    yield from _tables(page, port)
    yield from _challenges(page, port)
    yield from _real_dice(page, port)


def classroom(port, pupils, moves):
    """The teacher, then pupils of whom the first stops early and the second bets everything."""
    names = [_pupil(n) for n in range(pupils)]
    teacher, *entrants = challenge(lambda: OverHttp(port), *names, name=NAMES[0], rounds="3")
    for n, pupil in enumerate(entrants):
        for _ in range(moves):
            if pupil.page("#roll"):
                stake = pupil.page.figure("balance") if n == 1 else 1_25 * (n % 40 + 1)
                pupil.roll_on(1, bet=str(stake / 100))
    entrants[0].stop()
    return [teacher, *entrants]


def _pupil(n):
    """Every third name is as long as a name can be."""
    name, number = NAMES[(n + 1) % 12], f" {n + 1}"
    return (name.split()[0] if n % 3 else name[: 24 - len(number)].strip()) + number


def _ways_in(page):
    page.goto("/party")
    page.click("#open summary")
    yield "party-choices"
    page.goto("/tables")
    page.check("[name=house][value=casino]")
    yield "casino-minimum"
    page.goto("/tv/XXXXX")
    yield "tv-wrong-code"


def _solo(page, port, folder):
    sky = Visitor(OverHttp(port))
    sky.start()
    as_visitor(page, sky, "/play").click("#fairness summary")
    yield "duel-start"
    page.fill("#bet", "9000")
    page.click("#roll")
    page.wait_for_selector("#refusal")
    yield "duel-refusal"
    sky.roll_on(2, bet="25")
    as_visitor(page, sky, "/play").click("#stop summary")
    yield "duel-stop"
    page.goto("/play/new?mode=practice")
    yield "start-anew"
    page.goto("/stats")
    yield "sheet-so-far"
    sky.stop()
    sky.start("friendly")
    sky.roll_on(5)
    as_visitor(page, sky, "/play")
    yield "friendly"
    sky.stop()
    sky.start("house", stake="1000000", debt="y")
    sky.roll_on(40, bet="49999.99")
    as_visitor(page, sky, "/play")
    yield "house"
    page.goto("/")
    yield "lobby-running"
    sky.stop()
    as_visitor(page, sky, "/play")
    yield "solo-over"
    page.goto("/stats")
    yield "sheet"
    (folder / "record.json").write_bytes(sky.get("/stats.json").body)
    page.goto("/verify")
    page.set_input_files("#record", folder / "record.json")
    page.get_by_role("button", name="Check it").click()
    page.wait_for_selector(".verdict")
    yield "verdict"


def _two(page, port):
    ann, bo = Duellist(OverHttp(port)), Duellist(OverHttp(port))
    ann.start("two", name=NAMES[0])
    as_visitor(page, ann, "/play")
    yield "two-waiting"
    link = invitation(bo)
    as_visitor(page, bo, link)
    yield "two-join"
    bo.join(link, NAMES[1])
    for each, action, bet in [(ann, "offer", "25"), (bo, "cover", ""), (ann, "roll", "")]:
        each.do(action, bet)
    as_visitor(page, ann, "/play").click(".adding summary")
    yield "two-adding"
    bo.stop()
    bo.submit("#rematch", bo.get("/stats"))
    page.goto("/stats")
    yield "two-sheet"
    ann.start()
    ann.roll("5")
    ann.stop()
    as_visitor(page, ann, "/?friend=1")
    yield "lobby-record"


def _tables(page, port):
    (learner,) = party(lambda: OverHttp(port), "Sarah", layout="simple")
    learner.bet("pass", 5)
    learner.do("coach")
    as_visitor(page, learner, learner.table)
    yield "simple-table"
    (regular,) = party(lambda: OverHttp(port), "Nathan", house="crapless")
    regular.bet("pass", 5)
    regular.do("place across 0")
    regular.throw()
    as_visitor(page, regular, regular.table)
    yield "crapless"
    page.click("#calls summary")
    yield "crapless-calls"
    page.goto(f"{regular.table}/systems")
    page.locator(".group summary").first.click()
    yield "systems"
    ann, _ = party(lambda: OverHttp(port), "Ann", "Annabel", laps="2")
    as_visitor(page, ann, ann.table)
    yield "match"
    host, *_ = crowded_table(port)
    page.goto(host.table)
    yield "join"
    page.goto(f"{host.table}/tv")
    yield "television"
    as_visitor(page, host, host.table)
    yield "table"
    for panel in ("centre", "more", "mine"):
        page.check(f"[name=panel][value={panel}][type=radio]")
        yield f"table-{panel}"
    page.locator(".my-bet summary").first.click()
    yield "table-one-bet"
    page.click("#invite summary")
    yield "table-invite"
    page.reload()
    page.click("#host-menu > summary")
    page.click("#ending summary")
    yield "table-host-menu"
    host.do("end")
    page.goto(host.table)
    yield "table-over"
    page.goto(f"{host.table}/tv")
    yield "television-over"
    page.goto(f"{host.table}/stats")
    yield "night-sheet"


def _real_dice(page, port):
    for layout in ("party", "full"):
        host, _ = party(lambda: OverHttp(port), *NAMES[:2], dice="own", layout=layout, minimum="5")
        host.bet("pass", 25)
        host.do("roll", dice="2-2")
        host.do("take-back")
        as_visitor(page, host, host.table)
        yield f"real-dice-{layout}"
    host.do("roll", dice="2-3")
    host.do("end")
    page.goto(f"{host.table}/stats")
    yield "real-dice-sheet"


def _challenges(page, port):
    teacher, *pupils = classroom(port, 12, moves=3)
    page.goto(teacher.path)
    yield "challenge-join"
    page.goto("/")
    yield "lobby-going-on"
    page.goto("/tv")
    yield "tv-choice"
    as_visitor(page, pupils[-1], "/play")
    yield "challenge-duel"
    page.goto("/play/new?mode=duel")
    yield "challenge-forfeit"
    as_visitor(page, teacher, "/challenges")
    yield "challenges"
    page.goto(teacher.path)
    page.click("#removing summary")
    yield "challenge-remove"
    teacher.close()
    as_visitor(page, pupils[0], teacher.path)
    yield "challenge-closed"
