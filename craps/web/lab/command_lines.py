"""The command that makes the same run as a page, and the files that it needs."""

import re
from dataclasses import dataclass

from craps.lab import terms
from craps.money import typeable
from craps.systems import presets
from craps.systems.strategy import Strategy


@dataclass(frozen=True, slots=True)
class Command:
    line: str
    files: dict[str, Strategy]


def simulate(games: int, seed: int | None) -> Command:
    return Command(f"craps simulate {games}" + ("" if seed is None else f" --seed {seed}"), {})


def compare(contest: terms.Contest) -> Command:
    return Command(f"craps compare {_arguments(contest)}", _files(contest))


def trace(contest: terms.Contest, session: int) -> Command:
    return Command(f"craps trace {_arguments(contest)} --session {session}", _files(contest))


def _arguments(contest: terms.Contest) -> str:
    asked, usual = contest.terms, terms.house()
    saved = {strategy: name for name, strategy in _files(contest).items()}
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


def _files(contest: terms.Contest) -> dict[str, Strategy]:
    """The strategies that aren't presets, each under a file name of its own."""
    named: dict[str, Strategy] = {}
    for strategy in contest.strategies:
        if not presets.is_preset(strategy):
            stem = file_stem(strategy.name)
            while f"{stem}.json" in named:
                stem += f"-{len(named) + 1}"
            named[f"{stem}.json"] = strategy
    return named


def file_stem(name: str) -> str:
    """Safe in any shell and on any disk."""
    return "-".join(re.findall("[a-z0-9]+", name.lower()))[:60] or "strategy"
