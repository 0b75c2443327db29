"""Two lessons for a class. An answer key is its worksheet, with the answers worked out."""

from flask import Blueprint, render_template

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.casino.spot import Spot
from craps.dice import WAYS
from craps.lab import dice_lesson, expected_value
from craps.money import nearest_cent
from craps.stats import FEWEST_FOR_A_FIT, Histogram, Tally
from craps.web.lab.odds import LESSON

blueprint = Blueprint("lessons", __name__)

THROWS = 36  # by each pair of students
# The worksheet's puzzle: a pair of dice that is heavy on high totals.
_SKYS_COUNTS = Tally((3, 5, 9, 16, 19, 30, 25, 26, 18, 17, 12))
_LEFT_TO_WORK_OUT = (4, 7, 12)
_BETS = {"a": "any-7", "b": "field", "c": "hard-6"}


@blueprint.get("/lab/lessons")
def show() -> str:
    return render_template(
        "lab/lessons.html",
        throws=THROWS,
        fewest_pairs=FEWEST_FOR_A_FIT // THROWS,
        skys_counts=" ".join(map(str, _SKYS_COUNTS.counts)),
        martingale=LESSON,
    )


@blueprint.get("/lab/lessons/fair-dice/<any(worksheet, key):sheet>")
def fair_dice(sheet: str) -> str:
    skys = Histogram.all_played(_SKYS_COUNTS)
    return render_template(
        "lab/lessons/fair_dice.html",
        is_key=sheet == "key",
        throws=THROWS,
        ways=WAYS,
        likeliest=max(WAYS, key=WAYS.__getitem__),
        skys=skys,
        left=_LEFT_TO_WORK_OUT,
        limit=dice_lesson.least_unusual(),
        unusual=dice_lesson.UNUSUAL,
    )


@blueprint.get("/lab/lessons/bet-worth/<any(worksheet, key):sheet>")
def bet_worth(sheet: str) -> str:
    workings = {letter.upper(): expected_value.of_bet(_spot(letter)) for letter in _BETS}
    seven, field, hard = workings.values()
    win, loss = seven.endings
    return render_template(
        "lab/lessons/bet_worth.html",
        is_key=sheet == "key",
        throws=THROWS,
        seven=seven,
        field=field,
        hard=hard,
        best_first=sorted(workings, key=lambda letter: -workings[letter].exact),
        after_throws=nearest_cent(THROWS * field.exact),
        fair_win=nearest_cent(-loss.net * loss.chance / win.chance),
        doubled=nearest_cent(2 * field.exact),
    )


@blueprint.get("/lab/lessons/bet-worth/<any(a, b, c):letter>")
def bet(letter: str) -> str:
    spot = _spot(letter)
    working = expected_value.of_bet(spot)
    return render_template("lab/lessons/bet.html", letter=letter, spot=spot, working=working)


def _spot(letter: str) -> Spot:
    return spots(HouseRules())[_BETS[letter]]
