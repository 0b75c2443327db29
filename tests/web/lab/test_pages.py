import csv
import json
import random
import re

import pytest

from craps.money import signed
from craps.systems.strategy import SPOTS
from tests.cli.test_lab import craps
from tests.web.lab.pupil import (
    OVERGROWN,
    PRESSING,
    QUICK,
    costs,
    figures,
    follow,
    link,
    own,
    press,
    typed_in,
)
from tests.web.visitor import Visitor


def test_the_lab_ranks_the_bets_by_their_cost_under_the_house_rules_chosen(visitor):
    usual = costs(visitor.get("/lab"))
    assert list(usual.values()) == sorted(usual.values())
    assert (usual["Pass line"], usual["Field"], usual["Any seven"]) == (1_41, 5_56, 16_67)
    chosen = costs(press(visitor, "Use these house rules", odds="2x", field_12="triple"))
    assert (chosen["Pass line with 2× odds"], chosen["Field"]) == (61, 2_78)


@pytest.mark.parametrize("path", ["/lab", "/lab/compare"])
def test_a_page_that_names_3_4_5_odds_explains_them(visitor, path):
    assert "3× the bet on 4 or 10, 4× on 5 or 9 and 5× on 6 or 8" in visitor.get(path).words()


def test_the_list_and_the_builder_call_a_put_bet_the_same(visitor):
    assert "Put 6 or 8" in costs(visitor.get("/lab"))
    assert visitor.get("/lab/strategy").words("[value=come-6]") == "Put 6"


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


def test_the_lab_shows_how_244_in_495_comes_about(visitor):
    page = visitor.get("/lab")
    parts = [cell.text for cell in page("#why .working tbody td:last-child")]
    assert parts == ["220/990", "125/990", "88/990", "55/990", "0/990"]
    assert "488/990 = 244/495" in page.words("#why .working tfoot")


def test_one_tap_shows_why_the_martingale_fails(visitor):
    visitor.get("/lab")
    page = follow(visitor, "Why the martingale fails")
    assert "Martingale ended ahead most often" in page.words("#summary")
    lesson = page.words("#lesson")
    assert "first 7 bets, $635 is gone. The next bet is $640, but you have $365" in lesson
    assert f"once in {round((495 / 251) ** 7)} tries" in lesson
    # 200 throws are 59 games of 557/165 throws, and about half of them are won.
    assert "about 29 times a session. So" in lesson
    assert f"{figures(page)['Went broke'][0]} of these sessions went broke" in lesson


def test_the_fan_draws_the_average_and_reaches_down_to_nothing_when_sessions_go_broke(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", bankroll=1000, unit=5, seed=1))
    fan = page(".panel .chart")[0]
    assert fan.select_one("text").text == "$0"
    start, median, mean = (
        float(fan.select_one(f".{line}")["points"].rpartition(",")[2])
        for line in ("start", "median", "mean")
    )
    assert median < start < mean  # measured from the top


def test_the_lesson_keeps_to_the_stop_loss_and_the_goal(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", stop_loss=100, goal=25, **QUICK))
    lesson = page.words("#lesson")
    assert "first 4 bets, $150 is gone. Your stop-loss ends the session" in lesson
    assert f"once in {round((495 / 251) ** 4)} tries" in lesson
    assert "about 3 times a session. So" in lesson


@pytest.mark.parametrize("terms", [{"stop_loss": 10}, {"rolls": 4}, {"maximum": 15}])
def test_the_lesson_is_left_out_where_its_losing_run_cannot_happen(visitor, terms):
    page = visitor.get(link("/lab/compare", strategy="martingale", **QUICK | terms))
    assert page("#standings")
    assert not page("#lesson")


def test_the_lesson_blames_the_tables_limit_when_that_comes_first(visitor):
    page = visitor.get(link("/lab/compare", strategy="martingale", maximum=50, **QUICK))
    assert "The next bet is $80, but the table allows only $50" in page.words("#lesson")


def test_a_stop_loss_is_reported_apart_from_going_broke(visitor):
    # The deepest run that starts above the stop-loss still leaves money in hand.
    page = visitor.get(link("/lab/compare", strategy="martingale", stop_loss=100, **QUICK))
    shown = figures(page)
    assert shown["Went broke"] == ["0%"]
    assert "couldn't afford its next bets" in page.words("#standings")
    assert "Reached the goal" not in shown
    (row,) = csv.DictReader(follow(visitor, "CSV").body.decode("utf-8-sig").splitlines())
    assert shown["Hit the stop-loss"] == [f"{float(row['Hit the stop-loss (%)']):g}%"] != ["0%"]
    assert row["Reached the goal (%)"] == ""


def test_simulated_games_land_on_a_link_that_repeats_them_as_the_command_does(visitor, make_app):
    visitor.get("/lab/simulate")
    page = press(visitor, "Play them", games="1e4")
    assert f"seed={page.value('seed')}" in page.path
    assert "49.29%" in page.words("#exact")
    assert [cell.text for cell in page(".milestones tbody th")][-2:] == ["1,000", "10,000"]
    elsewhere = Visitor(make_app("other").test_client()).get(page.path)
    at_terminal = json.loads(craps(*typed_in(page, "command").split()[1:], "--json"))
    assert page.figure("wins") == elsewhere.figure("wins") == at_terminal["wins"]
    assert follow(visitor, "Run again").value("seed") != page.value("seed")


def test_a_long_run_of_games_is_magnified_until_its_closing_in_shows(visitor):
    assert not visitor.get("/lab/simulate?games=1000&seed=1")(".magnified")
    page = visitor.get("/lab/simulate?games=1e6&seed=1")
    marks = [float(each.text[:-1]) for each in page(".magnified text") if "%" in each.text]
    # From game 10,000 on, 19 runs in 20 are within one point of 49.29%.
    assert 47 <= min(marks) < 49.29 < max(marks) <= 52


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


def test_a_comparison_its_spreadsheet_and_its_command_agree(visitor):
    visitor.get("/lab/compare")
    asked = {"strategy": ["molly", "field"], "unit": "$2.50", "goal": "40", "odds": "2x"}
    page = press(visitor, "Compare them", sessions="1k", field_12="triple", maximum="2", **asked)
    found = json.loads(craps(*typed_in(page, "command").split()[1:], "--json"))["strategies"]
    means = [round(each["mean_net"]) for each in found]
    assert [cell.text for cell in page("#standings td b")] == list(map(signed, means))
    assert len(page(".endings .chart, .panel .chart")) == len(page(".numbers table")) == 4
    rows = list(csv.DictReader(follow(visitor, "CSV").body.decode("utf-8-sig").splitlines()))
    assert [row["Strategy"] for row in rows] == ["Three-point Molly", "Field"]
    assert [round(100 * float(row["Mean net ($)"])) for row in rows] == means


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


def test_a_bad_count_of_games_is_told_the_pages_limit_and_a_modest_example(visitor):
    assert visitor.get("/lab/simulate?games=lots").alert.endswith("such as 100.")
    for typed in ("0", "1e13"):
        assert "from 1 to 250,000,000," in visitor.get(f"/lab/simulate?games={typed}").alert


@pytest.mark.parametrize("name", ["pass", "place-6-8"])
def test_a_bankroll_too_small_to_bet_gives_a_plain_notice_and_no_zeros(visitor, name):
    page = visitor.get(link("/lab/compare", strategy=name, bankroll=5, **QUICK))
    assert "never began, because the bankroll can't cover its first bets" in page.words(
        "#never-began"
    )
    assert not page("#standings, .chart")
    said = craps("compare", name, "--bankroll", 5, "--sessions", 10)
    assert "never began" in said.splitlines()[0]
    assert "$0.00" not in said


def test_strategies_that_never_began_are_named_above_those_that_did(visitor):
    names = ["inside", "pass", "iron-cross"]
    page = visitor.get(link("/lab/compare", strategy=names, bankroll=20, **QUICK))
    assert page.words("#never-began").startswith("Inside numbers and Iron Cross never began")
    assert (
        "for Pass line. With so few, we can't tell a win from a loss. Pass line ended ahead"
        in page.words("#summary")
    )


def test_a_unit_above_the_maximum_is_said_to_be_capped(visitor):
    page = visitor.get(link("/lab/compare", strategy="pass", maximum=5, **QUICK))
    assert "One unit is $10, but the table allows only $5" in page.words(".byline")


def test_a_comparison_needs_strategies_that_can_be_read(visitor):
    visitor.get("/lab/compare")
    assert press(visitor, "Compare them", strategy=[]).alert == "Tick at least one system."
    assert "no system called “moly”" in visitor.get("/lab/compare?strategy=moly").alert
    assert "“moly”" in visitor.get("/lab/compare?strategy=moly&unit=0").alert
    assert "It is cut short" in visitor.get(link("/lab/compare", strategy=own("Mine")[:30])).alert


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


def test_a_strategy_with_too_many_states_runs_fewer_sessions_and_says_so(visitor, little_time):
    page = visitor.get(link("/lab/compare", strategy=[own("Press", OVERGROWN), "pass"]))
    assert "“Press” is too complicated" in page.words("#plain")
    assert "time for 10 sessions, not 10,000" in page.words("#plain")


@pytest.mark.parametrize(
    "rules",
    [
        [{"spot": "pass"}, *PRESSING[2:4]],
        [rule | {"after_loss": "reset"} for rule in PRESSING],
        [{"spot": spot} for spot in ("pass", "small", "tall", "all")],
    ],
    ids=["pass, 6 and 8", "all six", "small, tall and all"],
)
def test_a_page_has_room_for_what_people_really_play(visitor, rules):
    page = visitor.get(link("/lab/compare", strategy=[own("Press", rules), "pass"], seed=1))
    assert page.words(".byline").startswith("10,000 sessions")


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


@pytest.mark.parametrize(("unit", "is_stacked"), [(10, False), (20_000, True)])
def test_two_systems_with_long_sums_are_stacked_to_fit_a_phone(visitor, unit, is_stacked):
    asked = f"bankroll=1000000&maximum=1000000&unit={unit}&sessions=50&seed=1"
    page = visitor.get(f"/lab/compare?strategy=pass&strategy=field&{asked}")
    assert bool(page("#standings.many")) == is_stacked
