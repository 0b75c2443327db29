import random
from fractions import Fraction

import pytest

from craps import Roll, play_round, roll_dice
from craps.rules import shooter_chance


class Loaded(random.Random):
    def __init__(self, faces):
        super().__init__()
        self.faces = [int(face) for face in faces.replace(" ", "")]

    def randint(self, _low, _high):
        return self.faces.pop(0)


@pytest.mark.parametrize(
    ("dice", "won"),
    [
        ("34", True),
        ("56", True),
        ("11", False),
        ("12", False),
        ("66", False),
        ("45 56 11 66 44 36", True),
        ("22 56 12 34", False),
    ],
)
def test_a_game_is_thrown_until_it_is_decided_and_no_further(dice, won):
    loaded = Loaded(dice)
    assert play_round(loaded) is won
    assert loaded.faces == []


def test_the_shooter_has_the_known_chances():
    assert shooter_chance(None) == Fraction(244, 495)
    assert [shooter_chance(p) for p in (4, 9, 6)] == [
        Fraction(1, 3),
        Fraction(2, 5),
        Fraction(5, 11),
    ]


def test_two_dice_reach_every_total_and_no_other():
    assert {roll_dice() for _ in range(3000)} == set(range(2, 13))


def test_the_same_generator_plays_the_same_games():
    first, second = random.Random(1), random.Random(1)
    assert [play_round(first) for _ in range(50)] == [play_round(second) for _ in range(50)]


@pytest.mark.parametrize("face", [0, 7, 2.0, True, "3"])
def test_a_die_has_six_faces(face):
    with pytest.raises(ValueError, match="1 to 6"):
        Roll(face, 1)
