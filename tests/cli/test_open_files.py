"""The real server with few open files to spare, and a crowd of connections on loopback."""

import http.client
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from tests.server import Server
from tests.uploads import upload
from tests.web.party import Guest
from tests.web.visitor import OverHttp

resource = pytest.importorskip("resource", reason="needs a limit on open files")

# More than waitress and Werkzeug hold in memory, so each puts it in a file.
LARGE = 600_000


@pytest.fixture(autouse=True)
def _room_for_the_crowd():
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard < 2048:
        pytest.skip("needs 2,048 open files")
    resource.setrlimit(resource.RLIMIT_NOFILE, (2048, hard))
    yield
    resource.setrlimit(resource.RLIMIT_NOFILE, (soft, hard))


def limited(folder, soft, hard, taken=0):
    start = f"""
import os, resource
resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard}))
for _ in range({taken}):
    os.open(os.devnull, os.O_RDONLY)
from craps.cli import main
main()
"""
    return Server(folder, [sys.executable, "-c", start, "serve"], stderr=subprocess.PIPE)


def connect(stack, server, count):
    crowd = [http.client.HTTPConnection("127.0.0.1", server.port, timeout=20) for _ in range(count)]
    for connection in crowd:
        stack.enter_context(closing(connection)).connect()
    return crowd


def ask(connection, path):
    with closing(connection):
        connection.request("GET", path)
        return connection.getresponse().status


def play_and_upload(server):
    guest = Guest(OverHttp(server.port))
    guest.open()
    guest.bet("pass", 5)
    assert guest.throw().throws
    guest.do("end")
    record = guest.get(f"{guest.table}/stats.json").body
    assert "The record checks out" in upload(guest, record + b" " * LARGE).words()


def test_at_a_macs_256_files_it_asks_for_more_and_holds_450_connections(tmp_path):
    with limited(tmp_path, 256, 2048) as server, ExitStack() as stack:
        crowd = connect(stack, server, 450)
        assert ask(crowd[-1], "/rules") == 200
        play_and_upload(server)
    assert "open files" not in server.warnings


@pytest.mark.parametrize("files", [64, 256])
def test_where_it_cannot_have_more_the_crowd_waits_its_turn_and_nothing_fails(tmp_path, files):
    with limited(tmp_path, files, files) as server, ExitStack() as stack:
        guest = Guest(OverHttp(server.port))
        script = guest.open()("script[src]")[0]["src"]
        paths = ["/rules", script, guest.table, "/lab", f"{guest.table}/stats"] * 60
        crowd = connect(stack, server, len(paths))
        with ThreadPoolExecutor(60) as pool:
            assert set(pool.map(ask, crowd, paths)) == {200}
        play_and_upload(server)
    assert f"This system allows {files} open files" in server.warnings
    assert "Too many open files" not in server.warnings


def test_slow_uploads_on_every_connection_leave_files_for_a_page(tmp_path):
    head = f"POST /verify HTTP/1.1\r\nHost: localhost\r\nContent-Length: {LARGE + 1}\r\n\r\n"
    with limited(tmp_path, 256, 256) as server, ExitStack() as stack:
        reader, *crowd = connect(stack, server, 150)
        for connection in crowd:
            connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2 * LARGE)
            connection.sock.send(head.encode() + b" " * LARGE)
        for _ in range(100):  # the server reads 8 KB of each upload between one page and the next
            reader.request("GET", "/healthz")
            reader.getresponse().read()
        assert ask(reader, "/rules") == 200
    assert "Too many open files" not in server.warnings


def test_idle_connections_give_up_their_places_when_places_are_few(tmp_path):
    with limited(tmp_path, 256, 256) as server, ExitStack() as stack:
        *_, last = connect(stack, server, 73)  # twelve browsers keep six each
        assert ask(last, "/rules") == 200


def test_it_serves_connections_numbered_past_what_select_can_watch(tmp_path):
    with limited(tmp_path, 2048, 2048, taken=1000) as server, ExitStack() as stack:
        assert ask(connect(stack, server, 50)[-1], "/rules") == 200
