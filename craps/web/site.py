"""What the views share for the life of the server."""

import threading
from dataclasses import dataclass, field
from typing import cast

from flask import current_app, request

from craps.store.database import Database
from craps.store.keeper import Keeper
from craps.web import network


@dataclass(frozen=True)
class Site:
    database: Database
    keeper: Keeper
    listening: network.Listening | None  # None under someone else's WSGI server
    verifying: threading.Semaphore = field(default_factory=threading.Semaphore)

    def close(self) -> None:
        self.database.close()


def site() -> Site:
    return cast(Site, current_app.extensions["craps"])


def friends_links(path: str = "/") -> list[str]:
    """Links to `path` that other devices can open, best first. Empty if there are none."""
    return [root + path for root in network.roots(site().listening, request.host_url)]


def best_link(path: str) -> str:
    return next(iter(friends_links(path)), request.host_url.rstrip("/") + path)
