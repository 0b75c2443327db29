"""Draws the parts of a board that everybody shares once, however many are watching."""

import threading
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import LRUCache

from craps.challenge.board import Board, Challenge


@dataclass(frozen=True, slots=True)
class DrawnBoard:
    board: Board
    rows: list[str]  # one for each placing
    pool: str
    drawn_at: float


class BoardCache:
    def __init__(self) -> None:
        self._latest: LRUCache[str, DrawnBoard] = LRUCache(32)
        # Held while drawing, so that those who ask meanwhile wait for that drawing.
        self._lock = threading.Lock()

    def get(
        self, challenge: Challenge, draw: Callable[[], DrawnBoard], now: float, lag: float
    ) -> DrawnBoard:
        """A drawing of this version or a later one, or any that is under `lag` seconds old."""
        with self._lock:
            drawn = self._latest.get(challenge.code)
            if not drawn or (
                drawn.board.challenge.version < challenge.version
                and not 0 <= now - drawn.drawn_at < lag
            ):
                drawn = self._latest[challenge.code] = draw()
            return drawn
