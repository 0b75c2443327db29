"""What the room remembers for a seat that has the coach on. The advice is `craps.learn.coach`'s."""

from dataclasses import dataclass, replace

from craps.casino.spot import Spot


@dataclass(frozen=True, slots=True)
class Coaching:
    plan: int | None = None  # the multiple of odds on the player's card, if they brought one
    seen: frozenset[str] = frozenset()  # the spots that they have bet
    new_bet: str = ""  # the spot of their last tap, if it was their first bet there

    def after(self, bet: Spot | None) -> "Coaching":
        """After a tap or a throw, which may have made a bet."""
        if not bet or bet.key in self.seen:
            return replace(self, new_bet="")
        return replace(self, seen=self.seen | {bet.key}, new_bet=bet.key)
