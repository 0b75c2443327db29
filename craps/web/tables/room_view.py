"""The people at any table, as one viewer sees them."""

import math
from dataclasses import dataclass
from functools import cached_property

from craps import stickman
from craps.casino import wording
from craps.casino.catalogue import spots
from craps.casino.table import MOST_SEATS
from craps.dice import Roll
from craps.fairness import LONGEST_PHRASE, commitment
from craps.money import short
from craps.night import hosting, own_dice
from craps.night.badges import Badge, badges
from craps.night.figures import Standing, standings
from craps.night.room import Room
from craps.night.wording import hot_hand, on_top
from craps.rules import Outcome
from craps.text import a_total, listed
from craps.web.tables import rulebook
from craps.web.tables.podium_view import PodiumView

_OUTCOMES = {
    Outcome.NATURAL: ("natural", "natural"),
    Outcome.CRAPS: ("craps", "craps"),
    Outcome.POINT_SET: ("point-set", "point set"),
    Outcome.POINT_MADE: ("point-made", "point made"),
    Outcome.SEVEN_OUT: ("seven-out", "seven out"),
    Outcome.NO_DECISION: ("no-decision", "no decision"),
}


@dataclass(frozen=True, slots=True)
class Person:
    number: int
    badge: Badge
    rack: int
    worth: int
    state: str  # "left", "away", "ready" or ""
    last_net: int
    marks: str  # its classes in a list of players
    remarks: str  # "host, away, 2 buy-ins"


@dataclass(frozen=True, slots=True)
class Waiting:
    player: int
    words: str
    seconds: int | None  # None while nobody is here to take the turn


class RoomView:
    longest_phrase = LONGEST_PHRASE
    link_minutes = hosting.LINK_MINUTES
    on_top = staticmethod(on_top)

    def __init__(self, room: Room, viewer: int | None, now: float) -> None:
        self.room, self.night, self.table = room, room.night, room.night.table
        self.viewer, self._now = viewer, now
        self.playing = seated = viewer in self.night.seated and not self.night.ended
        self._mine = self.night.seat(viewer) if viewer is not None and seated else None
        self.hot_hand = hot_hand(room)
        self.everyone = [self._person(number, badge) for number, badge in enumerate(badges(room))]
        self.me = None if viewer is None else self.everyone[viewer]
        self.commitment = commitment(room.seed)
        self.next_throw = room.next_throw
        self.is_host = seated and viewer == room.host
        self.is_shooter = seated and viewer == self.night.shooter
        self.may_enter = own_dice.may_enter(room, viewer)
        self.rolls_for_computer = self.playing and self.night.shooter in room.computers
        self.evening = "match" if room.match else "night"
        self.venue = "party" if room.is_party else "table"

    def _person(self, number: int, badge: Badge) -> Person:
        room, seat = self.room, self.night.seat(number)
        decisions = [each for each in self.table.decisions if each.name == badge.name]
        states = {
            "left": self.night.player(number).left,
            "away": number in room.away and not self.night.ended,
            "ready": number in room.ready,
        }
        state = next((state for state, holds in states.items() if holds), "")
        shoots = "shooter hot" if self.hot_hand else "shooter"
        buy_ins = self.night.player(number).buy_ins
        remarks = ("host" * (number == room.host), state, f"{buy_ins} buy-ins" * (buy_ins > 1))
        return Person(
            number,
            badge,
            seat.rack,
            seat.worth,
            state,
            sum(each.net for each in decisions),
            f"{state} {shoots}".strip() if number == self.night.shooter else state,
            ", ".join(filter(None, remarks)),
        )

    @property
    def at_table(self) -> list[Person]:
        """Those with a seat, which includes anyone who has left a bet riding."""
        return [p for p in self.everyone if self.night.player(p.number).cashed is None]

    @cached_property
    def standings(self) -> list[Standing]:
        return standings(self.night)

    @property
    def ranking(self) -> list[tuple[Person, int]]:
        return [(self.everyone[each.number], each.net) for each in self.standings]

    @property
    def podium(self) -> PodiumView:
        return PodiumView(self.room, self.viewer)

    @property
    def top_of_ranking(self) -> list[tuple[Person, int]]:
        """As many as a television fits: all who are seated, and the best of the rest."""
        ranking = self.ranking
        first = sorted(ranking, key=lambda each: each[0].state == "left")[:MOST_SEATS]
        return [each for each in ranking if each in first]

    @property
    def why_closed(self) -> str:
        """Why nobody new can sit down just now, or nothing."""
        if self.room.locked:
            return "The host isn't letting new players in just now."
        return "Every seat is taken." if len(self.table.seats) >= MOST_SEATS else ""

    @property
    def recent(self) -> list[tuple[int, Roll, str, str]]:
        """(throw number, roll, CSS class, what it meant)."""
        first = self.night.throws + 1 - len(self.night.recent)
        return [
            (number, roll, *_OUTCOMES[outcome])
            for number, (roll, outcome) in enumerate(self.night.recent, first)
        ]

    @property
    def call(self) -> str:
        return stickman.call(*self.night.recent[-1]) if self.night.recent else "A new game"

    @property
    def last_call(self) -> int | None:
        """Seconds until the server throws."""
        if self.room.last_call is None:
            return None
        return min(max(math.ceil(self.room.last_call - self._now), 1), self.room.last_call_seconds)

    @property
    def waiting(self) -> Waiting | None:
        room, wait = self.room, self.room.wait
        if (number := room.awaited) is None:
            return None
        words = f"Waiting for {room.name(number)}"
        if number in room.may_save_their_turn:
            words = "Buy in to keep your turn" if number == self.viewer else f"{words} to buy in"
        return Waiting(number, words, max(math.ceil(wait.until - self._now), 1) if wait else None)

    @property
    def closing_words(self) -> str:
        """On the button that comes before entering a throw."""
        return "No more bets" if self.room.people[1:] else "Enter a throw"

    @property
    def last_throw_warning(self) -> str:
        totals = own_dice.totals_that_end_it(self.room) if self.room.bets_closed else []
        if not totals:
            return ""
        which = listed([a_total(totals[0]), *map(str, totals[1:])], "or").capitalize()
        return f"Check the dice. {which} can end the match, and then it can't be taken back."

    @property
    def no_more_bets(self) -> str:
        if not self.room.bets_closed:
            return ""
        if self.room.oldest_page == self.room.next_throw:
            return "The last throw was taken back."
        return "No more bets!"

    @property
    def rules_address(self) -> dict[str, str]:
        return rulebook.address(self.table.rules)

    @property
    def my_result(self) -> str:
        net = self.me.last_net if self.me else 0
        return f"You {'win' if net > 0 else 'lose'} {short(abs(net))}" if net else ""

    @property
    def tune(self) -> str:
        """What is played when the last throw has landed. A television cheers for anyone."""
        if self.me and self.me.last_net > 0:
            return "win"
        if self.night.recent and self.night.recent[-1][1] in (Outcome.SEVEN_OUT, Outcome.CRAPS):
            return "seven-out"
        return "win" if not self.me and any(p.last_net > 0 for p in self.everyone) else ""

    def results_of(self, person: Person) -> list[str]:
        name = person.badge.name
        decisions = [each for each in self.table.decisions if each.name == name]
        decisions.sort(key=lambda each: (each.net <= 0, -abs(each.net)))  # wins first
        unpaid = () if self.room.is_party else self.room.unpaid.get(name, ())
        return [*(wording.decision(each, self.table.rules) for each in decisions), *unpaid]

    def bets_of(self, number: int) -> list[str]:
        every, point = spots(self.table.rules), self.table.point
        bets = ((every[key], bet) for key, bet in self.night.seat(number).bets.items())
        return [
            f"{spot.name} {short(bet.stake)}{'' if bet.works(spot, point) else ' (off)'}"
            for spot, bet in bets
        ]

    def may_link(self, number: int) -> bool:
        return hosting.may_link(self.room, number)

    def may_remove(self, number: int) -> bool:
        return hosting.may_remove(self.room, number)
