"""What is listed, what is kept, and what makes way."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException
from threading import Event

import pytest

from craps.challenge import board
from craps.store import challenge_store, session_store
from craps.store.session_sql import Owner
from tests.web import trouble
from tests.web.challenges.friends import NATURALS, Friend, challenge, standings
from tests.web.test_storage_limits import stored
from tests.web.visitor import OverHttp


@pytest.fixture(autouse=True)
def _shooters_win(script):
    script(NATURALS)


def listed(friend):
    return [" ".join(each.get_text().split()) for each in friend.get("/")("#going-on a")]


def test_the_lobby_lists_each_starters_newest_open_challenge_until_it_is_idle(app, clock):
    _, ann = challenge(app.test_client, "Ann", name="Sky")
    (bo,) = challenge(app.test_client, name="Bo")
    bo.start_challenge(name="Bo again")
    challenge(app.test_client, name="Shy", unlisted="y")
    challenge(app.test_client, name="Done")[0].close()
    assert listed(ann) == [
        "Enter Bo again's challenge, 5 rounds, 0 entered",
        "Back to Sky's challenge, 5 rounds, 1 entered",
    ]
    clock.wait(30 * 60 + 1)
    assert listed(ann) == []
    ann.play(1)
    assert listed(bo) == ["Enter Sky's challenge, 5 rounds, 1 entered"]
    for _ in range(3):
        challenge(app.test_client)
    assert listed(bo) == ["Enter the challenge, 5 rounds, 0 entered"] * 2


def test_the_101st_is_refused_until_someone_is_removed(app):
    (sky,) = challenge(app.test_client)
    for n in range(99):
        app.extensions["craps"].challenges.enter(sky.path[-6:], Owner(str(n), f"Pupil {n}"))
    form = sky.board()
    Friend(app.test_client()).enter("Last", sky.path)
    assert "full, with 100 players" in sky.submit("#join", form, name="Sky").alert
    sky.remove("Last")
    assert sky.enter("Sky").path == "/play"


def test_removed_entries_are_limited_too(app, monkeypatch):
    monkeypatch.setattr(board, "MOST_ENTRIES", 1)
    sky, _ = challenge(app.test_client, "Ann")
    assert "limit of 1 entries" in sky.remove("Ann").words("#bar")


def test_at_a_browsers_limit_an_unplayed_one_makes_way_and_then_a_closed_one(app, monkeypatch):
    monkeypatch.setattr(challenge_store, "MOST_FOR_A_BROWSER", 2)
    sky, ann = challenge(app.test_client, "Ann")
    ann.play(1)
    sky.close()
    unplayed = sky.start_challenge().path
    Friend(app.test_client()).enter("Bo", sky.start_challenge().path)
    assert (ann.get(unplayed).status, ann.board().status) == (404, 200)
    Friend(app.test_client()).enter("Cy", sky.start_challenge().path)
    assert ann.board().status == 404
    assert ann.play(1).words("#challenge") == "Round 2 of 5 · board deleted"
    assert "Close one of them" in sky.start_challenge().alert


def test_at_the_servers_limit_only_one_that_nobody_is_playing_makes_way(app, clock, monkeypatch):
    monkeypatch.setattr(challenge_store, "MOST_CHALLENGES", 2)
    _, ann = challenge(app.test_client, "Ann")
    ann.play(1)
    _, bo = challenge(app.test_client, "Bo")
    cy = Friend(app.test_client())
    assert "craps stored" in cy.start_challenge().alert
    clock.wait(days=1)
    assert [cy.start_challenge().status, ann.board().status, bo.board().status] == [200, 200, 404]


def test_a_challenge_is_kept_for_30_days_and_a_late_move_does_not_bring_it_back(app, clock):
    _, ann = challenge(app.test_client, "Ann")
    clock.wait(days=30)
    assert ann.board().status == 200
    clock.wait(1)
    ann.play(1)
    assert ann.board().status == 404
    challenge(app.test_client)
    assert "Challenges: 1 unplayed, 0 finished, 0 unfinished" in stored().output


def test_a_score_outlives_its_session(app, clock, monkeypatch):
    monkeypatch.setattr(session_store, "MOST_FOR_A_BROWSER", 1)
    _, ann = challenge(app.test_client, "Ann", rounds="1")
    ann.play(10, 0)
    sheet = ann.board()("#own a")[0]["href"]
    ann.start()
    assert ann.get(sheet).status == 404
    assert standings(ann.board()) == [("1", "Ann", 510, "finished")]


def test_an_old_cookie_cannot_win_by_replaying_a_session_that_was_deleted(app):
    _, ann = challenge(app.test_client, "Ann", rounds="1")
    cheat = ann.copy()
    ann.play(1)
    with app.extensions["craps"].database.writing() as connection:
        connection.execute("DELETE FROM sessions")
    cheat.play(500, 0)
    assert standings(ann.board()) == [("–", "Ann", 501, "partial record")]


def test_wrong_codes_shut_out_strangers_but_not_the_starter_or_entrants(app):
    sky, ann = challenge(app.test_client, "Ann")
    stranger = Friend(app.test_client())
    assert {stranger.get("/challenges/AAAAAA").status for _ in range(30)} == {404}
    assert [each.get(sky.path).status for each in (stranger, sky, ann)] == [429, 200, 200]


def test_without_the_database_entry_is_refused_and_the_running_game_is_kept(app):
    (ann,) = challenge(app.test_client)
    ann.start()
    ann.roll("25")
    ann.enter("Ann")
    with trouble.locked(app):
        assert ann.submit("main form").status == 503
    assert ann.play(5).figure("balance") == 520_00


def test_the_host_counts_and_clears_challenges(app):
    sky, ann = challenge(app.test_client, "Ann", rounds="1")
    ann.play(1, 1)
    sky.close()
    challenge(app.test_client)
    assert "Challenges: 1 unplayed, 1 finished, 0 unfinished" in stored().output
    said = stored("--clear", "finished", "--yes").output
    assert "Deleted 1 challenge, 1 solo game and 0 tables." in said
    assert sky.board().status == 404


def test_after_kill_9_the_board_has_every_acknowledged_move(server):
    sky, *friends = challenge(lambda: OverHttp(server.port), "Ann", "Bo", "Cy", rounds="50")
    busy = Event()

    def play_until_it_dies(friend):
        with suppress(OSError, HTTPException):
            for move in range(100):
                friend.roll_on(1)
                if move == 15:
                    busy.set()
        return max(friend.page.throws, default=0)

    with ThreadPoolExecutor(3) as pool:
        playing = pool.map(play_until_it_dies, friends)
        assert busy.wait(30)
        server.kill()
    server.start()
    pages = [friend.get("/play") for friend in friends]
    throws = [max(page.throws, default=0) for page in pages]
    assert all(now >= seen for now, seen in zip(throws, playing, strict=True))
    page = sky.board()
    assert sum(page.figure(f"rolled-{total}") for total in range(2, 13)) == sum(throws)
    settled = [each.figure("balance") + each.figure("pot") // 2 for each in pages]
    assert {each["data-player"]: int(each["data-balance"]) for each in page("[data-player]")} == {
        "Ann": settled[0],
        "Bo": settled[1],
        "Cy": settled[2],
    }
    assert {row[3] for row in standings(page)} == {"playing"}
