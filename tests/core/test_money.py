import csv
from fractions import Fraction

import pytest

from craps import money
from craps.errors import Malformed
from tests import CASES

AMOUNTS = list(csv.DictReader((CASES / "amounts.csv").read_text("utf-8").splitlines()))


@pytest.mark.parametrize(
    ("typed", "cents"),
    [(row["typed"], int(row["cents"])) for row in AMOUNTS if row["cents"]]
    + [
        ("1\u202f000,5", 100050),
        ("1'000.50", 100050),
        ("1.000.000", 100000000),
        ("＄１２．５", 1250),
        ("0.500", 50),
        ("25\n", 2500),
        ("12,50 $", 1250),
    ],
)
def test_an_amount_is_read_as_people_type_it(typed, cents):
    assert money.parse_amount(typed) == cents


@pytest.mark.parametrize(
    ("typed", "why"),
    [(row["typed"], row["why refused"].split("? ")[-1]) for row in AMOUNTS if not row["cents"]]
    + [
        ("2.500", "say which"),
        ("$-5", "negative"),
        ("-$5", "negative"),
        ("1 0", "not an amount"),
        ("0,500", "not an amount"),
        ("$", "not an amount"),
        (".", "not an amount"),
        ("9" * 5000, "too long"),
        ("  ", "type an amount"),
    ],
)
def test_a_refused_amount_names_the_cause(typed, why):
    with pytest.raises(Malformed, match=f"(?i){why}"):
        money.parse_amount(typed)


def test_the_browser_and_the_terminal_each_write_money_their_own_way():
    assert [money.dollars(c) for c in (142500, -42500, -5)] == ["$1,425.00", "−$425.00", "−$0.05"]
    assert [money.terminal_dollars(c) for c in (142500, -42500)] == ["$1425.00", "$-425.00"]


def test_a_compact_sum_never_overstates():
    sums = (750, 1250, 99999, 129900, 99999999, 250000000)
    assert [money.compact(c) for c in sums] == ["7.50", "12", "999", "1.2k", "999k", "2.5M"]


def test_a_brief_sum_loses_detail_as_it_grows():
    sums = (99999, -123456, 25_999_00, 1_146_514_18)
    assert [money.brief(c) for c in sums] == ["$999.99", "−$1,234", "$25k", "$1.1M"]


def test_half_a_cent_rounds_up():
    assert [money.nearest_cent(Fraction(n, 4)) for n in (1, 2, 10)] == [0, 1, 3]
