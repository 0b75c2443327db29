"""The people round a night's table: who is here, who is ready, and what they were told."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from craps.casino import wording
from craps.casino.seat import Seat
from craps.fairness import FairDice
from craps.formats.validation import Json
from craps.night import journal
from craps.night.coaching import Coaching
from craps.night.following import Following
from craps.night.match import MOST_BUY_INS, Match
from craps.night.moves import End, Move, SeatedMove, ThrowDice
from craps.night.night import Night
from craps.rules import Outcome

LAST_CALL_SECONDS = 5
PARTY_LAST_CALL_SECONDS = 10  # for two unhurried taps
WAIT_SECONDS = 30
NEWS_KEPT = 8
OPENER = 0
SIDES = ("pass", "dont-pass")
COMPUTER = "computer"  # in place of a ticket; no browser's looks like it


@dataclass(frozen=True, slots=True)
class SeatLink:
    """Lets whoever holds it take over one seat, once."""

    player: int
    secret: str
    expires: float


@dataclass(frozen=True, slots=True)
class Wait:
    """A turn with the dice that is being kept for someone."""

    player: int
    until: float


@dataclass(frozen=True, slots=True)
class Answer:
    """To a party's two questions before a game. It becomes a bet once it has both parts."""

    side: str = ""  # a spot
    stake: int = 0

    @property
    def missing(self) -> str:
        """If just one part is."""
        if bool(self.side) == bool(self.stake):
            return ""
        return "how much" if self.side else "Yes or No"


@dataclass(frozen=True, slots=True)
class Score:
    """How many matches someone has won this evening."""

    name: str
    ticket: str
    wins: int


@dataclass(frozen=True, slots=True)
class News:
    number: int
    throw: int  # how many throws came before it
    sentence: str


@dataclass(frozen=True, slots=True)
class Rewind:
    """What the last throw changed outside the night, as it was before."""

    match: Match | None
    following: Mapping[int, Following]
    missed: frozenset[int]
    ready: frozenset[int]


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
    gone: frozenset[int] = frozenset()  # away for so long that nobody waits for them
    missed: frozenset[int] = frozenset()  # waited for in vain: in this lap, or since the last throw
    skipped: frozenset[int] = frozenset()  # missed, and not yet here for a throw since
    wait: Wait | None = None
    removed: frozenset[int] = frozenset()
    barred: Mapping[str, str] = field(default_factory=dict)  # names by ticket: removed earlier
    locked: bool = False
    last_call: float | None = None  # when the server will throw
    links: tuple[SeatLink, ...] = ()
    news: tuple[News, ...] = ()
    notes: Mapping[str, str] = field(default_factory=dict)  # by name: what their last tap did
    unpaid: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # by name: why, last throw
    explained: Mapping[str, frozenset[str]] = field(default_factory=dict)  # by name: `Spot.sort`s
    rolls_on: frozenset[int] = frozenset()  # whose Roll, when alone, throws until it matters
    following: Mapping[int, Following] = field(default_factory=dict)  # by player
    coached: Mapping[str, Coaching] = field(default_factory=dict)  # by name
    listed: bool = False  # in the lobby
    match: Match | None = None
    rematch: str = ""  # the code of the table that followed it
    first_code: str = ""  # of a rematch: the table that its tickets were made for
    kept_colours: tuple[int, ...] = ()  # of a rematch: its first players' colours
    won_before: tuple[int, ...] = ()  # of a rematch: its first players' wins this evening
    winners_who_left: tuple[Score, ...] = ()  # of a rematch: those who weren't brought along
    half_answers: Mapping[int, Answer] = field(default_factory=dict)  # by player
    thrown_at: float = 0
    bets_closed: bool = False  # real dice are in the air, or being entered
    rewind: Rewind | None = None
    throws_taken_back: int = 0
    oldest_page: int = 0  # the `next_throw` of the first page since a throw was taken back
    unsaved: tuple[Json, ...] = ()  # the journal entries of moves made since it was stored

    @property
    def dice(self) -> FairDice:
        return FairDice(self.seed, self.night.phrase)

    @property
    def next_throw(self) -> int:
        """What pages call it. Taking a throw back moves this on too, so that they go stale."""
        return self.night.throws + 1 + 2 * self.throws_taken_back

    @property
    def computers(self) -> frozenset[int]:
        return frozenset(n for n, ticket in enumerate(self.tickets) if ticket == COMPUTER)

    @property
    def people(self) -> list[int]:
        """Those who are seated, but for computers."""
        return [n for n in self.night.seated if self.tickets[n] != COMPUTER]

    @property
    def absent(self) -> frozenset[int]:
        """The dice don't wait for these."""
        return self.gone | self.missed

    @property
    def to_skip(self) -> frozenset[int]:
        """When the dice go round. At a party, nobody has them twice while another is still due."""
        if self.is_party and self.match and self.yet_to_shoot - {self.night.shooter}:
            return self.absent | (self.match.sevened_out - {self.night.shooter})
        return self.absent

    @property
    def passed_over(self) -> frozenset[int]:
        """The first throw ends the time for lucky phrases, so no computer makes it."""
        return self.to_skip if self.night.throws else self.to_skip | self.computers

    @property
    def yet_to_shoot(self) -> frozenset[int]:
        """In this lap of a match."""
        left = self.match.yet_to_shoot(self.night) if self.match else frozenset()
        return left - self.absent

    @property
    def may_save_their_turn(self) -> list[int]:
        """The last throw broke them, and the lap ends without their turn unless they buy in."""
        match, night = self.match, self.night
        if not match or not match.sevened_out or self.yet_to_shoot or night.ended:
            return []
        losers = {decision.name for decision in night.table.decisions}
        done = match.sevened_out | self.absent
        return [
            n
            for n in self.people
            if n not in done and self.name(n) in losers and self.may_buy_in(n)
        ]

    @property
    def awaited(self) -> int | None:
        """The player whom the next throw is waiting for, if they aren't able to make it now."""
        if broke := self.may_save_their_turn:
            return broke[0]
        shooter = self.night.shooter
        return shooter if shooter in self.away - self.absent and not self.night.ended else None

    @property
    def waiting_for(self) -> list[int]:
        """The players whose bets a throw now might cut off."""
        if self.is_party:
            # Before a game, a phone that has just locked itself is worth a countdown.
            excused = {self.night.shooter, *(self.away if self.night.table.point else self.gone)}
            return [n for n in self.people if n not in excused and not self.has_answered(n)]
        excused = {self.night.shooter, *self.ready, *self.away}
        return [n for n in self.people if n not in excused and not self.night.is_broke(n)]

    @property
    def is_party(self) -> bool:
        return self.night.table.rules.is_party

    @property
    def last_call_seconds(self) -> int:
        return PARTY_LAST_CALL_SECONDS if self.is_party else LAST_CALL_SECONDS

    @property
    def ticket_code(self) -> str:
        return self.first_code or self.code

    @property
    def last_shooter(self) -> int | None:
        """The shooter, if their seven-out will end the match."""
        match, night = self.match, self.night
        if not match or not match.is_last_lap or night.ended:
            return None
        if not night.seated[1:] and not (self.is_party and night.throws):  # friends may yet come
            return None
        return night.shooter if self.yet_to_shoot == {night.shooter} else None

    def has_answered(self, number: int) -> bool:
        """At a party: before a game they have bet or sat out, and during one they have guessed."""
        table, seat = self.night.table, self.night.seat(number)
        if number in self.ready:
            return True
        if not table.point:
            return any(side in seat.bets for side in SIDES)
        return bool(seat.bets.keys() - SIDES) or seat.rack < table.rules.least_in_centre

    def is_alone(self, number: int) -> bool:
        """Nobody else has a seat, or a bet left riding."""
        return [seat.name for seat in self.night.table.seats] == [self.name(number)]

    def may_buy_in(self, number: int) -> bool:
        return self.is_party or not self.match or self.night.player(number).buy_ins < MOST_BUY_INS

    def may_call_rematch(self, number: int | None) -> bool:
        """The opener's browser may be showing the TV view, and its tap makes it the host again."""
        return number == self.host or (number == OPENER and OPENER in self.night.seated)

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
            room = room._after_a_throw(before)
        elif isinstance(move, SeatedMove):
            room = room._noted(before.seat(move.player), night.seat(move.player))
        if night.throws == before.throws and night.table.new_shooter != before.table.new_shooter:
            room = room._after_passing_the_dice()
        if before.shooter != night.shooter or night.shooter not in night.seated:
            room = replace(room, last_call=None)  # the shooter who began it won't throw
        changed_hands = before.table.shooter and night.table.shooter not in (
            None,
            before.table.shooter,
        )
        if changed_hands and not room._has_no_next_shooter:
            return room.told(f"The dice go to {night.table.shooter}.")
        return room

    def throw(self, now: float) -> "Room":
        return replace(self.play(ThrowDice(self.to_skip)), thrown_at=now)

    @property
    def _has_no_next_shooter(self) -> bool:
        is_over = self.match and self.match.is_last_lap and not self.yet_to_shoot
        return bool(self.night.ended or is_over or self.may_save_their_turn)

    def _noted(self, before: Seat, after: Seat) -> "Room":
        """A bet is defined the first time that a player makes one like it, on whatever number."""
        table, known = self.night.table, self.explained.get(after.name, frozenset())
        note, spot = (
            wording.chips_moved(table, before, after),
            wording.newly_bet(table, before, after),
        )
        if spot and spot.sort not in known:
            note, known = f"{note} {spot.explanation}", known | {spot.sort}
        explained = {**self.explained, after.name: known}
        gone = before.bets.keys() - after.bets.keys()
        coached = {
            name: c.done_with(gone) if name == after.name else c for name, c in self.coached.items()
        }
        return replace(
            self, notes={**self.notes, after.name: note}, explained=explained, coached=coached
        )

    def _after_passing_the_dice(self) -> "Room":
        rules = self.night.table.rules
        following = {n: each.dice_passed(rules) for n, each in self.following.items()}
        return replace(self, following=following)

    def _after_a_throw(self, before: Night) -> "Room":
        table, match = self.night.table, self.match
        # Ready lasts until the player has something new to think about.
        touched = {decision.name for decision in table.decisions}
        goes_on = table.point == before.table.point and not self.night.ended
        following = {
            n: each.after_a_throw(before.table, table, self.name(n))
            for n, each in self.following.items()
        }
        if goes_on:
            seated = (n for n in self.ready if n in following and n in self.night.seated)
            touched |= {self.name(n) for n in seated if following[n].has_bets(table, self.name(n))}
        ready = frozenset(n for n in self.ready if goes_on and self.name(n) not in touched)
        if self.is_party:
            # Every throw asks again. But a phone that slept through a game's questions is let be.
            slept = (n for n in self.away if not before.table.point and not before.seat(n).bets)
            ready = (self.ready & self.away).union(slept)
        unfinished: dict[str, tuple[str, ...]] = {
            self.name(n): (f"There was no bet, because you didn't choose {half.missing}.",)
            for n, half in self.half_answers.items()
            if half.missing and not before.seat(n).bets.keys() & SIDES
        }
        sevened_out = not self.night.ended and self.night.recent[-1][1] is Outcome.SEVEN_OUT
        if match and sevened_out and before.shooter is not None:
            match = replace(match, sevened_out=match.sevened_out | {before.shooter})
        return replace(
            self,
            ready=ready,
            following=following,
            coached={
                player.name: self.coached[player.name].after_a_throw(player.changes)
                for player in before.players
                if player.name in self.coached
            },
            unpaid={} if self.night.ended else wording.unpaid(before.table, table) | unfinished,
            match=match,
            missed=self.missed if match else frozenset(),
            skipped=self.skipped & self.away,
            last_call=None,
            bets_closed=False,
            notes={},
            half_answers={},
        )
