"""The limits on every request, and the finishing of every response."""

import gzip

from flask import Flask, Response, request

from craps import throw_list, verifier
from craps.systems import strategy_file

LARGEST_FORM_BYTES = 64 * 1024
LARGEST_UPLOAD_BYTES = verifier.LARGEST_BYTES + LARGEST_FORM_BYTES

# A table's page goes to every phone after every chip. Smaller pages aren't worth the time.
_COMPRESSED_FROM_BYTES = 24 * 1024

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
    app.add_template_global(is_timeless)
    app.after_request(_add_headers)
    app.after_request(_compress_a_large_page)


def is_timeless() -> bool:
    """Whether the page is one that no move in any game can put out of date."""
    return not {"lab", "learn"}.isdisjoint(request.blueprints)


def _allow_an_upload() -> None:
    if request.endpoint == "verify.check":
        request.max_content_length = LARGEST_UPLOAD_BYTES
    elif request.endpoint == "lab.builder.open_file":
        request.max_content_length = strategy_file.LARGEST_BYTES + LARGEST_FORM_BYTES
    elif request.endpoint == "lab.dice.test_list":
        request.max_content_length = throw_list.LARGEST_BYTES + LARGEST_FORM_BYTES
        request.max_form_memory_size = request.max_content_length


def _add_headers(response: Response) -> Response:
    response.headers.extend(_HEADERS)
    # Back must show play as it is now. But it can't fetch the answer to a POST again, and Firefox
    # empties the forms of a page that it may not keep. static/js/back.js does the rest.
    is_kept = request.method == "POST" or is_timeless()
    response.headers.setdefault("Cache-Control", "private, no-cache" if is_kept else "no-store")
    return response


def _compress_a_large_page(response: Response) -> Response:
    if response.mimetype == "text/html" and (response.content_length or 0) > _COMPRESSED_FROM_BYTES:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.set_data(gzip.compress(response.get_data(), compresslevel=1))
            response.content_encoding = "gzip"
    return response
