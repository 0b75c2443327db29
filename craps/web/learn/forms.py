"""The drill's and the card's forms. Like the lab's, they are sent by GET."""

from craps.counts import parse_seed
from craps.lab.terms import parse_sum
from craps.learn import card
from craps.web.forms import Typed, counter, or_blank
from craps.web.lab.forms import LabForm


class DrillForm(LabForm):
    """How far the drill has got."""

    top_to_bottom = ("seed", "number", "right", "streak", "best")

    seed = Typed("Seed", or_blank(parse_seed))
    number = Typed("Question", counter, default="1")
    right = Typed("Right answers", counter, default="0")
    streak = Typed("Streak", counter, default="0")
    best = Typed("Best streak", counter, default="0")


class CardForm(LabForm):
    top_to_bottom = ("bankroll", "minimum", "hours")

    bankroll = Typed("Bankroll", parse_sum, default="300")
    minimum = Typed("Table minimum", card.parse_minimum, default="15")
    hours = Typed("Hours", card.parse_hours, default="2")
