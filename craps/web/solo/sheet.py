"""A session's statistics: this browser's own, or an ended one's by its link."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from craps.fairness import FairDice, commitment
from craps.solo import figures, history, record, wording
from craps.store.keeper import LIFETIME_DAYS, Current
from craps.web import charts, cookie, downloads
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.site import share, site
from craps.web.solo import game
from craps.web.solo.forms import NameForm

blueprint = Blueprint("sheet", __name__)

_COLUMNS = ("Game", "Shooter", "Throws", "Dice", "Result")
_MONEY_COLUMNS = ("Bet ($)", "Pot ($)", "Your net ($)", "Your balance ($)")


@dataclass(frozen=True, slots=True)
class Subject:
    """The session that a sheet is about."""

    current: Current
    name: str
    dice: FairDice
    link: str | None  # set, and the seed may be shown, once the end is in the journal

    @property
    def filename(self) -> str:
        return f"craps-{datetime.fromtimestamp(self.current.saved.moved_at):%Y-%m-%d-%H%M}"


@blueprint.get("/stats")
@blueprint.get("/sheets/<link>")
def show(link: str | None = None) -> str:
    return _page(link)


@blueprint.post("/stats")
def rename() -> ResponseReturnValue:
    form = NameForm()
    if refusal := form.refusal():
        return _page(None, form, refusal), REFUSED
    site().keeper.rename(game.in_cookie(), form.name.value)
    cookie.keep_name(form.name.value)
    return redirect(url_for(".show"), 303)


@blueprint.get("/stats.csv")
@blueprint.get("/sheets/<link>/stats.csv")
def spreadsheet(link: str | None = None) -> Response:
    subject = _subject(link)
    return downloads.spreadsheet(subject.filename, _rows(subject))


@blueprint.get("/stats.json")
@blueprint.get("/sheets/<link>/stats.json")
def download_record(link: str | None = None) -> Response:
    subject = _subject(link)
    session = subject.current.saved.session
    if not subject.link:
        when = "the server can store its ending" if session.ended else "it has ended"
        raise Refusal(
            409, "Not yet", f"A session's record holds its seed, so it waits until {when}."
        )
    entries = site().keeper.entries(subject.current)
    return downloads.record(subject.filename, record.write(session, subject.dice.seed, entries))


def _subject(link: str | None) -> Subject:
    keeper = site().keeper
    if link is None:
        current = game.current()
        sealed = current.journaled and current.saved.session.ended
        link = keeper.link(current.saved) if sealed else None
        return Subject(current, cookie.name(), keeper.dice(current.saved), link)
    if sheet := keeper.sheet(link):
        dice = FairDice(sheet.seed, sheet.saved.session.phrase)
        return Subject(Current(sheet.saved, journaled=True), sheet.name, dice, link)
    sentence = f"No sheet has this link. It may be cut short, or over {LIFETIME_DAYS} days old."
    raise Refusal(404, "No such sheet", sentence)


def _page(link: str | None, form: NameForm | None = None, refusal: str | None = None) -> str:
    subject = _subject(link)
    saved = subject.current.saved
    shown = figures.Figures.of(saved.session, subject.dice)
    pots = saved.session.ledger.recent()
    return render_template(
        "solo/sheet.html",
        saved=saved,
        journaled=subject.current.journaled,
        name=subject.name,
        link=link,
        form=None if link else form or NameForm(data={"name": subject.name}),
        refusal=refusal,
        figures=shown,
        headings=figures,
        wording=wording,
        pots=pots,
        pot_chart=charts.pot_history(pots) if pots else None,
        dice_chart=charts.histogram(shown.histogram),
        commitment=commitment(subject.dice.seed),
        seed=subject.dice.seed.hex() if subject.link else None,
        share=share(url_for(".show", link=subject.link)) if subject.link else None,
        lifetime_days=LIFETIME_DAYS,
    )


def _rows(subject: Subject) -> Iterator[list[downloads.Cell]]:
    settings = subject.current.saved.session.settings
    entries = site().keeper.entries(subject.current)
    yield [*_COLUMNS, *(_MONEY_COLUMNS if settings.mode.for_money else ())]
    for played in history.games(settings, entries, subject.dice.seed):
        known, wager = played.game, played.pot // 2
        row: list[downloads.Cell] = [
            played.number,
            known.shooter.capitalize() if known else None,
            known.throws if known else None,
            # Not "4-6", which Excel would take for a date.
            " ".join(f"{roll.first}+{roll.second}" for roll in played.rolls),
            "Won" if played.won else "Lost",
        ]
        if settings.mode.for_money:
            row += map(downloads.dollars_cell, (wager, played.pot, wager if played.won else -wager))
            row.append(downloads.dollars_cell(known.balance_after) if known else None)
        yield row
