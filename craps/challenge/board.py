"""A challenge with its entrants: who may enter, and who stands where."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from craps import ranking
from craps.challenge.score import DuelScore
from craps.errors import IllegalMove
from craps.night.names import likeness

MOST_ENTRANTS = 100
# With those who were removed, who are remembered so that they stay out.
MOST_ENTRIES = 3 * MOST_ENTRANTS


@dataclass(frozen=True, slots=True)
class Challenge:
    code: str
    rounds: int
    starter: str  # a name, or empty
    owner: str  # the starter's browser
    closed: bool
    version: int
    moved_at: int


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    name: str
    owner: str
    session: str
    removed: bool
    score: DuelScore


class DuelStatus(Enum):
    PLAYING = auto()
    FINISHED = auto()
    BROKE = auto()
    STOPPED_EARLY = auto()
    PARTIAL = auto()
    UNFINISHED = auto()  # still under way when the challenge closed

    @property
    def can_win(self) -> bool:
        return self in (DuelStatus.PLAYING, DuelStatus.FINISHED, DuelStatus.BROKE)


@dataclass(frozen=True, slots=True)
class Placing:
    entrant: Entrant
    status: DuelStatus
    place: int | None  # None for a duel that can't win
    is_shared: bool = False


@dataclass(frozen=True)
class Board:
    challenge: Challenge
    entries: tuple[Entrant, ...]  # in the order that they came, the removed too

    @cached_property
    def entrants(self) -> list[Entrant]:
        return [each for each in self.entries if not each.removed]

    @cached_property
    def placings(self) -> list[Placing]:
        """Best first, with those who can't win after all who can."""
        by_balance = sorted(self.entrants, key=lambda each: -each.score.balance)
        statuses = [(each, self._status(each.score)) for each in by_balance]
        running = [(each, status) for each, status in statuses if status.can_win]
        places = ranking.places([each.score.balance for each, _ in running])
        return [
            Placing(each, status, place, places.count(place) > 1)
            for (each, status), place in zip(running, places, strict=True)
        ] + [Placing(each, status, None) for each, status in statuses if not status.can_win]

    @property
    def leaders(self) -> list[Entrant]:
        """The winners, once the challenge is closed."""
        return [each.entrant for each in self.placings if each.place == 1]

    @property
    def under_way(self) -> int:
        return sum(not each.score.ended for each in self.entrants)

    @property
    def has_results(self) -> bool:
        return any(each.score.games for each in self.entrants)

    def entry_of(self, owner: str) -> Entrant | None:
        return next((each for each in self.entries if each.owner == owner), None)

    def placing_of(self, owner: str) -> Placing | None:
        return next((each for each in self.placings if each.entrant.owner == owner), None)

    def bar_to(self, owner: str) -> str | None:
        """Why this browser can't enter, or take up the duel that it entered with."""
        entry = self.entry_of(owner)
        if entry and entry.removed:
            return "You were removed from this challenge, but you can watch."
        if self.challenge.closed:
            return "This challenge is closed."
        if entry:
            return "You have had your go in this challenge." if entry.score.ended else None
        if len(self.entrants) >= MOST_ENTRANTS:
            return f"This challenge is full, with {MOST_ENTRANTS} entrants, but you can watch."
        if len(self.entries) >= MOST_ENTRIES:
            return f"This challenge has had its limit of {MOST_ENTRIES} entries, but you can watch."
        return None

    def check_entry(self, owner: str, name: str) -> None:
        if bar := self.bar_to(owner):
            raise IllegalMove(bar)
        taken = {likeness(each.name) for each in self.entrants}
        if not self.entry_of(owner) and likeness(name) in taken:
            raise IllegalMove(f"Someone has entered as {name} already. Add an initial, perhaps.")

    def check_starter(self, owner: str) -> None:
        if owner != self.challenge.owner:
            raise IllegalMove("Only the browser that started this challenge can do that.")

    def check_removal(self, owner: str) -> None:
        self.check_starter(owner)
        if self.challenge.closed:
            raise IllegalMove("This challenge is closed, so its result can't be changed.")

    def _status(self, score: DuelScore) -> DuelStatus:
        if score.partial:
            return DuelStatus.PARTIAL
        if not score.ended:
            return DuelStatus.UNFINISHED if self.challenge.closed else DuelStatus.PLAYING
        if score.balance <= 0:
            return DuelStatus.BROKE
        if score.rounds < self.challenge.rounds:
            return DuelStatus.STOPPED_EARLY
        return DuelStatus.FINISHED
