"""A casino table as one viewer sees it, worked out so that the templates needn't."""

from functools import cached_property

from craps.casino.spot import Kind
from craps.lab import house_wording
from craps.learn.coach import Advice, advise
from craps.money import short
from craps.night.room import Room
from craps.night.wording import headline, match_length
from craps.rules import Outcome
from craps.text import count, listed
from craps.web.tables import buttons
from craps.web.tables.buttons import Button
from craps.web.tables.dealer_menu import DealerMenu
from craps.web.tables.felt import Felt
from craps.web.tables.my_bets import MyBet, my_bets
from craps.web.tables.room_view import RoomView
from craps.web.tray import Tray, colour

_IN_THE_CENTRE = (Kind.HARDWAY, Kind.ONE_THROW, Kind.SIDE)
_UNDER_MORE = (Kind.LAY, Kind.BUY, Kind.BIG)


class TableView(RoomView):
    house_wording = house_wording
    chip_colour, advice_button = staticmethod(colour), staticmethod(buttons.for_advice)

    def __init__(self, room: Room, viewer: int | None, now: float) -> None:
        super().__init__(room, viewer, now)
        mine = self._mine
        self.felt = Felt(self.table, {p.badge.name: p.badge for p in self.everyone}, mine)
        self.dealer = DealerMenu(self.table, mine) if mine else None
        self.tray = Tray.of(self.table.rules)
        self.headline = headline(self.night, bets_closed=self.room.bets_closed)
        self.is_full_layout = self.table.rules.layout == "full"
        self._coaching = room.coached.get(mine.name) if mine else None
        self.is_coached = self._coaching is not None and self._coaching.on
        self.system = room.following.get(viewer) if mine and viewer is not None else None
        self.next_bets = (
            self.system.next_bets(self.table, mine.name) if self.system and mine else None
        )

    @property
    def feat(self) -> str:
        """What the last throw did that is worth a cheer."""
        if not self.night.recent or self.night.recent[-1][1] is not Outcome.POINT_MADE:
            return ""
        return self.hot_hand or "Point made!"

    @property
    def shooter_needs(self) -> str:
        """Follows the shooter's name, for someone who only watches."""
        if not self.table.point:
            return "has the dice."
        then = " Then the pass line wins." if self.is_full_layout else ""
        return f"needs {self.table.point} before a 7.{then}"

    @property
    def results(self) -> list[str]:
        return self.results_of(self.me) if self.me and not self.note else []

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
        seat, title = self._mine, "What your bets win or lose on the next throw"
        has_tapped = self.viewer in self.room.ready and not (
            self.is_shooter or self.rolls_for_computer
        )
        if seat and self.system and self.system.automatic and not has_tapped:
            seat = self.system.with_next_bets(self.table, seat.name)
        cells, point = self.felt.strip(seat), self.table.point
        point_loses = any(total == point and kind == "lose" for total, kind, _ in cells)
        if seat != self._mine:
            title = "The next throw, counting your system's bets"
        elif point and point_loses and seat and "pass" in seat.bets:
            title = f"{title}\n{self.felt.why_the_point_loses(seat, point)}".strip()
        return cells, title

    @property
    def first_step(self) -> str:
        """For someone who has yet to bet."""
        if not self.me or not self.playing or self.note or self.night.player(self.me.number).usual:
            return ""
        if self.is_coached or self._system_stopped or self.room.bets_closed:
            return ""
        if self.system and self.next_bets:
            if not self.next_bets[0]:
                return "The system has no bet yet, so just roll."
            return "" if self.system.automatic else "Tap “Next bets”."
        first = self.felt.spots.get("come" if self.table.point else "pass")
        if not first:
            return "A game is under way. You can bet as soon as it is decided."
        return f"Pick a chip, then tap “{first.name}”."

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
    def betting_buttons(self) -> list[Button]:
        return [] if self.viewer is None else buttons.for_betting(self.room, self.viewer)

    @property
    def throwing_buttons(self) -> list[Button]:
        if self.may_enter:
            return [buttons.close_bets(self.closing_words)]
        return [] if self.viewer is None else buttons.roll_or_ready(self.room, self.viewer)

    @property
    def may_call(self) -> bool:
        return (
            self.is_full_layout and self.viewer is not None and not self.night.is_broke(self.viewer)
        )

    @property
    def may_roll_on(self) -> bool:
        is_alone = self.viewer is not None and self.room.is_alone(self.viewer)
        return is_alone and not self.night.own_dice

    @property
    def beside_the_dice(self) -> tuple[str, list[Button]]:
        """Their group's id, and the buttons."""
        if self.is_host and self.room.awaited not in (None, self.viewer):
            return "skipping", [buttons.skip(self.room.awaited or 0)]
        presses = self.dealer.presses if self.dealer and not self.system else []
        return "presses", list(map(buttons.press, presses))

    @property
    def tabs(self) -> dict[str, tuple[str, int]]:
        """Their words, and how many of the viewer's bets are out of sight behind them."""
        bets = [stack.spot for stack in self.felt.my_stacks.values()]
        more = sum(bool(bet.faces) or bet.kind in _UNDER_MORE for bet in bets)
        centre = sum(not bet.faces and bet.kind in _IN_THE_CENTRE for bet in bets)
        others = {"centre": ("Centre", centre), "more": ("More", more)}
        shown = others if self.is_full_layout else {}
        return {"line": ("Table", 0), **shown, "mine": ("My bets", len(bets))}

    @property
    def turns_left(self) -> str:
        left = len(self.room.yet_to_shoot) + len(self.room.may_save_their_turn)
        return f"{count(left, 'turn')} left" if self.room.last_shooter is None else "Last shooter"

    @property
    def house(self) -> str:
        rules, match = self.table.rules, self.room.match
        said = [f"Everyone starts with {short(rules.buy_in)}.", house_wording.limits(rules)]
        if self.is_full_layout:
            said.append(f"Odds go up to {house_wording.odds_allowed(rules)}.")
        said += house_wording.unusual(rules)
        if match:
            said += [
                f"{match_length(match)} Whoever gains most wins.",
                "A turn ends when a 7 comes before the point. A lap is one turn each, and the "
                "top of the page counts the turns left in this lap.",
                f"If you run out of money, you can take another {short(rules.buy_in)}, once.",
            ]
        return " ".join(said)

    @property
    def welcome(self) -> str:
        """For someone who is about to sit down."""
        rules, match = self.table.rules, self.room.match
        said = f"You get {short(rules.buy_in)} of play money."
        if rules.is_crapless:
            said += " This table is crapless, so the pass line is more expensive. "
            said += f"The house keeps {house_wording.crapless_cost()}."
        return f"{said} {match_length(match)} Whoever gains most wins." if match else said

    def chosen_chip(self, wanted: int | None) -> int:
        """A pocket card's plan is for the table's minimum, so that is the chip to start with."""
        rack = self._mine.rack if self._mine else 0
        has_card = self._coaching is not None and self._coaching.plan is not None
        return self.tray.chosen(rack, wanted or (self.table.rules.minimum if has_card else None))

    @property
    def advice(self) -> Advice | None:
        if not self._mine or self.viewer is None or not self.is_coached:
            return None
        taps = self.night.player(self.viewer).changes
        return advise(self.table, self._mine, self.room.coached[self._mine.name], taps)

    @property
    def about_my_bets(self) -> str:
        """What off and waiting mean, and which bets All down leaves on the table."""
        said = ["A bet that you turn off can't win or lose."]
        if any(bet.state == "waiting" for bet in self.my_bets):
            said.append("One that is waiting counts once there is a point.")
        if held := [bet.stack.spot.name for bet in self.my_bets if not bet.may_come_down]:
            said.append(f"You can't take back your {listed(held)} {'bets' if held[1:] else 'bet'}.")
        return " ".join(said)

    @cached_property
    def my_bets(self) -> list[MyBet]:
        return my_bets(self.table, self._mine, self.felt) if self._mine else []
