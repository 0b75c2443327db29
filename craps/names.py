"""Players' names, in any script."""

import unicodedata
from collections import Counter
from functools import lru_cache
from itertools import takewhile
from operator import eq

from craps.errors import Malformed
from craps.formats.validation import Value
from craps.text import is_one_line, one_line

LONGEST_NAME = 24
_LONGEST_SHORT_NAME = 5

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


@lru_cache(maxsize=256)
def short_names(names: tuple[str, ...]) -> tuple[str, ...]:
    """The shortest start of each name that tells it from the rest: Mu, Mi and Ma.

    Where that wouldn't fit on a chip, its first and last letters stand for it: P1 and P2.
    """
    spelt = [_letters(name) for name in names]
    folded = [[letter.casefold() for letter in letters] for letters in spelt]
    seen: Counter[str] = Counter()
    shorts = []
    for n, letters in enumerate(spelt):
        shared = (_shared(folded[n], other) for m, other in enumerate(folded) if m != n)
        start = letters[: max(shared, default=0) + 1]
        short = "".join(start if len(start) <= _LONGEST_SHORT_NAME else (start[0], start[-1]))
        short = short[0].upper()[0] + short[1:]
        seen[short] += 1
        shorts.append(short if seen[short] == 1 else f"{short}·{seen[short]}")
    return tuple(shorts)


def _letters(name: str) -> list[str]:
    """Those that show, each with its accents."""
    letters: list[str] = []
    for character in name:
        if _shows(character):
            letters.append(character)
        elif letters and _is_mark(character):
            letters[-1] += character
    return [letter for letter in letters if letter[0].isalnum()] or letters or ["?"]


def _shared(one: list[str], other: list[str]) -> int:
    return len(list(takewhile(bool, map(eq, one, other))))


def _shows(character: str) -> bool:
    # Cn is left in, for emoji that are newer than this Python.
    kind = unicodedata.category(character)
    return (kind[0] in "LNPS" or kind == "Cn") and character not in _BLANKS


def _is_mark(character: str) -> bool:
    return unicodedata.category(character)[0] == "M"
