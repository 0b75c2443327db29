"""What the host is told when the database fails, and what restoring it does to the dice."""

import shutil
import subprocess
import sys

import pytest

from tests.cli.test_serve import refused_start
from tests.server import Server
from tests.web.party import Guest
from tests.web.trouble import full_disk, locked, read_only
from tests.web.visitor import OverHttp, Visitor

ON_POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file sizes")


@pytest.mark.skipif(sys.platform != "linux", reason="needs to limit another process")
def test_the_console_says_once_that_the_disk_is_full_and_once_that_it_is_mended(tmp_path):
    import resource

    with Server(tmp_path, stderr=subprocess.PIPE) as server:
        visitor = Visitor(OverHttp(server.port))
        visitor.start()
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        for limits in ((1, usual[1]), usual):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limits)
            assert visitor.roll_on(4).status == 200
    failed, mended = server.warnings.splitlines()
    assert failed.startswith(f"Can't write to {tmp_path / 'craps.sqlite3'} (")
    assert mended == f"Writing to {tmp_path / 'craps.sqlite3'} works again."


@pytest.mark.parametrize("trouble", [locked, read_only, pytest.param(full_disk, marks=ON_POSIX)])
def test_each_spell_of_trouble_is_told_once_in_whichever_part(app, caplog, trouble):
    guest = Guest(app.test_client())
    guest.start()
    guest.open()
    for _ in range(2):
        caplog.clear()
        with trouble(app):
            for _ in range(3):
                assert guest.bet("field", 5).status == 503
                guest.get("/play")
                guest.roll_on(1)
        assert [said.split()[0] for said in caplog.messages] == ["Can't"]
        guest.bet("field", 5)
        guest.bet("field", 5)
        assert [said.split()[0] for said in caplog.messages] == ["Can't", "Writing"]


def test_trouble_from_the_start_is_told_once_too(app, make_app, caplog):
    with locked(app):
        visitor = Visitor(make_app().test_client())
        assert len(caplog.messages) == 1
        visitor.start()
    visitor.roll_on(2)
    assert [said.split()[0] for said in caplog.messages] == ["Can't", "Writing"]


def test_the_advice_on_a_damaged_database_moves_the_key_too(tmp_path):
    (tmp_path / "craps.sqlite3").write_bytes(b"\xff not what it was" * 300)
    said = refused_start(tmp_path)
    assert "move secret.key away too, or change CRAPS_SECRET_KEY" in said


def test_after_a_restore_a_new_key_retires_solo_seeds_but_not_a_tables(make_app, tmp_path):
    app = make_app()
    ann = Guest(app.test_client())
    ann.start()
    ann.roll_on(1)
    ann.stop()
    old_seed = ann.get("/stats").value("seed")
    ann.start()
    old_sheet = ann.get("/")("a[href^='/sheets/']")[0]["href"]
    ann.open()
    app.extensions["craps"].close()
    shutil.copytree(tmp_path / "data", tmp_path / "backup")
    old_cookie = ann.cookie
    ann.stop()
    solo_seed = ann.get("/stats").value("seed")
    ann.do("end")
    assert ann.get(f"{ann.table}/stats").value("seed")

    def restored(folder, *left_out):
        ignore = shutil.ignore_patterns(*left_out)
        shutil.copytree(tmp_path / "backup", tmp_path / folder, ignore=ignore)
        guest = Guest(make_app(folder).test_client())
        guest.cookie = old_cookie
        return guest

    same_key = restored("same key")
    assert same_key.get("/play")("#move")
    same_key.stop()
    assert same_key.get("/stats").value("seed") == solo_seed

    new_key = restored("new key", "secret.key")
    assert not new_key.get("/play")("#move")
    assert new_key.get(old_sheet).value("seed") == old_seed
    assert new_key.get(ann.table)("#join")  # her seat went with her cookie
    assert new_key.join(ann.table, "Bo")("#bet")
    assert new_key.page.value("commitment") == ann.page.value("commitment")
