"""What every downloaded record shares: its heading, and the checks on its seed and figures."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from craps.dice import Dice, Roll, parse_rolls
from craps.fairness import LONGEST_PHRASE, commitment
from craps.formats.validation import Json, Value
from craps.stats import Histogram, Tally
from craps.text import count, is_one_line

FORMAT = "skys-craps-record"


class Mismatch(Exception):
    """The record can be read, and it doesn't hold. The message names the first difference."""


@dataclass(frozen=True, slots=True)
class Finding:
    """What a replay that met no difference was able to check."""

    words: str
    partial: bool = False


@dataclass(frozen=True, slots=True)
class Verdict:
    holds: bool
    finding: str
    commitment: str  # empty if the throws were entered by hand
    partial: bool = False

    @property
    def heading(self) -> str:
        if self.partial:
            return "Only part of the record can be checked"
        if self.holds and not self.commitment:
            return "The sums check out"
        return "The record checks out" if self.holds else "The record does not check out"


def all_follows(throws: int, of_what: str) -> Finding:
    thrown = f"{count(throws, 'throw')} {of_what} {'matches' if throws == 1 else 'match'} the seed"
    return Finding(f"{thrown}, and every figure follows the rules.")


def heading(kind: str, version: int, seed: bytes, phrase: str) -> Json:
    return {
        "format": FORMAT,
        "version": version,
        "kind": kind,
        "commitment": commitment(seed),
        "seed": seed.hex(),
        "phrase": phrase,
    }


def dumps(record: Json) -> str:
    """One move a line, in ASCII, so that people can read it and no editor can spoil it."""
    fields = []
    for key, value in record.items():
        if key == "moves" and value:
            written = "[\n" + ",\n".join(f"    {json.dumps(move)}" for move in value) + "\n  ]"
        else:
            written = json.dumps(value)
        fields.append(f'  "{key}": {written}')
    return "{\n" + ",\n".join(fields) + "\n}\n"


def read_hash(stored: Value) -> bytes:
    if not re.fullmatch("[0-9a-fA-F]{64}", stored.text()):
        raise stored.wrong("64 hexadecimal digits")
    return bytes.fromhex(stored.text())


def read_phrase(stored: Value) -> str:
    if not is_one_line(phrase := stored.text(LONGEST_PHRASE)):
        raise stored.wrong("one line, with no control codes")
    return phrase


def check_seed(seed: bytes, committed: str) -> None:
    if commitment(seed) != committed:
        raise Mismatch(f"The seed doesn't match the commitment: its SHA-256 is {commitment(seed)}.")


def write_throws(rolls: Sequence[Roll]) -> str:
    return " ".join(map(str, rolls))


def check_throws(recorded: str, thrown: Sequence[Roll], first_number: int) -> None:
    written = parse_rolls(recorded)
    for number, (claimed, true) in enumerate(zip(written, thrown, strict=False), first_number):
        if claimed != true:
            raise Mismatch(
                f"Throw {number} differs: the record has {claimed.first} and {claimed.second}, "
                f"but the seed and phrase give {true.first} and {true.second}."
            )
    if len(written) != len(thrown):
        number = first_number + min(len(written), len(thrown))
        how = "is missing from" if len(written) < len(thrown) else "was never thrown, but is in"
        raise Mismatch(f"Throw {number} {how} the record.")


def dice_figures(played: Tally, dice: Dice | None) -> Json:
    """Real dice have no silent throws."""
    rows = (Histogram.of(played, dice, ended=True) if dice else Histogram.all_played(played)).rows
    return {"throws_played": played.throws, "rolled": {str(row.total): row.count for row in rows}}


def check_figures(recorded: Value, replayed: object) -> None:
    if isinstance(replayed, dict):
        for key, figure in replayed.items():
            check_figures(recorded[key], figure)
    elif isinstance(replayed, list) and isinstance(recorded.raw, list):
        if len(recorded.raw) != len(replayed):
            raise Mismatch(f"“{recorded.path}” should have {len(replayed)} entries.")
        for item, figure in zip(recorded.items(len(replayed)), replayed, strict=True):
            check_figures(item, figure)
    elif recorded.raw != replayed or type(recorded.raw) is not type(replayed):
        raise Mismatch(
            f"“{recorded.path}” differs: the record has {json.dumps(recorded.raw)[:40]}, "
            f"but playing it again gives {json.dumps(replayed)[:40]}. Money is in cents."
        )
