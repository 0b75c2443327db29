"""The score of matches won, which each rematch carries on."""

from dataclasses import replace

from craps.night.figures import has_a_result, standings
from craps.night.room import COMPUTER, Room, Score


def scores(room: Room) -> list[Score]:
    """Each player's, in order, and then those of earlier winners who didn't play this time."""
    night = room.night
    is_won = night.ended and len(night.players) > 1 and has_a_result(night)
    winners = {each.number for each in standings(night) if is_won and each.place == 1}
    earlier = dict(enumerate(room.won_before))
    wins = [earlier.get(n, 0) + (n in winners) for n in range(len(night.players))]
    absent = []
    for score in room.winners_who_left:
        if score.ticket != COMPUTER and (back := room.holder_of(score.ticket)) is not None:
            wins[back] += score.wins
        else:
            absent.append(score)
    return [*(Score(room.name(n), room.tickets[n], won) for n, won in enumerate(wins)), *absent]


def carry_on(old: Room, new: Room, seats: list[int]) -> Room:
    """`seats` has the old number of each player of the new room."""
    so_far = scores(old)
    return replace(
        new,
        won_before=tuple(so_far[n].wins for n in seats),
        winners_who_left=tuple(s for n, s in enumerate(so_far) if s.wins and n not in seats),
    )
