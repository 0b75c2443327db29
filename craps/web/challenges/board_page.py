"""The board's page: the shared drawing, inside what only this browser sees."""

from flask import get_template_attribute, render_template, url_for
from markupsafe import Markup

from craps.challenge import wording
from craps.challenge.board import Challenge, Placing
from craps.challenge.pool import Pool
from craps.solo.session import STAKE
from craps.store.challenge_scores import LIFETIME_DAYS
from craps.web import charts, cookie
from craps.web.challenges.board_cache import DrawnBoard
from craps.web.challenges.forms import EnterForm, RenameForm
from craps.web.forms import Form
from craps.web.site import friends_links, site

# The style sheet has a layout for up to each of these numbers of entrants.
_LAYOUTS = (6, 16, 30, 60, 100)


def drawing(challenge: Challenge, lag: float = 0) -> DrawnBoard:
    now = site().challenges.clock()
    return site().boards.get(challenge, lambda: _draw(challenge.code, now), now, lag)


def page(drawn: DrawnBoard, form: Form | None = None, refusal: str | None = None) -> str:
    challenge = drawn.board.challenge
    return _render(
        "challenges/board.html",
        drawn,
        typed_name=form.name.data if isinstance(form, EnterForm) else _likely_name(challenge),
        correction=form if isinstance(form, RenameForm) else None,
        refusal=refusal,
        links=friends_links(url_for("challenges.board", code=challenge.code)),
    )


def update(drawn: DrawnBoard) -> str:
    """Only the <main> that script merges into the page, without what the page keeps."""
    return _render(
        "challenges/board_main.html", drawn, typed_name="", correction=None, refusal=None, links=[]
    )


def _render(template: str, drawn: DrawnBoard, **kept: object) -> str:
    board, owner, game = drawn.board, cookie.owner(), cookie.game()
    mine = board.placing_of(owner.id)
    return render_template(
        template,
        rows=_rows(drawn, mine),
        pool=drawn.pool,
        board=board,
        challenge=board.challenge,
        layout=next(most for most in _LAYOUTS if len(board.entrants) <= most),
        wording=wording,
        mine=mine,
        has_duel=bool(mine and game and game.id == mine.entrant.session),
        sheet_link=site().sessions.link_of(mine.entrant.session) if mine else None,
        bar=board.bar_to(owner.id),
        is_starter=owner.id == board.challenge.owner,
        may_rename=board.renamable_by(owner.id),
        stake=STAKE,
        lifetime_days=LIFETIME_DAYS,
        **kept,
    )


def _rows(drawn: DrawnBoard, mine: Placing | None) -> Markup:
    draw_row = get_template_attribute("challenges/macros.html", "row")
    rows = (
        draw_row(drawn.board, placing, wording, is_mine=True) if placing is mine else row
        for placing, row in zip(drawn.board.placings, drawn.rows, strict=True)
    )
    return Markup("".join(rows))  # each is a macro's output, and so escaped already


def _likely_name(challenge: Challenge) -> str:
    owner = cookie.owner()
    return (challenge.starter if owner.id == challenge.owner else "") or owner.name


def _draw(code: str, now: float) -> DrawnBoard:
    board = site().challenges.board(code)
    pool = Pool.of(board.entrants)
    draw_row = get_template_attribute("challenges/macros.html", "row")
    draw_pool = get_template_attribute("challenges/macros.html", "pooled")
    return DrawnBoard(
        board,
        [draw_row(board, placing, wording) for placing in board.placings],
        draw_pool(pool, charts.histogram(pool.histogram), wording),
        now,
    )
