"""crapssim making the bets of each timed system, at a $10 unit: by its own strategies where it has
them, and else by the plainest subclass that keeps the same steps.
"""

from collections.abc import Callable, Sequence

from crapssim.bet import Bet, Come, DontCome, DontPass, Field, HardWay, PassLine, Place
from crapssim.strategy.examples import Pass2Come
from crapssim.strategy.odds import (
    ComeOddsMultiplier,
    DontComeOddsMultiplier,
    DontPassOddsMultiplier,
    PassLineOddsMultiplier,
)
from crapssim.strategy.single_bet import (
    BetAll,
    BetDontPass,
    BetField,
    BetPassLine,
    BetPlace,
    BetSmall,
    BetTall,
)
from crapssim.strategy.tools import AddIfPointOn, CountStrategy, Strategy

INSIDE = {5: 10, 6: 12, 8: 12, 9: 10}
ACROSS = {4: 10, **INSIDE, 10: 10}
FAR = 99  # steps: back to the start


class Ladder(Strategy):
    """Each step is a list of bets. A win or a loss on any of them moves so many steps."""

    def __init__(
        self,
        steps: Sequence[Sequence[Bet]],
        win: int = 1,
        loss: int = -FAR,
        *,
        wraps: bool = False,
        each_shooter: bool = False,
    ) -> None:
        self.steps, self.win, self.loss, self.step = steps, win, loss, 0
        self.wraps, self.each_shooter = wraps, each_shooter
        self.own = {name_of(bet) for step in steps for bet in step}

    def completed(self, player) -> bool:
        return False

    def after_roll(self, player) -> None:
        results = [bet.get_result(player.table) for bet in player.bets if name_of(bet) in self.own]
        step = (
            self.step
            + self.win * any(r.won for r in results)
            + self.loss * any(r.lost for r in results)
        )
        self.step = (
            max(step, 0) if step < len(self.steps) else 0 if self.wraps else len(self.steps) - 1
        )

    def update_bets(self, player) -> None:
        if self.each_shooter and player.table.new_shooter:
            self.step = 0
        wanted = {name_of(bet): bet for bet in self.steps[self.step]}
        standing = {name_of(bet): bet for bet in player.bets}
        for name in self.own:
            old, new = standing.get(name), wanted.get(name)
            if old and (not new or old.amount != new.amount):
                player.remove_bet(old)
            elif old:
                continue
            if new and (old or not isinstance(new, Place) or player.table.point == "On"):
                player.add_bet(new.copy())


class FiveCount(BetPlace):
    count = 0

    def after_roll(self, player) -> None:
        total = player.table.dice.total
        if total == 7 and player.table.point == "On":
            self.count = 0
        elif 0 < self.count < 4 or total in ACROSS:
            self.count += 1

    def update_bets(self, player) -> None:
        if self.count >= 5:
            super().update_bets(player)


class ComeLadder(Ladder):
    """For bets that travel to their numbers, up to `most` at once."""

    def __init__(
        self, bet: type[Bet], stakes: Sequence[int], most: int, win: int, loss: int
    ) -> None:
        super().__init__([[bet(stake)] for stake in stakes], win, loss)
        self.bet, self.most = bet, most

    def after_roll(self, player) -> None:
        self.own = {name_of(bet) for bet in player.bets if isinstance(bet, self.bet)}
        super().after_roll(player)

    def update_bets(self, player) -> None:
        if player.table.point == "On" and len(player.get_bets_by_type(self.bet)) < self.most:
            player.add_bet(self.steps[self.step][0].copy())


class ForSomeThrows(Ladder):
    def after_roll(self, player) -> None:
        self.step = min(self.step + (player.table.point == "On"), len(self.steps) - 1)


class HardwayOnThePoint(Ladder):
    """Its steps are the points 4, 6, 8 and 10, and then any other."""

    def update_bets(self, player) -> None:
        self.step = {4: 0, 6: 1, 8: 2, 10: 3}.get(player.table.point.number, 4)
        super().update_bets(player)


def name_of(bet: Bet) -> tuple[type, int | None]:
    return type(bet), getattr(bet, "number", None)


def place(stakes: dict[int, int], times: float = 1) -> list[Bet]:
    return [Place(number, stake * times) for number, stake in stakes.items()]


def placing(stakes: dict[int, int]) -> Strategy:
    return BetPlace(stakes, skip_point=False)


def each_alone(stakes: dict[int, int], multiples: Sequence[int]) -> Strategy:
    first, *rest = (
        Ladder([place({n: s}, times) for times in multiples]) for n, s in stakes.items()
    )
    return sum(rest, first)


def line(bet: type[Bet], units: Sequence[int]) -> list[list[Bet]]:
    return [[bet(min(10 * each, 5000))] for each in units]


RIVALS: dict[str, Callable[[], Strategy]] = {
    "pass": lambda: BetPassLine(10),
    "dont-pass": lambda: BetDontPass(10),
    "pass-odds": lambda: BetPassLine(10) + PassLineOddsMultiplier(),
    "dont-pass-odds": lambda: BetDontPass(10) + DontPassOddsMultiplier(6),
    "molly": lambda: Pass2Come(10) + PassLineOddsMultiplier() + ComeOddsMultiplier(),
    "dolly": lambda: (
        BetDontPass(10)
        + CountStrategy(DontCome, 2, DontCome(10))
        + DontPassOddsMultiplier(6)
        + DontComeOddsMultiplier(6, always_working=True)
    ),
    "place-6-8": lambda: placing({6: 12, 8: 12}),
    "inside": lambda: placing(INSIDE),
    "across": lambda: placing(ACROSS),
    "line-and-numbers": lambda: BetPassLine(10) + PassLineOddsMultiplier(2) + BetPlace(INSIDE),
    "five-count": lambda: FiveCount({6: 12, 8: 12}, skip_point=False),
    "iron-cross": lambda: placing({5: 10, 6: 12, 8: 12}) + AddIfPointOn(Field(10)),
    "field": lambda: BetField(10),
    "regress": lambda: Ladder([place(INSIDE, times) for times in (1, 1, 0.5)]),
    "hit-and-run": lambda: Ladder([*[place(INSIDE)] * 3, []], each_shooter=True),
    "press-across": lambda: each_alone(ACROSS, range(1, 30)),
    "press-and-collect": lambda: each_alone({6: 12, 8: 12}, (1, 2, 2, 4)),
    "hammerlock": lambda: (
        BetPassLine(10)
        + BetDontPass(10)
        + DontPassOddsMultiplier(6)
        + Ladder([place({6: 24, 8: 24}), place(INSIDE), []], each_shooter=True)
    ),
    "martingale": lambda: Ladder(line(PassLine, [2**n for n in range(10)]), -FAR, 1),
    "paroli": lambda: Ladder(line(PassLine, (1, 2, 4)), wraps=True),
    "1-3-2-6": lambda: Ladder(line(PassLine, (1, 3, 2, 6)), wraps=True),
    "fibonacci": lambda: Ladder(line(Field, (1, 2, 3, 5, 8, 13, 21, 34, 55, 89)), -2, 1),
    "dalembert": lambda: Ladder(line(DontPass, range(1, 21)), -1, 1),
    "pass-small-tall-all": lambda: BetPassLine(10) + BetSmall(10) + BetTall(10) + BetAll(10),
    "come-ladder": lambda: ComeLadder(Come, (10, 15, 25), 3, 1, -FAR) + ComeOddsMultiplier(2),
    "dont-come-martingale": lambda: ComeLadder(DontCome, [10 * 2**n for n in range(9)], 2, -FAR, 1),
    "come-press": lambda: ComeLadder(Come, range(10, 310, 10), 7, 1, -FAR) + ComeOddsMultiplier(2),
    "three-throws": lambda: ForSomeThrows([*[place(ACROSS)] * 3, []], each_shooter=True),
    "hardway-on-the-point": lambda: (
        BetDontPass(25) + HardwayOnThePoint([*([HardWay(n, 3)] for n in (4, 6, 8, 10)), []])
    ),
}
