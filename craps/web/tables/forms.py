"""The tables' forms."""

import secrets
from typing import Any

from wtforms import BooleanField

from craps.casino import HouseRules
from craps.casino.house import FIELD_12, LAYOUTS, ODDS
from craps.counts import parse_count
from craps.errors import Malformed
from craps.fairness import parse_phrase
from craps.money import typeable
from craps.night.commands import ON_A_PLAYER, ON_A_SPOT, Command, Verb
from craps.night.match import LAPS
from craps.night.names import parse_name
from craps.night.opening import Setup
from craps.web.forms import (
    Form,
    Typed,
    amount_or_blank,
    choice,
    counter,
    named,
    or_blank,
    tap_id,
)
from craps.web.tray import Tray

_USUAL = HouseRules()
_ACTIONS = set(Verb) - {Verb.JOIN, Verb.REDEEM_LINK, Verb.BET}


def _laps(typed: str) -> int:
    return parse_count(typed, "laps", max(LAPS))


def _action(typed: str) -> tuple[Verb, str]:
    """A verb, then a spot or a player's number if it needs one: "down place-6"."""
    verb, _, noun = typed.partition(" ")
    if verb not in _ACTIONS:
        raise Malformed("That is not a move at this table.")
    return Verb(verb), noun


class JoinForm(Form):
    name = Typed("Your name", parse_name)

    def command(self, rules: HouseRules) -> Command:
        return Command(Verb.JOIN, text=self.name.value)

    @property
    def tap_id(self) -> str | None:
        return None  # joining twice is harmless


class OpenForm(Form):
    name = Typed("Your name", parse_name)
    tap = Typed("Tap", or_blank(tap_id))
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

    laps = Typed("Laps", named("Laps", or_blank(_laps)))
    unlisted = BooleanField("Keep it off the lobby: only those with its code can find it")

    def setup(self) -> Setup:
        return Setup(self.name.value, self._rules(), self.laps.value, not self.unlisted.data)

    def _rules(self) -> HouseRules:
        """A blank takes the default."""
        fields: list[Typed[Any]] = [
            *(self.buy_in, self.minimum, self.maximum),
            *(self.odds, self.field_12, self.layout),
        ]
        return HouseRules(**{f.name: f.value for f in fields if f.value not in (None, "")})


class TapForm(Form):
    """Names the throw that its page was waiting for, and the tap, so that it counts only once."""

    throw = Typed("Throw", counter)
    tap = Typed("Tap", tap_id)


class BetForm(TapForm):
    spot = Typed("Spot", str)
    amount = Typed("Amount", amount_or_blank)
    chip = Typed("Chip", amount_or_blank)

    def command(self, rules: HouseRules) -> Command:
        typed, chip = self.amount.value, self.chip.value
        cents = typed if typed is not None else chip or Tray.of(rules).usual
        return Command(Verb.BET, self.throw.value, spot=self.spot.value, cents=cents)

    @property
    def tap_id(self) -> str:
        return f"{self.tap.value}/bet"


class ActionForm(TapForm):
    action = Typed("Action", _action)
    shooter = Typed("Shooter", or_blank(counter))
    phrase = Typed("Lucky phrase", parse_phrase)

    def command(self, rules: HouseRules) -> Command:
        verb, noun = self.action.value
        return Command(
            verb,
            self.throw.value,
            self.shooter.value,
            spot=noun if verb in ON_A_SPOT else "",
            player=counter(noun) if verb in ON_A_PLAYER else 0,
            text=secrets.token_urlsafe(16) if verb is Verb.MAKE_LINK else self.phrase.value,
        )

    @property
    def tap_id(self) -> str:
        """A page's forms share its id, so the id counts once for chips and once for each action."""
        return f"{self.tap.value}/{self.action.data[:40]}"
