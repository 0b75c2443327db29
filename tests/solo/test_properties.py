import json
from contextlib import suppress
from dataclasses import replace

import pytest

pytest.importorskip("hypothesis")
from hypothesis import given
from hypothesis import strategies as st

from craps import IllegalMove, money
from craps.errors import Malformed
from craps.fairness import FairDice
from craps.formats.validation import Value
from craps.solo import moves, stored
from craps.solo.figures import Figures
from craps.solo.moves import Stop, begin, play
from craps.solo.session import Mode, Settings

SETTINGS = st.one_of(
    st.builds(Settings, st.sampled_from(Mode)),
    st.builds(Settings, st.just(Mode.HOUSE), st.integers(1, 1000_00), st.booleans()),
)
BETS = st.lists(st.none() | st.integers(-1, 600_00), min_size=10, max_size=60)


def states(settings, seed, bets):
    names = ("Ann", "Bo") if settings.mode is Mode.TWO else ()
    session, dice = begin(settings, *names), FairDice(seed)
    for bet in bets:
        with suppress(IllegalMove):
            session, _ = play(session, moves.BETS[session.step](bet), dice)
            yield session, dice
    if not session.ended:
        yield play(session, Stop(), dice)[0], dice


@given(SETTINGS, st.binary(max_size=4), BETS)
def test_after_every_move_the_money_adds_up_and_the_stored_session_loads_equal(
    settings, seed, bets
):
    balance, games = settings.stake, 0
    for session, dice in states(settings, seed, bets):
        if session.ledger.games > games:
            balance, games = balance + session.games[-1].net, games + 1
        assert session.balance + session.wager == balance
        assert session.balance + session.rival_balance + session.pot == 2 * settings.stake
        assert session.balance >= 0 or settings.debt
        if session.is_for_two:
            assert session.rival_balance >= 0
            assert all(game.wager <= 2 * min(game.offer, game.wanted) for game in session.games)
        figures = Figures.of(replace(session, ended=False), dice)  # without the silent throws
        for account in (figures.you, figures.rival):
            assert settings.stake - account.bet + account.won == account.balance
        assert stored.load(Value(json.loads(json.dumps(stored.dump(session))))) == session


@given(st.integers(0, money.LARGEST_AMOUNT))
def test_every_way_of_writing_an_amount_reads_back(cents):
    for write in (money.dollars, money.terminal_dollars, money.short, money.typeable):
        assert money.parse_amount(write(cents)) == cents


@given(st.text() | st.text("0123456789.,$-+' e٣２"))
def test_any_text_is_an_amount_in_range_or_a_refusal(typed):
    with suppress(Malformed):
        assert 0 <= money.parse_amount(typed) <= money.LARGEST_AMOUNT
