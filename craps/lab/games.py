"""Plays exactly N whole games, thousands side by side and three throws at a step.

Stopping in mid-game would favour short games. So games are counted as they begin, none begins
once N have, and every one that began is played to its end.
"""

from collections.abc import Iterator
from functools import cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from craps.dice import OUTCOMES
from craps.lab.dice_stream import DiceStream
from craps.lab.results import Score, Simulation
from craps.lab.workers import Workers
from craps.rules import POINTS, judge, next_point

# Changing any of these four changes what a seed gives.
_LANES = 2**15
_STEPS = 16
_GAMES_A_JOB = 2**25
_MARKS_A_DECADE = 8

_PUCKS = (None, *POINTS)
_THROWS_A_STEP = 3

# A step's entry packs four figures, with room to add up _STEPS entries. The puck stands just
# above the sixteen random bits, so that the two together are the place of the next entry.
_WINS, _BEGUN, _PUCK, _THROWN = 0, 8, 16, 24
_PUCK_BITS = np.uint32(0xFF << _PUCK)


def simulate(games: int, seed: int, workers: Workers) -> Simulation:
    marks = _marks(games)
    _steps()  # built once, before the threads ask for it
    score, history = Score(0, 0, 0), []
    jobs = enumerate(_shares(marks))
    with workers.working(lambda job: _play(job[1], DiceStream(seed, job[0])), jobs) as scores:
        for share in scores:
            score += share
            if score.games in marks:
                history.append(score)
            workers.report(score.games, games)
    if score.games not in marks:  # stopped between two of them
        history.append(score)
    return Simulation(games, seed, tuple(history))


def _marks(games: int) -> list[int]:
    """Where the score is noted: evenly along a log axis, and at the end."""
    steps = range(_MARKS_A_DECADE * len(str(games)))
    spaced = {round(10 ** (step / _MARKS_A_DECADE)) for step in steps}
    return [*sorted(mark for mark in spaced if mark < games), games]


def _shares(marks: list[int]) -> Iterator[int]:
    for start, end in pairwise([0, *marks]):
        for at in range(start, end, _GAMES_A_JOB):
            yield min(_GAMES_A_JOB, end - at)


def _play(games: int, stream: DiceStream) -> Score:
    steps = _steps()
    pucks, entries, sums = np.zeros((3, _LANES), np.uint32)
    places = np.empty(_LANES, np.intp)
    begun = wins = thrown = 0
    # Only as many steps as could not begin too many games, even if every throw began one.
    while safe := min(_STEPS, (games - begun) // (_LANES * _THROWS_A_STEP)):
        sums.fill(0)
        for bits in stream.pairs_of_bytes(safe * _LANES).reshape(safe, _LANES):
            np.bitwise_or(pucks, bits, out=places)
            steps.take(places, out=entries, mode="wrap")
            np.bitwise_and(entries, _PUCK_BITS, out=pucks)
            sums += entries
        wins += _total(sums, _WINS)
        begun += _total(sums, _BEGUN)
        thrown += _total(sums, _THROWN)
    under_way = pucks[pucks != 0] >> _PUCK
    last = _finish(np.concatenate([under_way, np.zeros(games - begun, np.uint32)]), stream)
    return Score(games, wins + last.wins, thrown + last.rolls)


def _total(sums: NDArray[np.uint32], figure: int) -> int:
    return int(((sums >> figure) & 0xFF).sum(dtype=np.uint32))


def _finish(pucks: NDArray[np.uint32], stream: DiceStream) -> Score:
    """Play each game to its end, a throw at a time."""
    next_puck, won = _one_throw()
    games, wins, thrown = len(pucks), 0, 0
    while len(pucks):
        places = pucks.astype(np.intp) * len(OUTCOMES) + stream.throws(len(pucks))
        wins += int(won.take(places).sum())
        thrown += len(pucks)
        pucks = next_puck.take(places)
        pucks = pucks.compress(pucks != 0)
    return Score(games, wins, thrown)


@cache
def _one_throw() -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """By puck and throw: the next puck, and whether the shooter has won."""
    pucks = [[_PUCKS.index(next_point(p, roll.total)) for roll in OUTCOMES] for p in _PUCKS]
    won = [[judge(p, roll.total).wins for roll in OUTCOMES] for p in _PUCKS]
    return np.array(pucks, np.uint32), np.array(won, np.uint32)


@cache
def _steps() -> NDArray[np.uint32]:
    """By puck and sixteen random bits: what the three throws that those bits spell will do."""
    next_puck, won = _one_throw()
    start = np.arange(len(_PUCKS), dtype=np.uint32)[:, None]
    pucks, figures = start, np.zeros_like(start)
    for _ in range(_THROWS_A_STEP):
        figures = figures + (1 << _THROWN) + ((pucks == 0).astype(np.uint32) << _BEGUN)
        figures = (figures[..., None] + (won[pucks] << _WINS)).reshape(len(_PUCKS), -1)
        pucks = next_puck[pucks].reshape(len(_PUCKS), -1)
    # Bits past the last of the 36³ spellings throw nothing, which keeps the dice exactly fair.
    steps = np.repeat(start << _PUCK, 1 << _PUCK, axis=1)
    steps[:, : pucks.shape[1]] = figures | pucks << _PUCK
    return steps.ravel()
