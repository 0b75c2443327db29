"""What the web benchmarks share: a real server on loopback, and a browser that only sends forms."""

import gzip
import http.client
import platform
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from os import cpu_count
from pathlib import Path
from urllib.parse import urlencode

import psutil

ROOT = Path(__file__).parent.parent

_HIDDEN = re.compile(r'type="hidden" name="(\w+)" value="([^"]*)"')


@dataclass(frozen=True)
class Served:
    port: int
    process: psutil.Process

    def cpu_seconds(self) -> float:
        return sum(self.process.cpu_times()[:2])

    def cpu_cost(self, work: Callable[[], object], times: int) -> float:
        """The server's processor seconds for one go of `work`."""
        before = self.cpu_seconds()
        for _ in range(times):
            work()
        return (self.cpu_seconds() - before) / times


@contextmanager
def served(*command: str) -> Iterator[Served]:
    """Run a Python command that prints its loopback link. By default, the game."""
    with tempfile.TemporaryDirectory() as folder:
        game = ("app.py", "--host", "127.0.0.1", "--port", "0", "--data-dir", folder)
        arguments = [sys.executable, "-u", *(command or game)]
        with subprocess.Popen(arguments, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
            try:
                links = (re.search(r"127\.0\.0\.1:(\d+)", line) for line in server.stdout or ())
                yield Served(int(next(filter(None, links))[1]), psutil.Process(server.pid))
            finally:
                server.terminate()


class Browser:
    """One kept connection and one cookie."""

    def __init__(self, port: int, cookie: str = "") -> None:
        self.port, self.cookie, self.page, self.path = port, cookie, "", ""
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)

    def send(self, path: str, fields: dict[str, object] | None = None) -> http.client.HTTPResponse:
        headers = {
            "Accept-Encoding": "gzip",
            "Content-Type": "application/x-www-form-urlencoded",
            "Cookie": self.cookie,
        }
        # As bytes, so that the body leaves in the same packet as the headers.
        body = urlencode(fields).encode() if fields else None
        self._connection.request("POST" if fields else "GET", path, body, headers)
        answer = self._connection.getresponse()
        data = answer.read()
        text = (gzip.decompress(data) if answer.getheader("Content-Encoding") else data).decode()
        if answer.status >= 400:
            raise RuntimeError(f"{answer.status} from {path}: {re.findall('alert.>(.*?)<', text)}")
        if answer.status == 200:
            self.page, self.path = text, path
        self.cookie = (answer.getheader("Set-Cookie") or self.cookie).partition(";")[0]
        return answer

    def submit(self, path: str, **fields: object) -> None:
        """Send the last page's hidden fields with these, and follow the redirect."""
        self.send(self.send(path, self.hidden | fields).headers["Location"])

    @property
    def hidden(self) -> dict[str, object]:
        return dict(_HIDDEN.findall(self.page))

    def close(self) -> None:
        self._connection.close()


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


class Report:
    """Prints each figure beside its target, and exits 1 if one is missed."""

    def __init__(self) -> None:
        self._missed = False
        print(f"Python {platform.python_version()}, {platform.machine()}, {cpu_count()} cores")

    def at_most(self, what: str, figure: float, target: float, detail: str = "") -> None:
        self._missed |= figure > target
        verdict = "MISSED" if figure > target else "ok"
        print(f"{what}: {figure:.3g} (at most {target:g}: {verdict}) {detail}", flush=True)

    def exit(self) -> None:
        sys.exit(self._missed)
