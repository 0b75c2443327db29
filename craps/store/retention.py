"""How long sessions, challenges and tables are kept, and when one must make way for another."""

from collections.abc import Callable
from dataclasses import dataclass
from sqlite3 import Connection

from craps.store.database import first
from craps.store.refusals import AtLimit


@dataclass(frozen=True, slots=True)
class Retention:
    table: str  # in SQL, which is also the plural that a refusal uses
    key: str
    days: int
    advice: str  # for a browser that is at its limit

    def oldest_kept(self, now: float) -> int:
        return int(now) - self.days * 24 * 3600

    def to_evict(
        self,
        connection: Connection,
        owner: str,
        now: float,
        own: tuple[int, Callable[[], str | None]],
        anyones: tuple[int, Callable[[], str | None]],
    ) -> str | None:
        """Prune the expired, then name the one that must go before `owner` gets another, if any.

        `own` and `anyones` are each a limit, and a way to find a spare one at that limit.
        """
        # A few at a time, so that no request pays for a whole season's.
        expired = f"SELECT {self.key} FROM {self.table} WHERE moved_at < ? LIMIT 10"
        query = f"DELETE FROM {self.table} WHERE {self.key} IN ({expired})"
        connection.execute(query, (self.oldest_kept(now),))
        count = f"SELECT count(*) FROM {self.table}"
        if first(connection, f"{count} WHERE owner = ?", owner) >= own[0]:
            (most, find_spare), who, advice = own, "browser", self.advice
        elif first(connection, count) >= anyones[0]:
            (most, find_spare), who = anyones, "server"
            advice = "Ask whoever runs it to make room with the command: craps stored"
        else:
            return None
        if spare := find_spare():
            return spare
        raise AtLimit(f"This {who} has reached its limit of {most:,} {self.table}. {advice}")

    def delete(self, connection: Connection, key: str) -> None:
        connection.execute(f"DELETE FROM {self.table} WHERE {self.key} = ?", (key,))


SESSIONS = Retention("sessions", "id", 90, "They are all unfinished, so none can make way.")
CHALLENGES = Retention("challenges", "code", 30, "Close one of them to make room.")
TABLES = Retention("tables", "code", 30, "End one of them to make room.")
