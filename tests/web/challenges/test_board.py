"""The standings, the winner, the pooled dice and the starter's powers."""

import csv

import pytest

from craps.web.challenges import board_page
from tests.web.challenges.friends import NATURALS, Friend, challenge, standings


@pytest.fixture(autouse=True)
def _shooters_win(script):
    script(NATURALS)


def said(page):
    return page.words("#headline"), page.words("#progress").removesuffix(" Refresh")


def test_places_go_by_balance_with_ties_shared(app):
    sky, ann, bo, cy = challenge(app.test_client, "Ann", "Bo", "Cy", rounds="1")
    assert said(sky.board())[0] == "Everyone starts with $500"
    ann.play(10, 0)
    bo.play(30, 5)
    cy.play(25)
    assert standings(sky.board()) == [
        ("1", "Bo", 525, "finished"),
        ("1", "Cy", 525, "playing"),
        ("3", "Ann", 510, "finished"),
    ]
    assert said(sky.page) == (
        "Bo and Cy share the lead with $525",
        "1 of 3 players is still playing. The challenge ends when whoever started it closes it.",
    )
    assert cy.play(0).words("#challenge") == "Round 1 of 1 · you are tied 1st of 3"
    assert said(sky.close())[0] == "Bo and Cy share first place with $525"
    assert ann.board().words("#own-place") == "You finished 3rd of 3."


def test_closing_is_final_and_says_that_duels_under_way_cannot_win(app):
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo", rounds="1")
    late = Friend(app.test_client())
    form = late.get(sky.path)
    ann.play(10, 0)
    bo.play(400)
    assert "1 player is still playing, and won't be able to win" in sky.board().words("#close")
    final = [("1", "Ann", 510, "finished"), ("–", "Bo", 900, "unfinished")]
    open_board = sky.page
    assert standings(sky.close()) == final
    assert bo.play(0).words("#challenge") == "Round 1 of 1 · challenge closed"
    assert late.submit("#join", form, name="Cy").alert == "This challenge is closed."
    assert sky.submit("#remove", open_board, entrant="0").status == 403
    assert (standings(sky.board()), said(sky.page)[0]) == (final, "Ann wins with $510")


def test_going_broke_is_a_finish_and_stopping_early_is_not(app, script):
    script("11 34")
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo")
    ann.play(500)
    bo.play(1)
    bo.stop()
    assert standings(sky.close()) == [("1", "Ann", 0, "broke"), ("–", "Bo", 499, "stopped early")]
    assert said(sky.page) == (
        "Ann wins with $0",
        "The challenge is closed. Everyone who could win ran out of money.",
    )


def test_with_nobody_or_nobody_in_the_running_no_winner_is_named(app):
    (sky,) = challenge(app.test_client)
    assert said(sky.page) == ("Who's in?", "Nobody has entered yet.")
    assert said(sky.close()) == ("Nobody entered", "The challenge is closed. 0 players took part.")
    sky, ann = challenge(app.test_client, "Ann")
    ann.stop()
    assert said(sky.board())[0] == "Nobody here can win yet"
    assert said(sky.close())[0] == "Nobody wins"


def test_a_removed_browser_stays_out_and_its_name_is_free(app):
    sky, ann = challenge(app.test_client, "Ann")
    ann.play(10)
    token = ann.page.form("#move")[1]["csrf_token"]
    assert (standings(sky.remove("Ann")), sky.page.figure("rolled-7")) == ([], 0)
    assert ann.play(10).words("#challenge") == "Round 2 of 5 · you were removed"
    assert (ann.board()("#join"), "removed" in ann.page.words("#bar")) == ([], True)
    assert "removed" in ann.post(ann.path, {"csrf_token": token, "name": "Annie"}).alert
    assert sky.enter("Ann").path == "/play"


def test_only_the_starter_can_close_or_remove(app):
    sky, ann = challenge(app.test_client, "Ann")
    fields = ann.page.form("#move")[1] | {"entrant": "0"}
    assert ann.board()("#close, #remove") == []
    assert {ann.post(f"{ann.path}/{act}", fields).status for act in ("close", "remove")} == {403}
    assert (len(standings(sky.board())), len(sky.page("#close"))) == (1, 1)


def test_the_dice_are_pooled_without_silent_throws(app, script):
    script("22 13 66")
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo", rounds="1")
    assert "No game has been decided" in sky.board().words("#shooters")
    ann.play(1, "", 1)
    bo.play(1, "")
    page = sky.board()
    counts = {total: page.figure(f"rolled-{total}") for total in range(2, 13)}
    assert counts == dict.fromkeys(range(2, 13), 0) | {4: 4, 12: 1}
    assert page.words("#shooters").endswith(
        "2 of 3 games, which is 66.67%. On average they win 49.29%."
    )
    assert "too few throws" in page.words("#fit")


def test_180_throws_are_enough_for_the_chi_square(app, script):
    script("34 " * 90)
    sky, *both = challenge(app.test_client, "Ann", "Bo", rounds="45")
    for each in both:
        each.play(*[0] * 90)
    # 30 sevens are expected, and 150 others: 150² / 30 + 150.
    assert sky.board().words("#fit").startswith("Chi-square 900.00 ")


def test_the_spreadsheet_has_a_row_for_each_entrant_and_runs_no_formula(app):
    sky, _, bo = challenge(app.test_client, "=Ann", "Bo", rounds="1")
    bo.play("12.50", 0)
    _, *rows = csv.reader(sky.get(f"{sky.path}/stats.csv").body.decode("utf-8-sig").splitlines())
    assert [row[:8] for row in rows] == [
        ["Bo", "1", "512.50", "Finished", "1", "2", "2", "2"],
        ["'=Ann", "2", "500.00", "Playing", "0", "0", "0", "0"],
    ]


def test_a_poll_gets_nothing_until_there_is_news_which_is_drawn_once(app, clock, monkeypatch):
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo")
    poll = f"{sky.path}/updates?after={sky.board()('main')[0]['data-version']}"
    assert sky.get(poll).status == 204
    draw, drawn = board_page._draw, []
    monkeypatch.setattr(board_page, "_draw", lambda *given: drawn.append(given) or draw(*given))
    bo.play(10)
    clock.wait(2)
    pages = [each.get(poll) for each in (sky, ann, bo)]
    assert [page.words("#headline") for page in pages] == ["Bo leads with $510"] * 3
    assert [page.words("[aria-current] bdi") for page in pages] == ["", "Ann", "Bo"]
    assert len(drawn) == 1


def test_a_code_finds_its_board_and_the_starter_finds_theirs_again(app):
    sky, ann = challenge(app.test_client, "Ann", name="Sky")
    assert ann.get(f"/challenges?code={sky.path[-6:].lower()}").path == sky.path
    assert ann.page.words("h1") == "Sky's challenge · 5 rounds"
    for each in (sky, ann):
        assert [link["href"] for link in each.get("/challenges")(".listing a")] == [sky.path]
    assert "No challenge has that code" in ann.get("/challenges?code=AAAAAA").alert


def test_a_richer_or_equal_duel_that_cannot_win_takes_nobodys_place(app):
    sky, ann, bo, cy = challenge(app.test_client, "Ann", "Bo", "Cy")
    for quitter, bet in ((bo, 100), (cy, 10)):
        quitter.play(bet)
        quitter.stop()
    assert ann.play(10).words("#challenge") == "Round 1 of 5 · you are 1st of 3"
    assert [row[:2] for row in standings(sky.board())] == [("1", "Ann"), ("–", "Bo"), ("–", "Cy")]


def test_one_cent_is_not_broke_and_those_who_tie_are_not_told_that_they_won(app, script):
    script("11 34")
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo", rounds="1")
    assert "2 players are still playing" in sky.board().words("#close")
    for each in (ann, bo):
        each.play("499.99", 0)
    assert standings(sky.close()) == [("1", name, 0.01, "finished") for name in ("Ann", "Bo")]
    assert said(sky.page)[1] == "The challenge is closed. 2 players took part."
    assert ann.get("/play").words("#challenge") == "Round 1 of 1 · you finish tied 1st of 2"


def test_the_wins_of_both_shooters_are_added_up(app):
    _, ann = challenge(app.test_client, "Ann")
    ann.play(1, 1)
    assert "2 of 2 games" in ann.board().words("#shooters")
