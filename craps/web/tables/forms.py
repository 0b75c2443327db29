"""The tables' forms."""

import secrets
from dataclasses import replace

from wtforms import BooleanField

from craps.casino import HouseRules, named_houses, proper
from craps.casino.dealer import Numbers
from craps.casino.house import CHOICES, SUMS
from craps.counts import parse_count
from craps.errors import Malformed
from craps.fairness import parse_phrase
from craps.lab.house_wording import LABELS
from craps.lab.terms import UNIT, parse_sum
from craps.money import typeable
from craps.names import parse_name
from craps.night.coaching import Coaching
from craps.night.commands import ON_A_PLAYER, ON_A_SPOT, Command, Verb
from craps.night.following import Following
from craps.night.match import LAPS
from craps.night.opening import Setup
from craps.systems.strategy import FULL_ODDS
from craps.web.forms import (
    INCOMPLETE,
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

_ACTIONS = set(Verb) - {Verb.JOIN, Verb.REDEEM_LINK, Verb.BET, Verb.CHIP_ON}


def _laps(typed: str) -> int:
    return parse_count(typed, "laps", max(LAPS))


def _plan(typed: str) -> int:
    return parse_count(typed, "odds", FULL_ODDS, least=0)


def _action(typed: str) -> tuple[Verb, str]:
    """A verb, then what it is about: "down place-6", "make place-6 1800", "place inside 1"."""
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


def _sum(words: str) -> Typed[int | None]:
    return Typed(f"{words} ($)", named(words, amount_or_blank))


def _choice(key: str) -> Typed[str]:
    return Typed(LABELS[key], named(LABELS[key], choice("", *CHOICES[key])))


class RulesForm(Form):
    """A named house, and details. One that is filled in beats the house's."""

    house = Typed("House", named("House", choice("", *named_houses.NAMED)))
    buy_in = _sum("Buy-in")
    minimum = _sum("Least bet")
    centre_minimum = _sum("Least in the centre")
    maximum = _sum("Most bet")
    odds = _choice("odds")
    field_12 = _choice("field_12")
    layout = _choice("layout")
    rounding = _choice("rounding")
    commission = _choice("commission")
    game = _choice("game")

    def rules(self) -> HouseRules:
        fields = (getattr(self, key) for key in (*SUMS, *CHOICES))
        details = {each.name: each.value for each in fields if each.data.strip()}
        return replace(named_houses.NAMED[self.house.value or named_houses.USUAL].rules, **details)


class OpenForm(RulesForm):
    name = Typed("Your name", parse_name)
    tap = Typed("Tap", or_blank(tap_id))
    laps = Typed("Laps", named("Laps", or_blank(_laps)))
    unlisted = BooleanField("Keep it off the lobby: only those with its code can find it")
    system = Typed("System", or_blank(from_url))
    coach = BooleanField("Have the coach beside me")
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

    def command(self, rules: HouseRules) -> Command:
        typed = self.amount.value
        verb, cents = (
            (Verb.CHIP_ON, self.chosen_chip(rules)) if typed is None else (Verb.BET, typed)
        )
        return Command(verb, self.throw.value, spot=self.spot.value, cents=cents)

    @property
    def tap_id(self) -> str:
        return f"{self.tap.value}/bet"


class ActionForm(TapForm):
    action = Typed("Action", _action)
    shooter = Typed("Shooter", or_blank(counter))
    phrase = Typed("Lucky phrase", parse_phrase)
    name = Typed("Your name", str)
    skip_point = BooleanField()
    system = Typed("System", or_blank(from_url))

    def command(self, rules: HouseRules) -> Command:
        verb, noun = self.action.value
        command = Command(verb, self.throw.value, self.shooter.value)
        what, _, figure = noun.rpartition(" ")
        match verb:
            case Verb.MAKE:
                return replace(command, spot=what, cents=counter(figure))
            case Verb.MOVE:
                return replace(command, spot=what, number=counter(figure))
            case Verb.LEVEL:
                return replace(command, cents=self._level(rules, figure))
            case Verb.PLACE:
                numbers, level = Numbers(choice(*Numbers)(what)), self._level(rules, figure)
                return replace(
                    command, numbers=numbers, cents=level, skip_point=self.skip_point.data
                )
            case Verb.FOLLOW | Verb.SEAT_COMPUTER:
                if not self.system.value:
                    raise Malformed("Choose a system from the list.")
                return replace(command, system=Following.of(self.system.value, UNIT, rules))
            case Verb.RENAME:
                return replace(command, text=parse_name(self.name.value))
            case Verb.MAKE_LINK:
                return replace(command, player=counter(noun), text=secrets.token_urlsafe(16))
        if verb in ON_A_SPOT:
            return replace(command, spot=noun, cents=self.chosen_chip(rules))
        player = counter(noun) if verb in ON_A_PLAYER else 0
        return replace(command, player=player, text=self.phrase.value)

    def _level(self, rules: HouseRules, step: str) -> int:
        levels = proper.levels(rules, self.chosen_chip(rules))
        if counter(step) >= len(levels):
            raise Malformed(INCOMPLETE)
        return levels[counter(step)]

    @property
    def tap_id(self) -> str:
        """A page's forms share its id, so the id counts once for chips and once for each action."""
        system = f"/{self.system.value.name}" if self.system.value else ""
        return f"{self.tap.value}/{self.action.data[:40]}{system}"
