import gc
import random
import secrets
from importlib.util import find_spec

import pytest
from jinja2 import FileSystemBytecodeCache

from craps.dice import parse_rolls
from craps.fairness import FairDice
from craps.web import create_app
from tests.server import Server
from tests.web.visitor import Visitor

if find_spec("hypothesis"):
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
    settings.load_profile("seeded")


def pytest_collection_finish():
    """Parsed pages are full of cycles, and the collector would walk every module for each few."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_terminal_summary(terminalreporter):
    """Says once why tests were skipped, rather than once for each."""
    for reason in sorted({each.longrepr[2] for each in terminalreporter.stats.get("skipped", [])}):
        terminalreporter.line(reason)


class Clock:
    now = 1_800_000_000.0

    def __call__(self):
        return self.now

    def wait(self, seconds=0, days=0):
        self.now += seconds + days * 24 * 3600


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("CRAPS_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.delenv("CRAPS_SECRET_KEY", raising=False)


@pytest.fixture(autouse=True)
def _same_dice_in_every_run(monkeypatch):
    """Keys, ids and the lab's drawn seeds all come from these two."""
    rng = random.Random(1950)
    monkeypatch.setattr(secrets, "token_bytes", rng.randbytes)
    monkeypatch.setattr(secrets, "randbelow", rng.randrange)


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def make_app(tmp_path, clock, compiled_templates):
    made = []

    def make(folder="data", **config):
        config = {"TESTING": True, "DATA_DIR": tmp_path / folder, "CLOCK": clock, **config}
        made.append(create_app(config))
        made[-1].jinja_env.bytecode_cache = compiled_templates
        return made[-1]

    yield make
    for app in made:
        app.extensions["craps"].close()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def visitor(app):
    return Visitor(app.test_client())


@pytest.fixture
def script(monkeypatch):
    """Fixes the first throws of every session and table in this process."""
    fair = FairDice.__call__

    def fix(words):
        rolls = parse_rolls(words)
        monkeypatch.setattr(
            FairDice, "__call__", lambda dice, n: rolls[n - 1] if n <= len(rolls) else fair(dice, n)
        )

    return fix


@pytest.fixture
def server(tmp_path):
    """The real `craps serve`, in a process of its own."""
    with Server(tmp_path / "served") as running:
        yield running
