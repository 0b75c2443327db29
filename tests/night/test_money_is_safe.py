import json
from functools import partial
from itertools import product

import pytest

pytest.importorskip("hypothesis")
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from craps import IllegalMove
from craps.casino import HouseRules, Table, dealer, legality, offers, proper, shortcuts
from craps.casino.catalogue import spots
from craps.casino.named_houses import NAMED
from craps.dice import OUTCOMES
from craps.night import figures, moves, stored
from craps.night.night import Night
from craps.web.tables.actions import FOR_ALL_BETS

CATALOGUE = {**spots(HouseRules()), **spots(HouseRules(game="crapless"))}
COMMON = ["pass", "dont-pass", "come", "dont-come", "come-6", "pass-odds", "come-odds-6", "place-6"]
COMMON += ["buy-4", "buy-4", "lay-9", "hard-8"]
SPOTS = st.sampled_from(COMMON) | st.sampled_from([*CATALOGUE, "no-such-spot"])
PLAYERS = st.integers(0, 3)
CENTS = st.sampled_from([1_00, 5_00, 7_77, 60_00]) | st.integers(-5, 300_00)
SIGNED = CENTS | st.sampled_from([-1_00, -5_00, -60_00])
PLAIN = [
    moves.Undo,
    moves.Undo,
    moves.BuyIn,
    moves.Leave,
    moves.ComeBack,
    lambda _: moves.PassDice(),
]
ADJUST = [moves.TakeDown, moves.CallOn, moves.CallOff, moves.CallCustom]


def as_json(night):
    return json.dumps(stored.converter.unstructure(night))


class ANightOfAnyMoves(RuleBasedStateMachine):
    def __init__(self, house):
        super().__init__()
        self.night = Night(Table(house))

    @initialize()
    def sit_down(self):
        self.paid_by_house = 0
        for name in ("Ann", "Bo", "Cy"):
            self.attempt(moves.Join(name))

    def attempt(self, move, roll=None):
        before = as_json(self.night)
        try:
            after = move.play(self.night, lambda _: roll)
        except IllegalMove:
            after = None
        assert as_json(self.night) == before  # neither a refusal nor a move alters the old night
        self.night = after or self.night
        return after

    @rule(player=PLAYERS, bets=st.lists(st.tuples(SPOTS, CENTS), min_size=1, max_size=4))
    def bet(self, player, bets):
        for spot, cents in bets:
            self.attempt(moves.MakeBet(player, spot, cents))

    @rule(player=PLAYERS, chips=st.dictionaries(SPOTS, SIGNED, max_size=3))
    def place_chips(self, player, chips):
        self.attempt(moves.MoveChips(player, chips))

    @rule(player=st.integers(0, 2), choice=st.integers(0, 40))
    def take_an_offer_which_is_always_accepted_and_can_be_undone(self, player, choice):
        table, seat = self.night.table, self.night.seat(player)
        catalogue = spots(table.rules)
        offered = [
            *(each for key in seat.bets for each in offers.changes(table, seat, catalogue[key])),
            *(
                each
                for s in shortcuts.backable(table, seat)
                for each in offers.odds(table, seat, s)
            ),
            *(
                each
                for hit in offers.hits(table, seat)
                for each in offers.presses(table, seat, hit)
            ),
        ]
        if offered and not self.night.player(player).left:
            offer = offered[choice % len(offered)]
            asked = shortcuts.make(table, seat, offer.spot, offer.stake)
            assert self.attempt(moves.MoveChips(player, asked.chips))
            assert self.night.seat(player).stake(offer.spot.key) == offer.stake
            if choice % 2:
                assert self.attempt(moves.Undo(player)).table == table

    @rule(player=st.integers(0, 2), numbers=st.sampled_from(dealer.Numbers), step=st.integers(0, 2))
    def place_some_numbers(self, player, numbers, step):
        table = self.night.table
        if table.rules.layout == "full":
            level = proper.levels(table.rules, 5_00)[step]
            asked = dealer.place(table, self.night.seat(player), numbers.at(table.rules), level)
            self.attempt(moves.MoveChips(player, asked.chips))

    @rule(
        player=st.integers(0, 2),
        say=st.sampled_from([None, shortcuts.full_odds, *(c for c, _ in FOR_ALL_BETS.values())]),
    )
    def take_a_shortcut_whose_chips_are_always_accepted(self, player, say):
        table, seat, who = self.night.table, self.night.seat(player), self.night.player(player)
        asked = say(table, seat) if say else shortcuts.repeat(table, seat, who.usual)
        assert asked or asked.shortfall
        if asked and not who.left:
            assert self.attempt(moves.MoveChips(player, asked.chips, asked.calls))

    @rule(player=PLAYERS, act=st.sampled_from(ADJUST), spot=SPOTS)
    def adjust(self, player, act, spot):
        self.attempt(act(player, spot))

    @rule(
        player=PLAYERS,
        act=st.sampled_from([partial(moves.MakeBet, cents=5_00), *ADJUST]),
        spot=SPOTS,
    )
    def undo_puts_the_table_back_as_it_was(self, player, act, spot):
        before = self.night.table
        if self.attempt(act(player, spot)) and self.night.table != before:
            assert self.attempt(moves.Undo(player)).table == before

    @rule(player=PLAYERS, act=st.sampled_from(PLAIN))
    def make(self, player, act):
        self.attempt(act(player))

    @rule(roll=st.sampled_from(OUTCOMES))
    def throw(self, roll):
        if self.attempt(moves.ThrowDice(), roll):
            self.paid_by_house += sum(each.net for each in self.night.table.decisions)

    @invariant()
    def no_money_appears_or_vanishes(self):
        standings = figures.standings(self.night)
        assert sum(each.worth - each.bought for each in standings) == self.paid_by_house
        assert all(each.net == each.account.net for each in standings)

    @invariant()
    def no_rack_is_negative_and_every_stake_is_within_its_limit(self):
        table = self.night.table
        for seat in table.seats:
            assert seat.rack >= 0
            for key, bet in seat.bets.items():
                assert 0 < bet.stake <= legality.most(table, seat, spots(table.rules)[key])

    @invariant()
    def the_dice_are_with_someone_at_the_table(self):
        table = self.night.table
        assert table.shooter in ([seat.name for seat in table.seats] or [None])

    @invariant()
    def a_stored_table_loads_equal(self):
        assert stored.converter.structure(json.loads(as_json(self.night)), Night) == self.night


HOUSES = {key: house.rules for key, house in NAMED.items()} | {
    " ".join(chosen): HouseRules(
        buy_in=200_00,
        minimum=50,
        maximum=100_00,
        **dict(zip(("game", "rounding", "commission", "odds"), chosen, strict=True)),
    )
    for chosen in product(
        ("standard", "crapless"), ("cent", "dollar"), ("on-win", "up-front"), ["3x"]
    )
}


@pytest.mark.parametrize("house", HOUSES)
def test_money_is_safe_whatever_is_played(house):
    machine = partial(ANightOfAnyMoves, HOUSES[house])
    run_state_machine_as_test(machine, settings=settings(max_examples=8, stateful_step_count=60))
