"""A form that builds or edits a strategy, and the strategy as a file."""

import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain, count
from typing import Any

from flask import Blueprint, Response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from craps.casino.catalogue import spots
from craps.casino.spot import Kind, Spot
from craps.errors import Malformed
from craps.lab import wording
from craps.systems import presets, strategy_file
from craps.systems import strategy as limits
from craps.systems.faults import BadStrategy, Fault
from craps.systems.strategy import SPOTS, Rule, Strategy
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.lab import command_lines, page_limits
from craps.web.lab.forms import ContestForm, chosen_strategies, for_url, from_url

blueprint = Blueprint("builder", __name__)

# Something to measure a first strategy against.
_YARDSTICK = presets.PRESETS["pass"]
_MOST_RIVALS = page_limits.MOST_STRATEGIES - 1
_TOP_TO_BOTTOM = ("name", "spot", "units", "when", "odds", "at_most", "after_win", "after_loss")
_USUAL_ODDS = (1, 2, 3, 4, 5, 10, 20)


@dataclass(frozen=True, slots=True)
class Draft:
    """A strategy as it is typed, which may not yet make sense."""

    name: str
    rules: list[dict[str, str]]

    def finished(self) -> Strategy:
        rules = [_without_what_is_hidden(rule) for rule in self.rules]
        written = {"version": strategy_file.VERSION, "name": self.name, "rules": rules}
        return strategy_file.load(written)


@blueprint.get("/lab/strategy")
def show() -> ResponseReturnValue:
    others, _ = chosen_strategies()
    draft, action = _typed(), request.args.get("do", "")
    try:
        if edit := request.args.get("edit"):
            edited = from_url(edit)
            draft = _drafted(edited)
            others = [each for each in others if each != edited or presets.is_preset(each)]
        elif action == "compare":
            mine, rivals = draft.finished(), _rivals(others)
            mine = replace(mine, name=_unused(mine.name, rivals))
            link = ContestForm().typed(strategy=[for_url(each) for each in (mine, *rivals)])
            return redirect(url_for("lab.compare.show", **link), 303)
        elif action == "save":
            return redirect(url_for(".download", strategy=for_url(draft.finished())), 303)
        else:
            draft = _changed(draft, action)
    except BadStrategy as bad:
        return _page(draft, others, bad.faults), REFUSED
    except Malformed as refusal:
        return _page(draft, others, refusal=str(refusal)), REFUSED
    return _page(draft, others)


@blueprint.get("/lab/strategy.json")
def download() -> Response:
    try:
        strategy = from_url(request.args.get("strategy", ""))
    except Malformed as refusal:
        raise Refusal(REFUSED, "No such strategy", str(refusal)) from None
    written = json.dumps(strategy_file.dump(strategy), indent=2, ensure_ascii=False)
    response = Response(written + "\n", mimetype="application/json")
    stem = command_lines.file_stem(
        request.args.get("file", "").removesuffix(".json") or strategy.name
    )
    response.headers.set("Content-Disposition", "attachment", filename=f"{stem}.json")
    return response


def _rivals(others: list[Strategy]) -> list[Strategy]:
    return others[:_MOST_RIVALS] or [_YARDSTICK]


def _unused(name: str, rivals: list[Strategy]) -> str:
    """The newcomer takes a number, so that those already there keep their names."""
    taken = {presets.title(each) for each in rivals}
    numbered = (f"{name[: limits.LONGEST_NAME - 2].rstrip()} {n}" for n in count(2))
    return next(each for each in chain([name], numbered) if each not in taken)


def _by_field(faults: Sequence[Fault]) -> dict[str, str]:
    ordered = sorted(faults, key=lambda each: (each.bet or 0, _TOP_TO_BOTTOM.index(each.key)))
    return {f"{each.key}-{each.bet}" if each.bet else each.key: each.sentence for each in ordered}


def _typed() -> Draft:
    rules = [
        {key: request.args.get(f"{key}-{n}", usual) for key, usual in _fields(Rule("pass")).items()}
        for n in range(1, limits.MOST_RULES + 1)
        if f"spot-{n}" in request.args
    ]
    return Draft(request.args.get("name", strategy_file.UNNAMED), rules or [_fields(Rule("pass"))])


def _drafted(strategy: Strategy) -> Draft:
    name = f"My {presets.title(strategy)}" if presets.is_preset(strategy) else strategy.name
    return Draft(name, [_fields(rule) for rule in strategy.rules])


def _fields(rule: Rule) -> dict[str, str]:
    return {key: str(value) for key, value in strategy_file.dump_rule(rule).items()}


def _changed(draft: Draft, action: str) -> Draft:
    if action == "add":
        if len(draft.rules) == limits.MOST_RULES:
            raise Malformed(f"A strategy can have up to {limits.MOST_RULES} bets.")
        used = {rule["spot"] for rule in draft.rules}
        spot = next(key for key in ("place-6", "place-8", "field", *SPOTS) if key not in used)
        return replace(draft, rules=[*draft.rules, _fields(Rule(spot))])
    kept = [rule for n, rule in enumerate(draft.rules, 1) if action != f"remove-{n}"]
    return replace(draft, rules=kept or draft.rules)


def _without_what_is_hidden(rule: dict[str, str]) -> dict[str, str]:
    """The form hides the questions that don't apply to a spot, but still sends their answers."""
    spot = SPOTS.get(rule["spot"])
    applies = {"odds": spot and limits.takes_odds(spot), "at_most": spot and spot.travels}
    return {key: typed for key, typed in rule.items() if applies.get(key, True)}


def _odds_choices(draft: Draft) -> list[tuple[int | str, str]]:
    typed = {rule["odds"] for rule in draft.rules}
    times = [n for n in range(1, limits.FULL_ODDS) if n in _USUAL_ODDS or str(n) in typed]
    return [
        (0, "None"),
        *((n, f"{n}× the bet") for n in times),
        ("max", "All that the house allows"),
    ]


def _place_in_list(key: str) -> tuple[int, int, int]:
    spot = SPOTS[key]
    return list(Kind).index(spot.kind), spot.number or 0, list(SPOTS).index(key)


def _page(
    draft: Draft, others: list[Strategy], faults: Sequence[Fault] = (), refusal: str | None = None
) -> str:
    carried: list[tuple[str, Any]] = [
        *(("strategy", for_url(each)) for each in others),
        *ContestForm().typed().items(),
    ]
    kinds: defaultdict[str, list[Spot]] = defaultdict(list)
    here, used = spots(ContestForm().house()), {rule["spot"] for rule in draft.rules}
    offered = {**{key: SPOTS[key] for key in used & SPOTS.keys()}, **here}
    for key in sorted(offered.keys() & SPOTS.keys(), key=_place_in_list):
        kinds[offered[key].kind].append(offered[key])
    return render_template(
        "lab/builder.html",
        draft=draft,
        refusal=refusal,
        refusals=_by_field(faults),
        carried=carried,
        rivals=[presets.title(each) for each in _rivals(others)],
        left_out=[presets.title(each) for each in others[_MOST_RIVALS:]],
        most_strategies=page_limits.MOST_STRATEGIES,
        # Terms that fitted a page may not, with one more strategy.
        too_much=ContestForm().too_much(len(_rivals(others)) + 1).values(),
        kinds=kinds,
        explanations={key: spot.explanation for key, spot in offered.items() if key in SPOTS},
        odds_choices=_odds_choices(draft),
        at_most_choices=[(n, n) for n in range(1, limits.MOST_AT_ONCE + 1)],
        limits=limits,
        wording=wording,
    )
