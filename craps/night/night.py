"""A night at one table: who played, and everything that its sheet will need."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from craps.casino.chips import Calls, Chips
from craps.casino.seat import Seat
from craps.casino.table import Table
from craps.dice import Roll
from craps.errors import IllegalMove
from craps.night.feats import Feats
from craps.rules import Outcome
from craps.stats import Tally

# Those who have left keep their place in the standings, so there can be more than the seats.
MOST_PLAYERS = 36


@dataclass(frozen=True, slots=True)
class Account:
    """Stakes count each time they are decided, and `won` includes the stake that came back."""

    bet: int = 0
    won: int = 0

    @property
    def net(self) -> int:
        return self.won - self.bet

    def __add__(self, other: "Account") -> "Account":
        return Account(self.bet + other.bet, self.won + other.won)


@dataclass(frozen=True, slots=True)
class Change:
    """What one tap did to a player's bets. Chips that came back are negative."""

    chips: Chips
    calls: Calls = field(default_factory=dict)  # as they were before it
    commissions: Chips = field(default_factory=dict)  # paid up front

    @property
    def added_to(self) -> list[str]:
        return [key for key, cents in self.chips.items() if cents > 0]


@dataclass(frozen=True, slots=True)
class Player:
    name: str
    buy_ins: int = 1
    phrase: str = ""
    left: bool = False
    cashed: int | None = None  # the rack of someone who has left and whose seat is free again
    changes: tuple[Change, ...] = ()  # since the last throw, for Undo
    usual: Chips = field(default_factory=dict)  # the layout when last there was one, for Repeat
    accounts: Mapping[str, Account] = field(default_factory=dict)  # by the name of a Kind
    risked: Chips = field(default_factory=dict)  # by the spot that was chosen, for the odds
    rounded_away: Fraction = Fraction(0)  # the cents that whole-dollar payouts cost on average
    feats: Feats = field(default_factory=Feats)


@dataclass(frozen=True, slots=True)
class Hand:
    shooter: str = ""
    throws: int = 0


@dataclass(frozen=True, slots=True)
class Best:
    """The most so far, and all who have reached it, in that order."""

    most: int = 0
    names: tuple[str, ...] = ()

    def after(self, name: str, reached: int) -> "Best":
        if reached > self.most:
            return Best(reached, (name,))
        equals = 0 < reached == self.most and name not in self.names
        return Best(reached, (*self.names, name)) if equals else self


@dataclass(frozen=True, slots=True)
class Night:
    table: Table
    players: tuple[Player, ...] = ()
    tally: Tally = field(default_factory=Tally)
    recent: tuple[tuple[Roll, Outcome], ...] = ()
    hand: Hand = field(default_factory=Hand)
    longest_hand: Best = field(default_factory=Best)  # in throws
    ended: bool = False
    points_made: int = 0  # in `hand`
    biggest_win: Best = field(default_factory=Best)  # what one throw won, less what it cost
    last_point: int | None = None  # as it stood before the last throw
    throws_in_feats: int = 0  # fewer than all, if an earlier release began the night
    own_dice: bool = False  # the players throw real dice, and enter what they show
    earlier: "Night | None" = None  # just before the last throw, while that can be taken back
    returned: int = 0  # the stakes that real dice had left undecided at the end

    @property
    def throws(self) -> int:
        return self.tally.throws

    @property
    def phrase(self) -> str:
        return "\n".join(player.phrase for player in self.players if player.phrase)

    @property
    def shooter(self) -> int | None:
        return next((n for n, p in enumerate(self.players) if p.name == self.table.shooter), None)

    @property
    def seated(self) -> list[int]:
        return [number for number, player in enumerate(self.players) if not player.left]

    def player(self, number: int) -> Player:
        if not 0 <= number < len(self.players):
            raise IllegalMove("There is no such player at this table.")
        return self.players[number]

    def check_not_over(self) -> None:
        if self.ended:
            raise IllegalMove("Play at this table is over.")

    def check_seated(self, number: int) -> None:
        if (player := self.player(number)).left:
            raise IllegalMove(f"{player.name} has left the table.")

    def seat(self, number: int) -> Seat:
        player = self.player(number)
        if player.cashed is not None:
            return Seat(player.name, player.cashed)
        return self.table.seat(player.name)

    def is_broke(self, number: int) -> bool:
        seat = self.seat(number)
        return not seat.bets and seat.rack < self.table.rules.minimum

    def needs_money(self, number: int) -> bool:
        """At a party that includes someone who is all in, so that they can still guess."""
        table = self.table
        if table.rules.is_party and table.point:
            return self.seat(number).rack < table.rules.minimum
        return self.is_broke(number)

    def is_out(self, number: int) -> bool:
        """Too poor to shoot, which nobody is at a party."""
        return self.is_broke(number) and not self.table.rules.is_party

    def not_shooting(self, away: frozenset[int]) -> set[str]:
        """Whom the dice pass over when they go round."""
        return {
            player.name
            for number, player in enumerate(self.players)
            if player.left or number in away or self.is_out(number)
        }

    def takes_phrase(self, number: int) -> bool:
        return not (self.throws or self.ended or self.own_dice or self.player(number).phrase)

    def with_player(self, number: int, changed: Player, table: Table | None = None) -> "Night":
        players = (*self.players[:number], changed, *self.players[number + 1 :])
        return replace(self, players=players, table=table or self.table)
