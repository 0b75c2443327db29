"""A strategy is data: a name, and one rule for each spot that it bets."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum

from craps.casino import HouseRules
from craps.casino.catalogue import spots, why_absent
from craps.casino.spot import Kind, Spot, When
from craps.errors import Malformed
from craps.systems.faults import BadStrategy, Fault

MOST_RULES = 12
MOST_UNITS = 1000
MOST_ODDS = 100
MOST_AT_ONCE = 7  # one on each of the six numbers, and one on its way
LONGEST_NAME = 40
LONGEST_DESCRIPTION = 160

# No house allows more, and odds are cut to what the house allows.
FULL_ODDS = MOST_ODDS

_CRAPLESS = HouseRules(game="crapless")
_LAYOUT = {**spots(HouseRules())}
_LAYOUT |= {key: spot for key, spot in spots(_CRAPLESS).items() if key not in _LAYOUT}
# Odds are part of their parent's rule, and don't come bets only travel to their numbers.
SPOTS = {
    key: spot
    for key, spot in _LAYOUT.items()
    if spot.kind is not Kind.ODDS and spot.when is not When.NEVER
}
ODDS_BEHIND = {spot.parent: key for key, spot in _LAYOUT.items() if spot.parent}


def takes_odds(spot: Spot) -> bool:
    return spot.key in ODDS_BEHIND or spot.travels


def spot_name(spot: Spot) -> str:
    """Bet directly, a come number is a put bet, which costs far more than a come bet."""
    is_put = spot.is_come_number and not spot.against
    return f"Put {spot.number}" if is_put else spot.name


class Timing(StrEnum):
    ALWAYS = "always"
    COME_OUT = "come-out"
    POINT_ON = "point-on"


class Then(StrEnum):
    """What becomes of a rule's stake after a win or a loss."""

    SAME = "same"
    PRESS = "press"  # add the starting stake
    DOUBLE = "double"
    RESET = "reset"
    TAKE_DOWN = "take-down"  # and sit out until the next shooter


_NEVER_OPEN = {
    When.POINT_OFF: Timing.POINT_ON,
    When.NEW_SHOOTER: Timing.POINT_ON,
    When.AFTER_SEVEN: Timing.POINT_ON,
    When.POINT_ON: Timing.COME_OUT,
}


@dataclass(frozen=True, slots=True)
class Rule:
    spot: str
    units: int = 1
    when: Timing = Timing.ALWAYS
    at_most: int = 1
    odds: int = 0  # a multiple of the bet; behind a don't bet, what the odds would win
    after_win: Then = Then.SAME
    after_loss: Then = Then.SAME

    def __post_init__(self) -> None:
        if faults := [Fault(sentence, key) for key, sentence in self._contradictions()]:
            raise BadStrategy(faults)

    def _contradictions(self) -> Iterator[tuple[str, str]]:
        spot = SPOTS[self.spot]
        name = f"“{spot_name(spot)}”"
        if _NEVER_OPEN.get(spot.when) is self.when:
            yield "when", f"{name} is bet {spot.when.value.lower()}, so this rule would never bet."
        if self.odds and not takes_odds(spot):
            backed = "pass, don't pass, come and don't come bets"
            yield "odds", f"{name} takes no odds. They go behind {backed}."
        if self.at_most > 1 and not spot.travels:
            only = "Only come and don't come can have more."
            yield "at_most", f"{name} holds one bet at a time. {only}"

    @property
    def places(self) -> tuple[str, ...]:
        """The rule's spot, and any that its bets travel to in any game."""
        numbers = _CRAPLESS.points if SPOTS[self.spot].travels else ()
        return (self.spot, *(f"{self.spot}-{n}" for n in numbers))


@dataclass(frozen=True, slots=True)
class Strategy:
    name: str
    rules: tuple[Rule, ...]
    description: str = ""

    def __post_init__(self) -> None:
        if not 1 <= len(self.rules) <= MOST_RULES:
            raise Malformed(f"A strategy has from 1 to {MOST_RULES} bets.")
        if faults := list(clashes(dict(enumerate(self.rules, 1)))):
            raise BadStrategy(faults)

    def why_unplayable(self, house: HouseRules) -> str | None:
        absent = (rule.spot for rule in self.rules if rule.spot not in spots(house))
        return next((why_absent(house, key) for key in absent), None)


def clashes(numbered: Mapping[int, Rule]) -> Iterator[Fault]:
    """The rules that want a spot which an earlier one has."""
    taken: dict[str, int] = {}
    for number, rule in numbered.items():
        if key := next((key for key in rule.places if key in taken), None):
            sharing = f"Bets {taken[key]} and {number} would share “{_LAYOUT[key].name}”."
            yield Fault(f"{sharing} Keep one of them.", "spot", number)
        else:
            taken |= dict.fromkeys(rule.places, number)
