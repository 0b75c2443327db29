"""A system is data: a name, and rules that each bet one spot or several."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from craps.casino import HouseRules
from craps.casino.catalogue import spots, why_absent
from craps.casino.dealer import Numbers
from craps.casino.spot import Kind, Spot, When
from craps.errors import Malformed

MOST_RULES = 12
MOST_SPOTS = 24
MOST_UNITS = 1000
MOST_STEPS = 30
MOST_ODDS = 100
MOST_AT_ONCE = 7  # one on each of the six numbers, and one on its way
LONGEST_WAIT = 20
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
SETS = {str(each): tuple(f"place-{n}" for n in each.at(HouseRules())) for each in Numbers}
ANY_POINT = _CRAPLESS.points
ODDS_BEHIND = {spot.parent: key for key, spot in _LAYOUT.items() if spot.parent}

Amount = int | Decimal  # of units or dollars, with up to two decimals
Ladder = tuple[Amount, ...]


@dataclass(frozen=True, slots=True)
class Fault:
    """What is wrong and where, so that a form can show it by its field."""

    sentence: str
    key: str  # as in a strategy's file
    bet: int | None = None  # the rule's number, from 1


class BadStrategy(Malformed):
    def __init__(self, faults: Sequence[Fault]) -> None:
        super().__init__("\n".join(fault.sentence for fault in faults))
        self.faults = tuple(faults)


@contextmanager
def noting(faults: list[Fault], key: str, bet: int | None = None) -> Iterator[None]:
    """Add a refusal to `faults` and carry on. It is about `key`, unless it knows better."""
    try:
        yield
    except Malformed as refusal:
        found = refusal.faults if isinstance(refusal, BadStrategy) else [Fault(str(refusal), key)]
        opening = f"Bet {bet}: " if bet else ""
        faults += [Fault(opening + each.sentence, each.key, bet) for each in found]


def takes_odds(spot: Spot) -> bool:
    return spot.key in ODDS_BEHIND or spot.travels


def may_skip(spot: Spot) -> bool:
    return spot.kind in (Kind.PLACE, Kind.BUY)


def spot_name(spot: Spot) -> str:
    """Bet directly, a come number is a put bet, which costs far more than a come bet."""
    return f"Put {spot.number}" if spot.is_come_number and not spot.against else spot.name


def spelt_out(names: Iterable[str]) -> list[str]:
    """The keys of these spots and sets."""
    return [key for name in names for key in SETS.get(name, (name,))]


def places(key: str) -> tuple[str, ...]:
    """A spot, and any that its bets travel to in any game."""
    numbers = _CRAPLESS.points if SPOTS[key].travels else ()
    return (key, *(f"{key}-{n}" for n in numbers))


class Timing(StrEnum):
    ALWAYS = "always"
    COME_OUT = "come-out"
    POINT_ON = "point-on"


class Then(StrEnum):
    """What becomes of a rule's stake after a win or a loss, other than steps along a ladder."""

    SAME = "same"
    PRESS = "press"  # add the starting stake
    DOUBLE = "double"
    RESET = "reset"
    TAKE_DOWN = "take-down"  # and sit out until the next shooter


class Until(StrEnum):
    """What a rule may wait for with each shooter, other than a number of throws."""

    POINT_MADE = "point-made"
    FIVE_COUNT = "five-count"


_NEVER_OPEN = {
    When.POINT_OFF: Timing.POINT_ON,
    When.NEW_SHOOTER: Timing.POINT_ON,
    When.AFTER_SEVEN: Timing.POINT_ON,
    When.POINT_ON: Timing.COME_OUT,
}


@dataclass(frozen=True, slots=True)
class Rule:
    """Its fields are the keys of a rule in a strategy's file."""

    spot: str | tuple[str, ...]  # spots and sets
    units: Amount | Ladder = 1
    when: Timing = Timing.ALWAYS
    at_most: int = 1
    odds: int = 0  # a multiple of the bet; behind a don't bet, what the odds would win
    after_win: Then | int = Then.SAME
    after_loss: Then | int = Then.SAME
    dollars: Amount | Ladder | None = None  # instead of units
    at_end: str = "stay"
    new_shooter: str = "keep"
    group: str = ""
    skip: str = ""
    wait: Until | int = 0
    working: bool | None = None
    points: tuple[int, ...] = ()  # the only ones on which it bets, if there are any
    after_throw: int = 0
    after_point: Then | int = Then.SAME

    def __post_init__(self) -> None:
        found = dict(reversed([*self._bad_steps(), *self._bad_spots()]))  # the first for each key
        if found:
            raise BadStrategy([Fault(sentence, key) for key, sentence in reversed(found.items())])

    @property
    def named(self) -> tuple[str, ...]:
        return (self.spot,) if isinstance(self.spot, str) else self.spot

    @property
    def keys(self) -> list[str]:
        return spelt_out(self.named)

    @property
    def has_ladder(self) -> bool:
        return isinstance(self.units if self.dollars is None else self.dollars, tuple)

    @property
    def steps(self) -> Ladder:
        amounts = self.units if self.dollars is None else self.dollars
        return amounts if isinstance(amounts, tuple) else (amounts,)

    @property
    def reactions(self) -> dict[str, Then | int]:
        """Those that do something, by key, in the order in which they act."""
        keys = ("after_win", "after_loss", "after_throw", "after_point")
        return {key: then for key in keys if (then := getattr(self, key)) not in (Then.SAME, 0)}

    @property
    def goes_by_results(self) -> bool:
        """Whether a win or a loss changes it."""
        return (self.after_win, self.after_loss) != (Then.SAME, Then.SAME)

    def _bad_steps(self) -> Iterator[tuple[str, str]]:
        if not any(self.steps):
            yield "units" if self.dollars is None else "dollars", "It would never bet anything."
        for key, then in self.reactions.items():
            if self.has_ladder and then in (Then.PRESS, Then.DOUBLE):
                yield key, f"A bet with steps can't {then}. Add the larger bet as a step."
            elif not self.has_ladder and isinstance(then, int):
                yield key, "This bet has only one amount, so it has no other step to go to."

    def _bad_spots(self) -> Iterator[tuple[str, str]]:
        for key in self.keys:
            spot = SPOTS[key]
            name = f"“{spot_name(spot)}”"
            if _NEVER_OPEN.get(spot.when) is self.when:
                never = "so this would never bet"
                yield "when", f"{name} is bet {spot.when.value.lower()}, {never}."
            if self.points and _NEVER_OPEN.get(spot.when) is Timing.POINT_ON:
                yield "points", f"{name} is bet {spot.when.value}, so it can't depend on the point."
            elif self.points and self.when is Timing.COME_OUT:
                yield "points", "A bet that is made before the point is set can't depend on it."
            if self.odds and not takes_odds(spot):
                backed = "pass, don't pass, come and don't come bets"
                yield "odds", f"{name} takes no odds. Only {backed} do."
            if self.at_most > 1 and not spot.travels:
                only = "Only come and don't come can have more."
                yield "at_most", f"{name} takes one bet at a time. {only}"
            if self.skip and not may_skip(spot):
                yield "skip", f"{name} can't skip the point. Only place and buy bets can."
            if self.working is False and not (spot.may_be_called or takes_odds(spot)):
                yield "working", f"{name} always works, and can't be turned off."
            if self.wait and spot.when is When.NEW_SHOOTER:
                yield "wait", f"{name} is bet {spot.when.value.lower()}, so it can't wait."


@dataclass(frozen=True, slots=True)
class Strategy:
    name: str
    rules: tuple[Rule, ...]
    description: str = ""
    proper_odds: bool = False  # as a dealer sets them up; no file can ask for this

    def __post_init__(self) -> None:
        if not 1 <= len(self.rules) <= MOST_RULES:
            raise Malformed(f"A system needs from 1 to {MOST_RULES} bets.")
        if faults := list(clashes(dict(enumerate(self.rules, 1)))):
            raise BadStrategy(faults)
        if (covered := self.spots_covered) > MOST_SPOTS:
            raise Malformed(f"A system can bet on up to {MOST_SPOTS} spots, not {covered}.")

    @property
    def spots_covered(self) -> int:
        return sum(len(rule.keys) for rule in self.rules)

    @property
    def has_units(self) -> bool:
        return any(rule.dollars is None for rule in self.rules)

    def why_unplayable(self, house: HouseRules) -> str | None:
        if any(rule.points and set(rule.points).isdisjoint(house.points) for rule in self.rules):
            return "It waits for a point that only a crapless table has."
        needed = [key for rule in self.rules for key in rule.keys]
        needed += ["pass-odds" for rule in self.rules if rule.odds]
        return next((why_absent(house, key) for key in needed if key not in spots(house)), None)


def clashes(numbered: Mapping[int, Rule]) -> Iterator[Fault]:
    """The rules that want a spot which is taken already."""
    taken: dict[str, int] = {}
    for number, rule in numbered.items():
        for key in (place for each in rule.keys for place in places(each)):
            if key in taken:
                who = f"Bets {taken[key]} and {number} are both on"
                who = f"Bet {number} has two bets on" if taken[key] == number else who
                yield Fault(f"{who} “{_LAYOUT[key].name}”. Keep one of them.", "spot", number)
                break
            taken[key] = number
