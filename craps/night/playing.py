"""What any player may do in a room."""

from collections.abc import Mapping
from dataclasses import replace
from typing import TypeVar

from craps.casino import proper, shortcuts
from craps.casino.shortcuts import Shortcut
from craps.casino.spot import Spot
from craps.casino.table import find_spot
from craps.errors import IllegalMove
from craps.night import journal, moves, party, seating
from craps.night.coaching import Coaching
from craps.night.following import Following
from craps.night.room import OPENER, Room

T = TypeVar("T")

_REMOVED = "The host removed you from this table. You can still watch."


def join(room: Room, name: str, ticket: str) -> Room:
    if room.holder_of(ticket) is not None:  # the second of two taps
        return room
    if ticket in room.barred:
        raise IllegalMove(_REMOVED)
    _check_unlocked(room)
    room = room.play(moves.Join(name))
    room = replace(room, tickets=(*room.tickets, ticket))
    return room.told(f"{name} joins the table.") if len(room.tickets) > 1 else room


def leave(room: Room, number: int) -> Room:
    return room.told(f"{room.name(number)} leaves the table.").play(moves.Leave(number))


def come_back(room: Room, number: int) -> Room:
    if number in room.removed:
        raise IllegalMove(_REMOVED)
    if number != OPENER:
        _check_unlocked(room)
    return room.play(moves.ComeBack(number)).told(f"{room.name(number)} is back.")


def buy_in(room: Room, number: int) -> Room:
    if not room.may_buy_in(number):
        raise IllegalMove("In a match you can buy in again only once. You can stay and watch.")
    is_their_turn = number in room.may_save_their_turn and number != room.night.shooter
    room = room.play(moves.BuyIn(number)).told(f"{room.name(number)} buys in again.")
    others = frozenset(room.night.seated) - {number}
    return room.play(moves.PassDice(others)) if is_their_turn else room


def rename(room: Room, number: int, name: str) -> Room:
    """It is no move: the record has each player join under their final name."""
    room.night.check_seated(number)
    if name == (old := room.name(number)):
        return room

    def rekeyed(by_name: Mapping[str, T]) -> dict[str, T]:
        return {name if key == old else key: value for key, value in by_name.items()}

    return replace(
        room,
        night=seating.rename(room.night, number, name),
        notes=rekeyed(room.notes),
        unpaid=rekeyed(room.unpaid),
        explained=rekeyed(room.explained),
        coached=rekeyed(room.coached),
    ).told(f"{old} is now called {name}.")


def take_shortcut(room: Room, number: int, shortcut: Shortcut) -> Room:
    room.night.check_seated(number)
    if not shortcut:
        raise IllegalMove(shortcut.shortfall)
    room = room.play(moves.MoveChips(number, shortcut.chips, shortcut.calls))
    name = room.name(number)
    note = f"{shortcut.shortfall} {room.notes[name]}".strip()
    return replace(room, notes={**room.notes, name: note})


def put_chip(room: Room, number: int, spot: str, chip: int) -> Room:
    table = room.night.table
    cents = proper.tapped(table, room.night.seat(number), find_spot(table, spot), chip)
    return room.play(moves.MakeBet(number, spot, cents))


def repeat(room: Room, number: int) -> Room:
    night = room.night
    again = shortcuts.repeat(night.table, night.seat(number), night.player(number).usual)
    return take_shortcut(room, number, again)


def turn_on(room: Room, number: int, spot: Spot) -> Room:
    """Only a call made on a come-out has a bet working on come-outs."""
    against_custom = spot.is_usually_off(room.night.table.point)
    return room.play((moves.CallOn if against_custom else moves.CallCustom)(number, spot.key))


def set_coach(room: Room, number: int, coaching: Coaching | None) -> Room:
    name = room.name(number)
    others = {each: own for each, own in room.coached.items() if each != name}
    return replace(room, coached=others | ({name: coaching} if coaching else {}))


def switch_coach(room: Room, number: int, on: bool) -> Room:
    return set_coach(room, number, replace(room.coached.get(room.name(number), Coaching()), on=on))


def follow(room: Room, number: int, system: Following | None) -> Room:
    others = {n: each for n, each in room.following.items() if n != number}
    return replace(room, following=others | ({number: system} if system else {}))


def set_automatic(room: Room, number: int, on: bool) -> Room:
    return follow(room, number, replace(_system(room, number), automatic=on))


def make_next_bets(room: Room, number: int) -> Room:
    room.night.check_seated(number)
    bets, _ = _system(room, number).next_bets(room.night.table, room.name(number))
    return take_shortcut(room, number, bets)


def _system(room: Room, number: int) -> Following:
    if number not in room.following:
        raise IllegalMove("You are not following a system.")
    return room.following[number]


def bets_if_automatic(room: Room, number: int) -> Room:
    """A rack that is short stops no throw, as there may be contract bets to decide."""
    system, name = room.following.get(number), room.name(number)
    if not system or not system.automatic or number not in room.night.seated:
        return room
    bets, cost = system.next_bets(room.night.table, name)
    if bets:
        return take_shortcut(room, number, bets)
    return (
        room.told(f"{name} didn't have enough money for the system's bets.") if cost > 0 else room
    )


def set_ready(room: Room, number: int, ready: bool) -> Room:
    room = bets_if_automatic(room, number) if ready else room
    return replace(room, ready=room.ready | {number} if ready else room.ready - {number})


def roll(room: Room, number: int, now: float) -> Room:
    """Any person at the table can have a computer throw."""
    shooter = room.night.shooter
    check_nobody_is_buying_in(room)
    if shooter in room.computers and number in room.people and room.night.throws:
        room = set_ready(room, number, True)
    elif number == shooter:
        room = bets_if_automatic(room, number)
    else:
        raise IllegalMove(f"Only the shooter throws, and {room.night.table.shooter} has the dice.")
    if number in room.rolls_on and room.is_alone(number):
        return _roll_on(room, number)
    is_guessing = room.is_party and room.night.table.point
    wait = party.locked_for(room, now) if is_guessing else room.last_call_seconds
    if not room.waiting_for or not wait:
        return room.throw(now)
    return replace(room, last_call=room.last_call or now + wait)


def check_nobody_is_buying_in(room: Room) -> None:
    if broke := room.may_save_their_turn:
        raise IllegalMove(
            f"It is {room.name(broke[0])}'s turn. They have a moment to buy in again."
        )


def set_rolls_on(room: Room, number: int, on: bool) -> Room:
    return replace(room, rolls_on=room.rolls_on | {number} if on else room.rolls_on - {number})


def _roll_on(room: Room, number: int) -> Room:
    """Throw until a bet is decided or moves, the point changes, or a system has a bet to make."""
    before, name = room.night, room.name(number)
    room = room.play(moves.ThrowDice())
    while (
        not room.night.table.decisions
        and room.night.table.point == before.table.point
        and room.moves < journal.MOST_MOVES
        and not (
            number in room.following and room.following[number].has_bets(room.night.table, name)
        )
    ):
        room = room.play(moves.ThrowDice())
    throws = room.night.throws - before.throws
    return room.told(f"That took {throws} throws.") if throws > 1 else room


def pass_dice(room: Room, number: int, shooter: int | None) -> Room:
    """`shooter` had the dice on the page that was tapped, so that two taps never skip a player."""
    if shooter not in (None, room.night.shooter):
        raise IllegalMove(f"The dice have already gone to {room.night.table.shooter}.")
    if number not in (room.night.shooter, room.host):
        raise IllegalMove("Only the shooter or the host can pass the dice.")
    if (holder := room.night.shooter) is not None and holder in room.away:
        room = replace(room, missed=room.missed | {holder})
    elif holder is not None and room.is_party and room.match and not room.night.table.new_shooter:
        used = room.match.sevened_out | {holder}  # a turn that has begun isn't given again
        room = replace(room, match=replace(room.match, sevened_out=used))
    return room.play(moves.PassDice(room.passed_over))


def _check_unlocked(room: Room) -> None:
    if room.locked and not room.night.ended:
        raise IllegalMove("The host has locked this table. You can still watch.")
