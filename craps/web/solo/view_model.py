"""Everything that the play page shows, worked out so that the template needn't."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from craps import stickman
from craps.dice import TOTALS, Dice
from craps.fairness import LONGEST_PHRASE, FairDice, commitment
from craps.money import LARGEST_AMOUNT, brief, to_the_cent, typeable
from craps.solo import events, wording
from craps.solo.session import Mode, Session, Shooter

CHIPS = (1_00, 5_00, 25_00, 100_00)
POTS_SHOWN = 8


class LogLine(NamedTuple):
    id: str  # the same on every page, so that script can tell which lines are new
    words: str
    kind: str
    throw: events.Thrown | None
    hope: str | None  # for script to show between throws, so only in the latest game


class Score(NamedTuple):
    id: str
    look: str
    label: str
    words: str
    figure: str = ""  # the id of a sum of money, which is shown in place of the words
    cents: int = 0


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
        log = list(_lines(session, dice))
        latest = next((line.throw for line in reversed(log) if line.throw), None)
        return cls(session, commitment(dice.seed), log, latest)

    @property
    def opening(self) -> list[str]:
        said = events.opening(self.session.shooter, self.session.offer)
        return [wording.line(event, self.session.mode) for event in said]

    @property
    def scores(self) -> list[Score]:
        session, ledger, rival = self.session, self.session.ledger, wording.rival(self.session.mode)
        mine, theirs = (
            "shooting" if s is session.shooter and not session.ended else "" for s in Shooter
        )
        if not session.mode.for_money:
            return [
                Score("mine", mine, "You", f"{ledger.wins:,} won"),
                Score("middle", "pot", "Games", f"{ledger.games:,}"),
                Score("theirs", theirs, rival, f"{ledger.losses:,} won"),
            ]
        return [
            Score("mine", mine, "You", "", "balance", session.balance),
            Score("middle", "pot", "Pot", "", "pot", session.pot),
            Score("theirs", theirs, rival, "", "rival-balance", session.rival_balance),
        ]

    @property
    def faces(self) -> tuple[int, int]:
        return (self.throw.roll.first, self.throw.roll.second) if self.throw else (5, 2)

    @property
    def said(self) -> tuple[str, str, str]:
        """The stickman's call, what the latest throw did, and why."""
        if not (throw := self.throw):
            return "A new game", "The dice are yours", wording.FIRST_THROW
        game, call = self.session.games[-1], stickman.call(throw.roll, throw.outcome)
        return call, wording.headline(game, throw), wording.explanation(game, throw)

    @property
    def result(self) -> str:
        won = self.session.games[-1].won if self.session.games else None
        return "" if won is None else "won" if won else "lost"

    @property
    def pot_to(self) -> str:
        """The side of the scoreboard that the latest pot slides to."""
        moves = self.result and self.session.games[-1].wager
        return "" if not moves else "mine" if self.result == "won" else "theirs"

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
        is_mine = self.session.shooter is Shooter.YOU
        return "On your first throw" if is_mine else "For you, on the computer's first throw"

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
            word = "All in" if session.balance <= most else "Max"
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


def _lines(session: Session, dice: Dice) -> Iterator[LogLine]:
    """Of the games that the session still remembers."""
    if not session.games or session.games[0].first_throw == 1:
        yield from _told("welcome", [events.Welcomed()], session.mode)
    for game in session.games:
        story = events.story(game, session.settings, dice)
        shooter = game.shooter if game is session.games[-1] else None
        yield from _told(str(game.first_throw), story, session.mode, shooter)
    if session.broke:
        yield from _told("broke", [events.WentBroke()], session.mode)


def _told(
    key: str, story: Sequence[events.Event], mode: Mode, shooter: Shooter | None = None
) -> Iterator[LogLine]:
    for number, event in enumerate(story):
        throw = event if isinstance(event, events.Thrown) else None
        yield LogLine(
            f"line-{key}-{number}",
            wording.line(event, mode),
            _kind(event),
            throw,
            wording.hope(shooter, throw) if shooter and throw else None,
        )


def _kind(event: events.Event) -> str:
    if isinstance(event, events.Settled):
        return "won" if event.won else "lost"
    return type(event).__name__.lower()
