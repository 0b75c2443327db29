"""What the felt says about the latest throw or bet, to the player who is reading it."""

from dataclasses import dataclass

from craps import stickman
from craps.money import short
from craps.rules import Outcome
from craps.solo import events, wording
from craps.solo.session import Game, Session, Shooter
from craps.text import a_total


@dataclass(frozen=True, slots=True)
class Commentary:
    session: Session
    reader: int | None  # None when two players share the screen

    def who(self, player: int) -> str:
        if player == self.reader:
            return "You"
        return self.session.names[player] if self.session.is_for_two else "The computer"

    def does(self, player: int, verb: str) -> str:
        return f"{self.who(player)} {verb}{'' if player == self.reader else 's'}"

    def said(self, throw: events.Thrown | None) -> tuple[str, str, str]:
        """The stickman's call, what has just happened, and why."""
        session, shooter = self.session, self.session.shooter.player
        if game := session.agreed:
            return "A new game", f"The bet is {short(game.wager)} each", self._before_throwing(game)
        if session.offered is not None:
            loses = "you lose" if shooter == self.reader else self.does(shooter, "lose")
            against = f"{self.does(1 - shooter, 'win')} if {loses} this game."
            return "A new game", f"{self.does(shooter, 'bet')} {short(session.offered)}", against
        if not throw:
            first = f"{self.does(0, 'shoot')} first" if session.is_for_two else "The dice are yours"
            return (
                "A new game",
                "No dice were thrown" if session.ended else first,
                wording.FIRST_THROW,
            )
        game = session.games[-1]
        call = stickman.call(throw.roll, throw.outcome)
        return call, self._headline(game), self._explanation(game, throw)

    def hope(self, shooter: Shooter, throw: events.Thrown) -> str:
        """After a throw that decided nothing, while several are shown in a row."""
        if throw.outcome.decides:
            return ""
        if shooter is Shooter.COMPUTER:
            return f"The computer needs {throw.point}. You need a 7."
        return f"{self.does(shooter.player, 'need')} {throw.point} before a 7."

    def _before_throwing(self, game: Game) -> str:
        answer = events.haggle(game)
        if isinstance(answer, events.BetLowered):
            return f"The offer was only {short(game.wager)}, so the bet against it was lowered."
        if isinstance(answer, events.OfferLowered):
            return f"{self.who(1 - game.shooter.player)} covered only that much of the offer."
        return wording.FIRST_THROW

    def _headline(self, game: Game) -> str:
        if game.won is None:
            return f"{self.does(game.shooter.player, 'need')} {game.point} before a 7"
        winner = int(not game.won)
        how = f"{self.who(winner)} won" if self.reader in (None, winner) else "You lost"
        return f"{how} {short(game.wager) if game.wager else 'that game'}"

    def _explanation(self, game: Game, throw: events.Thrown) -> str:
        """With the winnings apart from the returned stake."""
        shooter, total, point = game.shooter.player, throw.roll.total, throw.point
        who = self.who(shooter)
        whose = "your" if shooter == self.reader else "the" if self.session.is_for_two else "its"
        why = {
            Outcome.NATURAL: f"{who} started with {total}, which wins at once.",
            Outcome.CRAPS: f"{who} started with {total}, which loses at once.",
            Outcome.POINT_SET: "The first throw set that number, called the point.",
            Outcome.NO_DECISION: f"That was {a_total(total)}, which changes nothing.",
            Outcome.POINT_MADE: f"{who} threw {whose} point, {point}, before a 7.",
            Outcome.SEVEN_OUT: f"{who} threw a 7 before {whose} point, {point}.",
        }[throw.outcome]
        is_mine = game.won is not None and int(not game.won) == self.reader
        stake = f"You get your {short(game.wager)} bet back too." * bool(is_mine and game.wager)
        return " ".join(filter(None, [self._about_the_bet(game), why, stake]))

    def _about_the_bet(self, game: Game) -> str:
        """Whatever the last move did to it that its player may not have expected."""
        news = events.haggle(game) if game.shooter is Shooter.COMPUTER else None
        if isinstance(news, events.BetLowered):
            return wording.line(news, self.session)
        if game.additions and game.additions[-1].throws == game.throws - 1:
            return wording.line(events.Added(game.additions[-1], game.shooter), self.session, short)
        return ""
