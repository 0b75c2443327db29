"""The rules in a minute with the guide, the drill and the card."""

import secrets
from dataclasses import dataclass
from functools import cache

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.casino import Table, named_houses
from craps.counts import draw_seed, parse_seed
from craps.dice import Roll
from craps.errors import Malformed
from craps.lab import house_wording, wording
from craps.lab.terms import parse_sum
from craps.learn import card, drill
from craps.money import parse_amount, short, typeable
from craps.night.badges import Badge
from craps.solo.session import STAKE
from craps.web import cookie
from craps.web.errors import Refusal
from craps.web.forms import REFUSED, Typed, counter, or_blank
from craps.web.lab import run_queue
from craps.web.lab.forms import LabForm
from craps.web.tables import rulebook
from craps.web.tables.felt import Felt

blueprint = Blueprint("learn", __name__)

HOUSE = "casino-15"


class DrillForm(LabForm):
    """How far the drill has got."""

    top_to_bottom = ("seed", "number", "right", "streak", "best")

    seed = Typed("Seed", or_blank(parse_seed))
    number = Typed("Question", counter, default="1")
    right = Typed("Right answers", counter, default="0")
    streak = Typed("Streak", counter, default="0")
    best = Typed("Best streak", counter, default="0")


class CardForm(LabForm):
    top_to_bottom = ("bankroll", "minimum", "hours")

    bankroll = Typed("Money to bring", parse_sum, default="300")
    minimum = Typed("Table minimum", card.parse_minimum, default="15")
    hours = Typed("Hours", card.parse_hours, default="2")


@dataclass(frozen=True, slots=True)
class Sample:
    """As much of a table's view as its felt needs."""

    table: Table
    felt: Felt


@blueprint.context_processor
def _for_opening_a_table() -> dict[str, str]:
    return {"tap": secrets.token_hex(8), "usual_name": cookie.name(), "learners_house": HOUSE}


@blueprint.get("/learn", strict_slashes=False)
def guide() -> str:
    return render_template("learn/guide.html", sample=_sample(), stake=STAKE, saved=cookie.game())


@blueprint.get("/learn/drill", endpoint="drill")
def ask() -> ResponseReturnValue:
    form, house = DrillForm(), rulebook.carried() or {"house": HOUSE}
    if refusal := " ".join(form.refusals().values()):
        raise Refusal(REFUSED, "No such question", refusal)
    if form.seed.value is None:
        return redirect(url_for(".drill", **house, seed=draw_seed()), 303)
    rules = rulebook.house_asked_for() if rulebook.carried() else named_houses.NAMED[HOUSE].rules
    seed, number, right = form.seed.value, form.number.value, form.right.value
    streak = form.streak.value
    best, last, was_right = form.best.value, None, False
    if (typed := request.args.get("answer")) is not None:
        try:
            answer = 0 if typed.strip().lower() in ("nothing", "none") else parse_amount(typed)
        except Malformed as unreadable:
            refusal = f"{unreadable} If you win nothing, type 0."
        else:
            last = drill.question(rules, seed, number, right)
            was_right = answer == last.owed
            number, right, streak = number + 1, right + was_right, (streak + 1) * was_right
    state = {"seed": seed, "number": number, "right": right, "streak": streak}
    page = render_template(
        "learn/drill.html",
        question=last if last and not was_right else drill.question(rules, seed, number, right),
        was_missed=last and not was_right,
        last=last,
        typed=typed if refusal else "",
        refusal=refusal,
        state=state | {"best": max(best, streak)},
        house=house,
        houses=named_houses.OFFERED,
        about_house=[house_wording.limits(rules), *house_wording.unusual(rules)],
    )
    return page, REFUSED if refusal else 200


@blueprint.get("/learn/card", endpoint="card")
def make_card() -> ResponseReturnValue:
    form, trip, found = CardForm(), None, None
    refusals = form.refusals()
    if not refusals and any(field.raw_data for field in form):
        trip = card.Trip(form.bankroll.value, form.minimum.value, form.hours.value)
        found = card.plan(trip, run_queue.compare)
    page = render_template(
        "learn/card.html",
        form=form,
        refusals=refusals,
        trip=trip,
        card=found if isinstance(found, card.Card) else None,
        too_small=found if isinstance(found, card.TooSmall) else None,
        instead=_instead(form, trip, found) if trip and isinstance(found, card.TooSmall) else {},
        wording=wording,
        most_hours=card.MOST_HOURS,
    )
    return page, REFUSED if refusals else 200


def _instead(form: CardForm, trip: card.Trip, small: card.TooSmall) -> dict[str, str]:
    """What would make the money last, and a link to that card."""
    ways = [
        ("Bring {}", short, "bankroll", trip.to_bring(small.result)),
        ("Find a {} table", short, "minimum", small.lower_minimum),
        ("Play for {}", wording.time_at_the_table, "hours", small.shorter),
    ]
    return {
        words.format(said(n)): url_for(".card", **form.typed(**{field: typeable(n)}))
        for words, said, field, n in ways
        if n
    }


@cache
def _sample() -> Sample:
    table = Table(named_houses.NAMED[HOUSE].rules).join("You").bet("You", "pass", 15_00)
    table = table.roll(Roll(2, 4)).bet("You", "pass-odds", 15_00)
    badges = {"You": Badge("You", "Y", 0, False)}
    return Sample(table, Felt(table, badges, table.seats[0], inert=True))
