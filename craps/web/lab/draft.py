"""A strategy as the builder's form has it: in dollars, with steps, and perhaps not yet sensible."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import groupby, pairwise

from craps.casino.spot import Spot
from craps.counts import parse_count
from craps.errors import Malformed
from craps.formats.validation import Json
from craps.money import DOLLAR, decimal, parse_amount, short, typeable
from craps.systems import presets, stakes, strategy_file
from craps.systems import strategy as limits
from craps.systems.names import SET_NAMES
from craps.systems.strategy import SETS, SPOTS, BadStrategy, Fault, Rule, Strategy, Then, noting

# A blank is "as usual", which depends on the bet. The sentence shows what came of it.
FIELDS = (
    *("spot", "dollars", "odds", "after_win", "after_loss", "when", "at_most"),
    *("at_end", "new_shooter", "group", "skip", "wait", "working"),
)
UNNAMED = "My system"
APART, TOGETHER = "apart", "together"

_MOST_STEP_ROWS_MADE = 4  # a longer ladder is shown as a list of sums
_FIVE = 5 * DOLLAR
_NO_BET = ("down", "come down", "nothing", "none", "off")


@dataclass(frozen=True, slots=True)
class Slip:
    """One bet of the form."""

    fields: Mapping[str, str]
    steps: tuple[tuple[str, str], ...] = ()  # after so many, so much

    @property
    def filled_in(self) -> Iterator[tuple[str, str]]:
        """As the form sends it, but for the bet's number."""
        yield from self.fields.items()
        for row, (after, then) in enumerate(self.steps, 1):
            yield from ((f"after{row}", after), (f"then{row}", then))

    @classmethod
    def on(cls, spot: str, dollars: str) -> "Slip":
        return cls(dict.fromkeys(FIELDS, "") | {"spot": spot, "dollars": dollars})


@dataclass(frozen=True, slots=True)
class Draft:
    name: str
    slips: list[Slip]

    def finished(self) -> Strategy:
        faults: list[Fault] = []
        rules = [_written(slip, number, faults) for number, slip in enumerate(self.slips, 1)]
        try:
            strategy = strategy_file.load(
                {"version": 2, "name": self.name, "rules": rules}, UNNAMED
            )
        except BadStrategy as bad:
            faults += bad.faults
        if faults:
            raise BadStrategy(faults)
        return strategy


def typed(form: Mapping[str, str]) -> Draft:
    slips = []
    for n in (n for n in range(1, limits.MOST_RULES + 1) if f"spot-{n}" in form):
        rows = (
            (form.get(f"after{row}-{n}", "").strip(), form.get(f"then{row}-{n}", "").strip())
            for row in range(1, limits.MOST_STEPS + 1)
        )
        fields = {key: form.get(f"{key}-{n}", "") for key in FIELDS}
        slips.append(Slip(fields, tuple(row for row in rows if any(row))))
    return Draft(form.get("name", ""), slips or [Slip.on("inside", "")])


def of(strategy: Strategy, unit: int) -> Draft:
    rules = list(stakes.in_dollars(strategy, unit))
    if len(rules) > limits.MOST_RULES:
        raise Malformed(f"That needs over {limits.MOST_RULES} bets here. Edit its strategy file.")
    sharing = Counter(rule.group for rule in rules)
    name = f"My {presets.title(strategy)}" if presets.is_preset(strategy) else strategy.name
    return Draft(name, [_slip(rule, sharing[rule.group] > 1) for rule in rules])


def _slip(rule: Rule, shares_a_group: bool) -> Slip:
    spot = " ".join(rule.named)
    sums = [_in_all(spot, cents) for cents in stakes.amounts(rule, DOLLAR)]
    runs = [(cents, len(list(run))) for cents, run in groupby(sums)]
    rows = [(str(length), after) for (_, length), (after, _) in pairwise(runs)]
    rows += [(str(runs[-1][1] - 1), runs[-1][0])] if runs[-1][1] > 1 else []
    if len(rows) > _MOST_STEP_ROWS_MADE:
        sums, rows = [", ".join(sums)], []
    is_ladder = len(rule.steps) > 1
    thens = {"after_win": rule.after_win, "after_loss": rule.after_loss}
    group = APART
    if rule.group:
        group = f"named {rule.group}" if shares_a_group else TOGETHER
    wanted = {
        "spot": spot,
        "dollars": sums[0],
        "odds": "max" if rule.odds == limits.FULL_ODDS else str(rule.odds or ""),
        # A ladder of one step has nowhere to go.
        **{k: str(v if is_ladder or isinstance(v, Then) else Then.SAME) for k, v in thens.items()},
        "when": str(rule.when),
        "at_most": str(rule.at_most) if rule.at_most > 1 else "",
        "at_end": "reset" if rule.at_end == "reset" else "",
        "new_shooter": rule.new_shooter,
        "group": group if rule.keys[1:] or group.startswith("named") else "",
        "skip": rule.skip,
        "wait": str(rule.wait or ""),
        "working": "" if rule.working is None else str(rule.working).lower(),
    }
    usual = _usual(spot, is_ladder, wanted["after_loss"])
    return Slip({k: "" if v == usual.get(k) else v for k, v in wanted.items()}, tuple(rows))


def spots_of(value: str) -> list[Spot]:
    """Of a choice in the form's list, which may be a set or several spots."""
    return [SPOTS[key] for key in limits.spelt_out(value.split()) if key in SPOTS]


def questions_for(value: str) -> dict[str, bool]:
    """Whether each of these applies to that choice."""
    every = spots_of(value)
    return {
        "odds": all(map(limits.takes_odds, every)),
        "at_most": all(each.travels for each in every),
        "skip": all(map(limits.may_skip, every)),
    }


def _usual(spot: str, is_ladder: bool, after_loss: str) -> dict[str, str]:
    """What a blank means."""
    every = spots_of(spot)
    on_numbers = all(each.off_on_come_out for each in every)
    climbs_on_losses = after_loss == "1"
    return {
        "when": "point-on" if on_numbers else "always",
        "after_win": "same" if not is_ladder else "reset" if climbs_on_losses else "1",
        "after_loss": "reset" if is_ladder and not on_numbers else "same",
        "new_shooter": "reset" if on_numbers and not climbs_on_losses else "keep",
        "group": TOGETHER if is_ladder and every[1:] else APART,
    }


def _written(slip: Slip, number: int, faults: list[Fault]) -> Json:
    """The rule, as a file has it. The form hides questions that don't apply, but sends them."""
    given, spot = {k: v for k, v in slip.fields.items() if v}, slip.fields["spot"]
    ladder = _ladder(slip, number, faults)
    is_ladder = bool(slip.steps or ladder[1:])
    rule: Json = _usual(spot, is_ladder, given.get("after_loss", "")) | given
    if rule["after_win"] == rule["after_loss"] == "same":
        rule["new_shooter"] = given.get("new_shooter", "keep")  # it has nothing to start afresh
    applies = questions_for(spot)
    groups = {APART: "", TOGETHER: f"bet {number}"}
    return {key: value for key, value in rule.items() if applies.get(key, True)} | {
        "spot": spot.split() if " " in spot and spots_of(spot) else spot,
        "dollars": list(map(typeable, ladder)) if is_ladder else typeable(ladder[0]),
        "group": groups.get(rule["group"], rule["group"].removeprefix("named ")),
    }


def _ladder(slip: Slip, number: int, faults: list[Fault]) -> list[int]:
    spot, ladder = slip.fields["spot"], [DOLLAR]
    with noting(faults, "dollars", number):
        ladder = [_level(spot, each) for each in _sums(slip.fields["dollars"])]
    for row, (after, then) in enumerate(slip.steps, 1):
        with noting(faults, f"after{row}", number):
            ladder += ladder[-1:] * (
                parse_count(after or "1", "wins or losses", limits.MOST_STEPS - 1) - 1
            )
        with noting(faults, f"then{row}", number):
            ladder.append(0 if then.casefold() in _NO_BET else _level(spot, then))
    if len(ladder) > limits.MOST_STEPS:
        many = f"Bet {number}: That makes {len(ladder)} steps, and the most is {limits.MOST_STEPS}."
        faults.append(Fault(many, "dollars", number))
    return ladder[: limits.MOST_STEPS]


def _sums(typed: str) -> list[str]:
    """One sum, or several, as in "10, 20, 30"."""
    words = re.split(r"[,;]?\s+(?!000)|;", typed.replace("$", "").strip(" ,;"))
    if len(words) == 1:
        with suppress(Malformed):
            parse_amount(typed)
            return [typed]
        words = typed.split(",")
    return words[: limits.MOST_STEPS + 1]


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
