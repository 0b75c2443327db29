"""What templates may call: how to write money, dates and QR codes, and how to reuse a part."""

import re
from collections.abc import Callable, Hashable, MutableMapping
from datetime import datetime
from functools import lru_cache
from typing import Any

import segno
from flask import Flask
from flask.templating import Environment
from markupsafe import Markup, escape

from craps import money, text
from craps.web.shelf import Shelf

_SIGNED_SUM = re.compile(r"[−+]\$[0-9]+(?:[,.][0-9]+)*")


class Templates(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, as ours never change. Jinja walks its usual ChainMap at every import."""
        return {**self.globals, **(d or {})}


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals.update(assets=app.static_url_path, drawn_once=_DrawnOnce())
    app.jinja_env.filters.update(
        dollars=money.dollars,
        short=money.short,
        signed=money.signed,
        brief=money.brief,
        compact=money.compact,
        typeable=money.typeable,
        counted=text.count,
        grouped="{:,}".format,
        unbroken=unbroken,
        date=date,
        qr=qr,
    )


class _DrawnOnce:
    """`{% call drawn_once("what", key...) %}` reuses a part of a page. The key must hold
    everything that the part depends on."""

    def __init__(self) -> None:
        self._parts: Shelf[str] = Shelf(512)

    def __call__(self, *key: Hashable, caller: Callable[[], str]) -> str:
        if (part := self._parts.get(key)) is None:
            self._parts.put(key, part := caller())
        return part


def unbroken(words: str) -> Markup:
    """Browsers may break a line between a sign and its $."""
    return Markup(_SIGNED_SUM.sub(r'<span class="sum">\g<0></span>', str(escape(words))))


def date(seconds: float) -> str:
    """In the host's time zone, which on a LAN is the players' too."""
    moment = datetime.fromtimestamp(seconds)
    return f"{moment.day} {moment:%B %Y, %H:%M}"


@lru_cache(maxsize=64)
def qr(link: str) -> Markup:
    try:
        code = segno.make(link, micro=False)
    except segno.DataOverflowError:
        return Markup()
    drawing = code.svg_inline(light="#fff", border=3, omitsize=True, svgclass=None, lineclass=None)
    return Markup(f'<div class="qr" role="img" aria-label="QR code of the link">{drawing}</div>')
