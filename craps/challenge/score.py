"""What a challenge keeps of one duel, and when that duel is over."""

from dataclasses import dataclass, field, replace

from craps.solo.session import POTS_KEPT, STAKE, Session
from craps.stats import Tally

GAMES_A_ROUND = 2
USUAL_ROUNDS = 5
# A session remembers who won only so many games, and the shooters' wins are read from those.
MOST_ROUNDS = POTS_KEPT // GAMES_A_ROUND


@dataclass(frozen=True, slots=True)
class Enrolment:
    """The challenge that a duel is played for."""

    code: str
    rounds: int

    def is_due_to_stop(self, session: Session) -> bool:
        return not session.ended and session.ledger.games >= GAMES_A_ROUND * self.rounds

    def round_of(self, session: Session) -> int:
        """The round being played, or the last that an ended duel reached."""
        games = session.ledger.games
        return (max(games - 1, 0) if session.ended else games) // GAMES_A_ROUND + 1


@dataclass(frozen=True, slots=True)
class DuelScore:
    balance: int = STAKE  # settled: a bet on a game under way is still the player's
    games: int = 0
    shooter_wins: int = 0
    tally: Tally = field(default_factory=Tally)
    ended: bool = False
    partial: bool = False

    @property
    def rounds(self) -> int:
        return self.games // GAMES_A_ROUND

    def after(self, session: Session, *, gap: bool) -> "DuelScore":
        """`gap` says that the journal never saw the moves that led to `session`."""
        if self.ended:
            return self
        if session.tally.throws < self.tally.throws:
            # An old cookie has brought back a deleted session, whose next throws it has seen.
            return replace(self, ended=True, partial=True)
        ledger = session.ledger
        return DuelScore(
            balance=STAKE + ledger.net,
            games=ledger.games,
            shooter_wins=ledger.results[::2].count("W") + ledger.results[1::2].count("L"),
            tally=session.tally,
            ended=session.ended,
            partial=self.partial or (gap and has_begun(session)),
        )


def has_begun(session: Session) -> bool:
    """Until then the journal can have missed nothing that matters."""
    return bool(session.games) or session.ended
