"""The people round a night's table: who is here, who is ready, and what they were told."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from craps.casino import wording
from craps.fairness import FairDice
from craps.formats.validation import Json
from craps.night import journal
from craps.night.moves import End, Move, SeatedMove, ThrowDice
from craps.night.night import Night

LAST_CALL_SECONDS = 5
NEWS_KEPT = 8
OPENER = 0


@dataclass(frozen=True, slots=True)
class SeatLink:
    """Lets whoever holds it take over one seat, once."""

    player: int
    secret: str
    expires: float


@dataclass(frozen=True, slots=True)
class News:
    number: int
    throw: int  # how many throws came before it
    sentence: str


@dataclass(frozen=True, slots=True)
class Room:
    code: str
    seed: bytes
    night: Night
    version: int = 0
    moves: int = 0  # counted by `Move.size`
    version_1_moves: int = 0  # how many of them were journaled before version 2 of the record
    moved_at: int = 0
    tickets: tuple[str, ...] = ()  # for each player, what their browser must show
    host: int = OPENER
    ready: frozenset[int] = frozenset()
    away: frozenset[int] = frozenset()
    removed: frozenset[int] = frozenset()
    locked: bool = False
    last_call: float | None = None  # when the server will throw
    links: tuple[SeatLink, ...] = ()
    news: tuple[News, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)  # by name: what their last tap did
    unsaved: tuple[Json, ...] = ()  # the journal entries of moves made since it was stored

    @property
    def dice(self) -> FairDice:
        return FairDice(self.seed, self.night.phrase)

    @property
    def waiting_for(self) -> list[int]:
        """The players whose bets a throw now might cut off."""
        excused = self.ready | self.away | {self.night.shooter}
        return [n for n in self.night.seated if n not in excused and not self.night.is_broke(n)]

    def holder_of(self, ticket: str) -> int | None:
        return self.tickets.index(ticket) if ticket in self.tickets else None

    def name(self, number: int) -> str:
        return self.night.player(number).name

    def told(self, sentence: str) -> "Room":
        news = News(self.news[-1].number + 1 if self.news else 1, self.night.throws, sentence)
        return replace(self, news=(*self.news, news)[-NEWS_KEPT:])

    def play(self, move: Move) -> "Room":
        before, dice = self.night, self.dice
        night = move.play(before, dice)
        entry = journal.entry(move, journal.thrown(before, night, dice))
        room = replace(
            self, night=night, moves=self.moves + move.size, unsaved=(*self.unsaved, entry)
        )
        if isinstance(move, ThrowDice | End):
            room = replace(room, ready=frozenset(), last_call=None, notes={})
        elif isinstance(move, SeatedMove):
            number = move.player
            note = wording.chips_moved(night.table, before.seat(number), night.seat(number))
            room = replace(room, notes={**self.notes, self.name(number): note})
        if before.shooter != night.shooter or night.shooter not in night.seated:
            room = replace(room, last_call=None)  # the shooter who began it won't throw
        if before.table.shooter and night.table.shooter not in (None, before.table.shooter):
            return room if night.ended else room.told(f"The dice go to {night.table.shooter}.")
        return room
