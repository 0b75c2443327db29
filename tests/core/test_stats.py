import json

import pytest

from craps import Roll
from craps.stats import Fit, Histogram, Tally
from tests import CASES

CASE = json.loads((CASES / "duel.json").read_text())["a_histogram_of_2_to_12"]


def test_percentages_are_cut_down_to_whole_numbers():
    histogram = Histogram.all_played(Tally(tuple(CASE["counts"])))
    assert [row.percent for row in histogram.rows] == CASE["percent_and_stars"]


def test_silent_throws_continue_the_series_up_to_2000():
    played = Tally().add([Roll(1, 1)] * 3)
    histogram = Histogram.of(played, lambda n: Roll(6, 6) if n > 3 else Roll(3, 4), ended=True)
    assert histogram.tally.counts == (3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1997)
    assert "3 throws played" in histogram.caption


def test_a_long_session_keeps_all_its_throws():
    histogram = Histogram.of(Tally().add([Roll(1, 1)] * 2001), lambda n: Roll(6, 6), ended=True)
    assert histogram.caption == "2,001 throws played."


def test_chi_square_sums_the_squared_strays():
    # 360 throws should give 10 twos and 60 sevens: 5²/10 + 5²/60.
    counts = (15, 20, 30, 40, 50, 55, 50, 40, 30, 20, 10)
    assert Histogram.all_played(Tally(counts)).fit.chi_square == pytest.approx(25 / 10 + 25 / 60)


@pytest.mark.parametrize(("chi_square", "p"), [(3.940, 0.95), (18.307, 0.05), (23.209, 0.01)])
def test_p_values_match_the_printed_tables(chi_square, p):
    assert Fit(chi_square).p_value == pytest.approx(p, abs=1e-4)


def test_odd_counts_are_not_called_loaded():
    assert "one time in twenty" in Fit(25).verdict
    assert "loaded" not in Fit(25).verdict


def test_counts_that_are_one_in_a_thousand_are_not_shrugged_off():
    # With ten degrees of freedom, p is 0.001 at 29.588.
    assert ["one time in 1,000" in Fit(x).verdict for x in (29.5, 29.7)] == [False, True]


def test_a_few_throws_are_not_tested():
    assert Histogram.all_played(Tally().add([Roll(1, 1)] * 179)).fit is None
