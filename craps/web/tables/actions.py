"""What each button at a table asks for. A button's value is a verb, and then what it is about:
"undo", "down place-6", "make place-6 1800".
"""

import secrets
from collections.abc import Callable

from craps import throw_list
from craps.casino import dealer, proper, shortcuts
from craps.casino.spot import Spot
from craps.casino.table import find_spot
from craps.errors import Malformed
from craps.lab.terms import UNIT
from craps.names import parse_name
from craps.night import computers, hosting, moves, opening, own_dice, party, playing
from craps.night.commands import (
    Command,
    before_throw,
    by_player,
    move,
    sender,
    shortcut,
    since_taking_back,
    while_bets_are_open,
)
from craps.night.following import Following
from craps.night.room import SIDES, Room
from craps.web.forms import INCOMPLETE, choice, counter
from craps.web.tables import lookup
from craps.web.tables.forms import ActionForm, BetForm, JoinForm


class Tap:
    """One tap on a button. `word`, `figure`, `spot` and `level` each use up a word of its value."""

    def __init__(self, form: ActionForm, room: Room, now: float) -> None:
        self.form, self.room, self.now = form, room, now
        self._rules, self._words = room.night.table.rules, iter(form.action.data.split()[1:])
        self.chip = form.chosen_chip(self._rules)

    def word(self) -> str:
        return next(self._words, "")

    def figure(self) -> int:
        return counter(self.word())

    def spot(self) -> Spot:
        return find_spot(self.room.night.table, self.word())

    def numbers(self) -> dealer.Numbers:
        return dealer.Numbers(choice(*dealer.Numbers)(self.word()))

    def level(self) -> int:
        levels, step = proper.levels(self._rules, self.chip), self.figure()
        if step >= len(levels):
            raise Malformed(INCOMPLETE)
        return levels[step]

    def system(self) -> Following:
        if not self.form.system.value:
            raise Malformed("Choose a system from the list.")
        return Following.of(self.form.system.value, UNIT, self._rules)


def _rematch(tap: Tap) -> Command:
    code = lookup.opener().rematch(tap.room)
    return lambda room, ticket: opening.announce_rematch(room, sender(room, ticket), code)


def _roll(tap: Tap) -> Command:
    if not tap.room.night.own_dice:
        return by_player(playing.roll, tap.now)
    return by_player(own_dice.enter, throw_list.read_one(tap.form.entered), tap.now)


# My bets has a button for each of these, with these words under it. {} is the sum coming back.
FOR_ALL_BETS = {
    "all-off": (dealer.all_off, "pause what you can"),
    "all-on": (dealer.all_on, "play them again"),
    "all-working": (dealer.all_working, "on first throws too"),
    "stop-working": (dealer.stop_working, "not on first throws"),
    "all-down": (dealer.all_down, "take back {}"),
}

# These are refused if the dice have been thrown since their page was drawn.
_FOR_ONE_THROW: dict[str, Callable[[Tap], Command]] = {
    "undo": lambda _: move(moves.Undo),
    "repeat": lambda _: by_player(playing.repeat),
    "next-bets": lambda _: by_player(playing.make_next_bets),
    "full-odds": lambda _: shortcut(shortcuts.full_odds),
    "chip-off": lambda tap: shortcut(shortcuts.take_chip_off, tap.spot(), tap.chip),
    "make": lambda tap: shortcut(shortcuts.make, tap.spot(), tap.figure()),
    "move": lambda tap: shortcut(dealer.move, tap.spot(), tap.figure()),
    "place": lambda tap: shortcut(
        dealer.place_set, tap.numbers(), tap.level(), skip_point=tap.form.skip_point.data
    ),
    "level": lambda tap: shortcut(dealer.set_level, tap.level()),
    **dict.fromkeys(FOR_ALL_BETS, lambda tap: shortcut(FOR_ALL_BETS[tap.form.verb][0])),
    "down": lambda tap: move(moves.TakeDown, tap.word()),
    "on": lambda tap: by_player(playing.turn_on, tap.spot()),
    "off": lambda tap: move(moves.CallOff, tap.word()),
    "custom": lambda tap: move(moves.CallCustom, tap.word()),
    "ready": lambda tap: (
        by_player(party.sit_out) if tap.room.is_party else by_player(playing.set_ready, True)
    ),
}

# So are these, but they don't need the bets to be open.
_ABOUT_THE_DICE: dict[str, Callable[[Tap], Command]] = {
    "roll": _roll,
    "no-more-bets": lambda _: by_player(own_dice.close_bets),
    "more-bets": lambda _: by_player(own_dice.open_bets),
    "take-back": lambda _: by_player(own_dice.take_back),
}

_AT_A_PARTY: dict[str, Callable[[Tap], Command]] = {
    "stake": lambda tap: by_player(party.choose_stake, tap.figure()),
    "no-guess": lambda _: by_player(party.make_no_guess),
}

_AT_ANY_TIME: dict[str, Callable[[Tap], Command]] = {
    "unready": lambda _: by_player(playing.set_ready, False),
    "follow": lambda tap: by_player(playing.follow, tap.system()),
    "unfollow": lambda _: by_player(playing.follow, None),
    "automatic": lambda _: by_player(playing.set_automatic, True),
    "by-hand": lambda _: by_player(playing.set_automatic, False),
    "coach": lambda _: by_player(playing.switch_coach, True),
    "no-coach": lambda _: by_player(playing.switch_coach, False),
    "roll-on": lambda _: by_player(playing.set_rolls_on, True),
    "roll-once": lambda _: by_player(playing.set_rolls_on, False),
    "pass-dice": lambda tap: by_player(playing.pass_dice, tap.form.shooter.value),
    "phrase": lambda tap: move(moves.AddPhrase, tap.form.phrase.value),
    "rename": lambda tap: by_player(playing.rename, parse_name(tap.form.name.value)),
    "buy-in": lambda _: by_player(playing.buy_in),
    "leave": lambda _: by_player(playing.leave),
    "come-back": lambda _: by_player(playing.come_back),
    "computer": lambda tap: by_player(computers.seat, tap.system()),
    "skip": lambda tap: by_player(hosting.skip, tap.figure()),
    "lock": lambda _: by_player(hosting.lock, True),
    "unlock": lambda _: by_player(hosting.lock, False),
    "list": lambda _: by_player(hosting.set_listed, True),
    "unlist": lambda _: by_player(hosting.set_listed, False),
    "remove": lambda tap: by_player(hosting.remove, tap.figure()),
    "let-back": lambda tap: by_player(hosting.let_back, tap.figure()),
    "unbar": lambda _: by_player(hosting.unbar),
    "link": lambda tap: by_player(
        hosting.make_link, tap.figure(), secrets.token_urlsafe(16), tap.now
    ),
    "end": lambda _: by_player(hosting.end),
    "rematch": _rematch,
}


def join(form: JoinForm) -> Command:
    return lambda room, ticket: playing.join(room, form.name.value, ticket)


def action(form: ActionForm, room: Room, now: float) -> Command:
    for_one_throw = _FOR_ONE_THROW | _AT_A_PARTY if room.is_party else _FOR_ONE_THROW
    throw, tap = form.throw.value, Tap(form, room, now)
    if form.verb in for_one_throw:
        return before_throw(throw, while_bets_are_open(for_one_throw[form.verb](tap)))
    if form.verb in _ABOUT_THE_DICE:
        return before_throw(throw, _ABOUT_THE_DICE[form.verb](tap))
    if form.verb in _AT_ANY_TIME:
        return since_taking_back(throw, _AT_ANY_TIME[form.verb](tap))
    raise Malformed("That is not a move at this table.")


def bet(form: BetForm, room: Room) -> Command:
    spot, typed, table = form.spot.value, form.amount.value, room.night.table
    if typed is not None:
        command = move(moves.MakeBet, spot, typed)
    elif room.is_party:
        command = by_player(party.choose, find_spot(table, spot))
    else:
        command = by_player(playing.put_chip, spot, form.chosen_chip(table.rules))
    is_guess = room.is_party and spot not in SIDES
    lost = "that guess was too late" if is_guess else "that bet wasn't placed"
    on_time = before_throw(form.throw.value, while_bets_are_open(command), lost)

    def even_if_late(latest: Room, ticket: str) -> Room:
        stands = is_guess and party.is_in_time_to_guess(latest, form.throw.value)
        return (command if stands else on_time)(latest, ticket)

    return even_if_late
