"""Keeps the lab's runs one at a time, so that games on this server stay quick."""

import threading
import time
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from cachetools import LRUCache
from flask import current_app

from craps.lab.workers import Workers
from craps.web.semaphore import NonBlockingSemaphore

T = TypeVar("T")

# Each of those waiting holds one of the server's threads.
MOST_QUEUED = 4
RESULTS_KEPT = 64

_SECONDS_BETWEEN_PAUSES = 0.0005


class Busy(Exception):
    """Enough runs are waiting already."""


class RunQueue:
    def __init__(self) -> None:
        self._semaphore = NonBlockingSemaphore(MOST_QUEUED)
        self._turn = threading.Lock()
        self._results: LRUCache[Hashable, object] = LRUCache(RESULTS_KEPT)
        self._results_lock = threading.Lock()

    def run(self, question: Hashable, work: Callable[[Workers], T]) -> T:
        """A class that opens one shared link gets one run between them."""
        if (result := self._kept(question)) is not None:
            return cast(T, result)
        with self._semaphore.one() as granted:
            if not granted:
                raise Busy
            with self._turn:
                if (result := self._kept(question)) is None:
                    result = work(Workers(threads=1, pause=_Pauses().take))
                    with self._results_lock:
                        self._results[question] = result
                return cast(T, result)

    def _kept(self, question: Hashable) -> object | None:
        with self._results_lock:
            return self._results.get(question)


class _Pauses:
    """Lets go of the interpreter often. Otherwise a game waits 5 ms each time that it needs it."""

    def __init__(self) -> None:
        self._due = 0.0

    def take(self) -> None:
        if time.perf_counter() >= self._due:
            time.sleep(0)
            self._due = time.perf_counter() + _SECONDS_BETWEEN_PAUSES


def queue() -> RunQueue:
    return cast(RunQueue, current_app.extensions["craps.lab"])
