"""What the views share for the life of the server."""

import threading
from dataclasses import dataclass, field
from typing import NamedTuple, cast

from flask import current_app, request

from craps.store.challenge_store import ChallengeStore
from craps.store.database import Database
from craps.store.duel_store import DuelStore
from craps.store.session_store import SessionStore
from craps.store.table_store import TableRegistry
from craps.web import network
from craps.web.challenges.board_cache import BoardCache
from craps.web.limits import LongPolls, WrongCodes


@dataclass(frozen=True)
class Site:
    database: Database
    key: bytes
    sessions: SessionStore
    duels: DuelStore
    tables: TableRegistry
    challenges: ChallengeStore
    listening: network.Listening | None  # None under someone else's WSGI server
    verifying: threading.Semaphore = field(default_factory=threading.Semaphore)
    long_polls: LongPolls = field(default_factory=LongPolls)
    wrong_codes: WrongCodes = field(default_factory=WrongCodes)
    boards: BoardCache = field(default_factory=BoardCache)

    def stop_waiting(self) -> None:
        """Answer every long-poll now, so that the server can exit."""
        self.long_polls.closed = True
        self.tables.wake()

    def close(self) -> None:
        self.tables.close()
        self.database.close()


def site() -> Site:
    return cast(Site, current_app.extensions["craps"])


def friends_links(path: str = "/") -> list[str]:
    """Links to `path` that other devices can open, best first. Empty if there are none."""
    return [root + path for root in network.roots(site().listening, request.host_url)]


class Share(NamedTuple):
    link: str
    reaches_friends: bool

    @property
    def as_typed(self) -> str:
        return self.link.removeprefix("http://")


def share(path: str) -> Share:
    links = friends_links(path)
    return Share(links[0] if links else request.host_url.rstrip("/") + path, bool(links))
