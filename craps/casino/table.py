"""A casino table. Every move returns a new table, or raises `IllegalMove` with the reason."""

from collections.abc import Collection
from dataclasses import KW_ONLY, dataclass, field, replace

from craps.casino import legality
from craps.casino.catalogue import spots, why_absent
from craps.casino.house import HouseRules
from craps.casino.payouts import Decision, settle
from craps.casino.seat import Seat, staked
from craps.casino.spot import Spot
from craps.dice import Roll
from craps.errors import IllegalMove
from craps.rules import Outcome, judge, next_point

MOST_SEATS = 12


@dataclass(frozen=True, slots=True)
class Table:
    """Money is in cents. `point` is None on a come-out."""

    rules: HouseRules = field(default_factory=HouseRules)
    _: KW_ONLY
    seats: tuple[Seat, ...] = ()
    point: int | None = None
    shooter: str | None = None
    new_shooter: bool = True  # the shooter hasn't thrown yet
    last_roll: Roll | None = None
    decisions: tuple[Decision, ...] = ()  # what `last_roll` did

    def seat(self, name: str) -> Seat:
        for seat in self.seats:
            if seat.name == name:
                return seat
        raise IllegalMove(f"Nobody called {name} is at this table.")

    def join(self, name: str, rack: int | None = None) -> "Table":
        """Take the next seat, with the house's buy-in unless `rack` says otherwise."""
        rack = self.rules.buy_in if rack is None else rack
        if not isinstance(name, str) or not name.strip():
            raise IllegalMove("A seat needs a name.")
        if type(rack) is not int or rack < 0:
            raise IllegalMove("A rack is a whole number of cents, and not negative.")
        if any(seat.name == name for seat in self.seats):
            raise IllegalMove(f"{name} is already at this table.")
        if len(self.seats) >= MOST_SEATS:
            raise IllegalMove(f"All {MOST_SEATS} seats are taken.")
        return replace(self, seats=(*self.seats, Seat(name, rack)), shooter=self.shooter or name)

    def bet(self, name: str, spot: str, cents: int) -> "Table":
        """Add to what is on that spot."""
        return with_seat(self, with_bet(self, self.seat(name), find_spot(self, spot), cents))

    def take_down(self, name: str, spot: str) -> "Table":
        """Return a bet to the rack, and any odds behind it."""
        seat, catalogue = self.seat(name), spots(self.rules)
        _refuse(legality.why_not_take_down(self, seat, find_spot(self, spot)))
        for key, bet in seat.bets.items():
            if spot in (key, catalogue[key].parent):
                seat = staked(seat, catalogue[key], -bet.stake)
        return with_seat(self, seat)

    def call(self, name: str, spot: str, on: bool | None) -> "Table":
        """Call a bet on or off for as long as it stands. None goes back to the spot's custom."""
        seat = self.seat(name)
        _refuse(legality.why_not_call(seat, find_spot(self, spot)))
        called = replace(seat.bets[spot], called=None if on is None else bool(on))
        return with_seat(self, replace(seat, bets={**seat.bets, spot: called}))

    def roll(self, roll: Roll, *, away: Collection[str] = ()) -> "Table":
        """Settle every bet, then move the puck. If the dice go round, they skip those `away`."""
        if self.shooter is None:
            raise IllegalMove("Nobody is at the table to throw the dice.")
        catalogue = spots(self.rules)
        settled = [settle(seat, catalogue, self.point, roll) for seat in self.seats]
        seven_out = judge(self.point, roll.total) is Outcome.SEVEN_OUT
        table = replace(
            self,
            seats=tuple(seat for seat, _ in settled),
            point=next_point(self.point, roll.total, self.rules.points),
            new_shooter=seven_out,
            last_roll=roll,
            decisions=tuple(decision for _, decisions in settled for decision in decisions),
        )
        dice_go_round = seven_out or not _may_shoot(table, table.seat(self.shooter))
        return table.pass_dice(away=away) if dice_go_round and next_shooter(table, away) else table

    def pass_dice(self, *, away: Collection[str] = ()) -> "Table":
        """Hand the dice to the next seat that has money and isn't `away`. The point stands."""
        if not (shooter := next_shooter(self, away)):
            raise IllegalMove("Nobody else is here to take the dice.")
        return replace(self, shooter=shooter, new_shooter=True)


def next_shooter(table: Table, away: Collection[str]) -> str | None:
    here = next((n for n, seat in enumerate(table.seats) if seat.name == table.shooter), 0)
    others = table.seats[here + 1 :] + table.seats[:here]
    return next(
        (seat.name for seat in others if seat.name not in away and _may_shoot(table, seat)), None
    )


def _may_shoot(table: Table, seat: Seat) -> bool:
    return bool(seat.worth) or table.rules.is_party


def find_spot(table: Table, key: str) -> Spot:
    if spot := spots(table.rules).get(key):
        return spot
    raise IllegalMove(why_absent(table.rules, key))


def with_bet(table: Table, seat: Seat, spot: Spot, cents: int) -> Seat:
    """Checked by the table's rules. Several bets can be made before the seat is put back."""
    _refuse(legality.why_not_bet(table, seat, spot, cents))
    return staked(seat, spot, cents)


def with_seat(table: Table, changed: Seat) -> Table:
    return replace(
        table, seats=tuple(changed if s.name == changed.name else s for s in table.seats)
    )


def _refuse(reason: str | None) -> None:
    if reason:
        raise IllegalMove(reason)
