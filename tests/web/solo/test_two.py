"""The rules of the duel for two, on one phone."""

import csv
import io
import json

import pytest

from craps.verifier import verify
from tests.web.solo.pair import Duellist, one_phone


@pytest.fixture
def both(app):
    return one_phone(app.test_client)


def agree(both, offer, cover=""):
    both.do("offer", offer)
    return both.do("cover", cover)


def test_a_game_is_offered_covered_thrown_and_told_in_skys_lines(both, script):
    script("45 33 36")
    assert (both.actions, both.page.words("#turn")) == (["offer", "stop"], "Ann, your turn")
    both.do("offer", "25")
    assert (both.actions, both.page.words("#turn")) == (["cover", "stop"], "Bo, your turn")
    assert both.money == (500, 0, 500)
    both.do("cover")
    assert (both.actions, both.money) == (["roll", "stop"], (475, 50, 475))
    for _ in range(3):
        both.do("roll")
    assert both.log[1:] == [
        *("Ann's game:", "Ann bets $25.00", "Bo covers the $25.00.", "Roll is 9"),
        *("The point is 9", "Roll is 6", "Roll is 9", "Made the point; shooter wins"),
        *("Ann wins!", "Ann has $525.00; Bo has $475.00."),
    ]
    assert (both.actions, both.page.words("#turn")) == (["offer", "stop"], "Bo, your turn")


@pytest.mark.parametrize(
    ("cover", "pot", "line"),
    [
        ("40", 50, "You can't bet more than Ann; bet changed to $25.00."),
        ("10", 20, "Ann comes down to $10.00."),
        ("0", 0, "Ann comes down to $0.00."),
    ],
)
def test_the_smaller_of_the_offer_and_the_cover_stands(both, cover, pot, line):
    agree(both, "25", cover)
    assert (both.money[1], both.log[-1]) == (pot, line)


def test_neither_has_credit_and_a_blank_covers_what_can_be_covered(both, script):
    script("11 34")
    assert "the $500.00 you have left" in both.do("offer", "500.01").alert
    assert "Make your bet first" in both.do("offer").alert
    agree(both, "400")
    both.do("roll")
    both.do("offer", "900")
    assert "the $100.00 you have left" in both.do("cover", "101").alert
    assert both.do("cover").figure("pot") == 200_00
    page = both.do("roll")
    assert (both.log[-1], both.actions) == ("Ann is out of money.", [])
    assert page.words("#winner") == "Bo wins the duel, and is $500 up."


def test_the_same_stake_again_takes_one_tap(both, script):
    script("34 34 34")
    offers = []
    for stake in ("10", "20"):
        agree(both, stake)
        offers.append(both.do("roll").words("#offer"))
    assert offers == ["Offer $10", "Offer $10 again"]  # only Ann has offered it before
    assert both.do("offer").words("#cover") == "Cover $10"


def test_additions_come_to_at_most_what_was_covered(both, script):
    script("22 33 33 33 22")
    agree(both, "50", "20")
    assert "after the first throw" in both.do("roll", "5").alert
    both.do("roll")
    assert "already bet $20.00" in both.do("roll", "481").alert
    assert "Ann adds $15, and Bo matches it." in both.do("roll", "15").words(".why")
    page = both.do("roll", "15")
    assert ("lowered to $5" in page.words(".why"), page.figure("pot")) == (True, 80_00)
    assert not page.has("bet")
    both.do("roll", "1")
    assert both.do("roll").figure("balance") == 540_00


def test_an_addition_is_lowered_to_what_the_other_has_left(both, script):
    script("11 22 33")
    agree(both, "400")
    both.do("roll")
    agree(both, "70")
    both.do("roll")
    both.do("roll", "70")
    assert both.money == (0, 200, 800)


@pytest.mark.parametrize(("moves", "balance"), [(1, 500_00), (2, 500_00), (3, 475_00)])
def test_stopping_cancels_an_offer_but_finishes_a_game(both, script, moves, balance):
    script("22 34")
    for action, bet in [("offer", "25"), ("cover", ""), ("roll", "")][:moves]:
        both.do(action, bet)
    both.stop()
    sheet = both.get("/stats")
    assert sheet.figure("you-balance") == balance == 1000_00 - sheet.figure("rival-balance")
    assert sheet.words("#winner").startswith("Bo wins" if moves == 3 else "The duel is a draw")
    assert verify(io.BytesIO(both.get("/stats.json").body)).holds


def test_a_move_out_of_its_order_says_what_comes_next(both, visitor):
    assert "Ann's turn to offer" in both.do("roll").alert
    assert "Ann's turn to offer" in both.do("cover", "5").alert
    visitor.start()
    assert "Just roll" in visitor.submit("#move", action="offer", bet="5").alert


def test_both_phrases_are_joined_and_the_record_proves_every_sum(both):
    both.submit("#move", both.get("/play"), rival_phrase="second", phrase="")
    both.do("offer", "25", phrase="first", rival_phrase="second")
    both.do("cover", "20")
    for _ in range(30):
        both.do(both.actions[0], "3" if both.page.has("bet") else "")
    assert both.stop().status == 200
    assert both.get("/stats").value("phrase") == "first\nsecond"
    record = json.loads(both.get("/stats.json").body)
    assert (record["version"], record["names"]) == (2, ["Ann", "Bo"])
    assert verify(io.BytesIO(json.dumps(record).encode())).holds
    record["moves"][1]["bet"] += 1
    assert not verify(io.BytesIO(json.dumps(record).encode())).holds


def test_names_stay_text_on_the_page_and_in_the_spreadsheet(app, script):
    script("34")
    both = one_phone(app.test_client, "=1+1", "<b>Bo</b>")
    agree(both, "5")
    both.do("roll")
    assert [each.text for each in both.stop()(".accounts tbody th")] == ["=1+1", "<b>Bo</b>"]
    head, row = csv.reader(io.StringIO(both.get("/stats.csv").body.decode("utf-8-sig")))
    assert (head[-1], row[1], row[4]) == ("'=1+1's balance ($)", "'=1+1", "'=1+1 won")


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"name": " ", "rival": "Bo"}, "Type your name"),
        ({"name": "Ann", "rival": " ann"}, "both be called Ann"),
        ({"name": "Ann", "phones": "one"}, "your friend's name"),
        ({"name": "Ann", "rival": "B" * 25}, "up to 24 characters"),
    ],
)
def test_a_bad_name_is_refused_beside_its_form_and_nothing_typed_is_lost(app, fields, why):
    page = Duellist(app.test_client()).start("two", **fields)
    assert why in page.words("#friend[open] [role=alert]")
    assert page("#friend #name")[0]["value"] == fields["name"]


def test_a_rematch_on_one_phone_keeps_the_names(both):
    both.stop()
    assert both.submit("#rematch").words(".scoreboard dt") == "Ann Pot Bo"


def test_the_record_counts_duels_and_adds_up_each_evening(app, visitor, script, clock):
    script("34 34")  # the player wins the first game, and loses the second
    assert not visitor.get("/").has("career")
    for days, bets in [(0, [30]), (0, [10, 15]), (2, [40]), (1, [5, 5]), (0, [])]:
        clock.wait(days=days)
        visitor.start()
        for bet in bets:
            visitor.roll(str(bet))
        visitor.stop()
    visitor.start("house")
    visitor.roll("99")
    visitor.stop()
    page = visitor.get("/")
    assert page.words("#career dd")[:15] == "2 1 and 1 drawn"
    assert (page.figure("total-result"), page.figure("best-evening")) == (65_00, 40_00)
    assert len(page("#career circle")) == 5
