"""The list of what each bet costs."""

import pytest

from tests.web.lab.pupil import (
    costs,
    press,
)


def test_the_lab_ranks_the_bets_by_their_cost_under_the_house_rules_chosen(visitor):
    usual = costs(visitor.get("/lab"))
    assert list(usual.values()) == sorted(usual.values())
    assert (usual["Pass line"], usual["Field"], usual["Any seven"]) == (1_41, 5_56, 16_67)
    chosen = costs(press(visitor, "Use these house rules", odds="2x", field_12="triple"))
    assert (chosen["Pass line with 2× odds"], chosen["Field"]) == (61, 2_78)


@pytest.mark.parametrize("path", ["/lab", "/lab/compare"])
def test_a_page_that_names_3_4_5_odds_explains_them(visitor, path):
    assert "3× the bet on 4 or 10, 4× on 5 or 9 and 5× on 6 or 8" in visitor.get(path).words()


def test_the_list_and_the_builder_call_a_put_bet_the_same(visitor):
    assert "Put 6 or 8" in costs(visitor.get("/lab"))
    assert visitor.get("/lab/strategy").words("[value=come-6]") == "Put 6"


def test_the_lab_shows_how_244_in_495_comes_about(visitor):
    page = visitor.get("/lab")
    parts = [cell.text for cell in page("#why .working tbody td:last-child")]
    assert parts == ["220/990", "125/990", "88/990", "55/990", "0/990"]
    assert "488/990 = 244/495" in page.words("#why .working tfoot")
