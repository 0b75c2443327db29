"""The question that a party asks on one phone, and what it tells that player."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from craps.casino.catalogue import spots
from craps.money import brief, short
from craps.night import party
from craps.night.room import SIDES, Answer
from craps.night.wording import match_length
from craps.ranking import ordinal
from craps.web.tables.party_view import PartyView, still
from craps.web.tables.room_view import Person


@dataclass(frozen=True, slots=True)
class Choice:
    value: str
    words: str
    detail: str = ""
    chosen: bool = False
    possible: bool = True
    others: Sequence[Person] = ()  # who else has chosen it


class PhoneView(PartyView):
    @cached_property
    def answer(self) -> Answer:
        return Answer() if self.viewer is None else party.answer_of(self.room, self.viewer)

    @property
    def whose_turn(self) -> str:
        is_last = self.room.last_shooter is not None
        if self.is_shooter:
            return f"Your throw, {self.table.shooter}"
        if self.table.new_shooter and self.table.point:
            return f"{self.table.shooter} has taken over the dice"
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
        return [
            Choice(key, every[key].name, chosen=key == self.answer.side, others=self._others(key))
            for key in SIDES
        ]

    def _others(self, spot: str) -> list[Person]:
        others = (each for each in self.at_table if each is not self.me)
        return [each for each in others if spot in self.night.seat(each.number).bets]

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
    def guesses(self) -> list[tuple[Choice, str]]:
        """Each with its total's role."""
        return [
            (
                Choice(
                    f"guess-{each.number}",
                    str(each.number),
                    f"+{brief(each.wins)}",
                    self.me in each.guessers,
                    others=[person for person in each.guessers if person is not self.me],
                ),
                each.role,
            )
            for each in self.totals
        ]

    @property
    def no_bet_because(self) -> str:
        return " ".join(self.room.unpaid.get(self.me.badge.name, ())) if self.me else ""

    @property
    def my_result(self) -> str:
        return super().my_result or ("You break even" if self._my_decisions else "")

    @property
    def my_luck(self) -> str:
        net = self.me.last_net if self.me else 0
        return "won" if net > 0 else "lost" if net < 0 else ""

    @property
    def my_parts(self) -> list[tuple[str, int]]:
        """Where the sentence doesn't explain the viewer's result: each bet's name and result."""
        every, mine = spots(self.table.rules), self._my_decisions
        is_plain = not mine[1:] and all((each.spot in SIDES) == bool(self.verdict) for each in mine)
        return [] if is_plain else [(every[each.spot].name, each.net) for each in mine]

    @property
    def may_roll(self) -> bool:
        return self.is_shooter or self.rolls_for_computer or self.may_enter

    @property
    def may_flick(self) -> bool:
        return self.may_roll and not self.night.own_dice

    @property
    def must_answer_first(self) -> bool:
        return self.moment == "answering" and not self.room.has_answered(self.viewer or 0)

    @property
    def locked_ms(self) -> int:
        return math.ceil(1000 * party.locked_for(self.room, self._now))

    @property
    def roll_words(self) -> str:
        is_early = self.room.waiting_for and not self.table.point and not self.must_answer_first
        return "Start the countdown" if is_early and not self.last_call else "Roll"

    @property
    def is_awaited(self) -> bool:
        return self.viewer in self.room.waiting_for

    @property
    def countdown_words(self) -> str:
        if not self.is_awaited:
            return "The dice fly in"
        return self.status if self.answer.missing else "Last chance!"

    @property
    def status(self) -> str:
        """What everyone is waiting for, as the viewer would put it."""
        room, answer = self.room, self.answer
        if self.moment == "broke" and not self.sit_out.chosen and not self.may_roll:
            return ""
        if self.must_answer_first:
            if answer.missing:
                return f"Now choose {answer.missing}."
            if not room.people[1:] and not self.night.throws:
                return "Wait for friends, or play alone."
            return "Answer first." if self.may_roll else "Choose Yes or No, and how much."
        names = [room.name(n) for n in room.waiting_for if n != self.viewer]
        if names and not self.table.point:
            return still(names, "thinking")
        if names and self.may_roll:
            return f"{len(names)} still guessing"
        if self.may_roll:
            return "Flick the dice!" if self.may_flick else "Everyone is ready."
        if self.table.point and not room.has_answered(self.viewer or 0):
            return "Tap a number."
        return f"Waiting for {self.table.shooter} to throw."

    @property
    def my_place(self) -> str:
        ranked = [each for each in self.standings if each.place]
        mine = next((each for each in ranked if each.number == self.viewer), None)
        others = [each for each in ranked if each is not mine]
        if not mine or not others:
            return ""
        if (gap := mine.net - others[0].net) >= 0:
            return f"You lead by {short(gap)}." if gap else "You are joint 1st."
        behind = f"{short(-gap)} behind {others[0].player.name}"
        is_tied = any(each.place == mine.place for each in others)
        return f"You are {'joint ' if is_tied else ''}{ordinal(mine.place or 0)}, {behind}."

    @property
    def house(self) -> str:
        rules, match = self.table.rules, self.room.match
        return (
            f"Everyone starts with {short(rules.buy_in)} of play money. "
            f"{match_length(match) if match else 'The host decides when it ends.'} "
            "Whoever gains most wins. "
            "A turn lasts until a 7 comes before the target. "
            f"While there is a target, you can guess each throw for {short(self.guess_stake)}. "
            "If the first throw is 12, anyone who said No just gets their bet back."
        )

    @property
    def welcome(self) -> str:
        return f"You get {short(self.table.rules.buy_in)} of play money."
