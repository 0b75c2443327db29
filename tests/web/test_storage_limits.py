"""No browser can fill the server, and what makes way is what will be missed least."""

import pytest
from click.testing import CliRunner

from craps.cli import main
from craps.store import session_store, table_store
from tests.web.party import Guest, only, party
from tests.web.visitor import OverHttp, Visitor


@pytest.fixture
def ann(app):
    return Guest(app.test_client())


def exists(guest, *paths):
    return [Guest(guest.client.application.test_client()).get(p).status == 200 for p in paths]


def test_a_double_post_opens_one_table_but_the_same_form_refilled_opens_another(ann):
    form = ann.get("/tables")
    first, second = (ann.submit("#open", form, name="Ann").path for _ in range(2))
    assert first == second != ann.submit("#open", form, name="Ann", minimum="5").path


def test_past_twenty_tables_a_browsers_oldest_unplayed_one_makes_way_before_a_finished_one(
    ann, app, clock
):
    in_play = ann.open().path
    ann.throw()
    awaited = ann.open().path
    Guest(app.test_client()).join(awaited, "Bo")
    finished = ann.open().path
    ann.throw()
    ann.do("end")
    unplayed = [ann.open().path for _ in range(19)]
    assert exists(ann, in_play, awaited, finished, unplayed[2]) == [True] * 4
    assert exists(ann, *unplayed[:2]) == [False, False]
    assert len(ann.get("/tables")(".listed li")) == 20


def test_a_browser_whose_tables_are_all_in_play_is_told_to_end_one(ann, monkeypatch):
    monkeypatch.setattr(table_store, "MOST_FOR_A_BROWSER", 1)
    table = ann.open().path
    ann.throw()
    assert "End one of them" in ann.open().alert
    ann.table = table
    ann.do("end")
    assert ann.open().figure("rack") == 500_00


def test_at_the_servers_limit_the_longest_idle_table_with_nobody_waiting_makes_way(
    app, clock, monkeypatch
):
    monkeypatch.setattr(table_store, "MOST_TABLES", 3)
    waiting, older, newer = (party(app.test_client, "Ann")[0] for _ in range(3))
    assert "limit of 3 tables" in Guest(app.test_client()).open().alert
    only([waiting], clock, 60)
    assert Guest(app.test_client()).open().figure("rack") == 500_00
    assert exists(waiting, waiting.table, older.table, newer.table) == [True, False, True]


def finish_a_game(visitor, clock):
    clock.wait(1)
    visitor.start("practice")
    visitor.roll()
    visitor.stop()
    return visitor.get("/stats")("#share")[0]["value"]


def test_past_its_limit_a_browser_loses_unplayed_games_before_its_oldest_sheet(
    visitor, clock, monkeypatch
):
    monkeypatch.setattr(session_store, "MOST_FOR_A_BROWSER", 3)
    sheets = [finish_a_game(visitor, clock) for _ in range(2)]
    for mode in ("duel", "house") * 5:
        visitor.start(mode)
    assert exists(visitor, *sheets) == [True, True]
    sheets += [finish_a_game(visitor, clock) for _ in range(2)]
    assert exists(visitor, *sheets) == [False, True, True, True]


@pytest.mark.parametrize("by_the_host", [False, True])
def test_an_old_cookie_cannot_replay_a_deleted_game_whose_seed_is_out(
    visitor, clock, monkeypatch, by_the_host
):
    monkeypatch.setattr(session_store, "MOST_FOR_A_BROWSER", 1)
    visitor.start()
    cheat = visitor.twin()
    visitor.roll("5")
    visitor.stop()
    clock.wait(1)
    stored("--clear", "finished", "--yes") if by_the_host else visitor.start()
    assert "deleted to make room" in cheat.roll("500").alert


def test_at_the_servers_limit_an_unplayed_game_makes_way_and_can_go_on_later(
    visitor, app, monkeypatch
):
    monkeypatch.setattr(session_store, "MOST_SESSIONS", 1)
    commitment = visitor.start().value("commitment")
    assert Visitor(app.test_client()).start().figure("balance") == 500_00
    page = visitor.roll("5")
    assert (list(page.throws), page.value("commitment")) == ([1], commitment)


def stored(*options, typed=None):
    return CliRunner().invoke(main, ["stored", *options], typed)


def rows(said):
    return [" ".join(line.split()) for line in said.splitlines()]


def test_the_host_lists_what_is_stored_and_clears_some_of_it(ann, visitor, clock):
    finish_a_game(visitor, clock)
    visitor.start()
    ann.open()
    ann.open("Sarah")
    ann.throw()
    said = stored().output
    assert {"unplayed 1 1", "finished 1 0", "unfinished 0 1"} <= set(rows(said))
    assert "unfinished  Sarah, 1 player, 1 throw" in said
    assert stored("--clear", "all", typed="n\n").exit_code == 1
    said = stored("--clear", "unplayed", typed="y\n").output
    assert "Deleted 1 solo game and 1 table." in said
    assert {"unplayed 0 0", "finished 1 0", "unfinished 0 1"} <= set(rows(said))


def test_a_running_servers_folder_can_be_listed_but_not_cleared(server):
    party(lambda: OverHttp(server.port), "Ann")
    folder = ("--data-dir", str(server.folder))
    assert "Stop it" in stored(*folder, "--clear", "all", "--yes").output
    assert "unplayed 0 1" in rows(stored(*folder).output)


def test_an_empty_folder_is_left_empty(tmp_path):
    assert "Nothing is stored" in stored("--data-dir", str(tmp_path)).output
    assert list(tmp_path.iterdir()) == []
