"""A session's statistics: this browser's own, or an ended one's by its link."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from flask import Blueprint, Response, redirect, render_template, url_for
from flask.typing import ResponseReturnValue

from craps.fairness import FairDice, commitment
from craps.money import LONG_SUM
from craps.solo import figures, history, journal, wording
from craps.store.retention import SESSIONS
from craps.store.session_store import Current
from craps.web import charts, cookie, downloads
from craps.web.challenges import duel
from craps.web.errors import Refusal
from craps.web.forms import REFUSED
from craps.web.site import share, site
from craps.web.solo import friend, game
from craps.web.solo.forms import NameForm

blueprint = Blueprint("sheet", __name__)

_COLUMNS = ("Game", "Shooter", "Throws", "Dice", "Result")


@dataclass(frozen=True, slots=True)
class Subject:
    """The session that a sheet is about."""

    current: Current
    name: str
    dice: FairDice
    link: str
    is_mine: bool
    player: int = 0  # whose figures are marked as the reader's

    @property
    def is_sealed(self) -> bool:
        """The seed may be shown, and the link shared, once the end is in the journal."""
        return self.current.journaled and self.current.saved.session.ended

    @property
    def filename(self) -> str:
        return f"craps-{datetime.fromtimestamp(self.current.saved.moved_at):%Y-%m-%d-%H%M}"


@blueprint.get("/stats")
@blueprint.get("/sheets/<link>")
def show(link: str | None = None) -> str:
    return _page(link)


@blueprint.post("/stats")
@blueprint.post("/sheets/<link>")
def rename(link: str | None = None) -> ResponseReturnValue:
    subject, form = _subject(link), NameForm()
    if not subject.is_mine:
        raise Refusal(
            403, "No dice", "Only the person who played this session can put a name on it."
        )
    if subject.current.saved.session.is_for_two:
        raise Refusal(409, "No dice", "This sheet has the names of its two players already.")
    if refusal := form.refusal():
        return _page(link, form, refusal), REFUSED
    if subject.is_sealed:
        site().sessions.rename(subject.current.saved, form.name.value)
    if subject.link == game.link():
        cookie.keep_name(form.name.value)  # the journal takes it with the next move
    return redirect(url_for(".show", link=subject.link), 303)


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
    if not subject.is_sealed:
        when = "the server has saved your last moves" if session.ended else "you stop playing"
        raise Refusal(409, "Not yet", f"The record gives the dice away, so wait until {when}.")
    entries = site().sessions.entries(subject.current)
    return downloads.record(subject.filename, journal.write(session, subject.dice.seed, entries))


def _subject(link: str | None) -> Subject:
    sessions, owner = site().sessions, cookie.owner()
    own_link = game.link()
    if link in (None, own_link):
        current = game.current()
        saved, name = current.saved, owner.name
        dice, link = sessions.dice(saved), sessions.link(saved.id)
        return Subject(current, name, dice, link, is_mine=True, player=saved.player or 0)
    if link and (sheet := sessions.sheet(link)):
        dice = FairDice(sheet.seed, sheet.saved.session.phrase)
        player = sheet.player(owner.id)
        is_mine = player is not None or link in cookie.old_sheets()
        current = Current(sheet.saved, journaled=True)
        return Subject(current, sheet.name, dice, link, is_mine, player or 0)
    raise Refusal(
        404,
        "No statistics here",
        "Check that you have the whole link. It works once the session has ended, "
        f"and for up to {SESSIONS.days} days.",
    )


def _page(link: str | None, form: NameForm | None = None, refusal: str | None = None) -> str:
    subject = _subject(link)
    saved = subject.current.saved
    shown = figures.Figures.of(saved.session, subject.dice)
    pots, ended = saved.session.ledger.recent(), saved.session.ended
    takes_a_name = subject.is_mine and not saved.session.is_for_two
    return render_template(
        "solo/sheet.html",
        saved=saved,
        journaled=subject.current.journaled,
        name="" if saved.session.is_for_two else subject.name,
        names=wording.names(saved.session),
        ids=("rival", "you") if subject.player else ("you", "rival"),
        rematch=friend.rematch_for(saved) if subject.is_mine else None,
        link=subject.link,
        form=form or NameForm(data={"name": subject.name}) if takes_a_name else None,
        refusal=refusal,
        entry=duel.sheet_entry(saved),
        figures=shown,
        account_headings=figures.ACCOUNT_HEADINGS if ended else figures.HEADINGS_SO_FAR,
        has_long_sums=max(shown.you.balance, shown.rival.balance, shown.you.bet) >= LONG_SUM,
        pot_headings=figures.POT_HEADINGS,
        wording=wording,
        pots=pots,
        pot_chart=charts.pot_history(pots) if pots else None,
        dice_chart=charts.histogram(shown.histogram),
        commitment=commitment(subject.dice.seed),
        seed=subject.dice.seed.hex() if subject.is_sealed else None,
        share=share(url_for(".show", link=subject.link)) if subject.is_sealed else None,
        lifetime_days=SESSIONS.days,
    )


def _rows(subject: Subject) -> Iterator[list[downloads.Cell]]:
    session = subject.current.saved.session
    settings, names = session.settings, wording.names(session)
    entries = site().sessions.entries(subject.current)
    whose = f"{names[0]}'s" if session.is_for_two else "Your"
    money = ("Bet ($)", "Pot ($)", f"{whose} net ($)", f"{whose} balance ($)")
    results = [f"{name} won" for name in names] if session.is_for_two else ["Won", "Lost"]
    yield [*_COLUMNS, *(money if settings.mode.for_money else ())]
    for played in history.games(session, entries, subject.dice.seed):
        known, wager = played.game, played.pot // 2
        row: list[downloads.Cell] = [
            played.number,
            names[known.shooter.player] if known else None,
            known.throws if known else None,
            # Not "4-6", which Excel would take for a date.
            " ".join(f"{roll.first}+{roll.second}" for roll in played.rolls),
            results[not played.won],
        ]
        if settings.mode.for_money:
            row += map(downloads.dollars_cell, (wager, played.pot, wager if played.won else -wager))
            row.append(downloads.dollars_cell(known.balance_after) if known else None)
        yield row
