"""How a night or a match ended, for the phones, the television and the sheet."""

from dataclasses import dataclass

from craps.money import short
from craps.night import evening
from craps.night.awards import Award, awards
from craps.night.badges import Badge, badges
from craps.night.figures import Standing, has_a_result, standings
from craps.night.room import Room
from craps.night.wording import on_top
from craps.ranking import ordinal
from craps.text import count

_STEPS = 3


@dataclass(frozen=True, slots=True)
class Finisher:
    badge: Badge
    place: int | None
    made_a_bet: bool
    net: int
    remark: str  # else plenty of money beside a large loss looks like a mistake
    award: Award
    is_on_a_step: bool
    is_me: bool

    @property
    def medal(self) -> str:
        return ordinal(self.place) if self.place else ""


@dataclass(frozen=True, slots=True)
class Winner:
    """Of matches this evening. One who didn't play this time has no badge."""

    name: str
    badge: Badge | None
    wins: int


class PodiumView:
    def __init__(self, room: Room, viewer: int | None) -> None:
        self._room, self._badges = room, badges(room)
        ranked, given = standings(room.night), awards(room)
        # Those who tie are all on the steps, or none of them is.
        steps = _STEPS + (len(ranked) == _STEPS + 1)  # nobody is left off all alone
        first_left_off = ranked[steps].place if ranked[steps:] else None
        has_places = has_a_result(room.night)
        self.finishers = [
            Finisher(
                self._badges[each.number],
                each.place if has_places else None,
                each.place is not None,
                each.net,
                self._remark(each),
                given[each.number],
                is_on_a_step=has_places
                and rank < steps
                and each.place not in (None, first_left_off),
                is_me=each.number == viewer,
            )
            for rank, each in enumerate(ranked)
        ]
        self.steps = [each for each in self.finishers if each.is_on_a_step]
        self.me = next((each for each in self.finishers if each.is_me), None)
        self.headline = on_top(room)
        self.score_title = f"{'Matches won' if room.match else 'First places'} this evening"

    def _remark(self, each: Standing) -> str:
        if each.player.buy_ins == 1:
            return ""
        if self._room.is_party:
            return f"borrowed {short(each.borrowed)}"
        return count(each.player.buy_ins, "buy-in")

    @property
    def my_place(self) -> str:
        if not self.me or not self.me.made_a_bet:
            return "You made no bet"
        if not self.me.place or not self.finishers[1:]:
            return "Your result"
        if sum(each.place == self.me.place for each in self.finishers) > 1:
            return f"You tied for {self.me.medal}"
        has_won = self.me.place == 1 and self.me.net >= 0
        return "You won!" if has_won else f"You came {self.me.medal}"

    @property
    def score(self) -> list[Winner]:
        """Most wins first."""
        marks = dict(enumerate(self._badges))
        winners = (
            Winner(each.name, marks.get(number), each.wins)
            for number, each in enumerate(evening.scores(self._room))
            if each.wins
        )
        return sorted(winners, key=lambda each: -each.wins)

    @property
    def crowd(self) -> str:
        """The CSS class for how many stand beside the steps."""
        beside = len(self.finishers) - len(self.steps)
        sizes = {"nobody": 0, "few": 2, "some": 4, "many": 10, "lots": 12}
        return next((f"{name}-beside" for name, most in sizes.items() if beside <= most), "throng")
