"""The running figures that a player's award is chosen from. Each throw adds to them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from craps.casino.payouts import Decision, Fate
from craps.casino.spot import Spot
from craps.dice import Roll
from craps.rules import Outcome


@dataclass(frozen=True, slots=True)
class Feats:
    bets_won: int = 0
    bets_lost: int = 0
    biggest_bet: int = 0  # of those that won, lost or tied
    pass_wins: int = 0
    dont_pass_wins: int = 0
    right_guesses: int = 0
    near_guesses: int = 0  # that missed by one
    best_guess: tuple[int, int] = (0, 0)  # what it won, and its total
    biggest_loss: int = 0  # on one throw
    run: int = 0  # throws that won money, since the last that lost some
    longest_run: int = 0
    highest: int = 0  # the result so far, at its best and at its worst
    lowest: int = 0
    throws: int = 0  # this and the rest are as the shooter
    games_won: int = 0
    doubles: int = 0
    sevens: int = 0

    def after_bets(
        self, decisions: Sequence[Decision], catalogue: Mapping[str, Spot], result: int
    ) -> "Feats":
        """One throw won, lost or tied these bets, and left the player with that result."""
        net = sum(each.net for each in decisions)
        won = [each.spot for each in decisions if each.fate is Fate.WON]
        guesses = [
            (each, abs((spot.number or 0) - each.total))
            for each in decisions
            if (spot := catalogue[each.spot]).sort == "guess-"
        ]
        right = [(each.net, each.total) for each, off_by in guesses if not off_by]
        run = 0 if net < 0 else self.run + (net > 0)
        return replace(
            self,
            bets_won=self.bets_won + len(won),
            bets_lost=self.bets_lost + sum(each.fate is Fate.LOST for each in decisions),
            biggest_bet=max(self.biggest_bet, *(each.stake for each in decisions)),
            pass_wins=self.pass_wins + ("pass" in won),
            dont_pass_wins=self.dont_pass_wins + ("dont-pass" in won),
            right_guesses=self.right_guesses + len(right),
            near_guesses=self.near_guesses + sum(off_by == 1 for _, off_by in guesses),
            best_guess=max([self.best_guess, *right]),
            biggest_loss=max(self.biggest_loss, -net),
            run=run,
            longest_run=max(self.longest_run, run),
            highest=max(self.highest, result),
            lowest=min(self.lowest, result),
        )

    def after_throwing(self, roll: Roll, outcome: Outcome) -> "Feats":
        return replace(
            self,
            throws=self.throws + 1,
            games_won=self.games_won + (outcome in (Outcome.NATURAL, Outcome.POINT_MADE)),
            doubles=self.doubles + (roll.first == roll.second),
            sevens=self.sevens + (roll.total == 7),
        )
