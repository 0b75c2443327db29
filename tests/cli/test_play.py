import hashlib
import re
import signal
import subprocess
import sys
import time

import pytest
from click.testing import CliRunner

from craps.cli import main
from craps.fairness import FairDice
from tests import ROOT
from tests.server import read_until
from tests.solo.duel import DICE, DUEL


def play(*options, typed=()):
    result = CliRunner().invoke(main, ["play", *options], "".join(f"{line}\n" for line in typed))
    assert result.exit_code == 0, result.output
    return result.output


def test_the_worked_duel_plays_to_its_figures():
    first, second, third, fourth = (game["typed"] for game in DUEL["games"])
    said = play("--dice", DICE, typed=[*first, *second, "Y", *third, *fourth, "what", "", "N"])
    lines = [
        "Welcome to Sky Masterson's Craps Game",
        "scripted",
        "Your game:",
        "|4| |6|  Roll is 10\nThe point is 10",
        "Sorry; you've already bet $450.00 and you can't bet more than the $50.00 you have left.",
        "You have $950.00; computer has $50.00.",
        "Computer's game:\nComputer bets $25.00",
        "You can't bet more than the computer; bet changed to $25.00.",
        "Would you like to play again? (y or n):",
        "You have $1425.00; computer has $-425.00.",
        "Computer bets $15.00",
        "Please enter y or n:",
        "Please enter y or n:",
        "Final game statistics",
        "You $990.00 $1930.00 $1440.00\nComputer $990.00 $50.00 $-440.00",
        "Smallest pot of game: $30.00\nLargest pot of game: $1000.00\nAverage pot value: $495.00",
        "Thank you for playing",
        "Distribution of dice rolls",
    ]
    assert re.search(".*".join(re.escape(line).replace(r"\ ", " +") for line in lines), said, re.S)


def test_the_histogram_has_2000_throws_and_a_star_a_percent():
    rows = re.findall(r"^([ \d]\d): ([ \d]{4}) \(([ \d]\d)%\) (\*+)$", play(), re.M)
    assert [int(row[0]) for row in rows] == list(range(2, 13))
    assert sum(int(row[1]) for row in rows) == 2000
    assert all(int(count) // 20 == int(share) == len(stars) for _, count, share, stars in rows)


def test_without_money_enter_throws_and_the_end_has_a_score():
    said = play("--mode", "friendly", "--dice", "22 22 11", typed=["", "", "", "n"])
    assert "Press enter to roll again" in said
    assert "You won 2 games and the computer won 0." in said
    assert "$" not in said


def test_a_blank_or_bad_opening_bet_is_asked_for_again():
    said = play("--dice", "34", typed=["", "ten", "$1,0"])
    assert "Make your bet first" in said
    assert "“ten” is not an amount" in said
    assert "You have $501.00" in said


def test_going_broke_ends_the_session_without_another_question():
    said = play("--mode", "house", "--stake", "20", "--dice", "11", typed=["20"])
    assert "You're out of money." in said
    assert "play again" not in said


def test_the_seed_at_the_end_matches_the_commitment_and_with_the_phrase_gives_the_dice():
    said = play("--lucky", typed=["x" * 101, "be a lady"])
    commitment, seed = re.findall("[0-9a-f]{64}", said)
    assert hashlib.sha256(bytes.fromhex(seed)).hexdigest() == commitment
    totals = [FairDice(bytes.fromhex(seed), "be a lady")(n).total for n in range(1, 2001)]
    assert all(f"{total:2}: {totals.count(total):4} (" in said for total in range(2, 13))


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--dice", "47"], "not a throw"), (["--debt"], "when you play the house")],
)
def test_a_bad_option_names_the_cause(options, cause):
    result = CliRunner().invoke(main, ["play", *options])
    assert (result.exit_code, cause in result.output) == (2, True)


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_in_mid_game_throws_it_out_and_prints_the_statistics():
    command = [sys.executable, "-m", "craps", "play", "--dice", "22 34"]
    with subprocess.Popen(
        command,
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        bufsize=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdin.write(b"100\n")
        read_until(lambda: game.stdout.read(1), b"to bet?", most=2000, times=2)
        time.sleep(0.3)  # Python doesn't notice a signal that lands between a prompt and its read
        game.send_signal(signal.SIGINT)
        game.wait(timeout=30)
        said = game.stdout.read().decode()
    assert "You have $400.00; computer has $600.00." in said
    assert "Final game statistics" in said
    assert game.returncode == 0


def test_two_people_play_at_one_terminal():
    typed = ["Ann", "ann", "Ann", "Bo", "25", "40", "", "30", "", "", "", "n"]
    said = play("--mode", "two", "--dice", "22 13 34", typed=typed)
    for line in (
        "You can't both be called Ann",
        "Ann's game:",
        "You can't bet more than Ann; bet changed to $25.00.",
        "The addition was lowered to $25.00",
        "Ann wins!\nAnn has $550.00; Bo has $450.00.",
        "Bo bets $25.00",
        "Ann wins the duel, and is $25 up.",
    ):
        assert line in said
    assert re.search(r"\nBo +\$75.00 +\$50.00 +\$475.00", said)
