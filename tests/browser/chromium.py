"""Finds a browser for Playwright: an installed one, or else one that Playwright fetches."""

import shutil
import subprocess
import sys
from contextlib import suppress

# A plain-HTTP name, like a LAN address. 127.0.0.1 would count as secure and hide what is missing.
HOST = "craps.test"
HOW_TO_GET_ONE = "No browser found: install Chromium, Chrome or Edge to run the browser tests."

_FLAGS = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1", "--no-proxy-server"]
# The shell is Chromium without the window round the page, which is dear to build for each test.
_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "microsoft-edge",
)


def launch(playwright):
    from playwright.sync_api import Error

    installed = [{"executable_path": path} for name in _NAMES if (path := shutil.which(name))]
    for choice in [*installed, {"channel": "chrome"}, {"channel": "msedge"}, {}]:
        with suppress(Error):
            return playwright.chromium.launch(args=_FLAGS, **choice)
    with suppress(Error, subprocess.SubprocessError):
        fetch = [sys.executable, "-m", "playwright", "install", "chromium"]
        subprocess.run(fetch, check=True, capture_output=True, timeout=600)
        return playwright.chromium.launch(args=_FLAGS)
    return None
