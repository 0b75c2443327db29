"""A strategy as the builder's form has it: in dollars, with plans, and perhaps unfinished."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from craps.casino.spot import Spot
from craps.counts import parse_count
from craps.errors import Malformed
from craps.formats.validation import Json
from craps.money import DOLLAR, decimal, parse_amount, short, typeable
from craps.systems import presets, stakes, strategy_file
from craps.systems import strategy as limits
from craps.systems.names import SET_NAMES
from craps.systems.strategy import SETS, SPOTS, BadStrategy, Fault, Rule, Strategy, Then, noting
from craps.web.lab.plans import OWN_RULES, PLANS, Plan

# A blank among these takes the answer that suits the bet and its plan, which the form names.
FINER_POINTS = (
    *("after_win", "after_loss", "when", "odds", "at_most", "group", "at_end"),
    *("points", "skip", "wait", "after_throw", "after_point", "new_shooter", "working"),
)
FIELDS = ("spot", "dollars", "per", "plan", "later", "times", *FINER_POINTS)
UNNAMED = "My system"
APART, TOGETHER = "apart", "together"
EACH, IN_ALL = "each", "all"

_FIVE = 5 * DOLLAR
_NO_BET = ("down", "nothing", "none", "off")
_NOTHING_SPECIAL = dict.fromkeys(FINER_POINTS, "") | {
    **dict.fromkeys(("after_win", "after_loss", "after_point"), "same"),
    **{"odds": "0", "at_most": "1", "wait": "0", "after_throw": "0", "at_end": "stay"},
}

Slip = Mapping[str, str]  # one bet of the form, by field


@dataclass(frozen=True, slots=True)
class Draft:
    name: str
    slips: list[Slip]

    def finished(self) -> Strategy:
        faults: list[Fault] = []
        rules = [_written(slip, number, faults) for number, slip in enumerate(self.slips, 1)]
        try:
            written = {"version": 3, "name": self.name, "rules": rules}
            strategy = strategy_file.load(written, UNNAMED)
        except BadStrategy as bad:
            faults += bad.faults
        if faults:
            raise BadStrategy(faults)
        return strategy


def slip_on(spot: str, dollars: str) -> Slip:
    return dict.fromkeys(FIELDS, "") | {"spot": spot, "dollars": dollars}


def typed(form: Mapping[str, str]) -> Draft:
    numbers = (n for n in range(1, limits.MOST_RULES + 1) if f"spot-{n}" in form)
    slips: list[Slip] = [{key: form.get(f"{key}-{n}", "") for key in FIELDS} for n in numbers]
    return Draft(form.get("name", ""), slips or [slip_on("pass", "")])


def of(strategy: Strategy, unit: int) -> Draft:
    rules = list(stakes.in_dollars(strategy, unit))
    if len(rules) > limits.MOST_RULES:
        raise Malformed(f"That needs over {limits.MOST_RULES} bets here. Edit its strategy file.")
    sharing = Counter(rule.group for rule in rules)
    name = f"My {presets.title(strategy)}" if presets.is_preset(strategy) else strategy.name
    return Draft(name, [_slip(rule, sharing[rule.group] > 1) for rule in rules])


def _slip(rule: Rule, shares_a_group: bool) -> Slip:
    """With the first plan that means this very rule."""
    spot = " ".join(rule.named)
    levels = stakes.amounts(rule, DOLLAR)
    sums = [_in_all(spot, cents) for cents in levels]
    group = f"named {rule.group}" if shares_a_group else TOGETHER
    written = strategy_file.dump(Strategy("", (rule,)), brief=True)["rules"][0]
    wanted = _NOTHING_SPECIAL | {key: str(written[key]) for key in FINER_POINTS if key in written}
    wanted |= {
        "when": str(rule.when),
        "new_shooter": rule.new_shooter,
        "points": " ".join(map(str, rule.points)),
        "working": wanted["working"].lower(),
        "group": group if rule.group and (shares_a_group or rule.keys[1:]) else APART,
    }
    if not rule.steps[1:]:  # a ladder of one step has nowhere to go
        idle = (key for key, then in rule.reactions.items() if not isinstance(then, Then))
        wanted |= {key: _NOTHING_SPECIAL[key] for key in idle}
    is_six_and_eight = rule.named == SETS["six-and-eight"]
    first = {**slip_on("six-and-eight" if is_six_and_eight else spot, sums[0])}
    first["per"] = IN_ALL if spot in SETS else EACH
    steps_up = str(len(sums) - 1) if sums[1:] else ""
    by = _in_all(spot, levels[1] - levels[0]) if levels[1:] and levels[1] > levels[0] else ""
    guesses = [
        {"plan": name, "times": times * bool(plan.times), "later": later * bool(plan.later)}
        for name, plan in PLANS.items()
        for times in ("", steps_up)
        for later in ("", by, sums[-1], ", ".join(sums[1:]))
    ]
    for slip in (first | guess for guess in guesses):
        faults: list[Fault] = []
        has_ladder = _ladder(slip, 1, faults) == list(levels) and not faults
        theirs = _blanks_mean(slip, levels)
        reacts_alike = all(theirs[key] == wanted[key] for key in ("after_win", "after_loss"))
        if has_ladder and (reacts_alike or slip["plan"] == OWN_RULES):
            return slip | {k: value for k, value in wanted.items() if value != theirs[k]}
    raise Malformed("This form can't show that system. Edit its strategy file.")


def spots_of(value: str) -> list[Spot]:
    """Of a choice in the form's list, which may be a set or several spots."""
    return [SPOTS[key] for key in limits.spelt_out(value.split()) if key in SPOTS]


def questions_for(value: str) -> dict[str, bool]:
    """Whether each of these applies to that choice."""
    every = spots_of(value)
    return {
        "per": value in SETS,
        "odds": all(map(limits.takes_odds, every)),
        "at_most": all(each.travels for each in every),
        "skip": all(map(limits.may_skip, every)),
    }


def plan_of(slip: Slip) -> Plan:
    return PLANS.get(slip["plan"], PLANS[""])


def _has_no_limit(slip: Slip) -> bool:
    plan = plan_of(slip)
    return (
        bool(plan.without_limit) and not (slip["times"] + slip["later"] * bool(plan.later)).strip()
    )


def usual(slip: Slip) -> dict[str, str]:
    """What each blank among its finer points means."""
    plan, every = plan_of(slip), spots_of(slip["spot"])
    keys = plan.keys | ((_has_no_limit(slip) and plan.without_limit) or {})
    on_numbers = all(each.off_on_come_out for each in every)
    is_together = plan.counts_together and slip["plan"] and every[1:]
    # A seven-out ends a winning run of come bets, even though it wins the newest one.
    starts_afresh = (on_numbers or slip["spot"] == "come") and plan.keys and not plan.is_for_losses
    return {
        **_NOTHING_SPECIAL,
        "when": "point-on" if on_numbers else "always",
        "new_shooter": "reset" if starts_afresh else "keep",
        "group": TOGETHER if is_together else APART,
        **{key: str(value) for key, value in keys.items()},
        # These lose only as the shooter changes, so there is no need to say it twice.
        **({"after_loss": "same"} if on_numbers and slip["plan"] == "change" else {}),
    }


def _blanks_mean(slip: Slip, ladder: Sequence[int]) -> dict[str, str]:
    """The form shows what a limit would do before one is typed. Until then there is none."""
    return usual(slip) | ({} if ladder[1:] else {"at_end": _NOTHING_SPECIAL["at_end"]})


def _written(slip: Slip, number: int, faults: list[Fault]) -> Json:
    """The rule, as a file has it. The form hides questions that don't apply, but sends them."""
    spot, ladder = slip["spot"], _ladder(slip, number, faults)
    applies = questions_for(spot)
    applies |= dict.fromkeys(("after_win", "after_loss"), slip["plan"] == OWN_RULES)
    rule: Json = _blanks_mean(slip, ladder) | {
        k: slip[k] for k in FINER_POINTS if slip[k] and applies.get(k, True)
    }
    names = spot.split() if spots_of(spot) else [spot]
    # A set gives the 6 and the 8 a fifth more, which is only meant with stakes in fives.
    if spot in SETS and slip["per"] == EACH:
        is_exact = spot == "six-and-eight" or any(cents % _FIVE for cents in ladder)
        names = list(SETS[spot]) if is_exact else names
    groups = {APART: "", TOGETHER: f"bet {number}"}
    return rule | {
        "spot": names if names[1:] else names[0],
        "dollars": list(map(typeable, ladder)) if ladder[1:] else typeable(ladder[0]),
        "group": groups.get(rule["group"], rule["group"].removeprefix("named ")),
        "points": re.findall(r"[^\s,;&/]+", re.sub(r"\b(or|and)\b", "", rule["points"])) or "",
    }


def _ladder(slip: Slip, number: int, faults: list[Fault]) -> list[int]:
    """In cents. What can't be read is added to `faults`, and something else stands in for it."""
    plan, first, times, later = plan_of(slip), DOLLAR, None, []
    with noting(faults, "dollars", number):
        first = parse_amount(slip["dollars"])
        if slip["spot"] in SETS and slip["per"] not in (EACH, IN_ALL):
            ask = f"Is that {short(first)} on each number, or {short(first)} in all?"
            raise BadStrategy([Fault(ask, "per")])
        first = _cents(slip, slip["dollars"])
    with noting(faults, "times", number):
        if plan.times and (slip["times"].strip() or not plan.is_optional):
            times = parse_count(slip["times"], plan.times_are, limits.MOST_STEPS - 1)
    with noting(faults, "later", number):
        if plan.later and not (slip["later"].strip() or plan.is_optional):
            raise Malformed(f"Fill in “{plan.later}”.")
        if plan.later and slip["later"].strip():
            later = [_cents(slip, each) for each in _sums(slip["later"])]
        if later[1:] and plan.times:
            raise Malformed("Type just one amount. For several, choose to follow your list.")
    ladder = [first] if _has_no_limit(slip) else plan.ladder(first, times, later)
    if len(ladder) > limits.MOST_STEPS:
        many = f"Bet {number}: That makes {len(ladder)} steps, and the most is {limits.MOST_STEPS}."
        faults.append(Fault(many, "later", number))
    return ladder[: limits.MOST_STEPS]


def _cents(slip: Slip, typed: str) -> int:
    if typed.casefold() in _NO_BET:
        return 0
    return _level(slip["spot"], typed) if slip["per"] == IN_ALL else parse_amount(typed)


def _sums(typed: str) -> list[str]:
    """One sum, or several, as in "10, 20, 30"."""
    words = re.split(r"[,;]?\s+(?!000)|;", typed.replace("$", "").strip(" ,;"))
    if len(words) == 1:
        with suppress(Malformed):
            parse_amount(typed)
            return [typed]
        words = typed.split(",")
    return [word for word in words if word not in ("and", "then")][: limits.MOST_STEPS + 1]


def _in_all(spot: str, level: int) -> str:
    """As `_level` reads it."""
    if spot not in SETS:
        return typeable(level)
    return (typeable if _is_proper(level) else decimal)(stakes.set_total(spot, level))


def _is_proper(level: int) -> bool:
    return not level % (DOLLAR if level < _FIVE else _FIVE)


def _level(spot: str, typed: str) -> int:
    """What goes on each number of a set, for it to come to this much. Typing the cents allows
    a level that no dealer would set up."""
    total = parse_amount(typed)
    if spot not in SETS:
        return total
    in_all, levels = partial(stakes.set_total, spot), range(total + 1)
    fives = bisect_left(levels, total, key=lambda n: in_all(n * _FIVE))
    for level in (fives * _FIVE, bisect_left(levels, total, key=in_all)):
        if in_all(level) == total and (_is_proper(level) or "." in typed):
            return level
    near = " or ".join(short(in_all(n * _FIVE)) for n in (fives - 1, fives) if n)
    said = f"{short(total)} can't be split evenly over “{SET_NAMES[spot]}”."
    whole = in_all(fives * _FIVE)
    if whole - total in (fives * _FIVE, fives * 6 * DOLLAR):  # the same less the point
        skip = "and skip the point under “More choices”"
        raise Malformed(f"{said} To leave the point out, type {short(whole)} {skip}.")
    raise Malformed(f"{said} Try {near}.")
