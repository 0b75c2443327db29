"""From a typed code to its game, on a page that takes a table's code or a challenge's."""

from contextlib import suppress

from flask import request

from craps.challenge.board import Challenge
from craps.night.room import Room
from craps.store import codes
from craps.store.challenge_store import NoSuchChallenge
from craps.web.errors import Refusal, TooManyWrongCodes
from craps.web.site import site
from craps.web.tables import lookup


def by_code(typed: str) -> Room | Challenge:
    """Marks nobody as present."""
    challenges = site().challenges
    is_slowed = site().wrong_codes.too_many(request.remote_addr or "", challenges.clock())
    if codes.kind_of(typed) == "challenge" and not is_slowed:
        with suppress(NoSuchChallenge):
            return challenges.find(codes.tidy(typed))
    try:
        return lookup.find(typed, present=False)  # which counts a wrong code of either kind
    except TooManyWrongCodes:
        raise
    except Refusal:
        raise Refusal(404, "No dice", "We can't find that code. Check it with the host.") from None
