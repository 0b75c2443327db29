"""Checks on stored or uploaded JSON, so that a wrong shape is a sentence and never a crash."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

from craps.errors import Malformed

Json = dict[str, Any]
T = TypeVar("T")

# Far above any sum or count that play can reach, and far below what is slow to compute with.
_HUGE = 10**30
_LONGEST_TEXT = 10_000


@dataclass(slots=True)  # not frozen, which would slow the reading of large records
class Value:
    """A piece of JSON, and the path to it for use in a message."""

    raw: object
    path: str = ""

    def wrong(self, should_be: str) -> Malformed:
        return Malformed(f"“{self.path}” should be {should_be}.")

    def __getitem__(self, key: str) -> "Value":
        path = f"{self.path}.{key}" if self.path else key
        if not isinstance(self.raw, dict):
            raise self.wrong("an object")
        if key not in self.raw:
            raise Malformed(f"“{path}” is missing.")
        return Value(self.raw[key], path)

    def whole(self, least: int = 0, most: int = _HUGE) -> int:
        if type(self.raw) is not int or not least <= self.raw <= most:
            raise self.wrong("a whole number that isn't too large or too small")
        return self.raw

    def signed(self) -> int:
        return self.whole(-_HUGE)

    def flag(self) -> bool:
        if not isinstance(self.raw, bool):
            raise self.wrong("true or false")
        return self.raw

    def text(self, longest: int = _LONGEST_TEXT) -> str:
        if not isinstance(self.raw, str):
            raise self.wrong("text")
        if len(self.raw) > longest:
            raise self.wrong(f"text of up to {longest:,} characters")
        try:
            self.raw.encode()
        except UnicodeEncodeError:
            raise self.wrong("valid Unicode") from None
        return self.raw

    def one_of(self, choices: tuple[T, ...]) -> T:
        for choice in choices:
            if self.raw == choice:
                return choice
        raise self.wrong("one of " + ", ".join(map(str, choices)))

    def items(self, most: int, least: int = 0) -> list["Value"]:
        if not isinstance(self.raw, list) or not least <= len(self.raw) <= most:
            raise self.wrong(f"a list of {least:,} to {most:,} entries")
        return [Value(item, f"{self.path}[{n}]") for n, item in enumerate(self.raw)]

    def fields(self, most: int) -> dict[str, "Value"]:
        if not isinstance(self.raw, dict) or len(self.raw) > most:
            raise self.wrong(f"an object of up to {most:,} entries")
        return {key: Value(each, f"{self.path}.{key[:30]}") for key, each in self.raw.items()}

    def wholes(self, most: int, least: int = 0) -> tuple[int, ...]:
        """A list of whole numbers, in one pass: the cookie's pots are read on every request."""
        raw = self.raw
        if not isinstance(raw, list) or not least <= len(raw) <= most:
            raise self.wrong(f"a list of {least:,} to {most:,} numbers")
        if raw and (set(map(type, raw)) != {int} or min(raw) < 0 or max(raw) > _HUGE):
            raise self.wrong("a list of whole numbers")
        return tuple(raw)

    def get(self, key: str) -> "Value":
        """Like `[key]`, but a missing key is null."""
        missing = isinstance(self.raw, dict) and key not in self.raw
        return Value(None, f"{self.path}.{key}") if missing else self[key]

    def maybe(self, read: Callable[["Value"], T]) -> T | None:
        return None if self.raw is None else read(self)
