"""The chart of everyone's worth over a night."""

from collections.abc import Sequence

from craps.formats.validation import Json
from craps.night.badges import Badge
from craps.night.moves import BuyIn, TakeBack
from craps.night.night import Night
from craps.web.charts import Chart, Polyline, Scale, Tick, count_label, money_label

_MOST_POINTS = 120
_ROWS_AS_A_TABLE = 10
_LABEL_HEIGHT = 8.5  # per cent of the plot

Worths = dict[int, list[int]]  # each player's, by the number of throws so far


def stride(night: Night) -> int:
    return night.throws // _MOST_POINTS + 1


def history(night: Night, stored: Worths) -> Worths:
    """The stored worths, between the opener's buy-in and how things stand now."""
    worths = {0: [], **stored}
    worths[night.throws] = [night.seat(number).worth for number in range(len(night.players))]
    # A player's line starts from the buy-in, at the last point before they appear.
    throws = list(worths)
    return {
        throw: worths[throw]
        + [night.table.rules.buy_in] * (len(worths[later]) - len(worths[throw]))
        for throw, later in zip(throws, [*throws[1:], night.throws], strict=True)
    }


def less_loans(night: Night, worths: Worths, entries: Sequence[Json]) -> Worths:
    """What is borrowed after a throw first shows in the next one's worths, or in today's."""
    borrowed, throws = [], 0
    for entry in entries:
        throws += len(entry.get("dice", "").split())
        if entry["move"] == BuyIn.word:
            borrowed.append((throws, entry["player"]))
        elif entry["move"] == TakeBack.word:
            borrowed, throws = [each for each in borrowed if each[0] < throws], throws - 1
    loans = [(min(after + 1, night.throws), who) for after, who in borrowed]
    loan = night.table.rules.later_buy_in
    return {
        throw: [
            worth - loan * sum(since <= throw and who == n for since, who in loans)
            for n, worth in enumerate(each)
        ]
        for throw, each in worths.items()
    }


def sample(worths: Worths) -> Worths:
    throws = list(worths)
    every = len(throws) // _ROWS_AS_A_TABLE + 1
    return {throw: worths[throw] for throw in [*throws[::every], throws[-1]]}


def draw(worths: Worths, badges: list[Badge], winners: set[int]) -> Chart:
    every = [worth for each in worths.values() for worth in each]
    across = Scale.covering(0, max(worths))
    across = Scale(0, max(worths), across.step)
    up = Scale.covering(min(every), max(every), finest=100)
    runs = [
        [(across.x(throw), up.y(each[n])) for throw, each in worths.items() if n < len(each)]
        for n in range(len(badges))
    ]
    labels = _spread([run[-1][1] for run in runs])
    lines = [
        Polyline(
            runs[n],
            f"worth seat-{badge.colour}{' winner' if winners == {n} else ''}",
            end_label=Tick(labels[n], badge.short_name),
        )
        for n, badge in enumerate(badges)
    ]
    x_ticks = [tick for tick in across.x_ticks(count_label) if tick.at <= 100]
    return Chart("Throw", "Money", x_ticks, up.y_ticks(money_label), lines=lines)


def _spread(heights: list[float]) -> list[float]:
    """Move labels apart, in their order, until none overlap."""
    gap = min(_LABEL_HEIGHT, 100 / len(heights))
    order = sorted(range(len(heights)), key=heights.__getitem__)
    placed, floor = list(heights), -gap
    for rank, n in enumerate(order):
        room_below = gap * (len(order) - 1 - rank)
        placed[n] = floor = round(min(max(heights[n], floor + gap), 100 - room_below), 2)
    return placed
