import random

import pytest

from tests.solo.duel import DICE, DUEL
from tests.web.solo.hurry import roll_unseen
from tests.web.visitor import Visitor


def test_the_worked_duel_plays_to_its_figures(visitor, script):
    script(DICE)
    page = visitor.start()
    for game in DUEL["games"]:
        if "offer" in game:
            assert f"Computer bets ${game['offer']}.00" in page.words("#move")
        for typed in game["typed"]:
            page = visitor.roll(typed)
        assert page.figure("balance") == game["you"] * 100
        assert page.figure("rival-balance") == game["computer"] * 100
        assert page.words(".pots li").startswith(f"${game['pot']:,} ")
    assert "You have $1,440.00; computer has −$440.00." in page.words("#log")
    assert " ".join(faces.replace(" ", "") for faces in page.throws.values()) == DICE

    sheet, figures = visitor.stop(), DUEL["statistics"]
    for prefix, side in (("you", "you"), ("rival", "computer"), ("pot", "pots")):
        for name, dollars in figures[side].items():
            assert sheet.figure(f"{prefix}-{name}") == dollars * 100
    assert sum(sheet.figure(f"rolled-{total}") for total in range(2, 13)) == 2000


def test_the_dice_show_no_faces_until_they_are_thrown(visitor, script):
    script("46")
    pages = visitor.start("house"), visitor.roll("5")
    labels = [page(".toss .dice")[0]["aria-label"] for page in pages]
    assert labels == ["Not thrown yet", "4 and 6"]


def test_the_pots_name_their_winners_and_the_end_sums_up_the_session(visitor, script):
    script("34 11")
    visitor.start("house")
    visitor.roll("30")
    assert visitor.roll("10").words(".pots li") == "$20 House $60 You"
    visitor.stop()
    assert visitor.get("/play").words("#in-all") == "In all, you won $20.00."


def test_the_front_page_counts_no_game_until_it_is_decided(visitor, script):
    script("22")
    visitor.start()
    visitor.roll("25")
    assert "first game, balance $475" in visitor.get("/").words(".pitch")


def test_the_page_says_which_side_the_player_is_on_and_their_chance(visitor, script):
    script("22 34 34")
    said = ".strip-title, #prompt"
    assert "49.3%. Next throw: Your game: You shoot and bet" in visitor.start().words(said)
    point = visitor.roll("10")
    assert "Your chance to win is 33.3%" in point.words(said)
    assert point.words(".said").count("4") == 1
    assert "How much would you like to bet? You've bet $10." in point.words(".adding:not([open])")
    assert (point.figure("pot"), point("#bet")[0]["value"]) == (20_00, "")
    assert point.words(".strip .win, .strip .lose") == "4 +10 7 −10"
    assert "50.7%" in visitor.roll("").words(said)
    assert "Computer bets $75.00. You bet against it." in visitor.page.words(said)
    assert "Would you like to play again?" in visitor.roll("1").words("#prompt")


def test_the_log_keeps_the_last_games_whole(visitor, script):
    script("34 " * 9)
    assert "Welcome to Sky Masterson's Craps Game" in visitor.start("practice").words("#log")
    assert list(visitor.roll_on(9).throws) == [6, 7, 8, 9]


def test_a_refused_bet_keeps_the_text_names_the_cause_and_changes_nothing(visitor):
    visitor.start()
    cookie = visitor.cookie
    for typed, cause in [
        ("501", "$500.00 you have left"),
        ('"><b>', "not an amount"),
        ("", "first"),
    ]:
        page = visitor.roll(typed)
        assert cause in page.alert
        assert page("#bet")[0]["value"] == typed
        assert (page.throws, visitor.cookie) == ({}, cookie)


def test_chips_add_up_without_script_and_never_outlast_their_move(visitor, script):
    script("22")
    visitor.start()
    visitor.submit("#move", bet="$2", add="25")
    stacked = visitor.submit("#move", bet="27", add="5")
    assert (stacked("#bet")[0]["value"], stacked.throws) == ("32", {})
    visitor.roll("32")
    assert visitor.get(stacked.path)("#bet")[0]["value"] == ""


def test_a_second_tap_or_a_stale_tab_plays_nothing(visitor):
    tab = visitor.start()
    played = visitor.roll("10")
    again = visitor.roll("10", page=tab)
    assert "wasn't played" in again.alert
    assert (again.throws, again.figure("balance")) == (played.throws, played.figure("balance"))


def test_a_tab_of_an_earlier_session_plays_nothing_in_the_new_one(visitor):
    tab = visitor.start()
    visitor.stop()
    visitor.start()
    assert visitor.roll("10", page=tab).throws == {}


def test_a_tab_left_overnight_still_works(visitor, clock, monkeypatch):
    monkeypatch.setattr("time.time", clock)
    visitor.start()
    clock.wait(days=3)
    assert list(visitor.roll("5").throws) == [1]


def test_a_game_survives_the_hosts_clock_moving_back(visitor, clock, monkeypatch):
    monkeypatch.setattr("time.time", clock)
    visitor.start()
    clock.wait(days=-1)
    assert list(visitor.roll("5").throws) == [1]


def test_the_last_game_is_shown_before_the_statistics(visitor, script):
    script("22 34")
    visitor.start()
    visitor.roll("5")
    page = visitor.stop()
    assert (page.path, list(page.throws), page("#move")) == ("/play", [1, 2], [])


def test_going_broke_lands_on_the_game_and_ends_the_session(visitor, script):
    script("66")
    visitor.start()
    assert visitor.roll("500").words("#log").endswith("You're out of money.")
    assert visitor.get("/stats").words("h1") == "Final game statistics"


@pytest.mark.parametrize("mode", ["friendly", "practice"])
def test_the_games_without_money_show_none(visitor, mode):
    visitor.start(mode)
    assert "$" not in visitor.roll_on(12).words()
    visitor.stop()
    assert "$" not in visitor.get("/stats").words()


def test_the_house_game_takes_a_stake_and_debt(visitor, script):
    script("11")
    assert "not an amount" in visitor.start("house", stake="lots").alert
    assert visitor.page("#stake")[0]["value"] == "lots"
    assert visitor.start("house", stake="$1,000", debt="y").figure("balance") == 1000_00
    assert visitor.roll("1500").figure("balance") == -500_00


def test_starting_anew_asks_first_and_keeps_the_old_sheet(visitor):
    visitor.start()
    running = visitor.roll("5")
    assert "Continue playing" in visitor.get("/").words()
    question = visitor.start("house", stake="70", debt="y")
    assert visitor.get("/play").throws == running.throws
    assert visitor.submit("main form", page=question).figure("balance") == 70_00
    assert "Duel with the computer" in visitor.get("/").words(".listing")


def test_each_browser_has_its_own_game(visitor, app):
    friend = Visitor(app.test_client())
    assert visitor.start().value("commitment") != friend.start().value("commitment")
    visitor.roll("5")
    assert friend.get("/play").throws == {}


def test_no_get_of_a_running_game_sets_the_cookie(visitor):
    visitor.start()
    visitor.roll("5")
    for path in ("/", "/play", "/stats", "/stats.csv", "/rules", "/invite", "/verify", "/nowhere"):
        assert "Set-Cookie" not in visitor.get(path).headers


def test_a_long_session_stays_exact_in_a_small_cookie(visitor, script):
    rng = random.Random(2)
    emoji = "".join(chr(rng.randrange(0x1F300, 0x1FA00)) for _ in range(140))
    for _ in range(6):
        visitor.start("practice")
        visitor.roll()
        visitor.stop()
    visitor.start("house", stake="1000000", debt="y")
    visitor.submit("#lucky", phrase=emoji[:100])
    visitor.get("/stats")
    visitor.submit("#name", name=emoji[100:])
    bets = [rng.randrange(1, 25_000_00) for _ in range(130)]
    script(" ".join(rng.choices(["11", "12", "34", "56", "66"], k=120)))  # a game with each throw
    roll_unseen(visitor, [f"{cents / 100:.2f}" for cents in bets[:120]])
    for cents in bets[120:]:
        visitor.roll(f"{cents / 100:.2f}")
        assert visitor.page.has("bet") or any(visitor.roll().has("bet") for _ in range(100))
    assert len(visitor.cookie) < 2200  # the rest of the 3,000 is for eight seats
    sheet = visitor.stop()
    assert sheet.figure("you-bet") == sum(bets)
    assert sheet.figure("pot-smallest") == 2 * min(bets)
    assert "last 100 of 130" in sheet.words()


def test_a_bet_that_was_lowered_is_told_with_its_result(visitor, script):
    script("34 11")
    visitor.start()
    visitor.roll("10")
    said = visitor.roll("200").words("#felt")
    assert "You won $75 You can't bet more than the computer; bet changed to $75.00." in said


def test_all_in_offers_the_players_own_money_and_never_their_credit(visitor, script):
    script("11")
    assert "All in $500" in visitor.start("house", debt="y").words("#chips")
    assert "All in" not in visitor.roll("1000000").words("#chips")


@pytest.mark.parametrize(
    "button", [{"action": "roll"}, {"add": "5"}, {}], ids=["roll", "chip", "set"]
)
def test_a_typed_phrase_and_bet_both_survive_whichever_button_is_tapped(visitor, script, button):
    script("22")
    assert visitor.start()("#move #lucky-phrase")
    page = visitor.submit("#move", bet="10", phrase="be a lady", **button)
    assert "be a lady" in page.words("#phrase-set")
    assert page.figure("pot") == 20_00 or page("#bet")[0]["value"] in ("10", "15")


def test_a_phrase_that_is_too_long_holds_the_throw_back(visitor):
    visitor.start()
    page = visitor.submit("#move", bet="10", phrase="x" * 101, action="roll")
    assert "up to 100 characters" in page.words("#fairness[open] [role=alert]")
    assert (page.throws, page("#bet")[0]["value"]) == ({}, "10")
