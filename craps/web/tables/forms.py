"""The tables' forms."""

from typing import Any

from craps.casino import HouseRules
from craps.casino.house import FIELD_12, LAYOUTS, ODDS
from craps.errors import Malformed
from craps.fairness import parse_phrase
from craps.money import typeable
from craps.night.names import parse_name
from craps.web.forms import (
    INCOMPLETE,
    Form,
    Typed,
    amount_or_blank,
    choice,
    counter,
    named,
    or_blank,
)

_USUAL = HouseRules()
_LONGEST_TAP = 64


def _tap(typed: str) -> str:
    if not 0 < len(typed) <= _LONGEST_TAP or not typed.isascii() or not typed.isprintable():
        raise Malformed(INCOMPLETE)
    return typed


class JoinForm(Form):
    name = Typed("Your name", parse_name)


class OpenForm(JoinForm):
    tap = Typed("Tap", or_blank(_tap))
    buy_in = Typed("Buy-in ($)", named("Buy-in", amount_or_blank), default=typeable(_USUAL.buy_in))
    minimum = Typed(
        "Least bet ($)", named("Least bet", amount_or_blank), default=typeable(_USUAL.minimum)
    )
    maximum = Typed(
        "Most bet ($)", named("Most bet", amount_or_blank), default=typeable(_USUAL.maximum)
    )
    odds = Typed("Odds allowed", choice("", *ODDS), default=_USUAL.odds)
    field_12 = Typed("The field's 12 pays", choice("", *FIELD_12), default=_USUAL.field_12)
    layout = Typed("Layout", choice("", *LAYOUTS), default=_USUAL.layout)

    def rules(self) -> HouseRules:
        """A blank takes the default."""
        fields: list[Typed[Any]] = [
            *(self.buy_in, self.minimum, self.maximum),
            *(self.odds, self.field_12, self.layout),
        ]
        return HouseRules(**{f.name: f.value for f in fields if f.value not in (None, "")})


class TapForm(Form):
    """Names the throw that its page was waiting for, and the tap, so that it counts only once."""

    throw = Typed("Throw", counter)
    tap = Typed("Tap", _tap)


class BetForm(TapForm):
    spot = Typed("Spot", str)
    amount = Typed("Amount", amount_or_blank)
    chip = Typed("Chip", amount_or_blank)


class ActionForm(TapForm):
    """`action` is a verb, then a spot or a player's number if it needs one: "down place-6"."""

    action = Typed("Action", str)
    shooter = Typed("Shooter", or_blank(counter))
    phrase = Typed("Lucky phrase", parse_phrase)
