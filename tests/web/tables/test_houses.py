"""Named houses, and every page following the house's rules."""

import io
import json

import pytest

from craps import verifier
from tests.web.party import Guest, party


@pytest.fixture
def ann(app):
    return Guest(app.test_client())


def test_the_details_start_blank_and_the_browser_remembers_the_house(ann):
    assert ann.get("/tables")("[name=house][checked]")[0]["value"] == "home"
    ann.open(house="casino-25", odds="20x")
    page = ann.get("/tables")
    assert [each["value"] for each in page(".houses [checked]")] == ["casino", "casino-25"]
    assert page("#open details[open], #open option[selected]") == []
    assert {each["value"] for each in page(".house-rules input")} == {""}


def test_the_form_has_three_houses_and_leaves_the_party_to_its_own_page(ann):
    page = ann.get("/tables")
    assert [each["value"] for each in page("[name=house]")] == ["home", "casino", "crapless"]
    assert [each["value"] for each in page("#layout option")] == ["", "full", "simple"]
    assert page(".houses a")[0]["href"] == "/party"


@pytest.mark.parametrize(
    ("house", "casino", "minimum", "rack"),
    [
        ("casino", "", "$5", 500_00),
        ("casino", "casino-15", "$15", 500_00),
        ("casino", "casino-25", "$25", 1_000_00),
        ("casino-15", "casino-5", "$15", 500_00),
        ("home", "casino-25", "$1", 500_00),
        ("first-timers", "casino-5", "$1", 500_00),
    ],
)
def test_the_minimum_counts_only_for_the_casino_table(ann, house, casino, minimum, rack):
    page = ann.open(house=house, casino=casino)
    assert f"from {minimum} to" in page.words("#about")
    assert page.figure("rack") == rack


def test_a_refused_form_keeps_its_minimum(ann):
    page = ann.open("", house="casino", casino="casino-15")
    assert [each["value"] for each in page(".houses [checked]")] == ["casino", "casino-15"]


def test_a_browser_that_remembers_first_timers_is_offered_the_home_game(ann):
    assert len(ann.open(house="first-timers")("#felt .spot")) == 2
    assert ann.get("/tables")("[name=house][checked]")[0]["value"] == "home"


def test_a_partys_rules_page_has_its_guesses_and_nothing_of_the_casino(ann):
    said = ann.get("/rules?layout=party&buy_in=200&minimum=10").words("#table")
    for words in ("starts with $200", "each throw for $10", "2 or 1235:1", "6 or 86:1", "75:1"):
        assert words in said
    assert "Ready" not in ann.page.words()


def test_a_detail_that_is_filled_in_beats_the_named_house(ann):
    about = ann.open(house="casino-15", minimum="10", odds="100x", rounding="").words("#about")
    assert "from $10 to $5,000. The long shots in the centre start at $1." in about
    assert "Odds go up to 100× the bet." in about
    assert "rounded down to whole dollars" in about


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"house": "first-timers", "game": "crapless"}, "no bet against the shooter"),
        ({"house": "casino-25", "maximum": "20"}, "can't be below the minimum, $25"),
        ({"centre_minimum": "6000"}, "minimum for centre bets can't be above the maximum"),
        ({"house": "mine"}, "House: Choose one of these"),
    ],
)
def test_a_house_that_cannot_be_played_is_refused_with_the_reason(ann, fields, reason):
    assert reason in ann.open(**fields).alert


def test_the_15_dollar_table_pays_what_a_dealer_would(ann, script):
    script("23 33 14")
    ann.open(house="casino-15")
    ann.bet("pass", 15)
    ann.throw()
    ann.bet("pass-odds", 15)
    page = ann.bet("hard-6", 1)
    assert page.words(".strip .win") == "5 +37"
    assert ann.throw(2).figure("rack") == 500_00 + 9_00 - 1_00 + 15_00 + 22_00
    assert ann.bet("field", 5).alert == "The minimum on “Field” is $15."


def test_a_house_that_pays_whole_dollars_says_that_commission_is_at_least_one(ann, script):
    script("23 22")
    ann.open(house="casino-5")
    ann.throw()
    page = ann.bet("buy-4", 5)
    assert "It pays 2:1 less 5% of the stake (at least $1)." in page.words("#lesson")
    assert "5% of the bet, and at least $1." in page.words(".more .felt-note")
    assert ann.throw().words("#results").startswith("Buy 4 wins $9 after commission.")


def test_a_house_that_pays_whole_dollars_says_how_to_lose_no_cents(ann):
    ann.open(house="casino-5")
    assert "Add $1, or its wins are rounded down." in ann.bet("place-6", 5).words("#lesson")


def test_commission_up_front_is_told_counted_and_undone(ann, script):
    script("23 34")
    ann.open(commission="up-front")
    ann.throw()
    page = ann.bet("buy-4", 20)
    assert page.words("#lesson").startswith("You now have $20 and $1 commission on Buy 4")
    assert (page.figure("rack"), page.figure("worth")) == (479_00, 500_00)
    assert ann.do("down buy-4").words("#lesson").endswith("$1 commission comes back.")
    assert ann.do("undo").figure("rack") == 479_00
    assert ann.throw().words("#results") == "Buy 4 loses $20 and its $1 commission on the 7."
    sheet = ann.get(f"{ann.table}/stats")
    figures = [sheet.figure(f"you-{name}") for name in ("bet", "won", "predicted", "luck")]
    assert figures == [21_00, 0, -1_00, -20_00]


@pytest.mark.parametrize("last", ["33", "34"])
def test_the_cents_that_a_house_keeps_are_predicted_and_are_no_bad_luck(ann, script, last):
    script(f"22 {last}")
    ann.open(house="casino-5")
    ann.throw()
    ann.bet("place-6", 5)
    ann.throw()
    # It wins $5 five times in eleven, and loses $5 six times.
    assert ann.get(f"{ann.table}/stats").figure("you-predicted") == -45


def test_a_crapless_table_has_ten_numbers_and_says_what_its_pass_line_costs(app, script):
    script("66 66")
    (ann,) = party(app.test_client, "Ann", house="crapless")
    assert (len(ann.page(".number")), ann.page(".against, .lays, #spot-fire")) == (10, [])
    visitor = Guest(app.test_client())
    for page in (ann.page, visitor.get(ann.table), visitor.get(f"{ann.table}/tv")):
        assert "keeps 5.38% on average, not the usual 1.41%" in page.words("#felt")
    assert "has no “Don't pass” bet" in ann.bet("dont-pass", 10).alert
    ann.bet("pass", 100)
    assert ann.throw().words(".call, #headline") == "Boxcars, mark it The point is 12"
    ann.throw()
    ann.do("end")
    assert ann.get(f"{ann.table}/stats").figure("you-predicted") == -5_38
    record = json.loads(ann.get(f"{ann.table}/stats.json").body)
    assert verifier.verify(io.BytesIO(json.dumps(record).encode())).holds
    record["settings"]["game"] = "standard"
    assert not verifier.verify(io.BytesIO(json.dumps(record).encode())).holds


def test_the_rules_page_is_for_the_house_that_one_came_from(ann):
    ann.open(house="crapless", commission="up-front", field_12="triple")
    (link,) = ann.page('#about a[href^="/rules"]')
    assert ann.page(f'#host-menu a[href="{link["href"]}"]')
    said = ann.get(link["href"].partition("#")[0]).words("#table")
    for words in (
        "Place 2 pays 11:2",
        "3:1 on 12",
        "paid up front",
        "1× the bet on 2 or 12",
        "$5 to",
    ):
        assert words in said
    assert "Don't" not in said
    assert "Choose one of these" in ann.get("/rules?game=poker").alert
