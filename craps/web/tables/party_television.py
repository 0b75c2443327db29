"""What only a party's television shows."""

from craps.casino.catalogue import spots
from craps.money import brief
from craps.night import party
from craps.night.room import SIDES
from craps.ranking import who
from craps.web.tables.party_view import LONG_SHOTS, PartyView, still
from craps.web.tables.room_view import Person


class TelevisionView(PartyView):
    @property
    def scene(self) -> str:
        """What the television shows."""
        room = self.room
        if self.night.ended:
            return "over"
        all_are_in = room.people[1:] and all(map(room.has_answered, room.people))
        has_begun = self.night.throws or room.first_code or room.last_call or all_are_in
        has_begun = has_begun or room.bets_closed
        return self.moment if has_begun else "gathering"

    @property
    def opening(self) -> str:
        if self.scene != "gathering":
            return "A rematch! Everyone starts again." if self.room.first_code else "Here we go!"
        if self.room.people[1:]:
            return f"{self.question} Answer on your phone."
        return "Scan the code to join the party."

    @property
    def awaiting(self) -> str:
        """For the television."""
        if self.room.bets_closed:
            return ""
        if names := [self.room.name(n) for n in self.room.waiting_for]:
            return still(names, "guessing") if self.table.point else ""
        is_ready = self.table.point or self.room.has_answered(self.night.shooter or 0)
        if is_ready and self.night.own_dice:
            return f"Tap “{self.closing_words}” and throw, {self.table.shooter}!"
        return f"Throw the dice, {self.table.shooter}!" if is_ready else ""

    def is_all_in(self, person: Person) -> bool:
        seat = self.night.seat(person.number)
        return seat.worth == sum(map(seat.stake, SIDES)) > 0

    @property
    def camps(self) -> dict[str, list[tuple[Person, int]]]:
        """Who said "pass" or "dont-pass", with their stakes, and who is still "thinking"."""
        camps: dict[str, list[tuple[Person, int]]] = {k: [] for k in (*SIDES, "thinking")}
        for person in self.at_table:
            seat, n = self.night.seat(person.number), person.number
            sides = [side for side in SIDES if side in seat.bets]
            for side in sides:
                camps[side].append((person, seat.stake(side)))
            is_out = self.table.point or n in self.room.ready | self.room.gone
            if not sides and not is_out and n in self.room.people:
                camps["thinking"].append((person, 0))
        return camps

    def said_by(self, person: Person) -> str:
        answer = party.answer_of(self.room, person.number)
        if answer.side and answer.stake:
            return f"{spots(self.table.rules)[answer.side].name} {brief(answer.stake)}"
        return "Sits out" if person.number in self.room.ready else "Thinking"

    @property
    def winners(self) -> list[Person]:
        return sorted((p for p in self.everyone if p.last_net > 0), key=lambda p: -p.last_net)

    @property
    def busts(self) -> str:
        names = [
            p.badge.name for p in self.at_table if p.last_net and self.night.is_broke(p.number)
        ]
        return f"{who(names)} {'are' if names[1:] else 'is'} out of money!" if names else ""

    @property
    def is_long_shot(self) -> bool:
        return self.last_total in LONG_SHOTS and not self.verdict and bool(self.winners)
