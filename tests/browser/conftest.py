import logging
import os
import threading
import time

import pytest
from werkzeug.serving import make_server

from craps import fairness
from tests.browser import chromium
from tests.server import buffered

PHONE, SMALL_PHONE, DESKTOP = (390, 844), (360, 640), (1280, 800)


def go_without(reason):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


@pytest.fixture(scope="session")
def browser():
    try:
        from playwright.sync_api import sync_playwright
    except ImportError:
        go_without("The browser tests need Playwright: pip install -e '.[dev]'")
    with sync_playwright() as playwright:
        found = chromium.launch(playwright) or go_without(chromium.HOW_TO_GET_ONE)
        yield found
        found.close()


@pytest.fixture
def port(make_app, monkeypatch):
    """The site, in this process so that its dice can be scripted, and are the same in every run."""
    seeds = {}
    monkeypatch.setattr(
        fairness, "seed_for", lambda _, name: seeds.setdefault(name, bytes([len(seeds)]) * 32)
    )
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    site = make_server("127.0.0.1", 0, buffered(make_app(CLOCK=time.time)), threaded=True)
    thread = threading.Thread(target=site.serve_forever, args=(0.02,))
    thread.start()
    yield site.server_port
    site.shutdown()
    thread.join()


@pytest.fixture
def open_browser(browser, port):
    """Opens a separate browser. A script error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def open_one(size=PHONE, port=port, **options):
        contexts.append(
            browser.new_context(
                viewport={"width": size[0], "height": size[1]},
                base_url=f"http://{chromium.HOST}:{port}",
                **{"reduced_motion": "reduce", **options},
            )
        )
        page = contexts[-1].new_page()
        page.set_default_timeout(15_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda said: "Security Policy" in said.text and faults.append(said.text))
        return page

    yield open_one
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def expect(browser):
    from playwright.sync_api import expect

    expect.set_options(timeout=15_000)
    return expect
