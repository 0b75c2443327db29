"""The statistics that end a session in the terminal."""

from collections.abc import Iterator
from dataclasses import astuple

from craps.dice import Dice
from craps.money import terminal_dollars
from craps.solo import wording
from craps.solo.figures import ACCOUNT_HEADINGS, POT_HEADINGS, Figures
from craps.solo.session import Session


def statistics(session: Session, dice: Dice) -> Iterator[str]:
    figures = Figures.of(session, dice)
    yield f"\n{wording.FINAL_STATISTICS}"
    yield wording.score(session)
    if session.mode.for_money:
        yield from _money(figures, wording.rival(session.mode))
    yield f"\n{wording.THANKS}"
    yield f"\n{figures.histogram.title}"
    for row in figures.histogram.rows:
        yield f"{row.total:2}: {row.count:4} ({row.percent:2}%) {'*' * row.percent}".rstrip()
    yield figures.histogram.caption
    if fit := figures.histogram.fit:
        yield fit.figures
        yield fit.verdict


def _money(figures: Figures, rival: str) -> Iterator[str]:
    yield "\n" + " " * 8 + "".join(f"{heading:>19}" for heading in ACCOUNT_HEADINGS)
    for name, account in (("You", figures.you), (rival, figures.rival)):
        yield f"{name:8}" + "".join(f"{terminal_dollars(cents):>19}" for cents in astuple(account))
    yield ""
    for heading, pot in zip(POT_HEADINGS, figures.pots.values(), strict=True):
        yield f"{heading}: {'-' if pot is None else terminal_dollars(pot)}"
    yield (
        f"The odds predicted {terminal_dollars(figures.predicted)} for your bets; "
        f"luck added {terminal_dollars(figures.luck)}."
    )
