import re
import subprocess
import sys

from tests import ROOT


class Server:
    """`craps serve` on a free loopback port. It can be killed, and started again on that port."""

    def __init__(self, folder, command=(sys.executable, "-m", "craps", "serve"), cwd=ROOT):
        self.folder, self.command, self.cwd, self.port = folder, command, cwd, 0

    def start(self):
        options = ["--host", "127.0.0.1", "--port", str(self.port), "--data-dir", str(self.folder)]
        self.process = subprocess.Popen(
            [*self.command, *options], cwd=self.cwd, stdout=subprocess.PIPE, text=True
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
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()
