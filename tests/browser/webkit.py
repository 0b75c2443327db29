"""Drives WebKit, which every browser on an iPhone is, in a window of a phone's size."""

import os
import shutil
import subprocess
import threading
import warnings
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path
from unittest.mock import patch

from werkzeug.serving import make_server
from werkzeug.wrappers import Request, Response

from tests.browser.chromium import HOST
from tests.server import buffered

HOW_TO_GET_IT = "The WebKit tests need Selenium, and Debian's webkit2gtk-driver and xvfb."
SIZE = (390, 664)
PATIENCE = 20

# Otherwise the toolbar keeps the window 447 px wide.
_NO_TOOLBAR = "* { min-width: 0; padding: 0; margin: 0; font-size: 1px; }"

# WebKit's driver doesn't report script errors, so each page notes its own.
_LISTENER = """
const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ""}${fault}\\n`);
addEventListener("error", (event) => note(event.message ?? event.target.outerHTML), true);
addEventListener("unhandledrejection", (event) => note(event.reason));
addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective));
"""

_IS_UNCOVERED = """
const { x, y, width, height } = arguments[0].getBoundingClientRect();
return arguments[0].contains(document.elementFromPoint(x + width / 2, y + height / 2));
"""


def _browser():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


def is_installed():
    programs = map(shutil.which, ("WebKitWebDriver", "Xvfb"))
    return all((find_spec("selenium"), _browser(), *programs))


class Proxy:
    """Answers every request of the browser from `app`, so that a LAN-like name needs no DNS."""

    app = None
    _stall = None

    @contextmanager
    def stalled(self, ending):
        """Meanwhile no request for a path with this ending is answered, or reaches the app."""
        over = threading.Event()
        self._stall = ending, over
        try:
            yield
        finally:
            self._stall = None
            over.set()

    def __call__(self, environ, start_response):
        return self._answer(Request(environ))(environ, start_response)

    def _answer(self, request):
        if request.path == "/listener.js":
            return Response(_LISTENER, mimetype="text/javascript")
        ending, over = self._stall or ("", None)
        if over and request.path.endswith(ending):
            over.wait()
            return Response(status=504)
        request.environ.pop("HTTP_ACCEPT_ENCODING", None)
        response = Response.from_app(self.app, request.environ, buffered=True)
        if response.mimetype == "text/html":
            listening = b'<head><script src="/listener.js"></script>'
            response.set_data(response.get_data().replace(b"<head>", listening))
        return response


class Phone:
    """What a player does. Each step waits for the page to be ready for it."""

    def __init__(self, driver, proxy):
        self.driver, self.proxy = driver, proxy

    def open(self, path):
        self.driver.get(f"http://{HOST}{path}")

    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def find(self, selector):
        self._until("return document.querySelector(arguments[0])", selector)
        return self.driver.find_element("css selector", selector)

    def has(self, selector):
        return self.run("return Boolean(document.querySelector(arguments[0]))", selector)

    def is_uncovered(self, selector):
        return self.run(_IS_UNCOVERED, self.find(selector))

    def waits_to_see(self, selector):
        self._until(_IS_UNCOVERED, self.find(selector))

    def sees(self, selector, words):
        says = "return document.querySelector(arguments[0])?.innerText.includes(arguments[1])"
        self._until(says, selector, words)

    def tap(self, selector):
        self.find(f"html.script:not(:has(.shield, [aria-busy])) :is({selector})").click()

    def type(self, selector, words):
        self.find(selector).send_keys(words)

    def _until(self, script, *arguments):
        from selenium.common import JavascriptException
        from selenium.webdriver.support.wait import WebDriverWait

        # A script fails if the page is replaced under it.
        wait = WebDriverWait(self.driver, PATIENCE, 0.05, [JavascriptException])
        wait.until(lambda _: self.run(script, *arguments), f"Waited in vain for {arguments}")


@contextmanager
def _display():
    """Xvfb picks a free display, and prints its number once it is ready.

    Its pointer starts in the middle, and only a window that lies under that has the focus.
    """
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "600x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


@contextmanager
def _serving(app):
    site = make_server("127.0.0.1", 0, buffered(app), threaded=True)
    thread = threading.Thread(target=site.serve_forever, args=(0.02,))
    thread.start()
    try:
        yield site.server_port
    finally:
        site.shutdown()
        thread.join()


@contextmanager
def launch(folder):
    from selenium import webdriver

    (folder / "gtk-3.0").mkdir()
    (folder / "gtk-3.0" / "gtk.css").write_text(_NO_TOOLBAR, encoding="utf-8")
    with ExitStack() as stack:
        stack.enter_context(patch.dict(os.environ, SE_OFFLINE="true", SE_AVOID_STATS="true"))
        proxy = Proxy()
        port = stack.enter_context(_serving(proxy))
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(_browser())
        options.add_argument("--automation")
        options.set_capability("proxy", {"proxyType": "manual", "httpProxy": f"127.0.0.1:{port}"})
        own = {f"XDG_{kind}_HOME": str(folder) for kind in ("CONFIG", "CACHE", "DATA")}
        screen = {"DISPLAY": stack.enter_context(_display()), "GDK_BACKEND": "x11"}
        # With no graphics card, compositing takes more than half of a test's time.
        screen["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env={**os.environ, **own, **screen}
        )
        with warnings.catch_warnings():
            # Selenium's WebKit driver calls Selenium in a way that Selenium deprecates.
            warnings.filterwarnings("ignore", "setting remote_server_addr", DeprecationWarning)
            driver = stack.enter_context(webdriver.WebKitGTK(options=options, service=service))
        toolbar = driver.execute_script("return outerHeight - innerHeight")
        driver.set_window_size(SIZE[0], SIZE[1] + toolbar)
        yield Phone(driver, proxy)
