"""The sentences of a solo session, for the browser and the terminal alike."""

from collections.abc import Callable
from fractions import Fraction
from typing import assert_never

from craps.money import dollars, short
from craps.rules import Outcome
from craps.solo import events
from craps.solo.session import Mode, Session, Shooter, Step
from craps.text import count

Money = Callable[[int], str]

ASK_BET = "How much would you like to bet?"
BET_FIRST = "Make your bet first. You can bet $0."
FIRST_THROW = "The shooter wins on 7 or 11, and loses on 2, 3 or 12. Any other total is the point."
PLAY_AGAIN = "Would you like to play again?"
THANKS = "Thank you for playing"
FINAL_STATISTICS = "Final game statistics"

TITLES = {
    Mode.DUEL: "Duel with the computer",
    Mode.FRIENDLY: "Duel without bets",
    Mode.PRACTICE: "Just the dice",
    Mode.HOUSE: "Against the house",
    Mode.TWO: "Duel for two",
}

_RESULTS = {
    Outcome.NATURAL: "Natural; shooter wins",
    Outcome.CRAPS: "Craps; shooter loses",
    Outcome.POINT_MADE: "Made the point; shooter wins",
    Outcome.SEVEN_OUT: "Crapped out; shooter loses",
}


def names(session: Session) -> tuple[str, str]:
    if session.is_for_two:
        return session.names[0], next(iter(session.names[1:]), "A friend")
    return "You", {Mode.HOUSE: "House", Mode.PRACTICE: "The dice"}.get(session.mode, "Computer")


def title(session: Session) -> str:
    return " against ".join(session.names) if session.names[1:] else TITLES[session.mode]


def line(event: events.Event, session: Session, money: Money = dollars) -> str:
    name, two = names(session), session.is_for_two
    match event:
        case events.Welcomed():
            return "Welcome to Sky Masterson's Craps Game"
        case events.TurnBegan(shooter):
            return f"{name[shooter.player]}'s game:" if two or shooter.player else "Your game:"
        case events.Offered(offer, shooter):
            return f"{name[shooter.player]} bets {money(offer)}"
        case events.Covered(offer, shooter):
            return f"{name[1 - shooter.player]} covers the {money(offer)}."
        case events.BetLowered(to, shooter):
            other = name[shooter.player] if two else "the computer"
            return f"You can't bet more than {other}; bet changed to {money(to)}."
        case events.OfferLowered(to, shooter):
            return f"{name[shooter.player]} comes down to {money(to)}."
        case events.Added((_, wanted, added), shooter):
            who, other = name[shooter.player], name[1 - shooter.player]
            if added < wanted:
                return (
                    f"The addition was lowered to {money(added)}, the most that {other} must match."
                )
            return f"{who} adds {money(added)}, and {other} matches it."
        case events.Thrown(roll=roll):
            return f"Roll is {roll.total}"
        case events.PointSet(point):
            return f"The point is {point}"
        case events.Decided(outcome):
            return _RESULTS[outcome]
        case events.Settled(won):
            return f"{name[not won]} wins!" if two else "You win!" if won else "You lose :("
        case events.Counted(balance, rival_balance):
            who, other = (f"{name[0]} has", name[1]) if two else ("You have", name[1].lower())
            return f"{who} {money(balance)}; {other} has {money(rival_balance)}."
        case events.WentBroke(player):
            return f"{name[player]} is out of money." if two else "You're out of money."
        case _:
            assert_never(event)


def awaited(session: Session) -> str:
    if not session.is_for_two:
        return "Just roll."
    if session.step is Step.JOIN:
        return "The duel is waiting for a friend to join."
    what = {Step.OFFER: "offer a bet", Step.COVER: "bet against the offer", Step.ROLL: "throw"}
    return f"It is {session.names[session.turn]}'s turn to {what[session.step]}."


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
    if session.step is Step.COVER:
        return f"You win if {session.names[session.shooter.player]} loses."
    if session.point:
        return f"You need {session.point} before a 7."
    return f"You shoot{' and bet on yourself' if session.mode.for_money else ''}."


def chance(session: Session, player: int) -> str:
    return percent(1 - session.chance if player else session.chance)


def score(session: Session) -> str:
    ledger, (first, second) = session.ledger, names(session)
    other = "the computer won" if session.mode.takes_turns else "lost"
    other = f"{second} won" if session.is_for_two else other
    return f"{first} won {count(ledger.wins, 'game')} and {other} {ledger.losses:,}."


def winner(session: Session) -> str:
    """Of a duel for two. A game that is under way doesn't count yet."""
    if not (net := session.ledger.net):
        return "The duel is a draw." if session.ended else "The duel is level."
    name = names(session)[net < 0]
    verb = "wins the duel, and is" if session.ended else "leads, and is"
    return f"{name} {verb} {short(abs(net))} up."


def standing(session: Session, player: int = 0) -> str:
    if session.step is Step.JOIN:
        return awaited(session)
    balance = session.balances[player]
    result = f"balance {short(balance)}" if session.mode.for_money else f"{session.ledger.wins} won"
    games = session.ledger.games
    played = "first game" if session.under_way and not games else count(games, "game")
    return f"{title(session)}: {played}, {result}"


def by_sign(cents: int, above: str, below: str, zero: str) -> str:
    """won $5.00; lost $5.00; broke even."""
    return f"{above if cents > 0 else below} {dollars(abs(cents))}" if cents else zero
