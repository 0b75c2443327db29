"""A house's rules in sentences, with what they cost, for the table, the rules page and the lab."""

from craps.casino import HouseRules
from craps.casino.catalogue import spots
from craps.casino.house import ODDS, odds_name
from craps.lab.edges import edge
from craps.money import short
from craps.text import listed

LABELS = {
    "odds": "Odds allowed",
    "field_12": "Field pays on 12",
    "game": "Variant",
    "commission": "Commission",
    "rounding": "Winnings",
    "layout": "Layout",
}
_WORDS = {
    **{odds: odds_name(odds) for odds in ODDS},
    "on-win": "From wins",
    "up-front": "Up front",
    "cent": "To the cent",
    "dollar": "Whole dollars",
    "full": "Every bet",
    "simple": "Two bets",
}


def choice(value: str) -> str:
    """How a form shows one of the house's `CHOICES`."""
    return _WORDS.get(value, value.capitalize())


def limits(rules: HouseRules) -> str:
    said = f"You can bet from {short(rules.minimum)} to {short(rules.maximum)}."
    if rules.layout == "full" and rules.least_in_centre != rules.minimum:
        said += f" The long shots in the centre start at {short(rules.least_in_centre)}."
    return said


def odds_allowed(rules: HouseRules) -> str:
    """Spells out a name such as 3-4-5x."""
    (far, first), *rest = [(n, rules.odds_multiple(n)) for n in rules.points if n < 7]
    if all(times == first for _, times in rest):
        return f"{first}× the bet"
    others = [f"{times}× on {n} or {14 - n}" for n, times in rest]
    return listed([f"{first}× the bet on {far} or {14 - far}", *others])


def crapless_cost() -> str:
    """What the house keeps of a pass line bet."""
    crapless, standard = (
        f"{float(edge(spots(HouseRules(game=game))['pass'])):.2%}"
        for game in ("crapless", "standard")
    )
    return f"{crapless} on average, not the usual {standard}"


def unusual(rules: HouseRules) -> list[str]:
    """Where this house's variant or payouts differ from the home game's."""
    said = []
    if rules.is_crapless:
        said.append(
            "This table is crapless. A 7 wins on the first throw, and any other total becomes the "
            "point. That makes the pass line more expensive: the house keeps "
            f"{crapless_cost()}. You can't bet against the shooter."
        )
    has_commission = rules.layout == "full"
    if rules.rounding == "dollar":
        least = (
            " Commission, the fee on some bets, is rounded down too, but is at least $1."
            if has_commission
            else ""
        )
        said.append(f"Winnings are rounded down to whole dollars.{least}")
    if rules.commission == "up-front" and has_commission:
        said.append("You pay commission when you bet, whether you then win or lose.")
    return said
