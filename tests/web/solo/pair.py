"""Two people who duel each other."""

from tests.web.visitor import Visitor


class Duellist(Visitor):
    def do(self, action, bet="", page=None, **fields):
        return self.submit("#move", page or self.get("/play"), action=action, bet=bet, **fields)

    def join(self, link, name):
        self.get(link)
        return self.submit("#join", name=name)

    @property
    def actions(self):
        return [each["value"] for each in self.get("/play")("#move button[name=action]")]

    @property
    def money(self):
        page = self.get("/play")
        return tuple(page.figure(each) / 100 for each in ("balance", "pot", "rival-balance"))

    @property
    def log(self):
        return [each.get_text().strip() for each in self.get("/play")("#log li")]


def invitation(visitor):
    return visitor.get("/")("a[href^='/duels/']")[0]["href"]


def one_phone(make_client, first="Ann", second="Bo"):
    both = Duellist(make_client())
    both.start("two", name=first, rival=second)
    return both


def two_phones(make_client, first="Ann", second="Bo"):
    ann, bo = Duellist(make_client()), Duellist(make_client())
    ann.start("two", name=first, rival="")
    bo.join(invitation(bo), second)
    return ann, bo
