"""Everyone's played throws and games, taken together."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Self

from craps.challenge.board import Entrant
from craps.stats import Histogram, Tally


@dataclass(frozen=True, slots=True)
class Pool:
    histogram: Histogram
    games: int
    shooter_wins: int

    @classmethod
    def of(cls, entrants: Sequence[Entrant]) -> Self:
        scores = [each.score for each in entrants]
        columns = zip(Tally().counts, *(score.tally.counts for score in scores), strict=True)
        tally = Tally(tuple(map(sum, columns)))
        return cls(
            Histogram.all_played(tally),
            sum(score.games for score in scores),
            sum(score.shooter_wins for score in scores),
        )

    @property
    def shooter_rate(self) -> Fraction | None:
        return Fraction(self.shooter_wins, self.games) if self.games else None
