"""The houses that a host can choose in one tap."""

from dataclasses import dataclass, replace

from craps.casino.house import HouseRules


@dataclass(frozen=True, slots=True)
class NamedHouse:
    title: str
    about: str
    rules: HouseRules


_CASINO = HouseRules(centre_minimum=1_00, rounding="dollar")

USUAL = "home"
# The casino's form offers these as one choice, with a minimum.
CASINOS = ("casino-5", "casino-15", "casino-25")
# The party has taken its place on the form, but older links and forms still name it.
RETIRED = "first-timers"
NAMED = {
    USUAL: NamedHouse("Home game", "Bets start at $1", HouseRules()),
    RETIRED: NamedHouse("First-timers", "Just two bets", HouseRules(layout="simple")),
    "casino-5": NamedHouse("$5 table", "As in a casino", replace(_CASINO, minimum=5_00)),
    "casino-15": NamedHouse("$15 table", "As in a casino", replace(_CASINO, minimum=15_00)),
    "casino-25": NamedHouse(
        "$25 table", "As in a casino", replace(_CASINO, minimum=25_00, buy_in=1_000_00)
    ),
    "crapless": NamedHouse(
        "Crapless",
        "From $5. A first throw can't lose, but the house wins more",
        replace(_CASINO, minimum=5_00, game="crapless"),
    ),
}
OFFERED = {key: house for key, house in NAMED.items() if key != RETIRED}
