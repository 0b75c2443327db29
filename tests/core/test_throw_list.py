"""Lists of throws, as people write them."""

import json

import pytest

from craps import throw_list
from craps.errors import Malformed
from tests import CASES


def faces(listed):
    return " ".join(f"{roll.first}{roll.second}" for roll in listed.rolls)


@pytest.mark.parametrize("case", json.loads((CASES / "throws.json").read_text()), ids=repr)
def test_a_list_is_read_as_it_was_meant_or_refused(case):
    if case["faces"]:
        assert faces(throw_list.read(case["typed"])) == case["faces"]
    else:
        with pytest.raises(Malformed):
            throw_list.read(case["typed"])


@pytest.mark.parametrize(
    ("typed", "place"),
    [
        ("6 8 h5", "Throw 3, “h5”,"),
        ("34\n\n22 x", "Throw 3 on line 3, “x”,"),
        ("3 4\n2 2\n6 7", "Line 3 says “6 7”."),
        ("34 7 11", "Throw 3, “11”, could be a total or two faces."),
        ("Throw,First die,Second die,Total\n1,3,4,8", "Line 2 says “1 3 4 8”."),
    ],
)
def test_a_refusal_gives_the_place_and_the_word(typed, place):
    with pytest.raises(Malformed) as refusal:
        throw_list.read(typed)
    assert str(refusal.value).startswith(place)


def test_a_spreadsheet_may_name_its_columns_in_its_own_way():
    assert faces(throw_list.read("Roll,Die 1,Die 2,Sum\n1,3,4,7\n2,2,2,4")) == "34 22"
    assert faces(throw_list.read("Who;Total;First die;Second die\nAnn;7;3;4\n;;;\n")) == "34"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_is_read_however_it_was_saved(encoding):
    assert faces(throw_list.read_file("3,4\r\n2,2\r\n".encode(encoding))) == "34 22"
