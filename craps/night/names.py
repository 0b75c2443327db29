"""Players' names, in any script."""

import unicodedata
from collections import Counter
from collections.abc import Iterable

from craps.errors import Malformed
from craps.formats.validation import Value
from craps.text import is_one_line, one_line

LONGEST_NAME = 24

# Unicode calls these letters or symbols, but they show as nothing.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def parse_name(typed: str) -> str:
    name = unicodedata.normalize("NFC", one_line(typed, "A name", LONGEST_NAME))
    if not any(map(_shows, name)):
        raise Malformed("Type a name, so that the others know whose chips are whose.")
    return name


def read_name(recorded: Value) -> str:
    """A name as `parse_name` leaves it, which may have split up to two marks off each letter."""
    name = recorded.text(3 * LONGEST_NAME)
    if not is_one_line(name) or sum(not _is_mark(c) for c in name) > LONGEST_NAME:
        raise recorded.wrong(f"a name of up to {LONGEST_NAME} characters, with no control codes")
    return name


def likeness(name: str) -> str:
    """The same for two names that differ only in case, spacing or invisible characters."""
    folded = unicodedata.normalize("NFKC", name).casefold()
    return "".join(c for c in folded if _shows(c) or (_is_mark(c) and c != "\ufe0f"))


def initials(names: Iterable[str]) -> list[str]:
    """A for Ann and A2 for Al, so that colour never has to tell them apart alone."""
    seen: Counter[str] = Counter()
    marks = []
    for name in names:
        letter = next(filter(_shows, name), "?").upper()[0]
        seen[letter] += 1
        marks.append(letter if seen[letter] == 1 else f"{letter}{seen[letter]}")
    return marks


def _shows(character: str) -> bool:
    # Cn is left in, for emoji that are newer than this Python.
    kind = unicodedata.category(character)
    return (kind[0] in "LNPS" or kind == "Cn") and character not in _BLANKS


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"
