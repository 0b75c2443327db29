"""The sentences of a challenge."""

from craps.challenge.board import Board, DuelStatus, Placing, Pool
from craps.money import short
from craps.ranking import first_place, ordinal
from craps.rules import shooter_chance
from craps.solo.session import STAKE
from craps.stats import FEWEST_FOR_A_FIT
from craps.text import count

_WHY_NOT = {
    DuelStatus.STOPPED_EARLY: "You stopped early, so your duel can't win.",
    DuelStatus.PARTIAL: "The server missed some of your moves, so your duel can't win.",
    DuelStatus.UNFINISHED: "The challenge closed before you had finished, so your duel can't win.",
}

_ON_A_SHEET = {
    DuelStatus.PLAYING: "The duel is still going",
    DuelStatus.FINISHED: "The duel is finished",
    DuelStatus.BROKE: "The duel ended with no money left",
    DuelStatus.STOPPED_EARLY: "The duel was stopped early",
    DuelStatus.PARTIAL: "The server missed part of the duel",
    DuelStatus.UNFINISHED: "The duel wasn't finished in time",
}

BOARD_IS_GONE = "That challenge has been deleted, so we can't show this duel's place."


def headline(board: Board) -> str:
    closed, leaders = board.challenge.closed, board.leaders
    if not board.entrants:
        return "Nobody entered" if closed else "Who's in?"
    if not leaders:
        return "Nobody wins" if closed else "Nobody here can win yet"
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
        are = "is" if board.under_way == 1 else "are"
        playing = f"{board.under_way} of {count(entrants, 'player')} {are} still playing."
        starter = board.challenge.starter or "whoever started it"
        ends = f"The challenge ends when {starter} closes it."
        return f"{playing if board.under_way else 'Nobody is still playing.'} {ends}"
    if entrants and not leaders:
        return "The challenge is closed. Nobody finished a duel that counts."
    if leaders and leaders[0].score.balance <= 0:
        return "The challenge is closed. Everyone who could win ran out of money."
    return f"The challenge is closed. {count(entrants, 'player')} took part."


def place(placing: Placing) -> str:
    """3rd of 8; tied 3rd of 8; stopped early."""
    if placing.place is None:
        return placing.status
    tied = "tied " if placing.is_shared else ""
    return f"{tied}{ordinal(placing.place)} of {placing.out_of}"


def place_in_duel(placing: Placing) -> str:
    if placing.status is DuelStatus.UNFINISHED:
        return "challenge closed"
    if not (placing.is_final and placing.place):
        return f"you are {place(placing)}" if placing.place else place(placing)
    alone_first = placing.place == 1 and not placing.is_shared
    return "you win the challenge!" if alone_first else f"you finish {place(placing)}"


def own_result(board: Board, placing: Placing) -> str:
    if placing.place is None:
        return _WHY_NOT[placing.status]
    if board.challenge.closed:
        return f"You finished {place(placing)}."
    return f"You are {place(placing)} so far." if board.has_results else "Your duel is waiting."


def result_on_sheet(placing: Placing | None) -> str:
    """Anyone may be reading. A removed entrant has no placing."""
    if not placing:
        return "The duel was removed from the board, so it has no place."
    if placing.place is None:
        return f"{_ON_A_SHEET[placing.status]}, so it has no place."
    where = f"came {place(placing)}" if placing.is_final else f"is {place(placing)} so far"
    return f"{_ON_A_SHEET[placing.status]}, and it {where}."


def closing(board: Board) -> str:
    """What closing would do now."""
    final = "Once you close it, nobody else can enter and the results are final."
    if not (playing := board.under_way):
        return final
    are = "is" if playing == 1 else "are"
    return f"{final} {count(playing, 'player')} {are} still playing, and won't be able to win."


def shooters(pool: Pool) -> str:
    odds = f"{float(shooter_chance(None)):.2%}"
    if not pool.games:
        return f"No game has been decided yet. On average, the shooter wins {odds} of games."
    won = f"{pool.shooter_wins:,} of {count(pool.games, 'game')}"
    rate = pool.shooter_wins / pool.games
    return f"Shooters won {won}, which is {rate:.2%}. On average they win {odds}."


def fit(pool: Pool) -> str:
    if found := pool.histogram.fit:
        return f"{found.figures} {found.verdict}"
    return f"There are too few throws to test the dice. The test needs {FEWEST_FOR_A_FIT}."
