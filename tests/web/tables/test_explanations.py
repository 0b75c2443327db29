"""What the table says about a bet: what it would win, what it needs, and why it is off."""

import pytest

from tests.web.visitor import Visitor


@pytest.mark.parametrize(
    ("dice", "spot", "example"),
    [
        ("34 22", "pass", "$10 of odds wins $20."),
        ("34 23", "pass", "$10 of odds wins $15."),
        ("34 33", "pass", "$10 of odds wins $12."),
        ("34 23", "dont-pass", "$15 of odds wins $10."),
        ("22 45", "come", "$10 of odds wins $15."),
        ("33 46", "dont-come", "$20 of odds wins $10."),
    ],
)
def test_the_odds_on_offer_say_what_they_would_win(sit, dice, spot, example):
    ann = sit(dice)
    ann.bet(spot, 10)
    assert ann.throw().words("#backing .glossary").endswith(example)


def test_a_point_that_would_cost_a_pass_line_player_money_says_why(sit):
    ann = sit("34 22")
    ann.bet("pass", 10)
    ann.throw()
    usual = "What your bets win or lose on the next throw"
    assert ann.bet("lay-4", 10).words(".strip-title") == usual  # the two cancel out
    assert ann.bet("hard-4", 25).words(".strip-title") == usual  # two 2s would win
    ann.do("down hard-4")
    ann.bet("lay-4", 10)
    assert ann.page.words(".strip-title") == f"{usual} A 4 wins $10, but you bet $20 against it."
    ann.do("down lay-4")
    assert ann.bet("any-7", 15).words(".strip-title").endswith("loses $15 on “Any seven”.")


def test_whoever_only_watches_is_told_what_wins_the_pass_line(app, sit):
    ann = sit("22")
    for path in (ann.table, f"{ann.table}/tv"):
        said = Visitor(app.test_client()).get(path).words(".next")
        assert said.startswith("Ann needs 4 before a 7. Then the pass line wins.")


def test_bets_that_come_back_on_before_a_point_are_counted_and_not_listed(sit):
    ann = sit("34")
    ann.do("place inside 0")
    ann.bet("lay-4", 20)
    ann.tap("All off")
    assert ann.tap("All on").words("#lesson") == "Lay 4 is on. 4 bets are off until a point is set."


def test_a_set_of_numbers_that_has_bets_already_says_what_each_total_costs(sit):
    ann = sit("23")
    assert ann.page("#sets button small") == []
    page, costs = ann.do("place inside 1"), '[value^="place inside"] small.at-1'
    assert page.words(f"{costs} .whole") == "$22 back add $22"
    assert page.words(f"{costs} .skipping") == "$17 back add $17"  # without the 5
    assert page.words('[value="place inside 1"] small.at-1') == "same total"


def test_my_bets_tells_a_bet_that_waits_for_a_point_from_one_that_was_turned_off(sit):
    ann = sit("34")
    ann.do("place six-and-eight 0")
    page = ann.do("off place-8")
    assert [page.words(f"#mine-place-{n} em") for n in (6, 8)] == ["waiting", "off"]
    assert "One that is waiting counts once there is a point." in page.words("#my-list")


def test_a_set_names_all_its_bets_that_are_turned_off_whether_or_not_they_grew(sit):
    ann = sit("22")
    for spot, stake in (("place-5", 15), ("place-8", 1), ("place-9", 10)):
        ann.bet(spot, stake)
    ann.tap("All off")
    said = ann.do("place inside 1").words("#lesson")
    assert "Place 5, Place 8 and Place 9 are turned off." in said


def test_a_tap_that_changes_several_bets_does_not_go_on_to_define_one_of_them(sit):
    ann = sit("22")
    ann.do("place six-and-eight 1")
    assert "It wins each time" not in ann.do("move place-6 5").words("#lesson")
    assert "It wins each time 4" in ann.bet("place-4", 5).words("#lesson")


def test_the_tabs_count_the_bets_that_are_behind_them(sit):
    ann = sit()
    for spot in ("field", "hard-6", "horn", "lay-5", "hop-1-5", "big-8"):
        ann.bet(spot, 8)
    assert ann.page.words("#tabs label") == "Table Centre 2 More 3 My bets 6"


def test_all_down_says_how_much_comes_back_without_the_bets_that_must_stay(sit):
    ann = sit("34 22")
    ann.bet("pass", 10)
    ann.throw()
    ann.bet("place-6", 12)
    assert ann.bet("field", 5).words("[value=all-down]") == "All down take back $17"
    assert "You can't take back your Pass line bet." in ann.page.words("#my-list")


def test_the_tables_dice_show_no_faces_until_they_are_thrown(sit):
    ann = sit("46", throws=0)
    labels = [page("#toss .dice")[0]["aria-label"] for page in (ann.page, ann.throw())]
    assert labels == ["Not thrown yet", "4 and 6"]


def test_a_bet_that_grows_says_by_how_much(sit):
    ann = sit("22")
    ann.bet("place-6", 12)
    said = ann.bet("place-6", 6).words("#lesson")
    assert said == "You raised your bet on Place 6 from $12 to $18."


def test_a_dont_come_bet_says_what_it_needs_once_it_has_moved(sit):
    ann = sit("22 35")
    ann.bet("dont-come", 5)
    assert ann.throw().words("#results").endswith("Its $5 now wins if a 7 comes before another 8.")


@pytest.mark.parametrize(
    ("spot", "stake", "said"),
    [
        ("place-6", 12, "It would win $14."),
        ("hard-8", 5, "It would win $45."),
        ("lay-4", 40, "It would win $19, after commission."),
        ("field", 5, "It would win from $5 to $10."),
    ],
)
def test_one_of_my_bets_says_what_it_would_win(sit, spot, stake, said):
    assert said in sit("22").bet(spot, stake).words(f"#mine-{spot}")


def test_the_horn_and_its_kin_show_what_each_total_pays(sit):
    assert [each.get_text() for each in sit().page("#spot-horn .on-a-phone")] == [
        "6.75:1 on 2, 12\n3:1 on 3, 11"
    ]


def test_a_new_horn_bet_is_said_to_pay_what_the_felt_shows(sit):
    assert "It pays 6.75:1 on 2, 12; 3:1 on 3, 11." in sit().bet("horn", 4).words("#lesson")


def test_a_new_bet_among_working_ones_is_said_to_be_off(sit):
    ann = sit("34")
    ann.do("place six-and-eight 0")
    ann.tap("All working")
    assert "Place 5 and Place 9 are off until" in ann.do("place inside 1").words("#lesson")


def test_a_bet_is_defined_the_first_time_only(sit):
    ann = sit()
    said = [
        ann.bet(spot, 30).words("#lesson") for spot in ("place-6", "place-6", "place-9", "buy-4")
    ]
    assert ["until a 7 comes" in each for each in said] == [True, False, False, True]


def test_money_that_is_added_to_bets_that_are_off_is_said_to_be_off(sit):
    ann = sit()
    ann.do("place six-and-eight 0")
    ann.tap("All off")
    assert ann.do("place inside 0", chip=25).words("#lesson") == (
        "You put $98 on the 5, 6, 8 and 9. Place 6 and Place 8 are turned off. "
        "Your Place bets now total $110."
    )
    ann.tap("All off")
    assert ann.do("place inside 1", chip=25).words("#lesson") == (
        "You put $110 on the 5, 6, 8 and 9. They are turned off. Your Place bets now total $220."
    )
    assert "from $50 to $55. It is turned off." in ann.bet("place-5", 5).words("#lesson")


@pytest.mark.parametrize(
    ("dice", "call", "now"),
    [
        ("22", "off place-8", "off"),
        ("22", "off place-6", "on"),
        ("34", "off place-6", "off only until a point is set"),
        ("34", "on place-8", "on, even for first throws"),
        ("34", "on place-6", "off until a point is set"),
    ],
)
def test_chips_that_move_onto_a_bet_with_another_call_are_said_to_take_it(sit, dice, call, now):
    ann = sit(dice)
    ann.do("place six-and-eight 0")
    ann.do(call)
    said = ann.do("move place-6 8").words("#lesson")
    assert said.startswith(f"Like the rest of Place 8, the chips that you moved are now {now}.")


def test_a_bet_that_was_off_when_it_would_have_won_says_why_it_was_not_paid(sit):
    ann = sit("34 33 44 24 23")
    ann.do("place six-and-eight 0")
    assert ann.throw().words("#results") == (
        "“Place 6” wasn't paid, as such bets don't count on a game's first throw. "
        "It counts from now on."
    )
    ann.do("off place-8")
    assert (
        ann.throw().words("#results")
        == "“Place 8” wasn't paid, as it was turned off. It is still there."
    )
    assert "wasn't paid" not in ann.throw().words("#results")
    assert ann.throw().words("#results") == ""
