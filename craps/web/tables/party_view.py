"""What a party's phones and its television both show."""

from dataclasses import dataclass
from functools import cached_property

from craps.casino.catalogue import spots
from craps.casino.payouts import Decision, Fate, settle
from craps.casino.table import next_shooter
from craps.dice import TOTALS, Roll
from craps.night import party, party_wording
from craps.night.room import SIDES
from craps.ranking import who
from craps.rules import Outcome
from craps.text import a_total
from craps.web.tables.room_view import Person, RoomView

# The race is at least this long, so that a lead of $5 doesn't look like a rout.
_SHORTEST_RACE = 200_00
_HEAD_START = 20  # per cent of the track, so that the last still shows
LONG_SHOTS = (2, 3, 11, 12)


@dataclass(frozen=True, slots=True)
class Total:
    number: int
    wins: int
    role: str  # "target", "seven" or ""
    guessers: list[Person]


@dataclass(frozen=True, slots=True)
class Runner:
    person: Person
    net: int
    along: int  # per cent of the track
    leads: bool


class PartyView(RoomView):
    @property
    def moment(self) -> str:
        """Which question the phone asks."""
        if (seat := self._mine) and seat.rack < self.table.rules.minimum:
            if not seat.bets:
                return "broke"
            if self.table.point and not seat.bets.keys() - SIDES:
                return "all-in"
        return "guessing" if self.table.point else "answering"

    @property
    def question(self) -> str:
        shooter, point = self.table.shooter or "", self.table.point
        if point:
            return party_wording.needs(shooter, point, is_viewer=self.is_shooter)
        return f"Will {'you' if self.is_shooter else shooter} win?"

    @property
    def last_total(self) -> int | None:
        return self.table.last_roll.total if self.table.last_roll else None

    @property
    def guess_stake(self) -> int:
        return party.guess_stake(self.table.rules)

    @property
    def totals(self) -> list[Total]:
        every, roles = spots(self.table.rules), {self.table.point: "target", 7: "seven"}
        bets = [(each, self.night.seat(each.number).bets) for each in self.at_table]
        return [
            Total(
                total,
                int(self.guess_stake * every[f"guess-{total}"].pays.ratios[""]),
                roles.get(total, ""),
                [person for person, own in bets if f"guess-{total}" in own],
            )
            for total in TOTALS
        ]

    @property
    def why(self) -> str:
        """One sentence on the last throw."""
        total, outcome = self.night.recent[-1][0].total, self.night.recent[-1][1]
        decisions = self._my_decisions if self.me else self.table.decisions
        guesses = [each for each in decisions if each.spot not in SIDES]
        if guesses and outcome is Outcome.NO_DECISION:
            return self._about_guesses(guesses, total)
        return party_wording.why(self.night, self.me.badge.name if self.me else None)

    def _about_guesses(self, guesses: list[Decision], total: int) -> str:
        every = spots(self.table.rules)
        guessed = {each.name: every[each.spot].number or 0 for each in guesses}
        close = [name for name, number in guessed.items() if abs(number - total) == 1]
        if any(each.fate is Fate.WON for each in guesses):
            if self.me:
                return f"You guessed {total}, and you were right!"
            return "What a guess!" if total in LONG_SHOTS else "Good guess!"
        if self.me:
            return f"{'So close! ' if close else ''}You guessed {guessed[guesses[0].name]}."
        if len(close) == 1:
            return f"{close[0]} guessed {guessed[close[0]]}. So close!"
        return f"Nobody guessed {total}."

    @cached_property
    def _my_decisions(self) -> list[Decision]:
        name = self.me.badge.name if self.me else None
        return [each for each in self.table.decisions if each.name == name]

    @property
    def verdict(self) -> str:
        """Whether the last throw "won" or "lost" its game, or "" if that goes on."""
        outcome = self.night.recent[-1][1] if self.night.recent else Outcome.NO_DECISION
        return ("won" if outcome.wins else "lost") if outcome.decides else ""

    @property
    def also(self) -> str:
        """What else the last throw brought about: a new leader, or a new shooter."""
        if self.night.ended:
            return "That was the last throw!" if self.verdict else ""
        if self.table.new_shooter and self.everyone[1:]:
            whose = "Your" if self.is_shooter else f"{self.table.shooter}'s"
            if self.room.last_shooter is None:
                return f"{whose} turn!"
            return f"{whose} turn is the last. You can go all in!"
        keeps = "You keep" if self.is_shooter else f"{self.table.shooter} keeps"
        hits = self.night.points_made
        if hits > 1 and self.night.recent[-1][1] is Outcome.POINT_MADE:
            return self._new_leader or f"That's {hits} targets! {keeps} the dice."
        return self._new_leader or (f"{keeps} the dice." if self.verdict else "")

    @property
    def _new_leader(self) -> str:
        leaders = [each for each in self.race if each.leads]
        if len(leaders) != 1:
            return ""
        then = {each.person.number: each.net - each.person.last_net for each in self.race}
        if then.pop(leaders[0].person.number) > max(then.values()):
            return ""
        leader = leaders[0].person
        return "You take the lead!" if leader is self.me else f"{leader.badge.name} takes the lead!"

    @property
    def showdown(self) -> str:
        """In the last shooter's game, if the next throw could settle who is first."""
        if self.room.last_shooter is None or not (point := self.table.point):
            return ""
        on_target, on_seven = self._first_after(point), self._first_after(7)
        if not on_target or not on_seven or on_target == on_seven:
            return ""
        return f"If it's {a_total(point)}, {on_target} leads. If it's a 7, {on_seven} wins."

    def _first_after(self, total: int) -> str:
        """Nobody, if it would be a tie."""
        nets, every, roll = {}, spots(self.table.rules), Roll(total // 2, total - total // 2)
        for each in self.standings:
            if each.place:
                seat = self.night.seat(each.number)
                _, decisions = settle(seat, every, self.table.point, roll)
                nets[seat.name] = each.net + sum(made.net for made in decisions)
        first = [name for name, net in nets.items() if net == max(nets.values())]
        return first[0] if len(first) == 1 else ""

    @property
    def shooters_left(self) -> str:
        room, match = self.room, self.room.match
        if not match or not (self.night.throws or room.people[1:]):
            return ""
        if room.last_shooter is not None:
            return "Last shooter!"
        later = (match.laps - match.lap) * len(set(self.night.seated) - room.gone)
        left = len(room.yet_to_shoot - {self.night.shooter}) + later
        return f"{left} more {'turn' if left == 1 else 'turns'} to come"

    @property
    def next_up(self) -> str:
        name = next_shooter(self.table, self.night.not_shooting(self.room.to_skip))
        if not name or self.room.last_shooter is not None:
            return ""
        return "You throw next." if self.me and self.me.badge.name == name else f"{name} is next."

    @cached_property
    def race(self) -> list[Runner]:
        """In the order of the seats, so that nobody's lane moves."""
        shown = {person.number for person, _ in self.top_of_ranking}
        all_ = [each for each in self.standings if each.number in shown]
        last, first = min(each.net for each in all_), max(each.net for each in all_)
        length = max(first - last, _SHORTEST_RACE)
        start = (first + last - length) // 2
        return [
            Runner(
                self.everyone[each.number],
                each.net,
                _HEAD_START + (100 - _HEAD_START) * (each.net - start) // length,
                leads=each.place == 1 and each.net > last,
            )
            for each in sorted(all_, key=lambda each: each.number)
        ]


def still(names: list[str], doing: str) -> str:
    return f"{who(names)} {'are' if names[1:] else 'is'} still {doing}."
