"""Keeps an entrant's score in step with the journal, in the journal's own transaction."""

from sqlite3 import Connection

from craps.store import challenge_sql
from craps.store.session_sql import Saved

LIFETIME_DAYS = 30


def oldest_kept(now: int) -> int:
    return now - LIFETIME_DAYS * 24 * 3600


def record(connection: Connection, saved: Saved, now: int, *, gap: bool) -> None:
    if not saved.challenge:
        return
    before = challenge_sql.open_score(connection, saved.id, oldest_kept(now))
    if before and (after := before.after(saved.session, gap=gap)) != before:
        challenge_sql.save_score(connection, saved.challenge.code, saved.id, after, now)
