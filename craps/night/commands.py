"""A command is what a browser asks of a table: a rule, with its arguments filled in."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec

from craps.casino.seat import Seat
from craps.casino.shortcuts import Shortcut
from craps.casino.table import Table
from craps.errors import IllegalMove
from craps.night import computers, playing
from craps.night.moves import Move
from craps.night.room import Room

P = ParamSpec("P")

# Given the room and the sender's ticket, it returns the new room or raises `IllegalMove`.
Command = Callable[[Room, str], Room]


def apply(room: Room, ticket: str, command: Command) -> Room:
    return computers.make_bets(command(room, ticket))


def sender(room: Room, ticket: str) -> int:
    if (number := room.holder_of(ticket)) is None:
        raise IllegalMove("You don't have a seat at this table.")
    return number


def by_player(
    rule: Callable[Concatenate[Room, int, P], Room], *args: P.args, **kwargs: P.kwargs
) -> Command:
    """The rule gets the sender's number, while the night lasts."""

    def command(room: Room, ticket: str) -> Room:
        number = sender(room, ticket)
        room.night.check_not_over()
        return rule(room, number, *args, **kwargs)

    return command


def move(kind: Callable[Concatenate[int, P], Move], *args: P.args, **kwargs: P.kwargs) -> Command:
    return by_player(lambda room, number: room.play(kind(number, *args, **kwargs)))


def shortcut(
    choose: Callable[Concatenate[Table, Seat, P], Shortcut], *args: P.args, **kwargs: P.kwargs
) -> Command:
    def take(room: Room, number: int) -> Room:
        chosen = choose(room.night.table, room.night.seat(number), *args, **kwargs)
        return playing.take_shortcut(room, number, chosen)

    return by_player(take)


def before_throw(throw: int, command: Command, lost: str = "that tap didn't count") -> Command:
    """For a command that means something else once that throw has been made."""

    def in_time(room: Room, number: int) -> Room:
        if throw != room.next_throw:
            raise IllegalMove(f"The dice had already been thrown, so {lost}.")
        return command(room, room.tickets[number])

    return since_taking_back(throw, by_player(in_time))


def since_taking_back(throw: int, command: Command) -> Command:
    def if_fresh(room: Room, ticket: str) -> Room:
        if throw < room.oldest_page:
            raise IllegalMove("The host took a throw back, so that tap didn't count.")
        return command(room, ticket)

    return if_fresh


def while_bets_are_open(command: Command) -> Command:
    def if_open(room: Room, ticket: str) -> Room:
        if room.bets_closed:
            raise IllegalMove("No more bets! You can bet again after this throw.")
        return command(room, ticket)

    return if_open
