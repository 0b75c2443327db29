"""The lab's dice. They are read from a bit generator's raw output, which NumPy never changes."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from craps.dice import OUTCOMES, Roll

# Throws, as places in OUTCOMES.
Throws = NDArray[np.uint8]

_BYTES_A_THROW = 256 // len(OUTCOMES)
_FAIR_BYTES = _BYTES_A_THROW * len(OUTCOMES)
# Changing any of these changes what a seed gives.
_THROWS_AT_ONCE = 2**18
_MOST_LANES = 20_000
_THROWS_A_BATCH = 2**27


class DiceStream:
    """One of a seed's independent streams of dice."""

    def __init__(self, seed: int, stream: int) -> None:
        self._bits = np.random.SFC64(np.random.SeedSequence(seed, spawn_key=(stream,)))

    def pairs_of_bytes(self, count: int) -> NDArray[np.uint16]:
        return self._words(-(-count // 4)).view("<u2")[:count]

    def throws(self, count: int) -> Throws:
        while True:
            # Four bytes in 256 are passed over, so that all 36 throws are equally likely.
            drawn = self._words(count // 8 + count // 256 + 4).view(np.uint8)
            fair = drawn[drawn < _FAIR_BYTES]
            if len(fair) >= count:
                return fair[:count] // np.uint8(_BYTES_A_THROW)

    def rows(self, lanes: int) -> Iterator[Throws]:
        """One throw for each lane, again and again."""
        rows = -(-_THROWS_AT_ONCE // max(lanes, 1024))
        while True:
            yield from self.throws(rows * lanes).reshape(rows, lanes)

    def _words(self, count: int) -> NDArray[np.uint64]:
        return self._bits.random_raw(count).astype("<u8", copy=False)


@dataclass(frozen=True, slots=True)
class Batches:
    """How a run's sessions are dealt their dice: a stream for each batch, and a lane of it each."""

    seed: int
    sessions: int
    rolls: int

    @property
    def size(self) -> int:
        return min(_MOST_LANES, _THROWS_A_BATCH // self.rolls)

    def holding(self, sessions: int, together: int = 1) -> list[range]:
        """The batches that hold the first so many sessions, in runs. The first is always alone."""
        end = -(-sessions // self.size)
        return [range(1), *(range(n, min(n + together, end)) for n in range(1, end, together))]

    def lanes(self, batch: int) -> int:
        return min(self.size, self.sessions - batch * self.size)

    def rows(self, batch: int) -> Iterator[Throws]:
        return DiceStream(self.seed, batch).rows(self.lanes(batch))

    def dice_of(self, session: int) -> Iterator[Roll]:
        """Sessions count from 0."""
        batch, lane = divmod(session, self.size)
        return (OUTCOMES[row[lane]] for row in self.rows(batch))
