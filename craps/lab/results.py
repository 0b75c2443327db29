"""What simulations find. Money is in cents."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

from craps.lab.terms import Contest
from craps.systems.strategy import Strategy

Z95 = NormalDist().inv_cdf(0.975)
PERCENTILES = (5, 25, 50, 75, 95)


@dataclass(frozen=True, slots=True)
class Score:
    games: int
    wins: int
    rolls: int

    def __add__(self, other: "Score") -> "Score":
        return Score(self.games + other.games, self.wins + other.wins, self.rolls + other.rolls)

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sensible for a handful of games."""
        games, pull = self.games, Z95**2
        centre = (self.wins + pull / 2) / (games + pull)
        half = Z95 * math.sqrt(self.wins * (1 - self.rate) + pull / 4) / (games + pull)
        return (centre - half if self.wins else 0.0, centre + half if self.wins < games else 1.0)


@dataclass(frozen=True, slots=True)
class Simulation:
    asked: int
    seed: int
    history: tuple[Score, ...]  # the running score, ending with the final one

    @property
    def score(self) -> Score:
        return self.history[-1]


@dataclass(frozen=True, slots=True)
class Percentiles:
    p5: int
    p25: int
    median: int
    p75: int
    p95: int


@dataclass(frozen=True, slots=True)
class Bankroll:
    """The least with which at most one in ten of the run's first `sessions` would go broke."""

    cents: int | None  # None if it is above the largest amount
    sessions: int


@dataclass(frozen=True, slots=True)
class Lasting:
    shares: tuple[float, ...]  # not yet broke, after each of the comparison's noted throws
    over_a_tenth_by: int | None  # the throw by which so many were broke, if they ever were
    half_by: int | None


@dataclass(frozen=True, slots=True)
class StrategyResult:
    """How one strategy fared."""

    strategy: Strategy
    title: str
    compiled: bool
    rolls: int
    mean_net: float
    margin: float | None  # of the mean, at 95%; one session gives none
    sd_net: float | None
    nets: Percentiles
    worst: int
    best: int
    ahead: float
    broke: float
    at_stop_loss: float | None  # None if the terms set none
    at_goal: float | None
    mean_wagered: float
    wanted_a_bet: bool  # in any session, whether or not it was made
    spread: tuple[int, ...]  # sessions in each of the comparison's bands
    fan: tuple[Percentiles, ...]  # of worth, after each of the comparison's noted throws
    mean_worths: tuple[int, ...]  # of the same sessions, at the same moments
    examples: Mapping[int, int]  # by percentile, a session with that net, counted from 1
    lasting: Lasting
    bankroll: Bankroll | None  # None if there was no time to find it

    @property
    def began(self) -> bool:
        """Not if no bet was decided in any of its sessions."""
        return bool(self.mean_wagered)

    @property
    def cost_of_100(self) -> float | None:
        """What it lost for each $100 that it bet."""
        return -100_00 * self.mean_net / self.mean_wagered if self.mean_wagered else None

    @property
    def interval(self) -> tuple[float, float] | None:
        if self.margin is None:
            return None
        return self.mean_net - self.margin, self.mean_net + self.margin


@dataclass(frozen=True, slots=True)
class Comparison:
    contest: Contest
    allowed: int  # fewer sessions than the contest asks for, if a strategy didn't compile
    sessions: int  # fewer than allowed, if the run was stopped
    results: tuple[StrategyResult, ...]
    # A band holds the nets above one edge and up to the next. The outer two take in the rest.
    band_edges: tuple[int, ...]
    noted: tuple[int, ...]
    fan_sessions: int
