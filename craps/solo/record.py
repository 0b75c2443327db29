"""A solo session's journal entries, its downloadable record, and the replay that checks one."""

from collections.abc import Callable, Sequence
from dataclasses import asdict

from craps import proof
from craps.dice import Dice, Roll
from craps.errors import IllegalMove
from craps.fairness import FairDice
from craps.shapes import Json, Value
from craps.solo import stored
from craps.solo.events import Event, Thrown
from craps.solo.figures import Figures
from craps.solo.moves import Move, SetPhrase, Stop, Throw, play
from craps.solo.session import Session
from craps.stats import Tally
from craps.text import count

KIND = "solo"
VERSION = 1

# Stopping is always allowed, so a record can have one more.
MOST_MOVES = 20_000
# Three times what the longest session throws on average.
_MOST_THROWS = 5 * MOST_MOVES


def entry(move: Move, events: list[Event]) -> Json:
    if isinstance(move, SetPhrase):
        return {"move": "phrase", "phrase": move.phrase}
    dice = proof.write_throws(_rolls(events))
    if isinstance(move, Stop):
        return {"move": "stop", "dice": dice}
    return {"move": "roll", "bet": move.bet, "dice": dice}


def gap_entry(session: Session) -> Json:
    """Stands for moves that the journal never saw, with the state that they led to."""
    return {"move": "gap", "state": stored.dump(session)}


def read_move(recorded: Value) -> Move:
    if recorded["move"].one_of(("roll", "stop")) == "stop":
        return Stop()
    return Throw(recorded["bet"].maybe(Value.signed))


def write(session: Session, seed: bytes, entries: Sequence[Json]) -> Json:
    """The record of an ended session: whole, or from its last gap on."""
    start = None
    moves: list[Json] = []
    for each in entries:
        if each["move"] == "gap":
            # A gap before the first throw lost nothing but the setting of a phrase.
            state = each["state"]
            start, moves = state if state["games"] or state["ended"] else None, []
        elif each["move"] != "phrase":
            moves.append(each)
    return {
        **proof.heading(KIND, VERSION, seed, session.phrase),
        "settings": stored.dump_settings(session.settings),
        "start": start,
        "moves": moves,
        "figures": _figures(session, FairDice(seed, session.phrase)),
    }


def replay(record: Value, seed: bytes, check_time: Callable[[], None]) -> proof.Finding:
    """Say what was checked, or raise `Mismatch` at the first difference."""
    dice = FairDice(seed, proof.read_phrase(record["phrase"]))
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
            raise proof.Mismatch(f"Move {number} breaks the rules: {refusal}") from None
        proof.check_throws(recorded["dice"].text(), _rolls(events), next_throw)
        check_time()
    if not session.ended:
        raise proof.Mismatch("The moves run out before the session has ended.")
    proof.check_figures(record["figures"], _figures(session, dice))
    if start:
        return _partial(start.tally.throws, session.tally.throws)
    return proof.all_follows(session.tally.throws, f"in {count(session.ledger.games, 'game')}")


def _partial(skipped: int, throws: int) -> proof.Finding:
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
    return proof.Finding(words, partial=True)


def _check_start(start: Session, opening: Session, dice: Dice) -> None:
    if (start.settings, start.phrase) != (opening.settings, opening.phrase):
        raise proof.Mismatch("The stored state has other settings or another phrase.")
    throws = start.tally.throws
    if throws > _MOST_THROWS or (start.games and start.games[-1].throw_numbers[-1] != throws):
        raise proof.Mismatch("The stored state's games and counts don't add up.")
    if start.tally != Tally().add(dice(n) for n in range(1, throws + 1)):
        raise proof.Mismatch(f"The counts up to throw {throws:,} don't follow from the seed.")


def _figures(session: Session, dice: Dice) -> Json:
    figures = Figures.of(session, dice)
    money = {
        "you": asdict(figures.you),
        "rival": asdict(figures.rival),
        "pots": figures.pots,
        "predicted": figures.predicted,
        "luck": figures.luck,
    }
    return {
        "games": session.ledger.games,
        "wins": session.ledger.wins,
        **(money if session.mode.for_money else {}),
        **proof.dice_figures(session.tally, dice),
    }


def _rolls(events: list[Event]) -> list[Roll]:
    return [event.roll for event in events if isinstance(event, Thrown)]
