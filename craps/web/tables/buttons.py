"""Which buttons a player has under the felt and beside the dice."""

from dataclasses import dataclass

from craps.casino import shortcuts
from craps.casino.offers import OfferedStake
from craps.learn.coach import Advice
from craps.money import brief, short
from craps.night.room import Room


@dataclass(frozen=True, slots=True)
class Button:
    action: str
    words: str
    detail: str = ""
    look: str = "plaque"
    id: str | None = None
    label: str | None = None  # for a screen reader, where the words say too little
    hidden: bool = False


def for_betting(room: Room, me: int) -> list[Button]:
    """None for someone who is out of money for good."""
    night = room.night
    table, player, seat = night.table, night.player(me), night.seat(me)
    if night.is_broke(me):
        more = f"{short(table.rules.buy_in)} more"
        return [Button("buy-in", "Buy in again", more, id="buy-in")] if room.may_buy_in(me) else []
    undo = Button("undo", "Undo", look=_plaque(bool(player.changes)), id="undo")
    if system := room.following.get(me):
        bets, cost = system.next_bets(table, player.name)
        sum_ = f"{brief(abs(cost))}{' back' if cost < 0 else ''}" if cost else ""
        return [
            undo,
            Button("next-bets", "Next bets", sum_, _plaque(bool(bets), " offered"), "next-bets"),
        ]
    would = bool(shortcuts.repeat(table, seat, player.usual).chips)
    return [undo, Button("repeat", "Repeat bets", look=_plaque(would), id="repeat")]


def roll_or_ready(room: Room, me: int) -> list[Button]:
    """Both are always in the form, and one is hidden."""
    for_computer, ready = room.night.shooter in room.computers, me in room.ready
    may_roll = for_computer or room.night.shooter == me
    shooter = room.night.table.shooter
    how = "until decided" if me in room.rolls_on and room.is_alone(me) else ""
    how = "for the computer" if for_computer else how
    return [
        Button("roll", "Roll", how, "button primary roll", "roll", hidden=not may_roll),
        Button(
            "unready" if ready else "ready",
            "✓ Ready" if ready else "Ready",
            f"waiting for {shooter}" if ready else f"for {shooter} to roll",
            "button go" if ready else "button go primary",
            "ready",
            hidden=may_roll,
        ),
    ]


def close_bets(words: str) -> Button:
    return Button("no-more-bets", words, look="button go primary", id="no-more-bets")


def skip(player: int) -> Button:
    return Button(f"skip {player}", "Skip", "their turn", id="skip")


def press(offer: OfferedStake) -> Button:
    label = f"{offer.words} to {short(offer.stake)}: {offer.spot.name}"
    action = f"make {offer.spot.key} {offer.stake}"
    detail = f"{offer.spot.name}\nto {brief(offer.stake)}"
    return Button(action, offer.words, detail, "plaque offered", label=label)


def for_advice(advice: Advice) -> Button:
    action = f"make {advice.spot} {advice.stake}" if advice.spot else "undo"
    return Button(action, advice.button, look="plaque offered", id=f"coach-{advice.spot or 'undo'}")


def _plaque(would_do_something: bool, if_so: str = "") -> str:
    return f"plaque{if_so if would_do_something else ' idle'}"
