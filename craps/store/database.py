"""Connections and transactions."""

import json
import logging
import sqlite3
import threading
import weakref
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from craps.store import schema
from craps.store.folder import KEY_FILE, CannotStart

# How long a move waits for another program's lock before it does without the database.
PATIENCE_MS = 2000

to_json = json.JSONEncoder(separators=(",", ":")).encode

_log = logging.getLogger("craps")

_DAMAGED = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_OUT_OF_REACH = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_PROTOCOL, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_PERM),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_NOLFS),
}

# Only the database knows which sessions have ended and shown their seeds.
_NEW_KEY = (
    f" Whichever you do, move {KEY_FILE} away too, or change CRAPS_SECRET_KEY if it is set. "
    "With the old key, someone could replay a solo session whose dice they already know."
)


class Unavailable(Exception):
    """The database can't be used just now: it is locked, or the disk is full or read-only."""


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        # Opening a connection costs a hundred moves, so idle ones are kept.
        self._idle: list[sqlite3.Connection] = []
        # Our own writers queue here, which is quicker than SQLite's sleeping and retrying.
        self._writer = threading.Lock()
        self._was_locked = False
        self._failing = False
        self._telling = threading.Lock()
        weakref.finalize(self, _close_all, self._idle)

    def check(self) -> None:
        """Make or upgrade the database. One that can't be written to for now is only reported."""
        with suppress(Unavailable):
            if self.path.exists():
                self._check_pages()
            else:
                with suppress(OSError):
                    self.path.touch(0o600)  # it holds the seeds of tables in play
            with self.writing() as connection:
                connection.execute(f"PRAGMA user_version = {schema.VERSION}")

    def shrink(self) -> None:
        """Give the space of what was deleted back to the disk."""
        with self._writer, self.reading() as connection:  # it can't run in a transaction
            connection.execute("VACUUM")

    def close(self) -> None:
        _close_all(self._idle)

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        try:
            try:
                connection = self._idle.pop()
            except IndexError:
                connection = self._connect()
            try:
                yield connection
            finally:
                connection.rollback()
                self._idle.append(connection)
        except sqlite3.Error as error:
            if _code(error) not in _OUT_OF_REACH | _DAMAGED:
                raise  # our own mistake, not the disk's
            raise self._failed(error) from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """A transaction that is committed unless its body raises."""
        with self._writer, self.reading() as connection:
            self._begin(connection)
            changes = connection.total_changes
            yield connection
            connection.commit()
            # Even a full disk can commit nothing.
            if self._failing and connection.total_changes > changes:
                self._mended()

    def _failed(self, error: sqlite3.Error) -> Unavailable:
        with self._telling:
            if not self._failing:
                _log.warning(
                    f"Can't write to {self.path} ({error}). Until that is fixed, "
                    "people can only play solo, and their records will miss some moves."
                )
            self._failing = True
        return Unavailable(str(error))

    def _mended(self) -> None:
        with self._telling:
            _log.warning(f"Writing to {self.path} works again.")
            self._failing = False

    def _begin(self, connection: sqlite3.Connection) -> None:
        # While a lock lasts, only its first victim waits. Else every queued move would in turn.
        hurried, self._was_locked = self._was_locked, True
        try:
            if hurried:
                connection.execute("PRAGMA busy_timeout = 0")
            connection.execute("BEGIN IMMEDIATE")
            self._was_locked = False
        finally:
            if hurried:
                connection.execute(f"PRAGMA busy_timeout = {PATIENCE_MS}")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=PATIENCE_MS / 1000, isolation_level=None, check_same_thread=False
        )
        connection.row_factory = sqlite3.Row
        try:
            version = self._version(connection)
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("PRAGMA synchronous = NORMAL")
            connection.execute("PRAGMA foreign_keys = ON")
            if version < schema.VERSION:
                self._upgrade(connection)
        except BaseException:
            connection.close()
            raise
        return connection

    def _version(self, connection: sqlite3.Connection) -> int:
        row = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) AS tables"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if row["user_version"] > schema.VERSION:
            raise self._refusal("is from a newer version of this program", "Upgrade")
        if row["tables"] and row["application_id"] != schema.APPLICATION_ID:
            raise self._refusal("belongs to another program", "Move it away", _NEW_KEY)
        return int(row["user_version"])

    def _upgrade(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        for step in schema.STEPS[self._version(connection) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA application_id = {schema.APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {schema.VERSION}")
        connection.commit()

    def _check_pages(self) -> None:
        try:
            with closing(sqlite3.connect(self.path, timeout=PATIENCE_MS / 1000)) as connection:
                sound = first(connection, "PRAGMA quick_check(1)") == "ok"
        except sqlite3.DatabaseError as error:
            if _code(error) in _OUT_OF_REACH:
                raise self._failed(error) from error
            sound = False
        if not sound:
            remedy = "Move it away with any -wal and -shm files, then restore any backup"
            raise self._refusal("is damaged", remedy, _NEW_KEY)

    def _refusal(self, problem: str, remedy: str, caution: str = "") -> CannotStart:
        return CannotStart(
            f"The database {self.path} {problem}, and was left as it is. "
            f"{remedy}. Or choose another folder with --data-dir.{caution}"
        )


def first(connection: sqlite3.Connection, query: str, *values: object) -> Any:
    """The answer to a query of one column, or None if it finds no row."""
    (value,) = connection.execute(query, values).fetchone() or (None,)
    return value


def _code(error: sqlite3.Error) -> int:
    """The low byte is the kind of error. Those that Python raises itself have no code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _close_all(connections: list[sqlite3.Connection]) -> None:
    while connections:
        connections.pop().close()
