"""The state of a solo session, and everything that can be read off it."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from craps.errors import IllegalMove
from craps.money import LARGEST_AMOUNT, nearest_cent
from craps.rules import judge, shooter_chance
from craps.stats import Tally

STAKE = 500_00
DEEPEST_DEBT = LARGEST_AMOUNT
LARGEST_OFFER = 75_00
OFFER_WHEN_BROKE = 15_00
POTS_KEPT = 100
GAMES_KEPT = 4


class Mode(StrEnum):
    DUEL = "duel"
    FRIENDLY = "friendly"
    PRACTICE = "practice"
    HOUSE = "house"
    TWO = "two"

    @property
    def for_money(self) -> bool:
        return self in (Mode.DUEL, Mode.HOUSE, Mode.TWO)

    @property
    def takes_turns(self) -> bool:
        return self in (Mode.DUEL, Mode.FRIENDLY, Mode.TWO)


class Shooter(StrEnum):
    YOU = "you"
    COMPUTER = "computer"
    FRIEND = "friend"

    @property
    def player(self) -> int:
        """0 for whoever started the session, and 1 for their rival."""
        return int(self is not Shooter.YOU)


class Step(StrEnum):
    """What the session is waiting for. Only a duel for two has the first three."""

    JOIN = "join"
    OFFER = "offer"
    COVER = "cover"
    ROLL = "roll"


@dataclass(frozen=True, slots=True)
class Settings:
    mode: Mode = Mode.DUEL
    stake: int = STAKE
    debt: bool = False

    def __post_init__(self) -> None:
        if self.mode is not Mode.HOUSE and (self.stake != STAKE or self.debt):
            raise IllegalMove("You can only choose a stake or debt when you play the house.")
        if self.stake <= 0:
            raise IllegalMove("You need some money to start with. Make the stake above $0.")


class Addition(NamedTuple):
    throws: int  # of its game, before it
    wanted: int
    added: int


@dataclass(frozen=True, slots=True)
class Game:
    """One game from its first throw. The faces aren't kept, as the dice can give them again."""

    shooter: Shooter
    first_throw: int
    throws: int = 0
    point: int | None = None
    wager: int = 0
    predicted: Fraction = Fraction(0)  # what the odds expect the wager to gain, in cents
    offer: int | None = None
    wanted: int = 0  # what the player tried to bet against the offer
    won: bool | None = None  # from the player's side; None while under way
    balance_after: int = 0
    additions: tuple[Addition, ...] = ()  # kept only in a duel for two

    @property
    def covered(self) -> int:
        return min(self.offer or 0, self.wanted)

    @property
    def pot(self) -> int:
        return 2 * self.wager

    @property
    def net(self) -> int:
        return self.wager if self.won else -self.wager

    @property
    def throw_numbers(self) -> range:
        return range(self.first_throw, self.first_throw + self.throws)


@dataclass(frozen=True, slots=True)
class Ledger:
    """Exact running totals of the decided games, and the last few pots."""

    games: int = 0
    wins: int = 0
    wagered: int = 0
    won: int = 0
    predicted: Fraction = Fraction(0)
    smallest_pot: int | None = None
    largest_pot: int | None = None
    pots: tuple[int, ...] = ()
    results: str = ""  # W or L for each of `pots`

    def add(self, game: Game) -> "Ledger":
        return Ledger(
            games=self.games + 1,
            wins=self.wins + bool(game.won),
            wagered=self.wagered + game.wager,
            won=self.won + (game.pot if game.won else 0),
            predicted=self.predicted + game.predicted,
            smallest_pot=min(pot for pot in (game.pot, self.smallest_pot) if pot is not None),
            largest_pot=max(game.pot, self.largest_pot or 0),
            pots=(*self.pots, game.pot)[-POTS_KEPT:],
            results=(self.results + ("W" if game.won else "L"))[-POTS_KEPT:],
        )

    @property
    def losses(self) -> int:
        return self.games - self.wins

    @property
    def net(self) -> int:
        return self.won - self.wagered

    @property
    def average_pot(self) -> int | None:
        return nearest_cent(Fraction(2 * self.wagered, self.games)) if self.games else None

    def recent(self, most: int = POTS_KEPT) -> list[tuple[int, int, bool]]:
        """(game number, pot, whether the player won it), oldest first."""
        pots, results = self.pots[-most:], self.results[-most:]
        numbers = range(self.games - len(pots) + 1, self.games + 1)
        return list(zip(numbers, pots, (result == "W" for result in results), strict=True))


@dataclass(frozen=True, slots=True)
class Session:
    settings: Settings = field(default_factory=Settings)
    phrase: str = ""
    tally: Tally = field(default_factory=Tally)
    ledger: Ledger = field(default_factory=Ledger)
    games: tuple[Game, ...] = ()  # the last few, for the log
    ended: bool = False
    # The rest belong to a duel for two.
    names: tuple[str, ...] = ()  # only one while it waits for a friend
    phrases: tuple[str, str] = ("", "")
    offered: int | None = None  # and not yet covered
    agreed: Game | None = None  # covered, and not yet thrown

    @property
    def mode(self) -> Mode:
        return self.settings.mode

    @property
    def is_for_two(self) -> bool:
        return self.settings.mode is Mode.TWO

    @property
    def step(self) -> Step:
        if not self.is_for_two or self.under_way or self.agreed:
            return Step.ROLL
        if not self.names[1:]:
            return Step.JOIN
        return Step.OFFER if self.offered is None else Step.COVER

    @property
    def turn(self) -> int:
        """The player who moves next."""
        return self.shooter.player ^ (self.step is Step.COVER) if self.is_for_two else 0

    @property
    def under_way(self) -> Game | None:
        return self.games[-1] if self.games and self.games[-1].won is None else None

    @property
    def shooter(self) -> Shooter:
        """Whose game is under way, or comes next."""
        if not (self.mode.takes_turns and self.ledger.games % 2):
            return Shooter.YOU
        return Shooter.FRIEND if self.is_for_two else Shooter.COMPUTER

    @property
    def point(self) -> int | None:
        return game.point if (game := self.under_way) else None

    @property
    def wager(self) -> int:
        return game.wager if (game := self.under_way or self.agreed) else 0

    @property
    def pot(self) -> int:
        return 2 * self.wager

    @property
    def balance(self) -> int:
        return self.settings.stake + self.ledger.net - self.wager

    @property
    def rival_balance(self) -> int:
        return self.settings.stake - self.ledger.net - self.wager

    @property
    def balances(self) -> tuple[int, int]:
        return self.balance, self.rival_balance

    @property
    def left_to_bet(self) -> int:
        return self.balances[self.turn] + (DEEPEST_DEBT if self.settings.debt else 0)

    @property
    def most_to_add(self) -> int:
        """What the other of two players must still match in this game, and is able to."""
        if not (game := self.under_way):
            return 0
        return min(2 * game.covered - game.wager, self.balances[1 - self.turn])

    @property
    def broke(self) -> bool:
        if not self.mode.for_money or self.under_way or self.agreed:
            return False
        return (min(self.balances) if self.is_for_two else self.left_to_bet) <= 0

    @property
    def asks_for_bet(self) -> bool:
        if self.ended or not self.mode.for_money:
            return False
        if self.is_for_two:
            return (
                self.step in (Step.OFFER, Step.COVER) or min(self.most_to_add, self.left_to_bet) > 0
            )
        return not self.under_way or (self.mode is Mode.DUEL and self.left_to_bet > 0)

    @property
    def offer(self) -> int | None:
        """What the shooter has bet, while the other side has yet to bet against it."""
        if not self.asks_for_bet or self.shooter is not Shooter.COMPUTER:
            return self.offered
        funds = self.rival_balance
        return min((funds + 1) // 2, LARGEST_OFFER) if funds > 0 else OFFER_WHEN_BROKE

    @property
    def usual_bet(self) -> int | None:
        """What one of two players means by a blank: the whole offer, or their stake again."""
        if self.offered is not None:
            return min(self.offered, self.left_to_bet)
        if self.step is not Step.OFFER or not self.games:
            return None
        stake = self.games[-2:][0].offer or 0
        return stake if stake <= self.left_to_bet else None

    @property
    def between_rounds(self) -> bool:
        has_begun = self.under_way or self.agreed or self.offered is not None
        return bool(self.games) and not has_begun and self.shooter is Shooter.YOU

    @property
    def chance(self) -> Fraction:
        """The player's chance of winning this game from here."""
        chance = shooter_chance(self.point)
        return chance if self.shooter is Shooter.YOU else 1 - chance

    @property
    def edge(self) -> Fraction:
        """What a cent bet now gains on average."""
        return 2 * self.chance - 1

    def would_win(self, total: int) -> bool | None:
        """Whether the player would win or lose by this total next, if either."""
        outcome = judge(self.point, total)
        return outcome.wins == (self.shooter is Shooter.YOU) if outcome.decides else None

    @property
    def takes_phrase(self) -> bool:
        return not self.games and not self.ended
