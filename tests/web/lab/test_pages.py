"""What the lab's pages have in common."""

import random
import re

import pytest

from craps.systems.strategy import SPOTS
from tests.web.lab.pupil import (
    QUICK,
    follow,
    link,
    own,
    press,
    typed_in,
)


def test_house_rules_follow_a_visitor_round_the_lab(visitor):
    def chosen(page):
        return [option["value"] for option in page("#odds [selected], #field_12 [selected]")]

    visitor.get("/lab?odds=2x&field_12=triple")
    page = follow(visitor, "Systems")
    assert (page.status, chosen(page)) == (200, ["2x", "triple"])
    follow(visitor, "Games")
    press(visitor, "Play them", games="10")
    follow(visitor, "Costs")
    follow(visitor, "Try your own system")
    assert chosen(press(visitor, "Put it to the test", **QUICK, **{"dollars-1": "22"})) == [
        "2x",
        "triple",
    ]


@pytest.mark.parametrize(
    ("address", "button"),
    [
        ("/lab/simulate?games=100&seed=1", "Play them"),
        (link("/lab/compare", strategy="pass", **QUICK), "Compare them"),
    ],
)
def test_a_form_throws_new_dice_unless_a_seed_is_typed(visitor, address, button):
    assert "The last seed was 1." in visitor.get(address).words("#seed-hint")
    assert press(visitor, button).figure("seed") != 1
    assert press(visitor, button, seed="1").figure("seed") == 1


@pytest.mark.parametrize("path", ["/lab/simulate", "/lab/compare"])
def test_a_seed_that_a_form_will_use_is_not_folded_away(visitor, path):
    assert visitor.get(f"{path}?seed=7")("details[open] input[name=seed]")


@pytest.mark.parametrize(
    ("field", "typed", "cause"),
    [
        ("bankroll", "plenty", "Bankroll: “plenty” is not an amount"),
        ("unit", "0", "Unit: Type an amount above $0"),
        ("rolls", "-1", "Throws: The number of throws must be from 1 to 41,616"),
        ("sessions", "0", "Sessions: The number of sessions must be from 1 to 500,000"),
        ("seed", "lucky", "Seed: A seed is a whole number"),
    ],
)
def test_a_bad_field_is_named_and_what_was_typed_is_kept(visitor, field, typed, cause):
    page = visitor.get(link("/lab/compare", strategy=["dolly", own("Mine")], **{field: typed}))
    assert (page.status, typed_in(page, field), len(page("input[checked]"))) == (422, typed, 2)
    assert page.alert.startswith(cause)
    assert page(f".field:has([role=alert]) input[name={field}][autofocus]")


@pytest.mark.parametrize(
    ("address", "limit", "command"),
    [
        ("/lab/simulate?games=1e9&seed=3", "250,000,000 games", "simulate 1000000000 --seed 3"),
        (
            "/lab/compare?strategy=pass&sessions=2e6",
            "1,000,000 sessions",
            "pass --sessions 2000000",
        ),
        ("/lab/compare?strategy=pass&sessions=1&rolls=1e5", "83,283 throws", "--rolls 100000"),
        (link("/lab/compare", strategy=list(map(own, "abcdefg"))), "up to 6", "f.json g.json"),
    ],
    ids=["games", "sessions", "throws", "strategies"],
)
def test_past_its_limit_a_page_gives_the_command(visitor, address, limit, command):
    page = visitor.get(address)
    assert page.status == 422
    assert limit in page.alert
    assert command in typed_in(page, "command")


def test_a_strategys_name_stays_text(visitor):
    names = ["<script>alert(1)</script>", "=1+1; rm -rf"]
    page = visitor.get(link("/lab/compare", strategy=list(map(own, names)), **QUICK))
    assert [heading.text for heading in page(".panel h2")] == names
    assert not page("main script")
    assert re.fullmatch(r"[\w .-]+", typed_in(page, "command"))
    assert "\n'=1+1; rm -rf," in follow(visitor, "CSV").body.decode()


def test_no_lab_page_writes_the_cookie_but_for_the_builders_first_token(visitor):
    visitor.get("/lab/strategy")
    paths = ["/lab", "/lab/strategy", "/lab/simulate?games=9&seed=1", "/lab/simulate?games=x"]
    paths += [link(f"/lab/compare{end}", strategy="pass", **QUICK) for end in ("", ".csv")]
    assert [path for path in paths if "Set-Cookie" in visitor.get(path).headers] == []


def test_the_largest_pages_weigh_under_150_kb(visitor):
    rules = [{"spot": key, "units": 2} for key in SPOTS if key.startswith("hop")][:12]
    six = [own(f"System number {n}", rules) for n in range(6)]
    for address in (
        link("/lab/compare", strategy=six, bankroll=10**6, sessions=2000, seed=1),
        link("/lab/strategy", edit=six[0], strategy=six[1:]),
    ):
        page = visitor.get(address)
        assets = [each.get("href") or each["src"] for each in page("link, script")]
        assets.append(assets[-1].replace("lab.js", "page.js"))
        assert page.status == 200
        assert len(page.body) + sum(len(visitor.get(each).body) for each in assets) < 150_000


def test_no_address_breaks_the_lab(visitor):
    rng, statuses = random.Random(11), set()
    junk = ["", " ", "0", "1", "2", "-1", "0.01", "7", "1e6", "1e99", "٣", "\0", "{", "<b>", "max"]
    junk += ["pass", "double", "9" * 999, own("\ud800"), own("Side", [{"spot": "small"}])]
    pages = {
        "/lab": {"odds": "1x", "field_12": "triple"},
        "/lab/simulate": {"games": 50, "seed": 1},
        "/lab/strategy": {"do": "save", "edit": "", "name": "A", "spot-1": "come", "odds-1": 1},
        "/lab/trace": {"strategy": "regress", "session": 2, "sessions": 3, "rolls": 9, "seed": 1},
        "/lab/dice": {"throws": 200, "seed": 1},
        "/lab/dice.csv": {"throws": 200, "seed": 1},
        "/lab/dice/": {"counts": "20 " * 11},
        "/lab/dice/suspect": {"pair": "a", "throws": 36, "call": "fair"},
        "/learn/drill": {
            "seed": 1,
            "number": 1,
            "right": 20,
            "answer": 5,
            "minimum": 2,
            "maximum": 9,
        },
        "/learn/card": {"bankroll": 300, "minimum": 15, "hours": 0.25},
        "/tables": {"system": "regress", "unit": 5, "buy_in": 50},
        "/rules": {"game": "crapless", "minimum": 5},
        "/lab/strategy.json": {"strategy": "pass", "file": "a.json"},
    }
    pages["/lab/strategy"] |= QUICK | {"dollars-1": 5, "plan-1": "change", "times-1": 2}
    pages["/lab/strategy"] |= {"later-1": 9, "group-1": "", "points-1": "", "after_throw-1": ""}
    pages["/lab/strategy/"] = pages["/lab/strategy"] | {
        "do": "",
        "spot-1": "inside",
        "per-1": "each",
    }
    pages["/lab/trace/"] = {"strategy": "pass", "dice": "6 8 h8", "rolls": 2, "unit": 5}
    pages["/lab/dice//"] = {f"count-{total}": 20 for total in range(2, 13)} | {"step": ""}
    junk += ["z.", "z.AAAA", "inside", "1, 2", "place-5 place-9", "pass x"]
    pages["/lab/compare"] = pages["/lab/compare.csv"] = {
        **{"strategy": "pass-odds", "sessions": 3, "rolls": 9, "seed": 1},
        **{"bankroll": 50, "unit": 5, "stop_loss": "", "goal": "", "maximum": 9},
    }
    for _ in range(480):
        path = rng.choice(list(pages))
        changes = {rng.choice(list(pages[path])): rng.choice(junk) for _ in range(2)}
        response = visitor.client.get(
            link(path.rstrip("/"), **pages[path] | changes), follow_redirects=True
        )
        statuses.add(response.status_code)
    assert statuses == {200, 422}


@pytest.mark.parametrize(
    "address",
    [
        "/lab",
        "/lab/dice?seed=1",
        "/lab/dice?seed=x&throws=0",
        link("/lab/dice", counts="20 " * 11),
        "/lab/dice/suspect?pair=a&throws=360",
        "/lab/dice/suspect?pair=a&throws=360&call=fair",
        "/lab/simulate?games=10000&seed=1",
        "/lab/dice/suspect?pair=a&throws=1e6",
        "/lab/simulate?games=1e9&game=crapless",
        link("/lab/compare", strategy=["martingale", "field"], **QUICK),
        "/lab/compare?strategy=pass&sessions=2e6",
        "/lab/trace?strategy=pass&rolls=9&seed=1",
        "/lab/strategy?edit=iron-cross",
    ],
)
def test_no_id_is_repeated_and_every_label_names_a_control(visitor, address):
    page = visitor.get(address)
    ids = [each["id"] for each in page("[id]")]
    assert {each for each in ids if ids.count(each) > 1} == set()
    controls = {each.get("id") for each in page("input, select, textarea")}
    assert {each["for"] for each in page("label[for]")} <= controls
