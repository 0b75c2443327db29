"""What a party's screens ask, and what the answers do. The table's rules take any amount."""

from dataclasses import replace

from craps.casino import HouseRules, legality
from craps.casino.spot import Spot
from craps.casino.table import find_spot
from craps.errors import IllegalMove
from craps.night import moves
from craps.night.room import SIDES, Answer, Room

RULES = HouseRules(layout="party", minimum=5_00)
USUAL_LAPS = 2
STAKES = (25_00, 50_00, 100_00)

_GUESS = 5_00
_GUESSING_SECONDS = 1 + 4  # the dice take the first to land


def guess_stake(rules: HouseRules) -> int:
    return min(max(_GUESS, rules.least_in_centre), rules.maximum)


def locked_for(room: Room, now: float) -> float:
    """The seconds that are left for guessing."""
    if not room.night.table.point or not room.waiting_for:
        return 0
    return min(max(room.thrown_at + _GUESSING_SECONDS - now, 0), _GUESSING_SECONDS)


def answer_of(room: Room, number: int) -> Answer:
    seat = room.night.seat(number)
    bets = (Answer(side, seat.stake(side)) for side in SIDES if side in seat.bets)
    return next(bets, room.half_answers.get(number, Answer()))


def most_to_stake(room: Room, number: int) -> int:
    seat = room.night.seat(number)
    return min(seat.rack + sum(map(seat.stake, SIDES)), room.night.table.rules.maximum)


def choose(room: Room, number: int, spot: Spot) -> Room:
    """A side, or the player's one guess."""
    if spot.key in SIDES:
        return _answer(room, number, replace(answer_of(room, number), side=spot.key))
    return _keep_only(room, number, {spot.key: guess_stake(room.night.table.rules)}, guesses=True)


def choose_stake(room: Room, number: int, stake: int) -> Room:
    table, most = room.night.table, most_to_stake(room, number)
    if not table.rules.minimum <= stake <= most:
        seat, side = replace(room.night.seat(number), rack=most, bets={}), find_spot(table, "pass")
        raise IllegalMove(legality.why_not_bet(table, seat, side, stake))
    return _answer(room, number, replace(answer_of(room, number), stake=stake))


def sit_out(room: Room, number: int) -> Room:
    if not room.night.table.point:
        room = _keep_only(room, number, {}, guesses=False)
    return replace(_with_half(room, number, Answer()), ready=room.ready | {number})


def make_no_guess(room: Room, number: int) -> Room:
    return sit_out(_keep_only(room, number, {}, guesses=True), number)


def is_in_time_to_guess(room: Room, throw: int) -> bool:
    """A guess that has just missed its throw stands for the next, unless the game has ended."""
    just_missed = throw == room.next_throw - 1 >= room.oldest_page and not room.bets_closed
    return room.is_party and just_missed and room.night.table.point is not None


def _answer(room: Room, number: int, answer: Answer) -> Room:
    room.night.check_seated(number)
    if room.night.table.point:
        raise IllegalMove(
            "This game has begun, so the answers are in. You can guess the next throw."
        )
    if answer.side and answer.stake:
        return _keep_only(room, number, {answer.side: answer.stake}, guesses=False)
    return replace(_with_half(room, number, answer), ready=room.ready - {number})


def _with_half(room: Room, number: int, answer: Answer) -> Room:
    return replace(room, half_answers={**room.half_answers, number: answer})


def _keep_only(room: Room, number: int, stakes: dict[str, int], *, guesses: bool) -> Room:
    """Make these the player's only guesses, or their only bets on the game."""
    seat = room.night.seat(number)
    wanted = {key: 0 for key in seat.bets if (key not in SIDES) == guesses} | stakes
    chips = {key: more for key, stake in wanted.items() if (more := stake - seat.stake(key))}
    room = room.play(moves.MoveChips(number, chips)) if chips else room
    return replace(room, ready=room.ready - {number})
