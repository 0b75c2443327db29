"""Times the lab's two commands, whole, beside their baselines. Run: python benchmarks/lab.py

Needs the `dev` extra, for crapssim. Memory is measured on Linux and macOS only.
"""

import argparse
import json
import os
import platform
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

import crapssim
from rivals import RIVALS

from craps.rules import POINTS
from craps.systems.presets import PRESETS
from craps.systems.strategy import SPOTS
from craps.web import create_app

ROOT = Path(__file__).parent.parent

GAMES = 500_000_000
SESSIONS, ROLLS, BANKROLL = 400_000, 200, 1000
MOST_MEGABYTES = 300
MOST_SECONDS_A_PAGE = 1.5
AIM_SECONDS = 3

# fmt: off
WRITTEN = {
    "pass-small-tall-all": [{"spot": spot} for spot in ("pass", "small", "tall", "all")],
    "come-ladder": [
        {"spot": "come", "dollars": [10, 15, 25], "at_most": 3, "odds": 2,
         "after_win": 1, "after_loss": "reset"}],
    "dont-come-martingale": [
        {"spot": "dont-come", "at_most": 2, "after_win": "reset", "after_loss": "double"}],
    "come-press": [
        {"spot": "come", "at_most": 7, "odds": 2, "after_win": "press", "after_loss": "reset"}],
    "three-throws": [
        {"spot": "across", "dollars": [10, 10, 10, 0], "when": "point-on", "after_throw": 1,
         "new_shooter": "reset"}],
    "hardway-on-the-point": [
        {"spot": "dont-pass", "dollars": 25},
        *({"spot": f"hard-{n}", "dollars": 3, "points": [n]} for n in (4, 6, 8, 10))],
}

_HOPS = [key for key, spot in SPOTS.items() if spot.faces]
# The slowest pages that we know of.
HEAVY = {
    "24 numbers pressed as a group": [
        {"spot": spots, "group": "all", "after_win": "press", "after_loss": "reset"}
        for spots in (*([f"{kind}-{n}" for n in POINTS] for kind in ("place", "buy", "lay")),
                      ["hard-4", "hard-6", "hard-8", "hard-10", "big-6", "big-8"])],
    "21 hops pressed as a group": [
        {"spot": _HOPS[n : n + 6], "dollars": 1, "group": "all", "after_loss": "press"}
        for n in range(0, len(_HOPS), 6)],
    "don't come that never comes down": [
        {"spot": "dont-come", "dollars": 2, "at_most": 7, "odds": 1, "new_shooter": "reset",
         "after_win": "press", "after_loss": "double"}],
    "tall, pressed until it wins": [
        {"spot": "tall", "after_win": "take-down", "after_loss": "press"}],
}
# fmt: on
FILES = {name: json.dumps({"version": 3, "rules": rules}) for name, rules in WRITTEN.items()}

# Run in a small process of its own, because a child inherits its parent's peak memory on Linux.
_STOPWATCH = """
import subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
seconds = time.perf_counter() - start
try:
    import resource
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
except ImportError:
    peak = float("nan")
print(seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6, file=sys.stderr)
"""


def randrange_loop(games: int = 500_000) -> float:
    """Games a second, as anyone would first write it."""
    randrange, wins, start = random.randrange, 0, time.perf_counter()
    for _ in range(games):
        point = randrange(1, 7) + randrange(1, 7)
        if point in (7, 11):
            wins += 1
        elif point not in (2, 3, 12):
            while (total := randrange(1, 7) + randrange(1, 7)) not in (7, point):
                pass
            wins += total == point
    return games / (time.perf_counter() - start)


def crapssim_speed(name: str, sessions: int = 40) -> float:
    """Throws a second, with its start-up left out. Its pockets are deep, so it makes every bet."""
    throws, start = 0, time.perf_counter()
    for seed in range(sessions):
        table = crapssim.Table(seed=seed)
        table.add_player(1_000_000, strategy=RIVALS[name]())
        table.run(max_rolls=ROLLS, verbose=False)
        throws += table.dice.n_rolls
    return throws / (time.perf_counter() - start)


def timed(*words: object, file: str = "") -> tuple[dict, float, float]:
    """Its JSON, its seconds with start-up, and its peak megabytes. It is all one process."""
    craps = [sys.executable, "-m", "craps", *map(str, words), "--seed", "1", "--json"]
    ran = subprocess.run(
        [sys.executable, "-c", _STOPWATCH, *craps],
        input=file.encode(),
        cwd=ROOT,
        capture_output=True,
        check=True,
    )
    return json.loads(ran.stdout), *map(float, ran.stderr.split())


def simulate(games: int = GAMES) -> tuple[float, float]:
    found, seconds, megabytes = timed("simulate", games)
    return found["rounds"] / seconds, megabytes


def compare(name: str, sessions: int = SESSIONS, rolls: int = ROLLS) -> tuple[float, float]:
    """Only the throws that were played count: a session that is broke makes no more."""
    file = FILES.get(name, "")
    options = ("--sessions", sessions, "--rolls", rolls, "--bankroll", BANKROLL)
    found, seconds, megabytes = timed("compare", "-" if file else name, *options, file=file)
    assert found["sessions"] == sessions, f"{name} was cut short"
    return found["strategies"][0]["rolls"] / seconds, megabytes


def pages() -> bool:
    """Each system's default page, on a server that has loaded the lab already."""
    with tempfile.TemporaryDirectory() as folder:
        app = create_app({"DATA_DIR": folder})
        client, seconds, heavy = app.test_client(), {}, {}
        client.get("/lab/compare?strategy=pass&seed=0")
        for name in (*PRESETS, *FILES):
            asked = {"strategy": FILES.get(name, name), "seed": 1}
            start = time.perf_counter()
            assert b"10,000 sessions" in client.get("/lab/compare", query_string=asked).data
            seconds[name] = time.perf_counter() - start
        for name, rules in HEAVY.items():
            asked = {"strategy": json.dumps({"version": 3, "rules": rules}), "seed": 1}
            start = time.process_time()
            assert client.get("/lab/compare", query_string=asked).status_code == 200
            heavy[name] = time.process_time() - start
        app.extensions["craps"].close()
    slowest = max(seconds, key=seconds.get)
    print(f"\nA page: median {median(seconds.values()):.2f} s; {slowest} {seconds[slowest]:.2f} s")
    for name, spent in heavy.items():
        print(f"{name}: {spent:.1f} processor-seconds, where the aim is about {AIM_SECONDS}")
    return seconds[slowest] <= MOST_SECONDS_A_PAGE


def race(
    name: str,
    ours: Callable[[], tuple[float, float]],
    baseline: Callable[[], float],
    target: int,
    repeats: int,
) -> bool:
    runs = [(baseline(), *ours()) for _ in range(repeats)]
    slow, fast, megabytes = zip(*runs, strict=True)
    ratio = median(fast) / median(slow)
    print(
        f"| {name} | {median(fast) / 1e6:,.0f} M | {median(slow):,.0f} | {ratio:,.0f}× "
        f"| {target}× | {max(megabytes):.0f} MB |"
    )
    return ratio >= target and not max(megabytes) >= MOST_MEGABYTES


def ten_times() -> bool:
    print("\n| Ten times the throws | A second | Peak memory |\n| --- | --- | --- |")
    runs = {"simulate": lambda: simulate(10 * GAMES)}
    for name in ("pass", "press-across"):
        runs[f"{name}, more sessions"] = lambda name=name: compare(name, sessions=10 * SESSIONS)
        runs[f"{name}, longer sessions"] = lambda name=name: compare(name, rolls=10 * ROLLS)
    holds = True
    for name, run in runs.items():
        speed, megabytes = run()
        print(f"| {name} | {speed / 1e6:,.0f} M | {megabytes:.0f} MB |")
        holds &= not megabytes >= MOST_MEGABYTES
    return holds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=3, help="runs to take the median of")
    parser.add_argument("--quick", action="store_true", help="skip the runs at ten times the size")
    asked = parser.parse_args()

    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| Command | A second | Baseline | Ratio | Target | Peak memory |")
    print("| --- | --- | --- | --- | --- | --- |")
    holds = race("simulate", simulate, randrange_loop, 150, asked.repeats)
    for name in (*PRESETS, *FILES):
        ours, baseline = (lambda n=name: compare(n)), (lambda n=name: crapssim_speed(n))
        holds &= race(f"compare {name}", ours, baseline, 500, asked.repeats)
    holds &= pages()
    if not asked.quick:
        holds &= ten_times()
    sys.exit(0 if holds else "A target was missed.")


if __name__ == "__main__":
    main()
