"""When each browser at a table was last heard from."""

from craps.night.passing_time import AWAY_SECONDS, GONE_SECONDS
from craps.night.room import Room
from craps.store.uptime import Uptime


class Presence:
    def __init__(self, room: Room, uptime: Uptime) -> None:
        self._uptime = uptime
        # Whoever was away when the server stopped still is. The others count from its start.
        self._seen: dict[str, float] = {
            room.tickets[n]: -GONE_SECONDS if n in room.gone else -AWAY_SECONDS for n in room.away
        }
        self._came_back: dict[str, float] = {}

    def mark(self, ticket: str) -> None:
        now = self._uptime()
        if now - self._seen.get(ticket, now) >= AWAY_SECONDS:
            self._came_back[ticket] = now
        self._seen[ticket] = now

    def just_back(self, room: Room) -> frozenset[int]:
        since = self._uptime() - AWAY_SECONDS
        back = {ticket for ticket, when in self._came_back.items() if when > since}
        return frozenset(n for n, ticket in enumerate(room.tickets) if ticket in back)

    def idle(self, room: Room) -> dict[int, float]:
        """Each player's seconds since their last request."""
        now = self._uptime()
        return {n: now - self._seen.get(ticket, 0) for n, ticket in enumerate(room.tickets)}
