"""Everything that a browser can ask of a table, and the one dispatcher that does it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import assert_never

from craps.casino import dealer, proper, shortcuts
from craps.casino.shortcuts import Shortcut
from craps.casino.table import find_spot
from craps.errors import IllegalMove
from craps.night import computers, hosting, moves, opening, playing
from craps.night.following import Following
from craps.night.room import Room


class Verb(StrEnum):
    JOIN = "join"
    REDEEM_LINK = "redeem-link"
    BET = "bet"  # a typed amount
    CHIP_ON = "chip"
    CHIP_OFF = "chip-off"
    UNDO = "undo"
    REPEAT = "repeat"
    FULL_ODDS = "full-odds"
    MAKE = "make"
    MOVE = "move"
    PLACE = "place"
    LEVEL = "level"
    ALL_OFF = "all-off"
    ALL_ON = "all-on"
    ALL_DOWN = "all-down"
    ALL_WORKING = "all-working"
    STOP_WORKING = "stop-working"
    TAKE_DOWN = "down"
    TURN_ON = "on"
    TURN_OFF = "off"
    BACK_TO_CUSTOM = "custom"
    FOLLOW = "follow"
    UNFOLLOW = "unfollow"
    NEXT_BETS = "next-bets"
    AUTOMATIC = "automatic"
    BY_HAND = "by-hand"
    SEAT_COMPUTER = "computer"
    COACH = "coach"
    NO_COACH = "no-coach"
    READY = "ready"
    UNREADY = "unready"
    ROLL = "roll"
    ROLL_ON = "roll-on"
    ROLL_ONCE = "roll-once"
    PASS_DICE = "pass-dice"
    SKIP = "skip"
    PHRASE = "phrase"
    RENAME = "rename"
    BUY_IN = "buy-in"
    LEAVE = "leave"
    COME_BACK = "come-back"
    LOCK = "lock"
    UNLOCK = "unlock"
    REMOVE = "remove"
    LET_BACK = "let-back"
    UNBAR = "unbar"
    MAKE_LINK = "link"
    LIST = "list"
    UNLIST = "unlist"
    END = "end"
    REMATCH = "rematch"


ON_A_SPOT = {Verb.CHIP_OFF, Verb.TAKE_DOWN, Verb.TURN_ON, Verb.TURN_OFF, Verb.BACK_TO_CUSTOM}
ON_A_PLAYER = {Verb.SKIP, Verb.REMOVE, Verb.LET_BACK, Verb.MAKE_LINK}
ON_ALL_BETS = {
    Verb.FULL_ODDS: shortcuts.full_odds,
    Verb.ALL_OFF: dealer.all_off,
    Verb.ALL_ON: dealer.all_on,
    Verb.ALL_DOWN: dealer.all_down,
    Verb.ALL_WORKING: dealer.all_working,
    Verb.STOP_WORKING: dealer.stop_working,
}
_BETS = {Verb.BET, Verb.CHIP_ON}
_FOR_ONE_THROW = {
    *(*_BETS, *ON_A_SPOT, *ON_ALL_BETS, Verb.MAKE, Verb.MOVE, Verb.PLACE, Verb.LEVEL),
    *(Verb.UNDO, Verb.REPEAT, Verb.NEXT_BETS, Verb.READY, Verb.ROLL),
}


@dataclass(frozen=True, slots=True)
class Command:
    verb: Verb
    throw: int = 0  # the one that its page was waiting for
    shooter: int | None = None  # who had the dice on that page
    spot: str = ""
    cents: int = 0  # an amount, a chip, a stake to make, or a level for each number
    number: int = 0  # that a bet moves to
    numbers: dealer.Numbers = dealer.Numbers.ACROSS
    skip_point: bool = False
    player: int = 0  # whom it is about
    text: str = ""  # a name, a phrase, a link's secret, or a rematch's code
    system: Following | None = None


def apply(room: Room, ticket: str, command: Command, now: float) -> Room:
    """The room after the command of the browser with this ticket, or `IllegalMove`."""
    return computers.make_bets(_dispatch(room, ticket, command, now))


def _dispatch(room: Room, ticket: str, command: Command, now: float) -> Room:
    if command.verb is Verb.JOIN:
        return playing.join(room, command.text, ticket)
    if command.verb is Verb.REDEEM_LINK:
        return hosting.redeem(room, command.text, ticket, now)
    me = _sender(room, ticket, command)
    table, seat, spot = room.night.table, room.night.seat(me), command.spot
    match command.verb:
        case Verb.BET:
            return room.play(moves.MakeBet(me, spot, command.cents))
        case Verb.CHIP_ON:
            cents = proper.tapped(table, seat, find_spot(table, spot), command.cents)
            return room.play(moves.MakeBet(me, spot, cents))
        case Verb.UNDO:
            return room.play(moves.Undo(me))
        case (
            Verb.REPEAT | Verb.FULL_ODDS | Verb.CHIP_OFF | Verb.MAKE | Verb.MOVE
            | Verb.PLACE | Verb.LEVEL | Verb.ALL_OFF | Verb.ALL_ON | Verb.ALL_DOWN
            | Verb.ALL_WORKING | Verb.STOP_WORKING
        ):  # fmt: skip
            return playing.take_shortcut(room, me, _shortcut(room, me, command))
        case Verb.TAKE_DOWN:
            return room.play(moves.TakeDown(me, spot))
        case Verb.TURN_ON:
            return playing.turn_on(room, me, find_spot(table, spot))
        case Verb.TURN_OFF:
            return room.play(moves.CallOff(me, spot))
        case Verb.BACK_TO_CUSTOM:
            return room.play(moves.CallCustom(me, spot))
        case Verb.FOLLOW | Verb.UNFOLLOW:
            return playing.follow(room, me, command.system)
        case Verb.COACH | Verb.NO_COACH:
            return playing.switch_coach(room, me, command.verb is Verb.COACH)
        case Verb.NEXT_BETS:
            return playing.make_next_bets(room, me)
        case Verb.AUTOMATIC | Verb.BY_HAND:
            return playing.set_automatic(room, me, command.verb is Verb.AUTOMATIC)
        case Verb.SEAT_COMPUTER:
            assert command.system
            return computers.seat(room, me, command.system)
        case Verb.READY | Verb.UNREADY:
            return playing.set_ready(room, me, command.verb is Verb.READY)
        case Verb.ROLL:
            return playing.roll(room, me, now)
        case Verb.ROLL_ON | Verb.ROLL_ONCE:
            return playing.set_rolls_on(room, me, command.verb is Verb.ROLL_ON)
        case Verb.PASS_DICE:
            return playing.pass_dice(room, me, command.shooter)
        case Verb.SKIP:
            return hosting.skip(room, me, command.player)
        case Verb.RENAME:
            return playing.rename(room, me, command.text)
        case Verb.UNBAR:
            return hosting.unbar(room, me)
        case Verb.PHRASE:
            return room.play(moves.AddPhrase(me, command.text))
        case Verb.BUY_IN:
            return playing.buy_in(room, me)
        case Verb.LEAVE:
            return playing.leave(room, me)
        case Verb.COME_BACK:
            return playing.come_back(room, me)
        case Verb.LOCK | Verb.UNLOCK:
            return hosting.lock(room, me, command.verb is Verb.LOCK)
        case Verb.REMOVE:
            return hosting.remove(room, me, command.player)
        case Verb.LET_BACK:
            return hosting.let_back(room, me, command.player)
        case Verb.MAKE_LINK:
            return hosting.make_link(room, me, command.player, command.text, now)
        case Verb.LIST | Verb.UNLIST:
            return hosting.set_listed(room, me, command.verb is Verb.LIST)
        case Verb.REMATCH:
            return opening.announce_rematch(room, me, command.text)
        case Verb.END:
            return hosting.end(room, me)
        case _:
            assert_never(command.verb)


def _shortcut(room: Room, me: int, command: Command) -> Shortcut:
    table, seat, cents = room.night.table, room.night.seat(me), command.cents
    match command.verb:
        case Verb.REPEAT:
            return shortcuts.repeat(table, seat, room.night.player(me).usual)
        case Verb.CHIP_OFF:
            return shortcuts.take_chip_off(table, seat, find_spot(table, command.spot), cents)
        case Verb.MAKE:
            return shortcuts.make(table, seat, find_spot(table, command.spot), cents)
        case Verb.MOVE:
            return dealer.move(table, seat, find_spot(table, command.spot), command.number)
        case Verb.PLACE:
            numbers = command.numbers.at(table.rules, table.point if command.skip_point else None)
            return dealer.place(table, seat, numbers, cents)
        case Verb.LEVEL:
            return dealer.place(table, seat, dealer.placed(table, seat), cents)
    return ON_ALL_BETS[command.verb](table, seat)


def _sender(room: Room, ticket: str, command: Command) -> int:
    """The player who sent it, unless it comes too late."""
    if (number := room.holder_of(ticket)) is None:
        raise IllegalMove("This browser has no seat at this table.")
    if command.verb is not Verb.REMATCH:
        room.night.check_not_over()
    if command.verb in _FOR_ONE_THROW and command.throw != room.night.throws + 1:
        lost = "that bet wasn't placed" if command.verb in _BETS else "that tap didn't count"
        raise IllegalMove(f"The dice had already been thrown, so {lost}.")
    return number
