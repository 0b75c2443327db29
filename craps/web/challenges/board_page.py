"""The board's page: the shared drawing, inside what only this browser sees."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Literal

from flask import get_template_attribute, render_template, url_for
from markupsafe import Markup

from craps.challenge import wording
from craps.challenge.board import Challenge, Entrant, Placing, Pool
from craps.solo.session import STAKE
from craps.store.retention import CHALLENGES
from craps.store.session_sql import Owner
from craps.web import charts, cookie
from craps.web.challenges.board_cache import DrawnBoard
from craps.web.challenges.forms import EnterForm, RenameForm
from craps.web.forms import Form
from craps.web.site import friends_links, site

# The style sheet has a layout for up to each of these numbers of entrants.
_LAYOUTS = (6, 16, 30, 60, 100)
_macro = partial(get_template_attribute, "challenges/macros.html")


@dataclass(frozen=True)
class BoardView:
    """What one browser sees. An update leaves the last three out, as the page keeps its own."""

    drawn: DrawnBoard
    owner: Owner
    form: Form | None = None
    refusal: str | None = None
    links: Sequence[str] = ()

    @cached_property
    def mine(self) -> Placing | None:
        return self.drawn.board.placing_of(self.owner.id)

    @property
    def is_starter(self) -> bool:
        return self.owner.id == self.drawn.board.challenge.owner

    @property
    def bar(self) -> str | None:
        return self.drawn.board.bar_to(self.owner.id)

    @property
    def offer(self) -> Literal["join", "sheet", "duel", "resume", "bar", ""]:
        """What this browser can do next, or the bar that stops it."""
        if not self.mine:
            unsaid = not self.drawn.board.challenge.closed and self.bar != self.refusal
            return "join" if not self.bar else "bar" if unsaid else ""
        if self.mine.entrant.score.ended:
            return "sheet"
        if (game := cookie.game()) and game.id == self.mine.entrant.session:
            return "duel"
        return "" if self.bar else "resume"

    @property
    def renamable(self) -> list[Entrant]:
        return self.drawn.board.renamable_by(self.owner.id)

    @property
    def correction(self) -> RenameForm | None:
        return self.form if isinstance(self.form, RenameForm) and self.renamable else None

    @property
    def name_to_enter(self) -> str:
        if isinstance(self.form, EnterForm):
            return str(self.form.name.data)
        return (self.drawn.board.challenge.starter if self.is_starter else "") or self.owner.name

    @property
    def new_name(self) -> str:
        if self.correction:
            return self.correction.name.data
        return self.mine.entrant.name if self.mine and not self.is_starter else ""

    @property
    def rows(self) -> Markup:
        board = self.drawn.board
        rows = (
            _macro("row")(board, placing, is_mine=True) if placing is self.mine else row
            for placing, row in zip(board.placings, self.drawn.rows, strict=True)
        )
        return Markup("".join(rows))  # each is a macro's output, and so escaped already


def drawing(challenge: Challenge, lag: float = 0) -> DrawnBoard:
    now = site().challenges.clock()
    return site().boards.get(challenge, lambda: _draw(challenge.code, now), now, lag)


def page(drawn: DrawnBoard, form: Form | None = None, refusal: str | None = None) -> str:
    links = friends_links(url_for("challenges.board", code=drawn.board.challenge.code))
    return _render("challenges/board.html", BoardView(drawn, cookie.owner(), form, refusal, links))


def update(drawn: DrawnBoard) -> str:
    """Only the <main> that script merges into the page."""
    return _render("challenges/board_main.html", BoardView(drawn, cookie.owner()))


def _render(template: str, view: BoardView) -> str:
    board = view.drawn.board
    return render_template(
        template,
        view=view,
        board=board,
        challenge=board.challenge,
        layout=next(most for most in _LAYOUTS if len(board.entrants) <= most),
        sheet_link=view.mine and site().sessions.link(view.mine.entrant.session),
        wording=wording,
        stake=STAKE,
        lifetime_days=CHALLENGES.days,
    )


def _draw(code: str, now: float) -> DrawnBoard:
    board = site().challenges.board(code)
    pool = Pool.of(board.entrants)
    rows = [_macro("row")(board, placing) for placing in board.placings]
    pooled = _macro("pooled")(pool, charts.histogram(pool.histogram), wording)
    return DrawnBoard(board, rows, pooled, now)
