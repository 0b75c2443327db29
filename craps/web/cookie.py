"""The signed cookie: what is in it, and how it is read and written.

Only POSTs write to it, apart from a browser's first CSRF token. A slow GET that set the cookie
could overwrite a newer one.
"""

import json
import secrets
from dataclasses import asdict
from datetime import timedelta
from typing import cast

from flask import Flask, Request, Response, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin
from itsdangerous import BadData, URLSafeTimedSerializer

from craps.challenge.score import Enrolment
from craps.errors import Malformed
from craps.fairness import derive
from craps.formats.validation import Value
from craps.solo import stored
from craps.store.session_sql import Owner, Saved
from craps.text import one_line

NAME = "skys_craps"  # ports on one host share cookies, so "session" would clash
VERSION = 2
SEATS_KEPT = 8
LONGEST_NAME = 40

# The longest that browsers allow. A game expires by its own last move, not by this.
BROWSER_KEEPS = timedelta(days=400)


class Contents(SecureCookieSession):
    damaged = False
    game: Saved | None = None


class _CompactJson:
    @staticmethod
    def dumps(contents: object) -> str:
        return json.dumps(contents, separators=(",", ":"), ensure_ascii=False)

    loads = staticmethod(json.loads)


class Interface(SecureCookieSessionInterface):
    serializer = _CompactJson()  # type: ignore[assignment]

    def open_session(self, app: Flask, request: Request) -> Contents:
        if not (signed := request.cookies.get(NAME)):
            return Contents()
        try:
            # No max_age: it would drop every session if this computer's clock moved back.
            raw = self._signer(app).loads(signed)
            Value(raw)["version"].whole(1, VERSION)
            saved = Value(raw).get("game").maybe(_read_game)
        except (BadData, Malformed):
            contents = Contents()
            contents.damaged = True
            return contents
        contents = Contents(raw)
        contents.game = saved
        return contents

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if not session.modified:
            return
        raw = {"browser": secrets.token_urlsafe(16), **session, "version": VERSION}
        signed = self._signer(app).dumps(raw)
        secure = self.get_cookie_secure(app)
        response.set_cookie(
            NAME, signed, BROWSER_KEEPS, secure=secure, httponly=True, samesite="Lax"
        )

    def _signer(self, app: Flask) -> URLSafeTimedSerializer:
        return cast(URLSafeTimedSerializer, self.get_signing_serializer(app))


def _read_game(game: Value) -> Saved:
    return Saved(
        game["id"].text(),
        game["moves"].whole(),
        game["moved_at"].whole(),
        stored.load(game["state"]),
        game.get("challenge").maybe(_read_enrolment),
        game.get("player").maybe(lambda player: player.whole(0, 1)),
    )


def _read_enrolment(challenge: Value) -> Enrolment:
    return Enrolment(challenge["code"].text(), challenge["rounds"].whole(1))


def _contents() -> Contents:
    return cast(Contents, session)


def is_damaged() -> bool:
    return _contents().damaged


def game() -> Saved | None:
    return _contents().game


def keep_game(saved: Saved) -> None:
    _contents().game = saved
    session["game"] = {
        "id": saved.id,
        "moves": saved.moves,
        "moved_at": saved.moved_at,
        "state": saved.state,
        **({"challenge": asdict(saved.challenge)} if saved.challenge else {}),
        **({} if saved.player is None else {"player": saved.player}),
    }


def parse_name(typed: str) -> str:
    return one_line(typed, "A name", LONGEST_NAME)


def name() -> str:
    return str(session.get("name", ""))


def keep_name(name: str) -> None:
    session["name"] = name


def owner() -> Owner:
    """A browser that has been sent any form has an id, so one without owns nothing."""
    return Owner(derive(str(session.get("browser")).encode(), "owner", "")[:16].hex(), name())


def old_sheets() -> list[str]:
    """The links of sheets that version 1 of the database stored without their owner."""
    return list(session.get("sheets", []))


def ticket(code: str) -> str:
    """What this browser shows for its seat at a table. It is the same before it has the seat,
    so that a join whose answer was lost still counts."""
    browser = session.get("browser")
    return derive(str(browser).encode(), "seat", code)[:16].hex() if browser else ""


def seats() -> list[str]:
    """The codes of this browser's last tables, newest first."""
    return list(session.get("seats", []))


def keep_seat(code: str) -> None:
    session["seats"] = list(dict.fromkeys([code, *seats()]))[:SEATS_KEPT]


def house() -> str:
    """The named house of the last table that this browser opened."""
    return str(session.get("house", ""))


def keep_house(key: str) -> None:
    session["house"] = key
