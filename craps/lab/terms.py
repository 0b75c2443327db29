"""What a simulation is asked to do, and the limits on asking."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from craps.casino import HouseRules
from craps.counts import parse_count
from craps.errors import IllegalMove, Malformed
from craps.money import parse_amount
from craps.systems.presets import title
from craps.systems.strategy import Strategy

MOST_GAMES = 10**12
MOST_SESSIONS = 10_000_000
MOST_ROLLS = 100_000
MOST_STRATEGIES = 30

SESSIONS = 10_000
ROLLS = 200
BANKROLL = 500_00
UNIT = 10_00
DEEP_POCKETS = 10**17
THROWS_AN_HOUR = 100

# The house rules that are a choice of words, and make a difference in the lab.
HOUSE_CHOICES = ("odds", "field_12", "game", "commission", "rounding")


@dataclass(frozen=True, slots=True, kw_only=True)
class Terms:
    """One session. Money is in cents; `stop_loss` and `goal` are sums lost and won."""

    rolls: int = ROLLS
    bankroll: int = BANKROLL
    unit: int = UNIT
    stop_loss: int | None = None
    goal: int | None = None
    house: HouseRules = field(default_factory=lambda: house())

    @property
    def floor(self) -> int:
        """A session stops when it is worth this or less."""
        return -1 if self.stop_loss is None else self.bankroll - self.stop_loss

    @property
    def ceiling(self) -> int:
        """A session stops when it is worth this or more."""
        return 2**62 if self.goal is None else self.bankroll + self.goal


@dataclass(frozen=True, slots=True)
class Contest:
    """Strategies that are to meet the same dice."""

    strategies: tuple[Strategy, ...]
    terms: Terms
    sessions: int
    seed: int

    def __post_init__(self) -> None:
        if not 1 <= len(self.strategies) <= MOST_STRATEGIES:
            raise Malformed(f"Compare from 1 to {MOST_STRATEGIES} systems at a time.")
        if refusal := why_unplayable(self.strategies, self.terms.house):
            raise Malformed(refusal)

    @property
    def titles(self) -> list[str]:
        """What to call the strategies. Namesakes are numbered."""
        plain = [title(strategy) for strategy in self.strategies]
        earlier = [plain[:place].count(name) for place, name in enumerate(plain)]
        return [f"{name} ({n + 1})" if n else name for name, n in zip(plain, earlier, strict=True)]


@dataclass(frozen=True, slots=True)
class Allowance:
    """How much work in plain Python a comparison may do."""

    walked: int  # throws spent on compiling each strategy
    plain: int  # throws played one by one, over all strategies that didn't compile
    spare: int = 0  # if given, the bets settled in a run that is cut short anyway


class TooLong(IllegalMove):
    """Not even one session of a strategy that didn't compile fits the allowance."""


COMMAND_ALLOWANCE = Allowance(walked=180_000, plain=1_000_000)


def house(maximum: int = HouseRules().maximum, **chosen: Any) -> HouseRules:
    """The lab's table has no minimum: the unit is the smallest bet."""
    return HouseRules(minimum=1, maximum=maximum, **chosen)


def why_unplayable(strategies: Iterable[Strategy], rules: HouseRules) -> str:
    reasons = ((title(each), each.why_unplayable(rules)) for each in strategies)
    return " ".join(f"{name} can't be played here. {why}" for name, why in reasons if why)


def parse_games(typed: str, quoted: int | None = None) -> int:
    return parse_count(typed, "games", MOST_GAMES, quoted=quoted)


def parse_sessions(typed: str, quoted: int | None = None) -> int:
    return parse_count(typed, "sessions", MOST_SESSIONS, quoted=quoted)


def parse_rolls(typed: str, quoted: int | None = None) -> int:
    return parse_count(typed, "throws", MOST_ROLLS, quoted=quoted)


def parse_sum(typed: str) -> int:
    if not (cents := parse_amount(typed)):
        raise Malformed("Type an amount above $0.")
    return cents
