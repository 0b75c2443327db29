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
PRESETS = "\b\nWell-known systems:\n" + "\n".join(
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
        raise Malformed(f"There is no system or file called “{typed}”. Try: {names}.") from None
    except (OSError, ValueError) as trouble:
        raise Malformed(f"Can't read “{typed}”: {trouble}") from None
    stem = "" if typed == "-" else Path(click.format_filename(typed)).stem[:LONGEST_NAME]
    try:
        return strategy_file.read(data, stem or strategy_file.UNNAMED)
    except Malformed as refusal:
        raise Malformed(f"{typed}: {refusal}") from None


def _sum_option(flag: str, explanation: str, cents: int | None = None) -> Any:
    default = cents and typeable(cents)
    return click.option(
        flag, type=Parsed("dollars", terms.parse_sum), default=default, help=explanation
    )


def _house_option(key: str, explanation: str) -> Any:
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
        help="How many times the dice are thrown in a session.",
    ),
    _sum_option("--bankroll", "The money that you start with.", terms.BANKROLL),
    _sum_option("--unit", f"The basic bet. {wording.IN_SIXES}", terms.UNIT),
    _sum_option("--stop-loss", f"Stop after losing this much. {wording.OVERSHOOT}"),
    _sum_option("--goal", "Stop after winning this much."),
    _house_option(
        "odds", f"The most odds allowed. 3-4-5x means {house_wording.odds_allowed(_HOUSE)}."
    ),
    _house_option("field_12", "What the field pays on 12."),
    _house_option("game", "In crapless, every total but 7 becomes the point."),
    _house_option("commission", "When you pay the 5% on buy and lay bets."),
    _house_option("rounding", "Round winnings down to the cent or the dollar."),
    _sum_option("--maximum", "The largest bet allowed.", _HOUSE.maximum),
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
