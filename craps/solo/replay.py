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
from craps.solo.session import Session
from craps.stats import Tally
from craps.text import count


def replay(record: Value, seed: bytes, check_time: Callable[[], None]) -> record_format.Finding:
    """Say what was checked, or raise `Mismatch` at the first difference."""
    dice = FairDice(seed, record_format.read_phrase(record["phrase"]))
    start = record["start"].maybe(stored.load)
    session = Session(stored.load_settings(record["settings"]), dice.phrase)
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


def _partial(skipped: int, throws: int) -> record_format.Finding:
    if skipped == throws:
        words = (
            "It is partial, and lists no throws. Not checked: every bet, win and balance, which "
            "the file only states. Checked: the count of each total follows from the seed."
        )
    else:
        words = (
            f"It is partial, and lists no moves before throw {skipped + 1:,}. Not checked: the "
            "bets, wins and balances until then, which the file only states, so neither are the "
            "final figures that build on them. Checked: the moves from there on follow the rules, "
            "and the count of each total follows from the seed."
        )
    return record_format.Finding(words, partial=True)


def _check_start(start: Session, opening: Session, dice: Dice) -> None:
    if (start.settings, start.phrase) != (opening.settings, opening.phrase):
        raise record_format.Mismatch("The stored state has other settings or another phrase.")
    throws = start.tally.throws
    if throws > MOST_THROWS or (start.games and start.games[-1].throw_numbers[-1] != throws):
        raise record_format.Mismatch("The stored state's games and counts don't add up.")
    if start.tally != Tally().add(dice(n) for n in range(1, throws + 1)):
        raise record_format.Mismatch(
            f"The counts up to throw {throws:,} don't follow from the seed."
        )
