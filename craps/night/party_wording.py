"""What a party says about a throw, for people who have never played."""

from craps.night.night import Night
from craps.rules import Outcome


def a(total: int) -> str:
    return f"{'an' if total in (8, 11) else 'a'} {total}"


def needs(shooter: str, point: int, *, is_viewer: bool) -> str:
    return f"{'You need' if is_viewer else f'{shooter} needs'} {a(point)} before a 7"


def why(night: Night, viewer: str | None = None) -> str:
    """What the last throw meant for its shooter."""
    (roll, outcome), point = night.recent[-1], night.last_point or 0
    name, s = ("you", "") if night.hand.shooter == viewer else (night.hand.shooter, "s")
    start = name if s else "You"
    if outcome is Outcome.CRAPS and roll.total == 12:
        return f"Double six! {start} lose{s}, and No gets its money back."
    return {
        Outcome.NATURAL: f"{start} win{s}, with {a(roll.total)} on the first throw!",
        Outcome.CRAPS: f"{start} lose{s}, with {a(roll.total)} on the first throw.",
        Outcome.POINT_SET: f"The target is {roll.total}.",
        Outcome.POINT_MADE: f"{start} hit the target, and win{s}!",
        Outcome.SEVEN_OUT: f"A 7 came before the {point}, so {name} lose{s}.",
        Outcome.NO_DECISION: f"It isn't {a(point)} or a 7, so the game goes on.",
    }[outcome]
