"""A solo session's journal entries, and the downloadable record that is made of them."""

from collections.abc import Sequence
from dataclasses import asdict

from craps.dice import Dice, Roll
from craps.fairness import FairDice
from craps.formats import record_format
from craps.formats.validation import Json, Value
from craps.solo import stored
from craps.solo.events import Event, Thrown
from craps.solo.figures import Figures
from craps.solo.moves import BETS, Join, SetPhrase, SoloMove, Stop
from craps.solo.session import Session

KIND = "solo"
VERSION = 2

# Stopping is always allowed, so a record can have one more.
MOST_MOVES = 20_000
# Three times what the longest session throws on average.
MOST_THROWS = 5 * MOST_MOVES


def entry(move: SoloMove, events: list[Event]) -> Json:
    if isinstance(move, SetPhrase):
        return {"move": "phrase", "phrase": move.phrase, "player": move.player}
    if isinstance(move, Join):
        return {"move": "join", "name": move.name}
    dice = record_format.write_throws(rolls_of(events))
    if isinstance(move, Stop):
        return {"move": "stop", "dice": dice}
    word = next(word for word, kind in BETS.items() if isinstance(move, kind))
    return {"move": word, "bet": move.bet, "dice": dice}


def gap_entry(session: Session) -> Json:
    """Stands for moves that the journal never saw, with the state that they led to."""
    return {"move": "gap", "state": stored.dump(session)}


def read_move(recorded: Value) -> SoloMove:
    """One that a record lists."""
    if (word := recorded["move"].one_of((*BETS, "stop"))) == "stop":
        return Stop()
    return BETS[word](recorded["bet"].maybe(Value.signed))


def write(session: Session, seed: bytes, entries: Sequence[Json]) -> Json:
    """The record of an ended session: whole, or from its last gap on."""
    start = None
    moves: list[Json] = []
    for each in entries:
        if each["move"] == "gap":
            # A gap before the first bet lost nothing but the setting of a phrase.
            then = stored.load(Value(each["state"]))
            has_begun = then.games or then.ended or then.agreed or then.offered is not None
            # A phrase may have been set since, as long as nothing had been thrown.
            state = each["state"] | {"phrase": session.phrase}
            start, moves = state if has_begun else None, []
        elif each["move"] not in ("phrase", "join"):
            moves.append(each)
    return {
        **record_format.heading(KIND, VERSION if session.is_for_two else 1, seed, session.phrase),
        "settings": stored.dump_settings(session.settings),
        **({"names": list(session.names)} if session.is_for_two else {}),
        "start": start,
        "moves": moves,
        "figures": final_figures(session, FairDice(seed, session.phrase)),
    }


def final_figures(session: Session, dice: Dice) -> Json:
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
        **record_format.dice_figures(session.tally, dice),
    }


def rolls_of(events: list[Event]) -> list[Roll]:
    return [event.roll for event in events if isinstance(event, Thrown)]
