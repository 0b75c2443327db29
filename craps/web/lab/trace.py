"""One session, throw by throw."""

from dataclasses import replace

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.counts import draw_seed
from craps.errors import Malformed
from craps.lab import trace
from craps.lab.terms import Contest
from craps.systems import presets, wording
from craps.systems.strategy import Strategy
from craps.web import systems
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.lab import command_lines, drawings, page_limits, run_queue
from craps.web.lab.forms import TraceForm, chosen_strategies
from craps.web.systems import for_url
from craps.web.tables import trying

blueprint = Blueprint("trace", __name__)

_NOTHING = "Nothing to show"


@blueprint.get("/lab/trace")
def show() -> ResponseReturnValue:
    form, (chosen, unreadable) = TraceForm(), chosen_strategies()
    refusals = form.refusals()
    if not unreadable and not chosen and form.dice.data.strip():
        refusals = {"strategy": "Choose a system to play on your throws."} | refusals
    if "dice" in request.args and not form.dice.data.strip():
        refusals["dice"] = "Type or paste your throws."
    needs_the_form = not chosen or ("dice" in request.args and refusals)
    if needs_the_form and not unreadable:
        page = render_template("lab/replay.html", **_replay_form(form, chosen), refusals=refusals)
        return page, REFUSED if refusals else 200
    if not unreadable and len(chosen) != 1:
        unreadable = "This page follows one system. Open it from a comparison."
    if refusal := unreadable or " ".join(refusals.values()):
        raise Refusal(REFUSED, _NOTHING, refusal)
    (strategy,), number, listed = chosen, form.session_number.value, form.dice.value
    link = form.typed(strategy=for_url(strategy), dice=None)
    if form.seed.value is None and not listed:
        return redirect(url_for(".show", **link, seed=draw_seed()), 303)
    try:
        asked = form.session()
        if listed and "rolls" not in request.args:
            asked = replace(asked, rolls=trace.rolls_to_play(listed))
        contest = Contest((strategy,), asked, form.sessions.value, form.seed.value or 0)
        found = None
        if listed:
            found = run_queue.queue().run(
                (contest, listed), lambda _: trace.on_dice(contest, listed.rolls), short=True
            )
        elif contest.terms.rolls <= page_limits.MOST_TRACED:
            found = run_queue.queue().run(
                (contest, number), lambda _: trace.of_session(contest, number), short=True
            )
    except Malformed as refused:
        raise Refusal(REFUSED, _NOTHING, str(refused)) from None
    worths = [each.worth for each in found.throws] if found else []
    page = render_template(
        "lab/trace.html",
        title=presets.title(strategy),
        description=strategy.description,
        steps=presets.WALK_THROUGHS.get(strategy, ()),
        about=wording.in_dollars(strategy, contest.terms.unit),
        contest=contest,
        number=number,
        found=found,
        worths=drawings.one_session(contest.terms.bankroll, worths) if worths else None,
        link=link,
        most_throws=page_limits.MOST_TRACED,
        at_a_table=trying.address(strategy, contest.terms),
        command=command_lines.trace(contest, number),
        how_read=trace.about_the_list(listed, found) if listed and found else None,
        refusals={},
        **_replay_form(form, chosen),
    )
    return page, 200 if found else REFUSED


def _replay_form(form: TraceForm, chosen: list[Strategy]) -> dict[str, object]:
    offered = dict.fromkeys([*systems.kept(), *presets.PRESETS.values(), *chosen])
    return {
        "form": form,
        "offered": [(for_url(each), presets.title(each)) for each in offered],
        "chosen": for_url(chosen[0]) if chosen else "",
    }
