"""What the stickman calls out when the dice stop."""

from craps.dice import Roll
from craps.rules import Outcome

_NAMES = {4: "Four", 5: "Five", 6: "Six", 8: "Eight", 9: "Nine", 10: "Ten"}
_CRAPLESS_POINTS = {2: "Snake eyes", 3: "Ace and deuce", 11: "Yo, eleven", 12: "Boxcars"}
_COME_OUT = {
    2: "Snake eyes, looking right at you",
    3: "Ace and deuce, three",
    7: "Seven, straight out of the gate",
    11: "Yo, eleven",
    12: "Boxcars, the whole train",
}


def call(roll: Roll, outcome: Outcome) -> str:
    if outcome is Outcome.SEVEN_OUT:
        return "Seven out, and the room sighs"
    if roll.total in _NAMES:
        name = _NAMES[roll.total] + (" the hard way" if roll.is_pair else "")
    elif outcome in (Outcome.POINT_SET, Outcome.POINT_MADE):
        name = _CRAPLESS_POINTS[roll.total]
    else:
        return _COME_OUT[roll.total]
    if outcome is Outcome.POINT_MADE:
        return f"{name}, home at last"
    return f"{name}, mark it" if outcome is Outcome.POINT_SET else name
