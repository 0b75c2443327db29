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
    "Bets on who wins": {
        "Pass line": _preset(
            "pass", "Bet one unit that the shooter wins, in every game.",
            Rule("pass")),
        "Don't pass": _preset(
            "dont-pass", "Bet one unit that the shooter loses, in every game.",
            Rule("dont-pass")),
        "Pass with odds": _preset(
            "pass-odds",
            "Bet that the shooter wins. Once the point is set, add all the odds allowed.",
            Rule("pass", odds=FULL_ODDS)),
        "Don't pass with odds": _preset(
            "dont-pass-odds",
            "Bet that the shooter loses. Once the point is set, add all the odds allowed.",
            Rule("dont-pass", odds=FULL_ODDS)),
        "Three-point Molly": _preset(
            "molly",
            "Bet that the shooter wins. Then keep two come bets going, each of which needs "
            "its own number before a 7. Add all the odds allowed to all three.",
            Rule("pass", odds=FULL_ODDS), Rule("come", at_most=2, odds=FULL_ODDS)),
        "Three-point Dolly": _preset(
            "dolly",
            "Bet that the shooter loses. Then keep two don't come bets going, each of which needs "
            "a 7 before its own number. Add all the odds allowed to all three.",
            Rule("dont-pass", odds=FULL_ODDS), Rule("dont-come", at_most=2, odds=FULL_ODDS)),
    },
    "Bets on numbers": {
        "Place 6 and 8": _preset(
            "place-6-8", "Once the point is set, bet on 6 and 8, the likeliest numbers after 7.",
            *_placing(6, 8)),
        "Inside numbers": _preset(
            "inside", "Once the point is set, bet on 5, 6, 8 and 9.",
            *_placing(5, 6, 8, 9)),
        "Across": _preset(
            "across", "Once the point is set, bet on 4, 5, 6, 8, 9 and 10.",
            Rule("across", when=_POINT_ON)),
        "Line and numbers": _preset(
            "line-and-numbers",
            "Bet the pass line with 2× odds. Add 5, 6, 8 and 9, but leave out the point.",
            Rule("pass", odds=2), Rule("inside", when=_POINT_ON, skip="point")),
        "Five-count": _preset(
            "five-count", "Bet on 6 and 8, but only once a shooter has lasted about five throws.",
            Rule(_SIX_AND_EIGHT, when=_POINT_ON, wait=Until.FIVE_COUNT)),
        "Iron Cross": _preset(
            "iron-cross",
            "Once the point is set, bet on 5, 6, 8 and the field. Every total but 7 wins "
            "something.",
            *_placing(5, 6, 8), Rule("field", when=_POINT_ON)),
        "Field": _preset(
            "field", "Before every throw, bet one unit on 2, 3, 4, 9, 10, 11 or 12.",
            Rule("field")),
    },
    "Several bets that change": {
        "Regress": _preset(
            "regress",
            "For each shooter, spread $44 over 5, 6, 8 and 9. After two wins, cut it to $22.",
            _by_hits(Rule("inside", dollars=(10, 10, 5)))),
        "Hit and run": _preset(
            "hit-and-run", "Bet on 5, 6, 8 and 9. After three wins, stop until the next shooter.",
            Rule("inside", (1, 1, 1, 0), _POINT_ON, after_win=1, after_loss=Then.RESET,
                 group="hits")),
        "Press across": _preset(
            "press-across",
            "Bet on 4, 5, 6, 8, 9 and 10. Each time that one wins, add a unit to it.",
            Rule("across", when=_POINT_ON, after_win=Then.PRESS, after_loss=Then.RESET)),
        "Press and collect": _preset(
            "press-and-collect",
            "Bet $12 each on 6 and 8. Raise a bet to $24 after its first win, and to $48 after its"
            " third.",
            Rule(_SIX_AND_EIGHT, dollars=(12, 24, 24, 48, 48), when=_POINT_ON, after_win=1,
                 after_loss=Then.RESET)),
        "Hammerlock": _preset(
            "hammerlock",
            "Bet on numbers, and also against the shooter so that a 7 hurts less. Bet less on "
            "the numbers after one win, and take them back after two.",
            Rule("pass"), Rule("dont-pass", odds=FULL_ODDS),
            _by_hits(Rule(_SIX_AND_EIGHT, (Decimal("2.4"), Decimal("1.2"), 0))),
            _by_hits(Rule(("place-5", "place-9"), (0, 1, 0)))),
    },
    "One bet that changes": {
        "Martingale": _preset(
            "martingale",
            "Bet the pass line. Double after every loss, and go back to one unit after a win.",
            Rule("pass", after_win=Then.RESET, after_loss=Then.DOUBLE)),
        "Paroli": _preset(
            "paroli",
            "Bet the pass line, and double after a win. Start again after three wins or one loss.",
            Rule("pass", (1, 2, 4), after_win=1, after_loss=Then.RESET, at_end="reset")),
        "1-3-2-6": _preset(
            "1-3-2-6",
            "Bet 1, 3, 2 and then 6 units on the pass line while you win. Start again after a "
            "loss.",
            Rule("pass", (1, 3, 2, 6), after_win=1, after_loss=Then.RESET, at_end="reset")),
        "Fibonacci": _preset(
            "fibonacci",
            "Bet 1, 2, 3, 5, 8 units and so on, up to 89, in the field. Go one step up after a "
            "loss, and two down after a win.",
            Rule("field", (1, 2, 3, 5, 8, 13, 21, 34, 55, 89), after_win=-2, after_loss=1)),
        "D'Alembert": _preset(
            "dalembert",
            "Bet don't pass. Add a unit after a loss, up to 20. Take one off after a win.",
            Rule("dont-pass", tuple(range(1, 21)), after_win=-1, after_loss=1)),
    },
}
# fmt: on

_TITLED = {title: strategy for group in GROUPS.values() for title, strategy in group.items()}
PRESETS = {strategy.name: strategy for strategy in _TITLED.values()}
_TITLES = {strategy: title for title, strategy in _TITLED.items()}

# For a system that has more to it than a description can hold.
WALK_THROUGHS = {
    PRESETS["molly"]: (
        "Bet on the Pass line. It wins if the shooter wins.",
        "Once there is a point, make a Come bet. It is like a new Pass line bet that starts on the "
        "next throw. If that throw is a 9, the bet wins if another 9 comes before a 7.",
        "Keep making Come bets until two of them have a number. Add all the odds allowed to each "
        "bet. Three numbers can now win for you, but one 7 loses them all.",
    ),
    PRESETS["hammerlock"]: (
        "Bet the same on the Pass line and on Don't pass. The two nearly cancel out, so the first "
        "throw risks little. Don't pass is there so that you may add odds to it.",
        "Once there is a point, add odds to Don't pass. They win if a 7 comes before the point.",
        "Bet on the 6 and the 8 too. A 7 loses those bets, but the odds then make up for some or "
        "all of that.",
        "When the 6 or the 8 wins, change to smaller bets on the 5, 6, 8 and 9.",
        "When one of those wins, take all four bets back. Wait for the next shooter before you bet "
        "on numbers again.",
    ),
}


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
