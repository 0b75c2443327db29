"""What a friend with only the plain link finds."""

import pytest

from tests.web.party import Guest, only, party


@pytest.fixture
def friend(app):
    return Guest(app.test_client())


def offered(guest, path="/"):
    return [each.get_text() for each in guest.get(path)("#going-on a")]


@pytest.mark.parametrize("path", ["/", "/tables", "/going-on"])
def test_a_friend_finds_the_table_and_is_in_with_one_tap_and_a_name(app, friend, path):
    assert offered(friend, path) == []
    ann, *_ = party(app.test_client, "Ann", "Bo", "Cy")
    assert offered(friend, path) == ["Join Ann's table, 3 playing"]
    assert friend.page("#going-on a")[0]["href"] == ann.table
    assert friend.join(ann.table, "Di").figure("rack") == 500_00
    assert offered(friend, path) == ["Back to Ann's table, 4 playing"]


@pytest.mark.parametrize(
    ("off", "on"),
    [("lock", "unlock"), ("unlist", "list"), ("leave", "come-back"), ("end", "rematch")],
)
def test_a_locked_hidden_empty_or_ended_table_drops_off(app, friend, off, on):
    (ann,) = party(app.test_client, "Ann")
    ann.do(off)
    assert offered(friend) == []
    ann.do(on)
    assert offered(friend) == ["Join Ann's table, 1 playing"]


def test_a_host_can_keep_a_table_off_from_the_start(app, friend):
    party(app.test_client, "Ann", unlisted="y")
    assert offered(friend) == []


def test_an_idle_table_drops_off_sooner_if_nobody_is_waiting_at_it(app, friend, clock):
    (ann,), _ = party(app.test_client, "Ann"), party(app.test_client, "Bo")
    only([ann], clock, 600)
    assert offered(friend) == ["Join Ann's table, 1 playing"]
    only([ann], clock, 36 * 60)
    assert offered(friend) == []


def test_the_list_is_short_with_one_entry_for_each_host_and_the_fullest_first(app, friend):
    party(app.test_client, "Ann", "Bo")
    for name in "CDEF":
        (host,) = party(app.test_client, name)
        host.open(f"{name}2")
    hosts = [words.split()[1] for words in offered(friend)]
    assert hosts == ["Ann's", "F2's", "E2's", "D2's"]


def test_a_challenge_is_offered_too_and_the_tables_form_finds_its_code(app, friend):
    starter = Guest(app.test_client())
    starter.get("/challenges")
    board = starter.submit("#open", rounds="3").path
    assert offered(friend) == ["Enter the challenge, 3 rounds, 0 entered"]
    assert friend.get(f"/tables?code={board.rpartition('/')[2].lower()}").path == board


@pytest.mark.parametrize("action", ["lock", "unlist"])
def test_its_own_players_still_find_a_locked_table_and_nobody_the_hosts_old_one(
    app, friend, clock, action
):
    ann, bo = party(app.test_client, "Old")[0], Guest(app.test_client())
    clock.wait(1)
    ann.open("Ann")
    bo.join(ann.table, "Bo")
    ann.do(action)
    assert offered(ann) == offered(bo) == ["Back to Ann's table, 2 playing"]
    assert offered(friend) == []
