"""What templates may call: how to write money, odds, dates and QR codes."""

import re
from datetime import datetime
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache

import segno
from flask import Flask
from jinja2 import StrictUndefined
from markupsafe import Markup, escape

from craps import money, ranking, text
from craps.casino.house import odds_name
from craps.systems import presets

_SIGNED_SUM = re.compile(r"[−+]\$[0-9]+(?:[,.][0-9]+)*")


def install(app: Flask) -> None:
    app.jinja_env.trim_blocks = app.jinja_env.lstrip_blocks = True
    app.jinja_env.undefined = StrictUndefined
    app.jinja_env.globals.update(assets=app.static_url_path)
    app.jinja_env.filters.update(
        dollars=money.dollars,
        short=money.short,
        signed=money.signed,
        brief=money.brief,
        compact=money.compact,
        typeable=money.typeable,
        counted=text.count,
        who=ranking.who,
        grouped="{:,}".format,
        tenths=tenths,
        unbroken=unbroken,
        odds_name=odds_name,
        titled=presets.title,
        date=date,
        qr=qr,
    )


def tenths(value: float, divided_by: int = 1) -> str:
    """A half goes up, as it does on paper. Python's own formats send it either way."""
    exact = Decimal(value) / divided_by
    return f"{exact.quantize(Decimal('0.1'), ROUND_HALF_UP):,}"


def unbroken(words: str) -> Markup:
    """Browsers may break a line between a sign and its $."""
    return Markup(_SIGNED_SUM.sub(r'<span class="sum">\g<0></span>', str(escape(words))))


def date(seconds: float) -> str:
    """In the host's time zone, which on a LAN is the players' too."""
    moment = datetime.fromtimestamp(seconds)
    return f"{moment.day} {moment:%B %Y, %H:%M}"


@lru_cache(maxsize=64)
def qr(link: str) -> Markup:
    """As SVG, or nothing if the link is too long for one."""
    try:
        code = segno.make(link, micro=False)
    except segno.DataOverflowError:
        return Markup()
    return Markup(
        code.svg_inline(light="#fff", border=3, omitsize=True, svgclass=None, lineclass=None)
    )
