"""What a solo move costs the server, early and late in a session, and with 200 players at once."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from statistics import median

from harness import Browser, Report, Served, served, timed

BARE_FLASK = """
import flask, waitress
app = flask.Flask("bare")
app.add_url_rule("/", view_func=lambda: "ok")
server = waitress.create_server(app, host="127.0.0.1", port=0, threads=48)
print(f"127.0.0.1:{server.effective_port}")
server.run()
"""


class Player(Browser):
    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.send("/")
        self.submit("/play/new", mode="duel")

    def move(self) -> None:
        opening = 'placeholder="Your bet"' in self.page
        self.submit("/play", action="roll", bet="0.25" if opening else "")


def against_bare_flask(report: Report, game: Served) -> None:
    with served("-c", BARE_FLASK) as bare:
        plain, player = Browser(bare.port), Player(game.port)
        game.cpu_cost(player.move, 300)  # fills the cookie's hundred pots
        rounds = [
            (game.cpu_cost(player.move, 300), 2 * bare.cpu_cost(lambda: plain.send("/"), 2000))
            for _ in range(7)
        ]
    move, two_bare = (median(each) * 1000 for each in zip(*rounds, strict=True))
    detail = f"[{move:.2f} ms / {two_bare:.2f} ms of server CPU]"
    report.at_most("A move / two bare Flask requests", move / two_bare, 10, detail)


def late_against_early(report: Report, game: Served) -> None:
    """Moves from 10,000 on, taking turns with moves 10 to 19 of fresh sessions."""
    veteran = Player(game.port)
    game.cpu_cost(veteran.move, 10_000)
    early: list[float] = []
    late: list[float] = []
    for _ in range(50):
        with closing(Player(game.port)) as novice:
            game.cpu_cost(novice.move, 9)
            for _ in range(10):
                early.append(timed(novice.move))
                late.append(timed(veteran.move))
    detail = f"[{median(late) * 1000:.2f} ms / {median(early) * 1000:.2f} ms, as the player waits]"
    report.at_most("Move 10,000 / move 10", median(late) / median(early), 1.25, detail)


def crowd(report: Report, game: Served, players: int = 200, moves: int = 25) -> None:
    together = threading.Barrier(players)

    def play() -> None:
        together.wait()
        with closing(Player(game.port)) as player:
            for _ in range(moves):
                player.move()
        if player.hidden["number"] != str(moves) or 'id="unjournaled"' in player.page:
            raise RuntimeError("A move was lost or missed the journal.")

    with ThreadPoolExecutor(players) as pool:
        errors = [
            e for each in [pool.submit(play) for _ in range(players)] if (e := each.exception())
        ]
    report.at_most(
        f"Errors with {players} players at once", len(errors), 0, f"[{moves} moves each]"
    )


if __name__ == "__main__":
    report = Report()
    with served() as game:
        against_bare_flask(report, game)
        late_against_early(report, game)
        crowd(report, game)
    report.exit()
