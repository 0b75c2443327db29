"""A table as one viewer sees it, worked out so that the templates needn't."""

import math
from dataclasses import dataclass

from craps import stickman
from craps.casino import shortcuts, wording
from craps.casino.table import MOST_SEATS
from craps.dice import Roll
from craps.fairness import LONGEST_PHRASE, commitment
from craps.lab import house_wording
from craps.learn.coach import Advice, advise
from craps.money import short
from craps.night import hosting
from craps.night.badges import Badge, badges
from craps.night.figures import standings
from craps.night.room import LAST_CALL_SECONDS, Room
from craps.night.wording import highlights, hot_hand, on_top
from craps.ranking import ordinal
from craps.rules import Outcome
from craps.web.tables import rulebook
from craps.web.tables.dealer_menu import DealerMenu
from craps.web.tables.felt import Felt
from craps.web.tables.my_bets import MyBet, my_bets
from craps.web.tray import Tray, colour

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
    results: list[str]


@dataclass(frozen=True, slots=True)
class Waiting:
    player: int
    words: str
    seconds: int | None  # None while nobody is here to take the turn


class TableView:
    longest_phrase = LONGEST_PHRASE
    house_wording = house_wording
    link_minutes = hosting.LINK_MINUTES
    chip_colour, ordinal = staticmethod(colour), staticmethod(ordinal)
    on_top, highlights = staticmethod(on_top), staticmethod(highlights)

    def __init__(self, room: Room, viewer: int | None, now: float) -> None:
        self.room, self.night, self.table = room, room.night, room.night.table
        self._now = now
        marks = badges(room)
        self.viewer = viewer
        self.playing = seated = viewer in self.night.seated and not self.night.ended
        self._mine = mine = self.night.seat(viewer) if viewer is not None and seated else None
        self.felt = Felt(self.table, {badge.name: badge for badge in marks}, mine)
        self.dealer = DealerMenu(self.table, mine) if mine else None
        self.everyone = [self._person(number, badge) for number, badge in enumerate(marks)]
        self.me = None if viewer is None else self.everyone[viewer]
        self.tray = Tray.of(self.table.rules)
        self.commitment = commitment(room.seed)
        self.next_throw = self.night.throws + 1
        self.is_host = seated and viewer == room.host
        self.hot_hand = hot_hand(room)
        self.evening = "match" if room.match else "night"
        self.is_shooter = seated and viewer == self.night.shooter
        self.rolls_for_computer = seated and self.night.shooter in room.computers
        self.system = room.following.get(viewer) if mine and viewer is not None else None
        self.next_bets = (
            self.system.next_bets(self.table, mine.name) if self.system and mine else None
        )

    def _person(self, number: int, badge: Badge) -> Person:
        room, seat = self.room, self.night.seat(number)
        decisions = [each for each in self.table.decisions if each.name == badge.name]
        decisions.sort(key=lambda each: (each.net <= 0, -abs(each.net)))  # wins first
        states = {
            "left": self.night.player(number).left,
            "away": number in room.away and not self.night.ended,
            "ready": number in room.ready,
        }
        return Person(
            number,
            badge,
            seat.rack,
            seat.worth,
            next((state for state, holds in states.items() if holds), ""),
            sum(each.net for each in decisions),
            [
                *(wording.decision(each, self.felt.spots[each.spot]) for each in decisions),
                *room.unpaid.get(badge.name, ()),
            ],
        )

    @property
    def at_table(self) -> list[Person]:
        """Those with a seat, which includes anyone who has left a bet riding."""
        return [p for p in self.everyone if self.night.player(p.number).cashed is None]

    @property
    def ranking(self) -> list[tuple[Person, int]]:
        return [(self.everyone[each.number], each.net) for each in standings(self.night)]

    @property
    def podium(self) -> list[tuple[int | None, Person, int]]:
        """(place, person, net), best first."""
        return [(s.place, self.everyone[s.number], s.net) for s in standings(self.night)]

    @property
    def top_of_ranking(self) -> list[tuple[Person, int]]:
        """As many as a television fits: all who are seated, and the best of the rest."""
        ranking = self.ranking
        first = sorted(ranking, key=lambda each: each[0].state == "left")[:MOST_SEATS]
        return [each for each in ranking if each in first]

    @property
    def feat(self) -> str:
        """What the last throw did that is worth a cheer."""
        if not self.night.recent or self.night.recent[-1][1] is not Outcome.POINT_MADE:
            return ""
        return self.hot_hand or "Point made!"

    @property
    def is_full(self) -> bool:
        return len(self.table.seats) >= MOST_SEATS

    @property
    def recent(self) -> list[tuple[int, Roll, str, str]]:
        """(throw number, roll, CSS class, what it meant)."""
        first = self.next_throw - len(self.night.recent)
        return [
            (number, roll, *_OUTCOMES[outcome])
            for number, (roll, outcome) in enumerate(self.night.recent, first)
        ]

    @property
    def call(self) -> str:
        return stickman.call(*self.night.recent[-1]) if self.night.recent else "Coming out"

    @property
    def headline(self) -> str:
        return wording.throw(*self.night.recent[-1]) if self.night.recent else "Place your bets"

    @property
    def my_result(self) -> str:
        net = self.me.last_net if self.me else 0
        return f"You {'win' if net > 0 else 'lose'} {short(abs(net))}" if net else ""

    @property
    def note(self) -> str:
        """What the viewer's last tap did. It stands in for the results, which are older."""
        return self.room.notes.get(self.me.badge.name, "") if self.me and self.playing else ""

    @property
    def lesson(self) -> str:
        return f"{self._system_stopped} {self.note or self.first_step}".strip()

    @property
    def _system_stopped(self) -> str:
        """For as long as the rack is too short for its next bets."""
        if not self.next_bets:
            return ""
        bets, cost = self.next_bets
        return bets.shortfall if cost > 0 else ""

    @property
    def strip(self) -> tuple[list[tuple[int, str, str]], str]:
        """Its cells and its title. It counts the bets that Roll or Ready is about to make."""
        seat, title = self._mine, "What the next throw means for you"
        has_tapped = self.viewer in self.room.ready and not (
            self.is_shooter or self.rolls_for_computer
        )
        if seat and self.system and self.system.automatic and not has_tapped:
            seat = self.system.with_next_bets(self.table, seat.name)
        if seat != self._mine:
            title = "The next throw, with the system's bets"
        return self.felt.strip(seat), title

    @property
    def first_step(self) -> str:
        """For someone who has yet to bet."""
        if not self.me or not self.playing or self.note or self.night.player(self.me.number).usual:
            return ""
        if self.is_coached or self._system_stopped:
            return ""
        if self.system and self.next_bets:
            if not self.next_bets[0]:
                return "The system has no bet yet, so just roll."
            return "" if self.system.automatic else "Tap “Next bets”."
        first = self.felt.spots.get("come" if self.table.point else "pass")
        if not first:
            return "A game is under way. You can bet as soon as it is decided."
        return f"New to this? Pick a chip, then tap “{first.name}”."

    @property
    def fresh_news(self) -> list[str]:
        """Any link to a seat, for as long as it works; else the latest news since the throw."""
        room = self.room
        news = [f"The host made a link to {room.name(link.player)}'s seat." for link in room.links]
        if room.awaited is not None:
            return news
        if not self.table.new_shooter:
            return news or self._latest_news
        if room.last_shooter is not None:
            who = "you" if self.is_shooter else room.name(room.last_shooter)
            return [f"Last shooter: {who}!", *news]
        if self.is_shooter and self.night.throws and self.table.seats[1:]:
            return ["The dice are yours now.", *news]
        return news or self._latest_news

    @property
    def _latest_news(self) -> list[str]:
        return [each.sentence for each in self.room.news[-1:] if each.throw == self.night.throws]

    @property
    def last_call(self) -> int | None:
        """Seconds until the server throws."""
        if self.room.last_call is None:
            return None
        return min(max(math.ceil(self.room.last_call - self._now), 1), LAST_CALL_SECONDS)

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
    def can(self) -> dict[str, bool]:
        """Which shortcuts would do something."""
        me = self.viewer
        if me is None:
            return {}
        player, seat = self.night.player(me), self.night.seat(me)
        return {
            "undo": bool(player.changes),
            "repeat": bool(shortcuts.repeat(self.table, seat, player.usual).chips),
        }

    @property
    def is_coached(self) -> bool:
        coaching = self.room.coached.get(self._mine.name) if self._mine else None
        return coaching is not None and coaching.on

    @property
    def advice(self) -> Advice | None:
        if not self._mine or self.viewer is None or not self.is_coached:
            return None
        taps = self.night.player(self.viewer).changes
        return advise(self.table, self._mine, self.room.coached[self._mine.name], taps)

    @property
    def my_bets(self) -> list[MyBet]:
        return my_bets(self.table, self._mine, self.felt) if self._mine else []

    @property
    def rules_address(self) -> dict[str, str]:
        return rulebook.address(self.table.rules)

    def may_link(self, number: int) -> bool:
        return hosting.may_link(self.room, number)

    def may_remove(self, number: int) -> bool:
        return hosting.may_remove(self.room, number)
