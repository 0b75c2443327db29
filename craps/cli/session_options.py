"""What `compare` and `trace` share: a strategy, the money and the house."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from craps.casino import HouseRules
from craps.casino.house import CHOICES
from craps.cli.options import Parsed
from craps.counts import draw_seed
from craps.errors import Malformed
from craps.lab import house_wording, terms, wording
from craps.money import typeable
from craps.systems import presets, strategy_file
from craps.systems.strategy import LONGEST_NAME, Strategy

_HOUSE = HouseRules()
_SUM = Parsed("dollars", terms.parse_sum)
PRESETS = "\b\nPresets:\n" + "\n".join(
    f"  {name:19}{strategy.description}" for name, strategy in presets.PRESETS.items()
)


def _read_strategy(typed: str) -> Strategy:
    if preset := presets.find(typed):
        return preset
    try:
        with click.open_file(typed, "rb") as file:
            data = file.read(strategy_file.LARGEST_BYTES + 1)
    except FileNotFoundError:
        names = ", ".join(presets.PRESETS)
        raise Malformed(f"“{typed}” is no preset and no file. The presets: {names}.") from None
    except (OSError, ValueError) as trouble:
        raise Malformed(f"Can't read “{typed}”: {trouble}") from None
    stem = "" if typed == "-" else Path(click.format_filename(typed)).stem[:LONGEST_NAME]
    try:
        return strategy_file.read(data, stem or strategy_file.UNNAMED)
    except Malformed as refusal:
        raise Malformed(f"{typed}: {refusal}") from None


def _house_option(key: str, explanation: str) -> Callable[[Callable[..., None]], Any]:
    return click.option(
        f"--{key.replace('_', '-')}",
        type=click.Choice(CHOICES[key], case_sensitive=False),
        default=getattr(_HOUSE, key),
        help=explanation,
    )


STRATEGY = Parsed("strategy", _read_strategy)
_OPTIONS = [
    click.option(
        "--rolls",
        type=Parsed("count", terms.parse_rolls),
        default=terms.ROLLS,
        help="Throws of the dice in a session, not games.",
    ),
    click.option(
        "--bankroll",
        type=_SUM,
        default=typeable(terms.BANKROLL),
        help="What a session starts with.",
    ),
    click.option(
        "--unit",
        type=_SUM,
        default=typeable(terms.UNIT),
        help=f"A bet of one unit. {wording.IN_SIXES}",
    ),
    click.option(
        "--stop-loss",
        type=_SUM,
        help=f"Stop a session that has lost this much. {wording.OVERSHOOT}",
    ),
    click.option("--goal", type=_SUM, help="Stop a session that has won this much."),
    _house_option(
        "odds", f"The odds that the house allows. 3-4-5x is {house_wording.odds_allowed(_HOUSE)}."
    ),
    _house_option("field_12", "What the field pays on 12."),
    _house_option("game", "In crapless, every total but 7 becomes the point."),
    _house_option("commission", "When buy and lay bets pay their 5%."),
    _house_option("rounding", "What winnings are rounded down to."),
    click.option(
        "--maximum", type=_SUM, default=typeable(_HOUSE.maximum), help="The most on one spot."
    ),
]


def session_options(command: Callable[..., None]) -> Any:
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def contest(
    strategies: tuple[Strategy, ...], sessions: int, seed: int | None, **options: Any
) -> terms.Contest:
    """`options` are the values of `session_options`."""
    chosen = {key: options.pop(key) for key in ("maximum", *terms.HOUSE_CHOICES)}
    asked = terms.Terms(house=terms.house(**chosen), **options)
    return terms.Contest(strategies, asked, sessions, draw_seed() if seed is None else seed)
