"""Awards, checked against a diary of the same match that is kept without the night's figures."""

import json
import random
import re
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import accumulate

import pytest

from craps import IllegalMove
from craps.casino import HouseRules, Table
from craps.night import moves, stored
from craps.night.awards import awards
from craps.night.night import Night
from craps.night.room import Room

SPOTS = {
    "party": ["pass", "dont-pass"] * 4 + [f"guess-{total}" for total in range(2, 13)],
    "full": ["pass", "dont-pass", "come", "field", "place-6", "pass-odds", "hard-8", "any-7"],
}


def play(seed):
    """The ended room, and (shooter, begins a hand, point, roll, decisions) for each throw."""
    chance = random.Random(seed)
    layout, players = chance.choice(list(SPOTS)), chance.choice([1, 2, 4, 7, 12])
    rules = HouseRules(layout=layout, minimum=5_00)
    room, diary = Room("ABCDE", bytes([seed]) * 32, Night(Table(rules))), []
    for number in range(players):
        room = room.play(moves.Join(f"P{number}"))
    for _ in range(chance.choice([0, 2, 8, 40])):
        for number in range(players):
            with suppress(IllegalMove):
                room = room.play(moves.BuyIn(number))
            stake = min(chance.choice([0, 5_00, 25_00, 250_00]), room.night.seat(number).rack)
            with suppress(IllegalMove):
                room = room.play(moves.MakeBet(number, chance.choice(SPOTS[layout]), stake))
        before = room.night.table
        room = room.play(moves.ThrowDice())
        after = room.night.table
        diary.append(
            (before.shooter, before.new_shooter, before.point, after.last_roll, after.decisions)
        )
    ended = room.play(moves.End())
    table = room.night.table
    # At a party, No is as binding as Yes once there is a point.
    for seat in () if layout == "party" and table.point else table.seats:
        for spot in reversed(seat.bets):
            with suppress(IllegalMove):
                table = table.take_down(seat.name, spot)
    for throw in range(room.night.throws + 1, ended.night.throws + 1):
        table = table.roll(room.dice(throw))
        diary.append((None, False, None, table.last_roll, table.decisions))
    return ended, diary


def truth(player, diary):
    """Each figure, by the words that an award uses for it."""
    settled = ("won", "lost", "tied")
    throws = [[d for d in t[4] if d.name == player.name and d.fate in settled] for t in diary]
    bets, nets = [d for each in throws for d in each], [sum(d.net for d in t) for t in throws]
    won, results = [d for d in bets if d.net > 0], [0, *accumulate(nets)]
    guesses = [d for d in bets if d.spot.startswith("guess")]
    thrown = [t for t in diary if t[0] == player.name]
    hands = Counter(accumulate(t[1] for t in thrown))
    runs = "".join("w" if net > 0 else " " for net in nets if net).split()
    wins_on = Counter(d.spot for d in won)
    return {
        "best guess": max([0, *(d.net for d in guesses)]),
        "biggest win on one throw": max([0, *nets]),
        "biggest loss on one throw": -min([0, *nets]),
        "biggest comeback": results[-1] - min(results) if min(results) < 0 else 0,
        "longest turn with the dice": max([0, *hands.values()]),
        "most right guesses": sum(d.net > 0 for d in guesses),
        "boldest bet": max([0, *(d.stake for d in bets)]),
        "longest lucky streak": max([0, *map(len, runs)]),
        "most games won with the dice": sum(
            roll.total in ([point] if point else [7, 11]) for _, _, point, roll, _ in thrown
        ),
        **dict.fromkeys(["most wins on Yes", "most wins on the pass line"], wins_on["pass"]),
        **dict.fromkeys(["most wins on No", "most wins on don't pass"], wins_on["dont-pass"]),
        "most guesses that missed by one": sum(
            abs(int(d.spot[6:]) - d.total) == 1 for d in guesses
        ),
        **dict.fromkeys(["highest peak", "Was"], max(results)),
        "most doubles thrown": sum(t[3].first == t[3].second for t in thrown),
        "most sevens thrown": sum(t[3].total == 7 for t in thrown),
        "most fresh starts": player.buy_ins - 1,
        **dict.fromkeys(["most winning bets", "Won"], len(won)),
        **dict.fromkeys(["most money bet", "Bet"], sum(d.stake for d in bets)),
        "most bets played": sum(d.net != 0 for d in bets),
        "Guessed": sum(d.net > 0 for d in guesses),
        "Made": len(thrown),
        "Kept": None if bets else 500_00,
    }


def assert_true(room, diary):
    truths = [truth(player, diary) for player in room.night.players]
    for award, mine in zip(awards(room), truths, strict=True):
        dollar, digits = re.search(r"(\$?)(\d[\d,]*(?:\.\d\d)?)", award.sentence).groups()
        figure = round(float(digits.replace(",", "")) * (100 if dollar else 1))
        if claim := re.match(r"(The|Tied for the) (.*):", award.sentence):
            all_of_them = [each[claim[2]] for each in truths]
            assert 0 < figure == mine[claim[2]] == max(all_of_them), award
            assert (claim[1] == "The") == (all_of_them.count(figure) == 1), award
        else:
            assert figure == mine[award.sentence.split()[0]], award
    return truths


@pytest.mark.parametrize("seed", range(100))
def test_every_award_is_true_and_an_outright_best_earns_one_that_nobody_shares(seed):
    room, diary = play(seed)
    truths, given = assert_true(room, diary), awards(room)
    holders = defaultdict(list)
    for number, award in enumerate(given):
        holders[award.title].append(number)
    for words in ("best guess", "biggest comeback", "longest turn with the dice", "boldest bet"):
        figures = [each[words] for each in truths]
        if max(figures) and figures.count(max(figures)) == 1:
            best = figures.index(max(figures))
            assert (given[best].sentence[:4], holders[given[best].title]) == ("The ", [best])


@pytest.mark.parametrize("seed", range(30))
def test_a_room_that_was_stored_without_the_running_figures_claims_only_what_it_knows(seed):
    room, diary = play(seed)
    old = json.loads(json.dumps(stored.dump(room)))
    assert awards(stored.load(old)) == awards(room)
    del old["night"]["throws_in_feats"], old["won_before"], old["winners_who_left"]
    del old["night"]["players"][0]["feats"]  # the others' stand for figures begun part-way
    assert_true(stored.load(old), diary)
