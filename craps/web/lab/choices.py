"""What the builder's lists offer. Each also has what the draft holds, so nothing is lost."""

from collections import defaultdict
from dataclasses import dataclass

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.casino.spot import Kind
from craps.money import DOLLAR, short
from craps.systems import strategy as limits
from craps.systems.names import SET_NAMES, THEN, UNTIL, WHEN
from craps.systems.stakes import set_total
from craps.systems.strategy import SETS, SPOTS, spot_name
from craps.text import listed
from craps.web.lab.draft import APART, TOGETHER, Draft, questions_for, spots_of

_USUAL = {"": "As usual"}
_THEN = _USUAL | {str(then): words for then, words in THEN.items()}
_THEN |= {"1": "Next step", "-1": "A step back", "-2": "Two steps back"}
_CHOICES: dict[str, dict[str, str]] = {
    "odds": {"": "None", **{str(n): f"{n}×" for n in (1, 2, 3, 5, 10)}, "max": "Full odds"},
    "after_win": _THEN,
    "after_loss": _THEN,
    "when": _USUAL | {str(when): words for when, words in WHEN.items()},
    "at_most": {"": "1", **{str(n): str(n) for n in range(2, limits.MOST_AT_ONCE + 1)}},
    "at_end": {"": "Stay there", "reset": "Start again"},
    "new_shooter": {**_USUAL, "reset": "Start again", "keep": "Carry on"},
    "group": {
        **_USUAL,
        APART: "Each number counts its own",
        TOGETHER: "All count together",
        "named hits": "Count with other bets",
    },
    "skip": {"": "Bet it too", "point": "Skip it"},
    "wait": {
        "": "No",
        **{str(until): words for until, words in UNTIL.items()},
        **{str(n): f"For {n} throws" for n in (2, 3, 5)},
    },
    "working": {**_USUAL, "true": "The bet is on", "false": "The bet is off"},
}
_OTHER = {
    "odds": "{}×",
    "after_win": "{} steps",
    "after_loss": "{} steps",
    "group": "Count together ({})",
    "wait": "For {} throws",
}


@dataclass(frozen=True, slots=True)
class SpotChoice:
    value: str
    words: str
    explanation: str
    traits: str  # CSS classes, which show the questions that apply


def for_field(key: str, draft: Draft) -> dict[str, str]:
    held = (slip.fields[key] for slip in draft.slips)
    others = {
        value: _OTHER.get(key, "{}").format(value) for value in held if value not in _CHOICES[key]
    }
    return _CHOICES[key] | others


def of_spots(house: HouseRules, draft: Draft) -> dict[str, list[SpotChoice]]:
    held = [slip.fields["spot"] for slip in draft.slips]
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
        sums = listed([short(set_total(value, n * DOLLAR)) for n in (5, 10, 15)], "or")
        numbers = listed([str(spot.number) for spot in every])
        explanation = f"This bets on {numbers}. Type the total for all of them, such as {sums}."
    else:
        explanation = "Type the amount for each one." if names[1:] else every[0].explanation
    words = listed([SET_NAMES.get(name) or spot_name(SPOTS[name]) for name in names])
    return SpotChoice(
        value, words, explanation, " ".join(key for key, has in traits.items() if has)
    )
