"""Many throws of a pair of dice that is fair or loaded, and how often a test can tell."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import Self

import numpy as np

from craps.dice import FACES, OUTCOMES, TOTALS, WAYS, Roll
from craps.lab.dice_stream import DiceStream, Throws
from craps.lab.dice_wording import UNUSUAL
from craps.stats import Fit, Tally

ONE_TIME_IN = (5, 4, 3)
TRIALS = 12_000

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
        drawn = np.random.default_rng(int.from_bytes(secret)).random(throws)
        totals = np.searchsorted(np.cumsum(self.chances)[:-1], drawn)
        return Tally(tuple(np.bincount(totals, minlength=len(TOTALS)).tolist()))


def fair_throws(seed: int, throws: int) -> Throws:
    return DiceStream(seed, 0).throws(throws)


def by_faces(throws: Throws) -> dict[Roll, int]:
    return dict(zip(OUTCOMES, np.bincount(throws, minlength=len(OUTCOMES)).tolist(), strict=True))


def called_loaded(pairs: list[Pair], throws: int) -> float:
    """The share of trials, on these pairs in turn, that the chi-square test finds unusual."""
    rng, expected = np.random.default_rng(throws), np.array([WAYS[t] for t in TOTALS]) * throws / 36
    counts = np.concatenate(
        [rng.multinomial(throws, p.chances, TRIALS // len(pairs)) for p in pairs]
    )
    chi_squares = ((counts - expected) ** 2 / expected).sum(axis=1)
    return float((chi_squares > _least_unusual()).mean())


def _least_unusual() -> float:
    return bisect_left(range(100_000), True, key=lambda n: Fit(n / 1000).p_value < UNUSUAL) / 1000
