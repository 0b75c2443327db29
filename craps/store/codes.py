"""The five characters that name a table, the six of a challenge and the seven of a duel."""

import secrets
import unicodedata
from collections.abc import Callable
from typing import Literal

Kind = Literal["table", "challenge", "duel"]

# No look-alikes such as 0 and O, 5 and S or 8 and B, and no vowels to spell words with.
_LETTERS = "3479CDFHJKMNPRTWXY"
_LENGTHS: dict[Kind, int] = {"table": 5, "challenge": 6, "duel": 7}


def unused(kind: Kind, is_taken: Callable[[str], object]) -> str:
    while is_taken(code := "".join(secrets.choice(_LETTERS) for _ in range(_LENGTHS[kind]))):
        pass
    return code


def kind_of(typed: str) -> Kind | None:
    """What a typed code would name, going by its length alone."""
    return next((kind for kind, length in _LENGTHS.items() if length == len(tidy(typed))), None)


def tidy(typed: str) -> str:
    """Either case, with spaces or dashes, or at the end of a pasted link."""
    last = unicodedata.normalize("NFKC", typed[:200]).strip(" /").rpartition("/")[2]
    return "".join(filter(str.isalnum, last)).upper()
