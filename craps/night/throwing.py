"""A throw, and the books that are kept of it."""

from collections import Counter
from dataclasses import replace

from craps.casino.catalogue import spots
from craps.casino.payouts import Decision, Fate, rounded_away
from craps.casino.seat import Seat
from craps.casino.table import Table, next_shooter
from craps.dice import Dice, Roll
from craps.errors import IllegalMove
from craps.money import DOLLAR
from craps.night import betting, seating
from craps.night.night import Account, Hand, Night, Player
from craps.rules import Outcome, judge

THROWS_KEPT = 16


def throw(night: Night, roll: Roll, away: frozenset[int]) -> Night:
    # Who is broke is known only once the bets are settled, so the dice go round afterwards.
    table = night.table.roll(roll, away=[seat.name for seat in night.table.seats])
    skipped = replace(night, table=table).not_shooting(away)
    if (table.new_shooter or table.shooter in skipped) and next_shooter(table, skipped):
        table = table.pass_dice(away=skipped)
    thrown = book(night, table, roll)
    if (number := night.shooter) is None:
        return thrown
    shooter = thrown.player(number)
    feats = shooter.feats.after_throwing(*thrown.recent[-1])
    return thrown.with_player(number, replace(shooter, feats=feats))


def take_back(night: Night) -> Night:
    """Whoever has joined since keeps their number, and can come back to a seat."""
    if not (earlier := night.earlier):
        raise IllegalMove("Only the last throw of your own dice can be taken back, and only once.")
    buy_in, since = night.table.rules.buy_in, night.players[len(earlier.players) :]
    newcomers = (Player(each.name, left=True, cashed=buy_in) for each in since)
    return replace(earlier, players=(*earlier.players, *newcomers))


def book(night: Night, table: Table, roll: Roll) -> Night:
    """`table` is the night's after that throw."""
    before = night.table
    hand = Hand(before.shooter or "", 1 if before.new_shooter else night.hand.throws + 1)
    players = tuple(
        _booked(player, night.seat(number), before.point, table)
        for number, player in enumerate(night.players)
    )
    outcome, nets = judge(before.point, roll.total, table.rules.points), Counter[str]()
    for decision in table.decisions:
        nets[decision.name] += decision.net
    biggest_win = night.biggest_win
    for name, net in nets.items():
        biggest_win = biggest_win.after(name, net)
    thrown = replace(
        night,
        table=table,
        players=players,
        tally=night.tally.add([roll]),
        recent=(*night.recent, (roll, outcome))[-THROWS_KEPT:],
        hand=hand,
        points_made=(0 if before.new_shooter else night.points_made)
        + (outcome is Outcome.POINT_MADE),
        biggest_win=biggest_win,
        last_point=before.point,
        throws_in_feats=night.throws_in_feats + 1,
        longest_hand=night.longest_hand.after(hand.shooter, hand.throws),
    )
    return seating.free_seats(thrown)


def end(night: Night, dice: Dice) -> Night:
    """Nobody holds the dice for the throws that an ending takes, so they lengthen no hand."""
    if night.own_dice:
        return _return_all_bets(night)
    return replace(throw_out(night, dice), hand=night.hand, longest_hand=night.longest_hand)


def _return_all_bets(night: Night) -> Night:
    seats = night.table.seats
    table = replace(night.table, seats=tuple(Seat(seat.name, seat.worth) for seat in seats))
    returned = sum(seat.worth - seat.rack for seat in seats)
    players = tuple(replace(player, changes=()) for player in night.players)
    night = replace(night, table=table, players=players, earlier=None, returned=returned)
    return replace(seating.free_seats(night), ended=True)


def throw_out(night: Night, dice: Dice) -> Night:
    """Return what may be taken down, and throw on until the contract bets are decided."""
    if not (night.table.rules.is_party and night.table.point):  # where No is as binding as Yes
        for number in night.seated:
            night = betting.clear(night, number)
    decisions: tuple[Decision, ...] = ()
    while any(seat.bets for seat in night.table.seats):
        roll = dice(night.throws + 1)
        night = book(night, night.table.roll(roll), roll)
        decisions += night.table.decisions
    table = replace(night.table, decisions=decisions or night.table.decisions)
    return replace(night, table=table, ended=True)


def _booked(player: Player, seat: Seat, point: int | None, table: Table) -> Player:
    """`seat` and `point` are as they were before the table's last throw."""
    if not seat.bets:
        return replace(player, changes=()) if player.changes else player
    catalogue, shaved = spots(table.rules), player.rounded_away
    accounts, risked = dict(player.accounts), Counter(player.risked)
    # Money on a come number is risked where it entered: in the come box, or here as a put bet.
    for change in player.changes:
        for key, cents in change.chips.items():
            if cents > 0 and catalogue[key].is_come_number:
                risked[key] += cents
    settled = []
    for decision in table.decisions:
        if decision.name != player.name or decision.fate is Fate.RETURNED:
            continue
        spot = catalogue[decision.spot]
        if not spot.is_come_number:
            risked[spot.key] += decision.stake
        if decision.fate is Fate.TRAVELLED:
            continue
        settled.append(decision)
        outlay = decision.stake + decision.commission
        decided = Account(outlay, outlay + decision.net)
        accounts[spot.kind.name] = accounts.get(spot.kind.name, Account()) + decided
        if spot.rounding == DOLLAR:
            shaved += rounded_away(spot, seat.bets[spot.key], point)
    result = sum(account.net for account in accounts.values())
    return replace(
        player,
        changes=(),
        usual=betting.usual(player, seat, catalogue, point),
        accounts=accounts,
        risked=dict(risked),
        rounded_away=shaved,
        feats=player.feats.after_bets(settled, catalogue, result) if settled else player.feats,
    )
