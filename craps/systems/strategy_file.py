"""A strategy as JSON: the same in a file and in a URL."""

import json
from collections.abc import Collection
from dataclasses import asdict
from decimal import Decimal

from craps.errors import Malformed
from craps.formats import json_file
from craps.formats.validation import Json, Value
from craps.systems import strategy as limits
from craps.systems.faults import BadStrategy, Fault, noting
from craps.systems.rule_keys import READERS, VERSION_1, known_keys, read_rule
from craps.systems.strategy import (
    FULL_ODDS,
    SPOTS,
    Rule,
    Strategy,
    clashes,
)
from craps.text import one_line

VERSION = 2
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
    known_keys(parsed, ("version", "name", "description", "rules"))
    whole = Value(parsed)
    if not (readers := READERS.get(str(whole["version"].raw))):
        raise whole["version"].wrong("1 or 2. A later version needs a later copy of the game")
    written = whole["rules"].items(limits.MOST_RULES, least=1)
    faults: list[Fault] = []
    with noting(faults, "name"):
        name = _line(parsed, "name", limits.LONGEST_NAME) or unnamed
    with noting(faults, "description"):
        description = _line(parsed, "description", limits.LONGEST_DESCRIPTION)
    each_read = {n: read_rule(each.raw, n, readers, faults) for n, each in enumerate(written, 1)}
    rules = {n: rule for n, rule in each_read.items() if rule}
    faults += clashes(rules)
    if faults:
        raise BadStrategy(faults)
    return Strategy(name, tuple(rules.values()), description)


def dump(strategy: Strategy, *, brief: bool = False) -> Json:
    """In the oldest version that can say it. `brief` leaves out what would be assumed."""
    version = 1 if all(map(_fits_version_1, strategy.rules)) else VERSION
    rules = [_dump_rule(rule, () if brief or version > 1 else VERSION_1) for rule in strategy.rules]
    about = {"description": strategy.description} if strategy.description else {}
    return {"version": version, "name": strategy.name, **about, "rules": rules}


def as_text(strategy: Strategy) -> str:
    return json.dumps(dump(strategy, brief=True), separators=(",", ":"), ensure_ascii=False)


def _fits_version_1(rule: Rule) -> bool:
    plain = rule.spot in SPOTS and isinstance(rule.units, int)
    return plain and _dump_rule(rule, ()).keys() <= VERSION_1.keys()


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
    return one_line(typed, f"A strategy's {key}", longest)
