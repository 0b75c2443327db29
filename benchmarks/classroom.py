"""Thirty students each run a default page at once. Run: python benchmarks/classroom.py"""

import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from harness import Browser, Report, served, timed

STUDENTS = 30
PAGES = {
    "games": "/lab/simulate?games=100,000&seed={}",
    "dice": "/lab/dice?seed={}",
    "strategies": "/lab/compare?strategy=pass&strategy=martingale&seed={}",
    "cards": "/learn/card?minimum=15&hours=2&bankroll={}00",
}


def fetch(port: int, path: str) -> bool:
    browser = Browser(port)
    try:
        return browser.send(path).status == 200
    except RuntimeError:
        return False
    finally:
        browser.close()


def main() -> None:
    report = Report()
    with served() as server, ThreadPoolExecutor(STUDENTS) as students:
        player = Browser(server.port)
        player.send("/")
        player.submit("/play/new", mode="practice")

        def move() -> float:
            time.sleep(0.02)
            return timed(lambda: player.submit("/play", action="roll"))

        idle = median(move() for _ in range(100))
        for name, page in PAGES.items():
            start, waits = time.perf_counter(), []
            runs = [
                students.submit(fetch, server.port, page.format(n + 3)) for n in range(STUDENTS)
            ]
            while not waits or not all(run.done() for run in runs):
                waits.append(move())
            took = f"[all done in {time.perf_counter() - start:.1f} s]"
            report.at_most(
                f"Turned away from {name}", sum(not run.result() for run in runs), 0, took
            )
            detail = f"[median {1000 * median(waits):.0f} ms, worst {1000 * max(waits):.0f} ms]"
            print(f"  A move meanwhile / when idle: {median(waits) / idle:.1f} {detail}")
            report.at_most("  The slowest move, in seconds", max(waits), 1)
    report.exit()


if __name__ == "__main__":
    main()
