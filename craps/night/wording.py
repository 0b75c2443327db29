"""The sentences about a night's people."""

from craps.night.figures import has_a_result, standings
from craps.night.match import Match
from craps.night.night import Night
from craps.night.room import Room
from craps.ranking import first_place
from craps.rules import Outcome

HOT_FROM_POINTS = 2


def headline(night: Night, *, bets_closed: bool = False) -> str:
    """What the last throw meant for the game."""
    if not night.recent:
        return "Waiting for the dice" if bets_closed else "Place your bets"
    (roll, outcome), point = night.recent[-1], night.last_point or "point"
    return {
        Outcome.NATURAL: f"{roll.total} wins the game",
        Outcome.CRAPS: f"{roll.total} loses the game",
        Outcome.POINT_SET: f"The point is {roll.total}",
        Outcome.POINT_MADE: f"{roll.total} makes the point",
        Outcome.SEVEN_OUT: f"A 7 came before the {point}",
        Outcome.NO_DECISION: f"The throw is {roll.total}",
    }[outcome]


def match_length(match: Match) -> str:
    turns = {1: "one turn", 2: "two turns", 3: "three turns"}[match.laps]
    return f"In this match everyone has {turns} with the dice."


def on_top(room: Room) -> str:
    placed = [each for each in standings(room.night) if each.place]
    names = [each.player.name for each in placed if each.place == 1]
    if not names:
        return "Nobody made a bet"
    if not room.night.players[1:]:
        return f"That was {names[0]}'s {'match' if room.match else 'night'}"
    if not has_a_result(room.night):
        return "It ended before any bet won or lost"
    if not placed[1:] and placed[0].net <= 0:  # those who sat out did as well
        return f"Only {names[0]} made a bet"
    return first_place(names, "wins the match" if room.match else "comes out on top")


def hot_hand(room: Room) -> str:
    night = room.night
    hot = night.points_made >= HOT_FROM_POINTS and not night.table.new_shooter and not night.ended
    return f"Hot hand: {night.points_made} points made" if hot else ""
