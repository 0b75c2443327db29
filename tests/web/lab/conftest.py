import pytest

from craps.web.lab import page_limits


@pytest.fixture
def little_time(monkeypatch):
    """To compile a small strategy, and for ten plain sessions of 200 + 10 throws."""
    monkeypatch.setattr(page_limits, "MOST_WALKED", 2000)
    monkeypatch.setattr(page_limits, "MOST_PLAIN", 2100)
