"""Visitors at a table."""

from tests.web.visitor import Visitor


class Guest(Visitor):
    """Looks at the table afresh before each tap, unless given an older page."""

    table = None

    def open(self, name="Ann", **rules):
        self.get("/tables")
        page = self.submit("#open", name=name, **rules)
        self.table = page.path
        return page

    def join(self, table, name):
        self.table = table
        return self.submit("#join", self.look(), name=name)

    def look(self):
        return self.get(self.table)

    def bet(self, spot, amount, page=None, **fields):
        return self.submit("#bet", page or self.look(), spot=spot, amount=str(amount), **fields)

    def do(self, action, page=None, **fields):
        return self.submit("#move, #return", page or self.look(), action=action, **fields)

    def tap(self, label, **fields):
        """The action button that has this label, or these words."""
        buttons = self.look()("button[name=action]")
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
        return [" ".join(each.get_text().split()) for each in self.look()(".my-bet summary")]

    def throw(self, times=1):
        for _ in range(times):
            self.do("roll")
        return self.page

    @property
    def version(self):
        return int(self.look()("main")[0]["data-version"])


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
