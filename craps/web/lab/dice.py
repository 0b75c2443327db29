"""A lesson on fair dice: thrown ones, a class's own, and Sky's suspect pair."""

import secrets
from collections import Counter
from collections.abc import Mapping
from itertools import count

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps import throw_list
from craps.counts import draw_seed
from craps.dice import FACES, OUTCOMES, TOTALS, WAYS, Roll
from craps.errors import Malformed
from craps.fairness import derive
from craps.lab import dice_lesson
from craps.stats import Histogram, Tally
from craps.web import charts, downloads
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.lab.forms import DiceForm, HouseForm, SuspectForm
from craps.web.lab.own_counts import OwnCounts
from craps.web.lab.page_limits import MOST_DICE_THROWS
from craps.web.site import share, site

blueprint = Blueprint("dice", __name__)

MORE_THROWS = (36, 360, 3600)


@blueprint.get("/lab/dice")
@blueprint.get("/lab/dice.csv", endpoint="spreadsheet")
def show() -> ResponseReturnValue:
    if own := OwnCounts.sent_in(request.args):
        return _test_counts(own)
    form = DiceForm()
    if refusals := form.refusals():
        return _page(form=form, refusals=refusals), REFUSED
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
    form.seed.data, link = "", {"throws": form.throws.value, "seed": seed}
    shown = {"grid": grid, "link": link, "share": share(url_for(".show", **link)).link}
    return _page(form=form, **shown, **_tested(_by_totals(grid), known_fair=True))


@blueprint.get("/lab/dice/own")
def own() -> str:
    return _page()


@blueprint.post("/lab/dice/own")
def test_list() -> ResponseReturnValue:
    typed, file = request.form.get("dice", ""), request.files.get("file")
    try:
        if file and typed.strip():
            raise Malformed("Paste a list or choose a file, but not both.")
        if file:
            listed = throw_list.read_file(file.read(throw_list.LARGEST_BYTES + 1))
        elif not (listed := throw_list.read(typed)).rolls:
            raise Malformed("Paste your throws, or choose a file that has them.")
    except Malformed as refusal:
        return _page(listing=typed, refusals={"dice": str(refusal)}), REFUSED
    grid = Counter(listed.rolls)
    return _page(listing=typed, listed=listed, grid=grid, **_tested(_by_totals(grid)))


def _test_counts(own: OwnCounts) -> ResponseReturnValue:
    try:
        own.fill()
        if step := request.args.get("step"):
            if step == "add":
                own.add_group()
            return _page(own=own, step=step)
        return _page(own=own, **_tested(own.tally()))
    except Malformed as refusal:
        return _page(own=own, refusals={"counts" if own.pasted else "boxes": str(refusal)}), REFUSED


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


def _by_totals(grid: Mapping[Roll, int]) -> Tally:
    return Tally(tuple(sum(n for roll, n in grid.items() if roll.total == t) for t in TOTALS))


def _tested(tally: Tally | None, *, known_fair: bool = False) -> dict[str, object]:
    if tally is None:
        return {"histogram": None}
    histogram = Histogram.all_played(tally)
    return {
        "histogram": histogram,
        "dice_chart": charts.histogram(histogram),
        "verdict": dice_lesson.verdict(histogram.fit, known_fair=known_fair),
    }


def _page(**shown: object) -> str:
    """The lab's own throws come with their form. Other pages have the forms for real dice."""
    blank = dict.fromkeys(("form", "histogram", "link", "grid", "listed", "step"))
    return render_template(
        "lab/dice.html",
        rows=[[Roll(first, second) for second in FACES] for first in FACES],
        ways=WAYS,
        most_throws=MOST_DICE_THROWS,
        most_listed=throw_list.MOST_THROWS,
        **blank | {"own": OwnCounts.blank(), "listing": "", "refusals": {}} | shown,
    )
