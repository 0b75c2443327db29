"""Keeps the lab's runs one at a time, so that games on this server stay quick."""

import threading
import time
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from cachetools import LRUCache
from flask import current_app

from craps.lab.results import Comparison
from craps.lab.terms import Contest
from craps.lab.trace import Trace
from craps.lab.workers import Workers
from craps.web.hanging_up import Gone, whether_gone
from craps.web.lab import page_limits
from craps.web.limits import NonBlockingSemaphore

T = TypeVar("T")

# Each of those waiting holds one of the server's threads.
MOST_LONG = 4
MOST_SHORT = 40
LONGEST_WAIT_SECONDS = 45
RESULTS_KEPT = 64
# One trace can take anything from a few hundred bytes to megabytes.
TRACE_BYTES_KEPT = 16_000_000

# However short the trace, its question is kept too, and that holds a whole strategy.
_LEAST_TRACE_BYTES = 16_000
_SECONDS_BETWEEN_PAUSES = 0.0005


class Busy(Exception):
    """Enough runs are waiting already."""


class RunQueue:
    def __init__(self) -> None:
        self._long, self._short = NonBlockingSemaphore(MOST_LONG), NonBlockingSemaphore(MOST_SHORT)
        self._turn = threading.Lock()
        self._waiting: dict[Hashable, list[Gone]] = {}  # for each question, its browsers
        self._results: LRUCache[Hashable, object] = LRUCache(RESULTS_KEPT)
        self._traces: LRUCache[Hashable, Trace] = LRUCache(
            TRACE_BYTES_KEPT, getsizeof=lambda trace: max(trace.bytes_held, _LEAST_TRACE_BYTES)
        )
        self._results_lock = threading.RLock()

    def run(self, question: Hashable, work: Callable[[Workers], T], *, short: bool) -> T:
        """A class that opens one shared link gets one run between them, however long it is."""
        gone = whether_gone()
        with self._results_lock:
            if (result := self._kept(question)) is not None:
                return cast(T, result)
            is_first = question not in self._waiting
            self._waiting.setdefault(question, []).append(gone)
        try:
            with (self._long if is_first and not short else self._short).one() as granted:
                if not granted or not self._turn.acquire(timeout=LONGEST_WAIT_SECONDS):
                    raise Busy
                try:
                    return self._answer(question, work)
                finally:
                    self._turn.release()
        finally:
            with self._results_lock:
                self._waiting[question].remove(gone)
                if not self._waiting[question]:
                    del self._waiting[question]

    def _answer(self, question: Hashable, work: Callable[[Workers], T]) -> T:
        if (result := self._kept(question)) is None:
            pause = _Pauses(self._waiting[question]).take
            pause()
            result = work(Workers(threads=1, report=lambda _done, _of: pause(), pause=pause))
            self._keep(question, result)
        return cast(T, result)

    def _keep(self, question: Hashable, result: object) -> None:
        with self._results_lock:
            if not isinstance(result, Trace):
                self._results[question] = result
            elif result.bytes_held <= TRACE_BYTES_KEPT:
                self._traces[question] = result

    def _kept(self, question: Hashable) -> object | None:
        with self._results_lock:
            return self._results.get(question, self._traces.get(question))


class _Pauses:
    """Lets go of the interpreter often. Otherwise a game waits 5 ms each time that it needs it."""

    def __init__(self, waiting: list[Gone]) -> None:
        self._due, self._waiting = 0.0, waiting

    def take(self) -> None:
        if time.perf_counter() >= self._due:
            if all(gone() for gone in tuple(self._waiting)):
                raise Busy  # which nobody is left to read
            time.sleep(0)
            self._due = time.perf_counter() + _SECONDS_BETWEEN_PAUSES


def queue() -> RunQueue:
    return cast(RunQueue, current_app.extensions["craps.lab"])


def compare(contest: Contest) -> Comparison:
    def play(workers: Workers) -> Comparison:
        from craps.lab import comparison  # here, so that the server starts without NumPy

        return comparison.compare(contest, page_limits.allowance(contest), workers)

    return queue().run(contest, play, short=page_limits.is_short(contest))
