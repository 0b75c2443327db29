"""Exact odds, solved from the same state machines that pay the players."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import cache

from craps.casino import cashier
from craps.casino.families import Family, Stage
from craps.casino.spot import Spot
from craps.dice import OUTCOMES
from craps.money import nearest_cent
from craps.rules import Points, next_point

# An undecided bet: what it remembers, and the table's point.
_State = tuple[Stage, int | None]
# The chance of arriving at each net win, or back at a state that is still being solved.
_Chances = dict[Fraction | _State, Fraction]

_CERTAIN = Fraction(1)
# No bet cares which die shows which face, so 21 throws stand for the 36.
_THROWS = [(roll, 1 if roll.is_pair else 2) for roll in OUTCOMES if roll.first <= roll.second]


def edge(spot: Spot) -> Fraction:
    """What the house keeps of each unit put down, which includes any commission paid up front."""
    paid = spot.commission.share if spot.commission and spot.commission.up_front else 0
    return cost(spot) / (1 + paid)


@cache
def cost(spot: Spot) -> Fraction:
    """What the house keeps for each unit of stake, per bet decided. A tie counts as decided."""
    return -sum((net * chance for net, chance in endings(spot).items()), Fraction(0))


def cost_of_100(edge: Fraction) -> int:
    """What the house keeps of $100 bet at this edge, in cents."""
    return nearest_cent(edge * 100_00)


@cache
def endings(spot: Spot) -> Mapping[Fraction, Fraction]:
    """The chance of each net win per unit of stake, after commission and before rounding."""
    solved = _solve(spot.family, spot.points)
    return {cashier.exact_net(spot, ratio): chance for ratio, chance in solved.items()}


@cache
def _solve(family: Family, points: Points) -> Mapping[Fraction, Fraction]:
    solved = _Solver(family, points).chances((None, None))
    return {net: chance for net, chance in solved.items() if isinstance(net, Fraction)}


class _Solver:
    def __init__(self, family: Family, points: Points) -> None:
        self._family, self._points = family, points
        self._solved: dict[_State, _Chances] = {}
        self._under_way: set[_State] = set()
        # Following a point that the bet ignores would multiply its states by seven.
        self._follows_point = any(
            family.resolve(None, point, roll) != family.resolve(None, None, roll)
            for point in points
            for roll, _ in _THROWS
            if roll.total == point
        )

    def chances(self, state: _State) -> _Chances:
        if state in self._solved:
            return self._solved[state]
        self._under_way.add(state)
        routes: defaultdict[Fraction | _State, list[tuple[int, Fraction]]] = defaultdict(list)
        for step, rolls in self._steps(state).items():
            if isinstance(step, tuple) and step not in self._under_way:
                for end, chance in self.chances(step).items():
                    routes[end].append((rolls, chance))
            else:
                routes[step].append((rolls, _CERTAIN))
        self._under_way.remove(state)
        # Coming back here is starting again, so the other routes share out all of the chance.
        leaving = len(OUTCOMES) - _ways(routes.pop(state, []))
        chances = {end: _ways(to_end) / leaving for end, to_end in routes.items()}
        if self._under_way.isdisjoint(chances):
            self._solved[state] = chances
        return chances

    def _steps(self, state: _State) -> Counter[Fraction | _State]:
        """How many of the 36 throws lead to each net win or next state."""
        stage, point = state
        steps: Counter[Fraction | _State] = Counter()
        for roll, ways in _THROWS:
            net, next_stage = self._family.resolve(stage, point, roll)
            puck = next_point(point, roll.total, self._points) if self._follows_point else None
            steps[(next_stage, puck) if net is None else net] += ways
        return steps


def _ways(routes: list[tuple[int, Fraction]]) -> Fraction:
    """The sum of throws × chance, reduced once: adding Fractions one by one is far slower."""
    common = math.lcm(*(chance.denominator for _, chance in routes))
    return Fraction(sum(n * c.numerator * (common // c.denominator) for n, c in routes), common)
