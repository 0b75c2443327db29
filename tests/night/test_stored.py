"""Parts of a room, as earlier releases stored them."""

from craps.night import stored
from craps.night.coaching import Coaching


def test_a_coach_that_was_stored_in_mid_warning_keeps_its_card_and_its_warning():
    old = {"plan": 2, "seen": ["field", "pass"], "new_bet": "field"}
    assert stored.converter.structure(old, Coaching) == Coaching(2, frozenset({"pass"}), on=True)
