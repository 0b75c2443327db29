"""The data folder, the secret key in it, and the lock that keeps a second server out."""

import os
import re
import secrets
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import platformdirs

KEY_FILE = "secret.key"
DATABASE_FILE = "craps.sqlite3"
LOCK_FILE = "server.lock"
LINK_FILE = "server.link"

_TRY_ANOTHER = (
    "Another server is already using {folder}. Stop it, or choose another folder with --data-dir."
)


class CannotStart(Exception):
    """The server can't run on this folder or address. The message says what to do."""


def data_folder(chosen: Path | None = None) -> Path:
    usual = os.environ.get("CRAPS_DATA_DIR") or platformdirs.user_data_dir("skys-craps", False)
    folder = Path(chosen or usual).expanduser().absolute()
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as error:
        raise _unusable(folder, error) from None
    return folder


def secret_key(folder: Path) -> bytes:
    if given := os.environ.get("CRAPS_SECRET_KEY"):
        return os.fsencode(given)
    path = folder / KEY_FILE
    try:
        if not path.exists():
            _write_key(path)
        key = path.read_bytes().strip()
    except OSError as error:
        raise _unusable(folder, error) from None
    if not re.fullmatch(b"[0-9a-f]{64}", key):
        raise CannotStart(
            f"The key file {path} is damaged, and was left as it is. Restore it from a backup, "
            "or move it away to get a new key. With a new key, everyone has to start again."
        )
    return key


def _write_key(path: Path) -> None:
    # Written aside, owner-only, so that a full disk or a crash can't leave half a key.
    handle, name = tempfile.mkstemp(dir=path.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "w") as file:
            file.write(secrets.token_hex(32) + "\n")
            file.flush()
            os.fsync(handle)
        try:
            os.link(draft, path)  # unlike a rename, this never replaces another process's key
        except OSError:
            if not path.exists():  # a file system without links
                draft.rename(path)
    finally:
        draft.unlink(missing_ok=True)


@contextmanager
def only_server(folder: Path, advice: str = _TRY_ANOTHER) -> Iterator[None]:
    """Hold the folder. SQLite's lock works on every system, and dies with its process."""
    with ExitStack() as stack:
        # A folder that can't be written to needs no guarding.
        with suppress(sqlite3.Error):
            lock = stack.enter_context(closing(sqlite3.connect(folder / LOCK_FILE, timeout=0.5)))
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise CannotStart(advice.format(folder=folder)) from None
        yield


@contextmanager
def noting_link(folder: Path, link: str) -> Iterator[None]:
    """So that a second start can find the server that holds this folder."""
    with suppress(OSError):
        (folder / LINK_FILE).write_text(link, "utf-8")
    try:
        yield
    finally:
        with suppress(OSError):
            (folder / LINK_FILE).unlink()


def running_link(folder: Path) -> str | None:
    """Of the server that holds this folder now. One that was killed leaves its link behind."""
    with suppress(CannotStart), only_server(folder):
        return None
    with suppress(OSError):
        return (folder / LINK_FILE).read_text("utf-8")
    return None


def _unusable(folder: Path, error: OSError) -> CannotStart:
    return CannotStart(
        f"Can't use the data folder {folder}: {error.strerror}. Choose another with --data-dir."
    )
