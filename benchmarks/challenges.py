"""What a hundred open boards cost the hundred entrants who are playing."""

import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from harness import Browser, Report, Served, served, timed

ENTRANTS = 100
POLL_SECONDS = 2  # as static/js/board.js does
PLACE_SECONDS = 4  # as static/js/refresh.js does
TURNS = 3


class Entrant(Browser):
    """Plays in one tab, and may have the board open in another."""

    def __init__(self, port: int, board: str, name: str) -> None:
        super().__init__(port)
        self.send(board)
        self.submit(board, name=name)
        self.board, self.tab = board, Browser(port, self.cookie)
        self.tab.send(board)

    def move(self) -> None:
        opening = 'placeholder="Your bet"' in self.page
        self.submit("/play", action="roll", bet=random.randrange(1, 5) if opening else "")
        if 'id="unjournaled"' in self.page:
            raise RuntimeError("A move missed the journal.")

    def ask_for_place(self) -> None:
        page = self.page
        self.send("/play/place")
        self.page = page

    def play(self, moves: int, pause: float) -> list[float]:
        waits, asked_at = [], time.monotonic() - random.uniform(0, PLACE_SECONDS)
        for _ in range(moves):
            time.sleep(random.uniform(0, 2 * pause))
            if time.monotonic() - asked_at >= PLACE_SECONDS:
                asked_at += PLACE_SECONDS
                self.ask_for_place()
            waits.append(timed(self.move))
        return waits

    def watch(self, done: threading.Event) -> int:
        """Returns how many new versions of the board it got."""
        news, pause = 0, random.uniform(0, POLL_SECONDS)
        while not done.wait(pause):
            seen = re.findall(r'data-version="(\d+)"', self.tab.page)[0]
            self.tab.cookie, pause = self.cookie, POLL_SECONDS
            news += self.tab.send(f"{self.board}/updates?after={seen}").status == 200
        return news


def boards_open_against_shut(report: Report, game: Served, pace: str, pause: float) -> None:
    starter = Browser(game.port)
    starter.send("/challenges")
    starter.submit("/challenges", rounds=50)
    entrants = [Entrant(game.port, starter.path, f"Pupil {n}") for n in range(ENTRANTS)]
    waits: dict[bool, list[float]] = {False: [], True: []}
    failures = news = 0
    for watching in (False, True) * TURNS:
        done = threading.Event()
        with ThreadPoolExecutor(2 * ENTRANTS) as pool:
            boards = [pool.submit(each.watch, done) for each in entrants if watching]
            duels = [pool.submit(each.play, 10, pause) for each in entrants]
            failures += sum(bool(each.exception()) for each in duels)
            done.set()
            failures += sum(bool(each.exception()) for each in boards)
        waits[watching] += [w for each in duels if not each.exception() for w in each.result()]
        news += sum(each.result() for each in boards if not each.exception())
    for each in entrants:
        each.close()
        each.tab.close()
    shut, opened = (median(waits[watching]) * 1000 for watching in (False, True))
    slow_shut, slow_open = (quantiles(waits[each], n=20)[-1] * 1000 for each in (False, True))
    detail = (
        f"[medians {opened:.1f} ms / {shut:.1f} ms; 95th percentiles {slow_open:.0f} ms"
        f" / {slow_shut:.0f} ms; {news:,} boards sent]"
    )
    report.at_most(f"A move with boards open / shut, {pace}", opened / shut, 2, detail)
    report.at_most(f"Failed requests, {pace}", failures, 0)


if __name__ == "__main__":
    report = Report()
    with served() as game:
        boards_open_against_shut(report, game, "a move each every two seconds", pause=2)
        boards_open_against_shut(report, game, "with no pauses", pause=0)
    report.exit()
