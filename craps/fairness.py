"""Dice that anyone can check: a secret seed, its public commitment, and throw n."""

import hashlib
import hmac
import secrets
from dataclasses import dataclass

from craps.dice import OUTCOMES, Roll
from craps.text import one_line

LONGEST_PHRASE = 100

# The largest multiple of 36 that a byte can hold. Bytes from here up would favour four outcomes.
_UNBIASED = 252


def new_id() -> str:
    """128 random bits that name one session or table."""
    return secrets.token_hex(16)


def derive(key: bytes, purpose: str, name: str) -> bytes:
    """32 secret bytes. Those for one purpose say nothing about those for another."""
    return hmac.digest(key, f"skys-craps/{purpose}/{name}".encode(), "sha256")


def seed_for(key: bytes, dice_id: str) -> bytes:
    return derive(key, "seed", dice_id)


def commitment(seed: bytes) -> str:
    return hashlib.sha256(seed).hexdigest()


def parse_phrase(typed: str) -> str:
    return one_line(typed, "A lucky phrase", LONGEST_PHRASE)


@dataclass(frozen=True, slots=True, repr=False)
class FairDice:
    """The series of throws that a seed and a phrase fix. Call it with n, from 1."""

    seed: bytes
    phrase: str = ""

    def __call__(self, n: int) -> Roll:
        digest = hmac.digest(self.seed, f"{self.phrase}:{n}".encode(), "sha256")
        while True:
            for byte in digest:
                if byte < _UNBIASED:
                    return OUTCOMES[byte % 36]
            digest = hashlib.sha256(digest).digest()
