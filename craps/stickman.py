"""What the stickman calls out when the dice stop."""

from craps.dice import Roll
from craps.rules import Outcome

_NAMES = {4: "four", 5: "five", 6: "six", 8: "eight", 9: "nine", 10: "ten"}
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
    if roll.total not in _NAMES:
        return _COME_OUT[roll.total]
    name = _NAMES[roll.total].capitalize() + (" the hard way" if roll.is_pair else "")
    if outcome is Outcome.POINT_MADE:
        return f"{name}, home at last"
    return f"{name}, mark it" if outcome is Outcome.POINT_SET else name
