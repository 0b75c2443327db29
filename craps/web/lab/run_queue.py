"""Keeps the lab's runs small, and one at a time, so that games on this server stay quick."""

import threading
import time
from collections.abc import Callable, Hashable
from typing import TypeVar, cast

from flask import current_app

from craps.lab.terms import Allowance, Contest
from craps.lab.workers import Workers
from craps.web.semaphore import NonBlockingSemaphore
from craps.web.shelf import Shelf

T = TypeVar("T")

MOST_GAMES = 250_000_000
MOST_STRATEGIES = 6
MOST_THROWS = 250_000_000
MOST_WALKED = 24_000
MOST_PLAIN = 21_000
MOST_RULES_AT_FULL = 6

# Each of those waiting holds one of the server's threads.
MOST_QUEUED = 4
RESULTS_KEPT = 64

# A step costs about this much however few sessions take it, and the last to wind down is slow.
_FEWEST_SESSIONS_COUNTED = 3000
_THROWS_TO_WIND_DOWN = 50
_SECONDS_BETWEEN_PAUSES = 0.0005


class Busy(Exception):
    """Enough runs are waiting already."""


class RunQueue:
    def __init__(self) -> None:
        self._semaphore = NonBlockingSemaphore(MOST_QUEUED)
        self._turn = threading.Lock()
        self._kept: Shelf[object] = Shelf(RESULTS_KEPT)

    def run(self, question: Hashable, work: Callable[[Workers], T]) -> T:
        """A class that opens one shared link gets one run between them."""
        if (kept := self._kept.get(question)) is not None:
            return cast(T, kept)
        with self._semaphore.one() as granted:
            if not granted:
                raise Busy
            with self._turn:
                if (kept := self._kept.get(question)) is None:
                    kept = work(Workers(threads=1, pause=_Pauses().take))
                    self._kept.put(question, kept)
                return cast(T, kept)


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


def allowance(contest: Contest) -> Allowance:
    # A throw at a plain table takes longer with more bets on it.
    crowded = any(len(strategy.rules) > MOST_RULES_AT_FULL for strategy in contest.strategies)
    share = 2 if crowded else 1
    walked = MOST_WALKED // min(share * len(contest.strategies), MOST_STRATEGIES)
    return Allowance(walked, MOST_PLAIN // share)


def too_much(strategies: int, rolls: int | None, sessions: int | None) -> dict[str, str]:
    """What a page has no time for, by field. None stands for a count that can't be read."""
    refusals = {}
    if strategies > MOST_STRATEGIES:
        refusals["strategy"] = (
            f"A page compares up to {MOST_STRATEGIES} strategies, and that is {strategies}."
        )
    strategies = min(strategies or 1, MOST_STRATEGIES)
    if rolls and rolls > (longest := most_rolls(strategies)):
        refusals["rolls"] = (
            f"That is too much for a page: here a session can have up to {longest:,} throws."
        )
    elif rolls and sessions and sessions > (fit := most_sessions(strategies, rolls)):
        refusals["sessions"] = (
            f"That is too much for a page, which has time for {fit:,} such sessions."
        )
    return refusals


def most_rolls(strategies: int) -> int:
    return MOST_THROWS // _FEWEST_SESSIONS_COUNTED // strategies - _THROWS_TO_WIND_DOWN


def most_sessions(strategies: int, rolls: int) -> int:
    return MOST_THROWS // (strategies * (rolls + _THROWS_TO_WIND_DOWN))
