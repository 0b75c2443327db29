"""A visit to each room, through the command in CRAPS_INSTALLED if there is one: see .ci/wheel."""

import os
import subprocess
import sys

from tests import ROOT
from tests.server import Server
from tests.web.party import Guest
from tests.web.visitor import OverHttp


def test_every_room_can_be_played_and_its_record_checked(tmp_path):
    installed = os.environ.get("CRAPS_INSTALLED")
    craps, cwd = ([installed], tmp_path) if installed else ([sys.executable, "-m", "craps"], ROOT)
    with Server(tmp_path / "data", [*craps, "serve"], cwd) as server:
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
        for address in ("/stats.json", f"{sky.table}/stats.json"):
            record = sky.get(address).body
            assert b"holds" in subprocess.check_output(
                [*craps, "verify", "-"], input=record, cwd=cwd
            )
