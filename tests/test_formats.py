"""What each release stored opens whole. shown.json has what its pages showed at the time."""

import io
import json
import shutil

import pytest
from click.testing import CliRunner

from craps import records
from craps.cli import main
from tests import ROOT
from tests.web.party import Guest


@pytest.fixture(params=sorted((ROOT / "tests/formats").iterdir()), ids=lambda path: path.name)
def stored(request):
    return request.param


@pytest.fixture
def shown(stored, clock):
    shown = json.loads((stored / "shown.json").read_text("utf-8"))
    clock.now = shown["time"]
    return shown


def returning(stored, app):
    guest = Guest(app.test_client())
    guest.cookie = (stored / "cookie.txt").read_text().strip()
    return guest


def assert_shows(page, then):
    assert {name: page.value(name) for name in then["figures"]} == then["figures"]
    assert {n: page.throws[int(n)] for n in then["throws"]} == then["throws"]


def test_a_cookie_alone_still_has_its_game(stored, shown, make_app):
    guest = returning(stored, make_app(SECRET_KEY=shown["key"]))
    for path in ("/play", "/stats"):
        assert_shows(guest.get(path), shown["pages"][path])


def test_a_database_has_its_games_sheets_and_tables_and_play_goes_on(
    stored, shown, make_app, tmp_path
):
    (tmp_path / "data").mkdir()
    shutil.copyfile(stored / "craps.sqlite3", tmp_path / "data/craps.sqlite3")
    guest = returning(stored, make_app(SECRET_KEY=shown["key"]))
    for path, then in shown["pages"].items():
        assert_shows(guest.get(path), then)
    assert (len(guest.get("/")(".listing li")), len(guest.get("/tables")(".listing li"))) == (2, 2)

    guest.table = shown["table"]
    assert guest.do("undo").words("#lesson") == "Took back $7 from Field."
    guest.do("end")
    guest.stop()
    for path in ("/stats.json", f"{guest.table}/stats.json"):
        verdict = records.verify(io.BytesIO(guest.get(path).body))
        assert (verdict.holds, "partial" in verdict.finding) == (True, False)


@pytest.mark.parametrize("kind", ["solo", "partial", "table"])
def test_a_record_still_verifies(stored, kind):
    assert CliRunner().invoke(main, ["verify", str(stored / f"{kind}-record.json")]).exit_code == 0


def test_a_strategy_file_still_plays_as_the_preset_that_it_was_saved_from(stored):
    command = ["compare", str(stored / "strategy.json"), "molly", "--sessions", "50", "--json"]
    saved, preset = json.loads(CliRunner().invoke(main, command).stdout)["strategies"]
    assert saved["mean_wagered"] == preset["mean_wagered"] > 0
