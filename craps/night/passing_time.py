"""What time alone brings about in a room: absences, a throw, a lap's end, a new host."""

from collections.abc import Mapping
from dataclasses import replace

from craps.casino.table import next_shooter
from craps.night import computers, hosting, journal, moves
from craps.night.match import Match
from craps.night.room import OPENER, WAIT_SECONDS, Room, Wait

AWAY_SECONDS = 60
GONE_SECONDS = 600


def catch_up(room: Room, now: float, idle: Mapping[int, float], just_back: frozenset[int]) -> Room:
    """`idle` is each player's seconds since their last request. Those `just_back` were away
    within the last minute.

    Returns the very same room if nothing has changed.
    """
    if room.rematch:
        return room
    room = _note_absences(room, idle)
    if not room.night.ended:
        room = _play_on(room, now, just_back)
    if (host := _host(room)) != room.host:
        room = replace(room, host=host).told(f"{room.name(host)} is now the host.")
    return room


def after_a_break(room: Room, now: float) -> Room:
    """Nobody could play while the server was stopped or asleep, so a countdown begins again."""
    if room.last_call is not None:
        room = replace(room, last_call=now + room.last_call_seconds)
    return replace(room, wait=None) if room.wait else room


def is_over(room: Room) -> bool:
    """Whether the match would end as soon as time caught up with it."""
    return _count_the_laps(room, frozenset()).night.ended


def _note_absences(room: Room, idle: Mapping[int, float]) -> Room:
    away = frozenset(n for n in room.people if idle[n] >= AWAY_SECONDS)
    gone = frozenset(n for n in away if idle[n] >= GONE_SECONDS)
    missed = frozenset(n for n in room.missed if n in away or room.night.is_out(n))
    if (away, gone, missed) == (room.away, room.gone, room.missed):
        return room
    ready = room.ready - (room.away - away) if room.is_party else room.ready  # they are asked again
    return replace(room, away=away, gone=gone, missed=missed, ready=ready)


def _play_on(room: Room, now: float, just_back: frozenset[int]) -> Room:
    if any(link.expires <= now for link in room.links):
        room = replace(room, links=tuple(link for link in room.links if link.expires > now))
    someone_is_here = not room.away.issuperset(room.people)
    wait = room.wait
    if someone_is_here and wait and wait.player == room.awaited and wait.until <= now:
        room = hosting.stop_waiting(room, wait.player)
    if room.moves < journal.MOST_MOVES:
        moved = _keep_the_dice_moving(room, now, someone_is_here)
        room = room if moved is room else computers.make_bets(moved)
    room = _count_the_laps(room, just_back)
    awaited = room.awaited if someone_is_here else None
    if awaited != (room.wait.player if room.wait else None):
        room = replace(room, wait=None if awaited is None else Wait(awaited, now + WAIT_SECONDS))
    return room


def _keep_the_dice_moving(room: Room, now: float, someone_is_here: bool) -> Room:
    if room.last_call is not None:
        if room.night.shooter is None:
            return replace(room, last_call=None)
        due = room.last_call <= now or not room.waiting_for
        return room.throw(now) if due else room
    table, skipped = room.night.table, room.night.not_shooting(room.passed_over)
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
    yet_to_shoot = room.yet_to_shoot if someone_stayed else match.yet_to_shoot(night)
    if not match.sevened_out or yet_to_shoot or room.may_save_their_turn:
        return room
    if match.is_last_lap:
        return hosting.close(room, "That was the last turn.")
    match = Match(match.laps, match.lap + 1)
    room = replace(room, match=match, missed=frozenset())
    return room.told("Everyone gets another turn with the dice.")


def _host(room: Room) -> int:
    here = [number for number in room.people if number not in room.away]
    if OPENER in here:
        return OPENER
    # Once it has ended, all that a host can do is call the rematch, and the rest are waiting.
    absent = room.away if room.night.ended else room.gone
    if room.host in room.night.seated and room.host not in absent:
        return room.host
    return next(iter(here), room.host)
