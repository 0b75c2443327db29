"""What the room remembers for a seat that has the coach on. The advice is `craps.learn.coach`'s."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from craps.night.night import Change


@dataclass(frozen=True, slots=True)
class Coaching:
    plan: int | None = None  # the multiple of odds on the player's card, if they brought one
    seen: frozenset[str] = frozenset()  # the spots that the coach has had its say about
    on: bool = True  # a coach that is switched off still has the card

    def done_with(self, spots: Iterable[str]) -> "Coaching":
        """A warning stands until its bet is taken back or thrown on, and isn't given again."""
        return replace(self, seen=self.seen.union(spots)) if self.on else self

    def after_a_throw(self, taps: Iterable[Change]) -> "Coaching":
        return self.done_with(key for tap in taps for key in tap.added_to)
