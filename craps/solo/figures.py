"""The figures on a session's statistics, for the sheet, the terminal and the record."""

from dataclasses import dataclass
from typing import Self

from craps.dice import Dice
from craps.money import nearest_cent
from craps.solo.session import Session
from craps.stats import Histogram

ACCOUNT_HEADINGS = ("Total amount bet", "Total amount won", "Final balance")
HEADINGS_SO_FAR = (*ACCOUNT_HEADINGS[:-1], "Balance now")
POT_HEADINGS = ("Smallest pot of game", "Largest pot of game", "Average pot value")


@dataclass(frozen=True, slots=True)
class Totals:
    """`won` counts whole pots, so start − bet + won = balance."""

    bet: int
    won: int
    balance: int


@dataclass(frozen=True, slots=True)
class Figures:
    you: Totals
    rival: Totals
    pots: dict[str, int | None]
    net: int
    predicted: int
    histogram: Histogram

    @classmethod
    def of(cls, session: Session, dice: Dice) -> Self:
        ledger = session.ledger
        bet = ledger.wagered + session.wager
        return cls(
            you=Totals(bet, ledger.won, session.balance),
            rival=Totals(bet, 2 * ledger.wagered - ledger.won, session.rival_balance),
            pots={
                "smallest": ledger.smallest_pot,
                "largest": ledger.largest_pot,
                "average": ledger.average_pot,
            },
            net=ledger.net,
            predicted=nearest_cent(ledger.predicted),
            histogram=Histogram.of(session.tally, dice, ended=session.ended),
        )

    @property
    def luck(self) -> int:
        return self.net - self.predicted
