import pytest

from craps.web.lab.run_queue import RunQueue

_QUEUE = RunQueue()


@pytest.fixture
def app(app):
    """A card is 100,000 sessions, and several tests want the same one."""
    app.extensions["craps.lab"] = _QUEUE
    return app
