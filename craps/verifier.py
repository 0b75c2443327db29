"""Check a downloaded record of any kind."""

import math
import time
from collections.abc import Callable
from typing import IO

from craps.errors import Malformed
from craps.formats import json_file, record_format
from craps.formats.validation import Value
from craps.night import journal as table
from craps.night.replay import replay as replay_table
from craps.solo import journal as solo
from craps.solo.replay import replay as replay_solo
from craps.text import showable

# Room for the largest record, even indented and saved as UTF-16.
LARGEST_MB = 32
LARGEST_BYTES = LARGEST_MB * 1024 * 1024
TOO_LARGE = f"The file is too large to be a record: the limit is {LARGEST_MB} MB."

_REPLAYS = {solo.KIND: replay_solo, table.KIND: replay_table}


class TooSlow(Exception):
    """The replay was given up, with no difference found so far."""


def verify(file: IO[bytes], seconds: float = math.inf) -> record_format.Verdict:
    """Replay a record. Raises `Malformed` if it can't be read as one."""
    deadline = time.monotonic() + seconds

    def check_time() -> None:
        if time.monotonic() > deadline:
            raise TooSlow

    try:
        return _verify(file, check_time)
    except Malformed as refusal:
        raise Malformed(showable(str(refusal))) from None


def _verify(file: IO[bytes], check_time: Callable[[], None]) -> record_format.Verdict:
    data = file.read(LARGEST_BYTES + 1)
    if len(data) > LARGEST_BYTES:
        raise Malformed(TOO_LARGE)
    parsed = json_file.parse(json_file.decode(data))
    if not isinstance(parsed, dict) or parsed.get("format") != record_format.FORMAT:
        raise Malformed("The file is JSON, but not a record from Sky Masterson's Craps.")
    record = Value(parsed)
    newest = table.VERSION if parsed.get("kind") == table.KIND else solo.VERSION
    if (version := record["version"].whole(1)) > newest:
        raise Malformed(f"The record is from a newer release (version {version}). Upgrade first.")
    replay = _REPLAYS[record["kind"].one_of(tuple(_REPLAYS))]
    seed, commitment = b"", ""
    if replay is not replay_table or record.get("dice").raw != table.BY_HAND:
        seed = record_format.read_hash(record["seed"])
        commitment = record_format.read_hash(record["commitment"]).hex()
    try:
        if seed:
            record_format.check_seed(seed, commitment)
        finding = replay(record, seed, check_time)
    except record_format.Mismatch as mismatch:
        return record_format.Verdict(False, showable(str(mismatch)), commitment)
    return record_format.Verdict(True, finding.words, commitment, finding.partial)
