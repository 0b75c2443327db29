"""Names and phrases, as people type them."""

import unicodedata
from collections.abc import Sequence

from craps.errors import Malformed

# Controls, lone surrogates and line breaks can't be shown; the others reorder what follows them.
_UNSHOWABLE_KINDS = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_OVERRIDES = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"


def one_line(typed: str, what: str, longest: int) -> str:
    """Trim and close up the spaces, or raise `Malformed`. `what` starts the sentence: "A name"."""
    line = " ".join(typed.split())
    if len(line) > longest:
        raise Malformed(f"{what} can have up to {longest} characters. That one has {len(line):,}.")
    if not is_one_line(line):
        raise Malformed(f"{what} can't have hidden control characters. Type it, don't paste it.")
    return line


def is_one_line(words: str) -> bool:
    return not any(map(_is_unshowable, words))


def showable(words: str) -> str:
    """For a sentence that quotes a file, whose escape codes could repaint a terminal."""
    return "".join("\ufffd" if _is_unshowable(c) else c for c in words)


def _is_unshowable(character: str) -> bool:
    return unicodedata.category(character) in _UNSHOWABLE_KINDS or character in _DIRECTION_OVERRIDES


def count(number: int, noun: str) -> str:
    """1 throw, 2,000 throws."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], last: str = "and") -> str:
    return f"{', '.join(items[:-1])} {last} {items[-1]}" if items[1:] else items[0]


def a_total(total: int) -> str:
    """a 6, an 8."""
    return f"{'an' if total in (8, 11) else 'a'} {total}"
