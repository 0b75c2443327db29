"""A player's moves with chips, and the shortcuts: undo, repeat and full odds."""

from collections import Counter
from dataclasses import replace

from craps.casino import legality
from craps.casino.catalogue import spots
from craps.casino.night import Night, Stakes
from craps.casino.seat import staked
from craps.casino.spot import Kind
from craps.casino.table import with_seat
from craps.errors import IllegalMove

# Older taps are undone together, so that the stored table stays small.
UNDO_STEPS = 40


def place(night: Night, number: int, stakes: Stakes) -> Night:
    """One tap's chips, which one Undo takes back."""
    player, table = night.player(number), night.table
    for spot, cents in stakes.items():
        table = table.bet(player.name, spot, cents)
    placed = (*player.placed, stakes)
    if len(placed) > UNDO_STEPS:
        placed = (dict(Counter(placed[0]) + Counter(placed[1])), *placed[2:])
    return night.with_player(number, replace(player, placed=placed), table)


def undo(night: Night, number: int) -> Night:
    """Even a contract bet may be undone, as the dice haven't been thrown on it."""
    player, seat = night.player(number), night.seat(number)
    if not player.placed:
        raise IllegalMove(
            "There is nothing to undo: you have placed no chips since the last throw."
        )
    for spot, cents in player.placed[-1].items():
        seat = staked(seat, spot, -cents)
    undone = replace(player, placed=player.placed[:-1])
    return night.with_player(number, undone, with_seat(night.table, seat))


def take_down(night: Night, number: int, spot: str) -> Night:
    player = night.player(number)
    table = night.table.take_down(player.name, spot)
    standing = table.seat(player.name).bets
    taps = ({key: cents for key, cents in tap.items() if key in standing} for tap in player.placed)
    return night.with_player(number, replace(player, placed=tuple(filter(None, taps))), table)


def clear(night: Night, number: int) -> Night:
    """Take back everything that may be taken back."""
    while night.player(number).placed:
        night = undo(night, number)
    catalogue = spots(night.table.rules)
    for key in night.seat(number).bets:
        if not legality.why_not_take_down(night.table, night.seat(number), catalogue[key]):
            night = take_down(night, number, key)
    return night


def to_repeat(night: Night, number: int) -> tuple[Stakes, str | None]:
    """The chips that bring back the player's last bets, and why one of those can't come back."""
    table, seat, catalogue = night.table, night.seat(number), spots(night.table.rules)
    stakes, obstacle = {}, None
    for key, usual in night.player(number).usual.items():
        spot, cents = catalogue[key], usual - seat.stake(key)
        # A come bet that had travelled isn't put straight on its number: that is a far worse bet.
        if cents <= 0 or (spot.kind is Kind.COME and spot.number):
            continue
        if reason := legality.why_not_bet(table, seat, spot, cents):
            obstacle = obstacle or f"“{spot.name}” can't be repeated. {reason}"
        else:
            stakes[key], seat = cents, staked(seat, key, cents)
    return stakes, obstacle


def repeat(night: Night, number: int) -> Night:
    stakes, obstacle = to_repeat(night, number)
    if not stakes:
        nothing = "There is nothing to repeat: none of your bets came down on the last throw."
        raise IllegalMove(obstacle or nothing)
    return place(night, number, stakes)


def to_full_odds(night: Night, number: int) -> Stakes:
    """The most odds behind every bet that can take them, as far as the rack goes."""
    table, seat = night.table, night.seat(number)
    stakes = {}
    for spot in spots(table.rules).values():
        if spot.parent in seat.bets:
            cents = min(legality.most(table, seat, spot) - seat.stake(spot.key), seat.rack)
            if not legality.why_not_bet(table, seat, spot, cents):
                stakes[spot.key], seat = cents, staked(seat, spot.key, cents)
    return stakes


def full_odds(night: Night, number: int) -> Night:
    if stakes := to_full_odds(night, number):
        return place(night, number, stakes)
    table, seat = night.table, night.seat(number)
    if not any(s.parent and legality.most(table, seat, s) for s in spots(table.rules).values()):
        raise IllegalMove("Odds go behind a pass, come or don't bet, once it has its number.")
    raise IllegalMove("You already have all the odds that the limit and your rack allow.")
