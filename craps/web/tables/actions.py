"""From a posted form to the change that it asks of a room."""

import secrets

from craps.casino import shortcuts
from craps.casino.table import find_spot
from craps.errors import IllegalMove
from craps.night import hosting
from craps.night import room as rooms
from craps.night.moves import OVER, Act, Move
from craps.night.room import Room
from craps.web.forms import counter
from craps.web.tables.forms import ActionForm, BetForm
from craps.web.tray import Tray

_WITH_CHIPS = ("undo", "down", "off", "custom")
_FOR_ONE_THROW = (*_WITH_CHIPS, "on", "repeat", "full-odds", "even", "ready", "unready", "roll")


def bet(room: Room, me: int, form: BetForm) -> Room:
    _check_not_over(room)
    _check_throw(room, form.throw.value, "that bet wasn't placed")
    typed, chip = form.amount.value, form.chip.value
    cents = typed if typed is not None else chip or Tray.of(room.night.table.rules).usual
    return room.play(Move(Act.BET, me, form.spot.value, cents))


def act(room: Room, me: int, form: ActionForm, now: float) -> Room:
    verb, _, noun = form.action.value.partition(" ")
    _check_not_over(room)
    if verb in _FOR_ONE_THROW:
        _check_throw(room, form.throw.value, "that tap didn't count")
    if verb in _WITH_CHIPS:
        spot = find_spot(room.night.table, noun).key if noun else ""
        return room.play(Move(Act(verb), me, spot))
    table, seat = room.night.table, room.night.seat(me)
    match verb:
        case "on":
            return rooms.turn_on(room, me, find_spot(table, noun))
        case "repeat":
            return rooms.take_shortcut(
                room, me, shortcuts.repeat(table, seat, room.night.player(me).usual)
            )
        case "full-odds":
            return rooms.take_shortcut(room, me, shortcuts.full_odds(table, seat))
        case "even":
            return rooms.take_shortcut(
                room, me, shortcuts.top_up(table, seat, find_spot(table, noun))
            )
        case "ready" | "unready":
            return rooms.set_ready(room, me, verb == "ready")
        case "roll":
            return rooms.roll(room, me, now)
        case "pass-dice":
            return rooms.pass_dice(room, me, form.shooter.value)
        case "phrase":
            return room.play(Move(Act.PHRASE, me, text=form.phrase.value))
        case "buy-in":
            return rooms.buy_in(room, me)
        case "leave":
            return rooms.leave(room, me)
        case "come-back":
            return rooms.come_back(room, me)
        case "lock" | "unlock":
            return hosting.lock(room, me, verb == "lock")
        case "remove":
            return hosting.remove(room, me, counter(noun))
        case "let-back":
            return hosting.let_back(room, me, counter(noun))
        case "link":
            return hosting.make_link(room, me, counter(noun), secrets.token_urlsafe(16), now)
        case "end":
            return hosting.end(room, me)
    raise IllegalMove("That is not a move at this table.")


def _check_not_over(room: Room) -> None:
    if room.night.ended:
        raise IllegalMove(OVER)


def _check_throw(room: Room, meant_for: int, consequence: str) -> None:
    if meant_for != room.night.throws + 1:
        raise IllegalMove(f"The dice had already been thrown, so {consequence}.")
