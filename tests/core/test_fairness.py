import json

import pytest

from craps.errors import Malformed
from craps.fairness import FairDice, commitment, parse_phrase, seed_for
from tests import CASES

KNOWN = json.loads((CASES / "dice.json").read_text("utf-8"))
SEED = bytes.fromhex(KNOWN["seed"])


def test_the_commitment_is_the_hash_of_the_seed():
    assert commitment(SEED) == KNOWN["commitment"]


@pytest.mark.parametrize("series", KNOWN["series"])
def test_the_formula_gives_the_known_throws(series):
    dice, skipped = FairDice(SEED, series["phrase"]), series["first_byte_skipped"]
    assert " ".join(str(dice(n)) for n in range(1, 11)) == series["first_ten"]
    assert str(dice(skipped["n"])) == skipped["faces"]


def test_a_seed_depends_on_both_the_key_and_the_session():
    assert len({seed_for(key, name) for key in (b"a", b"b") for name in ("x", "y")}) == 4


def test_a_phrase_is_counted_in_characters():
    assert parse_phrase(" " + "🎲" * 100) == "🎲" * 100
    with pytest.raises(Malformed, match="up to 100 characters"):
        parse_phrase("a" * 101)


@pytest.mark.parametrize("typed", ["a\0b", "\ud800", "a\u202eb"])
def test_a_phrase_that_cannot_be_shown_is_refused(typed):
    with pytest.raises(Malformed, match="control characters"):
        parse_phrase(typed)
