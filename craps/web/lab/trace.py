"""One session, throw by throw."""

from flask import Blueprint, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from craps.counts import draw_seed
from craps.errors import Malformed
from craps.lab import trace
from craps.lab.terms import Contest
from craps.systems import presets, wording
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
    if not unreadable and len(chosen) != 1:
        unreadable = "This page follows one system. Open it from a comparison."
    if refusal := unreadable or " ".join(form.refusals().values()):
        raise Refusal(REFUSED, _NOTHING, refusal)
    (strategy,), number = chosen, form.session_number.value
    link = form.typed(strategy=for_url(strategy))
    if form.seed.value is None:
        return redirect(url_for(".show", **link, seed=draw_seed()), 303)
    try:
        contest = Contest((strategy,), form.session(), form.sessions.value, form.seed.value)
        found = None
        if contest.terms.rolls <= page_limits.MOST_TRACED:
            found = run_queue.queue().run(
                (contest, number), lambda _: trace.of_session(contest, number), short=True
            )
    except Malformed as refused:
        raise Refusal(REFUSED, _NOTHING, str(refused)) from None
    worths = [each.worth for each in found.throws] if found else []
    page = render_template(
        "lab/trace.html",
        title=presets.title(strategy),
        about=wording.in_dollars(strategy, contest.terms.unit),
        contest=contest,
        number=number,
        found=found,
        worths=drawings.one_session(contest.terms.bankroll, worths) if worths else None,
        link=link,
        most_throws=page_limits.MOST_TRACED,
        at_a_table=trying.address(strategy, contest.terms),
        command=command_lines.trace(contest, number),
    )
    return page, 200 if found else REFUSED
