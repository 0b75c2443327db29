"""JSON files as editors save them, with a quick, named refusal of what isn't one."""

import json
import logging

from craps.errors import Malformed
from craps.formats.validation import Json

DEEPEST = 16
MOST_VALUES = 1_000_000

_NOT_JSON = "The file is not JSON."
_TOO_DEEP = f"The file is nested too deep: the limit is {DEEPEST} levels."

# It warns of undecodable characters even in an empty file. Our refusals say what is wrong.
logging.getLogger("bs4.dammit").setLevel(logging.ERROR)


def decode(data: bytes) -> str:
    from bs4 import UnicodeDammit  # here, because it is slow to load and few runs read a file

    encodings = [json.detect_encoding(data), "cp1252"]
    return UnicodeDammit(data, user_encodings=encodings).unicode_markup or ""


def parse(text: str) -> object:
    if not (text := text.strip()):
        raise Malformed("The file is empty.")
    # Counted before parsing, because millions of tiny values would take gigabytes.
    if sum(map(text.count, ",[{")) > MOST_VALUES:
        raise Malformed(f"The file is too large or too deep: it has over {MOST_VALUES:,} values.")
    try:
        parsed = json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except RecursionError:
        raise Malformed(_TOO_DEEP) from None
    except json.JSONDecodeError as error:
        raise Malformed(_why_not_json(text, error)) from None
    except Malformed:
        raise
    except ValueError:
        raise Malformed("The file has a number that is too long.") from None
    _check_depth(parsed)
    return parsed


def _why_not_json(text: str, error: json.JSONDecodeError) -> str:
    if text[0] not in "{[":
        return _NOT_JSON
    where = f"line {error.lineno:,}, column {error.colno}"
    return f"The file is cut short or damaged. The trouble starts at {where}."


def _without_repeats(pairs: list[tuple[str, object]]) -> Json:
    merged = dict(pairs)
    if len(merged) < len(pairs):
        raise Malformed("The file has the same key twice in one object.")
    return merged


def _number(written: str) -> int | float:
    """Some tools write 100 back as 100.0."""
    number = float(written)
    return int(number) if number.is_integer() else number


def _check_depth(parsed: object) -> None:
    level = [parsed]
    for _ in range(DEEPEST):
        level = [
            child
            for each in level
            if isinstance(each, dict | list)
            for child in (each.values() if isinstance(each, dict) else each)
            if isinstance(child, dict | list)
        ]
    if level:
        raise Malformed(_TOO_DEEP)
