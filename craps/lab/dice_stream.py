"""The lab's dice. They are read from a bit generator's raw output, which NumPy never changes."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from craps.dice import OUTCOMES

# Throws, as places in OUTCOMES.
Throws = NDArray[np.uint8]

_BYTES_A_THROW = 256 // len(OUTCOMES)
_FAIR_BYTES = _BYTES_A_THROW * len(OUTCOMES)
_THROWS_AT_ONCE = 2**18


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
