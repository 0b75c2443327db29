"""The sentences of a solo session, for the browser and the terminal alike."""

from collections.abc import Callable
from fractions import Fraction
from typing import assert_never

from craps.money import dollars, short
from craps.rules import Outcome
from craps.solo import events
from craps.solo.session import Game, Mode, Session, Shooter
from craps.text import count

Money = Callable[[int], str]

ASK_BET = "How much would you like to bet?"
BET_FIRST = "Make your bet first. You can bet $0."
FIRST_THROW = "7 or 11 wins at once. 2, 3 or 12 loses. Any other total becomes your point."
PLAY_AGAIN = "Would you like to play again?"
THANKS = "Thank you for playing"
FINAL_STATISTICS = "Final game statistics"

TITLES = {
    Mode.DUEL: "Duel with the computer",
    Mode.FRIENDLY: "Friendly duel",
    Mode.PRACTICE: "Just the dice",
    Mode.HOUSE: "Against the house",
}

_RESULTS = {
    Outcome.NATURAL: "Natural; shooter wins",
    Outcome.CRAPS: "Craps; shooter loses",
    Outcome.POINT_MADE: "Made the point; shooter wins",
    Outcome.SEVEN_OUT: "Crapped out; shooter loses",
}


def rival(mode: Mode) -> str:
    return {Mode.HOUSE: "House", Mode.PRACTICE: "The dice"}.get(mode, "Computer")


def line(event: events.Event, mode: Mode, money: Money = dollars) -> str:
    match event:
        case events.Welcomed():
            return "Welcome to Sky Masterson's Craps Game"
        case events.TurnBegan(shooter):
            return "Your game:" if shooter is Shooter.YOU else "Computer's game:"
        case events.Offered(offer):
            return f"Computer bets {money(offer)}"
        case events.BetLowered(to):
            return f"You can't bet more than the computer; bet changed to {money(to)}."
        case events.OfferLowered(to):
            return f"Computer comes down to {money(to)}."
        case events.Thrown(roll=roll):
            return f"Roll is {roll.total}"
        case events.PointSet(point):
            return f"The point is {point}"
        case events.Decided(outcome):
            return _RESULTS[outcome]
        case events.Settled(won):
            return "You win!" if won else "You lose :("
        case events.Counted(balance, rival_balance):
            return f"You have {money(balance)}; {rival(mode).lower()} has {money(rival_balance)}."
        case events.WentBroke():
            return "You're out of money."
        case _:
            assert_never(event)


def over_bet(session: Session, money: Money) -> str:
    already = f"you've already bet {money(session.wager)} and " if session.wager else ""
    left = money(session.left_to_bet) + (" of money and credit" if session.settings.debt else "")
    return f"Sorry; {already}you can't bet more than the {left} you have left."


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}"


def side(session: Session) -> str:
    """Which side the player is on."""
    if session.shooter is Shooter.COMPUTER:
        return "You bet against it." if session.mode.for_money else "You win if it loses."
    if session.point:
        return f"You need {session.point} before a 7."
    return f"You shoot{' and bet on yourself' if session.mode.for_money else ''}."


def no_bet(session: Session) -> str:
    """What stands in the place of the field for a bet."""
    if session.shooter is Shooter.COMPUTER:
        return "Tap Roll, and the computer throws."
    if session.mode is Mode.DUEL:
        return "You're all in."
    return "Your bet is made." if session.wager else "Throw when you're ready."


def chance(session: Session) -> str:
    return f"Your chance: {percent(session.chance)}"


def score(session: Session) -> str:
    ledger = session.ledger
    other = "the computer won" if session.mode.takes_turns else "lost"
    return f"You won {count(ledger.wins, 'game')} and {other} {ledger.losses:,}."


def standing(session: Session) -> str:
    result = short(session.balance) if session.mode.for_money else f"{session.ledger.wins} won"
    return f"{TITLES[session.mode]}: {count(session.ledger.games, 'game')}, {result}"


def by_sign(cents: int, above: str, below: str, zero: str) -> str:
    """won $5.00; lost $5.00; broke even."""
    return f"{above if cents > 0 else below} {dollars(abs(cents))}" if cents else zero


def hope(shooter: Shooter, throw: events.Thrown) -> str:
    """What the player wants after one of the computer's throws that decided nothing."""
    if shooter is Shooter.YOU or throw.outcome.decides:
        return ""
    return f"It needs {throw.point}. You need a 7."


def headline(game: Game, throw: events.Thrown) -> str:
    """What the latest throw did, in a few words."""
    if game.won is None:
        return f"Your point is {throw.point}"
    if not game.wager:
        return "You won that game" if game.won else "You lost that game"
    return f"You {'won' if game.won else 'lost'} {short(game.wager)}"


def explanation(game: Game, throw: events.Thrown) -> str:
    """Why, with the winnings apart from the returned stake."""
    who = "You" if game.shooter is Shooter.YOU else "The computer"
    whose = "your" if game.shooter is Shooter.YOU else "its"
    total, point = throw.roll.total, throw.point
    why = {
        Outcome.NATURAL: f"{who} started with {total}, which wins at once.",
        Outcome.CRAPS: f"{who} started with {total}, which loses at once.",
        Outcome.POINT_SET: f"Throw {point} again before a 7 to win.",
        Outcome.NO_DECISION: f"{total} changes nothing. Only {point} or 7 counts.",
        Outcome.POINT_MADE: f"{who} threw {whose} point, {point}, before a 7.",
        Outcome.SEVEN_OUT: f"{who} threw a 7 before {whose} point, {point}.",
    }[throw.outcome]
    stake = f" You get your {short(game.wager)} bet back too." if game.won and game.wager else ""
    haggle = events.haggle(game)
    lowered = f"{line(haggle, Mode.DUEL)} " if isinstance(haggle, events.BetLowered) else ""
    return lowered + why + stake
