"""The tables' forms."""

from dataclasses import replace

from wtforms import BooleanField

from craps.casino import HouseRules, named_houses
from craps.casino.house import CHOICES, SUMS
from craps.counts import parse_count
from craps.fairness import parse_phrase
from craps.lab.house_wording import LABELS
from craps.lab.terms import UNIT, parse_sum
from craps.money import typeable
from craps.names import parse_name
from craps.night import party
from craps.night.coaching import Coaching
from craps.night.following import Following
from craps.night.match import LAPS
from craps.night.opening import Setup
from craps.systems.strategy import FULL_ODDS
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
from craps.web.systems import from_url
from craps.web.tray import Tray

# The house that stands for whichever casino table is chosen beside it.
ANY_CASINO = "casino"
OWN = "own"


def _laps(typed: str) -> int:
    return parse_count(typed, "laps", max(LAPS))


def _turns(typed: str) -> int:
    return parse_count(typed, "turns each", max(LAPS)) if typed.strip() else party.USUAL_LAPS


def _plan(typed: str) -> int:
    return parse_count(typed, "odds", FULL_ODDS, least=0)


def _whose_dice() -> Typed[str]:
    return Typed("We have real dice, and will enter each throw", named("Dice", choice("", OWN)))


class JoinForm(Form):
    name = Typed("Your name", parse_name)

    @property
    def tap_id(self) -> str | None:
        return None  # joining twice is harmless


class PartyForm(Form):
    name = Typed("Your name", parse_name)
    laps = Typed("Turns each", _turns)
    unlisted = BooleanField("Hide it from the front page. Friends and the TV will need its code.")
    dice = _whose_dice()
    tap = Typed("Tap", or_blank(tap_id))

    def setup(self) -> Setup:
        listed, own_dice = not self.unlisted.data, self.dice.value == OWN
        return Setup(self.name.value, party.RULES, self.laps.value, listed, own_dice=own_dice)


def _sum(words: str) -> Typed[int | None]:
    return Typed(f"{words} ($)", named(words, amount_or_blank))


def _choice(key: str) -> Typed[str]:
    return Typed(LABELS[key], named(LABELS[key], choice("", *CHOICES[key])))


class RulesForm(Form):
    """A named house, and details. One that is filled in beats the house's."""

    house = Typed("House", named("House", choice("", ANY_CASINO, *named_houses.NAMED)))
    casino = Typed("Casino table", named("Casino table", choice("", *named_houses.CASINOS)))
    buy_in = _sum("Starting money")
    minimum = _sum("Minimum bet")
    centre_minimum = _sum("Minimum for centre bets")
    maximum = _sum("Maximum bet")
    odds = _choice("odds")
    field_12 = _choice("field_12")
    layout = _choice("layout")
    rounding = _choice("rounding")
    commission = _choice("commission")
    game = _choice("game")

    @property
    def house_key(self) -> str:
        """Has an answer for a refused form too."""
        if self.house.data == ANY_CASINO:
            return self.casino_key
        return self.house.data if self.house.data in named_houses.NAMED else named_houses.USUAL

    @property
    def casino_key(self) -> str:
        named_here = (self.house.data, self.casino.data, *named_houses.CASINOS)
        return next(key for key in named_here if key in named_houses.CASINOS)

    def rules(self) -> HouseRules:
        fields = (getattr(self, key) for key in (*SUMS, *CHOICES))
        details = {each.name: each.value for each in fields if each.data.strip()}
        return replace(named_houses.NAMED[self.house_key].rules, **details)


class OpenForm(RulesForm):
    scale = Typed("Scale", str)  # that the opener has agreed to, if the system needs one
    name = Typed("Your name", parse_name)
    tap = Typed("Tap", or_blank(tap_id))
    laps = Typed("Laps", named("Laps", or_blank(_laps)))
    unlisted = BooleanField("Hide the table, so that friends need its code to join")
    dice = _whose_dice()
    system = Typed("System", or_blank(from_url))
    coach = BooleanField("Give me advice from the coach")
    plan = Typed("Plan", named("Plan", or_blank(_plan)))
    unit = Typed("Unit", named("Unit", parse_sum), default=typeable(UNIT))

    def setup(self) -> Setup:
        rules, strategy = self.rules(), self.system.value
        system = Following.of(strategy, self.unit.value, rules) if strategy else None
        return Setup(
            self.name.value,
            rules,
            self.laps.value,
            not self.unlisted.data,
            system,
            Coaching(self.plan.value) if self.coach.data else None,
            self.dice.value == OWN,
        )


class TapForm(Form):
    """Names the throw that its page was waiting for, and the tap, so that it counts only once."""

    throw = Typed("Throw", counter)
    tap = Typed("Tap", tap_id)
    chip = Typed("Chip", amount_or_blank)

    def chosen_chip(self, rules: HouseRules) -> int:
        return self.chip.value or Tray.of(rules).usual


class BetForm(TapForm):
    spot = Typed("Spot", str)
    amount = Typed("Amount", amount_or_blank)

    @property
    def tap_id(self) -> str:
        return f"{self.tap.value}/bet"


class ActionForm(TapForm):
    action = Typed("Action", str)
    shooter = Typed("Shooter", or_blank(counter))
    phrase = Typed("Lucky phrase", parse_phrase)
    name = Typed("Your name", str)
    skip_point = BooleanField()
    system = Typed("System", or_blank(from_url))
    dice = Typed("Dice", str)
    first_die = Typed("First die", str)
    second_die = Typed("Second die", str)

    @property
    def entered(self) -> str:
        """A throw of real dice. The page's own form sends its faces apart."""
        faces = (self.first_die.data, self.second_die.data)
        return self.dice.data or ("-".join(faces) if all(faces) else "")

    @property
    def verb(self) -> str:
        return self.action.data.partition(" ")[0]

    @property
    def tap_id(self) -> str:
        """A page's forms share its id, so the id counts once for chips and once for each action."""
        system = f"/{self.system.value.name}" if self.system.value else ""
        return f"{self.tap.value}/{self.action.data[:40]}{system}"
