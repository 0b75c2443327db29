"""The limits on every request and the headers on every response."""

from flask import Flask, Response, request

from craps import records

LARGEST_FORM_BYTES = 64 * 1024
LARGEST_UPLOAD_BYTES = records.LARGEST_BYTES + LARGEST_FORM_BYTES

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; object-src 'none'; form-action 'self'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def install(app: Flask) -> None:
    app.before_request(_allow_an_upload)
    app.after_request(_add_headers)


def _allow_an_upload() -> None:
    if request.endpoint == "verify.check":
        request.max_content_length = LARGEST_UPLOAD_BYTES


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    # Back must show the game as it is now.
    response.headers.setdefault("Cache-Control", "no-store")
    return response
