"""Check an uploaded record."""

from dataclasses import astuple

from flask import Blueprint, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.file import FileField, FileRequired
from itsdangerous import BadData, URLSafeSerializer

from craps import verifier
from craps.errors import Malformed
from craps.formats.record_format import Verdict
from craps.web.forms import REFUSED, Form
from craps.web.site import site

blueprint = Blueprint("verify", __name__)

# One record is replayed at a time, so that checks can't crowd out the games.
_WAIT_SECONDS = 3
MOST_SECONDS = 10


class RecordForm(Form):
    record = FileField(
        "Record file",
        [FileRequired("Choose the file that you downloaded from a statistics page.")],
    )


@blueprint.get("/verify")
def show() -> str:
    try:
        verdict = Verdict(*_signer().loads(request.args.get("result", "")))
    except BadData:
        verdict = None
    return _page(RecordForm(), verdict=verdict)


@blueprint.post("/verify")
def check() -> ResponseReturnValue:
    form = RecordForm()
    if refusal := form.refusal():
        return _page(form, refusal), REFUSED
    if not site().verifying.acquire(timeout=_WAIT_SECONDS):
        return _page(form, "Another record is being checked. Try again in a moment."), 503
    try:
        verdict = verifier.verify(form.record.data.stream, MOST_SECONDS)
    except Malformed as unreadable:
        return _page(form, str(unreadable)), REFUSED
    except verifier.TooSlow:
        refusal = (
            f"This record takes too long to check here, where the limit is {MOST_SECONDS} seconds. "
            "Use this command instead: craps verify FILE"
        )
        return _page(form, refusal), REFUSED
    finally:
        site().verifying.release()
    result = _signer().dumps(astuple(verdict))
    return redirect(url_for(".show", result=result), 303)


def _signer() -> URLSafeSerializer:
    """The verdict travels in the address, signed, so that nobody can link to a false one."""
    return URLSafeSerializer(site().key, salt="verdict")


def _page(form: RecordForm, refusal: str | None = None, verdict: Verdict | None = None) -> str:
    return render_template(
        "verify.html", form=form, refusal=refusal, verdict=verdict, largest_mb=verifier.LARGEST_MB
    )
