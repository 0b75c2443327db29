"""The tables, challenges and duels that a friend who has only the plain link can join."""

from contextlib import suppress
from dataclasses import dataclass

from flask import Blueprint, render_template, request, url_for

from craps.casino import HouseRules
from craps.money import short
from craps.night.room import Room
from craps.store import table_store
from craps.store.challenge_sql import ChallengeSummary
from craps.store.database import Unavailable
from craps.text import count
from craps.web import cookie
from craps.web.site import site
from craps.web.tables import lookup

blueprint = Blueprint("going_on", __name__)

_MOST_CHALLENGES = 2
_MOST_DUELS = 3


@dataclass(frozen=True, slots=True)
class Offer:
    code: str
    link: str
    tv_link: str
    verb: str
    title: str
    detail: str
    chip: int  # the colour of the chip beside it


@blueprint.get("/going-on")
def show() -> str:
    """The list alone, which an open lobby asks for now and then."""
    return render_template("going_on.html", for_parties="parties" in request.args)


@blueprint.app_template_global()
def offers(*, for_parties: bool = False, for_tv: bool = False) -> list[Offer]:
    """The Party page leaves out casino tables and duels. A duel has no television."""
    challenges, rooms = _challenges(), []
    duels = [] if for_parties or for_tv else _duels()
    with suppress(Unavailable):
        rooms = table_store.listed(site().tables, cookie.ticket)
    tables = [_table(room) for room in rooms if room.is_party or not for_parties]
    room = max(table_store.MOST_LISTED - len(challenges) - len(duels), 1)
    return [*duels, *tables[:room], *challenges]


def _duels() -> list[Offer]:
    found = []
    with suppress(Unavailable):
        found = site().duels.waiting()[:_MOST_DUELS]
    return [
        Offer(
            each.code,
            url_for("friend.show", code=each.code),
            "",
            "Back to" if each.starter == cookie.owner().id else "Join",
            f"{each.saved.session.names[0]}'s duel",
            "waiting for a friend",
            500,
        )
        for each in found
    ]


def _table(room: Room) -> Offer:
    return Offer(
        room.code,
        url_for("table.show", code=room.code),
        url_for("table.television", code=room.code),
        "Back to" if lookup.my_number(room) in room.night.seated else "Join",
        f"{room.name(room.host)}'s {'party' if room.is_party else 'table'}",
        f"{len(room.people)} playing{'' if room.is_party else _unusual(room.night.table.rules)}",
        5 if room.is_party else 100,
    )


def _unusual(rules: HouseRules) -> str:
    least = f", {short(rules.minimum)} minimum" if rules.minimum > HouseRules().minimum else ""
    return f"{', crapless' if rules.is_crapless else ''}{least}"


def _challenges() -> list[Offer]:
    found = []
    with suppress(Unavailable):
        found = site().challenges.going_on(cookie.owner().id, _MOST_CHALLENGES)
    return [_challenge(each) for each in found]


def _challenge(summary: ChallengeSummary) -> Offer:
    challenge = summary.challenge
    board = url_for("challenges.board", code=challenge.code)
    return Offer(
        challenge.code,
        board,
        board,
        "Back to" if summary.is_entered else "Enter",
        f"{challenge.starter}'s challenge" if challenge.starter else "the challenge",
        f"{count(challenge.rounds, 'round')}, {summary.entrants} entered",
        25,
    )
