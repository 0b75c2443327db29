"""How one person's finished duels add up."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from itertools import accumulate

_NIGHT_ENDS = timedelta(hours=5)  # a duel after midnight belongs to the evening before


@dataclass(frozen=True, slots=True)
class Career:
    duels: Sequence[tuple[int, int]]  # when each ended, and its result; oldest first

    @property
    def won(self) -> int:
        return sum(net > 0 for _, net in self.duels)

    @property
    def lost(self) -> int:
        return sum(net < 0 for _, net in self.duels)

    @property
    def drawn(self) -> int:
        return len(self.duels) - self.won - self.lost

    @property
    def totals(self) -> list[int]:
        """At the start, and after each duel."""
        return list(accumulate((net for _, net in self.duels), initial=0))

    @property
    def best_evening(self) -> tuple[date, int]:
        """The first, if several are equal. It may still be a loss."""
        evenings = Counter[date]()
        for ended, net in self.duels:
            evenings[(datetime.fromtimestamp(ended) - _NIGHT_ENDS).date()] += net
        return evenings.most_common(1)[0]
