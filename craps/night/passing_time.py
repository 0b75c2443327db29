"""What time alone brings about in a room: absences, the last call's throw, a new host."""

from collections.abc import Mapping
from dataclasses import replace

from craps.casino.table import next_shooter
from craps.night import journal, moves
from craps.night.room import LAST_CALL_SECONDS, OPENER, Room

AWAY_SECONDS = 60
HOST_AWAY_SECONDS = 600


def catch_up(room: Room, now: float, idle: Mapping[int, float]) -> Room:
    """`idle` is each player's seconds since their last request.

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


def after_a_break(room: Room, now: float) -> Room:
    """Nobody could bet while the server slept, so a last call begins again."""
    return room if room.last_call is None else replace(room, last_call=now + LAST_CALL_SECONDS)


def _keep_the_dice_moving(room: Room, now: float) -> Room:
    if room.last_call is not None:
        if room.night.shooter is None:
            return replace(room, last_call=None)
        # A deadline further off than it could be means that the clock has moved back.
        due = not 0 < room.last_call - now <= 2 * LAST_CALL_SECONDS
        return room.play(moves.ThrowDice(room.away)) if due or not room.waiting_for else room
    table, skipped = room.night.table, room.night.skipped(room.away)
    if table.shooter in skipped and next_shooter(table, skipped):
        return room.play(moves.PassDice(room.away))
    return room


def _host(room: Room, idle: Mapping[int, float]) -> int:
    here = [number for number in room.night.seated if number not in room.away]
    if OPENER in here:
        return OPENER
    if room.host in room.night.seated and idle[room.host] < HOST_AWAY_SECONDS:
        return room.host
    return next(iter(here), room.host)
