"""A form that builds or edits a strategy, this browser's list of them, and a strategy's file."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.errors import Malformed
from craps.lab import terms
from craps.systems import example, presets, strategy_file, wording
from craps.systems import strategy as limits
from craps.systems.strategy import SPOTS, BadStrategy, Fault, Strategy
from craps.text import listed
from craps.web import systems
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.lab import choices, command_lines, draft, page_limits
from craps.web.lab.compare import TICKED_AT_FIRST
from craps.web.lab.draft import Draft, Slip
from craps.web.lab.forms import ContestForm, chosen_strategies
from craps.web.lab.plans import PLANS
from craps.web.systems import for_url, from_url

blueprint = Blueprint("builder", __name__)

# Something to measure a first strategy against.
_YARDSTICK = presets.PRESETS["pass"]
_MOST_RIVALS = page_limits.MOST_STRATEGIES - 1
_TOP_TO_BOTTOM = (*draft.FIELDS, "name")
_FOLDED = draft.FIELDS[draft.FIELDS.index("points") :]
_MOST_SENT_WHOLE = 4  # more would make a heavy page, so each is then fetched when it is opened


@dataclass(frozen=True, slots=True)
class ShownBet:
    slip: Slip
    heading: str
    example: Sequence[tuple[str, str]]
    is_open: bool
    is_sent_whole: bool
    is_unfolded: bool


@blueprint.get("/lab/strategy")
def show() -> ResponseReturnValue:
    others, _ = chosen_strategies()
    shown, action = draft.typed(request.args), request.args.get("do", "")
    try:
        if edit := request.args.get("edit"):
            edited, form = from_url(edit), ContestForm()
            unit = terms.UNIT if "unit" in form.refusals() else form.unit.value
            others = [each for each in others if each != edited or presets.is_preset(each)]
            return _page(
                draft.of(edited, unit),
                others,
                taken=[each.name for each in systems.kept() if each != edited],
                converted_at=unit if edited.has_units else None,
            )
        if action == "save":
            return redirect(url_for(".download", strategy=for_url(shown.finished())), 303)
        return _page(_changed(shown, action), others)
    except Malformed as refusal:
        return _refused(shown, others, refusal)


@blueprint.post("/lab/strategy")
def test() -> ResponseReturnValue:
    (others, _), shown = chosen_strategies(), draft.typed(request.form)
    try:
        mine = _keep(shown.finished(), _rivals(others), _taken())
    except Malformed as refusal:
        return _refused(shown, others, refusal)
    rivals = _rivals([each for each in others if each != mine])
    link = ContestForm().typed(strategy=[for_url(each) for each in (mine, *rivals)])
    return redirect(url_for("lab.compare.show", **link), 303)


@blueprint.post("/lab/strategy/open")
def open_file() -> ResponseReturnValue:
    try:
        if not (file := request.files.get("file")):
            raise Malformed("Choose a file that was saved from this page.")
        name = (file.filename or "").removesuffix(".json")[: limits.LONGEST_NAME]
        name = "".join(filter(str.isprintable, name)).strip() or strategy_file.UNNAMED
        opened = _keep(strategy_file.read(file.read(strategy_file.LARGEST_BYTES + 1), name), [])
    except Malformed as refusal:
        shown, (others, _) = draft.typed(request.form), chosen_strategies()
        return _page(shown, others, file_refusal=str(refusal)), REFUSED
    return redirect(url_for(".show", edit=for_url(opened), **_the_test()), 303)


@blueprint.post("/lab/strategy/remove")
def remove() -> ResponseReturnValue:
    removed = request.values.get("remove")
    systems.keep([each for each in systems.kept() if each.name != removed])
    rest = {key: sent for key, sent in request.form.lists() if key not in ("csrf_token", "remove")}
    link: dict[str, Any] = ContestForm().unusual() | rest
    return redirect(url_for(".show", _anchor="kept", **link), 303)


@blueprint.get("/lab/strategy.json")
def download() -> Response:
    try:
        strategy = from_url(request.args.get("strategy", ""))
    except Malformed as refusal:
        raise Refusal(REFUSED, "No such system", str(refusal)) from None
    written = json.dumps(strategy_file.dump(strategy), indent=2, ensure_ascii=False)
    response = Response(written + "\n", mimetype="application/json")
    stem = command_lines.file_stem(
        request.args.get("file", "").removesuffix(".json") or strategy.name
    )
    response.headers.set("Content-Disposition", "attachment", filename=f"{stem}.json")
    return response


def _taken() -> list[str]:
    """The names of the other systems that the browser kept when this draft was begun."""
    if "taken" in request.values:
        return list(filter(None, request.values.getlist("taken")))[: systems.MOST_KEPT]
    return [each.name for each in systems.kept()]


def _the_test() -> dict[str, Any]:
    """The rivals and the terms, for a link."""
    return ContestForm().typed(strategy=[for_url(each) for each in chosen_strategies()[0]])


def _keep(new: Strategy, rivals: list[Strategy], taken: list[str] | None = None) -> Strategy:
    """Add it to the browser's list, in place of an earlier try. A name in use gets a number."""
    kept = systems.kept()
    others = [each for each in kept if taken is None or each.name in taken]
    stem = new.name[: limits.LONGEST_NAME - 3].rstrip()
    for name in chain([new.name], (f"{stem} {n}" for n in count(2))):
        new = replace(new, name=name)
        if all(each == new or presets.title(each) != name for each in (*others, *rivals)):
            break
    systems.keep([new, *(each for each in kept if each.name != new.name)])
    return new


def _rivals(others: list[Strategy]) -> list[Strategy]:
    # The martingale is only ticked to begin with, and its lesson would crowd out a new system.
    untouched = tuple(each.name for each in others) == TICKED_AT_FIRST
    return others[: 1 if untouched else _MOST_RIVALS] or [_YARDSTICK]


def _changed(shown: Draft, action: str) -> Draft:
    if action == "add":
        if len(shown.slips) == limits.MOST_RULES:
            raise Malformed(f"A system can have up to {limits.MOST_RULES} bets.")
        used = {slip["spot"] for slip in shown.slips}
        spot = next(key for key in ("pass", "field", *SPOTS) if key not in used)
        return replace(shown, slips=[*shown.slips, draft.slip_on(spot, "10")])
    kept = [slip for n, slip in enumerate(shown.slips, 1) if action != f"remove-{n}"]
    return replace(shown, slips=kept or shown.slips)


def _refused(shown: Draft, others: list[Strategy], refusal: Malformed) -> ResponseReturnValue:
    if isinstance(refusal, BadStrategy):
        return _page(shown, others, refusal.faults), REFUSED
    return _page(shown, others, refusal=str(refusal)), REFUSED


def _by_field(faults: Sequence[Fault]) -> dict[str, str]:
    last = limits.MOST_RULES + 1
    ordered = sorted(faults, key=lambda each: (each.bet or last, _TOP_TO_BOTTOM.index(each.key)))
    return {f"{each.key}-{each.bet}" if each.bet else each.key: each.sentence for each in ordered}


def _explained(shown: Draft) -> dict[int, tuple[str, list[tuple[str, str]]]]:
    """By bet: what it does with an example or, once it has its dollars, what is wrong with it."""
    try:
        strategy = shown.finished()
    except Malformed as refusal:
        faults = refusal.faults if isinstance(refusal, BadStrategy) else ()
        begun = [n for n, slip in enumerate(shown.slips, 1) if slip["dollars"]]
        # The other bets are still explained, as far as they can be on their own.
        alone = [Draft("", [slip]) for slip in shown.slips] if shown.slips[1:] else []
        rest = {n: found[1] for n, each in enumerate(alone, 1) if (found := _explained(each))}
        return rest | {n: (f.sentence, []) for f in reversed(faults) for n in begun if f.bet == n}
    house = ContestForm().house()
    return {
        n: (wording.rule(rule, strategy.rules), list(example.worked(rule, house)))
        for n, rule in enumerate(strategy.rules, 1)
    }


def _bets(shown: Draft, faults: Sequence[Fault]) -> Iterator[tuple[int, ShownBet]]:
    action, last = request.args.get("do", ""), len(shown.slips)
    explained = {} if faults else _explained(shown)
    for n, slip in enumerate(shown.slips, 1):
        wrong = {each.key for each in faults if each.bet == n}
        blank = "What do you bet, and how much?" if last == 1 else f"Bet {n}"
        heading, worked = explained.get(n, (blank, []))
        is_open = bool(wrong) or last == 1 or action == f"open-{n}" or (action, n) == ("add", last)
        whole = is_open or last <= _MOST_SENT_WHOLE
        yield n, ShownBet(slip, heading, worked, is_open, whole, not wrong.isdisjoint(_FOLDED))


def _page(shown: Draft, others: list[Strategy], faults: Sequence[Fault] = (), **more: Any) -> str:
    form, rivals = ContestForm(), _rivals(others)
    usual = {"refusal": "", "file_refusal": "", "converted_at": None, "taken": _taken()}
    spots = choices.of_spots(form.house(), shown)
    return render_template(
        "lab/builder.html",
        draft=shown,
        bets=dict(_bets(shown, faults)),
        next_bet=len(shown.slips) + 1 if len(shown.slips) < limits.MOST_RULES else None,
        refusals=_by_field(faults),
        carried=[*(("strategy", for_url(each)) for each in others), *form.typed().items()],
        rivals=listed([presets.title(each) for each in rivals]),
        left_out=[presets.title(each) for each in others[_MOST_RIVALS:]],
        most_strategies=page_limits.MOST_STRATEGIES,
        # Terms that fitted a page may not, with one more strategy.
        too_much=form.too_much(len(rivals) + 1).values(),
        spots=spots,
        explanations={each.value: each.explanation for group in spots.values() for each in group},
        choices_for=choices.for_field,
        plans=PLANS,
        the_test=_the_test(),
        unnamed=draft.UNNAMED,
        kept=systems.kept(),
        about=wording.about,
        **usual | more,
    )
