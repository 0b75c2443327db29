"""Come and don't come bets that have reached their numbers, kept outside a part's states.

With a progression, every number can hold a different stake, which makes far too many states. So
each session keeps a ticket for each of its numbers, as it keeps its own rack. What a ticket pays is
found at a real table. The rest of the part is compiled as usual, but with a move for all that the
tickets can tell it: whether the throw won or lost on the whole, and whether there is room for
another bet.
"""

from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from craps.casino import Table
from craps.casino.payouts import Fate
from craps.casino.seat import Bet
from craps.casino.table import with_seat
from craps.dice import OUTCOMES, TOTALS, Roll
from craps.lab.compiler import FIRST, Budget, Compiler, Transition
from craps.lab.dice_stream import Throws
from craps.lab.terms import DEEP_POCKETS
from craps.systems.player import NAME, StrategyPlayer, wagered
from craps.systems.strategy import places

Integers = NDArray[np.int64]

_SIGNS = (-1, 0, 1)
_SEVEN = Roll(3, 4)
_TOTAL_OF = np.array([roll.total for roll in OUTCOMES], np.intp)

# A ticket is the first of four rows: its number or a 7 comes, with the point off or on.
_NO_TICKET, _ON_A_SEVEN, _WITH_A_POINT, _ROWS = 0, 1, 2, 4
# A row's columns. One column holds both what a bet needs and a count of 1, to be added up together.
_NET, _WAGERED, _COUNTED, _HELD = range(4)
_COUNT_BITS = 4
# What a state knows about each throw. A column follows for each spot: the ticket that it sends.
_OWN_NET, _POINT_ROW, _SENT = range(3)


class ComeCompiler(Compiler):
    """Threads may read its arrays while one adds to them: they are replaced, and never shrink."""

    def __init__(self, player: StrategyPlayer, budget: Budget) -> None:
        self.spots = [spot for spot in player.own_spots if spot.travels]
        self.limits = [player.most_at_once(spot) for spot in self.spots]
        self._numbered = {key for spot in self.spots for key in places(spot.key)[1:]}
        # Which spots have no room. The first spot changes fastest.
        self._full = [
            tuple(spot for spot, is_full in zip(self.spots, each[::-1], strict=True) if is_full)
            for each in product((False, True), repeat=len(self.spots))
        ]
        self.row_length = len(OUTCOMES) * len(_SIGNS) * len(self._full)
        self.pays: Integers = np.zeros((_ROWS, 4), np.int64)
        self.withdrawn: Integers = np.zeros(_ROWS, np.int64)  # a ticket, once its session stops
        self.facts: Integers = np.zeros((FIRST * len(OUTCOMES), _SENT + len(self.spots)), np.int64)
        self.points = self.spots[0].points
        self._tickets: dict[tuple[str, int], int] = {}
        super().__init__(player, budget)

    def row_of(self, state: int) -> list[Transition]:
        """By which spots are full, then by the sign of the throw's net, then by throw."""
        self.budget.spend(len(self.throws) * len(self._full), len(self._player.own_spots))
        before, memory = self._states[state - FIRST]
        rolled, row = self._roll(before), []
        for full, sign in product(self._full, _SIGNS):
            made = [self._move(before, each, memory, sign, full) for each in rolled]
            row += [made[place] for place in self._alike]
        facts = [
            [each.counted, _WITH_A_POINT * bool(before.point), *self._sent(each.table)]
            for each in rolled
        ]
        if (short := self.found * len(OUTCOMES) - len(self.facts)) > 0:
            self.facts = np.pad(self.facts, ((0, short + len(self.facts)), (0, 0)))
        first = state * len(OUTCOMES)
        self.facts[first : first + len(OUTCOMES)] = [facts[place] for place in self._alike]
        return row

    def _kept(self, table: Table) -> Table:
        seat = table.seats[0]
        if self._numbered.isdisjoint(seat.bets):
            return table
        bets = {key: bet for key, bet in seat.bets.items() if key not in self._numbered}
        return with_seat(table, replace(seat, bets=bets))

    def _sent(self, after: Table) -> list[int]:
        """For each spot, the ticket of the bet that this throw moved to a number."""
        moved = {each.spot: each for each in after.decisions if each.fate is Fate.TRAVELLED}
        return [
            self._ticket(f"{spot.key}-{it.total}", it.stake, after.last_roll)
            if (it := moved.get(spot.key)) and after.last_roll
            else _NO_TICKET
            for spot in self.spots
        ]

    def _ticket(self, key: str, stake: int, number: Roll) -> int:
        if (key, stake) not in self._tickets:
            player, empty = self._player, self._player.sit_down(DEEP_POCKETS)
            alone = with_seat(empty, replace(empty.seats[0], bets={key: Bet(stake)}))
            idle = player.resting(player.start, player.own_spots)
            tables = [replace(alone, point=point, new_shooter=False) for point in (None, 4)]
            backed = [player.bet(t, player.next_bets(t, t.seats[0], idle)) for t in tables]
            last = self._add([player.withdraw(table) for table in tables], number, None)
            self._tickets[key, stake] = self._add(backed, number, last)
        return self._tickets[key, stake]

    def _add(self, tables: list[Table], number: Roll, withdrawn: int | None) -> int:
        """A ticket that is withdrawn already needs nothing from the rack."""
        seat, ticket, rows = tables[0].seats[0], len(self.pays), []
        if not seat.bets:
            return _NO_TICKET
        held = 1 + (0 if withdrawn is None else (seat.worth - seat.rack) << _COUNT_BITS)
        for table, roll in product(tables, (number, _SEVEN)):
            after = table.roll(roll)
            counted = sum(self._player.nets(after, NAME).values())
            rows.append([after.seats[0].worth - seat.worth, wagered(after), counted, held])
        self.pays = np.concatenate([self.pays, rows])
        self.withdrawn = np.append(self.withdrawn, [withdrawn or _NO_TICKET] * _ROWS)
        return ticket


class Tickets:
    """Of one part, in every session of a batch."""

    def __init__(self, compiler: ComeCompiler, lanes: int) -> None:
        self._compiler, self._lanes = compiler, np.arange(lanes)
        self._on = np.zeros((len(compiler.spots), max(TOTALS) + 1, lanes), np.int64)  # by total
        self._held = np.zeros((len(compiler.spots), lanes), np.int64)
        self._numbers = np.array(compiler.points)[:, None]

    @property
    def needs(self) -> Integers:
        return np.asarray((self._held >> _COUNT_BITS).sum(axis=0))

    def any_in(self, lanes: NDArray[np.intp]) -> NDArray[np.bool_]:
        return np.asarray(self._held[:, lanes].any(axis=0))

    def throw(self, states: NDArray[np.intp], throws: Throws, money: Integers) -> Integers:
        """Pays into `money`. Returns how far along its row each session's move is."""
        compiler, lanes = self._compiler, len(self._lanes)
        facts = compiler.facts.take(
            states // (compiler.row_length // len(OUTCOMES)) + throws, axis=0, mode="wrap"
        )
        pays, totals = compiler.pays, _TOTAL_OF.take(throws, mode="wrap")
        cells, sevens = totals * lanes + self._lanes, np.flatnonzero(totals == _SEVEN.total)
        counted, point_row, full = facts[:, _OWN_NET], facts[:, _POINT_ROW], np.int64(0)
        for place, (on, held) in enumerate(zip(self._on, self._held, strict=True)):
            paid = pays.take(on.take(cells, mode="wrap") + point_row, axis=0, mode="wrap")
            every = self._numbers * lanes + sevens
            rows = on.take(every, mode="wrap") + (point_row[sevens] + _ON_A_SEVEN)
            paid[sevens] = pays.take(rows, axis=0, mode="wrap").sum(axis=0)
            sent = facts[:, _SENT + place]
            on.reshape(-1)[every] = _NO_TICKET
            on.reshape(-1)[cells] = sent
            money[:, 0] += paid[:, _NET]
            money[:, 1] += paid[:, _WAGERED]
            counted = counted + paid[:, _COUNTED]
            held += pays[:, _HELD].take(sent, mode="wrap") - paid[:, _HELD]
            is_full = held & (2**_COUNT_BITS - 1) >= compiler.limits[place]
            full = full + is_full * (len(_SIGNS) << place)
        moves: Integers = (np.sign(counted) + 1 + full) * len(OUTCOMES) + throws
        return moves

    def withdraw(self, lanes: NDArray[np.intp]) -> None:
        left = self._on[:, :, lanes] = self._compiler.withdrawn[self._on[:, :, lanes]]
        self._held[:, lanes] = self._compiler.pays[left, _HELD].sum(axis=1)
