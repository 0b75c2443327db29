"""Starting the game by a double-click."""

import os
import shutil
import subprocess
import sys
import time

import pytest

from tests import ROOT
from tests.server import Server

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a POSIX shell")


def script(path, line):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{line}\n")
    path.chmod(0o755)
    return str(path)


@pytest.fixture
def download(tmp_path):
    """A folder that has been set up once, with this Python standing in for its own."""
    folder = tmp_path / "Sky’s café"
    folder.mkdir()
    for name in ("start.command", "prepare.py", "app.py", "requirements.txt"):
        shutil.copy(ROOT / name, folder)
    (folder / "craps").symlink_to(ROOT / "craps")
    script(folder / ".venv/bin/python", f'exec "{sys.executable}" "$@"')
    shutil.copy(ROOT / "requirements.txt", folder / ".venv/installed.txt")
    return folder


@pytest.fixture
def offline(tmp_path):
    """With a browser that only notes what it is asked to open."""
    browser = script(tmp_path / "browser", f'echo "$1" >> "{tmp_path}/opened"')
    script(tmp_path / "bin/python3.11", f'exec "{sys.executable}" "$@"')
    path = f"{tmp_path}/bin:/usr/bin:/bin"
    return {"BROWSER": browser, "PATH": path, "PIP_NO_INDEX": "1", "PIP_CONFIG_FILE": os.devnull}


def double_click(download, env, *words):
    command = [download / "start.command", *map(str, words)]
    return subprocess.run(command, env=env, input="", capture_output=True, text=True, timeout=60)


def test_it_opens_the_browser_and_a_second_double_click_finds_the_same_game(
    download, offline, tmp_path
):
    command = [sys.executable, download / "app.py", "--open"]
    with Server(tmp_path / "data", command, env=offline) as server:
        options = ("--host", "127.0.0.1", "--data-dir", server.folder, "--port")
        for port in (server.port, 0):
            again = double_click(download, offline, *options, port)
            assert (again.returncode, "Setting up" in again.stdout) == (0, False)
        for _ in range(100):
            if len(opened := (tmp_path / "opened").read_text().split()) == 3:
                break
            time.sleep(0.1)
    assert opened == [f"http://127.0.0.1:{server.port}/"] * 3


def test_a_port_that_something_else_holds_is_an_error_that_stays_to_be_read(
    download, offline, tmp_path
):
    with Server(tmp_path / "killed"):
        pass
    with Server(tmp_path / "other") as other:
        options = ("--host", "127.0.0.1", "--port", other.port, "--data-dir", tmp_path / "killed")
        ran = double_click(download, offline, *options)
    assert (ran.returncode, "is already in use" in ran.stderr) == (1, True)
    assert ran.stdout.endswith("Press Enter to close this window.")
    assert not (tmp_path / "opened").exists()


def test_without_a_new_enough_python_it_says_where_to_get_one(download, tmp_path):
    script(tmp_path / "old/python3", "exit 1")
    (tmp_path / "old/dirname").symlink_to(shutil.which("dirname"))
    ran = double_click(download, {"PATH": f"{tmp_path}/old"})
    assert (ran.returncode, "https://www.python.org/downloads/" in ran.stdout) == (1, True)


def test_a_setup_that_fails_says_why_and_is_tried_again_next_time(download, offline):
    (download / "requirements.txt").write_text("a-part-that-is-not-here==1\n")
    for _ in range(2):
        ran = double_click(download, offline)
        assert (ran.returncode, "Check your internet" in ran.stderr) == (1, True)


def test_the_windows_file_has_the_line_ends_that_its_labels_need():
    written = (ROOT / "start.bat").read_bytes()
    assert written.count(b"\n") == written.count(b"\r\n") > 0
