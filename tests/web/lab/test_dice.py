"""The lesson on fair dice."""

import csv
import json
import re
from collections import Counter
from io import BytesIO
from urllib.parse import urlencode

import pytest

from craps.lab.dice_trials import Pair, called_loaded
from tests import CASES
from tests.web.lab.pupil import follow, link, press

EXPECTED = [5, 10, 15, 20, 25, 30, 25, 20, 15, 10, 5]


def counts(page):
    return [page.figure(f"rolled-{total}") for total in range(2, 13)]


def boxes(page):
    return [box["value"] for box in page("#own-dice input")]


def groups(*rows):
    pairs = [(f"count-{total}", n) for row in rows for total, n in enumerate(row, 2)]
    return f"/lab/dice?{urlencode(pairs)}"


def send_list(visitor, **fields):
    token = visitor.get("/lab/dice/own")("[name=csrf_token]")[0]["value"]
    return visitor.post("/lab/dice/own", {"csrf_token": token, **fields})


def test_2000_throws_are_the_same_in_the_histogram_the_grid_and_the_spreadsheet(visitor):
    page = visitor.get("/lab/dice")
    assert counts(visitor.get(page.path)) == counts(page)
    header, *rows = csv.reader(follow(visitor, "CSV").body.decode("utf-8-sig").splitlines())
    throws = [tuple(map(int, row)) for row in rows]
    assert (len(header), [row[0] for row in throws]) == (4, list(range(1, 2001)))
    assert all(first + second == total for _, first, second, total in throws)
    assert [sum(row[3] == total for row in throws) for total in range(2, 13)] == counts(page)
    pairs = Counter(row[1:3] for row in throws)
    assert [int(cell.text) for cell in page("#grid small")] == [
        pairs[each] for each in sorted(pairs)
    ]


def test_from_one_throw_to_a_million(visitor):
    assert "at least 180 throws" in visitor.get("/lab/dice?throws=1&seed=1").words("#verdict")
    page = visitor.get("/lab/dice?throws=1e6&seed=1")
    assert sum(counts(page)) == 10**6
    assert page(".distribution tbody tr")[0]("td")[1].text == "2.8%"
    for path in ("/lab/dice", "/lab/dice.csv"):
        assert "from 1 to 1,000,000" in visitor.get(f"{path}?throws=1000001").alert


def test_the_labs_own_dice_are_never_called_doubtful(visitor):
    said = [visitor.get(f"/lab/dice?throws=200&seed={n}").words("#verdict") for n in range(40, 90)]
    assert {each.endswith("one of those times.") for each in said} == {True, False}
    assert all(
        each.endswith(("one of those times.", "no reason to doubt the dice.")) for each in said
    )


@pytest.mark.parametrize(
    "typed",
    [
        *(
            between.join(map(str, EXPECTED))
            for between in (" ", ",", ", ", ";", "\t", "\r\n", " / ", "-", "，")
        ),
        "Total\tCount\n" + "".join(f"{t}\t{n}\n" for t, n in enumerate(EXPECTED, 2)),
        ", ".join(f"{t}: {n}" for t, n in enumerate(EXPECTED, 2)),
        f"Total,{','.join(map(str, range(2, 13)))}\nCount,{','.join(map(str, EXPECTED))},",
        "".join(f"{t}\t{n}\n" for t, n in enumerate(EXPECTED, 2)) + "Total\t180",
        "Total,Count,Note\n" + "".join(f"{t},{n},ok\n" for t, n in enumerate(EXPECTED, 2)),
        "Group 1: " + " ".join(map(str, EXPECTED)),
        "Total Expected Observed\n" + "".join(f"{t} 9.5 {n}\n" for t, n in enumerate(EXPECTED, 2)),
        "Sum,Frequency,Relative frequency\n"
        + "".join(f"{t},{n},{n / 180:.2f}\n" for t, n in enumerate(EXPECTED, 2)),
        " ".join(map(str, [*range(2, 13), *EXPECTED])),
        *(between.join(map(str, [*EXPECTED, 180])) for between in "\n,"),
        f"Total;{';'.join(map(str, range(2, 13)))};Sum\nCount;{';'.join(map(str, EXPECTED))};180",
    ],
)
def test_counts_are_read_as_people_type_and_paste_them(visitor, typed):
    page = visitor.get(link("/lab/dice", counts=typed))
    assert counts(page) == EXPECTED
    assert page.words("#fit").startswith("Chi-square 0.00")


def test_a_half_is_rounded_up_as_a_class_would_do_it(visitor):
    def rows(*typed):
        page = visitor.get(link("/lab/dice", counts=" ".join(map(str, typed))))
        return [[cell.text for cell in row("td")[1:]] for row in page(".distribution tbody tr")]

    shares = [share for share, _ in rows(63, 127, 171, 143, 297, 1199, 0, 0, 0, 0, 0)]
    assert shares[:5] == ["3.2%", "6.4%", "8.6%", "7.2%", "14.9%"]
    assert rows(189, *[0] * 10)[0] == ["100.0%", "5.3"]  # 189 / 36 = 5.25


def test_a_comma_is_a_thousand_only_where_that_makes_eleven_counts(visitor):
    large = [200 * n for n in EXPECTED]
    assert counts(visitor.get(link("/lab/dice", counts=" ".join(f"{n:,}" for n in large)))) == large
    assert (
        counts(visitor.get(link("/lab/dice", counts="\n".join(f"{n:,}" for n in large)))) == large
    )
    hundreds = [20 * n for n in EXPECTED]
    assert counts(visitor.get(link("/lab/dice", counts=",".join(map(str, hundreds))))) == hundreds
    saved = "".join(f"{total},{n}\n" for total, n in enumerate(hundreds, 2))
    assert counts(visitor.get(link("/lab/dice", counts=saved))) == hundreds


@pytest.mark.parametrize(
    ("sevens", "twos", "said"),
    [
        (30, 5, "real throws are hardly ever this close"),
        (20, 15, "only about one time in 104. That is unusual"),  # 100/30 + 100/5 = 23.33
        (10, 25, "less than one time in 1,000"),
    ],
)
def test_the_verdict_goes_by_how_far_the_counts_stray(visitor, sevens, twos, said):
    typed = [twos, *EXPECTED[1:5], sevens, *EXPECTED[6:]]
    assert said in visitor.get(link("/lab/dice", counts=" ".join(map(str, typed)))).words(
        "#verdict"
    )


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("20 " * 10, "That is 10 counts. The test needs eleven"),
        ("20 " * 11 + "219", "That is 12 counts"),
        ("", "That is 0 counts"),
        ("20 " * 10 + "2.5", "not a whole number"),
        ("20 " * 10 + "-3", "must be from 0"),
        ("20\n" * 10 + "200", "That is 10 counts and their sum"),
        ("20\n" * 11 + "Total 221", "add up to 220, but their sum is given as 221"),
        ("Group 1 " + "20 " * 10, "“group” is not a whole number"),
        ("2 3 4 5 6 7 8 9 10 11 12", "Those are the totals"),
        ("".join(f"{t}\t{20 if t != 9 else ''}\n" for t in range(2, 13)), "total 9 has no count"),
        ("".join(f"{t},20\n" for t in (*range(2, 12), 11)), "The total 11 is there twice"),
        ("".join(f"{t},20,30\n" for t in range(2, 13)), "which one holds the counts"),
        (f"{'20 ' * 11}\n{'30 ' * 11}", "which one holds the counts"),
        ("2" * 4001, "The limit is 4,000 characters"),
    ],
)
def test_counts_that_cannot_be_tested_get_the_reason_and_are_kept(visitor, typed, reason):
    page = visitor.get(link("/lab/dice", counts=typed))
    assert (page.status, page("#counts")[0].text) == (422, typed)
    assert reason in page.alert


@pytest.mark.parametrize(
    "case", json.loads((CASES / "counts.json").read_text()), ids=lambda case: case["name"]
)
def test_a_paste_fills_the_boxes_or_is_refused_but_is_never_misread(visitor, case):
    page = visitor.get(link("/lab/dice", counts=case["pasted"]))
    if case["counts"]:
        assert counts(page) == case["counts"] == [int(each) for each in boxes(page)]
    else:
        assert (page.status, page("#verdict")) == (422, [])


def test_the_groups_of_a_class_are_added_together(visitor):
    few = [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    assert "That is 36 throws. It takes at least 180" in visitor.get(groups(few)).alert
    added = visitor.get(groups(few) + "&step=add")
    assert boxes(added) == [*map(str, few), *[""] * 11]
    assert counts(visitor.get(groups(*[few] * 5, [""] * 11))) == EXPECTED
    pasted = visitor.get(groups(few, [""] * 11) + "&counts=4+8+12+16+20+24+20+16+12+8+4")
    assert (counts(pasted), len(boxes(pasted))) == (EXPECTED, 22)
    assert "The limit is 40" in visitor.get(groups(*[few] * 41)).alert


@pytest.mark.parametrize("has_totals", [True, False])
@pytest.mark.parametrize("in_rows", [True, False])
def test_a_spreadsheet_that_names_its_groups_fills_a_row_for_each(visitor, has_totals, in_rows):
    sheet = [["Total", *range(2, 13)]] * has_totals
    names = ("Pair 1", "Ann & Bo", "Pair 3", "Cy", "Di")
    sheet += [[name, 1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1] for name in names] + [["Class", *EXPECTED]]
    lines = sheet if in_rows else zip(*sheet, strict=True)
    page = visitor.get(link("/lab/dice", counts="\n".join("\t".join(map(str, n)) for n in lines)))
    assert (counts(page), len(boxes(page))) == (EXPECTED, 55)


def test_a_spreadsheet_headed_pair_adds_up_rows_with_any_names(visitor):
    rows = [f"Pair,{','.join(map(str, range(2, 13)))}"]
    rows += [f"{name},1,2,3,4,5,6,5,4,3,2,1" for name in "ABCDEFGHIJ"]
    assert sum(counts(visitor.get(link("/lab/dice", counts="\n".join(rows))))) == 360


def test_an_empty_box_is_named_and_nothing_typed_is_lost(visitor):
    lacking = [*EXPECTED[:4], "", *EXPECTED[5:]]
    page = visitor.get(groups(EXPECTED, lacking))
    assert page.alert.startswith("Group 2: The total 6 has no count.")
    assert boxes(page) == [*map(str, EXPECTED + lacking)]
    assert [box["name"] for box in page("[aria-invalid]")] == ["count-6"]


def test_the_labs_own_spreadsheet_tests_as_the_page_that_saved_it(visitor):
    page = visitor.get("/lab/dice?throws=100000&seed=5")
    tested = send_list(visitor, file=(BytesIO(follow(visitor, "CSV").body), "dice.csv"))
    assert counts(tested) == counts(page)
    assert tested.words("#grid") == page.words("#grid")
    assert "100,000 throws, written as rows of a spreadsheet" in tested.words("#how-read")


def test_a_pasted_list_is_counted_and_says_which_faces_were_assumed(visitor):
    page = send_list(visitor, dice="7 7 h8 12 " * 50)
    assert counts(page) == [0, 0, 0, 0, 0, 100, 50, 0, 0, 0, 50]
    assert "assumed for 100 throws" in page.words("#how-read")


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("6 8\n9 five 7", "Throw 4 on line 2, “five”, is not a throw"),
        ("", "Paste your throws"),
        ("7 " * 100_001, "up to 100,000 throws"),
    ],
    ids=["a word", "nothing", "too many"],
)
def test_a_list_that_cannot_be_tested_gets_the_reason_and_is_kept(visitor, typed, reason):
    page = send_list(visitor, dice=typed)
    assert (page.status, page("#dice")[0].text.strip()) == (422, typed.strip())
    assert reason in page.alert


def test_the_suspect_pair_is_thrown_on_and_told_only_after_the_call(visitor):
    visitor.get("/lab/dice/suspect")
    few, more = counts(press(visitor, "36")), counts(press(visitor, "3,600"))
    assert (sum(few), sum(more)) == (36, 3636)
    assert all(before <= after for before, after in zip(few, more, strict=True))
    assert visitor.page("#truth") == []
    assert re.match(
        "Right: this pair is fair|Wrong: this pair is loaded",
        press(visitor, "Fair").words("#truth"),
    )


def test_about_half_of_the_pairs_are_loaded_and_the_link_alone_does_not_say_which(
    visitor, make_app, monkeypatch
):
    monkeypatch.setattr("craps.lab.dice_trials.TRIALS", 6)  # only the answer is read

    def loaded(browser):
        pages = (browser.get(f"/lab/dice/suspect?pair={n}&throws=1&call=loaded") for n in range(24))
        return [b"Right: " in page.body for page in pages]

    here = loaded(visitor)
    assert 5 <= sum(here) <= 19
    assert here != loaded(type(visitor)(make_app("another server").test_client()))


def test_a_loaded_die_shows_its_face_as_often_as_it_should():
    # A 2 needs the heavy 1, and a 12 one of the five faces that share the rest.
    chances = Pair(face=1, one_in=3).chances
    assert (chances[0], chances[5], chances[10]) == pytest.approx((1 / 18, 1 / 6, 2 / 15 / 6))
    assert Pair(1, 3).thrown(b"x", 180_000).counts[0] == pytest.approx(10_000, rel=0.04)


def test_the_test_accuses_one_fair_pair_in_twenty_and_catches_as_the_theory_says():
    assert called_loaded([Pair()], 3600) == pytest.approx(0.05, abs=0.007)
    # With a 1 one time in three, the noncentrality is 0.058 a throw: 20.9 for 360, and so 90%.
    assert called_loaded([Pair(1, 3)], 360) == pytest.approx(0.90, abs=0.03)


@pytest.fixture
def raw_bits_only(monkeypatch):
    """NumPy may change what its distributions draw from one version to the next."""
    for name in ("default_rng", "Generator", "RandomState"):
        monkeypatch.delattr(f"numpy.random.{name}")


@pytest.mark.usefixtures("raw_bits_only")
@pytest.mark.parametrize(
    ("pair", "secret", "released"),
    [
        (Pair(), b"x", (1, 3, 4, 4, 7, 6, 5, 1, 4, 0, 1)),
        (Pair(1, 3), bytes(range(32)), (204, 308, 370, 480, 515, 588, 369, 327, 231, 153, 91)),
        (
            Pair(4, 5),
            b"\xff" * 32,
            (26692, 53385, 79975, 112512, 140131, 166739, 140084, 113928, 86395, 53595, 26564),
        ),
    ],
    ids=["36", "3,636", "a million"],
)
def test_a_suspect_pair_throws_what_it_threw_when_it_was_released(pair, secret, released):
    assert pair.thrown(secret, sum(released)).counts == released


@pytest.mark.usefixtures("raw_bits_only")
def test_the_trials_hold_from_one_throw_to_a_million():
    # One throw's chi-square is 36 / ways - 1. Only a 2 or a 12 passes the 18.3 that is unusual.
    assert called_loaded([Pair()], 1) == pytest.approx(2 / 36, abs=0.007)
    assert called_loaded([Pair(1, 3)], 1) == pytest.approx(1 / 18 + 1 / 45, abs=0.007)
    assert called_loaded([Pair()], 10**6) == pytest.approx(0.05, abs=0.007)
    assert called_loaded([Pair(3, 5)], 10**6) == 1
