"""The names by which a file may call a spot, or one of a rule's choices."""

import re

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.systems.strategy import SETS, SPOTS, Then, Timing, Until, spot_name

WHEN = {
    Timing.ALWAYS: "Whenever it may be bet",
    Timing.COME_OUT: "Before the point is set",
    Timing.POINT_ON: "Once the point is set",
}
THEN = {
    Then.SAME: "Bet the same",
    Then.PRESS: "Press",
    Then.DOUBLE: "Double",
    Then.RESET: "Start again",
    Then.TAKE_DOWN: "Come down",
}
UNTIL = {Until.POINT_MADE: "Until a point is made", Until.FIVE_COUNT: "For the five-count"}
SET_NAMES = {name: name.capitalize() for name in SETS} | {"six-and-eight": "6 and 8"}

_WORDS = "two three four five six seven eight nine ten eleven twelve"
_SPELT = dict(enumerate(_WORDS.split(), 2))
_NICKNAMES = {
    "eleven": ("yo", "yo eleven"),
    "any-7": ("big red",),
    "twelve": ("boxcars", "box cars", "midnight"),
    "two": ("snake eyes", "aces"),
    "three": ("ace deuce",),
    "world": ("whirl",),
    "dont-pass": ("don't pass bar", "don't pass line"),
}


def word(typed: str) -> str:
    """Takes "Don't pass" for dont-pass, and "C&E" for c-and-e."""
    plain = re.sub("['’]", "", typed.casefold()).replace("&", " and ")
    return "-".join(re.split(r"[\s_\-–]+", plain.strip()))


def _spot_names() -> dict[str, str]:
    known = {word(name): key for key, name in SET_NAMES.items()} | {key: key for key in SETS}
    for spot in (*SPOTS.values(), *spots(HouseRules(layout="simple")).values()):
        names = [spot.key, spot.name, spot_name(spot), *_NICKNAMES.get(spot.key, ())]
        if spot.number:
            names += [f"{word(each).rpartition('-')[0]} {_SPELT[spot.number]}" for each in names]
        if spot.faces:
            names.append(f"hop {spot.faces.second} {spot.faces.first}")
        known |= dict.fromkeys(map(word, names), spot.key)
    return known


SPOT_NAMES = _spot_names()
CHOICE_NAMES = {word(words): key for each in (WHEN, THEN, UNTIL) for key, words in each.items()}
