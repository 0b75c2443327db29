import io
import shutil
import sqlite3
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from craps import verifier
from craps.solo import journal
from craps.store import session_sql, session_store
from tests.web.trouble import full_disk, locked, read_only
from tests.web.visitor import Visitor

TROUBLES = [locked, read_only] + ([] if sys.platform == "win32" else [full_disk])


def verdict(visitor):
    return verifier.verify(io.BytesIO(visitor.get("/stats.json").body))


def test_an_old_cookie_cannot_undo_a_loss(visitor, script):
    script("11")
    tab = visitor.start()
    cheat = visitor.twin()
    visitor.roll("400")
    caught_up = cheat.get("/play")
    assert (caught_up.figure("balance"), "Set-Cookie" in caught_up.headers) == (100_00, False)
    assert cheat.roll("0", page=tab).figure("balance") == 100_00


def test_a_lost_response_loses_no_move(visitor):
    visitor.start()
    played = visitor.twin().roll("5")
    assert visitor.get("/play").throws == played.throws
    assert len(visitor.roll("1").throws) > 1


def test_nobody_plays_on_once_the_seed_is_out(visitor, app):
    visitor.start()
    cheat = visitor.twin()
    with locked(app):
        longer = cheat.roll_on(3)
    assert visitor.stop()("#seed")
    page = cheat.roll("5", page=longer)
    assert (page("#move"), page.throws) == ([], {})


def test_of_simultaneous_posts_exactly_one_counts(visitor):
    visitor.start()
    tabs, together = [visitor.twin() for _ in range(8)], threading.Barrier(8)

    def tap(tab):
        together.wait()
        return tab.roll("5").alert

    with ThreadPoolExecutor(8) as pool:
        assert list(pool.map(tap, tabs)).count("") == 1
    assert list(visitor.get("/play").throws) == [1]


@pytest.mark.parametrize("trouble", TROUBLES)
def test_the_cookie_carries_the_game_through_trouble_and_the_gap_is_recorded(visitor, app, trouble):
    visitor.start()
    visitor.roll_on(3)
    with trouble(app):
        page = visitor.roll_on(9)
    assert max(page.throws) >= 12
    assert "hasn't saved your latest moves" in page.words()
    assert visitor.roll_on(3)("#unjournaled") == []
    visitor.stop()
    assert (verdict(visitor).holds, "partial" in verdict(visitor).finding) == (True, True)
    games = visitor.get("/stats")(".numbers tbody tr")
    assert visitor.get("/stats.csv").body.count(b"\r\n") == len(games) + 1


def test_the_seed_waits_until_the_ending_is_in_the_journal(visitor, app):
    visitor.start()
    visitor.roll_on(3)
    with locked(app):
        visitor.stop()
        assert visitor.get("/stats")("#seed") == []
        assert visitor.get("/stats.json").status == 409
    assert visitor.get("/stats")("#seed")
    assert verdict(visitor).holds


def test_a_game_begun_and_given_a_phrase_without_the_journal_is_still_whole(visitor, app):
    with locked(app):
        visitor.start()
        visitor.submit("#lucky", phrase="one")
    visitor.submit("#lucky", phrase="two")
    visitor.roll_on(3)
    visitor.stop()
    assert (verdict(visitor).holds, "partial" in verdict(visitor).finding) == (True, False)


@pytest.mark.parametrize("kept", [["secret.key"], ["secret.key", "craps.sqlite3"]])
def test_a_cookie_moves_to_a_server_with_an_empty_or_older_database(
    visitor, app, make_app, tmp_path, kept
):
    visitor.start()
    visitor.roll_on(2)
    app.extensions["craps"].database.close()
    (tmp_path / "moved").mkdir()
    for name in kept:
        shutil.copy(tmp_path / "data" / name, tmp_path / "moved")
    before = visitor.roll_on(4)
    moved = visitor.twin(make_app("moved"))
    assert moved.get("/play").throws == before.throws
    assert moved.page("#unjournaled")
    moved.roll_on(2)
    moved.stop()
    assert (verdict(moved).holds, "partial" in verdict(moved).finding) == (True, True)


def test_a_game_expires_by_its_last_move_whatever_rewrites_the_cookie(visitor, clock):
    visitor.start()
    clock.wait(days=80)
    visitor.roll("1")
    clock.wait(days=89)
    visitor.get("/stats")
    visitor.submit("#name", name="Sky")
    assert visitor.get("/play").throws
    clock.wait(days=2)
    assert "expired" in visitor.get("/play").alert


def test_at_the_limit_on_sessions_only_expired_ones_make_room(visitor, app, clock, monkeypatch):
    monkeypatch.setattr(session_store, "MOST_SESSIONS", 1)
    visitor.start()
    played = visitor.roll("1")
    clock.wait(days=89)
    newcomer = Visitor(app.test_client())
    assert "limit of 1 sessions" in newcomer.start().alert
    visitor.start("practice")
    assert "limit" in visitor.submit("main form").alert
    assert (visitor.get("/play").throws, bool(visitor.page("#move"))) == (played.throws, True)
    clock.wait(days=2)
    assert newcomer.start().figure("balance") == 500_00


def test_at_the_limit_on_moves_the_game_is_as_it_was_and_can_be_stopped(visitor, monkeypatch):
    monkeypatch.setattr(journal, "MOST_MOVES", 4)
    visitor.start("practice")
    full = visitor.roll_on(4)
    assert "up to 4 moves" in visitor.roll().alert
    assert visitor.get("/play").throws == full.throws
    visitor.stop()
    assert verdict(visitor).holds


@pytest.mark.parametrize(
    "mistake",
    [
        "UPDATE sessions SET (moves, name) = (1)",
        "UPDATE sessions SET mvoes = 1",
        "UPDATE sessions SET moves = ?",
        "UPDATE sessions SET moves = NULL",
    ],
)
def test_a_mistake_in_our_sql_is_not_taken_for_disk_trouble(visitor, monkeypatch, caplog, mistake):
    visitor.start()
    monkeypatch.setattr(session_sql, "save", lambda ours, *_, **__: ours.execute(mistake))
    with pytest.raises(sqlite3.Error):
        visitor.roll("5")
    assert "Can't write" not in caplog.text
