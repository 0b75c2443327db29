"""Adds up one strategy's sessions, exactly, without keeping them."""

import math
from collections.abc import Sequence

import numpy as np

from craps.lab.come_bets import Integers
from craps.lab.fast_simulator import Sessions
from craps.lab.results import PERCENTILES, Z95, Bankroll, Lasting, Percentiles, StrategyResult
from craps.lab.terms import Terms
from craps.systems.strategy import Strategy

_BANDS = 24


class Accumulator:
    def __init__(self, terms: Terms) -> None:
        self.sessions = 0
        self._terms = terms
        # Every different net, in order; how many sessions ended with it; and the first that did.
        self._nets: Integers = np.zeros(0, np.int64)
        self._times: Integers = np.zeros(0, np.int64)
        self._firsts: Integers = np.zeros(0, np.int64)
        self._broke_after: Integers = np.zeros(terms.rolls + 1, np.int64)  # by throw
        self._rolls = self._wagered = self._broke = self._at_stop_loss = self._at_goal = 0
        self._wanted_a_bet = False
        self._fan: tuple[Percentiles, ...] = ()
        self._mean_worths: tuple[int, ...] = ()

    def add(self, played: Sessions) -> None:
        nets = played.worth - self._terms.bankroll
        nets, firsts, times = np.unique(nets, return_index=True, return_counts=True)
        self._count(nets, times, self.sessions + firsts)
        self.sessions += len(played.worth)
        np.add.at(self._broke_after, played.stopped_after[played.broke], 1)
        self._rolls += int(played.rolls.sum())
        self._wagered += sum(played.wagered.tolist())
        self._wanted_a_bet |= bool(played.least_rack.min() < self._terms.bankroll)
        self._broke += int(played.broke.sum())
        self._at_stop_loss += int((played.stopped_at <= self._terms.floor).sum())
        self._at_goal += int((played.stopped_at >= self._terms.ceiling).sum())
        if len(played.trail):
            ranks = [_rank(percent, len(played.worth)) - 1 for percent in PERCENTILES]
            self._fan = tuple(Percentiles(*np.sort(row)[ranks].tolist()) for row in played.trail)
            self._mean_worths = tuple(map(round, played.trail.mean(axis=1).tolist()))

    def percentile(self, percent: int) -> int:
        """The least net that this share of the sessions did not exceed."""
        return int(self._nets[self._place_of(percent)])

    def _place_of(self, percent: int) -> int:
        return int(np.searchsorted(self._times.cumsum(), _rank(percent, self.sessions)))

    def _lasting(self, noted: Sequence[int]) -> Lasting:
        broke, n = self._broke_after.cumsum(), self.sessions
        tenth, half = (int(np.searchsorted(broke, least)) for least in (n // 10 + 1, -(-n // 2)))
        return Lasting(
            tuple((n - int(broke[throw])) / n for throw in noted),
            *(throw if throw < len(broke) else None for throw in (tenth, half)),
        )

    def result(
        self,
        strategy: Strategy,
        title: str,
        compiled: bool,
        band_edges: Sequence[int],
        noted: Sequence[int],
        bankroll: Bankroll | None,
    ) -> StrategyResult:
        n, nets, times = self.sessions, self._nets, self._times
        # Python's integers, because the squares can pass 64 bits.
        total = squares = 0
        for net, count in zip(map(int, nets), map(int, times), strict=True):
            total += net * count
            squares += net * net * count
        scatter = n * squares - total**2
        margin = Z95 * math.sqrt(scatter / (n * n * (n - 1))) if n > 1 else None
        bands = np.searchsorted(band_edges[1:-1], nets)
        return StrategyResult(
            strategy,
            title,
            compiled,
            rolls=self._rolls,
            mean_net=total / n,
            margin=margin,
            sd_net=math.sqrt(scatter / (n * (n - 1))) if n > 1 else None,
            nets=Percentiles(*map(self.percentile, PERCENTILES)),
            worst=int(nets[0]),
            best=int(nets[-1]),
            ahead=int(times[nets > 0].sum()) / n,
            broke=self._broke / n,
            at_stop_loss=self._at_stop_loss / n if self._terms.stop_loss else None,
            at_goal=self._at_goal / n if self._terms.goal else None,
            mean_wagered=self._wagered / n,
            wanted_a_bet=self._wanted_a_bet,
            spread=tuple(map(int, np.bincount(bands, times, len(band_edges) - 1))),
            fan=self._fan,
            mean_worths=self._mean_worths,
            examples={p: int(self._firsts[self._place_of(p)]) + 1 for p in (5, 50, 95)},
            lasting=self._lasting(noted),
            bankroll=bankroll,
        )

    def _count(self, nets: Integers, times: Integers, firsts: Integers) -> None:
        places = np.searchsorted(self._nets, nets)
        known = places < len(self._nets)
        known[known] = self._nets[places[known]] == nets[known]
        self._times[places[known]] += times[known]
        self._nets = np.insert(self._nets, places[~known], nets[~known])
        self._times = np.insert(self._times, places[~known], times[~known])
        self._firsts = np.insert(self._firsts, places[~known], firsts[~known])


def band_edges(accumulators: Sequence[Accumulator], unit: int) -> tuple[int, ...]:
    """Bands that all the strategies share. One edge is $0, which parts ahead from the rest."""
    low = min(0, *(accumulator.percentile(1) for accumulator in accumulators))
    high = max(1, *(accumulator.percentile(99) for accumulator in accumulators))
    # Whole units, or bands would hold uneven numbers of the possible nets and look ragged.
    rough = max((high - low) / _BANDS / unit, 1)
    power = 10 ** math.floor(math.log10(rough))
    width = unit * next(power * times for times in (1, 2, 4, 5, 10) if power * times >= rough)
    return tuple(range((low - 1) // width * width, high + width, width))


def _rank(percent: int, sessions: int) -> int:
    return -(-percent * sessions // 100)
