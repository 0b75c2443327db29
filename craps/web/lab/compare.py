"""Systems side by side: the page, and its spreadsheet."""

from collections.abc import Iterator
from dataclasses import replace
from decimal import Decimal
from typing import Any

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.casino import HouseRules
from craps.counts import draw_seed
from craps.lab import house_wording, martingale, wording
from craps.lab.results import Comparison, StrategyResult
from craps.lab.terms import HOUSE_CHOICES, Contest, TooLong, why_unplayable
from craps.money import LONG_SUM
from craps.systems import presets
from craps.systems.strategy import Strategy
from craps.systems.wording import about
from craps.web import downloads, systems, tray
from craps.web.forms import REFUSED
from craps.web.lab import command_lines, drawings, page_limits, run_queue
from craps.web.lab.forms import ContestForm, chosen_strategies
from craps.web.site import share
from craps.web.systems import for_url
from craps.web.tables.trying import address as at_a_table

blueprint = Blueprint("compare", __name__)

TICKED_AT_FIRST = ("pass", "martingale")
_MARTINGALE = presets.PRESETS["martingale"]
_COLUMNS = (
    *("Strategy", "Mean net ($)", "95% interval from ($)", "95% interval to ($)"),
    *("5th percentile ($)", "Median ($)", "95th percentile ($)", "Worst ($)", "Best ($)"),
    *("Mean wagered ($)", "Ended ahead (%)", "Went broke (%)"),
    *("Hit the stop-loss (%)", "Reached the goal (%)", "Sessions", "Throws in all"),
    *("Throws a session", "Bankroll ($)", "Unit ($)", "Stop-loss ($)", "Win goal ($)"),
    *("Most on one spot ($)", "Odds allowed", "Field pays on 12", "Seed"),
    *("Game", "Commission", "Rounding", "To bring ($)"),
    *("Standard deviation ($)", "Cost per $100 bet ($)"),
)


@blueprint.get("/lab/compare")
@blueprint.get("/lab/compare.csv", endpoint="spreadsheet")
def show() -> ResponseReturnValue:
    form = ContestForm()
    chosen, unreadable = chosen_strategies()
    unreadable = unreadable or why_unplayable(chosen, form.house())
    readable = form.validate() and not unreadable
    # House rules alone come from a link on another page, and ask for no run.
    sent = any(field.raw_data for field in form if field.name not in HOUSE_CHOICES)
    if readable and not (chosen or sent):
        return _page(form, [presets.PRESETS[name] for name in TICKED_AT_FIRST], {})
    refusals = form.too_much(len(chosen))
    if not (readable and chosen):
        if unreadable or (sent and not chosen):
            refusals["strategy"] = unreadable or "Tick at least one system."
        return _page(form, chosen, form.refusals(**refusals)), REFUSED

    seed = draw_seed() if form.seed.value is None else form.seed.value
    contest = Contest(tuple(chosen), form.session(), form.sessions.value, seed)
    link = form.typed(seed=seed, strategy=[for_url(strategy) for strategy in chosen])
    if refusals:
        return _page(form, chosen, refusals, command_lines.compare(contest)), REFUSED
    if form.seed.value is None:
        return redirect(url_for(str(request.endpoint), **link), 303)
    try:
        found = run_queue.compare(contest)
    except TooLong as too_long:
        return _page(
            form, chosen, {"rolls": str(too_long)}, command_lines.compare(contest)
        ), REFUSED

    if request.path.endswith(".csv"):
        return downloads.spreadsheet(f"craps-lab-{seed}", _rows(found))
    form.seed.data = ""  # the next run throws new dice, unless a seed is typed
    command = command_lines.compare(replace(contest, sessions=found.sessions))
    return _page(form, chosen, {}, command, found, **_sheet(found, form, link))


def _page(
    form: ContestForm,
    chosen: list[Strategy],
    refusals: dict[str, str],
    command: command_lines.Command | None = None,
    found: Comparison | None = None,
    **sheet: object,
) -> str:
    at_hand = list(dict.fromkeys([*chosen, *systems.kept()])) or [presets.PRESETS["pass"]]
    groups = {k: [s for s in v.values() if s not in at_hand] for k, v in presets.GROUPS.items()}
    return render_template(
        "lab/compare.html",
        form=form,
        chosen=chosen,
        refusals=refusals,
        command=command,
        found=found,
        at_hand=at_hand,
        groups={heading: others for heading, others in groups.items() if others},
        about=about,
        walk_throughs=presets.WALK_THROUGHS,
        usual_odds=house_wording.odds_allowed(HouseRules()),
        most_strategies=page_limits.MOST_STRATEGIES,
        **sheet,
    )


def _sheet(found: Comparison, form: ContestForm, link: dict[str, Any]) -> dict[str, object]:
    terms = found.contest.terms
    doubler = next((each for each in found.results if each.strategy == _MARTINGALE), None)
    run = martingale.losing_run(terms) if doubler else None
    asked = {each.name: each.data for each in form if each.data != each.default}
    asked |= {"seed": found.contest.seed, "sessions": found.allowed}

    def watch(of: StrategyResult, percentile: int) -> str:
        own: dict[str, Any] = {"strategy": for_url(of.strategy), "session": of.examples[percentile]}
        return url_for("lab.trace.show", **asked | own)

    has_long_sums = any(each.mean_wagered >= LONG_SUM for each in found.results)
    return {
        "terms": terms,
        "was_cut_short": found.sessions < found.contest.sessions,
        "has_figures": any(each.began for each in found.results),
        "is_stacked": len(found.results) > (1 if has_long_sums else 2),
        "losing_run": run,
        "lesson": doubler and run and wording.losing_run(run, terms, doubler),
        "chip_for": tray.colour,
        "watch": watch,
        "lasting": drawings.lasting(found),
        "panels": drawings.panels(found),
        "at_a_table": at_a_table,
        "link": link,
        "share": share(url_for(".show", **link)).link,
    }


def _rows(found: Comparison) -> Iterator[list[downloads.Cell]]:
    def money(*sums: float | None) -> list[Decimal | None]:
        return [None if cents is None else downloads.dollars_cell(round(cents)) for cents in sums]

    def percent(*shares: float | None) -> list[Decimal | None]:
        return [None if part is None else Decimal(f"{100 * part:.4f}") for part in shares]

    asked = found.contest.terms
    yield list(_COLUMNS)
    for each in found.results:
        yield [
            each.title,
            *money(each.mean_net, *(each.interval or (None, None))),
            *money(each.nets.p5, each.nets.median, each.nets.p95, each.worst, each.best),
            *money(each.mean_wagered),
            *percent(each.ahead, each.broke, each.at_stop_loss, each.at_goal),
            *(found.sessions, each.rolls, asked.rolls),
            *money(asked.bankroll, asked.unit, asked.stop_loss, asked.goal, asked.house.maximum),
            *(asked.house.odds, asked.house.field_12, found.contest.seed),
            *(asked.house.game, asked.house.commission, asked.house.rounding),
            *money(each.bankroll.cents if each.bankroll else None),
            *money(each.sd_net, each.cost_of_100),
        ]
