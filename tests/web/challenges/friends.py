"""People who start and enter challenges."""

from tests.web.solo.hurry import roll_unseen
from tests.web.visitor import Visitor

# Every game is a natural, so the shooter wins it with one throw.
NATURALS = "34 " * 20


class Friend(Visitor):
    path = None

    def start_challenge(self, **fields):
        self.get("/challenges")
        self.path = self.submit("#open", **fields).path
        return self.page

    def board(self):
        return self.get(self.path)

    def enter(self, name, path=None):
        self.path = path or self.path
        self.board()
        return self.submit("#join", name=name)

    def play(self, *bets):
        return roll_unseen(self, bets)

    def close(self):
        self.board()
        return self.submit("#close")

    def remove(self, name):
        return self._choose("#remove", name)

    def let_back_in(self, name):
        return self._choose("#readmit", name)

    def correct(self, name, to):
        return self._choose("#rename", name, name=to)

    def correct_own_name(self, to):
        self.board()
        return self.submit("#rename", name=to)

    def _choose(self, form, who, **fields):
        (option,) = (each for each in self.board()(f"{form} option") if each.text == who)
        return self.submit(form, entrant=option["value"], **fields)

    def copy(self):
        """The same browser, with the cookie that it has now."""
        other = Friend(self.client.application.test_client())
        other.cookie, other.page, other.path = self.cookie, self.page, self.path
        return other


def challenge(new_client, *names, **fields):
    """The starter, who doesn't play, and then an entrant for each name."""
    starter, *entrants = (Friend(new_client()) for _ in range(len(names) + 1))
    starter.start_challenge(**fields)
    for entrant, name in zip(entrants, names, strict=True):
        assert entrant.enter(name, starter.path).path == "/play"
    return [starter, *entrants]


def standings(page):
    """(place, name, dollars, status), as listed."""
    return [
        (
            each.select_one(".rank").text,
            each["data-player"],
            int(each["data-balance"]) / 100,
            each.select_one(".status").text,
        )
        for each in page("[data-player]")
    ]
