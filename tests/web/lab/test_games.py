"""Many games, simulated."""

import json

from tests.cli.test_lab import craps
from tests.web.lab.pupil import (
    follow,
    press,
    typed_in,
)
from tests.web.visitor import Visitor


def test_simulated_games_land_on_a_link_that_repeats_them_as_the_command_does(visitor, make_app):
    visitor.get("/lab/simulate")
    page = press(visitor, "Play them", games="1e4")
    assert f"seed={page.value('seed')}" in page.path
    assert "49.29%" in page.words("#exact")
    assert [cell.text for cell in page(".milestones tbody th")][-2:] == ["1,000", "10,000"]
    elsewhere = Visitor(make_app("other").test_client()).get(page.path)
    at_terminal = json.loads(craps(*typed_in(page, "command").split()[1:], "--json"))
    assert page.figure("wins") == elsewhere.figure("wins") == at_terminal["wins"]
    assert follow(visitor, "Run again").value("seed") != page.value("seed")


def test_a_long_run_of_games_is_magnified_until_its_closing_in_shows(visitor):
    assert not visitor.get("/lab/simulate?games=1000&seed=1")(".magnified")
    page = visitor.get("/lab/simulate?games=1e6&seed=1")
    marks = [float(each.text[:-1]) for each in page(".magnified text") if "%" in each.text]
    # From game 10,000 on, 19 runs in 20 are within one point of 49.29%.
    assert 47 <= min(marks) < 49.29 < max(marks) <= 52


def test_a_bad_count_of_games_is_told_the_pages_limit_and_a_modest_example(visitor):
    assert visitor.get("/lab/simulate?games=lots").alert.endswith("such as 100.")
    for typed in ("0", "1e13"):
        assert "from 1 to 250,000,000," in visitor.get(f"/lab/simulate?games={typed}").alert
