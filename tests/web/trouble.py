"""Ways for the database to be out of reach."""

import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

from craps.store import database


@contextmanager
def locked(app):
    ours = app.extensions["craps"].database
    ours.close()
    with closing(sqlite3.connect(ours.path)) as other, patch.object(database, "PATIENCE_MS", 20):
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def full_disk(app):
    """No file of this process may grow, or be written past its first byte."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def read_only(app):
    ours, connect = app.extensions["craps"].database, sqlite3.connect
    ours.close()
    with patch("sqlite3.connect", lambda p, **o: connect(f"{p.as_uri()}?mode=ro", uri=True, **o)):
        yield
    ours.close()
