"""A table as one viewer sees it, worked out so that the templates needn't."""

import math
from dataclasses import dataclass
from functools import cached_property

from craps import stickman
from craps.casino import wording
from craps.casino.house import odds_name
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
from craps.night.wording import headline, highlights, hot_hand, match_length, on_top
from craps.ranking import ordinal
from craps.rules import Outcome
from craps.web.tables import buttons, rulebook
from craps.web.tables.buttons import Button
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
    marks: str  # its classes in a list of players
    remarks: str  # "host, away, 2 buy-ins"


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
    advice_button = staticmethod(buttons.for_advice)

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
        self.headline, self.hot_hand = headline(self.night), hot_hand(room)
        self.is_full_layout = self.table.rules.layout == "full"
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
        state = next((state for state, holds in states.items() if holds), "")
        shoots = "shooter hot" if hot_hand(room) else "shooter"
        buy_ins = self.night.player(number).buy_ins
        remarks = ("host" * (number == room.host), state, f"{buy_ins} buy-ins" * (buy_ins > 1))
        return Person(
            number,
            badge,
            seat.rack,
            seat.worth,
            state,
            sum(each.net for each in decisions),
            [
                *(wording.decision(each, self.table.rules) for each in decisions),
                *room.unpaid.get(badge.name, ()),
            ],
            f"{state} {shoots}".strip() if number == self.night.shooter else state,
            ", ".join(filter(None, remarks)),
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
        return stickman.call(*self.night.recent[-1]) if self.night.recent else "A new game"

    @property
    def my_result(self) -> str:
        net = self.me.last_net if self.me else 0
        return f"You {'win' if net > 0 else 'lose'} {short(abs(net))}" if net else ""

    @property
    def results(self) -> list[str]:
        return self.me.results if self.me and not self.note else []

    @property
    def note(self) -> str:
        """What the viewer's last tap did. It stands in for the results, which are older."""
        return self.room.notes.get(self.me.badge.name, "") if self.me and self.playing else ""

    @cached_property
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
            title = "What the next throw means, with your system's bets"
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
        if self.viewer in room.skipped and not self.is_shooter:
            return ["You were away, so your turn will come later.", *news]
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
    def betting_buttons(self) -> list[Button]:
        return [] if self.viewer is None else buttons.for_betting(self.room, self.viewer)

    @property
    def throwing_buttons(self) -> list[Button]:
        return [] if self.viewer is None else buttons.roll_or_ready(self.room, self.viewer)

    @property
    def may_call(self) -> bool:
        return (
            self.is_full_layout and self.viewer is not None and not self.night.is_broke(self.viewer)
        )

    @property
    def beside_the_dice(self) -> tuple[str, list[Button]]:
        """Their group's id, and the buttons."""
        if self.is_host and self.room.awaited not in (None, self.viewer):
            return "skipping", [buttons.skip(self.room.awaited or 0)]
        presses = self.dealer.presses if self.dealer and not self.system else []
        return "presses", list(map(buttons.press, presses))

    @property
    def tabs(self) -> dict[str, str]:
        others = {"centre": "Centre", "more": "More"} if self.is_full_layout else {}
        return {"line": "Table", **others, "mine": "My bets"}

    @property
    def turns_left(self) -> str:
        left = len(self.room.yet_to_shoot)
        return f"{left} to shoot" if self.room.last_shooter is None else "Last shooter"

    @property
    def house(self) -> str:
        rules, match = self.table.rules, self.room.match
        said = [f"Everyone starts with {short(rules.buy_in)}.", house_wording.limits(rules)]
        said += [f"You can take {odds_name(rules.odds)} odds."] if self.is_full_layout else []
        said += house_wording.unusual(rules)
        if match:
            said.append(f"{match_length(match)} If you run out of money, you can buy in once more.")
        return " ".join(said)

    @property
    def welcome(self) -> str:
        """For someone who is about to sit down."""
        rules, match = self.table.rules, self.room.match
        if self.room.locked or self.is_full:
            return "The table is locked just now." if self.room.locked else "Every seat is taken."
        said = f"You get {short(rules.buy_in)} of play money."
        if rules.is_crapless:
            said += f" This table is crapless, so the pass line {house_wording.crapless_cost()}."
        return f"{said} {match_length(match)} Whoever gains most wins." if match else said

    @property
    def is_coached(self) -> bool:
        coaching = self.room.coached.get(self._mine.name) if self._mine else None
        return coaching is not None and coaching.on

    def chosen_chip(self, wanted: int | None) -> int:
        """A pocket card's plan is for the table's minimum, so that is the chip to start with."""
        rack = self._mine.rack if self._mine else 0
        coaching = self.room.coached.get(self._mine.name) if self._mine else None
        has_card = coaching is not None and coaching.plan is not None
        return self.tray.chosen(rack, wanted or (self.table.rules.minimum if has_card else None))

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
