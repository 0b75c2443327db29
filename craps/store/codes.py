"""The five characters that name a table, and the six that name a challenge."""

import secrets
import unicodedata
from typing import Literal

# No look-alikes such as 0 and O, 5 and S or 8 and B, and no vowels to spell words with.
_LETTERS = "3479CDFHJKMNPRTWXY"
_TABLE_LENGTH = 5
_CHALLENGE_LENGTH = 6


def new_code() -> str:
    return _draw(_TABLE_LENGTH)


def new_challenge_code() -> str:
    return _draw(_CHALLENGE_LENGTH)


def kind_of(typed: str) -> Literal["table", "challenge"] | None:
    """What a typed code would name, going by its length alone."""
    length = len(tidy(typed))
    if length == _TABLE_LENGTH:
        return "table"
    return "challenge" if length == _CHALLENGE_LENGTH else None


def tidy(typed: str) -> str:
    """Either case, with spaces or dashes, or at the end of a pasted link."""
    last = unicodedata.normalize("NFKC", typed[:200]).strip(" /").rpartition("/")[2]
    return "".join(filter(str.isalnum, last)).upper()


def _draw(length: int) -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(length))
