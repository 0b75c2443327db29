import re
import subprocess
import sys
from contextlib import closing

from tests import ROOT

# `craps serve`, with the same keys, ids and so dice in every run. A restart has another port
# among its arguments, so it doesn't give out the same ids again.
SEEDED = """
import random, secrets, sys
from craps.cli import main
secrets.token_bytes = random.Random(sys.argv[sys.argv.index("--port") + 1]).randbytes
main()
"""


def read_until(read, wanted, most, times=1):
    """All that `read` gave until `wanted` had come so many times, within `most` reads."""
    said = wanted[:0]
    for _ in range(most):
        said += read()
        if said.count(wanted) >= times:
            return said
    raise AssertionError(f"Waited in vain for {wanted!r}: {said!r}")


class Server:
    """`craps serve` on a free loopback port. It can be killed, and started again on that port.

    `popen` is for `subprocess.Popen`. With a pipe for stderr, `warnings` has it after the kill.
    """

    def __init__(self, folder, command=(sys.executable, "-c", SEEDED, "serve"), cwd=ROOT, **popen):
        self.folder, self.command, self.cwd, self.port = folder, command, cwd, 0
        self.popen = popen

    def start(self):
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.folder)]
        self.process = subprocess.Popen(
            [*self.command, *options], cwd=self.cwd, stdout=subprocess.PIPE, text=True, **self.popen
        )
        self.banner = read_until(self.process.stdout.readline, "Ctrl-C", most=50)
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.banner)[1])
        return self

    def kill(self):
        self.process.kill()
        self.warnings = self.process.communicate()[1]

    __enter__ = start

    def __exit__(self, *_):
        self.kill()


def buffered(app):
    """Werkzeug's server leaves an asset's file open if the browser hangs up, so read it first."""

    def answer(environ, start_response):
        with closing(app(environ, start_response)) as body:
            return [b"".join(body)]

    return answer
