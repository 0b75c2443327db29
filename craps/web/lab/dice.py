"""A lesson on fair dice: thrown ones, a class's own, and Sky's suspect pair."""

import secrets
from itertools import count

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.counts import draw_seed
from craps.dice import FACES, OUTCOMES, TOTALS, WAYS, Roll
from craps.fairness import derive
from craps.lab import dice_lesson
from craps.stats import Histogram, Tally
from craps.web import charts, downloads
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.lab.forms import CountsForm, DiceForm, HouseForm, SuspectForm
from craps.web.lab.page_limits import MOST_DICE_THROWS
from craps.web.site import share, site

blueprint = Blueprint("dice", __name__)

MORE_THROWS = (36, 360, 3600)


@blueprint.get("/lab/dice")
@blueprint.get("/lab/dice.csv", endpoint="spreadsheet")
def show() -> ResponseReturnValue:
    form, own = DiceForm(), CountsForm()
    if "counts" in request.args:
        if refusals := own.refusals():
            return _page(form, own, refusals), REFUSED
        return _page(form, own, {}, **_tested(own.counts.value))
    if refusals := form.refusals():
        return _page(form, own, refusals), REFUSED
    if (seed := form.seed.value) is None:
        link = form.typed(seed=draw_seed(), **HouseForm().unusual())
        return redirect(url_for(str(request.endpoint), **link), 303)

    from craps.lab import dice_trials  # here, so that the server starts without NumPy

    throws = dice_trials.fair_throws(seed, form.throws.value)
    if request.path.endswith(".csv"):
        faces = [(roll.first, roll.second, roll.total) for roll in OUTCOMES]
        rows = ((number, *faces[place]) for number, place in zip(count(1), throws.tobytes()))
        header = ("Throw", "First die", "Second die", "Total")
        return downloads.numbers(f"craps-dice-{seed}", header, rows)
    grid = dice_trials.by_faces(throws)
    tally = Tally(tuple(sum(n for roll, n in grid.items() if roll.total == t) for t in TOTALS))
    form.seed.data, link = "", {"throws": form.throws.value, "seed": seed}
    shown = {"grid": grid, "link": link, "share": share(url_for(".show", **link)).link}
    return _page(form, own, {}, **shown, **_tested(tally, known_fair=True))


@blueprint.get("/lab/dice/suspect")
def suspect() -> ResponseReturnValue:
    form = SuspectForm()
    if refusal := " ".join(form.refusals().values()):
        raise Refusal(REFUSED, "No such dice", refusal)
    if not form.pair.value:
        return redirect(url_for(".suspect", pair=secrets.token_hex(4)), 303)

    from craps.lab import dice_trials as trials

    # The address only names the pair. What it is follows from the server's key.
    name, throws = form.pair.value, form.throws.value
    pair = trials.Pair.drawn(derive(site().key, "suspect pair", name))
    tally = pair.thrown(derive(site().key, "suspect throws", name), throws) if throws else None
    shown = _tested(tally) | {"truth": None}
    if throws and form.call.value:
        loaded = {n: [trials.Pair(face, n) for face in FACES] for n in trials.ONE_TIME_IN}
        shown |= {
            "truth": pair,
            "was_right": (form.call.value == "loaded") == pair.is_loaded,
            "caught": {n: trials.called_loaded(pairs, throws) for n, pairs in loaded.items()},
            "caught_this": trials.called_loaded([pair], throws),
            "accused": trials.called_loaded([trials.Pair()], throws),
            "trials": trials.TRIALS,
        }
    more = {n: throws + n for n in MORE_THROWS if throws + n <= MOST_DICE_THROWS}
    return render_template("lab/suspect.html", name=name, throws=throws, more=more, **shown)


def _tested(tally: Tally | None, *, known_fair: bool = False) -> dict[str, object]:
    if tally is None:
        return {"histogram": None}
    histogram = Histogram.all_played(tally)
    return {
        "histogram": histogram,
        "dice_chart": charts.histogram(histogram),
        "verdict": dice_lesson.verdict(histogram.fit, known_fair=known_fair),
    }


def _page(form: DiceForm, own: CountsForm, refusals: dict[str, str], **shown: object) -> str:
    return render_template(
        "lab/dice.html",
        form=form,
        own=own,
        refusals=refusals,
        rows=[[Roll(first, second) for second in FACES] for first in FACES],
        ways=WAYS,
        most_throws=MOST_DICE_THROWS,
        **{"histogram": None, "link": None} | shown,
    )
