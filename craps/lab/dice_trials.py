"""Many throws of a pair of dice that is fair or loaded, and how often a test can tell.

All chance comes from a bit generator's raw output, because NumPy may change its distributions.
"""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from craps.dice import FACES, OUTCOMES, TOTALS, WAYS, Roll
from craps.lab.dice_lesson import least_unusual
from craps.lab.dice_stream import DiceStream, Throws
from craps.stats import Tally

ONE_TIME_IN = (5, 4, 3)
TRIALS = 12_000

_SEVEN = TOTALS.index(7)
_TOTAL_OF = np.array([roll.total - TOTALS.start for roll in OUTCOMES])


@dataclass(frozen=True, slots=True)
class Pair:
    """In a loaded pair, `face` of the first die comes up one time in `one_in`."""

    face: int = 1
    one_in: int = len(FACES)

    @classmethod
    def drawn(cls, secret: bytes) -> Self:
        """Loaded or not, at even chances."""
        number, is_loaded = divmod(int.from_bytes(secret), 2)
        number, face = divmod(number, len(FACES))
        return cls(FACES[face], ONE_TIME_IN[number % len(ONE_TIME_IN)]) if is_loaded else cls()

    @property
    def is_loaded(self) -> bool:
        return self.one_in != len(FACES)

    @property
    def chances(self) -> list[float]:
        """Of each total."""
        heavy = 1 / self.one_in
        first = [heavy if roll.first == self.face else (1 - heavy) / 5 for roll in OUTCOMES]
        return list(np.bincount(_TOTAL_OF, first) / len(FACES))

    def thrown(self, secret: bytes, throws: int) -> Tally:
        """More throws go on from where fewer stopped."""
        totals = _picked(np.random.PCG64(int.from_bytes(secret)), self.chances, throws)
        return Tally(tuple(np.bincount(totals, minlength=len(TOTALS)).tolist()))


def fair_throws(seed: int, throws: int) -> Throws:
    return DiceStream(seed, 0).throws(throws)


def by_faces(throws: Throws) -> dict[Roll, int]:
    return dict(zip(OUTCOMES, np.bincount(throws, minlength=len(OUTCOMES)).tolist(), strict=True))


def called_loaded(pairs: list[Pair], throws: int) -> float:
    """The share of trials, on these pairs in turn, that the chi-square test finds unusual."""
    bits, expected = np.random.PCG64(throws), np.array([WAYS[t] for t in TOTALS]) * throws / 36
    counts = np.concatenate([_tallies(bits, pair, throws, TRIALS // len(pairs)) for pair in pairs])
    chi_squares = ((counts - expected) ** 2 / expected).sum(axis=1)
    return float((chi_squares > least_unusual()).mean())


def _fractions(bits: np.random.PCG64, count: int) -> NDArray[np.float64]:
    """From 0 up to 1, each from the top 53 bits of a word."""
    return (bits.random_raw(count) >> np.uint64(11)) / 2.0**53


def _picked(bits: np.random.PCG64, chances: ArrayLike, count: int) -> NDArray[np.intp]:
    """Places in `chances`, each as often as it says."""
    return np.searchsorted(np.cumsum(chances)[:-1], _fractions(bits, count))


def _tallies(bits: np.random.PCG64, pair: Pair, throws: int, trials: int) -> NDArray[np.int64]:
    """A row of counts for each trial, in a time that doesn't grow with the throws.

    Independent Poisson counts that happen to add up to `throws` are exactly multinomial. So ten
    totals are drawn, the 7 takes the rest, and a row is kept as often as that rest is likely.
    """
    others = [_poisson(chance * throws) for chance in pair.chances]
    sevens, likelihoods = others.pop(_SEVEN)
    kept = np.empty((0, len(TOTALS)), np.int64)
    while len(kept) < trials:
        drawn = np.column_stack(
            [counts[_picked(bits, weights / weights.sum(), trials)] for counts, weights in others]
        )
        rest = throws - drawn.sum(axis=1)
        is_kept = _fractions(bits, trials) < np.interp(rest, sevens, likelihoods, left=0, right=0)
        kept = np.concatenate([kept, np.insert(drawn, _SEVEN, rest, axis=1)[is_kept]])
    return kept[:trials]


def _poisson(mean: float) -> tuple[NDArray[np.int64], NDArray[np.float64]]:
    """Every count that could turn up, and its chance as a share of the likeliest one's."""
    reach = 10 * math.sqrt(mean) + 10
    counts = np.arange(max(int(mean - reach), 0), int(mean + reach), dtype=np.int64)
    weights = np.cumprod([1, *(mean / counts[1:])])
    return counts, weights / weights.max()
