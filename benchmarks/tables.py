"""How fast a throw reaches a full table, how 16 of them fare, and what a long night costs."""

import itertools
import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median

from harness import Browser, Report, Served, served, timed

SEATS = 12
_taps = itertools.count()


class FullTable:
    """Twelve players. The first is the host."""

    def __init__(self, port: int, layout: str = "full") -> None:
        self.players = [Browser(port) for _ in range(SEATS)]
        host = self.players[0]
        host.send("/tables")
        host.submit("/tables", name="Player 0", buy_in=100_000, layout=layout)
        self.path, self.throws = host.path, 0
        for n, guest in enumerate(self.players[1:], 1):
            guest.send(self.path)
            guest.submit(self.path, name=f"Player {n}")
        self._tokens = [player.hidden["csrf_token"] for player in self.players]

    def tap(self, seat: int, **fields: object) -> None:
        turn = {"csrf_token": self._tokens[seat], "throw": self.throws + 1, "tap": next(_taps)}
        self.players[seat].send(self.path, turn | fields)

    def bet(self) -> None:
        for seat in range(SEATS):
            self.tap(seat, spot=("field", "place-6", "hard-8")[(seat + self.throws) % 3], amount=1)

    def get_ready(self) -> int:
        """Returns the shooter's seat."""
        self.players[0].send(self.path)
        shooter = int(re.findall(r'id="seat-(\d+)" class="[^"]*shooter', self.players[0].page)[0])
        for seat in set(range(SEATS)) - {shooter}:
            self.tap(seat, action="ready")
        return shooter

    def throw(self, shooter: int) -> None:
        self.tap(shooter, action="roll")
        self.throws += 1

    def phones(self) -> list[Browser]:
        """A second connection for each seat, as a browser's long-poll has."""
        return [Browser(player.port, player.cookie) for player in self.players]

    def watch(self, phone: Browser, until_throw: int) -> set[int]:
        """Long-poll as the page's script does. Returns the throws that were seen."""
        seen: set[int] = set()
        deadline = time.monotonic() + 900
        while until_throw not in seen and time.monotonic() < deadline:
            version = (re.findall(r'data-version="(\d+)"', phone.page) or ["0"])[0]
            if phone.send(f"{self.path}/updates?after={version}").getheader("Retry-After"):
                time.sleep(1)
            seen.update(map(int, re.findall(r'data-roll="(\d+)"', phone.page)))
        return seen

    def close(self) -> None:
        for player in self.players:
            player.close()


class FullParty(FullTable):
    def __init__(self, port: int) -> None:
        super().__init__(port, "party")

    def bet(self) -> None:
        self.players[0].send(self.path)
        is_guessing = 'id="guesses"' in self.players[0].page
        for seat in range(SEATS):
            self.tap(seat, spot=f"guess-{2 + seat % 11}" if is_guessing else "pass", amount=5)

    def get_ready(self) -> int:
        """Their answers have made them ready."""
        self.players[0].send(self.path)
        return int(re.findall(r'name="shooter" value="(\d+)"', self.players[0].page)[0])


def delivery(report: Report, game: Served) -> None:
    throw, loads = deliver(FullTable(game.port))
    detail = f"[{throw * 1000:.0f} ms / {loads * 1000:.0f} ms]"
    report.at_most("A throw to twelve seats / twelve loads", throw / loads, 2, detail)
    at_a_party, _ = deliver(FullParty(game.port))
    detail = f"[{at_a_party * 1000:.0f} ms / {throw * 1000:.0f} ms]"
    report.at_most("A throw at a party / at a casino table", at_a_party / throw, 1, detail)


def deliver(table: FullTable, throws: int = 60) -> tuple[float, float]:
    """The median seconds for a throw to reach every seat, and for twelve plain loads."""
    loads, waits = [], []
    phones = table.phones()
    with ThreadPoolExecutor(SEATS) as pool:
        for _ in range(throws):
            table.bet()
            shooter = table.get_ready()
            loads.append(timed(lambda: [phone.send(table.path) for phone in phones]))
            waiting = [pool.submit(table.watch, phone, table.throws + 1) for phone in phones]
            time.sleep(0.1)
            start = time.perf_counter()
            table.throw(shooter)
            for phone in waiting:
                phone.result()
            waits.append(time.perf_counter() - start)
    for each in (table, *phones):
        each.close()
    return median(waits), median(loads)


def long_night(report: Report, game: Served) -> None:
    """A round of bets and a throw, from throw 5,000 and from throw 50, taking turns."""
    old, young = FullTable(game.port), FullTable(game.port)
    for table, throws in ((old, 5000), (young, 50)):
        while table.throws < throws:
            if table.throws % 10 == 0 or table.throws > throws - 50:
                table.bet()
            table.throw(table.get_ready())
            if table is old and table.throws % 100 == 0:
                young.get_ready()  # keeps its players from going away
    costs: dict[FullTable, list[float]] = {old: [], young: []}
    for _, table in itertools.product(range(60), costs):
        betting, shooter = timed(table.bet), table.get_ready()
        costs[table].append((betting + timed(lambda: table.throw(shooter))) / (SEATS + 1))  # noqa: B023
    late, early = median(costs[old]), median(costs[young])
    old.close()
    young.close()
    detail = f"[{late * 1000:.2f} ms / {early * 1000:.2f} ms]"
    report.at_most("A move at throw 5,000 / at throw 50", late / early, 1.25, detail)


def full_house(report: Report, game: Served, count: int = 16, throws: int = 20) -> None:
    """Every seat has a page open, and bets before every throw. Nobody pauses to think."""
    tables, done, memory = [FullTable(game.port) for _ in range(count)], threading.Event(), [0]

    def play(table: FullTable) -> None:
        for _ in range(throws):
            table.bet()
            table.throw(table.get_ready())

    def weigh() -> None:
        while not done.wait(0.1):
            memory.append(game.process.memory_info().rss)

    start = time.perf_counter()
    with ThreadPoolExecutor(count * (SEATS + 1) + 1) as pool:
        pool.submit(weigh)
        watching = [pool.submit(t.watch, phone, throws) for t in tables for phone in t.phones()]
        playing = [pool.submit(play, table) for table in tables]
        failed = sum(bool(each.exception()) for each in [*playing, *watching])
        done.set()
    seen = sum(len(each.result()) for each in watching if not each.exception())
    detail = f"[{count * throws * 2 * SEATS:,} moves in {time.perf_counter() - start:.0f} s]"
    report.at_most(f"Failed requests with {count} full tables", failed, 0, detail)
    report.at_most("Throws that a seat never saw", count * SEATS * throws - seen, 0)
    report.at_most("Peak server memory, MB", max(memory) / 1e6, 200)


def idle(report: Report, game: Served) -> None:
    time.sleep(3)
    share = game.cpu_cost(lambda: time.sleep(10), 1) / 10
    report.at_most("Share of a core once they are idle", share, 0.005)


if __name__ == "__main__":
    report = Report()
    with served() as game:
        for measure in (delivery, long_night, full_house, idle):
            measure(report, game)
    report.exit()
