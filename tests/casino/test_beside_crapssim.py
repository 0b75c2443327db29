"""Random legal play, refereed by an independent implementation."""

import random
from contextlib import suppress

import pytest

pytest.importorskip("crapssim")
import crapssim
from crapssim import bet as theirs
from crapssim.rules import CraplessRules
from crapssim.strategy.tools import NullStrategy

from craps import IllegalMove
from craps.casino import HouseRules, Table
from craps.casino.catalogue import spots
from craps.casino.payouts import Fate
from craps.casino.spot import even_stake
from craps.dice import OUTCOMES

BANKROLL = 10_000_000
PLAIN = {
    "pass": theirs.PassLine,
    "dont-pass": theirs.DontPass,
    "come": theirs.Come,
    "dont-come": theirs.DontCome,
    "big-6": theirs.Big6,
    "big-8": theirs.Big8,
    "field": theirs.Field,
    "any-7": theirs.Any7,
    "any-craps": theirs.AnyCraps,
    "two": theirs.Two,
    "three": theirs.Three,
    "eleven": theirs.Yo,
    "twelve": theirs.Boxcars,
    "c-and-e": theirs.CAndE,
    "horn": theirs.Horn,
    "world": theirs.World,
    "fire": theirs.Fire,
    "small": theirs.Small,
    "tall": theirs.Tall,
    "all": theirs.All,
}


def their_bet(key, dollars, point, put_on):
    if key in PLAIN:
        return PLAIN[key](dollars)
    if key.startswith("hop-"):
        return theirs.Hop((int(key[4]), int(key[6])), dollars)
    if key in ("pass-odds", "dont-pass-odds"):
        return theirs.Odds(PLAIN[key.removesuffix("-odds")], point, dollars)
    family, _, number = key.rpartition("-")
    n = int(number)
    return {
        "come": lambda: theirs.Put(n, dollars, always_working=True),
        "come-odds": lambda: theirs.Odds(theirs.Put if n in put_on else theirs.Come, n, dollars),
        "dont-come-odds": lambda: theirs.Odds(theirs.DontCome, n, dollars),
        "place": lambda: theirs.Place(n, dollars),
        "buy": lambda: theirs.Buy(n, dollars),
        "lay": lambda: theirs.Lay(n, dollars, always_working=True),
        "hard": lambda: theirs.HardWay(n, dollars),
    }[family]()


@pytest.mark.parametrize(("game", "throws"), [("standard", 20_000), ("crapless", 10_000)])
def test_thousands_of_throws_agree_with_crapssim_to_the_cent(game, throws):
    rng = random.Random(1950)
    ours = Table(HouseRules(game=game)).join("Ann", BANKROLL * 100)
    referee = crapssim.Table(rules=CraplessRules()) if game == "crapless" else crapssim.Table()
    referee.settings["max_odds"] = {n: ours.rules.odds_multiple(n) for n in ours.rules.points}
    referee.settings.update(vig_paid_on_win=True, vig_rounding="none")
    player = referee.add_player(BANKROLL, strategy=NullStrategy())
    catalogue = spots(ours.rules)
    keys = [*catalogue, *["pass", "dont-pass", "come", "dont-come", "fire", "all"] * 5]
    keys = [key for key in keys if key in catalogue]
    put_on, decided = set(), set()
    for _ in range(throws):
        for key in rng.sample(keys, 4):
            spot, standing = catalogue[key], ours.seat("Ann").bets
            is_put = key == f"come-{spot.number}"
            if is_put and key in standing and spot.number not in put_on:
                continue  # crapssim keeps a put apart from a come bet on the same number
            # crapssim never rounds, so the stakes are those that pay evenly.
            cents = even_stake(spot, ours.point) * rng.randint(1, 3)
            with suppress(IllegalMove):
                ours = ours.bet("Ann", key, cents)
                player.add_bet(their_bet(key, cents / 100, ours.point, put_on))
                put_on |= {spot.number} if is_put else set()
                if key.startswith("hard-"):  # crapssim's work on the come-out
                    ours = ours.call("Ann", key, on=True)
        roll = rng.choice(OUTCOMES)
        ours = ours.roll(roll)
        referee.fixed_run([(roll.first, roll.second)])
        put_on = set() if roll.total == 7 else put_on - {roll.total}
        for each in ours.decisions:
            decided.add(each.spot)
            if each.fate is Fate.WON and each.spot.startswith(("buy", "big", "hard")):
                ours = ours.take_down("Ann", each.spot)  # as crapssim's do
        seat = ours.seat("Ann")
        assert (seat.worth, seat.rack) == (
            round(player.total_player_cash * 100),
            round(player.bankroll * 100),
        )
    assert decided == set(catalogue)
