"""The challenges that the lobby shows."""

from dataclasses import dataclass

from craps.store.challenge_sql import ChallengeSummary
from craps.store.database import Unavailable
from craps.web import cookie
from craps.web.site import site

MOST_LISTED = 3


@dataclass(frozen=True, slots=True)
class Listed:
    code: str
    starter: str  # a name, or empty
    entrants: int
    rounds: int
    moved_at: int
    is_entered: bool


def going_on() -> list[Listed]:
    """Open and not idle, newest first, and one for each starter's browser."""
    try:
        found = site().challenges.going_on(cookie.owner().id, MOST_LISTED)
    except Unavailable:
        return []
    return [_listed(each) for each in found]


def _listed(summary: ChallengeSummary) -> Listed:
    it = summary.challenge
    return Listed(it.code, it.starter, summary.entrants, it.rounds, it.moved_at, summary.is_entered)
