"""Every game of a session, rebuilt from its journal entries."""

from collections.abc import Iterable
from dataclasses import dataclass

from craps.dice import Roll
from craps.fairness import FairDice
from craps.formats.validation import Json, Value
from craps.solo import stored
from craps.solo.journal import read_move
from craps.solo.moves import play
from craps.solo.session import Game, Session


@dataclass(frozen=True, slots=True)
class PastGame:
    number: int
    pot: int
    won: bool
    game: Game | None = None  # of a game in a gap, only the pot and its winner are known
    rolls: tuple[Roll, ...] = ()


def games(now: Session, entries: Iterable[Json], seed: bytes) -> list[PastGame]:
    session = Session(now.settings, names=now.names)
    dice = FairDice(seed, now.phrase)
    played: dict[int, PastGame] = {}
    for entry in entries:
        if entry["move"] == "gap":
            session = stored.load(Value(entry["state"]))
            for number, pot, won in session.ledger.recent():
                played.setdefault(number, PastGame(number, pot, won))
            continue
        if entry["move"] in ("phrase", "join"):
            continue
        decided = session.ledger.games
        session, _ = play(session, read_move(Value(entry)), dice)
        if (number := session.ledger.games) > decided:
            game = session.games[-1]
            rolls = tuple(map(dice, game.throw_numbers))
            played[number] = PastGame(number, game.pot, bool(game.won), game, rolls)
    return [played[number] for number in sorted(played)]
