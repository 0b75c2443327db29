"""What each release stored opens whole. shown.json has what its pages showed at the time."""

import io
import json
import shutil

import pytest
from click.testing import CliRunner

from craps import verifier
from craps.cli import main
from tests import ROOT
from tests.web.party import Guest

FORMATS = ROOT / "tests/formats"


@pytest.fixture(params=[FORMATS / "1", FORMATS / "2"], ids=lambda path: path.name)
def stored(request):
    return request.param


def what_it_showed(stored, clock):
    shown = json.loads((stored / "shown.json").read_text("utf-8"))
    clock.now = shown["time"]
    return shown


@pytest.fixture
def restore(clock, tmp_path):
    """Puts a stored database in the data folder, and returns what its pages showed."""

    def restore(stored):
        (tmp_path / "data").mkdir()
        shutil.copyfile(stored / "craps.sqlite3", tmp_path / "data/craps.sqlite3")
        return what_it_showed(stored, clock)

    return restore


def returning(stored, app):
    guest = Guest(app.test_client())
    guest.cookie = (stored / "cookie.txt").read_text().strip()
    return guest


def assert_shows(page, then):
    assert {name: page.value(name) for name in then["figures"]} == then["figures"]
    assert {n: page.throws[int(n)] for n in then["throws"]} == then["throws"]


def test_a_cookie_alone_still_has_its_game(stored, clock, make_app):
    shown = what_it_showed(stored, clock)
    guest = returning(stored, make_app(SECRET_KEY=shown["key"]))
    for path in ("/play", "/stats"):
        assert_shows(guest.get(path), shown["pages"][path])


def test_a_database_has_its_games_sheets_and_tables_and_play_goes_on(stored, make_app, restore):
    shown = restore(stored)
    guest = returning(stored, make_app(SECRET_KEY=shown["key"]))
    for path, then in shown["pages"].items():
        assert_shows(guest.get(path), then)
    assert (len(guest.get("/")(".listing li")), len(guest.get("/tables")(".listing li"))) == (2, 2)

    guest.table = shown["table"]
    assert guest.do("undo").words("#lesson") == "You took back $7 from Field."
    guest.do("end")
    guest.stop()
    for path in ("/stats.json", f"{guest.table}/stats.json"):
        verdict = verifier.verify(io.BytesIO(guest.get(path).body))
        assert (verdict.holds, "partial" in verdict.finding) == (True, False)


@pytest.mark.parametrize(
    "record",
    sorted(FORMATS.rglob("*-record.json")),
    ids=lambda path: f"{path.parent.name}-{path.stem}",
)
def test_a_record_still_verifies(record):
    assert CliRunner().invoke(main, ["verify", str(record)]).exit_code == 0


def test_a_browsers_list_of_systems_still_opens(make_app):
    guest = Guest(make_app(SECRET_KEY="only for these fixtures").test_client())
    guest.client.set_cookie(
        "skys_craps_systems", (FORMATS / "2/systems-cookie.txt").read_text().strip()
    )
    assert "After two wins, make it $22" in guest.get("/lab/strategy").words("#kept")


def test_a_strategy_file_still_plays_as_the_preset_that_it_was_saved_from(stored):
    preset = {"1": "molly", "2": "hammerlock"}[stored.name]
    command = ["compare", str(stored / "strategy.json"), preset, "--sessions", "50", "--json"]
    saved, preset = json.loads(CliRunner().invoke(main, command).stdout)["strategies"]
    assert saved["mean_wagered"] == preset["mean_wagered"] > 0


EVERY_MOVE = ROOT / "tests/formats/1/every-move"


@pytest.fixture
def upgraded(make_app, restore):
    """The host of a version 1 table in mid-night, with what their pages showed."""
    shown = restore(EVERY_MOVE)
    ann = returning(EVERY_MOVE, make_app(SECRET_KEY=shown["key"]))
    ann.table = shown["table"]
    return ann, shown


def test_a_version_1_night_of_every_move_keeps_its_very_record_and_it_verifies(upgraded):
    ann, shown = upgraded
    record = (EVERY_MOVE / "table-record.json").read_bytes()
    assert ann.get(f"{shown['ended']}/stats.json").body == record
    assert verifier.verify(io.BytesIO(record)).holds


def test_a_version_1_table_in_mid_night_plays_on_and_verifies(upgraded, clock):
    ann, shown = upgraded
    for path, then in shown["pages"].items():
        assert_shows(ann.get(path), then)
    assert Guest(ann.client.application.test_client()).get("/")("#going-on a") == []
    assert [each["href"] for each in ann.get("/")("#going-on a")] == [ann.table]
    assert ann.look().words("#mine-buy-4 em") == "working"
    undone = [ann.do("undo").words("#lesson") for _ in range(2)]
    assert undone == ["You took back $10 from Buy 4.", "You took back $5 from Field."]
    ann.bet("place-6", 6)
    for action in ("down place-6", "undo", "off place-6", "on place-6", "full-odds", "roll"):
        ann.do(action)
    clock.wait(5)
    ann.do("repeat")
    ann.do("end")
    body = ann.get(f"{ann.table}/stats.json").body
    record = json.loads(body)
    assert (record["version"], 0 < record["version_1_moves"] < len(record["moves"])) == (2, True)
    assert verifier.verify(io.BytesIO(body)).holds


def test_a_version_1_sheet_stays_in_the_lobby_after_six_more_games(make_app, restore, clock):
    stored = ROOT / "tests/formats/1"
    shown = restore(stored)
    guest = returning(stored, make_app(SECRET_KEY=shown["key"]))
    old = {each["href"] for each in guest.get("/")(".listing a")}
    guest.stop()
    for _ in range(6):
        clock.wait(1)
        guest.start()
        guest.stop()
    listed = [each["href"] for each in guest.get("/")(".listed a")]
    assert (len(listed), old < set(listed)) == (9, True)
    assert all(guest.get(link)("#name") for link in old)


def test_a_version_2_rematch_keeps_its_seats_coach_and_computer_and_plays_on(make_app, restore):
    stored = FORMATS / "2/rematch"
    shown = restore(stored)
    app = make_app(SECRET_KEY=shown["key"])
    ann, bo = guests = Guest(app.test_client()), Guest(app.test_client())
    for guest, name in zip(guests, ("Ann", "Bo"), strict=True):
        guest.cookie, guest.table = shown["cookies"][name], shown["table"]
        for path, then in shown["pages"][name].items():
            assert_shows(guest.get(path), then)
    record = (stored / "table-record.json").read_bytes()
    assert ann.get(f"{shown['ended']}/stats.json").body == record
    assert bo.get(shown["ended"])("main")[0]["data-next"] == shown["table"]
    assert (ann.look().has("coach"), len(ann.page("#rail .computer"))) == (True, 1)
    bo.do("ready")
    assert list(ann.throw().throws) == [1, 2, 3]
    ann.do("end")
    assert verifier.verify(io.BytesIO(ann.get(f"{ann.table}/stats.json").body)).holds


@pytest.fixture
def evening(make_app, restore):
    """Version 3: two people in a duel on two phones, a party, and a table with real dice."""
    stored = FORMATS / "3"
    shown = restore(stored)
    app = make_app(SECRET_KEY=shown["key"])
    guests = Guest(app.test_client()), Guest(app.test_client())
    for guest, name in zip(guests, ("Ann", "Bo"), strict=True):
        guest.cookie = shown["cookies"][name]
        for path, then in shown["pages"][name].items():
            assert_shows(guest.get(path), then)
    return *guests, shown


def test_a_version_3_duel_on_two_phones_plays_on_and_verifies(evening):
    ann, bo, _ = evening
    ann.get("/play")
    assert ann.submit("#move", action="roll").throws == bo.get("/play").throws
    bo.stop()
    assert verifier.verify(io.BytesIO(ann.get("/stats.json").body)).holds


@pytest.mark.parametrize(("table", "action"), [("party", "pass-dice"), ("real", "take-back")])
def test_a_version_3_table_plays_on_and_verifies(evening, table, action):
    ann, _, shown = evening
    ann.table = shown[table]
    assert not ann.do(action).alert
    ann.do("end")
    assert verifier.verify(io.BytesIO(ann.get(f"{ann.table}/stats.json").body)).holds


def test_a_version_3_strategy_file_still_takes_its_bets_down_after_three_throws():
    command = ["trace", str(FORMATS / "3/strategy.json"), "--dice", "22 12 12 12 12", "--json"]
    throws = json.loads(CliRunner().invoke(main, command).stdout)["throws"]
    assert [sum(each["bets"].values()) for each in throws] == [0, 64_00, 64_00, 64_00, 0]
