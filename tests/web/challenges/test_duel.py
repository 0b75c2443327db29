"""Entering a challenge, and the duel that is played for it."""

import io
import json

import pytest

from craps import verifier
from tests.web import trouble
from tests.web.challenges.friends import NATURALS, Friend, challenge, standings


@pytest.fixture(autouse=True)
def _shooters_win(script):
    script(NATURALS)


def test_a_challenge_has_five_rounds_unless_told_otherwise(app):
    _, ann = challenge(app.test_client, "Ann")
    assert ann.page.words("#challenge") == "Round 1 of 5 · you are 1st of 1"


def test_rounds_outside_1_to_50_are_refused(app):
    for rounds in ("0", "51", "-1", "2.5", "many"):
        page = Friend(app.test_client()).start_challenge(rounds=rounds)
        assert (page.status, "rounds" in page.alert) == (422, True), rounds


def test_the_duel_ends_by_itself_and_shows_its_last_game_before_the_board(app):
    _, ann, _ = challenge(app.test_client, "Ann", "Bo", rounds="2")
    assert ann.play(10, 30).words("#challenge") == "Round 2 of 2 · you are 2nd of 2"
    page = ann.play(50, 5)
    assert (list(page.throws), page("#roll")) == ([1, 2, 3, 4], [])
    assert page.words("#challenge") == "Round 2 of 2 · you are 1st of 2"
    board = ann.get(page("#to-board")[0]["href"])
    assert standings(board)[0] == ("1", "Ann", 500 + 10 - 30 + 50 - 5, "finished")
    assert "Ann" in ann.get(board("#own a")[0]["href"]).words(".byline")


def test_its_record_is_an_ordinary_one_that_ends_with_a_stop(app):
    _, ann = challenge(app.test_client, "Ann", rounds="1")
    ann.play(10, 10)
    body = ann.get("/stats.json").body
    record, verdict = json.loads(body), verifier.verify(io.BytesIO(body))
    assert [each["move"] for each in record["moves"]] == ["roll", "roll", "stop"]
    assert (record["version"], verdict.holds, record["start"]) == (1, True, None)


def test_a_bet_on_a_game_under_way_is_not_yet_off_the_balance(app, script):
    script("22 34")
    _, ann = challenge(app.test_client, "Ann")
    ann.play(100)
    assert standings(ann.board())[0][2] == 500
    ann.play("")
    assert standings(ann.board())[0][2] == 400


def test_a_name_is_taken_whatever_its_case_and_a_blank_one_is_refused(app):
    sky, _ = challenge(app.test_client, "Ann")
    assert "already" in sky.enter(" aNN ").alert
    assert sky.page("#name")[0]["value"] == " aNN "
    assert "Type a name" in sky.enter(" ").alert
    assert sky.enter("Sky").path == "/play"


def test_a_second_tap_on_start_or_enter_counts_once(app):
    ann = Friend(app.test_client())
    form = ann.get("/challenges")
    ann.path = ann.submit("#open", form).path
    assert ann.submit("#open", form).path == ann.path
    board, before_the_answer = ann.board(), ann.copy()
    taps = [each.submit("#join", board, name="Ann") for each in (ann, ann, before_the_answer)]
    assert len({page.value("commitment") for page in taps}) == 1
    assert len(standings(ann.board())) == 1


def test_an_entry_whose_answer_was_lost_is_taken_up_from_the_board(app):
    (ann,) = challenge(app.test_client)
    ann.copy().enter("Ann")
    ann.board()
    assert ann.submit("#resume").words("#challenge") == "Round 1 of 5 · you are 1st of 1"


def test_an_old_cookie_can_neither_rewind_nor_have_a_second_go(app):
    (ann,) = challenge(app.test_client, rounds="1")
    before, form = ann.copy(), ann.page
    ann.enter("Ann")
    at_the_start = ann.copy()
    ann.play(0)
    assert "out of date" in at_the_start.roll("500").alert
    ann.play(20)
    assert "had your go" in before.submit("#join", form, name="Annie").alert
    assert standings(ann.board()) == [("1", "Ann", 480, "finished")]


def test_entering_asks_before_it_ends_a_running_game(app):
    (ann,) = challenge(app.test_client)
    ann.start()
    ann.roll("25")
    asked = ann.enter("Ann")
    assert "If you enter the challenge, this session ends" in asked.words()
    assert (standings(ann.board()), ann.get("/play").figure("balance")) == ([], 525_00)
    assert ann.submit("main form", asked).figure("balance") == 500_00
    assert "1 game, balance $525 " in ann.get("/").words(".listing")


@pytest.mark.parametrize("bets", [(), (100,)])
def test_starting_another_game_says_that_it_stops_the_duel_early(app, bets):
    _, ann = challenge(app.test_client, "Ann")
    ann.play(*bets)
    assert "can't win" in ann.start().words("#forfeit")
    assert ann.submit("main form")("#challenge") == []
    assert standings(ann.board()) == [("–", "Ann", 500 + sum(bets), "stopped early")]


def test_entering_another_challenge_asks_too(app):
    first, ann = challenge(app.test_client, "Ann")
    (second,) = challenge(app.test_client, rounds="3")
    assert first.path[-6:] in ann.enter("Ann", second.path).words("#forfeit")
    assert ann.submit("main form").words("#challenge").startswith("Round 1 of 3")
    assert standings(first.board())[0][3] == "stopped early"


def test_without_the_database_it_still_ends_and_is_marked_partial(app):
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo", rounds="1")
    bo.play(1, 2)
    with trouble.locked(app):
        assert ann.play(400, 1)("#roll") == []
    ann.get("/play")
    page = sky.close()
    assert standings(page) == [("1", "Bo", 499, "finished"), ("–", "Ann", 899, "partial record")]
    assert page.words("#headline") == "Bo wins with $499"


def test_a_phrase_that_the_journal_missed_leaves_the_record_whole(app):
    _, ann = challenge(app.test_client, "Ann", rounds="1")
    with trouble.locked(app):
        ann.submit("#move", phrase="luck")
    ann.play(1, 1)
    assert standings(ann.board()) == [("1", "Ann", 500, "finished")]


def test_the_shooters_wins_are_right_after_the_most_rounds(app, script):
    script("34 11 " * 50)
    _, ann = challenge(app.test_client, "Ann", rounds="50")
    ann.play(*[1] * 100)
    assert "50 of 100 games" in ann.board().words("#shooters")
    assert standings(ann.page) == [("1", "Ann", 600, "finished")]


def test_a_finished_duel_says_who_has_won_once_the_challenge_closes(app):
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo", rounds="1")
    ann.play(40, 10)
    bo.play(20, 10)
    assert ann.get("/play").words("#challenge") == "Round 1 of 1 · you are 1st of 2"
    sky.close()
    assert ann.get("/play").words("#challenge") == "Round 1 of 1 · you win the challenge!"
    assert bo.get("/play").words("#challenge") == "Round 1 of 1 · you finish 2nd of 2"
