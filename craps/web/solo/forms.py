"""The solo sessions' forms."""

from wtforms import BooleanField

from craps.errors import IllegalMove
from craps.fairness import parse_phrase
from craps.money import typeable
from craps.names import parse_name
from craps.solo import wording
from craps.solo.moves import BETS, begin
from craps.solo.session import STAKE, Mode, Session, Settings
from craps.web import cookie
from craps.web.forms import Form, Typed, amount_or_blank, choice, counter, named, or_blank


class NewGameForm(Form):
    mode = Typed("Mode", choice(*Mode), default=Mode.DUEL.value)
    stake = Typed("Dollars to start with", named("Stake", amount_or_blank), default=typeable(STAKE))
    debt = BooleanField("Let me go into debt")
    name = Typed("Your name", or_blank(parse_name))
    rival = Typed("Your friend's name", or_blank(parse_name))
    phones = Typed("Phones", choice("", "one", "two"))  # which button was tapped
    replaces = Typed("Session to end", str)

    def session(self) -> Session:
        mode, stake = Mode(self.mode.value), self.stake.value
        if mode is Mode.TWO:
            return begin(Settings(mode), *self._names())
        if mode is not Mode.HOUSE:
            return Session(Settings(mode))
        return Session(Settings(mode, STAKE if stake is None else stake, self.debt.data))

    def _names(self) -> list[str]:
        if not self.name.value:
            raise IllegalMove("Type your name, so that the page can say whose turn it is.")
        if self.phones.value == "one" and not self.rival.value:
            raise IllegalMove("Type your friend's name too.")
        is_here = self.rival.value and self.phones.value != "two"
        return [self.name.value, self.rival.value or ""][: 2 if is_here else 1]


class JoinForm(Form):
    name = Typed("Your name", parse_name)
    replaces = Typed("Session to end", str)


class TurnForm(Form):
    """Names the session and the move that its page showed, so that it can count only once."""

    game = Typed("Session", str)
    number = Typed("Move", counter)


class StopForm(TurnForm):
    then = Typed("Then", choice("", "print"))


class PhraseForm(TurnForm):
    phrase = Typed("Lucky phrase", parse_phrase)
    rival_phrase = Typed("Lucky phrase", parse_phrase)  # when two share the browser


class WagerForm(PhraseForm):
    bet = Typed(wording.ASK_BET, amount_or_blank)


class ThrowForm(WagerForm):
    action = Typed("Action", choice(*BETS, "stop"))


class ChipForm(WagerForm):
    """Without script, a chip is a button that reloads the page with more in the field."""

    add = Typed("Chip", amount_or_blank)
    make = Typed("Chip", amount_or_blank)


class NameForm(Form):
    name = Typed("Name on the sheet", cookie.parse_name)
