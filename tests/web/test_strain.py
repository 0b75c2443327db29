"""Missing, repeated, huge and malformed fields, and damaged cookies, sent to every route."""

import io
import random
import re
from collections import Counter
from itertools import count

import pytest
from werkzeug.datastructures import MultiDict

from craps import throw_list, verifier
from craps.errors import Malformed
from craps.lab import pasted_counts
from tests.web.challenges.friends import challenge, standings
from tests.web.party import party
from tests.web.solo.pair import two_phones
from tests.web.visitor import COOKIE

JUNK = [
    *("", " ", "0", "-1", "1e500000", "sNaN", "²", "٣", "1.005", "9" * 30, "9" * 6000),
    *(
        "\0",
        "\r\nSet-Cookie: a=b",
        "'; DROP TABLE tables; --",
        "<script>",
        "{{7*7}}",
        "%",
        "🎲" * 200,
    ),
    *(
        "down",
        "down x",
        "on pass",
        *("make", "make pass", "make come-4 5", "make pass -5", "make pass-odds 999999999999"),
        *("move place-6 7", "move pass 4", "place inside 3", "place nowhere 0", "level x"),
        "remove",
        "remove 99",
        "link -1",
        "link 0",
        "end 1",
    ),
]
CALLS = ["place across 0", "level 1", "make place-6 1200", "move place-6 8", "chip-off field"]
CALLS += ["all-off", "all-on", "all-down", "all-working", "roll-on"]
CALLS += ["follow", "computer", "next-bets", "automatic", "unfollow", "coach"]
GOOD = {
    "mode": ["duel", "house", "practice"],
    "rival": ["", "Ed"],
    "rival_phrase": ["more luck"],
    "stake": ["100"],
    "debt": ["y"],
    "replaces": ["x"],
    "bet": ["1", ""],
    "add": ["5"],
    "make": ["2"],
    "then": ["print"],
    "phrase": ["luck"],
    "name": ["Di"],
    "code": ["34797"],
    "spot": ["pass", "field", "come", "place-6", "pass-odds"],
    "amount": ["3"],
    "chip": ["5"],
    "panel": ["mine"],
    "action": ["roll", "roll", "ready", "undo", "repeat", "full-odds", "down place-6", *CALLS],
    "skip_point": ["1"],
    "coach": ["y"],
    "plan": ["2"],
    "system": ["regress", "dolly"],
    "unit": ["0.01"],
    "house": ["casino-15", "crapless", "casino", "first-timers"],
    "casino": ["casino-25"],
    "centre_minimum": ["1"],
    "game": ["crapless"],
    "commission": ["up-front"],
    "rounding": ["dollar"],
    "minimum": ["2"],
    "laps": ["", "1"],
    "odds": ["2x"],
    "layout": ["simple", "party"],
    "record": ["not a file"],
    "result": ["x"],
    "notice": ["expired"],
    "at": ["0"],
    "tv": [""],
    "dice": ["own", "3-4", "6 8 h8"],
}


def paths(app, table, method):
    known = {"code": table[-5:], "secret": "x", "link": "x", "path:filename": "css"}
    rules = (rule.rule for rule in app.url_map.iter_rules() if method in rule.methods)
    return [re.sub("<(.*?)>", lambda part: known.get(part[1], "x"), rule) for rule in rules]


def spoilt(rng, hidden):
    fields = MultiDict(hidden)
    for name in rng.sample(sorted(GOOD), 14):
        fields[name] = rng.choice(GOOD[name])
    for name in rng.sample(sorted(set(fields) - {"csrf_token"}), rng.randrange(4)):
        spoil = rng.choice([fields.pop, fields.add, fields.__setitem__, fields.__setitem__])
        spoil(name, rng.choice(JUNK))
    return fields


def test_no_form_crashes_a_route_or_loses_money(app):
    rng = random.Random(7)
    (ann,) = party(app.test_client, "Ann")
    ann.start()
    statuses = set()
    for _ in range(30):
        hidden = ann.look().form("#move")[1] | ann.get("/play").form("#move")[1]
        for path in [*paths(app, ann.table, "POST"), *["/play", ann.table] * 8]:
            answer = ann.client.post(path, data=spoilt(rng, hidden | {"tap": rng.random()}))
            statuses.add(answer.status_code)
            if answer.status_code == 303 and "updates" not in answer.location:
                statuses.add(ann.client.get(answer.location).status_code)
    assert {200, 303, 422} <= statuses
    assert max(statuses) < 500

    ann.do("end")
    ann.stop()
    for sheet in ("/stats", f"{ann.table}/stats"):
        assert verifier.verify(io.BytesIO(ann.get(f"{sheet}.json").body)).holds
    sheet = ann.get(f"{ann.table}/stats")
    assert sheet.figure("you-bet") > 0
    assert 500_00 - sheet.figure("you-bet") + sheet.figure("you-won") == sheet.figure("you-balance")


def test_no_form_crashes_a_duel_for_two_or_lets_its_phones_disagree(app):
    rng, statuses = random.Random(14), set()
    for _ in range(5):
        pair = two_phones(app.test_client)
        for _ in range(50):
            if not (each := rng.choice(pair)).actions:
                break
            hidden, action = each.page.form("#move")[1], rng.choice(["offer", "cover", "roll"])
            fields = rng.choice([spoilt(rng, hidden), MultiDict(hidden | {"bet": "3"})])
            fields["action"] = action
            statuses.add(each.post("/play", fields).status)
        assert pair[0].money == pair[1].money[::-1]
        address, hidden = pair[0].stop().form("#rematch")
        assert verifier.verify(io.BytesIO(pair[1].get("/stats.json").body)).holds
        duel = address.removesuffix("/rematch")
        for path in (address, duel, f"{duel}/confirm", "/play/new", "/play/updates") * 4:
            fields, each = spoilt(rng, hidden), rng.choice(pair)
            fields["mode"] = "two"
            statuses.add(each.client.get(path, query_string=fields).status_code)
            statuses.add(pair[0].post(path, fields).status)
    assert {200, 422} <= statuses
    assert max(statuses) < 500


@pytest.mark.parametrize("layout", ["full", "party"])
def test_no_form_crashes_a_table_with_real_dice_or_spoils_its_record(app, layout):
    rng, statuses = random.Random(3), set()
    guests = party(app.test_client, "Ann", "Bo", dice="own", layout=layout, minimum="5")
    actions = ["roll", "roll", "roll", "take-back", "no-more-bets", "more-bets", "ready", "undo"]
    for tap in range(150):
        if not (guest := rng.choice([*guests, guests[0]])).look().has("move"):
            break
        fields = spoilt(rng, guest.page.form("#move")[1] | {"tap": tap})
        fields["dice"] = rng.choice([f"{rng.randint(1, 6)}-{rng.randint(1, 6)}"] * 30 + JUNK)
        fields["spot"], fields["amount"] = rng.choice(["pass", "dont-pass"]), "25"
        fields.pop("action", None)
        if rng.random() < 0.7:
            fields["action"] = rng.choice(actions)
            del fields["spot"]
        statuses.add(guest.post(guest.table, fields).status)
    guests[0].do("end")
    record = guests[0].get(f"{guests[0].table}/stats.json").body
    assert b'"take-back"' in record
    assert verifier.verify(io.BytesIO(record)).holds
    assert {200, 422} <= statuses
    assert max(statuses) < 500


def test_no_text_crashes_a_reader_of_throws_or_counts():
    rng = random.Random(5)
    pieces = [*JUNK[:10], *'237,;:\t\n\r"-', "12", "h8", "Total", "Group 1", "Count", "1,000"] * 2
    pieces += [
        "20 " * 11,
        "\t".join(map(str, range(2, 13))),
        "".join(f"{n},9\n" for n in range(2, 13)),
    ]
    outcomes = Counter()
    for _ in range(3000):
        text = "".join(rng.choices(pieces, k=rng.randrange(8)))
        for read in (throw_list.read, pasted_counts.read):
            try:
                read(text)
                outcomes[read, "read"] += 1
            except Malformed:
                outcomes[read, "refused"] += 1
    assert len(outcomes) == 4


def follow_rematches(guest):
    while moved := guest.look().cuttings("main[data-next]"):
        guest.table = moved[0]["data-next"]
    return guest.table


def test_no_form_crashes_a_match_or_its_rematch_or_unseats_anybody(app):
    rng, statuses = random.Random(11), set()
    ann, bo = party(app.test_client, "Ann", "Bo", laps="1")
    tables = {ann.table}
    tokens = {guest: guest.get("/tables").form("#open")[1] for guest in (ann, bo)}
    for tap in range(120):
        guest = rng.choice([ann, ann, bo])
        tables.add(follow_rematches(guest))
        turn = guest.page.form("#move")[1] if guest.page.has("move") else {}
        fields = spoilt(rng, tokens[guest] | {"tap": tap} | turn)
        fields["action"] = rng.choice(["roll", "ready", "list", "unlist", "end", "rematch"])
        fields.pop("spot", None)
        statuses.add(guest.post(guest.table, fields).status)
        statuses.add(guest.get("/going-on").status)
    assert max(statuses) < 500
    assert len(tables) > 2
    assert follow_rematches(ann) == follow_rematches(bo)
    assert not ann.page("#join") + bo.page("#join")


def test_no_form_crashes_a_party_or_loses_money(app, clock):
    rng, statuses = random.Random(13), set()
    guests = party(app.test_client, "Ann", "Bo", layout="party", minimum="5")
    actions = ["roll", "roll", "ready", "no-guess", "buy-in", "stake 2500", "stake 0", "stake x"]
    actions += [f"stake {10**11}", "undo", "repeat", "all-off", "place inside 0", "coach", "leave"]
    for tap in range(250):
        guest = rng.choice(guests)
        if guest.look().has("podium"):
            break
        if not guest.page.has("move"):
            guest.do("come-back")
        turn = guest.page.form("#move")[1] | {"tap": tap}
        spot = rng.choice(["pass", "dont-pass", "guess-7", "guess-12", "guess-13", "field", ""])
        asked = rng.choice([{"action": rng.choice(actions)}, {"spot": spot}])
        asked |= rng.choice([{}, {}, {"amount": "300"}])
        statuses.add(
            guest.post(guest.table, spoilt(rng, turn) if tap % 9 == 0 else turn | asked).status
        )
        statuses.add(guest.get(f"{guest.table}/tv").status)
        clock.wait(2)
    assert statuses <= {200, 400, 413, 422}
    for guest in guests:
        sheet = guest.get(f"{guest.table}/stats")
        kept = sheet.figure("you-balance") + sheet.figure("you-bet") - sheet.figure("you-won")
        assert (kept >= 500_00, kept % 100_00, sheet.figure("you-bet") > 0) == (True, 0, True)


def test_no_form_or_code_crashes_the_party_page_or_the_television(visitor):
    statuses, page = set(), visitor.get("/party")
    for junk in JUNK:
        for field in ("name", "laps", "unlisted", "tap"):
            statuses.add(visitor.submit("#open", page, **{"name": "Mum", field: junk}).status)
        for path in ("/party", "/tv"):
            statuses.add(visitor.client.get(path, query_string={"code": junk}).status_code)
    assert {200, 404, 422, 429} <= statuses
    assert max(statuses) < 500


def test_no_address_crashes_a_route(app):
    rng = random.Random(8)
    (ann,) = party(app.test_client, "Ann")
    ann.start()
    statuses = set()
    for path in paths(app, ann.table, "GET") * 8:
        query = spoilt(rng, {"after": "0"})
        if query.get("after", "").isdigit():
            query["after"] = "0"  # any later version would rightly wait
        with ann.client.get(path, query_string=query) as answer:
            statuses.add(answer.status_code)
    for junk in JUNK:
        for path in (
            f"/tables/{junk}",
            f"/sheets/{junk}",
            f"{ann.table}/seat/{junk}",
            f"/tv/{junk}",
            f"/duels/{junk}",
        ):
            statuses.add(ann.client.get(re.sub(r"\s", "%0A", path)).status_code)
    assert max(statuses) < 500


def test_no_form_or_address_crashes_a_challenge_or_enters_a_browser_twice(app):
    rng, statuses, taps = random.Random(10), set(), count()
    for _ in range(8):
        sky, ann = challenge(app.test_client, "Ann", rounds="2")
        here = sky.path
        tokens = {friend: friend.get("/challenges").form("#open")[1] for friend in (sky, ann)}
        hidden = {"rounds": "2", "entrant": "0", "tap": "x", "after": "0", "unlisted": "y"}
        for path in ["/challenges", here, "/play", f"{here}/remove"] * 5 + [f"{here}/close", here]:
            for friend in (sky, ann):
                turn = friend.page.form("#move")[1] if friend.get("/play").has("move") else {}
                fields = spoilt(rng, hidden | tokens[friend] | {"tap": next(taps)} | turn)
                statuses.add(friend.post(path, fields).status)
            for page in ("/challenges", f"{here}/updates", f"{here}/confirm", f"{here}/stats.csv"):
                statuses.add(ann.client.get(page, query_string=spoilt(rng, hidden)).status_code)
        assert len(standings(sky.board())) <= 2
    for junk in JUNK:
        statuses.add(ann.client.get(re.sub(r"\s", "%0A", f"/challenges/{junk}")).status_code)
    assert {200, 403, 404, 422} <= statuses
    assert max(statuses) < 500


@pytest.mark.parametrize("method", ["GET", "POST"])
def test_no_damage_to_a_cookie_crashes_a_route(app, method):
    rng = random.Random(9)
    (ann,) = party(app.test_client, "Ann")
    fields, good = ann.start().form("#move")[1], ann.cookie
    client = app.test_client(use_cookies=False)
    for path in paths(app, ann.table, method):
        cut = rng.randrange(len(good))
        for cookie in (
            good[:cut],
            good[:cut] + "é" + good[cut:],
            "..",
            '"',
            "x" * 9000,
            good[::-1],
        ):
            headers = {"Cookie": f"{COOKIE}={cookie}"}
            with client.open(path, method=method, data=fields, headers=headers) as answer:
                assert answer.status_code < 500
    assert ann.get("/play").figure("balance") == 500_00


@pytest.mark.parametrize("host", ["[", "a" * 5000, "x:y", "é", "a b", "evil/<b>"])
def test_an_odd_host_header_is_no_crash(app, host):
    (ann,) = party(app.test_client, "Ann")
    for path in ("/invite", "/party", "/tv", "/tv?code=", ann.table, f"{ann.table}/stats"):
        assert app.test_client().get(path, environ_overrides={"HTTP_HOST": host}).status_code < 500
