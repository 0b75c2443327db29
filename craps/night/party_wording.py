"""What a party says about a throw, for people who have never played."""

from craps.night.night import Night
from craps.rules import Outcome
from craps.text import a_total


def needs(shooter: str, point: int, *, is_viewer: bool) -> str:
    return f"{'You need' if is_viewer else f'{shooter} needs'} {a_total(point)} before a 7"


def why(night: Night, viewer: str | None = None) -> str:
    """What the last throw meant for the game."""
    (roll, outcome), point = night.recent[-1], night.last_point or 0
    is_viewer = night.hand.shooter == viewer
    name = "You" if is_viewer else night.hand.shooter
    if outcome is Outcome.CRAPS and roll.total == 12:
        return f"Double six! {name} {'lose' if is_viewer else 'loses'}, and No gets its money back."
    return {
        Outcome.NATURAL: f"{name} started with {a_total(roll.total)}, so Yes wins!",
        Outcome.CRAPS: f"{name} started with {a_total(roll.total)}, so No wins!",
        Outcome.POINT_SET: f"The first throw was {roll.total}, so that is the target.",
        Outcome.POINT_MADE: f"{name} hit the target, so Yes wins!",
        Outcome.SEVEN_OUT: f"A 7 came before the {point}, so No wins!",
        Outcome.NO_DECISION: f"It isn't {a_total(point)} or a 7, so the game goes on.",
    }[outcome]
