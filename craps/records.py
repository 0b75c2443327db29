"""Check a downloaded record of any kind."""

import json
from typing import IO

from craps import jsonfile, proof
from craps.casino import record as table
from craps.errors import Malformed
from craps.shapes import Json, Value
from craps.solo import record as solo

# Room for the largest record, even indented and saved as UTF-16.
LARGEST_MB = 32
LARGEST_BYTES = LARGEST_MB * 1024 * 1024
TOO_LARGE = f"The file is too large to be a record: the limit is {LARGEST_MB} MB."

_REPLAYS = {solo.KIND: solo.replay, table.KIND: table.replay}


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


def verify(file: IO[bytes]) -> proof.Verdict:
    """Replay a record. Raises `Malformed` if it can't be read as one."""
    data = file.read(LARGEST_BYTES + 1)
    if len(data) > LARGEST_BYTES:
        raise Malformed(TOO_LARGE)
    parsed = jsonfile.parse(data)
    if not isinstance(parsed, dict) or parsed.get("format") != proof.FORMAT:
        raise Malformed("The file is JSON, but not a record from Sky Masterson's Craps.")
    record = Value(parsed)
    if (version := record["version"].whole(1)) > proof.VERSION:
        raise Malformed(
            f"The record is version {version}, from a newer release. Upgrade to read it."
        )
    replay = _REPLAYS[record["kind"].one_of(tuple(_REPLAYS))]
    seed, commitment = proof.read_hash(record["seed"]), proof.read_hash(record["commitment"]).hex()
    try:
        proof.check_seed(seed, commitment)
        return proof.Verdict(True, replay(record, seed), commitment)
    except proof.Mismatch as mismatch:
        return proof.Verdict(False, str(mismatch), commitment)
