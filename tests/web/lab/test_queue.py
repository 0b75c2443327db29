"""A class at the lab, all at once."""

import threading
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from craps.lab import games, trace
from craps.web.lab import run_queue
from craps.web.limits import NonBlockingSemaphore
from tests.web.visitor import Visitor


@pytest.fixture
def app(make_app):
    """Not the shared one, as these tests store a duel."""
    return make_app()


@pytest.fixture
def class_of_thirty(app, visitor, monkeypatch):
    """Opens the pages, holds the first run until all have asked and a game has been played."""
    runs, asked, go = [], threading.Semaphore(0), threading.Event()
    simulate, one = games.simulate, NonBlockingSemaphore.one

    def held(_games, *rest):
        runs.append(rest)
        assert go.wait(30)
        return simulate(1000, *rest)

    def counted(semaphore):
        asked.release()
        return one(semaphore)

    def open_pages(address, turned_away=0):
        with ThreadPoolExecutor(30) as pupils:
            browse = [Visitor(app.test_client()).get for _ in range(30)]
            answers = as_completed(
                [pupils.submit(get, address.format(n)) for n, get in enumerate(browse)]
            )
            try:
                assert all(asked.acquire(timeout=30) for _ in range(30))
                pages = [next(answers).result() for _ in range(turned_away)]
                visitor.start("practice")
                assert visitor.roll().throws
            finally:
                go.set()
            return pages + [answer.result() for answer in answers], runs

    monkeypatch.setattr(games, "simulate", held)
    monkeypatch.setattr(NonBlockingSemaphore, "one", counted)
    return open_pages


def test_thirty_short_runs_all_wait_their_turn_while_games_go_on(class_of_thirty):
    pages, runs = class_of_thirty("/lab/simulate?games=100000&seed={}")
    assert ([page.status for page in pages], len(runs)) == ([200] * 30, 30)


def test_a_class_that_opens_one_link_shares_one_run_however_long(class_of_thirty):
    pages, runs = class_of_thirty("/lab/simulate?games=1e8&seed=7")
    assert len({page.figure("wins") for page in pages}) == len(runs) == 1


def test_past_a_few_long_runs_the_rest_are_asked_to_wait(class_of_thirty):
    overflow = 30 - run_queue.MOST_LONG
    pages, _ = class_of_thirty("/lab/simulate?games=1e8&seed={}", turned_away=overflow)
    assert [page.status for page in pages] == [503] * overflow + [200] * run_queue.MOST_LONG
    assert pages[0].headers["Refresh"] == "3"
    assert "will try again" in pages[0].alert


@pytest.mark.parametrize(
    "address",
    [
        "/learn/card?bankroll=500",
        "/lab/simulate?games=10&seed=1",
        "/lab/compare?strategy=pass&seed=1",
        "/lab/compare.csv?strategy=pass&seed=1",
        "/lab/trace?strategy=pass&seed=1",
    ],
)
def test_every_page_that_needs_a_busy_lab_tries_again(app, visitor, monkeypatch, address):
    monkeypatch.setattr(run_queue, "MOST_LONG", 0)
    monkeypatch.setattr(run_queue, "MOST_SHORT", 0)
    app.extensions["craps.lab"] = run_queue.RunQueue()
    page = visitor.get(address)
    assert (page.status, page("main a.primary")[0]["href"]) == (503, address)


def test_traces_are_remembered_by_their_size_and_push_out_no_other_run(app, visitor, monkeypatch):
    monkeypatch.setattr(run_queue, "TRACE_BYTES_KEPT", 100_000, raising=False)
    app.extensions["craps.lab"] = run_queue.RunQueue()
    played, simulate, of_session = [], games.simulate, trace.of_session
    monkeypatch.setattr(games, "simulate", lambda *a: played.append("games") or simulate(*a))
    monkeypatch.setattr(trace, "of_session", lambda *a: played.append("trace") or of_session(*a))

    def is_played(address):
        played.clear()
        assert visitor.get(address).status == 200
        return bool(played)

    traced = "/lab/trace?strategy=iron-cross&bankroll=99999&rolls={}&seed={}".format
    ten_games = "/lab/simulate?games=10&seed=1"
    assert is_played(ten_games)
    # A throw takes some 500 bytes, so there is room for a few sessions of 50.
    assert all(is_played(traced(50, seed)) for seed in range(8))
    assert (is_played(traced(50, 7)), is_played(traced(50, 0))) == (False, True)
    assert [is_played(traced(400, 1)) for _ in range(2)] == [True, True]
    assert not is_played(ten_games)


def test_a_run_goes_on_while_any_browser_waits_for_it_and_then_stops(app):
    queue, gone, begun, steps, ends = run_queue.RunQueue(), set(), threading.Event(), [], {}

    def work(workers):
        begun.set()
        for step in range(5000):
            steps.append(step)
            workers.pause()
            time.sleep(0.001)
        return "finished"

    def wait(name):
        environ = {"waitress.client_disconnected": lambda: name in gone}
        with app.test_request_context(environ_overrides=environ), pytest.raises(run_queue.Busy):
            ends[name] = queue.run("one link", work, short=True)

    browsers = [threading.Thread(target=wait, args=[name]) for name in "ab"]
    for browser in browsers:
        browser.start()
    begun.wait()
    time.sleep(0.05)
    gone.add("a")
    so_far = len(steps)
    while len(steps) < so_far + 20:
        assert browsers[0].is_alive()
    gone.add("b")
    for browser in browsers:
        browser.join()
    assert (ends, steps.count(0)) == ({}, 1)
