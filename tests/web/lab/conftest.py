import pytest

from craps.web import create_app
from craps.web.lab import page_limits
from craps.web.lab.run_queue import RunQueue


@pytest.fixture(scope="package")
def lab_app(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CRAPS_SECRET_KEY", "the same suspect dice in every run")
        made = create_app({"TESTING": True, "DATA_DIR": tmp_path_factory.mktemp("lab")})
    yield made
    made.extensions["craps"].close()


@pytest.fixture
def app(lab_app):
    """The lab keeps nothing on the server but its last results, so one app serves every test."""
    lab_app.extensions["craps.lab"] = RunQueue()
    return lab_app


@pytest.fixture
def little_time(monkeypatch):
    """To compile a small strategy, and for ten plain sessions of 200 + 10 throws."""
    monkeypatch.setattr(page_limits, "MOST_WALKED", 2000)
    monkeypatch.setattr(page_limits, "MOST_PLAIN", 2100)
