"""The command that makes the same run as a page, and the files that it needs."""

import re
from collections.abc import Sequence

from craps.lab import terms
from craps.money import typeable
from craps.systems import presets
from craps.systems.strategy import Strategy


def simulate(games: int, seed: int | None) -> str:
    return f"craps simulate {games}" + ("" if seed is None else f" --seed {seed}")


def compare(contest: terms.Contest) -> str:
    return f"craps compare {_arguments(contest)}"


def trace(contest: terms.Contest, session: int) -> str:
    return f"craps trace {_arguments(contest)} --session {session}"


def _arguments(contest: terms.Contest) -> str:
    asked, usual = contest.terms, terms.house()
    saved = {strategy: name for name, strategy in files(contest.strategies).items()}
    options = {
        "sessions": contest.sessions,
        "rolls": asked.rolls,
        "bankroll": typeable(asked.bankroll),
        "unit": typeable(asked.unit),
        "stop-loss": asked.stop_loss and typeable(asked.stop_loss),
        "goal": asked.goal and typeable(asked.goal),
        **{
            key.replace("_", "-"): getattr(asked.house, key)
            for key in terms.HOUSE_CHOICES
            if getattr(asked.house, key) != getattr(usual, key)
        },
        "maximum": None if asked.house.maximum == usual.maximum else typeable(asked.house.maximum),
        "seed": contest.seed,
    }
    names = [saved.get(strategy, strategy.name) for strategy in contest.strategies]
    flags = [f"--{flag} {value}" for flag, value in options.items() if value is not None]
    return " ".join([*names, *flags])


def files(strategies: Sequence[Strategy]) -> dict[str, Strategy]:
    """The strategies that aren't presets, each under a file name of its own."""
    named: dict[str, Strategy] = {}
    for strategy in strategies:
        if not presets.is_preset(strategy):
            stem = file_stem(strategy.name)
            while f"{stem}.json" in named:
                stem += f"-{len(named) + 1}"
            named[f"{stem}.json"] = strategy
    return named


def file_stem(name: str) -> str:
    """Safe in any shell and on any disk."""
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:60] or "strategy"
