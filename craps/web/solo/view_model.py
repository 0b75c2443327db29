"""Everything that the play page shows, worked out so that the template needn't."""

from dataclasses import dataclass
from typing import Self

from craps import stickman
from craps.dice import TOTALS
from craps.fairness import LONGEST_PHRASE, FairDice, commitment
from craps.money import LARGEST_AMOUNT, brief, to_the_cent, typeable
from craps.solo import events, wording
from craps.solo.session import Session, Shooter
from craps.web.solo.log import LogLine, lines

CHIPS = (1_00, 5_00, 25_00, 100_00)
POTS_SHOWN = 8


@dataclass(frozen=True, slots=True)
class PlayView:
    session: Session
    commitment: str
    log: list[LogLine]
    throw: events.Thrown | None

    chips = tuple(typeable(chip) for chip in CHIPS)
    longest_phrase = LONGEST_PHRASE

    @classmethod
    def of(cls, session: Session, dice: FairDice) -> Self:
        log = list(lines(session, dice))
        latest = next((line.throw for line in reversed(log) if line.throw), None)
        return cls(session, commitment(dice.seed), log, latest)

    @property
    def opening(self) -> list[str]:
        said = events.opening(self.session.shooter, self.session.offer)
        return [wording.line(event, self.session.mode) for event in said]

    @property
    def call(self) -> str:
        return stickman.call(self.throw.roll, self.throw.outcome) if self.throw else ""

    @property
    def strip(self) -> list[tuple[int, str, str]]:
        """(total, "win", "lose" or "", caption) for the next throw."""
        session, cells = self.session, []
        for total in TOTALS:
            if (wins := session.would_win(total)) is None:
                cells.append((total, "", "" if session.point else "point"))
                continue
            kind = "win" if wins else "lose"
            stake = to_the_cent(session.wager if wins else -session.wager)
            cells.append((total, kind, stake if session.wager else kind))
        return cells

    @property
    def strip_title(self) -> str:
        if self.session.under_way:
            return "On your next throw"
        whose = "your" if self.session.shooter is Shooter.YOU else "the computer's"
        return f"{'Next game:' if self.session.games else 'On'} {whose} first throw"

    @property
    def most(self) -> int:
        return min(self.session.left_to_bet, LARGEST_AMOUNT)

    @property
    def shortcut(self) -> tuple[str, str, str] | None:
        """The chip beside the four: (word, caption, amount to put in the field)."""
        session, most = self.session, self.most
        mine = [game.wager for game in session.games if game.shooter is Shooter.YOU]
        if session.offer is not None and session.offer <= most:
            word, cents = "Match", session.offer
        elif not session.under_way and mine and 0 < mine[-1] < most:
            word, cents = "Again", mine[-1]
        elif session.balance > 0:  # credit is no part of it
            word = "All in" if session.balance <= most else "Most"
            cents = min(session.balance, most)
        else:
            return None
        return word, brief(cents), typeable(cents)

    @property
    def while_thrown(self) -> dict[str, int]:
        """The figures of the latest game before it was decided, for script to show meanwhile."""
        session = self.session
        if not session.games or session.under_way:
            return {}
        game = session.games[-1]
        return {
            "balance": session.balance - (game.pot if game.won else 0),
            "rival-balance": session.rival_balance - (0 if game.won else game.pot),
            "pot": game.pot,
        }

    @property
    def recent_pots(self) -> list[tuple[int, int, bool]]:
        return self.session.ledger.recent(POTS_SHOWN)[::-1]

    @property
    def has_long_sums(self) -> bool:
        session = self.session
        return max(abs(session.balance), abs(session.rival_balance), session.pot) >= 10_000_00
