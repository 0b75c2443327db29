"""The people round a night's table: who is here, who is ready, and who may do what.

Time and presence come in as arguments. A move gives a new room, or raises `IllegalMove`.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from craps.casino import wording
from craps.casino.shortcuts import Shortcut
from craps.casino.spot import Spot
from craps.casino.table import next_shooter
from craps.errors import IllegalMove
from craps.fairness import FairDice
from craps.formats.validation import Json
from craps.night import journal, moves
from craps.night.moves import Act, Move
from craps.night.night import Night

LAST_CALL_SECONDS = 5
AWAY_SECONDS = 60
HOST_AWAY_SECONDS = 600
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
        night = moves.play(before, move, dice)
        entry = journal.entry(move, journal.thrown(before, night, dice))
        room = replace(
            self, night=night, moves=self.moves + move.size, unsaved=(*self.unsaved, entry)
        )
        if move.act in (Act.ROLL, Act.END):
            room = replace(room, ready=frozenset(), last_call=None, notes={})
        elif (number := move.player) is not None:
            note = wording.chips_moved(night.table, before.seat(number), night.seat(number))
            room = replace(room, notes={**self.notes, self.name(number): note})
        if before.shooter != night.shooter or night.shooter not in night.seated:
            room = replace(room, last_call=None)  # the shooter who began it won't throw
        if before.table.shooter and night.table.shooter not in (None, before.table.shooter):
            return room if night.ended else room.told(f"The dice go to {night.table.shooter}.")
        return room


def join(room: Room, name: str, ticket: str) -> Room:
    if room.holder_of(ticket) is not None:  # the second of two taps
        return room
    _check_unlocked(room)
    room = room.play(Move(Act.JOIN, text=name))
    room = replace(room, tickets=(*room.tickets, ticket))
    return room.told(f"{name} joins the table.") if len(room.tickets) > 1 else room


def leave(room: Room, number: int) -> Room:
    return room.told(f"{room.name(number)} leaves the table.").play(Move(Act.LEAVE, number))


def come_back(room: Room, number: int) -> Room:
    if number in room.removed:
        raise IllegalMove("The host removed you from this table. You can still watch.")
    if number != OPENER:
        _check_unlocked(room)
    return room.play(Move(Act.COME_BACK, number)).told(f"{room.name(number)} is back.")


def buy_in(room: Room, number: int) -> Room:
    return room.play(Move(Act.BUY_IN, number)).told(f"{room.name(number)} buys in again.")


def take_shortcut(room: Room, number: int, shortcut: Shortcut) -> Room:
    moves.mover(room.night, Move(Act.CHIPS, number))
    if not shortcut.chips:
        raise IllegalMove(shortcut.shortfall)
    room, name = room.play(Move(Act.CHIPS, number, chips=shortcut.chips)), room.name(number)
    note = f"{shortcut.shortfall} {room.notes[name]}".strip()
    return replace(room, notes={**room.notes, name: note})


def turn_on(room: Room, number: int, spot: Spot) -> Room:
    """Only a call made on a come-out has a bet working on come-outs."""
    against_custom = spot.off_on_come_out and not room.night.table.point
    return room.play(Move(Act.CALL_ON if against_custom else Act.CALL_CUSTOM, number, spot.key))


def set_ready(room: Room, number: int, ready: bool) -> Room:
    return replace(room, ready=room.ready | {number} if ready else room.ready - {number})


def roll(room: Room, number: int, now: float) -> Room:
    if number != room.night.shooter:
        raise IllegalMove(f"Only the shooter throws, and {room.night.table.shooter} has the dice.")
    if not room.waiting_for:
        return room.play(Move(Act.ROLL, away=room.away))
    return replace(room, last_call=room.last_call or now + LAST_CALL_SECONDS)


def pass_dice(room: Room, number: int, shooter: int | None) -> Room:
    """`shooter` had the dice on the page that was tapped, so that two taps never skip a player."""
    if shooter not in (None, room.night.shooter):
        raise IllegalMove(f"The dice have already gone to {room.night.table.shooter}.")
    if number not in (room.night.shooter, room.host):
        raise IllegalMove("Only the shooter or the host can pass the dice.")
    return room.play(Move(Act.PASS_DICE, away=room.away))


def catch_up(room: Room, now: float, idle: Mapping[int, float]) -> Room:
    """Do what time alone brings about. `idle` is each player's seconds since their last request.

    Returns the very same room if nothing has changed.
    """
    if room.night.ended:
        return room
    away = frozenset(n for n in room.night.seated if idle[n] >= AWAY_SECONDS)
    if away != room.away:
        room = replace(room, away=away)
    if any(link.expires <= now for link in room.links):
        room = replace(room, links=tuple(link for link in room.links if link.expires > now))
    if room.moves < journal.MOST_MOVES:
        room = _keep_the_dice_moving(room, now)
    if (host := _host(room, idle)) != room.host:
        room = replace(room, host=host).told(f"{room.name(host)} is now the host.")
    return room


def _keep_the_dice_moving(room: Room, now: float) -> Room:
    if room.last_call is not None:
        if room.night.shooter is None:
            return replace(room, last_call=None)
        # A deadline further off than it could be means that the clock has moved back.
        due = not 0 < room.last_call - now <= 2 * LAST_CALL_SECONDS
        return room.play(Move(Act.ROLL, away=room.away)) if due or not room.waiting_for else room
    table, skipped = room.night.table, room.night.skipped(room.away)
    if table.shooter in skipped and next_shooter(table, skipped):
        return room.play(Move(Act.PASS_DICE, away=room.away))
    return room


def _host(room: Room, idle: Mapping[int, float]) -> int:
    here = [number for number in room.night.seated if number not in room.away]
    if OPENER in here:
        return OPENER
    if room.host in room.night.seated and idle[room.host] < HOST_AWAY_SECONDS:
        return room.host
    return next(iter(here), room.host)


def _check_unlocked(room: Room) -> None:
    if room.locked and not room.night.ended:
        raise IllegalMove("The host has locked this table. You can still watch.")
