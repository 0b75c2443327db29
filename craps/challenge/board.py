"""A challenge with its entrants: who may enter, and who stands where."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cached_property
from itertools import zip_longest
from typing import Self

from craps.challenge.score import DuelScore
from craps.errors import IllegalMove
from craps.names import likeness
from craps.ranking import places
from craps.stats import Histogram, Tally

MOST_ENTRANTS = 100
# With those who were removed, who are remembered so that they stay out.
MOST_ENTRIES = 3 * MOST_ENTRANTS


class DuelStatus(StrEnum):
    PLAYING = auto()
    FINISHED = auto()
    BROKE = auto()
    STOPPED_EARLY = "stopped early"
    PARTIAL = "partial record"
    UNFINISHED = auto()  # still under way when the challenge closed

    @property
    def can_win(self) -> bool:
        return self in (DuelStatus.PLAYING, DuelStatus.FINISHED, DuelStatus.BROKE)


@dataclass(frozen=True, slots=True)
class Challenge:
    code: str
    rounds: int
    starter: str  # a name, or empty
    owner: str  # the starter's browser
    closed: bool
    version: int
    moved_at: int

    def status_of(self, score: DuelScore) -> DuelStatus:
        if score.partial:
            return DuelStatus.PARTIAL
        if not score.ended:
            return DuelStatus.UNFINISHED if self.closed else DuelStatus.PLAYING
        if score.balance <= 0:
            return DuelStatus.BROKE
        if score.rounds < self.rounds:
            return DuelStatus.STOPPED_EARLY
        return DuelStatus.FINISHED


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    name: str
    owner: str
    session: str
    removed: bool
    score: DuelScore


@dataclass(frozen=True, slots=True)
class Placing:
    entrant: Entrant
    status: DuelStatus
    place: int | None  # None for a duel that can't win
    is_shared: bool
    out_of: int
    is_final: bool


@dataclass(frozen=True)
class Board:
    challenge: Challenge
    entries: tuple[Entrant, ...]  # in the order that they came, the removed too

    @cached_property
    def entrants(self) -> list[Entrant]:
        return [each for each in self.entries if not each.removed]

    @cached_property
    def removed(self) -> list[Entrant]:
        return [each for each in self.entries if each.removed]

    @cached_property
    def placings(self) -> list[Placing]:
        """Best first, with those who can't win after all who can."""
        best_first = sorted(self.entrants, key=lambda each: -each.score.balance)
        marked = [(each, self.challenge.status_of(each.score)) for each in best_first]
        ranked = places([each.score.balance for each, status in marked if status.can_win])
        marked.sort(key=lambda pair: not pair[1].can_win)
        times, closed = Counter(ranked), self.challenge.closed
        return [
            Placing(each, status, place, times[place] > 1, len(marked), closed)
            for (each, status), place in zip_longest(marked, ranked)
        ]

    @cached_property
    def leaders(self) -> list[Entrant]:
        """The winners, once the challenge is closed."""
        return [each.entrant for each in self.placings if each.place == 1]

    @cached_property
    def under_way(self) -> int:
        return sum(not each.score.ended for each in self.entrants)

    @cached_property
    def has_results(self) -> bool:
        return any(each.score.games for each in self.entrants)

    def entry_of(self, owner: str) -> Entrant | None:
        return next((each for each in self.entries if each.owner == owner), None)

    def entry_with(self, session: str) -> Entrant | None:
        return next((each for each in self.entries if each.session == session), None)

    def numbered(self, number: int) -> Entrant:
        if number >= len(self.entries):
            raise IllegalMove("That player isn't in this challenge. Choose a name from the list.")
        return self.entries[number]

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
            return "You have already had your go in this challenge." if entry.score.ended else None
        if len(self.entrants) >= MOST_ENTRANTS:
            return f"This challenge is full, with {MOST_ENTRANTS} players. You can still watch."
        if len(self.entries) >= MOST_ENTRIES:
            return f"This challenge has reached its limit of {MOST_ENTRIES} entries. You can watch."
        return None

    def renamable_by(self, owner: str) -> list[Entrant]:
        if owner == self.challenge.owner:
            return self.entrants
        return [each for each in self.entrants if each.owner == owner and not self.challenge.closed]

    def check_entry(self, owner: str, name: str) -> None:
        if bar := self.bar_to(owner):
            raise IllegalMove(bar)
        if not self.entry_of(owner):
            self._check_name(owner, name)

    def check_renaming(self, owner: str, entry: Entrant, name: str) -> None:
        if owner != entry.owner:
            self.check_starter(owner)
        if entry.removed:
            raise IllegalMove(f"{entry.name} is no longer on the board.")
        if entry not in self.renamable_by(owner):
            raise IllegalMove("This challenge is closed. Ask whoever started it to change it.")
        self._check_name(entry.owner, name)

    def check_return(self, entry: Entrant) -> None:
        """Others may have taken a removed entrant's place or name."""
        if len(self.entrants) >= MOST_ENTRANTS:
            raise IllegalMove(
                f"This challenge is full, with {MOST_ENTRANTS} players. Remove someone first."
            )
        if self._is_taken(entry.owner, entry.name):
            raise IllegalMove(
                f"Someone else has entered as {entry.name}. Change their name first, and try again."
            )

    def check_starter(self, owner: str) -> None:
        if owner != self.challenge.owner:
            raise IllegalMove("Only the person who started this challenge can do that.")

    def check_removal(self, owner: str) -> None:
        """Or its undoing."""
        self.check_starter(owner)
        if self.challenge.closed:
            raise IllegalMove("This challenge is closed, so its result can't be changed.")

    def _check_name(self, owner: str, name: str) -> None:
        if self._is_taken(owner, name):
            raise IllegalMove(f"Someone has entered as {name} already. Try adding an initial.")

    def _is_taken(self, owner: str, name: str) -> bool:
        others = {likeness(each.name) for each in self.entrants if each.owner != owner}
        return likeness(name) in others


@dataclass(frozen=True, slots=True)
class Pool:
    """Everyone's played throws and games, taken together."""

    histogram: Histogram
    games: int
    shooter_wins: int

    @classmethod
    def of(cls, entrants: Sequence[Entrant]) -> Self:
        scores = [each.score for each in entrants]
        columns = zip(Tally().counts, *(score.tally.counts for score in scores), strict=True)
        tally = Tally(tuple(map(sum, columns)))
        games, wins = sum(s.games for s in scores), sum(s.shooter_wins for s in scores)
        return cls(Histogram.all_played(tally), games, wins)
