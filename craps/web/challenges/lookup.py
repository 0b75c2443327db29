"""From a code in an address or a form to its challenge."""

from flask import request

from craps.challenge.board import Challenge
from craps.store.challenge_store import NoSuchChallenge
from craps.store.codes import tidy
from craps.web import cookie
from craps.web.errors import TooManyWrongCodes
from craps.web.site import site


def find(typed: str) -> Challenge:
    challenges, wrong_codes = site().challenges, site().wrong_codes
    code, address, now = tidy(typed), request.remote_addr or "", challenges.clock()
    # Right codes are refused too, or guessing would still work. Nobody loses their own board.
    if wrong_codes.too_many(address, now) and not challenges.involves(code, cookie.owner().id):
        raise TooManyWrongCodes
    try:
        return challenges.find(code)
    except NoSuchChallenge:
        wrong_codes.add(address, now)
        raise
