"""Every way that a request can fail, as a page in the site's look."""

from flask import Flask, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import BadHost, HTTPException, MethodNotAllowed

from craps import throw_list, verifier
from craps.store.challenge_store import NoSuchChallenge
from craps.store.database import Unavailable
from craps.store.duel_store import Lost
from craps.store.refusals import AtLimit, NoSuchTable
from craps.store.retention import CHALLENGES
from craps.store.session_store import Deleted, Expired
from craps.web import cookie, headers

_PAGES = {
    404: ("No dice", "There is no page at this address. Check that you have the whole link."),
    405: ("No dice", "You can't open this page directly. Use the links and buttons instead."),
    500: ("A die rolled off the table", "Something went wrong here. Your money is safe."),
}
_OTHERWISE = ("No dice", "The server didn't understand that, so nothing was changed.")

NO_SUCH_CHALLENGE = (
    "No challenge has that code. Check it with whoever started it. "
    f"Challenges are kept for up to {CHALLENGES.days} days after their last move."
)


class Refusal(Exception):
    """Raised by a view to answer with a page of one heading and one sentence."""

    def __init__(self, status: int, heading: str, sentence: str) -> None:
        super().__init__(sentence)
        self.status, self.heading, self.sentence = status, heading, sentence


class TooManyWrongCodes(Refusal):
    def __init__(self) -> None:
        super().__init__(429, "Slow down", "That is too many wrong codes. Try again in a minute.")


class NoGame(Exception):
    """This browser has no solo session."""


def install(app: Flask) -> None:
    app.register_error_handler(Refusal, lambda no: _page(no.status, no.heading, no.sentence))
    app.register_error_handler(AtLimit, lambda no: _page(409, "House limit", str(no)))
    app.register_error_handler(NoGame, lambda _: _to_lobby("no-game"))
    app.register_error_handler(Expired, lambda _: _to_lobby("expired"))
    app.register_error_handler(Lost, lambda _: _to_lobby("lost"))
    app.register_error_handler(Deleted, lambda _: _to_lobby("deleted"))
    app.register_error_handler(NoSuchTable, lambda _: _page(404, *_PAGES[404]))
    app.register_error_handler(
        NoSuchChallenge, lambda _: _page(404, "No such challenge", NO_SUCH_CHALLENGE)
    )
    app.register_error_handler(Unavailable, _unavailable)
    app.register_error_handler(CSRFError, _bad_token)
    app.register_error_handler(413, _too_large)
    app.register_error_handler(HTTPException, _http_error)


def _page(status: int, heading: str, sentence: str) -> tuple[str, int]:
    page = render_template("error.html", heading=heading, sentence=sentence, way_back=_way_back())
    return page, status


def _way_back() -> tuple[str, str] | None:
    if request.blueprint == "verify":
        return url_for("verify.show"), "Check another file"
    if request.path.startswith("/tables/"):
        return url_for("joining.show"), "To the tables"
    if request.blueprint == "party":
        return url_for("party.show"), "Back to Party"
    if request.path.startswith("/challenges/"):
        return url_for("challenges.show"), "To the challenges"
    return (url_for("play.show"), "Continue playing") if cookie.game() else None


def _to_lobby(notice: str) -> ResponseReturnValue:
    return redirect(url_for("lobby.show", notice="damaged" if cookie.is_damaged() else notice), 303)


def _unavailable(trouble: Unavailable) -> ResponseReturnValue:
    sentence = (
        f"The server can't use its database just now ({trouble}), so nothing was changed. "
        "Try again in a moment, or ask whoever runs it to check the disk."
    )
    return _page(503, "Try again soon", sentence)


def _bad_token(_error: CSRFError) -> ResponseReturnValue:
    if cookie.is_damaged():
        return _to_lobby("damaged")
    if cookie.NAME not in request.cookies:
        sentence = "This site needs a cookie to remember you. Allow cookies and try again."
    else:
        sentence = "That page was out of date, so nothing was played. Reload it and try again."
    return _page(400, "No dice", sentence)


def _too_large(_error: HTTPException) -> ResponseReturnValue:
    sentence = f"That form is too large: the limit is {headers.LARGEST_FORM_BYTES // 1024} KB."
    uploads = {"verify.check": verifier.TOO_LARGE, "lab.dice.test_list": throw_list.TOO_LARGE}
    return _page(413, "Too much", uploads.get(request.endpoint or "", sentence))


def _http_error(error: HTTPException) -> ResponseReturnValue:
    if isinstance(error, BadHost):
        return error  # no page can be drawn, as no link can be built
    page, status = _page(error.code or 500, *_PAGES.get(error.code or 500, _OTHERWISE))
    allowed = error.valid_methods if isinstance(error, MethodNotAllowed) else None
    return page, status, {"Allow": ", ".join(allowed)} if allowed else {}
