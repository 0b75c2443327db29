"""A strategy as JSON: the same in a file and in a URL."""

import difflib
import json
import re
from collections.abc import Callable, Collection, Iterable
from contextlib import suppress
from dataclasses import asdict
from decimal import Decimal
from typing import TypeVar

from craps.counts import parse_count
from craps.errors import Malformed
from craps.formats import json_file
from craps.formats.validation import Json, Value
from craps.money import parse_amount
from craps.systems import strategy as limits
from craps.systems.names import CHOICE_NAMES, SPOT_NAMES, word
from craps.systems.stakes import hundredths
from craps.systems.strategy import (
    FULL_ODDS,
    SETS,
    SPOTS,
    Amount,
    BadStrategy,
    Fault,
    Ladder,
    Rule,
    Strategy,
    Then,
    Timing,
    Until,
    clashes,
    noting,
)
from craps.text import one_line

LARGEST_BYTES = 64 * 1024
UNNAMED = "My strategy"


class NotJson(Malformed):
    """Its sentence speaks of a file, which a link is not."""


def read(data: bytes | str, unnamed: str = UNNAMED) -> Strategy:
    """From a file's bytes, or from the text in a link."""
    if len(data) > LARGEST_BYTES:
        raise Malformed(f"A strategy file can be up to {LARGEST_BYTES // 1024} KB.")
    try:
        parsed = json_file.parse(data if isinstance(data, str) else json_file.decode(data))
    except Malformed as refusal:
        raise NotJson(str(refusal)) from None
    return load(parsed, unnamed)


def load(parsed: object, unnamed: str = UNNAMED) -> Strategy:
    if not isinstance(parsed, dict) or "rules" not in parsed:
        raise Malformed("That is not a strategy file. It needs a “version” and “rules”.")
    _known_keys(parsed, ("version", "name", "description", "rules"))
    whole = Value(parsed)
    if not (readers := READERS.get(str(whole["version"].raw))):
        raise whole["version"].wrong("1, 2 or 3. For a later version, update the game")
    written = whole["rules"].items(limits.MOST_RULES, least=1)
    faults: list[Fault] = []
    with noting(faults, "name"):
        name = _line(parsed, "name", limits.LONGEST_NAME) or unnamed
    with noting(faults, "description"):
        description = _line(parsed, "description", limits.LONGEST_DESCRIPTION)
    each_read = {n: _read_rule(each.raw, n, readers, faults) for n, each in enumerate(written, 1)}
    rules = {n: rule for n, rule in each_read.items() if rule}
    faults += clashes(rules)
    if faults:
        raise BadStrategy(faults)
    return Strategy(name, tuple(rules.values()), description)


def dump(strategy: Strategy, *, brief: bool = False) -> Json:
    """In the oldest version that can say it. `brief` leaves out what would be assumed."""
    version = max(map(_oldest_version, strategy.rules))
    rules = [_dump_rule(rule, () if brief or version > 1 else VERSION_1) for rule in strategy.rules]
    about = {"description": strategy.description} if strategy.description else {}
    return {"version": version, "name": strategy.name, **about, "rules": rules}


def as_text(strategy: Strategy) -> str:
    return json.dumps(dump(strategy, brief=True), separators=(",", ":"), ensure_ascii=False)


def _oldest_version(rule: Rule) -> int:
    keys, is_plain = _dump_rule(rule, ()).keys(), rule.spot in SPOTS and isinstance(rule.units, int)
    return 1 if is_plain and keys <= VERSION_1.keys() else 2 if keys <= VERSION_2.keys() else 3


def _dump_rule(rule: Rule, always: Collection[str]) -> Json:
    given, assumed = asdict(rule), asdict(Rule("pass")) | {"spot": None}
    kept = {key: _plain(v) for key, v in given.items() if key in always or v != assumed[key]}
    return kept | ({"odds": "max"} if rule.odds == FULL_ODDS else {})


def _plain(value: object) -> object:
    if isinstance(value, tuple):
        return list(map(_plain, value))
    return float(value) if isinstance(value, Decimal) else value


def _line(parsed: Json, key: str, longest: int) -> str:
    typed = Value(parsed.get(key), key).maybe(Value.text) or ""
    return one_line(typed, f"A system's {key}", longest)


T = TypeVar("T", bound=str)

Readers = dict[str, Callable[[Value], object]]

_NEEDS_2 = 'needs "version": 2.'


def _read_rule(raw: object, number: int, readers: Readers, faults: list[Fault]) -> Rule | None:
    """As much of the rule as can be read. What can't is added to `faults`."""
    read: Json = {}
    given: Json = {}
    with noting(faults, "spot", number):
        given = _given(raw, readers)
    for key, value in given.items():
        with noting(faults, key, number):
            read[key] = readers[key](Value(value, key))
    if "spot" not in read:
        return None
    if (given.keys() - read.keys()) & {"units", "dollars"}:  # so whether it has steps is unknown
        read = {key: value for key, value in read.items() if not key.startswith("after_")}
    with noting(faults, "spot", number):
        return Rule(**read)
    return Rule(read["spot"])


def _given(raw: object, readers: Readers) -> Json:
    if not isinstance(raw, dict) or raw.get("spot") is None:
        raise Malformed('It needs a “spot”, as in {"spot": "pass"}.')
    for key in raw:
        if key in VERSION_3 and key not in readers:
            raise Malformed(f'“{key}” needs "version": {2 if key in VERSION_2 else 3}.')
    _known_keys(raw, readers)
    if raw["spot"] == "":
        raise Malformed("Choose what to bet on.")
    given = {key: value for key, value in raw.items() if value not in (None, "")}
    if given.keys() >= {"units", "dollars"}:
        raise Malformed("Give “units” or “dollars”, but not both.")
    return given


def _known_keys(given: Json, known: Collection[str]) -> None:
    """A misspelt key must not be passed over: the strategy would quietly be another one."""
    for key in given:
        if key not in known:
            hint = _did_you_mean(key, known) or f"The keys are {', '.join(known)}."
            raise Malformed(f"“{_shown(key)}” means nothing here. {hint}")


def _did_you_mean(typed: str, known: Collection[str]) -> str:
    close = difflib.get_close_matches(typed[:40].lower(), known, n=1)
    return f"Did you mean “{close[0]}”?" if close else ""


def _shown(typed: str) -> str:
    return "".join(c if c.isprintable() else "?" for c in typed[:40])


def _spot_or_set(value: Value) -> str:
    typed = word(value.text())
    if typed in SPOT_NAMES:
        return SPOT_NAMES[typed]
    if "odds" in typed:
        raise Malformed("Odds can't be bet alone. Add “odds” to a bet such as pass or come.")
    if typed.startswith("dont-come-"):
        raise Malformed("You can't choose a don't come bet's number. Use dont-come or a lay bet.")
    hint = _did_you_mean(typed, SPOT_NAMES) or "Try one such as pass, come, place-6 or field."
    raise Malformed(f"“{_shown(value.text())}” is not a spot on the table. {hint}")


def _one_spot(value: Value) -> str:
    if isinstance(value.raw, list) or (key := _spot_or_set(value)) in SETS:
        raise Malformed(f"A rule for several spots {_NEEDS_2}")
    return key


def _spots(value: Value) -> str | tuple[str, ...]:
    if not isinstance(value.raw, list):
        return _spot_or_set(value)
    return tuple(map(_spot_or_set, value.items(limits.MOST_SPOTS, least=1)))


def _whole_units(value: Value) -> int:
    if isinstance(value.raw, list):
        raise Malformed(f"A list of units {_NEEDS_2}")
    return _count(value, "units", limits.MOST_UNITS)


def _amounts(value: Value) -> Amount | Ladder:
    what = value.path
    if not isinstance(value.raw, list):
        return _amount(value, what)
    return tuple(_amount(each, what) for each in value.items(limits.MOST_STEPS, least=1))


def _amount(value: Value, what: str) -> Amount:
    if isinstance(value.raw, bool) or not isinstance(value.raw, int | float | str):
        raise value.wrong("a number, or a list of numbers")
    typed = value.text() if isinstance(value.raw, str) else str(value.raw)
    if what == "dollars":
        return hundredths(parse_amount(typed))
    with suppress(Malformed):
        if (units := hundredths(parse_amount(typed))) <= limits.MOST_UNITS:
            return units
    raise value.wrong(f"a number from 0 to {limits.MOST_UNITS:,}, with up to two decimals")


def _count(value: Value, what: str, most: int, least: int = 1) -> int:
    if isinstance(value.raw, bool) or not isinstance(value.raw, int | float | str):
        raise value.wrong(f"a whole number from {least} to {most:,}")
    typed = value.text() if isinstance(value.raw, str) else str(value.raw)
    return parse_count(typed, what, most, least)


def _odds(value: Value) -> int:
    if isinstance(value.raw, str):
        typed = word(value.text())
        if typed in ("max", "full", "full-odds", "none"):
            return 0 if typed == "none" else FULL_ODDS
        value = Value(typed.rstrip("x×"), value.path)
    try:
        return _count(value, "odds", limits.MOST_ODDS, least=0)
    except Malformed:
        raise value.wrong(f'"max", or a whole number from 0 to {limits.MOST_ODDS}') from None


def _choice(value: Value, choices: Iterable[T]) -> T:
    typed = word(value.text())
    return Value(CHOICE_NAMES.get(typed, typed), value.path).one_of(tuple(choices))


def _whole(value: Value) -> int | None:
    """A small whole number, which may be written as text."""
    typed = str(value.raw).strip().replace("−", "-")
    return int(typed) if re.fullmatch("[+-]?[0-9]{1,9}", typed) else None


def _then_or_steps(value: Value) -> Then | int:
    if (steps := _whole(value)) is None and isinstance(value.raw, str):
        return _choice(value, Then)
    if steps is None or abs(steps) > limits.MOST_STEPS:
        raise value.wrong(
            f"a word, or a whole number of steps up to {limits.MOST_STEPS} either way"
        )
    return steps or Then.SAME


def _then(value: Value) -> Then:
    if _whole(value) is not None:
        raise Malformed(f"A number of steps {_NEEDS_2}")
    return _choice(value, Then)


def _steps(value: Value) -> int:
    if (steps := _whole(value)) is None or abs(steps) > limits.MOST_STEPS:
        raise value.wrong(f"a whole number of steps up to {limits.MOST_STEPS} either way")
    return steps


def _after_point(value: Value) -> Then | int:
    if _whole(value) is None and isinstance(value.raw, str):
        return _choice(value, (Then.SAME, Then.RESET, Then.TAKE_DOWN))
    return _then_or_steps(value)


def _points(value: Value) -> tuple[int, ...]:
    listed = value.items(len(limits.ANY_POINT), least=1) if isinstance(value.raw, list) else [value]
    points = {_whole(each) or 0 for each in listed}
    if not points <= set(limits.ANY_POINT):
        raise value.wrong("a list of points, such as [6, 8]")
    return tuple(sorted(points))


def _wait(value: Value) -> Until | int:
    with suppress(Malformed):
        if (throws := _whole(value)) is None:
            return _choice(value, Until)
        if 0 <= throws <= limits.LONGEST_WAIT:
            return throws
    raise value.wrong(f"up to {limits.LONGEST_WAIT} throws, point-made or five-count")


def _flag(value: Value) -> bool:
    words = {"true": True, "false": False}
    return Value(words.get(str(value.raw).strip().lower()), value.path).flag()


def _group(value: Value) -> str:
    typed = str(value.raw) if type(value.raw) is int else value.text()
    return one_line(typed, "A group's name", limits.LONGEST_NAME)


VERSION_1: Readers = {
    "spot": _one_spot,
    "units": _whole_units,
    "when": lambda value: _choice(value, Timing),
    "at_most": lambda value: _count(value, "bets at once", limits.MOST_AT_ONCE),
    "odds": _odds,
    "after_win": _then,
    "after_loss": _then,
}
VERSION_2: Readers = VERSION_1 | {
    "spot": _spots,
    "units": _amounts,
    "dollars": _amounts,
    "after_win": _then_or_steps,
    "after_loss": _then_or_steps,
    "at_end": lambda value: _choice(value, ("stay", "reset")),
    "new_shooter": lambda value: _choice(value, ("keep", "reset")),
    "group": _group,
    "skip": lambda value: _choice(value, ["point"]),
    "wait": _wait,
    "working": _flag,
}
VERSION_3: Readers = VERSION_2 | {
    "points": _points,
    "after_throw": _steps,
    "after_point": _after_point,
}
READERS = {"1": VERSION_1, "2": VERSION_2, "3": VERSION_3}
