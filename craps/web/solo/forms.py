"""The solo sessions' forms."""

from wtforms import BooleanField

from craps.fairness import parse_phrase
from craps.money import typeable
from craps.solo import wording
from craps.solo.session import STAKE, Mode, Settings
from craps.web import cookie
from craps.web.forms import Form, Typed, amount_or_blank, choice, counter, named


class NewGameForm(Form):
    mode = Typed("Mode", choice(*Mode), default=Mode.DUEL.value)
    stake = Typed("Dollars to start with", named("Stake", amount_or_blank), default=typeable(STAKE))
    debt = BooleanField("Let me go into debt")
    replaces = Typed("Session to end", str)

    def settings(self) -> Settings:
        mode, stake = Mode(self.mode.value), self.stake.value
        if mode is not Mode.HOUSE:
            return Settings(mode)
        return Settings(mode, STAKE if stake is None else stake, self.debt.data)


class TurnForm(Form):
    """Names the session and the move that its page showed, so that it can count only once."""

    game = Typed("Session", str)
    number = Typed("Move", counter)


class StopForm(TurnForm):
    then = Typed("Then", choice("", "print"))


class WagerForm(TurnForm):
    phrase = Typed("Lucky phrase", parse_phrase)
    bet = Typed(wording.ASK_BET, amount_or_blank)


class ThrowForm(WagerForm):
    action = Typed("Action", choice("roll", "stop"))


class ChipForm(WagerForm):
    """Without script, a chip is a button that reloads the page with more in the field."""

    add = Typed("Chip", amount_or_blank)
    make = Typed("Chip", amount_or_blank)


class PhraseForm(TurnForm):
    phrase = Typed("Lucky phrase", parse_phrase)


class NameForm(Form):
    name = Typed("Name on the sheet", cookie.parse_name)
