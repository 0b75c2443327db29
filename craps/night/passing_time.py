"""What time alone brings about in a room: absences, a throw, a lap's end, a new host."""

from collections.abc import Mapping
from dataclasses import replace

from craps.casino.table import next_shooter
from craps.night import computers, hosting, journal, moves
from craps.night.match import Match
from craps.night.room import LAST_CALL_SECONDS, OPENER, Room

AWAY_SECONDS = 60
HOST_AWAY_SECONDS = 600


def catch_up(room: Room, now: float, idle: Mapping[int, float], just_back: frozenset[int]) -> Room:
    """`idle` is each player's seconds since their last request. Those `just_back` were away
    within the last minute.

    Returns the very same room if nothing has changed.
    """
    if room.night.ended:
        return room
    away = frozenset(n for n in room.people if idle[n] >= AWAY_SECONDS)
    if away != room.away:
        room = replace(room, away=away)
    if any(link.expires <= now for link in room.links):
        room = replace(room, links=tuple(link for link in room.links if link.expires > now))
    if room.moves < journal.MOST_MOVES:
        moved = _keep_the_dice_moving(room, now)
        room = room if moved is room else computers.make_bets(moved)
    room = _count_the_laps(room, just_back)
    if not room.night.ended and (host := _host(room, idle)) != room.host:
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
    table, skipped = room.night.table, room.night.skipped(room.passed_over)
    someone_is_here = not room.away.issuperset(room.people)
    if someone_is_here and table.shooter in skipped and next_shooter(table, skipped):
        return room.play(moves.PassDice(room.passed_over))
    return room


def _count_the_laps(room: Room, just_back: frozenset[int]) -> Room:
    match, night = room.match, room.night
    if not match:
        return room
    if room.people and all(night.is_broke(n) and not room.may_buy_in(n) for n in room.people):
        who = "Every person" if room.computers else "Everyone"
        return hosting.close(room, f"{who} is out of money, so the match is over.")
    # After a break for supper, the first one back must not find the match over for everyone.
    someone_stayed = set(room.people) - room.away - just_back
    if not match.sevened_out or match.yet_to_shoot(night) - (
        room.away if someone_stayed else set()
    ):
        return room
    if match.is_last_lap:
        return hosting.close(room, "That was the last lap.")
    match = Match(match.laps, match.lap + 1)
    return replace(room, match=match).told(f"Lap {match.lap} of {match.laps} begins.")


def _host(room: Room, idle: Mapping[int, float]) -> int:
    here = [number for number in room.people if number not in room.away]
    if OPENER in here:
        return OPENER
    if room.host in room.night.seated and idle[room.host] < HOST_AWAY_SECONDS:
        return room.host
    return next(iter(here), room.host)
