"""How a duel is going in its challenge, for the solo pages."""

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


def of(saved: Saved) -> DuelProgress | None:
    if not (challenge := saved.challenge):
        return None
    rounds = challenge.round_of(saved.session), challenge.rounds
    with suppress(Unavailable):
        try:
            placing = site().challenges.placing(challenge.code, cookie.owner().id)
        except NoSuchChallenge:
            return DuelProgress(None, *rounds, "no board now", can_still_win=False)
        if not placing:
            return DuelProgress(challenge.code, *rounds, "removed", can_still_win=False)
        place = wording.place_in_duel(placing)
        return DuelProgress(challenge.code, *rounds, place, placing.status is DuelStatus.PLAYING)
    return DuelProgress(challenge.code, *rounds, "", can_still_win=True)
