"""Keeps an entrant's score in step with the journal, in the journal's own transaction."""

from sqlite3 import Connection

from craps.challenge.board import Entrant
from craps.challenge.score import DuelScore, has_begun
from craps.formats.validation import Value
from craps.solo import stored
from craps.store import challenge_sql, session_sql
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


def caught_up(connection: Connection, removed: Entrant) -> DuelScore:
    """A removed entrant's score stands still, but they may have played on."""
    if not (saved := session_sql.find(connection, removed.session)):
        return removed.score
    gaps = (each for each in session_sql.entries(connection, saved) if each["move"] == "gap")
    missed = any(has_begun(stored.load(Value(each["state"]))) for each in gaps)
    return removed.score.after(saved.session, gap=missed)
