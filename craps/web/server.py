"""Runs the site on waitress."""

import errno
import gc
import logging
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from flask import Flask
from waitress.server import create_server

from craps.store import folder
from craps.store.folder import CannotStart
from craps.web import guards
from craps.web.factory import create_app
from craps.web.network import Listening

THREADS = 48
# Below the 512 sockets that select() can watch on Windows.
MOST_CONNECTIONS = 450


@dataclass(frozen=True)
class Server:
    app: Flask
    listener: socket.socket
    listening: Listening
    folder: Path

    @property
    def local_link(self) -> str:
        return self.listening.local_root + "/"

    @property
    def lan_links(self) -> list[str]:
        return [root + "/" for root in self.listening.lan_roots]

    def run(self) -> None:
        """Serve until Ctrl-C or SIGTERM."""
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, self._stop)
        gc.freeze()  # what has been loaded so far stays, so collections needn't walk it
        create_server(
            self.app,
            sockets=[self.listener],
            threads=THREADS,
            connection_limit=MOST_CONNECTIONS,
            channel_request_lookahead=1,  # lets a long-poll notice that its browser has gone
            # waitress buffers a whole body before the site sees it. The slack lets the site,
            # rather than waitress, explain a file that is somewhat too large.
            max_request_body_size=4 * guards.LARGEST_UPLOAD_BYTES,
        ).run()

    def _stop(self, *_signal: object) -> None:
        self.app.extensions["craps"].stop_waiting()
        raise KeyboardInterrupt


@contextmanager
def opened(host: str, port: int, data_dir: Path | None) -> Iterator[Server]:
    with _listen(host, port) as listener:
        data = folder.data_folder(data_dir)
        with folder.only_server(data):
            listening = Listening(*listener.getsockname()[:2])
            app = create_app({"DATA_DIR": data, "LISTENING": listening})
            try:
                yield Server(app, listener, listening, data)
            finally:
                app.extensions["craps"].close()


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
