from fractions import Fraction

import pytest

from craps import IllegalMove
from craps.dice import parse_rolls, scripted
from craps.fairness import FairDice
from craps.solo import wording
from craps.solo.figures import Figures
from craps.solo.moves import SetPhrase, Stop, Throw, play
from craps.solo.session import Mode, Session, Settings


class Player:
    def __init__(self, dice, mode="duel", **settings):
        self.dice = scripted(parse_rolls(dice), FairDice(b"seed"))
        self.session = Session(Settings(Mode(mode), **settings))

    def make(self, move):
        self.session, news = play(self.session, move, self.dice)
        return [wording.line(event, self.session) for event in news]

    def bet(self, *cents):
        return [line for each in cents for line in self.make(Throw(each))]

    @property
    def figures(self):
        return Figures.of(self.session, self.dice)


def test_a_game_is_told_in_the_rules_own_lines():
    assert Player("45 11 36").bet(100_00, None, 0) == [
        "Roll is 9",
        "The point is 9",
        "Roll is 2",
        "Roll is 9",
        "Made the point; shooter wins",
        "You win!",
        "You have $600.00; computer has $400.00.",
    ]


@pytest.mark.parametrize(
    ("dice", "lines"),
    [
        ("56", ["Natural; shooter wins", "You lose :("]),
        ("66", ["Craps; shooter loses", "You win!"]),
        ("22 33 34", ["Crapped out; shooter loses", "You win!"]),
    ],
)
def test_one_move_plays_the_computers_game_and_tells_it_from_the_players_side(dice, lines):
    assert Player(f"34 {dice}", "friendly").bet(None, None)[-2:] == lines


@pytest.mark.parametrize(
    ("won", "offer"),
    [(0, 75_00), (350_00, 75_00), (450_00, 25_00), (499_97, 2), (499_99, 1), (500_00, 15_00)],
)
def test_the_computer_offers_half_its_funds_up_to_75_and_15_when_broke(won, offer):
    player = Player("34")
    player.bet(won)
    assert player.session.offer == offer


def test_a_bet_above_the_players_funds_is_refused_before_it_could_be_lowered():
    player = Player("11 34")
    player.bet(400_00)
    with pytest.raises(IllegalMove, match=r"^Sorry; you can't bet more than the \$100.00 you have"):
        player.bet(101_00)
    lowered = "You can't bet more than the computer; bet changed to $75.00."
    assert player.bet(100_00)[0] == lowered


def test_the_computer_comes_down_to_a_smaller_bet():
    player = Player("34 11")
    assert "Computer comes down to $10.00." in player.bet(0, 10_00)
    assert player.session.ledger.pots == (0, 20_00)


def test_a_player_who_is_all_in_is_not_asked_to_add_and_is_not_yet_broke():
    player = Player("22 34")
    player.bet(500_00)
    assert (player.session.asks_for_bet, player.session.ended) == (False, False)
    assert player.bet(None)[-1] == "You're out of money."
    assert player.session.ended


def test_stopping_in_mid_game_throws_it_out_and_refunds_nothing():
    player = Player("22 33 34")
    player.bet(100_00)
    assert player.make(Stop())[:3] == ["Roll is 6", "Roll is 7", "Crapped out; shooter loses"]
    assert player.session.balance == 400_00


def test_stopping_at_the_computers_offer_adds_no_pot():
    player = Player("34")
    player.bet(5_00)
    assert player.make(Stop()) == []
    assert player.figures.pots == {"smallest": 10_00, "largest": 10_00, "average": 10_00}


def test_the_average_pot_rounds_half_a_cent_up():
    player = Player("34 34 34 34", "house")
    player.bet(1, 0, 0, 0)
    assert player.figures.pots == {"smallest": 0, "largest": 2, "average": 1}


def test_the_house_takes_one_wager_a_game():
    player = Player("22 22", "house", stake=50_00)
    player.bet(10_00)
    with pytest.raises(IllegalMove, match="can't add to your bet"):
        player.bet(1_00)
    assert player.bet(None)[-1] == "You have $60.00; house has $40.00."


def test_debt_runs_to_a_million_and_no_further():
    player = Player("11 11", "house", debt=True)
    player.bet(1_000_000_00)
    assert (player.session.balance, player.session.ended) == (-999_500_00, False)
    with pytest.raises(IllegalMove, match=r"\$500.00"):
        player.bet(500_01)
    assert player.bet(500_00)[-1] == "You're out of money."


def test_the_prediction_weighs_each_bet_by_the_odds_when_it_was_made():
    player = Player("22 22 11")
    player.bet(99_00, 30_00, 49_50)
    expected = -99_00 * Fraction(7, 495) - 30_00 * Fraction(1, 3) + 49_50 * Fraction(7, 495)
    assert player.figures.predicted == expected == -10_70
    assert player.figures.luck == 178_50 + 10_70


def test_a_phrase_is_set_only_before_the_first_throw():
    player = Player("22")
    player.make(SetPhrase("luck"))
    player.bet(0)
    with pytest.raises(IllegalMove, match="before the first throw"):
        player.make(SetPhrase("more luck"))
