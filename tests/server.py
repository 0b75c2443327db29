import re
import subprocess
import sys

from tests import ROOT


class Server:
    """`craps serve` on a free loopback port. It can be killed, and started again on that port.

    `popen` is for `subprocess.Popen`. With a pipe for stderr, `warnings` has it after the kill.
    """

    def __init__(self, folder, command=(sys.executable, "-m", "craps", "serve"), cwd=ROOT, **popen):
        self.folder, self.command, self.cwd, self.port = folder, command, cwd, 0
        self.popen = popen

    def start(self):
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.folder)]
        self.process = subprocess.Popen(
            [*self.command, *options], cwd=self.cwd, stdout=subprocess.PIPE, text=True, **self.popen
        )
        self.banner = ""
        while "Ctrl-C" not in self.banner:
            line = self.process.stdout.readline()
            assert line, f"The server didn't start: {self.banner}"
            self.banner += line
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", self.banner)[1])
        return self

    def kill(self):
        self.process.kill()
        self.warnings = self.process.communicate()[1]

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
