"""Strategies in links and forms, and those that a browser keeps in a cookie of their own."""

import base64
import zlib

from flask import Response, after_this_request, current_app, request
from itsdangerous import BadData, URLSafeSerializer

from craps.errors import Malformed
from craps.systems import presets, strategy_file
from craps.systems.strategy import Strategy
from craps.web.cookie import BROWSER_KEEPS
from craps.web.site import site

COOKIE = "skys_craps_systems"
MOST_KEPT = 12

# A page names a strategy in ten links, so a long one is compressed.
_PACKED, _LONGEST_UNPACKED = "z.", 200

# Browsers keep 4,096 bytes of a cookie.
_LARGEST_COOKIE = 3_800


def from_url(typed: str) -> Strategy:
    if preset := presets.find(typed):
        return preset
    if typed.startswith(_PACKED):
        typed = _unpacked(typed.removeprefix(_PACKED))
    elif not typed.lstrip().startswith("{"):
        raise Malformed(f"There is no system called “{typed[:40]}”. Choose from the list.")
    try:
        return strategy_file.read(typed)
    except Malformed as refusal:
        not_json = isinstance(refusal, strategy_file.NotJson)
        cause = "It is cut short or damaged." if not_json else refusal
        raise Malformed(f"A system in this link can't be read. {cause}") from None


def for_url(strategy: Strategy) -> str:
    if presets.is_preset(strategy):
        return strategy.name
    if len(text := strategy_file.as_text(strategy)) <= _LONGEST_UNPACKED:
        return text
    return _PACKED + base64.urlsafe_b64encode(zlib.compress(text.encode())).decode().rstrip("=")


def _unpacked(packed: str) -> str:
    """What can't be unpacked is no JSON either, and is refused as that."""
    try:
        data = base64.urlsafe_b64decode(f"{packed}==")
        return zlib.decompressobj().decompress(data, strategy_file.LARGEST_BYTES + 1).decode()
    except (ValueError, zlib.error):
        return ""


def kept() -> list[Strategy]:
    """The newest first. Each is stored as its file, which has its own version."""
    try:
        return list(map(strategy_file.load, _signer().loads(request.cookies.get(COOKIE, ""))))
    except (BadData, Malformed):
        return []


def keep(strategies: list[Strategy]) -> None:
    """In place of the list as it was. Raises `Malformed` if they don't fit."""
    signed = _signer().dumps([strategy_file.dump(each, brief=True) for each in strategies])
    if len(strategies) > MOST_KEPT or len(signed) > _LARGEST_COOKIE:
        raise Malformed(
            f"This browser's list is full. It holds up to {MOST_KEPT} systems. "
            "To make room, remove one under “Your systems”."
        )

    @after_this_request
    def _write(response: Response) -> Response:
        secure = current_app.config["SESSION_COOKIE_SECURE"]
        response.set_cookie(
            COOKIE, signed, BROWSER_KEEPS, secure=secure, httponly=True, samesite="Lax"
        )
        return response


def _signer() -> URLSafeSerializer:
    return URLSafeSerializer(site().key, salt="systems")
