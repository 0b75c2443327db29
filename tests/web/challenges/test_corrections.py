"""Letting someone back in, and correcting a name."""

import pytest

from craps.challenge import board
from tests.web.challenges.friends import NATURALS, Friend, challenge, standings
from tests.web.trouble import locked


@pytest.fixture(autouse=True)
def _shooters_win(script):
    script(NATURALS)


def names(page):
    return [name for _, name, *_ in standings(page)]


def test_someone_let_back_in_brings_all_that_they_threw_meanwhile(app):
    sky, ann = challenge(app.test_client, "Ann", rounds="1")
    ann.play(40)
    assert sky.board()("#readmit") == []
    sky.remove("Ann")
    ann.play(15)
    assert standings(sky.let_back_in("Ann")) == [("1", "Ann", 525, "finished")]
    assert (sky.page.figure("rolled-7"), sky.page("#readmit")) == (2, [])


def test_letting_back_in_twice_counts_once_and_the_duel_goes_on(app):
    sky, ann = challenge(app.test_client, "Ann")
    before = sky.remove("Ann")
    sky.let_back_in("Ann")
    assert sky.submit("#readmit", before, entrant="0").redirected
    ann.play(10)
    assert standings(sky.board()) == [("1", "Ann", 510, "playing")]


def test_moves_that_the_server_missed_during_a_removal_make_a_partial_record(app):
    sky, ann = challenge(app.test_client, "Ann")
    sky.remove("Ann")
    with locked(app):
        ann.play(10)
    ann.play(10)
    assert standings(sky.let_back_in("Ann")) == [("–", "Ann", 500, "partial record")]


def test_nobody_is_let_back_in_while_another_has_their_name(app):
    sky, _ = challenge(app.test_client, "Ann")
    sky.remove("Ann")
    Friend(app.test_client()).enter("ANN", sky.path)
    assert "Someone else has entered as Ann" in sky.let_back_in("Ann").alert
    sky.correct("ANN", to="Ann B")
    assert names(sky.let_back_in("Ann")) == ["Ann", "Ann B"]


def test_nobody_is_let_back_in_to_a_full_or_closed_challenge(app, monkeypatch):
    monkeypatch.setattr(board, "MOST_ENTRANTS", 1)
    sky, _ = challenge(app.test_client, "Ann")
    before = sky.remove("Ann")
    sky.enter("Sky")
    assert "full" in sky.let_back_in("Ann").alert
    sky.remove("Sky")
    sky.close()
    assert "closed" in sky.submit("#readmit", before, entrant="0").alert
    assert names(sky.board()) == []


def test_an_entrant_corrects_their_name_on_the_board_and_on_their_sheet(app):
    sky, ann = challenge(app.test_client, "Anm", rounds="1")
    ann.play(10, 10)
    version = sky.board()("main")[0]["data-version"]
    assert names(ann.correct_own_name("ann")) == ["ann"]
    assert names(ann.correct_own_name("Ann")) == ["Ann"]
    assert names(sky.get(f"{sky.path}/updates?after={version}")) == ["Ann"]
    link = ann.board()("#own a")[0]["href"]
    assert [each.get(link).words(".byline b") for each in (ann, sky)] == ["Ann", "Ann"]


def test_a_starter_who_corrects_their_own_name_corrects_the_title_too(app):
    (sky,) = challenge(app.test_client, name="Skt")
    sky.enter("Skt")
    assert sky.correct("Skt", to="Sky").words("h1").startswith("Sky's challenge")


@pytest.mark.parametrize(("typed", "why"), [("b O", "already"), (" ", "Type"), ("x" * 25, "24")])
def test_a_refused_correction_keeps_what_was_typed(app, typed, why):
    sky, ann, _ = challenge(app.test_client, "Ann", "Bo")
    for page in (ann.correct_own_name(typed), sky.correct("Ann", to=typed)):
        assert (page.status, why in page.alert, names(page)) == (422, True, ["Ann", "Bo"])
        assert page("[open] #new-name")[0]["value"] == typed
    assert sky.page.words("#rename [selected]") == "Ann"


def test_only_the_starter_corrects_another_name_or_lets_anyone_back_in(app):
    sky, ann, bo = challenge(app.test_client, "Ann", "Bo")
    anns, bos = ann.board(), bo.board()
    assert "Only the person who started" in ann.submit("#rename", entrant="1", name="X").alert
    sky.remove("Bo")
    assert "no longer on the board" in bo.submit("#rename", bos, name="X").alert
    assert "Only the person" in bo.post(f"{bo.path}/readmit", bos.form("#rename")[1]).alert
    assert "isn't in this challenge" in sky.submit("#readmit", entrant="2").alert
    sky.close()
    assert ann.board()("#rename") == []
    assert "closed" in ann.submit("#rename", anns, name="X").alert
    assert names(sky.correct("Ann", to="Anne")) == ["Anne"]
