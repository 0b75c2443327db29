"""A table with real dice: closing the bets, entering a throw, and taking it back."""

from contextlib import suppress
from dataclasses import replace

from craps.dice import OUTCOMES, Roll
from craps.errors import IllegalMove
from craps.night import hosting, moves, passing_time, playing
from craps.night.room import Rewind, Room


def may_enter(room: Room, number: int | None) -> bool:
    """Any person can throw for a computer."""
    may = number in (room.night.shooter, room.host) or room.night.shooter in room.computers
    return may and room.night.own_dice and number in room.people and not room.night.ended


def close_bets(room: Room, number: int) -> Room:
    _check_may_enter(room, number)
    playing.check_nobody_is_buying_in(room)
    if room.bets_closed:
        return room
    return replace(playing.bets_if_automatic(room, number), bets_closed=True)


def open_bets(room: Room, number: int) -> Room:
    _check_may_enter(room, number)
    return replace(room, bets_closed=False)


def enter(room: Room, number: int, roll: Roll, now: float) -> Room:
    room = close_bets(room, number)
    rewind = Rewind(room.match, room.following, room.missed, room.ready)
    thrown = room.play(moves.EnterThrow(room.to_skip, dice=roll))
    return replace(thrown, rewind=rewind, thrown_at=now)


def take_back(room: Room, host: int) -> Room:
    """The bets stay closed, because the dice that were misread still lie on the table."""
    hosting.check_host(room, host)
    back = room.play(moves.TakeBack())
    rewind, roll = room.rewind, room.night.recent[-1][0]
    assert rewind
    same_system = {
        n: replace(now, memory=then.memory)
        for n, now in room.following.items()
        if (then := rewind.following.get(n)) and (then.file, then.unit) == (now.file, now.unit)
    }
    back = replace(
        back,
        match=rewind.match,
        missed=rewind.missed,
        ready=rewind.ready,
        following={**room.following, **same_system},
        rewind=None,
        throws_taken_back=room.throws_taken_back + 1,
        bets_closed=True,
        notes={},
        unpaid={},
        half_answers={},
    )
    back = replace(_with_the_same_people(back, room), oldest_page=back.next_throw)
    return back.told(
        f"{room.name(host)} took back the throw of {roll.first} and {roll.second}. "
        "All bets are back as they were."
    )


def totals_that_end_it(room: Room) -> list[int]:
    """Those that could end the match with the next throw."""
    if not room.match:
        return []
    rolls = (roll for roll in OUTCOMES if roll.first <= roll.second)
    after = ((roll, room.play(moves.EnterThrow(room.to_skip, dice=roll))) for roll in rolls)
    return sorted({roll.total for roll, each in after if passing_time.is_over(each)})


def _with_the_same_people(back: Room, latest: Room) -> Room:
    """Coming and going isn't undone. But a computer that the throw broke has its seat again."""
    then, now = set(back.night.seated), set(latest.night.seated)
    for number in sorted(then - now - (latest.computers - latest.removed)):
        back = back.play(moves.Leave(number))
    for number in sorted(now - then):
        with suppress(IllegalMove):  # every seat is taken, so they must wait for one
            back = back.play(moves.ComeBack(number))
    return back


def _check_may_enter(room: Room, number: int) -> None:
    if not room.night.own_dice:
        raise IllegalMove("This table doesn't use real dice.")
    if not may_enter(room, number):
        shooter = room.night.table.shooter
        raise IllegalMove(f"Only the shooter or the host enters a throw. {shooter} has the dice.")
