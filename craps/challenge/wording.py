"""The sentences of a challenge."""

from fractions import Fraction

from craps.challenge.board import Board, DuelStatus, Placing
from craps.challenge.pool import Pool
from craps.money import short
from craps.ranking import first_place, ordinal
from craps.rules import shooter_chance
from craps.solo.session import STAKE
from craps.stats import FEWEST_FOR_A_FIT
from craps.text import count

STATUSES = {
    DuelStatus.PLAYING: "playing",
    DuelStatus.FINISHED: "finished",
    DuelStatus.BROKE: "broke",
    DuelStatus.STOPPED_EARLY: "stopped early",
    DuelStatus.PARTIAL: "partial record",
    DuelStatus.UNFINISHED: "unfinished",
}

_WHY_NOT = {
    DuelStatus.STOPPED_EARLY: "You stopped early, so your duel can't win.",
    DuelStatus.PARTIAL: "The server missed some of your moves, so your duel can't win.",
    DuelStatus.UNFINISHED: "The challenge closed before you had finished, so your duel can't win.",
}

BOARD_IS_GONE = "That board is no longer kept, so the duel's place isn't known."


def headline(board: Board) -> str:
    closed, leaders = board.challenge.closed, board.leaders
    if not board.entrants:
        return "Nobody entered" if closed else "Who's in?"
    if not leaders:
        return "Nobody wins" if closed else "Nobody is in the running"
    if not board.has_results:
        return f"Everyone starts with {short(STAKE)}"
    names = [each.name for each in leaders]
    first = first_place(names) if closed else first_place(names, "leads", "share the lead")
    return f"{first} with {short(leaders[0].score.balance)}"


def progress(board: Board) -> str:
    entrants, leaders = len(board.entrants), board.leaders
    if not board.challenge.closed:
        if not entrants:
            return "Nobody has entered yet."
        playing = f"{board.under_way} still playing" if board.under_way else "none still playing"
        named = f"The winner is named when {board.challenge.starter or 'its starter'} closes it."
        return f"{count(entrants, 'entrant')}, {playing}. {named}"
    if entrants and not leaders:
        return "Closed. No duel was finished with a whole record."
    if leaders and leaders[0].score.balance <= 0:
        return "Closed. Every duel that counts ended broke."
    return f"Closed, with {count(entrants, 'entrant')}."


def place(placing: Placing) -> str:
    """3rd of 8; tied 3rd of 8; stopped early."""
    if placing.place is None:
        return STATUSES[placing.status]
    tied = "tied " if placing.is_shared else ""
    return f"{tied}{ordinal(placing.place)} of {placing.out_of}"


def place_in_duel(placing: Placing) -> str:
    if placing.status is DuelStatus.UNFINISHED:
        return "challenge closed"
    if not (placing.is_final and placing.place):
        return place(placing)
    alone_first = placing.place == 1 and not placing.is_shared
    return "you win the challenge!" if alone_first else f"you finish {place(placing)}"


def own_result(board: Board, placing: Placing) -> str:
    if placing.place is None:
        return _WHY_NOT[placing.status]
    if board.challenge.closed:
        return f"You finished {place(placing)}."
    return f"You are {place(placing)} so far."


def result_on_sheet(placing: Placing | None) -> str:
    """Anyone may be reading. A removed entrant has no placing."""
    if not placing:
        return "It was removed from the board, so it has no place."
    marked = f"is marked “{STATUSES[placing.status]}”"
    if placing.place is None:
        return f"It {marked}, so it has no place."
    if placing.is_final:
        return f"It came {place(placing)}, and {marked}."
    return f"It is {place(placing)} so far, and {marked}."


def closing(board: Board) -> str:
    """What closing would do now."""
    final = "Closing ends entry and makes the board final."
    if not (playing := board.under_way):
        return final
    are = "is" if playing == 1 else "are"
    return f"{final} {count(playing, 'duel')} {are} still under way, and would not count."


def shooters(pool: Pool) -> str:
    odds = _percent(shooter_chance(None))
    if (rate := pool.shooter_rate) is None:
        return f"No game has been decided. The odds give the shooter {odds}."
    won = f"{pool.shooter_wins:,} of {count(pool.games, 'game')}"
    return f"Shooters won {won}: {_percent(rate)}, where the odds say {odds}."


def fit(pool: Pool) -> str:
    if found := pool.histogram.fit:
        return f"{found.figures} {found.verdict}"
    return f"That is too few throws for a chi-square test, which needs {FEWEST_FOR_A_FIT}."


def _percent(share: Fraction) -> str:
    return f"{float(share):.2%}"
