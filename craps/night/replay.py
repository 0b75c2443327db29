"""Checks a table's record by playing it again."""

from collections.abc import Callable

from craps.casino.house import CHOICES, SUMS, HouseRules
from craps.casino.table import Table
from craps.errors import IllegalMove
from craps.fairness import LONGEST_PHRASE, FairDice
from craps.formats import record_format
from craps.formats.validation import Json, Value
from craps.night import record_version_1
from craps.night.journal import (
    LONGEST_RECORD,
    SETTINGS_OF_VERSION_1,
    final_figures,
    read_move,
    thrown,
)
from craps.night.night import MOST_PLAYERS, Night
from craps.text import count


def replay(record: Value, seed: bytes, check_time: Callable[[], None]) -> record_format.Finding:
    """Say what was checked, or raise `Mismatch` at the first difference. Real dice have no seed."""
    night = Night(Table(_read_rules(record["settings"])), own_dice=not seed)
    phrase = record["phrase"].text(MOST_PLAYERS * (LONGEST_PHRASE + 1)) if seed else ""
    dice, old = FairDice(seed, phrase), record_version_1.Replay()
    entries = record["moves"].items(LONGEST_RECORD)
    old_moves = len(entries) if record["version"].raw == 1 else record["version_1_moves"].whole()
    if old_moves and not seed:
        raise record_format.Mismatch("Version 1 had no throws that were entered by hand.")
    for number, recorded in enumerate(entries, 1):
        before = night
        try:
            if number <= old_moves:
                night = old.play(night, recorded, dice)
            else:
                night = read_move(recorded).play(night, dice)
        except IllegalMove as refusal:
            raise record_format.Mismatch(f"Move {number} breaks the rules: {refusal}") from None
        written = recorded.get("dice").maybe(Value.text) or ""
        record_format.check_throws(written, thrown(before, night, dice), before.throws + 1)
        check_time()
    if not night.ended:
        raise record_format.Mismatch("The moves run out before the night has ended.")
    if seed:
        record_format.check_figures(record["phrase"], night.phrase)
    record_format.check_figures(record["figures"], final_figures(night, dice))
    if seed:
        return record_format.all_follows(night.throws, f"for {count(len(night.players), 'player')}")
    return record_format.Finding(
        f"Every figure follows the rules, over {count(night.throws, 'throw')}. "
        "The throws were entered by hand, so nothing is proved about the dice."
    )


def _read_rules(settings: Value) -> HouseRules:
    rules: Json = {}
    for key in (*SUMS, *CHOICES):
        if key in SETTINGS_OF_VERSION_1 or settings.get(key).raw is not None:
            rules[key] = (
                settings[key].whole() if key in SUMS else settings[key].one_of(CHOICES[key])
            )
    try:
        return HouseRules(**rules)
    except IllegalMove as refusal:
        raise record_format.Mismatch(f"No table has these house rules. {refusal}") from None
