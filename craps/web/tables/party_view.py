"""A party as one phone or the television sees it."""

import math
from dataclasses import dataclass
from functools import cached_property

from craps.casino.catalogue import spots
from craps.casino.payouts import Decision, Fate
from craps.dice import TOTALS
from craps.money import brief, short
from craps.night import party, party_wording
from craps.night.figures import standings
from craps.night.room import SIDES, Answer
from craps.night.wording import match_length
from craps.ranking import who
from craps.rules import Outcome
from craps.web.tables.room_view import Person, RoomView

# The race is at least this long, so that a lead of $5 doesn't look like a rout.
_SHORTEST_RACE = 200_00
_HEAD_START = 8  # per cent of the track, so that the last still shows
_LEADERS_ON_A_PHONE = 4


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    words: str
    detail: str = ""
    chosen: bool = False
    possible: bool = True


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

    @cached_property
    def answer(self) -> Answer:
        return Answer() if self.viewer is None else party.answer_of(self.room, self.viewer)

    @property
    def scene(self) -> str:
        """What the television shows."""
        if self.night.ended:
            return "over"
        return self.moment if self.night.throws else "gathering"

    @property
    def last_total(self) -> int | None:
        return self.table.last_roll.total if self.table.last_roll else None

    @property
    def opening(self) -> str:
        if self.room.people[1:]:
            return f"{self.question} Answer on your phone."
        return "Scan the code to join the party."

    @property
    def whose_turn(self) -> str:
        is_last = self.room.last_shooter is not None
        if self.is_shooter:
            return f"Your throw, {self.table.shooter}{'. You shoot last!' if is_last else ''}"
        if self.viewer in self.room.skipped:
            return "You were away, so you will throw later"
        return f"{self.table.shooter} is the last shooter!" if is_last else ""

    @property
    def sit_out(self) -> Choice:
        return Choice("ready", "Sit out", chosen=self.viewer in self.room.ready)

    @property
    def no_guess(self) -> Choice:
        return Choice("no-guess", "No guess", chosen=self.viewer in self.room.ready)

    @property
    def sides(self) -> list[Choice]:
        every = spots(self.table.rules)
        return [Choice(key, every[key].name, chosen=key == self.answer.side) for key in SIDES]

    @property
    def stakes(self) -> list[Choice]:
        least, most = self.table.rules.minimum, party.most_to_stake(self.room, self.viewer or 0)
        usual = [stake for stake in party.STAKES if least <= stake <= most]

        def choice(stake: int, words: str, detail: str = "") -> Choice:
            chosen = stake == self.answer.stake
            return Choice(f"stake {stake}", words, detail, chosen, least <= stake <= most)

        if not usual:
            return [choice(most, short(most), "all you can")]
        choices = [choice(stake, short(stake)) for stake in party.STAKES]
        is_finale = self.room.last_shooter is not None and most not in usual
        return [*choices, choice(most, "All in", short(most))] if is_finale else choices

    @property
    def my_bet(self) -> str:
        if not self.answer.side or not self.answer.stake:
            return "You have no bet on this game."
        side = spots(self.table.rules)[self.answer.side].name
        return f"You bet {short(self.answer.stake)} on {side}."

    @property
    def guess_stake(self) -> int:
        return party.guess_stake(self.table.rules)

    @property
    def guesses(self) -> list[tuple[Choice, str]]:
        """Each with its total's role."""
        return [
            (
                Choice(
                    f"guess-{each.number}",
                    str(each.number),
                    f"+{brief(each.wins)}",
                    self.me in each.guessers,
                ),
                each.role,
            )
            for each in self.totals
        ]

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
    def camps(self) -> dict[str, list[tuple[Person, int]]]:
        """Who said "pass" or "dont-pass", with their stakes, and who is "out" or "thinking"."""
        camps: dict[str, list[tuple[Person, int]]] = {k: [] for k in (*SIDES, "out", "thinking")}
        for person in self.at_table:
            seat, n = self.night.seat(person.number), person.number
            sides = [side for side in SIDES if side in seat.bets]
            for side in sides:
                camps[side].append((person, seat.stake(side)))
            if not sides and n in self.room.people:
                is_out = self.table.point or n in self.room.ready | self.room.gone
                camps["out" if is_out else "thinking"].append((person, 0))
        return camps

    @property
    def why(self) -> str:
        """One sentence on the last throw."""
        total, outcome = self.night.recent[-1][0].total, self.night.recent[-1][1]
        decisions = self._my_decisions if self.me else self.table.decisions
        guesses = [each for each in decisions if each.spot not in SIDES]
        if guesses and outcome is Outcome.NO_DECISION:
            if any(each.fate is Fate.WON for each in guesses):
                return f"You guessed {total}, and you were right!" if self.me else "Good guess!"
            own = spots(self.table.rules)[guesses[0].spot].number
            return (
                f"You guessed {own}, but it was {total}." if self.me else f"Nobody guessed {total}."
            )
        return party_wording.why(self.night, self.me.badge.name if self.me else None)

    @property
    def my_result(self) -> str:
        if not self.me or not self._my_decisions:
            return ""
        net = self.me.last_net
        return f"You {'win' if net > 0 else 'lose'} {short(abs(net))}" if net else "You break even"

    @property
    def my_luck(self) -> str:
        net = self.me.last_net if self.me else 0
        return "won" if net > 0 else "lost" if net < 0 else ""

    @property
    def my_parts(self) -> list[tuple[str, int]]:
        """If one throw decided several of the viewer's bets: each one's name and result."""
        every, mine = spots(self.table.rules), self._my_decisions
        return [(every[each.spot].name, each.net) for each in mine] if mine[1:] else []

    @cached_property
    def _my_decisions(self) -> list[Decision]:
        name = self.me.badge.name if self.me else None
        return [each for each in self.table.decisions if each.name == name]

    @property
    def winners(self) -> list[Person]:
        return sorted((p for p in self.everyone if p.last_net > 0), key=lambda p: -p.last_net)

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
            who_next = "you" if self.is_shooter else self.table.shooter
            is_last = self.room.last_shooter is not None
            return f"{'Last shooter' if is_last else 'Next shooter'}: {who_next}!"
        leaders = [each for each in self.race if each.leads]
        if len(leaders) != 1:
            return ""
        then = {each.person.number: each.net - each.person.last_net for each in self.race}
        if then.pop(leaders[0].person.number) > max(then.values()):
            return ""
        leader = leaders[0].person
        return "You take the lead!" if leader is self.me else f"{leader.badge.name} takes the lead!"

    @property
    def may_roll(self) -> bool:
        return self.is_shooter or (self.playing and self.night.shooter in self.room.computers)

    @property
    def must_answer_first(self) -> bool:
        return self.moment == "answering" and not self.room.has_answered(self.viewer or 0)

    @property
    def locked_ms(self) -> int:
        return math.ceil(1000 * party.locked_for(self.room, self._now))

    @property
    def roll_words(self) -> str:
        is_early = self.room.waiting_for and not self.table.point and not self.must_answer_first
        return "Start the countdown" if is_early else "Roll"

    @property
    def status(self) -> str:
        """What everyone is waiting for, as the viewer would put it."""
        room, answer = self.room, self.answer
        if self.moment == "broke" and not self.sit_out.chosen and not self.may_roll:
            return ""
        if self.must_answer_first:
            if answer.side or answer.stake:
                return "Now choose how much." if answer.side else "Now choose Yes or No."
            return "Answer first." if self.may_roll else "Choose Yes or No, and how much."
        names = [room.name(n) for n in room.waiting_for if n != self.viewer]
        if names and not self.table.point:
            return f"{who(names)} {'are' if names[1:] else 'is'} still thinking."
        if self.may_roll:
            return (
                "Make a guess."
                if self.locked_ms and not room.has_answered(self.viewer or 0)
                else "Flick the dice!"
            )
        if self.table.point and not room.has_answered(self.viewer or 0):
            return "Tap a number."
        return f"Waiting for {self.table.shooter} to throw."

    @property
    def shooters_left(self) -> str:
        room, match = self.room, self.room.match
        if not match:
            return ""
        if room.last_shooter is not None:
            return "Last shooter!"
        later = (match.laps - match.lap) * len(set(self.night.seated) - room.gone)
        left = len(room.yet_to_shoot - {self.night.shooter}) + later
        return f"{left} more {'shooter' if left == 1 else 'shooters'} to come"

    @cached_property
    def race(self) -> list[Runner]:
        """In the order of the seats, so that nobody's lane moves."""
        shown = {person.number for person, _ in self.top_of_ranking}
        all_ = [each for each in standings(self.night) if each.number in shown]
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

    @property
    def leaders(self) -> list[Runner]:
        """For a phone: best first, and the viewer among them."""
        ranked = sorted(self.race, key=lambda each: -each.net)
        first = sorted(ranked, key=lambda each: each.person is not self.me)[:_LEADERS_ON_A_PHONE]
        return [each for each in ranked if each in first]

    def said_by(self, person: Person) -> str:
        answer = party.answer_of(self.room, person.number)
        if answer.side and answer.stake:
            return f"{spots(self.table.rules)[answer.side].name} {brief(answer.stake)}"
        return "Sits out" if person.number in self.room.ready else "Thinking"

    @property
    def house(self) -> str:
        rules, match = self.table.rules, self.room.match
        return (
            f"Everyone starts with {short(rules.buy_in)} of play money. "
            f"{match_length(match) if match else 'The host decides when it ends.'} "
            "Whoever gains most wins."
        )

    @property
    def welcome(self) -> str:
        if self.room.locked or self.is_full:
            return "The party is locked just now." if self.room.locked else "Every seat is taken."
        return f"You get {short(self.table.rules.buy_in)} of play money."
