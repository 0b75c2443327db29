"""The ways in which players say that a bet changes, and the rule that each one means."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from craps.formats.validation import Json
from craps.money import LARGEST_AMOUNT
from craps.systems.strategy import MOST_STEPS

OWN_RULES = "own"
# From the first amount, the plan's number if it was given, and any later amounts.
MakeLadder = Callable[[int, int | None, Sequence[int]], list[int]]


@dataclass(frozen=True, slots=True)
class Plan:
    words: str
    ladder: MakeLadder
    keys: Json  # of a strategy file
    times: str = ""  # what its number is asked as, if it has one
    later: str = ""  # and its later amounts
    without_limit: Json | None = None  # the keys, if it can do with no number and no ladder
    is_optional: bool = False  # whether its number and amounts may be left empty
    counts_together: bool = True

    @property
    def times_are(self) -> str:
        """As in "After how many wins?"."""
        return self.times.partition("many ")[2].rstrip("?")

    @property
    def is_for_losses(self) -> bool:
        return self.keys.get("after_loss") == 1


def _doubled(first: int, times: int | None, _: Sequence[int]) -> list[int]:
    return [min(first * 2**n, LARGEST_AMOUNT) for n in range((times or 0) + 1)]


def _raised(first: int, times: int | None, by: Sequence[int]) -> list[int]:
    return [first + n * (by[0] if by else first) for n in range((times or MOST_STEPS - 1) + 1)]


def _changed(first: int, times: int | None, then: Sequence[int]) -> list[int]:
    return [first] * (times or 1) + list(then or [0])


def _listed(first: int, _: int | None, later: Sequence[int]) -> list[int]:
    return [first, *later]


_ON_WINS = {"after_win": 1, "after_loss": "reset"}
_ON_LOSSES = {"after_win": "reset", "after_loss": 1}
_AFRESH = {"new_shooter": "reset"}
_AT_MOST, _BY = "At most how many times?", "By how much?"

# fmt: off
PLANS = {
    "": Plan("Keep it the same", _listed, {}),
    "double-loss": Plan(
        "Double after a loss", _doubled, _ON_LOSSES | {"at_end": "reset"}, _AT_MOST,
        without_limit=_ON_LOSSES | {"after_loss": "double"},
        is_optional=True, counts_together=False),
    "double-win": Plan(
        "Double after a win", _doubled, _ON_WINS | {"at_end": "reset"}, _AT_MOST,
        without_limit=_ON_WINS | {"after_win": "double"},
        is_optional=True, counts_together=False),
    "raise-win": Plan(
        "Press (raise) after a win", _raised, _ON_WINS, _AT_MOST, _BY,
        without_limit=_ON_WINS | {"after_win": "press"},
        is_optional=True, counts_together=False),
    "raise-loss": Plan(
        "Up after a loss, down after a win", _raised, {"after_win": -1, "after_loss": 1},
        "At most how many steps up?", _BY, is_optional=True, counts_together=False),
    "change": Plan(
        "Change it after some wins", _changed, _ON_WINS, "After how many wins?", "Change it to"),
    "down-wins": Plan(
        "Take it down after some wins", _changed, _AFRESH | {"after_win": 1},
        "After how many wins?"),
    "down-throws": Plan(
        "Take it down after some throws", _changed, _AFRESH | {"after_throw": 1},
        "After how many throws?"),
    "list-wins": Plan("Follow my list as I win", _listed, _ON_WINS, later="The next bets"),
    "list-losses": Plan("Follow my list as I lose", _listed, _ON_LOSSES, later="The next bets"),
    OWN_RULES: Plan("Follow my own rules", _listed, {}, later="The next bets", is_optional=True),
}
# fmt: on
