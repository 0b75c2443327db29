"""Checks a solo session's record by playing it again."""

from collections.abc import Callable

from craps.dice import Dice
from craps.errors import IllegalMove
from craps.fairness import FairDice
from craps.formats import record_format
from craps.formats.validation import Value
from craps.solo import stored
from craps.solo.journal import MOST_MOVES, MOST_THROWS, final_figures, read_move, rolls_of
from craps.solo.moves import play
from craps.solo.session import Mode, Session
from craps.stats import Tally
from craps.text import count


def replay(record: Value, seed: bytes, check_time: Callable[[], None]) -> record_format.Finding:
    """Say what was checked, or raise `Mismatch` at the first difference."""
    session = _opening(record)
    dice, start = FairDice(seed, session.phrase), record["start"].maybe(stored.load)
    if start:
        _check_start(start, session, dice)
        session = start
    for number, recorded in enumerate(record["moves"].items(MOST_MOVES + 1), 1):
        next_throw = session.tally.throws + 1
        try:
            session, events = play(session, read_move(recorded), dice)
        except IllegalMove as refusal:
            raise record_format.Mismatch(f"Move {number} breaks the rules: {refusal}") from None
        record_format.check_throws(recorded["dice"].text(), rolls_of(events), next_throw)
        check_time()
    if not session.ended:
        raise record_format.Mismatch("The moves run out before the session has ended.")
    record_format.check_figures(record["figures"], final_figures(session, dice))
    if start:
        return _partial(start.tally.throws, session.tally.throws)
    return record_format.all_follows(
        session.tally.throws, f"in {count(session.ledger.games, 'game')}"
    )


def _opening(record: Value) -> Session:
    settings, phrase = stored.load_settings(record["settings"]), record["phrase"]
    if settings.mode is not Mode.TWO:
        return Session(settings, record_format.read_phrase(phrase))
    for each in phrase.text().split("\n", 1):
        record_format.read_phrase(Value(each, phrase.path))
    return Session(settings, phrase.text(), names=stored.load_names(record["names"]))


def _partial(skipped: int, throws: int) -> record_format.Finding:
    if skipped == throws:
        words = (
            "The record is partial: it lists no throws. So its bets, wins and balances "
            "couldn't be checked. The number of times that each total came up is right."
        )
    else:
        words = (
            f"The record is partial: it has no moves before throw {skipped + 1:,}. So the bets "
            "until then and the final sums couldn't be checked. The later moves follow the rules, "
            "and the number of times that each total came up is right."
        )
    return record_format.Finding(words, partial=True)


def _check_start(start: Session, opening: Session, dice: Dice) -> None:
    if any(getattr(start, key) != getattr(opening, key) for key in ("settings", "phrase", "names")):
        raise record_format.Mismatch(
            "The record's start has different settings, names or lucky phrase."
        )
    throws = start.tally.throws
    if throws > MOST_THROWS or (start.games and start.games[-1].throw_numbers[-1] != throws):
        raise record_format.Mismatch("The games and throws at the record's start don't add up.")
    if start.tally != Tally().add(dice(n) for n in range(1, throws + 1)):
        raise record_format.Mismatch(f"The counts up to throw {throws:,} don't match the seed.")
