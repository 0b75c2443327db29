"""Whether the browser behind a slow request is still waiting for it."""

from collections.abc import Callable
from typing import cast

from flask import has_request_context, request

Gone = Callable[[], bool]


def whether_gone() -> Gone:
    """Only waitress can tell. On any other server, the browser is taken to be there."""
    environ = request.environ if has_request_context() else {}
    return cast(Gone, environ.get("waitress.client_disconnected", lambda: False))
