"""The house rules, chosen when a table opens."""

from dataclasses import dataclass

from craps.errors import IllegalMove
from craps.money import LARGEST_AMOUNT, short

# The most odds on 4 or 10, on 5 or 9, and on 6 or 8, as multiples of the bet that they back.
ODDS = {
    "1x": (1, 1, 1),
    "2x": (2, 2, 2),
    "3-4-5x": (3, 4, 5),
    "5x": (5, 5, 5),
    "10x": (10, 10, 10),
}
FIELD_12 = {"double": 2, "triple": 3}
LAYOUTS = ("full", "simple")


@dataclass(frozen=True, slots=True, kw_only=True)
class HouseRules:
    """Money is in cents."""

    buy_in: int = 500_00
    minimum: int = 1_00
    maximum: int = 5_000_00
    odds: str = "3-4-5x"
    field_12: str = "double"
    layout: str = "full"

    def __post_init__(self) -> None:
        sums = {"buy-in": self.buy_in, "minimum": self.minimum, "maximum": self.maximum}
        for name, cents in sums.items():
            if type(cents) is not int or not 0 < cents <= LARGEST_AMOUNT:
                raise IllegalMove(f"The {name} must be from $0.01 to {short(LARGEST_AMOUNT)}.")
        for name in ("maximum", "buy-in"):
            if sums[name] < self.minimum:
                raise IllegalMove(f"The {name} can't be below the minimum, {short(self.minimum)}.")
        for name, chosen, choices in (
            ("odds", self.odds, tuple(ODDS)),
            ("field's 12", self.field_12, tuple(FIELD_12)),
            ("layout", self.layout, LAYOUTS),
        ):
            if chosen not in choices:
                raise IllegalMove(f"The {name} must be one of {', '.join(choices)}.")

    def odds_multiple(self, number: int) -> int:
        return ODDS[self.odds][3 - abs(number - 7)]


def odds_name(odds: str) -> str:
    """5× and 3-4-5×, as a page shows them."""
    return "-".join(map(str, dict.fromkeys(ODDS[odds]))) + "×"
