"""Coming, going and buying in."""

from dataclasses import replace

from craps.casino.table import next_shooter, with_seat
from craps.errors import IllegalMove
from craps.names import likeness
from craps.night import betting
from craps.night.night import MOST_PLAYERS, Best, Night, Player


def join(night: Night, name: str) -> Night:
    for player in night.players:
        if likeness(player.name) == likeness(name):
            raise IllegalMove(
                f"{player.name} is already here. Add an initial, or try a nickname. "
                "If that is you, ask the host for a link to your seat."
            )
    if len(night.players) >= MOST_PLAYERS:
        raise IllegalMove(f"A table takes up to {MOST_PLAYERS} players in one night.")
    return replace(night, table=night.table.join(name), players=(*night.players, Player(name)))


def rename(night: Night, number: int, name: str) -> Night:
    player, table, earlier = night.player(number), night.table, night.earlier
    for other in night.players:
        if other is not player and likeness(other.name) == likeness(name):
            raise IllegalMove(f"{other.name} is already here. Add an initial, or try a nickname.")

    def now(then: str) -> str:
        return name if then == player.name else then

    table = replace(
        table,
        seats=tuple(replace(seat, name=now(seat.name)) for seat in table.seats),
        shooter=table.shooter and now(table.shooter),
        decisions=tuple(replace(each, name=now(each.name)) for each in table.decisions),
    )
    return replace(
        night.with_player(number, replace(player, name=name), table),
        hand=replace(night.hand, shooter=now(night.hand.shooter)),
        longest_hand=Best(night.longest_hand.most, tuple(map(now, night.longest_hand.names))),
        biggest_win=Best(night.biggest_win.most, tuple(map(now, night.biggest_win.names))),
        earlier=rename(earlier, number, name) if earlier and earlier.players[number:] else earlier,
    )


def leave(night: Night, number: int) -> Night:
    night = betting.clear(night, number)
    return free_seats(night.with_player(number, replace(night.player(number), left=True)))


def come_back(night: Night, number: int) -> Night:
    player, table = night.player(number), night.table
    if not player.left:
        raise IllegalMove("You are already at the table.")
    if player.cashed is not None:
        table = table.join(player.name, player.cashed)
        order = [each.name for each in night.players]
        table = replace(table, seats=tuple(sorted(table.seats, key=lambda s: order.index(s.name))))
    return night.with_player(number, replace(player, left=False, cashed=None), table)


def free_seats(night: Night) -> Night:
    """Someone who has left gives up the seat once nothing of theirs rides."""
    for number, player in enumerate(night.players):
        if player.left and player.cashed is None and not (seat := night.seat(number)).bets:
            table = night.table
            others = tuple(other for other in table.seats if other is not seat)
            if table.shooter == player.name:
                shooter = next_shooter(table, ()) or next((other.name for other in others), None)
                table = replace(table, shooter=shooter, new_shooter=True)
            cashed = replace(player, cashed=seat.rack)
            night = night.with_player(number, cashed, replace(table, seats=others))
    return night


def buy_in(night: Night, number: int) -> Night:
    if not night.needs_money(number):
        raise IllegalMove("You can only buy in again when you have run out of money.")
    player, seat = night.player(number), night.seat(number)
    table = with_seat(night.table, replace(seat, rack=seat.rack + night.table.rules.later_buy_in))
    return night.with_player(number, replace(player, buy_ins=player.buy_ins + 1), table)


def set_phrase(night: Night, number: int, phrase: str) -> Night:
    if night.own_dice:
        raise IllegalMove("A lucky phrase can't change real dice.")
    if not night.takes_phrase(number):
        raise IllegalMove("You can only set a lucky phrase once, before the first throw.")
    if not phrase:
        raise IllegalMove("Type a phrase first. Any words will do.")
    return night.with_player(number, replace(night.player(number), phrase=phrase))
