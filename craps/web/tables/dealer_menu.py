"""What the viewer could say to the dealer just now, with the sums for each chip in the tray."""

from dataclasses import dataclass
from functools import cached_property

from craps.casino import cashier, dealer, offers, proper, shortcuts
from craps.casino.catalogue import odds_ratio, spots
from craps.casino.dealer import Numbers
from craps.casino.offers import OfferedStake
from craps.casino.payouts import Fate
from craps.casino.seat import Seat
from craps.casino.spot import Spot
from craps.casino.table import Table
from craps.money import brief, short
from craps.systems.names import SET_NAMES
from craps.web.tables.actions import FOR_ALL_BETS
from craps.web.tray import Tray


@dataclass(frozen=True, slots=True)
class Backing:
    """The odds that one bet could have."""

    bet: Spot
    odds: int  # that it has now
    offers: list[OfferedStake]
    first_wins: int  # what the first offer would win
    is_new: bool  # the last throw gave it its number


@dataclass(frozen=True, slots=True)
class PlaceSet:
    numbers: Numbers
    name: str
    listed: str  # its numbers, unless its name says them
    stakes: tuple[int, int]  # that are on them now, with the point and without

    def costs(self, sums: tuple[int, int]) -> list[str]:
        """What it takes to reach these sums from the stakes that are there."""
        more = (total - stake for total, stake in zip(sums, self.stakes, strict=True))
        return [
            f"add {brief(n)}" if n > 0 else f"{brief(-n)} back" if n else "same total" for n in more
        ]


class DealerMenu:
    def __init__(self, table: Table, seat: Seat) -> None:
        self._table, self._seat = table, seat
        by_chip = (proper.levels(table.rules, chip) for chip in Tray.of(table.rules).chips)
        self._steps = list(zip(*by_chip, strict=True))  # for each step, its level for each chip
        self.placed = tuple((n, seat.stake(f"place-{n}")) for n in dealer.placed(table, seat))
        self.placed_sum = sum(stake for _, stake in self.placed)

    @property
    def presses(self) -> list[OfferedStake]:
        """For one win only, so that another's buttons never come under the finger."""
        hits = offers.hits(self._table, self._seat)
        return offers.presses(self._table, self._seat, hits[0]) if hits else []

    @cached_property
    def backings(self) -> list[Backing]:
        """A bet that has just got its number comes first, then those with no odds."""
        table, seat = self._table, self._seat
        found = []
        for spot in shortcuts.backable(table, seat):
            bet = spots(table.rules)[spot.parent or ""]
            if possible := offers.odds(table, seat, spot):
                wins = cashier.winnings(spot, possible[0].stake, odds_ratio(spot, table.point))
                found.append(Backing(bet, seat.stake(spot.key), possible, wins, self._is_new(bet)))
        return sorted(found, key=lambda each: (each.odds > 0, not each.is_new))

    def odds_for(self, bet: Spot) -> list[OfferedStake]:
        return next((each.offers for each in self.backings if each.bet is bet), [])

    @property
    def is_urgent(self) -> bool:
        """A bet has just got its number, and has no odds yet."""
        return any(each.is_new and not each.odds for each in self.backings[:1])

    @property
    def all_odds(self) -> int:
        """What full odds on every bet would take."""
        return sum(shortcuts.full_odds(self._table, self._seat).chips.values())

    def _is_new(self, bet: Spot) -> bool:
        table = self._table
        if not bet.number:
            return table.last_roll is not None and table.last_roll.total == table.point
        own = (each for each in table.decisions if each.name == self._seat.name)
        return bet.key in {
            f"{each.spot}-{each.total}" for each in own if each.fate is Fate.TRAVELLED
        }

    @property
    def sets(self) -> list[PlaceSet]:
        return list(map(self._set, Numbers))

    @property
    def levels(self) -> list[tuple[str, list[tuple[str, int]]]]:
        """(action, for each chip its words and what the viewer's place bets would add up to)."""
        return [
            (f"level {step}", list(map(self._levelled, levels)))
            for step, levels in enumerate(self._steps)
        ]

    @cached_property
    def for_all(self) -> list[tuple[str, str, str]]:
        """(action, words, what they mean) for each call that would do something."""
        return [
            (
                verb,
                verb.replace("-", " ").capitalize(),
                meaning.format(short(-sum(moved.chips.values()))),
            )
            for verb, (call, meaning) in FOR_ALL_BETS.items()
            if (moved := call(self._table, self._seat))
        ]

    def sizes(self, numbers: Numbers) -> dict[str, list[tuple[int, int]]]:
        """By action, each chip's sum with the point and without."""
        rules, point = self._table.rules, self._table.point
        whole, skipping = numbers.at(rules), numbers.at(rules, point)
        return {
            f"place {numbers} {step}": [(self._sum(whole, n), self._sum(skipping, n)) for n in each]
            for step, each in enumerate(self._steps)
        }

    def _set(self, numbers: Numbers) -> PlaceSet:
        rules = self._table.rules
        whole, skipping = numbers.at(rules), numbers.at(rules, self._table.point)
        stakes = self._placed_on(whole), self._placed_on(skipping)
        if numbers is Numbers.ACROSS:
            every = "all ten" if rules.is_crapless else "all six"
            return PlaceSet(numbers, "Across", every, stakes)
        listed = ", ".join(map(str, whole)) if whole[2:] else ""
        return PlaceSet(numbers, SET_NAMES[numbers], listed, stakes)

    def _placed_on(self, numbers: list[int]) -> int:
        return sum(stake for n, stake in self.placed if n in numbers)

    def _levelled(self, level: int) -> tuple[str, int]:
        stakes = dealer.place_stakes(self._table, dict(self.placed), level).values()
        if (total := sum(stakes)) != self.placed_sum:
            return "Raise to" if total > self.placed_sum else "Lower to", total
        is_level = list(stakes) == [stake for _, stake in self.placed]
        return "Now" if is_level else "Level at", total

    def _sum(self, numbers: list[int], level: int) -> int:
        return sum(dealer.place_stakes(self._table, numbers, level).values())
