"""What a duel's sheet says about its challenge."""

import pytest

from tests.web.challenges.friends import NATURALS, challenge


@pytest.fixture(autouse=True)
def _shooters_win(script):
    script(NATURALS)


def result(player):
    return player.get("/stats").words("#challenge-result")


def test_a_sheet_has_its_place_and_mark_before_and_after_the_close(app):
    sky, *players = challenge(app.test_client, "Ann", "Bo", "Cy", "Di", rounds="1")
    ann, bo, cy, di = players
    ann.play(20, 10)
    bo.play(20, 10)
    cy.play(50)
    cy.stop()
    assert list(map(result, (ann, cy, di))) == [
        "The duel is finished, and it is tied 1st of 4 so far.",
        "The duel was stopped early, so it has no place.",
        "The duel is still going, and it is 3rd of 4 so far.",
    ]
    sky.remove("Bo")
    sky.close()
    assert list(map(result, (ann, bo, di))) == [
        "The duel is finished, and it came 1st of 3.",
        "The duel was removed from the board, so it has no place.",
        "The duel wasn't finished in time, so it has no place.",
    ]


def test_a_sheet_names_its_challenge_for_any_reader_after_another_game_has_begun(app):
    sky, ann = challenge(app.test_client, "Anm", rounds="1", name="Sky")
    ann.play(20, 10)
    link = ann.board()("#own a")[0]["href"]
    sky.correct("Anm", to="Ann")
    ann.start("practice")
    code = sky.path.rpartition("/")[2]
    for reader in (ann, sky):
        assert reader.get(link).words("#challenge") == (
            f"Ann entered this duel in Sky's challenge {code}. "
            "The duel is finished, and it is 1st of 1 so far."
        )
        assert reader.page(f".toolbar a[href='{sky.path}']")
    assert not ann.get("/stats").has("challenge")


@pytest.mark.parametrize("pruned", [False, True])
def test_a_sheet_that_outlives_its_board_claims_no_place(app, clock, pruned):
    sky, ann = challenge(app.test_client, "Ann", rounds="1")
    board = sky.path
    ann.play(20, 10)
    clock.wait(days=31)
    if pruned:
        sky.start_challenge()
    assert result(ann) == "That challenge has been deleted, so we can't show this duel's place."
    assert board.rpartition("/")[2] in ann.page.words("#challenge")
    assert ann.page(f"a[href='{board}']") == []
