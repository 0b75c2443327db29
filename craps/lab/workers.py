"""Shares numbered jobs among the cores, and hands their results back in order.

Threads are enough, because NumPy lets go of the interpreter while it works. They start at once
and share one copy of the tables.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from threading import Event
from typing import TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

# Any more would spend their time queueing for the interpreter.
MOST_THREADS = 4


def cores() -> int:
    usable = getattr(os, "sched_getaffinity", None)
    return min(len(usable(0)) if usable else os.cpu_count() or 1, MOST_THREADS)


@dataclass(frozen=True)
class Workers:
    """How a run is carried out. None of it can change what a seed gives."""

    threads: int = field(default_factory=cores)
    report: Callable[[int, int], None] = lambda done, of: None
    pause: Callable[[], None] = lambda: None  # called often, and may raise to abandon the run
    stop: Event = field(default_factory=Event)  # once set, the run returns what it has

    @contextmanager
    def working(
        self, work: Callable[[Job], Result], jobs: Iterable[Job]
    ) -> Iterator[Iterator[Result]]:
        if self.threads == 1:
            yield self._until_stopped(map(work, jobs))
            return
        pool = ThreadPoolExecutor(self.threads, thread_name_prefix="lab")
        try:
            yield self._until_stopped(self._in_order(pool, work, iter(jobs)))
        finally:
            pool.shutdown(cancel_futures=True)

    def _in_order(
        self, pool: ThreadPoolExecutor, work: Callable[[Job], Result], jobs: Iterator[Job]
    ) -> Iterator[Result]:
        ahead: deque[Future[Result]] = deque()
        while True:
            ahead += (pool.submit(work, job) for job in islice(jobs, 2 * self.threads - len(ahead)))
            if not ahead:
                return
            yield _result(ahead.popleft())

    def _until_stopped(self, results: Iterator[Result]) -> Iterator[Result]:
        for result in results:
            yield result
            if self.stop.is_set():
                return


def _result(future: Future[Result]) -> Result:
    while True:
        try:
            # On Windows, Ctrl-C isn't heard during a wait that has no limit.
            return future.result(timeout=0.1)
        except TimeoutError:
            continue
