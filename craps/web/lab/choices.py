"""What the builder's lists offer. Each also has what the draft holds, so nothing is lost."""

from collections import defaultdict
from dataclasses import dataclass

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.casino.spot import Kind
from craps.money import DOLLAR, short
from craps.systems import strategy as limits
from craps.systems.names import SET_NAMES, UNTIL
from craps.systems.stakes import set_total
from craps.systems.strategy import SETS, SPOTS, spot_name
from craps.text import listed
from craps.web.lab.draft import APART, TOGETHER, Draft, Slip, questions_for, spots_of, usual

# At a crapless table, a dealer's "across" is ten numbers.
_SET_NAMES = SET_NAMES | {"across": "Six across"}
_STEPS = {"1": "Go to the next step", "-1": "Go back a step", "-2": "Go back two steps"}
_THEN = {
    "same": "Bet the same",
    "reset": "Start again",
    "press": "Add the first bet again",
    "double": "Double it",
    "take-down": "Take it down",
    **_STEPS,
}
_CHOICES: dict[str, dict[str, str]] = {
    "odds": {"0": "None", **{str(n): f"{n}×" for n in (1, 2, 3, 5, 10)}, "max": "Full odds"},
    "after_win": _THEN,
    "after_loss": _THEN,
    "after_throw": {"0": "No change", **_STEPS},
    "after_point": {"same": "No change", **{k: _THEN[k] for k in ("reset", "take-down", "1")}},
    "when": {
        "always": "Any time",
        "come-out": "Only before there is a point",
        "point-on": "Only once there is a point",
    },
    "at_most": {str(n): str(n) for n in range(1, limits.MOST_AT_ONCE + 1)},
    "at_end": {"stay": "Stay at that bet", "reset": "Go back to the first bet"},
    "new_shooter": {"reset": "Start again", "keep": "Carry on"},
    "group": {
        APART: "No, each number counts its own",
        TOGETHER: "Yes, they all change together",
        "named hits": "Yes, and for other bets set like this",
    },
    "skip": {"": "Bet it too", "point": "Skip it"},
    "wait": {
        "0": "No",
        **{str(until): words for until, words in UNTIL.items()},
        **{str(n): f"For {n} throws" for n in (2, 3, 4, 5)},
    },
    "working": {"": "Table's rule", "true": "Always on", "false": "Always off"},
}
_OTHER = {
    "odds": "{}×",
    **dict.fromkeys(("after_win", "after_loss", "after_throw", "after_point"), "Move {} steps"),
    "group": "Every bet in the group ({})",
    "wait": "For {} throws",
}


@dataclass(frozen=True, slots=True)
class SpotChoice:
    value: str
    words: str
    explanation: str
    traits: str  # CSS classes, which show the questions that apply


def for_field(key: str, slip: Slip) -> list[tuple[str, str]]:
    """The answer that suits the bet is sent as a blank, so that it follows a change of plan."""
    suited, held, known = usual(slip)[key], slip[key], _CHOICES[key]
    other = {} if not held or held in known else {held: _OTHER.get(key, "{}").format(held)}
    sent_as = {suited: held if held == suited else ""}
    return [(sent_as.get(value, value), words) for value, words in (known | other).items()]


def of_spots(house: HouseRules, draft: Draft) -> dict[str, list[SpotChoice]]:
    held = [slip["spot"] for slip in draft.slips]
    several = [each for each in dict.fromkeys(held) if " " in each and _is_known(each)]
    groups = defaultdict(list, {"Several numbers": [_choice(each) for each in (*SETS, *several)]})
    here = spots(house)
    singles = (spot for key, spot in SPOTS.items() if key in here or key in held)
    for spot in sorted(singles, key=lambda spot: (list(Kind).index(spot.kind), spot.number or 0)):
        groups[spot.kind].append(_choice(spot.key))
    return groups


def _is_known(value: str) -> bool:
    return all(name in SETS or name in SPOTS for name in value.split() or [""])


def _choice(value: str) -> SpotChoice:
    names = value.split()
    every, traits = spots_of(value), questions_for(value)
    if value in SETS:
        numbers = listed([str(spot.number) for spot in every])
        explanation = (
            f"This bets on {numbers}. Each wins when it is thrown, and a 7 loses them all."
        )
        if value in ("inside", "across"):
            total = short(set_total(value, 10 * DOLLAR))
            explanation += " Dealers put $12 on the 6 and 8 for every $10 on the others. "
            explanation += f"So “$10 on each” is {total} in all."
    else:
        explanation = "Type the amount for each one." if names[1:] else every[0].explanation
    words = listed([_SET_NAMES.get(name) or spot_name(SPOTS[name]) for name in names])
    traits["several"] = bool(every[1:])
    return SpotChoice(value, words, explanation, " ".join(k for k, has in traits.items() if has))
