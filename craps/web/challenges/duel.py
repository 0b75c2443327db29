"""What a duel's own page and its sheet say about the challenge that it was entered in."""

from contextlib import suppress
from dataclasses import dataclass

from craps.challenge import wording
from craps.challenge.board import DuelStatus
from craps.store.challenge_store import NoSuchChallenge
from craps.store.database import Unavailable
from craps.store.session_sql import Saved
from craps.web import cookie
from craps.web.site import site


@dataclass(frozen=True, slots=True)
class DuelProgress:
    code: str | None  # None once the challenge has been deleted
    round: int
    rounds: int
    place: str
    can_still_win: bool

    @property
    def words(self) -> str:
        return " · ".join(filter(None, [f"Round {self.round} of {self.rounds}", self.place]))


def progress(saved: Saved) -> DuelProgress | None:
    if not (challenge := saved.challenge):
        return None
    rounds = challenge.round_of(saved.session), challenge.rounds
    with suppress(Unavailable):
        try:
            placing = site().challenges.board(challenge.code).placing_of(cookie.owner().id)
        except NoSuchChallenge:
            return DuelProgress(None, *rounds, "board deleted", can_still_win=False)
        if not placing:
            return DuelProgress(challenge.code, *rounds, "you were removed", can_still_win=False)
        place = wording.place_in_duel(placing)
        return DuelProgress(challenge.code, *rounds, place, placing.status is DuelStatus.PLAYING)
    return DuelProgress(challenge.code, *rounds, "", can_still_win=True)


@dataclass(frozen=True, slots=True)
class SheetEntry:
    code: str
    result: str = ""
    has_board: bool = True
    starter: str = ""
    name: str = ""


def sheet_entry(saved: Saved) -> SheetEntry | None:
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
