"""Reuses the parts of a table's page that many phones ask for, which halves its cost."""

import threading
from collections.abc import Callable, Hashable

from cachetools import LRUCache


class FragmentCache:
    """`{% call cached("what", key...) %}`. The key must hold all that the part depends on."""

    def __init__(self, *, check: bool) -> None:
        self._check = check  # for tests: draw every hit again, so that a poor key fails them
        self._parts: LRUCache[Hashable, str] = LRUCache(1024)
        self._lock = threading.Lock()

    def __call__(self, *key: Hashable, caller: Callable[[], str]) -> str:
        with self._lock:
            part = self._parts.get(key)
        if part is None:
            part = caller()
            with self._lock:
                self._parts[key] = part
        elif self._check and part != caller():
            raise AssertionError(f"The key of the cached “{key[0]}” leaves something out.")
        return part
