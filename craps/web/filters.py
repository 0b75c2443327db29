"""How templates write money, dates and QR codes."""

from datetime import datetime
from functools import lru_cache

import segno
from flask import Flask
from markupsafe import Markup

from craps import money, text


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.globals["assets"] = app.static_url_path
    app.jinja_env.filters.update(
        dollars=money.dollars,
        short=money.short,
        signed=money.signed,
        brief=money.brief,
        compact=money.compact,
        typeable=money.typeable,
        counted=text.count,
        grouped="{:,}".format,
        date=date,
        qr=qr,
    )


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
