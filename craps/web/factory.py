"""Puts the site together."""

import hashlib
import mimetypes
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from flask import Flask
from flask_wtf import CSRFProtect

from craps.store import folder
from craps.store.challenge_store import ChallengeStore
from craps.store.database import Database
from craps.store.duel_store import DuelStore
from craps.store.session_store import SessionStore
from craps.store.table_store import TableRegistry
from craps.web import cookie, errors, filters, going_on, headers, pages, tv, verify
from craps.web.challenges import views as challenges
from craps.web.lab import section as lab
from craps.web.learn import views as learn
from craps.web.site import Site
from craps.web.solo import friend, lobby, play, sheet
from craps.web.tables import joining, night_sheet, party_page, systems_page, table
from craps.web.tables.fragment_cache import FragmentCache

_PACKAGE = Path(__file__).parent.parent
# A wheel has templates and static inside the package; a checkout has them beside it.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

_YEAR = 365 * 24 * 3600

# Else the host decides, and a Windows registry may call a script text/plain.
_ASSET_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


def create_app(config: Mapping[str, Any] | None = None) -> Flask:
    """Make the WSGI application. `config` is Flask's, and may also hold `DATA_DIR`."""
    for suffix, kind in _ASSET_TYPES.items():
        mimetypes.add_type(kind, suffix)
    app = Flask(
        __name__,
        template_folder=_ASSETS / "templates",
        static_folder=_ASSETS / "static",
        static_url_path=f"/static/{_fingerprint(_ASSETS / 'static')}",
    )
    app.config.update(
        DEBUG=False,
        MAX_CONTENT_LENGTH=headers.LARGEST_FORM_BYTES,
        SEND_FILE_MAX_AGE_DEFAULT=_YEAR,
        SESSION_COOKIE_NAME=cookie.NAME,
        WTF_CSRF_TIME_LIMIT=None,  # a tab left overnight still works
        WTF_I18N_ENABLED=False,
    )
    app.config.update(config or {})
    app.extensions["craps"] = _open_site(app)
    app.session_interface = cookie.Interface()
    headers.install(app)  # first, because the CSRF check reads the body
    CSRFProtect(app)
    errors.install(app)
    filters.install(app)
    app.jinja_env.globals["cached"] = FragmentCache(check=app.testing)
    for views in (
        *(lobby, play, friend, sheet),
        *(joining, party_page, table, systems_page, night_sheet),
        *(challenges, verify, pages, tv, lab, learn),
    ):
        app.register_blueprint(views.blueprint)
    app.register_blueprint(going_on.blueprint)
    return app


def _open_site(app: Flask) -> Site:
    data = folder.data_folder(app.config.get("DATA_DIR"))
    key = app.secret_key or folder.secret_key(data)
    app.secret_key = key = key.encode() if isinstance(key, str) else key
    database = Database(data / folder.DATABASE_FILE)
    database.check()
    clock = app.config.get("CLOCK", time.time)
    sessions, tables = SessionStore(database, key, clock), TableRegistry(database, clock)
    challenge_store = ChallengeStore(database, sessions, clock)
    listening = app.config.get("LISTENING")
    return Site(database, key, sessions, DuelStore(sessions), tables, challenge_store, listening)


def _fingerprint(static: Path) -> str:
    """Changes with any asset or its type, so that browsers may keep them all for good."""
    digest = hashlib.sha256(repr(_ASSET_TYPES).encode())
    for path in sorted(static.rglob("*.*")):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:8]
