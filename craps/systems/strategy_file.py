"""A strategy as JSON: the same in a file and in a URL."""

import difflib
import re
from collections.abc import Callable, Collection
from dataclasses import asdict

from craps.counts import parse_count
from craps.errors import Malformed
from craps.formats import json_file
from craps.formats.validation import Json, Value
from craps.systems import strategy as limits
from craps.systems.faults import BadStrategy, Fault, noting
from craps.systems.strategy import FULL_ODDS, SPOTS, Rule, Strategy, Then, Timing, clashes
from craps.text import one_line

VERSION = 1
LARGEST_BYTES = 64 * 1024
UNNAMED = "My strategy"


class NotJson(Malformed):
    """Its sentence speaks of a file, which a link is not."""


def read(data: bytes | str, unnamed: str = UNNAMED) -> Strategy:
    """From a file's bytes, or from the text in a link."""
    if len(data) > LARGEST_BYTES:
        raise Malformed(f"A strategy can take up to {LARGEST_BYTES // 1024} KB.")
    try:
        parsed = json_file.parse(data if isinstance(data, str) else json_file.decode(data))
    except Malformed as refusal:
        raise NotJson(str(refusal)) from None
    return load(parsed, unnamed)


def load(parsed: object, unnamed: str = UNNAMED) -> Strategy:
    if not isinstance(parsed, dict) or "rules" not in parsed:
        raise Malformed("That is not a strategy, which is an object with “version” and “rules”.")
    _known_keys(parsed, ("version", "name", "description", "rules"))
    whole = Value(parsed)
    if str(whole["version"].raw) != str(VERSION):
        raise whole["version"].wrong(f"{VERSION}. A later version needs a later copy of the game")
    written = whole["rules"].items(limits.MOST_RULES, least=1)
    faults: list[Fault] = []
    with noting(faults, "name"):
        name = _line(parsed, "name", limits.LONGEST_NAME) or unnamed
    with noting(faults, "description"):
        description = _line(parsed, "description", limits.LONGEST_DESCRIPTION)
    rules = {n: rule for n, each in enumerate(written, 1) if (rule := _rule(each.raw, n, faults))}
    faults += clashes(rules)
    if faults:
        raise BadStrategy(faults)
    return Strategy(name, tuple(rules.values()), description)


def dump(strategy: Strategy, *, brief: bool = False) -> Json:
    """`brief` leaves out what would be assumed, for a URL."""
    rules = []
    for rule in strategy.rules:
        written, assumed = dump_rule(rule), dump_rule(Rule(rule.spot))
        kept = {k: v for k, v in written.items() if k == "spot" or not brief or v != assumed[k]}
        rules.append(kept)
    about = {"description": strategy.description} if strategy.description else {}
    return {"version": VERSION, "name": strategy.name, **about, "rules": rules}


def dump_rule(rule: Rule) -> Json:
    return asdict(rule) | ({"odds": "max"} if rule.odds == FULL_ODDS else {})


def _line(parsed: Json, key: str, longest: int) -> str:
    typed = Value(parsed.get(key), key).maybe(Value.text) or ""
    return one_line(typed, f"A strategy's {key}", longest)


def _rule(raw: object, number: int, faults: list[Fault]) -> Rule | None:
    """As much of the rule as can be read. What can't is added to `faults`."""
    read: Json = {}
    with noting(faults, "spot", number):
        for key, value in _given(raw).items():
            with noting(faults, key, number):
                read[key] = _READERS[key](Value(value, key))
    if "spot" not in read:
        return None
    with noting(faults, "spot", number):
        return Rule(**read)
    return Rule(read["spot"])


def _given(raw: object) -> Json:
    if not isinstance(raw, dict) or raw.get("spot") is None:
        raise Malformed('It needs a “spot”, as in {"spot": "pass"}.')
    _known_keys(raw, _READERS)
    if raw["spot"] == "":
        raise Malformed("Choose its spot.")
    return {key: value for key, value in raw.items() if value not in (None, "")}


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


def _word(value: Value) -> str:
    """Takes "Don't pass" for dont-pass, and "take down" for take-down."""
    return re.sub(r"[\s_]+", "-", re.sub("['’]", "", value.text().strip().lower()))


def _spot(value: Value) -> str:
    key = _word(value)
    if key in SPOTS:
        return key
    if "odds" in key:
        raise Malformed("Odds have no rule of their own. Give the bet that they back its “odds”.")
    hint = _did_you_mean(key, SPOTS) or "Try one such as pass, come, place-6 or field."
    raise Malformed(f"“{_shown(value.text())}” is not a spot that can be bet. {hint}")


def _count(value: Value, what: str, most: int, least: int = 1) -> int:
    if isinstance(value.raw, bool) or not isinstance(value.raw, int | float | str):
        raise value.wrong(f"a whole number from {least} to {most:,}")
    typed = value.text() if isinstance(value.raw, str) else str(value.raw)
    return parse_count(typed, what, most, least)


def _odds(value: Value) -> int:
    if isinstance(value.raw, str):
        word = _word(value)
        if word in ("max", "none"):
            return FULL_ODDS if word == "max" else 0
        value = Value(word.rstrip("x×"), value.path)
    try:
        return _count(value, "odds", limits.MOST_ODDS, least=0)
    except Malformed:
        raise value.wrong(f'"max", or a whole number from 0 to {limits.MOST_ODDS}') from None


def _then(value: Value) -> Then:
    return Value(_word(value), value.path).one_of(tuple(Then))


_READERS: dict[str, Callable[[Value], object]] = {
    "spot": _spot,
    "units": lambda value: _count(value, "units", limits.MOST_UNITS),
    "when": lambda value: Value(_word(value), value.path).one_of(tuple(Timing)),
    "at_most": lambda value: _count(value, "bets at once", limits.MOST_AT_ONCE),
    "odds": _odds,
    "after_win": _then,
    "after_loss": _then,
}
