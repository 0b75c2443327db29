import math
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from craps.counts import parse_count, parse_seed
from craps.dice import OUTCOMES
from craps.errors import Malformed
from craps.lab import games
from craps.lab.dice_stream import DiceStream
from craps.lab.results import Score
from craps.lab.workers import Workers
from craps.rules import judge, next_point

EXACT = 244 / 495
THROWS_A_GAME = 557 / 165
THROWS_DEVIATION = math.sqrt(245672 / 27225)


def simulate(count, seed=1, **workers):
    return games.simulate(count, seed, Workers(**workers))


@pytest.mark.parametrize("count", [1, 2, 3, 10, 999, 98_305, 1_234_567])
def test_exactly_as_many_games_are_played_as_were_asked_for(count):
    score = simulate(count).score
    assert score.games == count
    assert 0 <= score.wins <= count <= score.rolls


def test_wins_and_throws_agree_with_the_exact_figures():
    score = simulate(40_000_000).score
    assert abs(score.rate - EXACT) < 4 * 0.5 / math.sqrt(score.games)
    spread = 4 * THROWS_DEVIATION / math.sqrt(score.games)
    assert abs(score.rolls / score.games - THROWS_A_GAME) < spread


def test_short_runs_do_not_favour_short_games():
    scores = [simulate(3, seed, threads=1).score for seed in range(600)]
    throws = sum(score.rolls for score in scores) / 1800
    assert abs(throws - THROWS_A_GAME) < 4 * THROWS_DEVIATION / math.sqrt(1800)


def test_the_score_is_what_the_rules_make_of_the_same_throws(monkeypatch):
    """With one lane, the dice are one series that the plain rule can follow."""
    monkeypatch.setattr(games, "_LANES", 1)
    thrown = []

    class Watched(DiceStream):
        def pairs_of_bytes(self, count):
            drawn = super().pairs_of_bytes(count)
            for bits in map(int, drawn[drawn < 36**3]):
                thrown.extend([bits // 36**2, bits // 36 % 36, bits % 36])
            return drawn

        def throws(self, count):
            drawn = super().throws(count)
            last.append(drawn.tolist())
            return drawn

    last = []
    score = games._play(2000, Watched(5, 0))

    def follow(point, place):
        total = OUTCOMES[place].total
        outcomes.append(judge(point, total))
        return next_point(point, total)

    outcomes, point = [], None
    for place in thrown:
        point = follow(point, place)
    points = [point] if point else []
    points += [None] * (len(last[0]) - len(points))
    for row in last:
        points = [p for p in map(follow, points, row) if p]
    assert points == []
    decided, wins = sum(o.decides for o in outcomes), sum(o.wins for o in outcomes)
    assert score == Score(decided, wins, len(outcomes))
    assert decided == 2000


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    alone = simulate(3_000_000, threads=1)
    assert alone == simulate(3_000_000, threads=3)
    assert alone.score != simulate(3_000_000, seed=2).score


def test_a_stopped_run_gives_the_start_of_the_whole_one():
    workers = Workers(report=lambda done, _of: done >= 1000 and workers.stop.set())
    stopped = games.simulate(10**12, 1, workers)
    assert stopped.score == simulate(1000).score


def test_all_36_throws_are_equally_likely():
    counts = Counter(np.concatenate(list(islice(DiceStream(1, 0).rows(1000), 720))).tolist())
    assert sorted(counts) == list(range(36))
    # With 35 degrees of freedom, fair dice pass 66.6 once in a thousand.
    assert sum((n - 20_000) ** 2 / 20_000 for n in counts.values()) < 66.6


def test_the_interval_is_wilsons():
    assert Score(100, 50, 0).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Score(10, 0, 0).interval == pytest.approx((0, 0.2775), abs=1e-4)


@pytest.mark.parametrize(
    "typed",
    [
        *("100000", "100,000", "1e5", "1E+05", "1.0e5", " 100 000 ", "100\u202f000", "100.000"),
        *("100_000", "100'000", "100k", "0.1 million", "+100000", "100000.0", "１００，０００"),
    ],
)
def test_a_count_may_be_typed_in_many_ways(typed):
    assert parse_count(typed, "games", 10**6) == 100_000


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("", "Type the number of games"),
        ("0", "from 1 to 1,000,000"),
        ("-5", "from 1 to 1,000,000"),
        ("1e99", "from 1 to 1,000,000"),
        ("1e999999", "not a whole number"),
        ("2.5", "not a whole number"),
        ("1,5", "not a whole number"),
        ("nan", "not a whole number"),
        ("10²", "not a whole number"),
        ("9" * 5000, "too long"),
    ],
    ids=lambda each: each[:12],
)
def test_a_bad_count_is_refused_with_its_cause(typed, cause):
    with pytest.raises(Malformed, match=cause):
        parse_count(typed, "games", 10**6)


def test_a_seed_is_a_whole_number():
    assert [parse_seed(typed) for typed in ("0", " 1950 ", "1,950")] == [0, 1950, 1950]
    for typed in ("-1", "lucky", "1.5", "9" * 21):
        with pytest.raises(Malformed, match="A seed is a whole number"):
            parse_seed(typed)
