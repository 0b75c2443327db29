"""The challenges' forms."""

from wtforms import BooleanField

from craps.challenge.score import MOST_ROUNDS, USUAL_ROUNDS
from craps.counts import parse_count
from craps.errors import Malformed
from craps.names import parse_name
from craps.web.forms import Form, Typed, counter, or_blank, tap_id


def _rounds(typed: str) -> int:
    return parse_count(typed, "rounds", MOST_ROUNDS) if typed.strip() else USUAL_ROUNDS


def _name(typed: str) -> str:
    if not typed.strip():
        raise Malformed("Type a name for the board.")
    return parse_name(typed)


def _entrant(typed: str) -> int:
    if not typed:
        raise Malformed("Choose a name from the list.")
    return counter(typed)


class StartChallengeForm(Form):
    rounds = Typed("Rounds", _rounds, default=str(USUAL_ROUNDS))
    name = Typed("Your name (optional)", or_blank(parse_name))
    unlisted = BooleanField("Don't show it on the front page")
    tap = Typed("Tap", or_blank(tap_id))


class EnterForm(Form):
    name = Typed("Your name", _name)
    replaces = Typed("Session to end", str)


class EntrantForm(Form):
    entrant = Typed("Player", _entrant)


class RenameForm(EntrantForm):
    name = Typed("New name", _name)
