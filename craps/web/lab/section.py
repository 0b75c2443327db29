"""Puts the lab's pages together."""

from flask import Blueprint, render_template, request
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from craps.lab import wording
from craps.web.lab import builder, compare, dice, lessons, odds, simulate, trace
from craps.web.lab.forms import HouseForm
from craps.web.lab.run_queue import Busy, RunQueue
from craps.web.systems import for_url

RETRY_SECONDS = 3

blueprint = Blueprint("lab", __name__)
for page in (odds, dice, simulate, compare, trace, builder, lessons):
    blueprint.register_blueprint(page.blueprint)


@blueprint.record_once
def _install(setup: BlueprintSetupState) -> None:
    setup.app.extensions["craps.lab"] = RunQueue()


@blueprint.context_processor
def _on_every_page() -> dict[str, object]:
    return {"house_link": HouseForm().unusual(), "wording": wording, "for_url": for_url}


@blueprint.app_errorhandler(Busy)
def _busy(_error: Busy) -> ResponseReturnValue:
    # Pages outside the lab use its queue too, and the lab's context processor skips them.
    again = request.script_root + request.full_path
    page = render_template("lab/busy.html", again=again, **_on_every_page())
    return page, 503, {"Retry-After": str(RETRY_SECONDS), "Refresh": str(RETRY_SECONDS)}
