"""The five characters that name a table."""

import secrets
import unicodedata

# No look-alikes such as 0 and O, 5 and S or 8 and B, and no vowels to spell words with.
_LETTERS = "3479CDFHJKMNPRTWXY"
_LENGTH = 5


def new_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))


def tidy(typed: str) -> str:
    """Either case, with spaces or dashes, or at the end of a pasted link."""
    last = unicodedata.normalize("NFKC", typed[:200]).strip(" /").rpartition("/")[2]
    return "".join(filter(str.isalnum, last)).upper()
