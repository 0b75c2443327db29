"""All that is wrong with a strategy, and where, so that a form can show each by its field."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from craps.errors import Malformed


@dataclass(frozen=True, slots=True)
class Fault:
    sentence: str
    key: str  # as in a strategy's file
    bet: int | None = None  # the rule's number, from 1


class BadStrategy(Malformed):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(fault.sentence for fault in faults))
        self.faults = tuple(faults)


@contextmanager
def noting(faults: list[Fault], key: str, bet: int | None = None) -> Iterator[None]:
    """Add a refusal to `faults` and carry on. It is about `key`, unless it knows better."""
    try:
        yield
    except Malformed as refusal:
        found = refusal.faults if isinstance(refusal, BadStrategy) else [Fault(str(refusal), key)]
        opening = f"Bet {bet}: " if bet else ""
        faults += [Fault(opening + each.sentence, each.key, bet) for each in found]
