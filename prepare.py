"""Installs what the game needs into .venv, for start.bat and start.command. It is quick if done.

The game itself isn't installed, so its folder can be moved or renamed afterwards.
"""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

FOLDER = Path(__file__).resolve().parent
VENV = FOLDER / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
REQUIREMENTS = FOLDER / "requirements.txt"
INSTALLED = VENV / "installed.txt"  # a copy of the requirements, made once they are all in
LOCK = FOLDER / ".setup.lock"
PATIENCE_SECONDS = 1800


def works(*command: object) -> bool:
    return subprocess.run([str(word) for word in command]).returncode == 0


def has_python() -> bool:
    """Not if the Python that it was made from has been removed."""
    asked = [str(PYTHON), "-c", "import importlib.util as u; assert u.find_spec('pip')"]
    return PYTHON.exists() and subprocess.run(asked, capture_output=True).returncode == 0


def is_ready() -> bool:
    is_current = INSTALLED.exists() and INSTALLED.read_bytes() == REQUIREMENTS.read_bytes()
    return is_current and has_python()


def set_up() -> None:
    if not has_python() and not works(sys.executable, "-m", "venv", "--clear", VENV):
        sys.exit("Python couldn't make a place for the game's parts. Its reason is above.")
    quietly = ("--quiet", "--disable-pip-version-check")
    if not works(PYTHON, "-m", "pip", "install", *quietly, "-r", REQUIREMENTS):
        sys.exit("The game's parts couldn't be fetched. Check your internet, and start it again.")
    INSTALLED.write_bytes(REQUIREMENTS.read_bytes())


def main() -> None:
    if is_ready():
        return
    print("Setting up the game. This takes a minute or two, and needs the internet.", flush=True)
    try:
        # A second double-click waits here for the first. The lock dies with its process.
        with closing(sqlite3.connect(LOCK, timeout=PATIENCE_SECONDS)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if not is_ready():
                set_up()
    except sqlite3.OperationalError:
        sys.exit(
            f"Nothing can be saved in {FOLDER}. Copy it to your Documents, and start it there."
        )


if __name__ == "__main__":
    main()
