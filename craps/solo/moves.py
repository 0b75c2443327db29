"""The moves of a solo session. Each gives a new session and its events, or is refused."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from craps.dice import Dice, Roll
from craps.errors import IllegalMove
from craps.money import LARGEST_AMOUNT, dollars
from craps.rules import judge, next_point
from craps.solo import wording
from craps.solo.events import Event, WentBroke, course
from craps.solo.session import GAMES_KEPT, Game, Session, Shooter


@dataclass(frozen=True, slots=True)
class Throw:
    """One throw of the player's, or the computer's whole game. None is a blank bet."""

    bet: int | None = None


@dataclass(frozen=True, slots=True)
class Stop:
    pass


@dataclass(frozen=True, slots=True)
class SetPhrase:
    phrase: str


SoloMove = Throw | Stop | SetPhrase


def play(
    session: Session, move: SoloMove, dice: Dice, money: Callable[[int], str] = dollars
) -> tuple[Session, list[Event]]:
    """Make a move. `money` writes the sums in a refusal."""
    if session.ended:
        raise IllegalMove("This session has ended. Start a new one to play on.")
    match move:
        case SetPhrase(phrase):
            if not session.takes_phrase:
                raise IllegalMove("You can only set a lucky phrase before the first throw.")
            return replace(session, phrase=phrase), []
        case Stop():
            if not session.under_way:
                return replace(session, ended=True), []
            after = replace(_shoot(session, session.under_way, dice, to_the_end=True), ended=True)
        case Throw(bet):
            game = _staked(session, _accepted(session, bet, money))
            after = _shoot(session, game, dice, to_the_end=game.shooter is Shooter.COMPUTER)
    return after, _news(session, after, dice)


def _accepted(session: Session, bet: int | None, money: Callable[[int], str]) -> int:
    if bet is None:
        if session.asks_for_bet and not session.under_way:
            raise IllegalMove(wording.BET_FIRST)
        return 0
    if not 0 <= bet <= LARGEST_AMOUNT:
        raise IllegalMove(f"A bet must be from {money(0)} to {money(LARGEST_AMOUNT)}.")
    if bet and not session.mode.for_money:
        raise IllegalMove("You aren't playing for money. Just roll.")
    if bet > session.left_to_bet:
        raise IllegalMove(wording.over_bet(session, money))
    if bet and not session.asks_for_bet:
        raise IllegalMove("Against the house, you can't add to your bet. Just roll.")
    return bet


def _staked(session: Session, bet: int) -> Game:
    game = session.under_way or Game(session.shooter, session.tally.throws + 1)
    if (offer := session.offer) is not None:
        game = replace(game, offer=offer, wanted=bet)
        bet = min(bet, offer)
    if not bet:
        return game
    return replace(game, wager=game.wager + bet, predicted=game.predicted + bet * session.edge)


def _shoot(session: Session, game: Game, dice: Dice, *, to_the_end: bool) -> Session:
    rolls: list[Roll] = []
    point, ledger = game.point, session.ledger
    while True:
        roll = dice(game.first_throw + game.throws + len(rolls))
        rolls.append(roll)
        outcome, point = judge(point, roll.total), next_point(point, roll.total)
        if outcome.decides or not to_the_end:
            break
    game = replace(game, throws=game.throws + len(rolls), point=point)
    if outcome.decides:
        game = replace(game, won=outcome.wins == (game.shooter is Shooter.YOU))
        ledger = ledger.add(game)
        game = replace(game, balance_after=session.settings.stake + ledger.net)
    earlier = session.games[:-1] if session.under_way else session.games
    after = replace(
        session, games=(*earlier, game)[-GAMES_KEPT:], ledger=ledger, tally=session.tally.add(rolls)
    )
    return replace(after, ended=True) if after.broke else after


def _news(before: Session, after: Session, dice: Dice) -> list[Event]:
    """The part of the latest game that hadn't been told before this move."""
    # So far a game under way has had its throws, and the line that set its point.
    told = before.under_way.throws + 1 if before.under_way else 0
    events = list(course(after.games[-1], after.settings, dice))[told:]
    return events + ([WentBroke()] if after.broke else [])
