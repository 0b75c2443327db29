"""Play N games, and watch the win rate close in."""

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.counts import draw_seed
from craps.lab.results import Simulation
from craps.lab.workers import Workers
from craps.rules import shooter_chance
from craps.web.forms import REFUSED
from craps.web.lab import command_lines, drawings
from craps.web.lab.forms import GamesForm, HouseForm
from craps.web.lab.page_limits import MOST_GAMES, SHORT
from craps.web.lab.run_queue import queue
from craps.web.site import share

blueprint = Blueprint("simulate", __name__)


@blueprint.get("/lab/simulate")
def show() -> ResponseReturnValue:
    form = GamesForm()
    refusals = form.refusals()
    if "games" not in refusals and form.games.value > MOST_GAMES:
        command = None if refusals else command_lines.simulate(form.games.value, form.seed.value)
        too_much = f"This page only has time for {MOST_GAMES:,} games."
        return _page(form, form.refusals(games=too_much), command=command), REFUSED
    if refusals:
        return _page(form, refusals), REFUSED
    if "games" not in request.args:
        return _page(form, {})
    games, seed = form.games.value, form.seed.value
    if seed is None:
        link = form.typed(seed=draw_seed(), **HouseForm().unusual())
        return redirect(url_for(".show", **link), 303)

    def play(workers: Workers) -> Simulation:
        from craps.lab.games import simulate  # here, so that the server starts without NumPy

        return simulate(games, seed, workers)

    found = queue().run((games, seed), play, short=games <= SHORT)
    form.seed.data = ""  # the next run throws new dice, unless a seed is typed
    return _page(
        form,
        {},
        found=found,
        closing_in=drawings.closing_in(found),
        magnified=drawings.closing_in_magnified(found),
        milestones=drawings.milestones(found),
        share=share(url_for(".show", games=games, seed=seed)).link,
        command=command_lines.simulate(games, seed),
    )


def _page(form: GamesForm, refusals: dict[str, str], **shown: object) -> str:
    shown = {"found": None, "command": None, "exact": shooter_chance(None)} | shown
    return render_template(
        "lab/simulate.html", form=form, refusals=refusals, most=MOST_GAMES, **shown
    )
