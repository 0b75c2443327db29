"""Everything that the play page shows, worked out so that the template needn't."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from craps.dice import TOTALS, Dice
from craps.fairness import LONGEST_PHRASE, FairDice, commitment
from craps.money import LARGEST_AMOUNT, brief, short, to_the_cent, typeable
from craps.solo import events, wording
from craps.solo.commentary import Commentary
from craps.solo.session import Mode, Session, Shooter, Step

CHIPS = (1_00, 5_00, 25_00, 100_00)
POTS_SHOWN = 8


class LogLine(NamedTuple):
    id: str  # the same on every page, so that script can tell which lines are new
    words: str
    kind: str
    throw: events.Thrown | None
    hope: str  # for script to show between throws


class Score(NamedTuple):
    id: str
    look: str
    label: str
    words: str
    figure: str = ""  # the id of a sum of money, which is shown in place of the words
    cents: int = 0


class PlayView:
    chips = tuple(typeable(chip) for chip in CHIPS)
    longest_phrase = LONGEST_PHRASE

    def __init__(self, session: Session, dice: FairDice, player: int | None) -> None:
        self.session, self.commitment = session, commitment(dice.seed)
        self.reader = player if session.is_for_two else 0  # None when two share the screen
        self.me = self.reader or 0  # whose side of the scoreboard is the first
        self.phrases = phrases(session, self.reader)
        self.log = list(_lines(Commentary(session, self.reader), dice))
        self.throw = next((line.throw for line in reversed(self.log) if line.throw), None)

    @property
    def is_my_turn(self) -> bool:
        return self.reader in (None, self.session.turn)

    @property
    def asks_for_bet(self) -> bool:
        return self.is_my_turn and self.session.asks_for_bet

    @property
    def whose_turn(self) -> str:
        session = self.session
        if not session.is_for_two:
            return wording.line(events.TurnBegan(session.shooter), session)
        name = session.names[session.turn]
        if self.reader is None:
            return f"{name}, your turn"
        return "Your turn" if self.is_my_turn else f"{name}'s turn"

    @property
    def terms(self) -> str:
        """What there is to know before the bet."""
        session = self.session
        if (
            session.under_way
            or session.agreed
            or session.offered is not None
            or not self.is_my_turn
        ):
            return ""
        offer = events.opening(session.shooter, session.offer)[1:]
        return " ".join(
            [*(f"{wording.line(each, session)}." for each in offer), wording.side(session)]
        )

    @property
    def no_bet(self) -> str:
        """What stands in the place of the field for a bet."""
        session = self.session
        if not self.is_my_turn:
            doing = {Step.OFFER: "choose a bet", Step.COVER: "bet against you", Step.ROLL: "throw"}
            return f"Waiting for {session.names[session.turn]} to {doing[session.step]}."
        if session.shooter is Shooter.COMPUTER:
            return "Tap Roll, and the computer throws."
        if session.under_way and session.mode in (Mode.DUEL, Mode.TWO):
            return "You're all in." if not session.left_to_bet else "The bet can't go any higher."
        return "Your bet is made." if session.wager else "Throw when you're ready."

    @property
    def adding(self) -> str:
        session = self.session
        if not session.is_for_two:
            return f"You've bet {short(session.wager)}. Leave it empty to roll without adding."
        other = session.names[1 - session.turn]
        return (
            f"Just tap Roll, or add up to {short(self.most)}. {other} must match it. "
            "The bet can at most double."
        )

    @property
    def if_blank(self) -> str:
        """What the button bets while the field is empty."""
        if (usual := self.session.usual_bet) is None:
            return ""
        has_offered = self.session.step is Step.OFFER and len(self.session.games) > 1
        return f"{short(usual)} again" if has_offered else short(usual)

    @property
    def scores(self) -> list[Score]:
        session, ledger, names = self.session, self.session.ledger, wording.names(self.session)

        def side(player: int, id_: str, figure: str) -> Score:
            shoots = player == session.shooter.player and not session.ended
            look = f"player-{player}" * session.is_for_two + " shooting" * shoots
            if not session.mode.for_money:
                return Score(
                    id_, look, names[player], f"{(ledger.wins, ledger.losses)[player]:,} won"
                )
            name = "You" if session.is_for_two and player == self.reader else names[player]
            return Score(id_, look, name, "", figure, session.balances[player])

        middle = Score("middle", "pot", "Pot", "", "pot", session.pot)
        if not session.mode.for_money:
            middle = Score("middle", "pot", "Games", f"{ledger.games:,}")
        return [
            side(self.me, "mine", "balance"),
            middle,
            side(1 - self.me, "theirs", "rival-balance"),
        ]

    @property
    def faces(self) -> tuple[int, int]:
        return (self.throw.roll.first, self.throw.roll.second) if self.throw else (0, 0)

    @property
    def said(self) -> tuple[str, str, str]:
        return Commentary(self.session, self.reader).said(self.throw)

    @property
    def _winner(self) -> int | None:
        """Of the latest game, until the next has a bet."""
        session = self.session
        if not session.games or session.under_way or session.agreed or session.offered is not None:
            return None
        return int(not session.games[-1].won)

    @property
    def result(self) -> str:
        return (
            "" if self._winner is None else "won" if self.reader in (None, self._winner) else "lost"
        )

    @property
    def pot_to(self) -> str:
        """The side of the scoreboard that the latest pot slides to."""
        moves = self.result and self.session.games[-1].wager
        return "" if not moves else "mine" if self._winner == self.me else "theirs"

    @property
    def _addressed(self) -> int:
        return self.session.turn if self.reader is None else self.reader

    @property
    def strip(self) -> list[tuple[int, str, str]]:
        """(total, "win", "lose" or "", caption) for the next throw."""
        session, cells = self.session, []
        for total in TOTALS:
            if (first_wins := session.would_win(total)) is None:
                cells.append((total, "", "" if session.point else "point"))
                continue
            wins = first_wins == (self._addressed == 0)
            kind = "win" if wins else "lose"
            stake = to_the_cent(session.wager if wins else -session.wager)
            cells.append((total, kind, stake if session.wager else kind))
        return cells

    @property
    def strip_title(self) -> str:
        session = self.session
        whose = f"{session.names[session.turn]}'s" if self.reader is None else "Your"
        chance = f"{whose} chance to win is {wording.chance(session, self._addressed)}."
        return f"{chance} Next throw:"

    @property
    def most(self) -> int:
        session = self.session
        if session.is_for_two and session.under_way:
            return min(session.left_to_bet, session.most_to_add)
        return min(session.left_to_bet, LARGEST_AMOUNT)

    @property
    def shortcut(self) -> tuple[str, str, str] | None:
        """The chip beside the four: (word, caption, amount to put in the field)."""
        session, most, balance = self.session, self.most, self.session.balances[self.session.turn]
        mine = [game.wager for game in session.games if game.shooter is Shooter.YOU]
        if session.step is Step.COVER:  # its button has the whole offer
            return None
        if session.offer is not None and session.offer <= most:
            word, cents = "Match", session.offer
        elif not (session.under_way or session.is_for_two) and mine and 0 < mine[-1] < most:
            word, cents = "Again", mine[-1]
        elif balance > 0:  # credit is no part of it
            word, cents = "All in" if balance <= most else "Max", min(balance, most)
        else:
            return None
        return word, brief(cents), typeable(cents)

    @property
    def while_thrown(self) -> dict[str, int]:
        """The figures of the latest game before it was decided, for script to show meanwhile."""
        if self._winner is None:
            return {}
        pot, balances = self.session.games[-1].pot, list(self.session.balances)
        balances[self._winner] -= pot
        return {"balance": balances[self.me], "rival-balance": balances[1 - self.me], "pot": pot}

    @property
    def recent_pots(self) -> list[tuple[int, str, str]]:
        """(pot, CSS class, who won it), newest first."""
        names = wording.names(self.session)
        return [
            (pot, "won" if first_won == (self.me == 0) else "lost", names[not first_won])
            for _, pot, first_won in self.session.ledger.recent(POTS_SHOWN)[::-1]
        ]

    @property
    def has_long_sums(self) -> bool:
        session = self.session
        return max(abs(session.balance), abs(session.rival_balance), session.pot) >= 10_000_00


def phrases(session: Session, reader: int | None) -> list[tuple[int, str, str]]:
    """(player, label, phrase) for each that this browser may set."""
    if not session.is_for_two:
        return [(0, "Lucky phrase", session.phrase)]
    here = range(len(session.names)) if reader is None else [reader]
    return [(n, f"{session.names[n]}'s lucky phrase", session.phrases[n]) for n in here]


def _lines(commentary: Commentary, dice: Dice) -> Iterator[LogLine]:
    """Of the games that the session still remembers, and of the bets on the next."""
    session = commentary.session
    if not session.games or session.games[0].first_throw == 1:
        yield from _told("welcome", [events.Welcomed()], commentary)
    for game in filter(None, (*session.games, session.agreed)):
        story = events.story(game, session.settings, dice)
        yield from _told(str(game.first_throw), story, commentary, game.shooter)
    if session.offered is not None:
        story = events.opening(session.shooter, session.offered)
        yield from _told(str(session.tally.throws + 1), story, commentary)
    yield from _told("broke", events.ending(session), commentary)


def _told(
    key: str, story: Sequence[events.Event], commentary: Commentary, shooter: Shooter | None = None
) -> Iterator[LogLine]:
    for number, event in enumerate(story):
        throw = event if isinstance(event, events.Thrown) else None
        yield LogLine(
            f"line-{key}-{number}",
            wording.line(event, commentary.session),
            _kind(event, commentary.reader),
            throw,
            commentary.hope(shooter, throw) if shooter and throw else "",
        )


def _kind(event: events.Event, reader: int | None) -> str:
    if isinstance(event, events.Settled):
        return "won" if reader in (None, int(not event.won)) else "lost"
    return type(event).__name__.lower()
