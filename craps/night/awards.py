"""An award for each player: something that nobody did better, or else a fact about their play."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from craps.money import short
from craps.night.feats import Feats
from craps.night.figures import Standing, standings
from craps.night.night import Best
from craps.night.room import Room
from craps.text import count


@dataclass(frozen=True, slots=True)
class Award:
    title: str
    sentence: str


@dataclass(frozen=True, slots=True)
class _Claim:
    """How well one player did at one thing. With a score of 0 they can't win it."""

    title: str
    superlative: str
    score: int
    figure: str = "{count}"

    def award(self, *, tied: bool) -> Award:
        figure = self.figure.format(count=f"{self.score:,}", money=short(self.score))
        return Award(
            self.title, f"{'Tied for the' if tied else 'The'} {self.superlative}: {figure}."
        )


def awards(room: Room) -> list[Award]:
    """By player."""
    everyone = standings(room.night)
    claims = {each.number: {c.title: c for c in _claims(room, each)} for each in everyone}
    holders: dict[str, list[int]] = {}
    for title in claims[everyone[0].number]:
        if most := max(mine[title].score for mine in claims.values()):
            holders[title] = [n for n, mine in claims.items() if mine[title].score == most]
    own, given = _share_out(holders), dict[int, Award]()
    for each in everyone:
        used = Counter(award.title for award in given.values())
        shared = (title for title in holders if each.number in holders[title])
        if title := own.get(each.number) or min(shared, key=used.__getitem__, default=""):
            given[each.number] = claims[each.number][title].award(tied=len(holders[title]) > 1)
        else:
            given[each.number] = min(_facts(room, each), key=lambda fact: used[fact.title])
    return [given[number] for number in sorted(given)]


def _share_out(holders: dict[str, list[int]]) -> dict[int, str]:
    """A different title for as many players as can have one. Outright wins go first."""
    own: dict[int, str] = {}

    def give(title: str, asked: set[int]) -> bool:
        """A holder who has a title swaps it for this one, if another can take theirs."""
        for number in sorted(holders[title], key=own.__contains__):
            if number not in asked:
                asked.add(number)
                if number not in own or give(own[number], asked):
                    own[number] = title
                    return True
        return False

    for title in sorted(holders, key=lambda title: len(holders[title]) > 1):
        give(title, set())
    return own


def _feats(room: Room, each: Standing) -> Feats:
    """Figures that missed some of the throws prove nothing."""
    return each.player.feats if room.night.throws_in_feats == room.night.throws else Feats()


def _claims(room: Room, each: Standing) -> list[_Claim]:
    """The best stories come first."""

    def held(best: Best) -> int:
        # Version 1 kept no note of wins, nor of ties for the longest hand.
        return best.most if each.player.name in best.names and not room.version_1_moves else 0

    feats, hand = _feats(room, each), held(room.night.longest_hand)
    guess, total = feats.best_guess
    climb = each.net - feats.lowest if feats.lowest else 0
    run = feats.longest_run if feats.longest_run > 1 else 0
    yes, no = ("Yes", "No") if room.is_party else ("the pass line", "don't pass")
    return [
        _Claim("Fortune teller", "best guess", guess, f"{{money}} won on the {total}"),
        _Claim("Jackpot", "biggest win on one throw", held(room.night.biggest_win), "{money}"),
        _Claim("Comeback kid", "biggest comeback", climb, "a climb of {money}"),
        _Claim("Marathon arm", "longest turn with the dice", hand, count(hand, "throw")),
        _Claim("Mind reader", "most right guesses", feats.right_guesses),
        _Claim("Daredevil", "boldest bet", feats.biggest_bet, "{money}"),
        _Claim("On fire", "longest lucky streak", run, "{count} wins in a row"),
        _Claim("Golden arm", "most games won with the dice", feats.games_won),
        _Claim("True believer", f"most wins on {yes}", feats.pass_wins),
        _Claim("Told you so", f"most wins on {no}", feats.dont_pass_wins),
        _Claim("So close", "most guesses that missed by one", feats.near_guesses),
        _Claim("High flyer", "highest peak", feats.highest, "{money} of profit"),
        _Claim("Seeing double", "most doubles thrown", feats.doubles),
        _Claim("Never say die", "most fresh starts", each.player.buy_ins - 1),
        _Claim("Lucky charm", "most winning bets", feats.bets_won),
        _Claim("Big spender", "most money bet", each.account.bet, "{money} in all"),
        _Claim("Seven magnet", "most sevens thrown", feats.sevens),
        _Claim("Busy bee", "most bets played", feats.bets_won + feats.bets_lost),
        _Claim("Brave face", "biggest loss on one throw", feats.biggest_loss, "{money}"),
    ]


def _facts(room: Room, each: Standing) -> Iterator[Award]:
    feats = _feats(room, each)
    if feats.right_guesses:
        yield Award("Sharp eye", f"Guessed {count(feats.right_guesses, 'throw')} right.")
    if feats.highest:
        yield Award("Moment of glory", f"Was {short(feats.highest)} up at one time.")
    if feats.bets_won:
        yield Award("Taste of victory", f"Won {count(feats.bets_won, 'bet')}.")
    if feats.throws:
        yield Award("Dice slinger", f"Made {count(feats.throws, 'throw')}.")
    if each.account.bet:
        yield Award("Good sport", f"Bet {short(each.account.bet)} in all.")
    else:
        yield Award("Cool head", f"Kept all {short(each.worth)} safe.")
