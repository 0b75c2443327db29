"""The real server, with real connections."""

import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from http.client import HTTPException
from itertools import islice
from threading import Event

import pytest

from craps.web.limits import MOST_WAITERS
from tests.web.party import party
from tests.web.visitor import OverHttp, Visitor


def test_twelve_seats_betting_at_once_lose_no_bet(server):
    guests = party(lambda: OverHttp(server.port), *(f"P{n}" for n in range(12)))

    def tap_ten_times_and_resend_each(guest):
        address, fields = guest.look().form("#bet")
        for tap in [*range(10), *range(10)]:
            guest.client.post(address, {**fields, "tap": tap, "spot": "field", "amount": 1})

    with ThreadPoolExecutor(12) as pool:
        list(pool.map(tap_ten_times_and_resend_each, guests))
    assert [guest.look().figure("rack") for guest in guests] == [490_00] * 12


def test_after_kill_9_every_acknowledged_bet_is_there_and_a_resent_one_counts_once(server):
    guests, busy = party(lambda: OverHttp(server.port), "Ann", "Bo", "Cy"), Event()
    forms = [guest.look().form("#bet") for guest in guests]

    def bet(n, tap):
        address, fields = forms[n]
        return guests[n].client.post(address, {**fields, "tap": tap, "spot": "field", "amount": 1})

    def tap_until_it_dies(n):
        acknowledged = 0
        with suppress(OSError, HTTPException):
            while acknowledged < 400 and bet(n, acknowledged).status_code == 303:
                acknowledged += 1
                if acknowledged == 20:
                    busy.set()
        return acknowledged

    with ThreadPoolExecutor(3) as pool:
        tapping = pool.map(tap_until_it_dies, range(3))
        assert busy.wait(30)
        server.kill()
    server.start()
    for n, acknowledged in enumerate(tapping):
        bet(n, acknowledged)  # the tap that was in the air, whether or not it had arrived
        assert guests[n].look().figure("rack") == (500 - acknowledged - 1) * 100


def crowd(pool, server, guest):
    """Fills every waiting place, and returns the requests that hold them."""
    address = f"{guest.table}/updates?after={guest.version}"
    polls = {pool.submit(OverHttp(server.port).get, address) for _ in range(MOST_WAITERS + 20)}
    turned_away = set(islice(as_completed(polls), 20))
    assert {poll.result().headers["Retry-After"] for poll in turned_away} == {"1"}
    return polls - turned_away


def test_waiting_requests_are_capped_starve_nobody_and_all_hear_of_a_move(server):
    (ann,) = party(lambda: OverHttp(server.port), "Ann")
    with ThreadPoolExecutor(MOST_WAITERS + 20) as pool:
        waiting = crowd(pool, server, ann)
        assert Visitor(OverHttp(server.port)).start().figure("balance") == 500_00
        assert not any(poll.done() for poll in waiting)
        ann.bet("pass", 5)
        assert all(b"Pass line $5" in poll.result().data for poll in waiting)


def test_abandoned_requests_give_their_places_up(server):
    (ann,) = party(lambda: OverHttp(server.port), "Ann")
    request = f"GET {ann.table}/updates?after=99 HTTP/1.1\r\nHost: x\r\n\r\n".encode()

    def is_turned_away():
        with socket.create_connection(("127.0.0.1", server.port), timeout=1) as probe:
            probe.sendall(request)
            with suppress(TimeoutError):
                return b"Retry-After" in probe.recv(4096)
        return False

    with ExitStack() as tabs:
        for _ in range(MOST_WAITERS):
            tabs.enter_context(socket.create_connection(("127.0.0.1", server.port))).sendall(
                request
            )
        assert any(is_turned_away() for _ in range(5))
    for _ in range(20):  # ten seconds, where an unnoticed request would stay for twenty-five
        if not is_turned_away():
            return
        time.sleep(0.5)
    pytest.fail("The places are still taken.")


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_with_players_waiting_exits_cleanly_and_loses_nothing(server):
    (ann,) = party(lambda: OverHttp(server.port), "Ann")
    ann.bet("pass", 5)
    with ThreadPoolExecutor(MOST_WAITERS + 20) as pool:
        crowd(pool, server, ann)
        server.process.send_signal(signal.SIGINT)
        assert "Everything is saved" in server.process.communicate()[0]
    assert server.process.returncode == 0
    server.start()
    assert ann.look().figure("rack") == 495_00
