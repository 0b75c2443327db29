"""Runs the site on waitress."""

import errno
import gc
import logging
import signal
import socket
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from flask import Flask
from waitress.server import create_server

from craps.store import folder
from craps.store.folder import CannotStart
from craps.web import headers
from craps.web.factory import create_app
from craps.web.network import Listening

THREADS = 96
# Below the 512 sockets that select() can watch on Windows.
MOST_CONNECTIONS = 450

_log = logging.getLogger("craps")


@dataclass(frozen=True)
class Server:
    app: Flask
    listener: socket.socket
    listening: Listening
    folder: Path

    def run(self) -> None:
        """Serve until Ctrl-C or SIGTERM."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self._stop)
        gc.freeze()  # what has been loaded so far stays, so collections needn't walk it
        connections = _connections_that_fit()
        create_server(
            self.app,
            sockets=[self.listener],
            threads=THREADS,
            connection_limit=connections + 2,  # waitress counts two sockets of its own
            # Where places are few, a browser's idle connections soon give theirs up.
            channel_timeout=120 if connections == MOST_CONNECTIONS else 5,
            cleanup_interval=1,
            asyncore_use_poll=True,  # select() raises once a file's number passes 1,023
            channel_request_lookahead=1,  # lets a long-poll notice that its browser has gone
            # waitress buffers a whole body before the site sees it. The slack lets the site,
            # rather than waitress, explain a file that is somewhat too large.
            max_request_body_size=4 * headers.LARGEST_UPLOAD_BYTES,
        ).run()

    def _stop(self, *_signal: object) -> None:
        self.app.extensions["craps"].stop_waiting()
        raise KeyboardInterrupt


@contextmanager
def opened(host: str, port: int, data_dir: Path | None) -> Iterator[Server]:
    with _listen(host, port) as listener:
        data = folder.data_folder(data_dir)
        listening = Listening(*listener.getsockname()[:2])
        with folder.only_server(data), folder.noting_link(data, listening.local_link):
            app = create_app({"DATA_DIR": data, "LISTENING": listening})
            try:
                yield Server(app, listener, listening, data)
            finally:
                app.extensions["craps"].close()


def _connections_that_fit() -> int:
    """Ask for enough open files, and say how many connections fit in those that we get."""
    if sys.platform == "win32":
        return MOST_CONNECTIONS
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _files_for(MOST_CONNECTIONS)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(wanted, hard)), hard))
    files = resource.getrlimit(resource.RLIMIT_NOFILE)[0]
    if files >= wanted:
        return MOST_CONNECTIONS
    fit = max((n for n in range(1, MOST_CONNECTIONS) if _files_for(n) <= files), default=1)
    _log.warning(
        f"This system allows {files} open files, so connections past {fit} will wait their turn. "
        f"For all {MOST_CONNECTIONS}, raise the limit (ulimit -n) to {wanted}."
    )
    return fit


def _files_for(connections: int) -> int:
    # A connection has its socket, and a static file or a large body's buffer. A busy thread has
    # the database, its log, and a template or an upload. The rest are the process's own.
    return 2 * connections + 3 * min(connections, THREADS) + 16


def _listen(host: str, port: int) -> socket.socket:
    # Our own socket: waitress's SO_REUSEADDR would let two servers share a port on Windows.
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        both = host == "::" and socket.has_dualstack_ipv6()
        return socket.create_server((host, port), family=family, dualstack_ipv6=both)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(
                f"Port {port} is already in use. Stop what is using it, or choose another: "
                f"--port {port % 65535 + 1}"
            ) from None
        raise CannotStart(f"Can't listen on {host} port {port}: {error.strerror}") from None
    except (TypeError, UnicodeError):
        raise CannotStart(f"Can't listen on {host!r}: it is not a host name or address.") from None
