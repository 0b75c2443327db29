"""The board as rows, one for each entrant."""

from collections.abc import Iterator

from craps.challenge.board import Board
from craps.dice import TOTALS
from craps.web.downloads import Cell, dollars_cell

_COLUMNS = ("Player", "Place", "Balance ($)", "Status", "Rounds", "Games", "Shooter wins", "Throws")


def rows(board: Board) -> Iterator[list[Cell]]:
    yield [*_COLUMNS, *(f"Rolled {total}" for total in TOTALS)]
    for placing in board.placings:
        score = placing.entrant.score
        yield [
            placing.entrant.name,
            placing.place,
            dollars_cell(score.balance),
            placing.status.capitalize(),
            score.rounds,
            score.games,
            score.shooter_wins,
            score.tally.throws,
            *score.tally.counts,
        ]
