"""What a duel's sheet says about the challenge that it was entered in."""

from contextlib import suppress
from dataclasses import dataclass

from craps.challenge import wording
from craps.store.challenge_store import NoSuchChallenge
from craps.store.database import Unavailable
from craps.store.session_sql import Saved
from craps.web.site import site


@dataclass(frozen=True, slots=True)
class SheetEntry:
    code: str
    result: str = ""
    has_board: bool = True
    starter: str = ""
    name: str = ""


def of(saved: Saved) -> SheetEntry | None:
    challenges = site().challenges
    code = saved.challenge.code if saved.challenge else None
    with suppress(Unavailable):
        if not (code := code or challenges.code_of(saved.id)):
            return None
        with suppress(NoSuchChallenge):
            board = challenges.board(code)
            if entry := board.entry_with(saved.id):
                result = wording.result_on_sheet(board.placing_of(entry.owner))
                return SheetEntry(code, result, starter=board.challenge.starter, name=entry.name)
        return SheetEntry(code, wording.BOARD_IS_GONE, has_board=False)
    return SheetEntry(code) if code else None
