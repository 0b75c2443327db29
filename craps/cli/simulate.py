"""`craps simulate`: play N games and count the shooter's wins."""

import json
from collections.abc import Iterator

import click

from craps.cli.options import Parsed
from craps.cli.progress import json_option, seed_option, workers_at_terminal
from craps.counts import draw_seed
from craps.formats.validation import Json
from craps.lab import wording
from craps.lab.results import Simulation
from craps.lab.terms import parse_games
from craps.rules import shooter_chance


# So that -5 is refused as a count, and not as an unknown option.
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("rounds", type=Parsed("count", parse_games))
@seed_option
@json_option
def simulate(rounds: int, seed: int | None, as_json: bool) -> None:
    """Play many games and count the shooter's wins.

    ROUNDS is how many games to play, such as 100,000 or 1e5.
    """
    with workers_at_terminal() as workers:
        from craps.lab import games  # here, so that the other commands start without NumPy

        found = games.simulate(rounds, draw_seed() if seed is None else seed, workers)
    click.echo(json.dumps(_json(found), indent=2) if as_json else "\n".join(_lines(found)))


def _json(found: Simulation) -> Json:
    score = found.score
    return {
        "rounds": score.games,
        "wins": score.wins,
        "rolls": score.rolls,
        "win_rate": score.rate,
        "win_rate_interval": score.interval,
        "exact_win_rate": float(shooter_chance(None)),
        "seed": found.seed,
        "interrupted": score.games < found.asked,
    }


def _lines(found: Simulation) -> Iterator[str]:
    score, exact = found.score, shooter_chance(None)
    if score.games < found.asked:
        yield f"Stopped early, after {score.games:,} of {found.asked:,} games.\n"
    yield f"Games     {score.games:,}"
    yield f"Throws    {score.rolls:,}"
    yield f"Wins      {score.wins:,}"
    won = wording.rate(score.rate, score.games)
    yield f"Win rate  {won} (95% interval: {wording.interval(score)})"
    yield f"Exact     {wording.rate(exact, score.games)} ({exact})"
    yield f"Seed      {found.seed}"
    yield f"\n{wording.simulation_verdict(score)}"
