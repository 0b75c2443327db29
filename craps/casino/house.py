"""The house rules, chosen when a table opens."""

from dataclasses import dataclass

from craps.dice import TOTALS
from craps.errors import IllegalMove
from craps.money import DOLLAR, LARGEST_AMOUNT, short
from craps.rules import POINTS, Points

# The most odds, as multiples of the bet that they back: on 2 or 12, on 3 or 11, and so on inwards.
ODDS = {
    "1x": (1,) * 5,
    "2x": (2,) * 5,
    "3x": (3,) * 5,
    "3-4-5x": (1, 2, 3, 4, 5),
    "5x": (5,) * 5,
    "10x": (10,) * 5,
    "20x": (20,) * 5,
    "100x": (100,) * 5,
}
FIELD_12 = {"double": 2, "triple": 3}
ROUNDINGS = {"cent": 1, "dollar": DOLLAR}
GAMES: dict[str, Points] = {"standard": POINTS, "crapless": tuple(n for n in TOTALS if n != 7)}

SUMS = ("buy_in", "minimum", "centre_minimum", "maximum")
CHOICES = {
    "odds": tuple(ODDS),
    "field_12": tuple(FIELD_12),
    "layout": ("full", "simple", "party"),
    "rounding": tuple(ROUNDINGS),
    "commission": ("on-win", "up-front"),
    "game": tuple(GAMES),
}
_PARTY_TOP_UP = 100_00
_SPOKEN = {
    "buy_in": "buy-in",
    "centre_minimum": "minimum for centre bets",
    "field_12": "field's 12",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """Money is in cents. A `centre_minimum` of None is the same as `minimum`."""

    buy_in: int = 500_00
    minimum: int = 1_00
    maximum: int = 5_000_00
    odds: str = "3-4-5x"
    field_12: str = "double"
    layout: str = "full"
    centre_minimum: int | None = None
    rounding: str = "cent"
    commission: str = "on-win"
    game: str = "standard"

    def __post_init__(self) -> None:
        sums = {key: getattr(self, key) for key in SUMS} | {"centre_minimum": self.least_in_centre}
        for key, cents in sums.items():
            if type(cents) is not int or not 0 < cents <= LARGEST_AMOUNT:
                raise _refusal(key, f"must be from $0.01 to {short(LARGEST_AMOUNT)}")
        for key in ("maximum", "buy_in"):
            if sums[key] < self.minimum:
                raise _refusal(key, f"can't be below the minimum, {short(self.minimum)}")
        if self.least_in_centre > self.maximum:
            raise _refusal("centre_minimum", f"can't be above the maximum, {short(self.maximum)}")
        for key, choices in CHOICES.items():
            if getattr(self, key) not in choices:
                raise _refusal(key, f"must be one of {', '.join(choices)}")
        if self.is_crapless and self.layout != "full":
            raise IllegalMove(
                "Crapless has no bet against the shooter, so it can't be a party or have two bets."
            )

    @property
    def least_in_centre(self) -> int:
        return self.minimum if self.centre_minimum is None else self.centre_minimum

    @property
    def is_crapless(self) -> bool:
        return self.game == "crapless"

    @property
    def is_party(self) -> bool:
        return self.layout == "party"

    @property
    def later_buy_in(self) -> int:
        """For a player who has run out of money."""
        return max(_PARTY_TOP_UP, self.minimum) if self.is_party else self.buy_in

    @property
    def points(self) -> Points:
        return GAMES[self.game]

    def odds_multiple(self, number: int) -> int:
        return ODDS[self.odds][5 - abs(number - 7)]


def _refusal(key: str, why: str) -> IllegalMove:
    return IllegalMove(f"The {_SPOKEN.get(key, key)} {why}.")


def odds_name(odds: str) -> str:
    """5× and 3-4-5×, as a page shows them."""
    return odds.replace("x", "×")
