"""The guide, and the coach that it ends with."""

import pytest

from craps.casino import HouseRules
from craps.lab.comparison import compare
from craps.lab.terms import COMMAND_ALLOWANCE, Contest, Terms
from craps.lab.workers import Workers
from craps.learn.coach import bets_needed
from craps.systems.strategy import Rule, Strategy
from tests.web.party import Guest, party


def coached(app, **rules):
    (ann,) = party(app.test_client, "Ann", **rules)
    ann.do("coach")
    return ann


def says(guest):
    return guest.look().words("#coach p").removeprefix("Coach: ")


def obey(guest):
    (button,) = guest.look()("#coach button")
    guest.submit("#bet", action=button["value"])
    return button.text


def test_the_guide_ends_at_a_coached_15_dollar_table_that_pays_as_it_said(app, script):
    script("24 11 33")
    ann = Guest(app.test_client())
    guide = ann.get("/learn")
    assert guide.words("#spot-pass .chip, #spot-pass-odds .chip") == ", your $15 , your $15"
    assert "wins $15 + $18 = $33" in guide.words()
    ann.table = ann.submit("#open", name="Ann").path
    assert (obey(ann), says(ann)[:30]) == ("Bet $15", "Your bet is made. 7 or 11 wins")
    ann.throw()
    assert (obey(ann), says(ann)) == ("Odds $15", "You win if a 6 comes before a 7.")
    assert ann.throw(2).words("#headline").endswith("You win $33")


@pytest.mark.parametrize(
    ("buy_in", "button"),
    [("300", ""), ("500", "Odds $16"), ("700", "Odds $30"), ("2000", "Odds $60")],
)
def test_the_odds_suit_the_rack(app, script, buy_in, button):
    script("23")
    ann = coached(app, house="casino-15", buy_in=buy_in)
    obey(ann)
    assert ann.throw().words("#coach button") == button
    assert button or says(ann).startswith("You win if a 5 comes before a 7. Odds are too")


@pytest.mark.parametrize("times", [0, 1, 2, 5])
def test_the_coachs_rule_of_thumb_is_close_to_what_the_lab_finds(times):
    plan = Strategy("Plan", (Rule("pass", odds=times),))
    (found,) = compare(Contest((plan,), Terms(), 10_000, 1), COMMAND_ALLOWANCE, Workers()).results
    assert bets_needed(HouseRules(), times) * 10_00 == pytest.approx(found.bankroll.cents, rel=0.07)


def test_a_costly_bet_is_priced_once_and_never_blocked(app, script):
    script("22")
    ann = coached(app)
    assert ann.bet("any-7", 5).figure("rack") == 495_00
    assert says(ann) == (
        "“Any seven” costs $16.67 of every $100 that you bet, on average. “Pass line” costs $1.41."
    )
    assert (obey(ann), ann.bets) == ("Undo", [])
    for spot in ("any-7", "place-6"):
        ann.bet(spot, 6)
        assert says(ann).startswith("Start on “Pass line”")
    ann.bet("place-4", 5)
    assert says(ann).startswith("“Place 4” costs $6.67")


def test_odds_too_large_for_the_rack_are_remarked_on(app, script):
    script("22")
    ann = coached(app, house="casino-15", buy_in="300")
    obey(ann)
    ann.throw()
    ann.do("full-odds")
    assert "more than is safe for your money" in says(ann)


def test_the_coach_reads_the_houses_rulebook(app, script):
    script("56 26")
    ann = coached(app, house="crapless")
    assert "expensive here. On average you lose $5.38" in says(ann)
    obey(ann)
    assert "A 7 wins." in says(ann)
    ann.throw()
    obey(ann)
    assert says(ann) == "You win if an 11 comes before a 7."
    bo = coached(app, house="first-timers")
    bo.bet("dont-pass", 5)
    bo.throw(2)
    assert says(bo).startswith("A game is under way")


def test_the_coach_is_a_switch_for_one_seat(app, script):
    script("26")
    ann, bo = party(app.test_client, "Ann", "Bo")
    bo.do("coach")
    bo.bet("dont-pass", 100)
    bo.do("ready")
    assert (ann.throw()("#coach"), says(bo)[:33]) == (
        [],
        "You win if a 7 comes before an 8.",
    )
    assert bo.do("no-coach")("#coach") == []


def test_a_set_of_numbers_is_warned_of_by_its_dearest_bet(app, script):
    script("22")
    ann = coached(app, house="casino-15")
    ann.throw()
    ann.do("place across 0")
    assert says(ann).startswith("“Place 4” costs $6.67")
    assert (obey(ann), ann.bets) == ("Undo", [])


def test_a_warning_outlasts_more_chips_and_its_undo_is_only_for_that_bet(app, script):
    script("22")
    ann = coached(app)
    for spot, undo in (("any-7", "Undo"), ("any-7", "Undo"), ("pass", "")):
        assert ann.bet(spot, 5).words("#coach button") == undo
        assert says(ann).startswith("“Any seven” costs $16.67")
    ann.throw()
    assert "Any seven" not in ann.bet("any-7", 5).words("#coach")


def test_odds_that_a_second_chip_makes_too_large_are_remarked_on(app, script):
    script("22")
    ann = coached(app, house="casino-15")
    obey(ann)
    ann.throw()
    obey(ann)
    ann.bet("pass-odds", 25)
    assert "more than is safe for your money" in says(ann)


def test_odds_that_pay_in_full_only_at_five_times_the_bet_do_not_suit_a_small_rack(app, script):
    script("33")
    ann = coached(app, rounding="dollar", buy_in="30")
    assert obey(ann) == "Bet $1"
    assert ann.throw()("#coach button") == []


def test_the_guide_says_that_players_place_their_own_dont_bets(visitor):
    assert "You also place your own don't pass and don't come" in visitor.get("/learn").words()


def test_with_a_card_the_smallest_chip_is_chosen_and_other_bets_are_said_to_be_off_it(app):
    (ann,) = party(app.test_client, "Ann", buy_in="100", coach="y", plan="1")
    assert ann.look()("#tray :checked")[0]["value"] == "1"
    assert "isn't on your card" in ann.bet("place-4", 5).words("#coach")


@pytest.mark.parametrize(
    ("plan", "line", "why"),
    [("0", "pass", "Your card says not to add odds."), ("1", "dont-pass", "fits your card.")],
)
def test_the_coach_gives_the_card_as_its_reason(app, script, plan, line, why):
    script("22")
    (ann,) = party(app.test_client, "Ann", house="casino-15", coach="y", plan=plan)
    ann.bet(line, 15)
    ann.throw()
    assert says(ann).endswith(why)
    assert "more than your card says" in ann.bet(f"{line}-odds", 44).words("#coach")
