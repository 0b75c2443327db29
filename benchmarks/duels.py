"""What fifty duels on two phones cost a full table on the same server."""

import html
import random
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles

from harness import Browser, Report, Served, served
from tables import FullTable, deliver

DUELS = 50
POLL_SECONDS = 0.7  # as static/js/play.js does
THINKING_SECONDS = 3
TURNS = 3


class Phone(Browser):
    """Polls as the page's script does, and moves when it has a button and has thought."""

    other: "Phone"
    moved_at = 0.0

    def play(self, done: threading.Event) -> list[float]:
        """Returns how long each of the other's moves took to arrive."""
        lags, due = [], random.uniform(0, THINKING_SECONDS) + time.monotonic()
        self.send("/play")
        self.other.moved_at = 0
        while not done.wait(POLL_SECONDS):
            action = re.search(r'name="action" value="(offer|cover|roll)"', self.page)
            if action and time.monotonic() >= due:
                self.moved_at = time.monotonic()
                self.submit("/play", action=action[1], bet="" if action[1] == "roll" else 1)
            elif self.send(self._updates()).status != 200:
                continue
            elif self.other.moved_at:
                lags.append(time.monotonic() - self.other.moved_at)
            due = time.monotonic() + random.uniform(0, 2 * THINKING_SECONDS)
        return lags

    def _updates(self) -> str:
        return html.unescape(re.findall(r'data-updates="([^"]+)"', self.page)[0])


def pair(port: int) -> tuple[Phone, Phone]:
    ann, bo = Phone(port), Phone(port)
    ann.other, bo.other = bo, ann
    ann.send("/")
    ann.submit("/play/new", mode="two", name="Ann")
    bo.send(re.findall(r"/duels/\w+", ann.page)[0])
    bo.submit(bo.path, name="Bo")
    return ann, bo


def beside_a_table(report: Report, game: Served) -> None:
    phones = [phone for _ in range(DUELS) for phone in pair(game.port)]
    alone, beside, shares, lags, failures = [], [], [], [], 0
    for _ in range(TURNS):
        alone.append(deliver(FullTable(game.port), throws=25)[0])
        done = threading.Event()
        with ThreadPoolExecutor(len(phones)) as pool:
            playing = [pool.submit(phone.play, done) for phone in phones]
            time.sleep(3)
            shares.append(game.cpu_cost(lambda: time.sleep(5), 1) / 5)
            beside.append(deliver(FullTable(game.port), throws=25)[0])
            done.set()
        failures += sum(bool(each.exception()) for each in playing)
        lags += [lag for each in playing if not each.exception() for lag in each.result()]
    report.at_most(f"Failed requests with {DUELS} duels", failures, 0)
    detail = (
        f"[{median(beside) * 1000:.0f} ms / {median(alone) * 1000:.0f} ms;"
        f" the duels take {median(shares):.0%} of a core]"
    )
    ratio = median(beside) / median(alone)
    report.at_most("A throw to twelve seats, with the duels / without", ratio, 1.5, detail)
    slow = quantiles(lags, n=20)[-1]
    detail = f"[95th percentile {slow:.2f} s, median {median(lags):.2f} s, of {len(lags):,}]"
    report.at_most("A move reaches the other phone / one poll", slow / POLL_SECONDS, 1.5, detail)


if __name__ == "__main__":
    report = Report()
    with served() as game:
        beside_a_table(report, game)
    report.exit()
