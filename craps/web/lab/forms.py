"""The lab's forms. They change nothing, so they are sent by GET and carry no CSRF token."""

from functools import partial
from typing import Any, ClassVar

from flask import request
from wtforms import Field

from craps import throw_list
from craps.casino import HouseRules
from craps.casino.house import CHOICES
from craps.counts import parse_count, parse_seed
from craps.errors import Malformed
from craps.lab import house_wording, terms
from craps.money import typeable
from craps.stats import HISTOGRAM_THROWS
from craps.systems.strategy import Strategy
from craps.web.forms import Form, Typed, choice, or_blank, tap_id
from craps.web.lab import page_limits
from craps.web.systems import from_url

_HOUSE = HouseRules()


# A count that only a terminal has time for is read, so that the page can give the command.
def _games(typed: str) -> int:
    return terms.parse_games(typed, quoted=page_limits.MOST_GAMES)


def _rolls(typed: str) -> int:
    return terms.parse_rolls(typed, quoted=page_limits.most_rolls(_ticked()))


def _sessions(typed: str) -> int:
    try:
        rolls = terms.parse_rolls(request.values.get("rolls", ""))
    except Malformed:
        rolls = terms.ROLLS
    return terms.parse_sessions(typed, quoted=page_limits.most_sessions(_ticked(), rolls))


def _ticked() -> int:
    return min(len(set(request.values.getlist("strategy"))) or 1, page_limits.MOST_STRATEGIES)


class LabForm(Form):
    top_to_bottom: ClassVar[tuple[str, ...]]

    def __init__(self) -> None:
        super().__init__(formdata=request.values)

    def refusals(self, **others: str) -> dict[str, str]:
        """All that is wrong, by field, in the page's order. `others` were found elsewhere."""
        self.validate()
        own = {each.name: f"{each.label.text}: {each.errors[0]}" for each in self if each.errors}
        found = others | own
        return {name: found[name] for name in self.top_to_bottom if name in found}

    def typed(self, **changes: Any) -> dict[str, Any]:
        """The fields that are filled in, for a link."""
        fields = {field.name: field.data.strip() for field in self} | changes
        return {name: value for name, value in fields.items() if value not in ("", None)}


def _house_field(key: str) -> Typed[str]:
    return Typed(house_wording.LABELS[key], choice(*CHOICES[key]), default=getattr(_HOUSE, key))


class HouseForm(LabForm):
    top_to_bottom: ClassVar[tuple[str, ...]] = terms.HOUSE_CHOICES

    odds = _house_field("odds")
    field_12 = _house_field("field_12")
    game = _house_field("game")
    commission = _house_field("commission")
    rounding = _house_field("rounding")

    @property
    def house_fields(self) -> list[tuple[Field, list[tuple[str, str]]]]:
        """Each with its choices, and the words for them."""
        return [
            (self[key], [(value, house_wording.choice(value)) for value in CHOICES[key]])
            for key in terms.HOUSE_CHOICES
        ]

    def unusual(self) -> dict[str, Any]:
        """The house rules that a link to another page must carry."""
        self.validate()
        chosen = (self[key] for key in terms.HOUSE_CHOICES if not self[key].errors)
        return {field.name: field.data for field in chosen if field.data != field.default}

    def house(self, maximum: int = _HOUSE.maximum) -> HouseRules:
        """A rule that can't be read is the usual one."""
        return terms.house(maximum, **self.unusual())


class GamesForm(LabForm):
    top_to_bottom = ("games", "seed")

    games = Typed("Games to play", _games, default="100,000")
    seed = Typed("Seed", or_blank(parse_seed))


def _dice_throws(typed: str, least: int = 1) -> int:
    return parse_count(typed, "throws", page_limits.MOST_DICE_THROWS, least)


class DiceForm(LabForm):
    top_to_bottom = ("throws", "seed")

    throws = Typed("Throws", _dice_throws, default=f"{HISTOGRAM_THROWS:,}")
    seed = Typed("Seed", or_blank(parse_seed))


class SuspectForm(LabForm):
    top_to_bottom = ("pair", "throws", "call")

    pair = Typed("Pair", or_blank(tap_id))
    throws = Typed("Throws", partial(_dice_throws, least=0), default="0")
    call = Typed("Call", choice("", "fair", "loaded"))


class ContestForm(HouseForm):
    top_to_bottom: ClassVar[tuple[str, ...]] = (
        *("strategy", "bankroll", "unit", "rolls", "sessions"),
        *("stop_loss", "goal", *terms.HOUSE_CHOICES, "maximum", "seed"),
    )

    bankroll = Typed("Bankroll", terms.parse_sum, default=typeable(terms.BANKROLL))
    unit = Typed("Unit", terms.parse_sum, default=typeable(terms.UNIT))
    rolls = Typed("Throws", _rolls, default=str(terms.ROLLS))
    sessions = Typed("Sessions", _sessions, default=f"{terms.SESSIONS:,}")
    stop_loss = Typed("Stop-loss", or_blank(terms.parse_sum))
    goal = Typed("Win goal", or_blank(terms.parse_sum))
    maximum = Typed("Largest bet", terms.parse_sum, default=typeable(_HOUSE.maximum))
    seed = Typed("Seed", or_blank(parse_seed))

    def has_more(self, without: str = "") -> bool:
        """Whether any field that is folded away has something to show."""
        keys = ContestForm.top_to_bottom
        folded = (self[key] for key in keys[keys.index("stop_loss") :] if key != without)
        return any(field.errors or field.data != field.default for field in folded)

    def too_much(self, strategies: int) -> dict[str, str]:
        self.validate()
        rolls, sessions = (None if n.errors else n.value for n in (self.rolls, self.sessions))
        return page_limits.too_much(strategies, rolls, sessions)

    def session(self) -> terms.Terms:
        return terms.Terms(
            rolls=self.rolls.value,
            bankroll=self.bankroll.value,
            unit=self.unit.value,
            stop_loss=self.stop_loss.value,
            goal=self.goal.value,
            house=self.house(self.maximum.value),
        )


def _traced_list(typed: str) -> throw_list.ThrowList:
    if not (throws := len((listed := throw_list.read(typed)).rolls)):
        raise Malformed("That has no throws in it.")
    if throws > page_limits.MOST_TRACED:
        raise Malformed(
            f"This page shows up to {page_limits.MOST_TRACED:,} throws, and that list has "
            f"{throws:,}. Save a longer one as a file, and use “craps trace --dice-file”."
        )
    return listed


class TraceForm(ContestForm):
    top_to_bottom = (*ContestForm.top_to_bottom, "session", "dice")

    sessions = Typed("Sessions", terms.parse_sessions, default="1")
    session_number = Typed("Session", terms.parse_sessions, default="1", name="session")
    dice = Typed("Your throws", or_blank(_traced_list))


def chosen_strategies() -> tuple[list[Strategy], str]:
    """Those in the URL that can be read, and what is wrong with any that can't."""
    given = list(dict.fromkeys(request.values.getlist("strategy")))
    chosen, refusals = [], []
    if len(given) > terms.MOST_STRATEGIES:
        refusals.append(f"That is too many systems. The limit is {terms.MOST_STRATEGIES}.")
    for typed in given[: terms.MOST_STRATEGIES]:
        try:
            chosen.append(from_url(typed))
        except Malformed as refusal:
            refusals.append(str(refusal))
    return list(dict.fromkeys(chosen)), " ".join(dict.fromkeys(refusals))
