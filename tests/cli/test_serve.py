import os
import re
import socket
import sqlite3
import stat
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest
import segno
from click.testing import CliRunner

from craps.cli import main
from craps.web import network, server
from tests.server import Server
from tests.web.visitor import OverHttp, Visitor


def refused_start(folder, port=0):
    options = ["--host", "127.0.0.1", "--port", str(port), "--data-dir", str(folder)]
    result = CliRunner().invoke(main, ["serve", *options])
    assert result.exit_code == 1
    assert result.output.count("\n") == 1
    return result.output


def test_app_py_serves_and_says_that_loopback_keeps_friends_out(tmp_path):
    with Server(tmp_path / "own", command=[sys.executable, "app.py"]) as running:
        visitor = Visitor(OverHttp(running.port))
        assert visitor.get("/healthz").body == b"ok\n"
        assert "nobody else can join" in running.banner
        assert "nobody else can join" in visitor.get("/invite").words()
    assert not (tmp_path / "data").exists()


def test_on_a_network_it_prints_the_lan_link_and_its_qr_code(tmp_path, monkeypatch):
    everywhere = network.Listening("0.0.0.0", 8711)
    monkeypatch.setattr(server, "Listening", lambda *_: everywhere)
    monkeypatch.setattr(server.Server, "run", lambda _: None)
    monkeypatch.setattr(network, "lan_addresses", lambda: ["192.168.1.20"])
    words = ["serve", "--host", "127.0.0.1", "--port", "0"]
    said = CliRunner().invoke(main, words, color=True).output
    assert "http://127.0.0.1:8711/" in said
    assert "http://192.168.1.20:8711/" in said
    # Each line sets white blocks on black itself, so the terminal's own colours don't count.
    lines = re.findall(r"^\x1b\[38;5;231m\x1b\[48;5;16m([ ▀▄█]+)\x1b\[0m$", said, re.MULTILINE)
    dark = [[each not in light for each in line] for line in lines for light in ("▀█", "▄█")]
    code = segno.make("http://192.168.1.20:8711/", micro=False)
    assert dark[:-1] == [list(map(bool, row)) for row in code.matrix_iter(border=2)]


def test_the_home_network_is_offered_before_a_containers(monkeypatch):
    adapters = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "169.254.1.1",
        "en0": "10.0.0.7",
    }
    found = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
    assert network.lan_addresses() == ["10.0.0.7", "172.17.0.1"]


def test_a_game_survives_kill_9_in_mid_play_and_still_cannot_be_rewound(server):
    visitor = Visitor(OverHttp(server.port))
    visitor.start()
    old = visitor.cookie
    before = visitor.roll_on(7)
    server.kill()
    server.start()
    visitor.cookie = old
    after = visitor.get("/play")
    assert (after.throws, after.figure("balance")) == (before.throws, before.figure("balance"))
    assert max(visitor.roll_on(1).throws) > max(before.throws)


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
def test_each_folder_gets_its_own_owner_only_key(make_app, tmp_path):
    assert make_app("one").secret_key == make_app("one").secret_key != make_app("two").secret_key
    assert stat.S_IMODE((tmp_path / "one" / "secret.key").stat().st_mode) == 0o600


def test_the_environment_overrides_the_key(make_app, monkeypatch, tmp_path):
    monkeypatch.setenv("CRAPS_SECRET_KEY", "from the environment")
    assert make_app().secret_key == b"from the environment"
    assert not (tmp_path / "data" / "secret.key").exists()


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refused_start(tmp_path, taken.getsockname()[1])


def test_a_second_server_on_one_folder_is_refused(server):
    assert "Another server is already using" in refused_start(server.folder)


def test_a_data_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Can't use the data folder" in refused_start(tmp_path / "file" / "data")


@pytest.mark.parametrize("name", ["secret.key", "craps.sqlite3"])
def test_a_damaged_file_is_named_and_left_alone(tmp_path, name):
    (tmp_path / name).write_bytes(b"\xff not what it was" * 300)
    assert f"{name} is damaged" in refused_start(tmp_path)
    assert (tmp_path / name).read_bytes() == b"\xff not what it was" * 300


@pytest.mark.parametrize(
    ("made_by", "cause"),
    [("PRAGMA user_version = 99", "newer version"), ("CREATE TABLE x (y)", "another program")],
)
def test_a_database_that_is_not_ours_to_change_is_left_alone(tmp_path, made_by, cause):
    path = tmp_path / "craps.sqlite3"
    with closing(sqlite3.connect(path)) as connection:
        connection.execute(made_by)
    before = path.read_bytes()
    assert cause in refused_start(tmp_path)
    assert path.read_bytes() == before
