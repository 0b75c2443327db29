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
Lanes = NDArray[np.intp]

_SIGNS = (-1, 0, 1)
_SEVEN = Roll(3, 4)
_TOTAL_OF = np.array([roll.total for roll in OUTCOMES], np.intp)

# A ticket is the first of four rows: its number or a 7 comes, with the point off or on.
_NO_TICKET, _ON_A_SEVEN, _WITH_A_POINT, _ROWS = 0, 1, 2, 4
_NEEDS = 3  # a row has the net, the sum wagered, the net that the rules count, and then this
# A session's numbers are bits, by total. A throw decides the bets on these.
_DECIDES = np.where(_SEVEN.total == _TOTAL_OF, 2**16 - 1, 1 << _TOTAL_OF).astype(np.uint16)
_SLOTS = max(TOTALS) + 1
_BIT = 1 << np.arange(_SLOTS, dtype=np.uint16)
_LOWEST = np.array([(bits & -bits).bit_length() - 1 for bits in range(1 << _SLOTS)])


class ComeCompiler(Compiler):
    """Also makes the tickets, as its states send new stakes to the numbers.

    Threads may read its arrays while one adds to them: they are replaced, and never shrink.
    """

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
        # By state and throw: the net that its own bets count, the row of a ticket that applies,
        # and for each spot the ticket that it sends to the number.
        self.facts: Integers = np.zeros((2 + len(self.spots), FIRST * len(OUTCOMES)), np.int64)
        self.facts[1] = np.tile(_ON_A_SEVEN * (_SEVEN.total == _TOTAL_OF), FIRST)
        self._tickets: dict[tuple[str, int], int] = {}
        super().__init__(player, budget)

    def row_of(self, state: int) -> list[Transition]:
        """By which spots are full, then by the sign of the throw's net, then by throw."""
        self.budget.spend(len(self.throws) * len(self._full))
        before, layout, memory = self._states[state - FIRST]
        rolled, row = self._roll(before, layout), []
        throws = [(self._player.notice(before, each.table), each) for each in rolled]
        for full, sign in product(self._full, _SIGNS):
            made = [self._move(*throw, memory, sign, full) for throw in throws]
            row += [made[place] for place in self._alike]
        point_row = _WITH_A_POINT * bool(before.point)
        facts = [
            [each.counted, point_row + _ON_A_SEVEN * (roll.total == 7), *self._sent(each.table)]
            for roll, each in zip(self.throws, rolled, strict=True)
        ]
        if (short := self.found * len(OUTCOMES) - self.facts.shape[1]) > 0:
            self.facts = np.pad(self.facts, ((0, 0), (0, short + self.facts.shape[1])))
        first = state * len(OUTCOMES)
        self.facts[:, first : first + len(OUTCOMES)] = np.array(facts)[self._alike].T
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
            backed = [
                player.bet_unchecked(t, player.next_bets(t, t.seats[0], idle)) for t in tables
            ]
            last = self._add([player.withdraw(table) for table in tables], number, None)
            self._tickets[key, stake] = self._add(backed, number, last)
        return self._tickets[key, stake]

    def _add(self, tables: list[Table], number: Roll, withdrawn: int | None) -> int:
        seat, ticket, rows = tables[0].seats[0], len(self.pays), []
        if not seat.bets:
            return _NO_TICKET
        needs = 0 if withdrawn is None else seat.worth - seat.rack  # none, once it has stopped
        for table, roll in product(tables, (number, _SEVEN)):
            after = table.roll(roll)
            counted = sum(self._player.nets(after, NAME).values())
            rows.append([after.seats[0].worth - seat.worth, wagered(after), counted, needs])
        self.pays = np.concatenate([self.pays, rows])
        self.withdrawn = np.append(self.withdrawn, [withdrawn or _NO_TICKET] * _ROWS)
        return ticket


class Tickets:
    """Of one part, in every lane of a batch. A throw visits only the lanes that it changes."""

    def __init__(self, compiler: ComeCompiler, lanes: int) -> None:
        self._compiler = compiler
        self._on = np.zeros((len(compiler.spots), lanes, _SLOTS), np.int32)  # by total
        self._taken = np.zeros((len(compiler.spots), lanes), np.uint16)  # which of those count
        self.to_rack = np.zeros(lanes, np.int64)  # minus what they need

    def any_in(self, lanes: Lanes) -> NDArray[np.bool_]:
        return np.asarray(self._taken.take(lanes, axis=1).any(axis=0))

    def throw(self, steps: Lanes, throws: Throws, money: Integers) -> None:
        """Pays into `money`, and moves each step along its row to the move that applies."""
        compiler = self._compiler
        own_net, ticket_row, *sent_by_spot = compiler.facts
        facts = steps // compiler.row_length
        facts *= len(OUTCOMES)
        facts += throws
        pays, decides = compiler.pays, _DECIDES.take(throws, mode="wrap")
        counted = own_net.take(facts, mode="wrap")
        along = np.ones(len(steps), np.int16)  # in sets of 36 throws; small numbers are quicker
        for place, (sent, limit) in enumerate(zip(sent_by_spot, compiler.limits, strict=True)):
            on, taken = self._on[place].reshape(-1), self._taken[place]
            decided = taken & decides
            taken ^= decided
            hit = (decided != 0).nonzero()[0]
            decided, rows = decided.take(hit), ticket_row.take(facts.take(hit), mode="wrap")
            while len(hit):  # a 7 decides several numbers, and each takes a turn
                tickets = on.take(hit * _SLOTS + _LOWEST.take(decided, mode="wrap"), mode="wrap")
                paid = pays.take(rows + tickets, axis=0, mode="wrap")
                for column, change in zip((*money.T, counted, self.to_rack), paid.T, strict=True):
                    np.add.at(column, hit, change)
                decided &= decided - 1
                more = (decided != 0).nonzero()[0]
                hit, decided, rows = hit.take(more), decided.take(more), rows.take(more)

            tickets = sent.take(facts, mode="wrap")
            moved = (has_moved := tickets != _NO_TICKET).nonzero()[0]
            tickets = tickets.take(moved)
            on[moved * _SLOTS + _TOTAL_OF.take(throws.take(moved), mode="wrap")] = tickets
            taken |= decides * has_moved
            np.subtract.at(self.to_rack, moved, pays[:, _NEEDS].take(tickets))
            along += (np.bitwise_count(taken) >= limit) * np.int16(len(_SIGNS) << place)
        along += counted > 0
        along -= counted < 0
        steps += along * len(OUTCOMES)

    def withdraw(self, lanes: Lanes) -> None:
        lanes = lanes[self.any_in(lanes)]
        left = self._on[:, lanes] = self._compiler.withdrawn.take(self._on.take(lanes, axis=1))
        self._taken[:, lanes] &= (left != _NO_TICKET) @ _BIT
        self.to_rack[lanes] = 0

    def keep(self, lanes: Lanes) -> None:
        self._on, self._taken = self._on.take(lanes, axis=1), self._taken.take(lanes, axis=1)
        self.to_rack = self.to_rack[lanes]
