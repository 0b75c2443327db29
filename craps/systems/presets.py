"""The well-known strategies, written as anyone's would be."""

from dataclasses import replace
from decimal import Decimal

from craps.systems.strategy import FULL_ODDS, Rule, Strategy, Then, Timing, Until

_POINT_ON = Timing.POINT_ON
_SIX_AND_EIGHT = ("place-6", "place-8")


def _placing(*numbers: int) -> tuple[Rule, ...]:
    return tuple(Rule(f"place-{n}", when=_POINT_ON) for n in numbers)


def _by_hits(rule: Rule) -> Rule:
    return replace(rule, when=_POINT_ON, after_win=1, new_shooter="reset", group="hits")


def _preset(name: str, description: str, *rules: Rule) -> Strategy:
    return Strategy(name, rules, description)


# fmt: off
GROUPS = {
    "On the line": {
        "Pass line": _preset(
            "pass", "One unit with the shooter, every game, win or lose.", Rule("pass")),
        "Don't pass": _preset(
            "dont-pass", "One unit against the shooter, every game.", Rule("dont-pass")),
        "Pass with odds": _preset(
            "pass-odds", "With the shooter, adding all the odds allowed once the point is set.",
            Rule("pass", odds=FULL_ODDS)),
        "Don't pass with odds": _preset(
            "dont-pass-odds",
            "Against the shooter, adding all the odds allowed once the point is set.",
            Rule("dont-pass", odds=FULL_ODDS)),
        "Three-point Molly": _preset(
            "molly", "A pass bet and up to two come bets, each with all the odds allowed.",
            Rule("pass", odds=FULL_ODDS), Rule("come", at_most=2, odds=FULL_ODDS)),
        "Three-point Dolly": _preset(
            "dolly",
            "A don't pass bet and up to two don't come bets, each with all the odds allowed.",
            Rule("dont-pass", odds=FULL_ODDS), Rule("dont-come", at_most=2, odds=FULL_ODDS)),
    },
    "On the numbers": {
        "Place 6 and 8": _preset(
            "place-6-8", "The two likeliest numbers after 7, once the point is set.",
            *_placing(6, 8)),
        "Inside numbers": _preset(
            "inside", "Place 5, 6, 8 and 9 once the point is set.", *_placing(5, 6, 8, 9)),
        "Across": _preset(
            "across", "Place 4, 5, 6, 8, 9 and 10 once the point is set.",
            Rule("across", when=_POINT_ON)),
        "Line and numbers": _preset(
            "line-and-numbers", "A pass bet with 2× odds, and the inside numbers but the point.",
            Rule("pass", odds=2), Rule("inside", when=_POINT_ON, skip="point")),
        "Five-count": _preset(
            "five-count", "Place 6 and 8, but only on a shooter who has lasted the five-count.",
            Rule(_SIX_AND_EIGHT, when=_POINT_ON, wait=Until.FIVE_COUNT)),
        "Iron Cross": _preset(
            "iron-cross",
            "Place 5, 6 and 8 and bet the field: with a point set, every total but 7 wins.",
            *_placing(5, 6, 8), Rule("field", when=_POINT_ON)),
        "Field": _preset(
            "field", "One unit on 2, 3, 4, 9, 10, 11 or 12, every throw.", Rule("field")),
    },
    "Raising and lowering bets": {
        "Regress": _preset(
            "regress", "$44 inside; after two hits, $22. Each shooter starts at $44.",
            _by_hits(Rule("inside", dollars=(10, 10, 5)))),
        "Hit and run": _preset(
            "hit-and-run",
            "The inside numbers, taken down after three hits until the next shooter.",
            Rule("inside", (1, 1, 1, 0), _POINT_ON, after_win=1, after_loss=Then.RESET,
                 group="hits")),
        "Press across": _preset(
            "press-across", "Place all six numbers, and press each by a unit whenever it hits.",
            Rule("across", when=_POINT_ON, after_win=Then.PRESS, after_loss=Then.RESET)),
        "Press and collect": _preset(
            "press-and-collect",
            "$12 each on the 6 and 8. Press to $24, collect, press to $48, then collect.",
            Rule(_SIX_AND_EIGHT, dollars=(12, 24, 24, 48, 48), when=_POINT_ON, after_win=1,
                 after_loss=Then.RESET)),
        "Hammerlock": _preset(
            "hammerlock",
            "Pass and don't pass, with full lay odds. A large 6 and 8 spread to the inside after "
            "one hit, and come down after two.",
            Rule("pass"), Rule("dont-pass", odds=FULL_ODDS),
            _by_hits(Rule(_SIX_AND_EIGHT, (Decimal("2.4"), Decimal("1.2"), 0))),
            _by_hits(Rule(("place-5", "place-9"), (0, 1, 0)))),
    },
    "Progressions": {
        "Martingale": _preset(
            "martingale",
            "On the pass line, double after every loss and go back to one unit after a win.",
            Rule("pass", after_win=Then.RESET, after_loss=Then.DOUBLE)),
        "Paroli": _preset(
            "paroli", "On the pass line, double after a win. Start again after three, or a loss.",
            Rule("pass", (1, 2, 4), after_win=1, after_loss=Then.RESET, at_end="reset")),
        "1-3-2-6": _preset(
            "1-3-2-6", "On the pass line, 1, 3, 2 and 6 units while it wins. A loss starts again.",
            Rule("pass", (1, 3, 2, 6), after_win=1, after_loss=Then.RESET, at_end="reset")),
        "Fibonacci": _preset(
            "fibonacci",
            "In the field, 1, 2, 3, 5, 8 units and so on to 89: a step on after a loss, and two "
            "back after a win.",
            Rule("field", (1, 2, 3, 5, 8, 13, 21, 34, 55, 89), after_win=-2, after_loss=1)),
        "D'Alembert": _preset(
            "dalembert",
            "On don't pass, a unit more after a loss, up to 20, and one less after a win.",
            Rule("dont-pass", tuple(range(1, 21)), after_win=-1, after_loss=1)),
    },
}
# fmt: on

_TITLED = {title: strategy for group in GROUPS.values() for title, strategy in group.items()}
PRESETS = {strategy.name: strategy for strategy in _TITLED.values()}
_TITLES = {strategy: title for title, strategy in _TITLED.items()}


def is_preset(strategy: Strategy) -> bool:
    return strategy in _TITLES


def title(strategy: Strategy) -> str:
    """The name as a page shows it."""
    return _TITLES.get(strategy, strategy.name)


def find(typed: str) -> Strategy | None:
    """By its name or its title, so that "Don't Pass" and "iron_cross" both work."""
    wanted = _letters(typed)
    named = (s for title, s in _TITLED.items() if wanted in (_letters(s.name), _letters(title)))
    return next(named, None)


def _letters(name: str) -> str:
    return name.casefold().translate(str.maketrans("", "", " \t-_'’"))
