"""The well-known strategies, written as anyone's would be."""

from craps.systems.strategy import FULL_ODDS, Rule, Strategy, Then, Timing


def _placing(*numbers: int) -> tuple[Rule, ...]:
    return tuple(Rule(f"place-{n}", when=Timing.POINT_ON) for n in numbers)


_TITLED = {
    "Pass line": Strategy(
        "pass", (Rule("pass"),), "One unit with the shooter, every game, win or lose."
    ),
    "Don't pass": Strategy(
        "dont-pass", (Rule("dont-pass"),), "One unit against the shooter, every game."
    ),
    "Pass with odds": Strategy(
        "pass-odds",
        (Rule("pass", odds=FULL_ODDS),),
        "With the shooter, adding all the odds allowed once the point is set.",
    ),
    "Don't pass with odds": Strategy(
        "dont-pass-odds",
        (Rule("dont-pass", odds=FULL_ODDS),),
        "Against the shooter, adding all the odds allowed once the point is set.",
    ),
    "Place 6 and 8": Strategy(
        "place-6-8", _placing(6, 8), "The two likeliest numbers after 7, once the point is set."
    ),
    "Inside numbers": Strategy(
        "inside", _placing(5, 6, 8, 9), "Place 5, 6, 8 and 9 once the point is set."
    ),
    "Iron Cross": Strategy(
        "iron-cross",
        (*_placing(5, 6, 8), Rule("field", when=Timing.POINT_ON)),
        "Place 5, 6 and 8 and bet the field: with a point set, every total but 7 wins.",
    ),
    "Three-point Molly": Strategy(
        "molly",
        (Rule("pass", odds=FULL_ODDS), Rule("come", at_most=2, odds=FULL_ODDS)),
        "A pass bet and up to two come bets, each with all the odds allowed.",
    ),
    "Three-point Dolly": Strategy(
        "dolly",
        (Rule("dont-pass", odds=FULL_ODDS), Rule("dont-come", at_most=2, odds=FULL_ODDS)),
        "A don't pass bet and up to two don't come bets, each with all the odds allowed.",
    ),
    "Martingale": Strategy(
        "martingale",
        (Rule("pass", after_win=Then.RESET, after_loss=Then.DOUBLE),),
        "On the pass line, double after every loss and go back to one unit after a win.",
    ),
    "Field": Strategy(
        "field", (Rule("field"),), "One unit on 2, 3, 4, 9, 10, 11 or 12, every throw."
    ),
}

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
