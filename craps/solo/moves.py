"""The moves of a solo session. Each gives a new session and its events, or is refused."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from craps.dice import Dice, Roll
from craps.errors import IllegalMove
from craps.money import LARGEST_AMOUNT, dollars
from craps.names import likeness
from craps.rules import judge, next_point
from craps.solo import wording
from craps.solo.events import Event, Offered, course, ending
from craps.solo.session import GAMES_KEPT, Addition, Game, Mode, Session, Settings, Shooter, Step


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
    player: int = 0


@dataclass(frozen=True, slots=True)
class Join:
    name: str


@dataclass(frozen=True, slots=True)
class Offer:
    bet: int | None


@dataclass(frozen=True, slots=True)
class Cover:
    bet: int | None


SoloMove = Throw | Stop | SetPhrase | Join | Offer | Cover

BETS: dict[str, type[Throw | Offer | Cover]] = {"roll": Throw, "offer": Offer, "cover": Cover}
_STEPS = {Join: Step.JOIN, Offer: Step.OFFER, Cover: Step.COVER, Throw: Step.ROLL}


def begin(settings: Settings, *names: str) -> Session:
    """A duel for two takes the names of those who are here."""
    session = Session(settings, names=names[:1])
    return _joined(session, names[1]) if names[1:] else session


def play(
    session: Session, move: SoloMove, dice: Dice, money: Callable[[int], str] = dollars
) -> tuple[Session, list[Event]]:
    """Make a move. `money` writes the sums in a refusal."""
    if session.ended:
        raise IllegalMove("This session has ended. Start a new one to play on.")
    if _STEPS.get(type(move), session.step) is not session.step:
        raise IllegalMove(f"You can't do that now. {wording.awaited(session)}")
    match move:
        case SetPhrase(phrase, player):
            return _with_phrase(session, phrase, player), []
        case Join(name):
            return _joined(session, name), []
        case Offer(bet):
            offer = _accepted(session, bet, money)
            return replace(session, offered=offer), [Offered(offer, session.shooter)]
        case Cover(bet):
            game = _staked(session, _accepted(session, bet, money))
            news = list(course(game, session.settings, dice))
            return replace(session, offered=None, agreed=game), news
        case Stop():
            if not session.under_way:
                return replace(session, ended=True, offered=None, agreed=None), []
            after = replace(_shoot(session, session.under_way, dice, to_the_end=True), ended=True)
        case Throw(bet):
            game = _staked(session, _accepted(session, bet, money))
            after = _shoot(session, game, dice, to_the_end=game.shooter is Shooter.COMPUTER)
    return after, _news(session, after, dice)


def _joined(session: Session, name: str) -> Session:
    if likeness(name) == likeness(session.names[0]):
        raise IllegalMove(f"You can't both be called {session.names[0]}. Choose another name.")
    return replace(session, names=(*session.names, name))


def _with_phrase(session: Session, phrase: str, player: int) -> Session:
    if not session.takes_phrase:
        raise IllegalMove("You can only set a lucky phrase before the first throw.")
    if not session.is_for_two:
        return replace(session, phrase=phrase)
    phrases = (session.phrases[0], phrase) if player else (phrase, session.phrases[1])
    return replace(session, phrases=phrases, phrase="\n".join(filter(None, phrases)))


def _accepted(session: Session, bet: int | None, money: Callable[[int], str]) -> int:
    if bet is None:
        if session.asks_for_bet and not session.under_way:
            raise IllegalMove(wording.BET_FIRST)
        return 0
    if not 0 <= bet <= LARGEST_AMOUNT:
        raise IllegalMove(f"A bet must be from {money(0)} to {money(LARGEST_AMOUNT)}.")
    if bet and not session.mode.for_money:
        raise IllegalMove("You aren't playing for money. Just roll.")
    if bet and session.agreed:
        raise IllegalMove("You can add to the bet after the first throw. Just roll.")
    if bet > session.left_to_bet:
        raise IllegalMove(wording.over_bet(session, money))
    if bet and session.mode is Mode.HOUSE and session.under_way:
        raise IllegalMove("Against the house, you can't add to your bet. Just roll.")
    return bet


def _staked(session: Session, bet: int) -> Game:
    game = session.under_way or session.agreed or Game(session.shooter, session.tally.throws + 1)
    if (offer := session.offer) is not None:
        game = replace(game, offer=offer, wanted=bet)
        bet = game.covered
    elif bet and session.is_for_two:
        addition = Addition(game.throws, bet, min(bet, session.most_to_add))
        game, bet = replace(game, additions=(*game.additions, addition)), addition.added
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
    games, tally = (*earlier, game)[-GAMES_KEPT:], session.tally.add(rolls)
    after = replace(session, games=games, ledger=ledger, tally=tally, agreed=None)
    return replace(after, ended=True) if after.broke else after


def _news(before: Session, after: Session, dice: Dice) -> list[Event]:
    """The part of the latest game that hadn't been told before this move."""
    news = list(
        course(after.games[-1], after.settings, dice, told=before.under_way or before.agreed)
    )
    return news + ending(after)
