"""Visitors at a table."""

import re

from flask import request_started

from tests.web.visitor import COOKIE, Visitor

_requests = 0


@request_started.connect
def _count_request(_):
    global _requests
    _requests += 1


class Guest(Visitor):
    """Taps on the table as it is now, unless given an older page."""

    table = _seen = None

    def open(self, name="Ann", **rules):
        self.get("/tables")
        page = self.submit("#open", name=name, **rules)
        self.table = page.path
        return page

    def join(self, table, name):
        self.table = table
        return self._send("#join", None, name=name)

    def look(self):
        return self.get(self.table)

    def bet(self, spot, amount, page=None, **fields):
        return self._send("#bet", page, spot=spot, amount=str(amount), **fields)

    def do(self, action, page=None, **fields):
        return self._send("#move, #return", page, action=action, **fields)

    def tap(self, label, **fields):
        """The action button that has this label, or these words."""
        buttons = self.look().cuttings("button[name=action]")
        (action,) = {b["value"] for b in buttons if b.get("aria-label", b.get_text()) == label}
        return self.submit("#bet", action=action, **fields)

    def choose(self, *labels):
        """Taps these answers at a party."""
        for label in labels:
            (button,) = (each for each in self.look()("#bet .pick") if each.b.text == label)
            self.submit(f"#{button.get('form', 'bet')}", **{button["name"]: button["value"]})
        return self.page

    @property
    def bets(self):
        page = self.page if self._is_up_to_date() else self.look()
        bets = page.cuttings(".my-bet[id^=mine] summary")
        return [" ".join(each.get_text().split()) for each in bets]

    def throw(self, times=1):
        for _ in range(times):
            self.do("roll")
        return self.page

    @property
    def version(self):
        return int(re.search(r'<main [^>]*data-version="(\d+)"', self.look().html)[1])

    def _send(self, selector, page, **fields):
        if not page and self._is_up_to_date():
            # As a fresh page would have. A test may yet send this page's own.
            return self.submit(selector, **{"tap": f"tap-{_requests}", **fields})
        return self.submit(selector, page or self.look(), **fields)

    def _is_up_to_date(self):
        """Drawing the table is most of a test's cost, so look only if it may have changed."""
        return self._seen and self._seen == self._moment(self.table)

    def _moment(self, path):
        """None for a real server, whose clock and other visitors can't be seen from here."""
        app = getattr(self.client, "application", None)
        if app and "CLOCK" in app.config:
            return app, app.config["CLOCK"](), _requests, self.client.get_cookie(COOKIE), path
        return None

    def _land(self, response, path, redirected=False):
        page = super()._land(response, path, redirected)
        self._seen = self._moment(page.path) if page.status == 200 else None
        return page


def party(make_client, *names, **rules):
    guests = [Guest(make_client()) for _ in names]
    guests[0].open(names[0], **rules)
    for guest, name in zip(guests[1:], names[1:], strict=True):
        guest.join(guests[0].table, name)
    return guests


def shooter(guest):
    return guest.look().words("#rail .shooter bdi")


def only(guests, clock, seconds):
    """Time passes while just these keep their pages open."""
    for _ in range(seconds // 30):
        clock.wait(30)
        for guest in guests:
            guest.look()
