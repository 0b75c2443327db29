"""Check a downloaded record of any kind."""

import json
import math
import time
from collections.abc import Callable
from typing import IO

from craps import jsonfile, proof
from craps.casino import record as table
from craps.errors import Malformed
from craps.shapes import Json, Value
from craps.solo import record as solo
from craps.text import showable

# Room for the largest record, even indented and saved as UTF-16.
LARGEST_MB = 32
LARGEST_BYTES = LARGEST_MB * 1024 * 1024
TOO_LARGE = f"The file is too large to be a record: the limit is {LARGEST_MB} MB."

_REPLAYS = {solo.KIND: solo.replay, table.KIND: table.replay}


class TooSlow(Exception):
    """The replay was given up, with no difference found so far."""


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


def verify(file: IO[bytes], seconds: float = math.inf) -> proof.Verdict:
    """Replay a record. Raises `Malformed` if it can't be read as one."""
    deadline = time.monotonic() + seconds

    def check_time() -> None:
        if time.monotonic() > deadline:
            raise TooSlow

    try:
        return _verify(file, check_time)
    except Malformed as refusal:
        raise Malformed(showable(str(refusal))) from None


def _verify(file: IO[bytes], check_time: Callable[[], None]) -> proof.Verdict:
    data = file.read(LARGEST_BYTES + 1)
    if len(data) > LARGEST_BYTES:
        raise Malformed(TOO_LARGE)
    parsed = jsonfile.parse(data)
    if not isinstance(parsed, dict) or parsed.get("format") != proof.FORMAT:
        raise Malformed("The file is JSON, but not a record from Sky Masterson's Craps.")
    record = Value(parsed)
    newest = table.VERSION if parsed.get("kind") == table.KIND else solo.VERSION
    if (version := record["version"].whole(1)) > newest:
        raise Malformed(
            f"The record is version {version}, from a newer release. Upgrade to read it."
        )
    replay = _REPLAYS[record["kind"].one_of(tuple(_REPLAYS))]
    seed, commitment = proof.read_hash(record["seed"]), proof.read_hash(record["commitment"]).hex()
    try:
        proof.check_seed(seed, commitment)
        finding = replay(record, seed, check_time)
    except proof.Mismatch as mismatch:
        return proof.Verdict(False, showable(str(mismatch)), commitment)
    return proof.Verdict(True, finding.words, commitment, finding.partial)
