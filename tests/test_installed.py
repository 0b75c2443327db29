"""Each part and command, through CRAPS_INSTALLED if it is set: see .ci/wheel and .ci/lowest."""

import json
import os
import subprocess
import sys

import pytest

from craps.cli import main
from tests import ROOT
from tests.server import Server
from tests.uploads import upload
from tests.web.party import Guest
from tests.web.visitor import OverHttp

INSTALLED = os.environ.get("CRAPS_INSTALLED")
CRAPS = [INSTALLED] if INSTALLED else [sys.executable, "-m", "craps"]


@pytest.fixture
def cwd(tmp_path):
    return tmp_path if INSTALLED else ROOT


@pytest.fixture
def craps(cwd):
    def run(words, typed=b""):
        return subprocess.check_output([*CRAPS, *words.split()], input=typed, cwd=cwd)

    return run


def test_every_part_can_be_played_and_its_record_checked(tmp_path, cwd, craps):
    with Server(tmp_path / "data", [*CRAPS, "serve"], cwd) as server:
        sky = Guest(OverHttp(server.port))
        for asset in sky.start()("link, script"):
            assert sky.get(asset.get("href") or asset["src"]).status == 200
        sky.get("/play")
        assert sky.roll_on(3).throws
        sky.stop()
        sky.open()
        sky.bet("pass", 5)
        assert sky.throw().throws
        sky.do("end")
        assert "95% interval" in sky.get("/lab/simulate?games=1000&seed=1").words()
        assert "Went broke" in sky.get("/lab/compare?strategy=molly&sessions=100&seed=1").words()
        for address in (
            *("/", "/rules", "/invite", "/challenges", "/stats.csv", f"{sky.table}/tv"),
            *("/lab", "/lab/dice", "/lab/dice.csv", "/lab/dice/suspect?pair=1&throws=36&call=fair"),
            *("/lab/strategy?edit=regress", "/lab/trace?strategy=regress&rolls=20"),
            *("/learn", "/learn/drill", "/learn/card?hours=1"),
        ):
            page = sky.get(address)
            assets = (each.get("href") or each["src"] for each in page("link, script"))
            assert {page.status, *(sky.get(each).status for each in assets)} == {200}, address
        for address in ("/stats.json", f"{sky.table}/stats.json"):
            record = sky.get(address).body
            assert b"checks out" in craps("verify -", record)
            assert "The record checks out" in upload(sky, record).words()
        assert b"Ann, 1 player" in subprocess.check_output(
            [*CRAPS, "stored", "--data-dir", server.folder], cwd=cwd
        )


@pytest.mark.parametrize("command", main.list_commands(None))
def test_every_command_has_help(craps, command):
    assert f"craps {command}".encode() in craps(f"{command} --help")


def test_a_game_can_be_played_in_the_terminal(craps):
    assert b"You have $600.00" in craps("play --mode house --dice 56", b"100\nn\n")


def test_a_seed_gives_the_same_results_on_every_numpy(craps):
    games = json.loads(craps("simulate 1e6 --seed 1950 --json"))
    assert (games["wins"], games["rolls"]) == (493_120, 3_376_182)
    said = craps("compare martingale molly --sessions 2000 --rolls 100 --seed 1950 --json")
    figures = ("rolls", "mean_net", "p5_net", "median_net", "p95_net", "chance_broke")
    assert [[each[name] for name in figures] for each in json.loads(said)["strategies"]] == [
        [167_303, -1294, -31_000, 11_000, 21_000, 0.363],
        [172_079, -1599, -48_000, -9000, 78_000, 0.379],
    ]
