"""The sentences about throws and bets."""

from collections.abc import Mapping

from craps.casino.catalogue import odds_ratio, spots
from craps.casino.house import HouseRules
from craps.casino.payouts import Decision, Fate
from craps.casino.seat import Bet, Seat
from craps.casino.spot import Kind, Payout, Spot, evened_up
from craps.casino.table import Table
from craps.dice import Roll
from craps.money import short
from craps.rules import Outcome
from craps.text import listed


def decision(made: Decision, rules: HouseRules) -> str:
    """What happened to one bet, with the winnings apart from the returned stake."""
    spot, stake, total = spots(rules)[made.spot], short(made.stake), made.total
    bet = f"The bet {spot.name.lower()}" if rules.layout == "simple" else spot.name
    if spot.kind is Kind.COME:  # its name alone would read as a verb
        bet = f"The “{spot.name}” bet"
    if rules.is_party:
        bet = f"The guess of {spot.number}" if spot.number else f"The bet on {spot.name}"
    commission = f"its {short(made.commission)} commission" if made.commission else ""
    match made.fate:
        case Fate.WON:
            kept = "stays on the table" if spot.stays_up else "comes back too"
            won = short(made.net + made.commission)
            won += commission and f", less {commission}"
            won += " after commission" if spot.commission and not spot.commission.up_front else ""
            why = "" if spot.number == total else f", as {total} was thrown"
            return f"{bet} wins {won}{why}. The {stake} bet {kept}."
        case Fate.LOST:
            return f"{bet} loses {stake}{commission and f' and {commission}'} on the {total}."
        case Fate.TIED:
            return f"{bet} ties on the {total}, so the {stake} stake comes back."
        case Fate.RETURNED:
            return f"{bet} was off, so its {stake} comes back."
        case Fate.TRAVELLED:
            again = f"another {total}"
            race = f"a 7 comes before {again}" if spot.against else f"{again} comes before a 7"
            return f"{bet} moves to the {total}. Its {stake} now wins if {race}."


def unpaid(before: Table, after: Table) -> dict[str, tuple[str, ...]]:
    """By name: why the throw between these tables didn't pay the bets that were off."""
    catalogue, said = spots(before.rules), dict[str, tuple[str, ...]]()
    for seat in before.seats:
        for key, bet in seat.bets.items():
            spot = catalogue[key]
            # Odds that were off come back, and their decision says so.
            if not after.last_roll or spot.parent or bet.works(spot, before.point):
                continue
            if (spot.family.resolve(bet.stage, before.point, after.last_roll).net or 0) > 0:
                why = (
                    "it was turned off"
                    if bet.called is False
                    else "such bets don't count on a game's first throw"
                )
                now = "counts from now on" if bet.works(spot, after.point) else "is still there"
                sentence = f"“{spot.name}” wasn't paid, as {why}. It {now}."
                said[seat.name] = (*said.get(seat.name, ()), sentence)
    return said


def throw(roll: Roll, outcome: Outcome) -> str:
    return {
        Outcome.NATURAL: f"{roll.total}, a natural",
        Outcome.CRAPS: f"{roll.total}, craps",
        Outcome.POINT_SET: f"The point is {roll.total}",
        Outcome.POINT_MADE: f"{roll.total}, point made",
        Outcome.SEVEN_OUT: "Seven out",
        Outcome.NO_DECISION: f"Roll is {roll.total}",
    }[outcome]


def chips_moved(table: Table, before: Seat, after: Seat) -> str:
    """What a player's own tap did to their bets, or nothing if it did nothing to them."""
    catalogue = spots(table.rules)
    changes = _changes(before, after)
    placed = {catalogue[key]: cents for key, cents in changes.items() if cents > 0}
    taken = {catalogue[key]: -cents for key, cents in changes.items() if cents < 0}
    if not placed and not taken:
        called = [key for key, bet in after.bets.items() if bet != before.bets[key]]
        return _calls({catalogue[key]: after.bets[key] for key in called}, table.point)
    said = [f"You took back {_sums(taken, 'from')}."] if taken else []
    if len(placed) == 1:
        (spot,) = placed
        said.append(_stands(spot, after.bets[spot.key], placed[spot], table))
    elif placed:
        said.append(f"You put {_sums(placed, 'on')}.")
        bets = {spot: after.bets[spot.key] for spot in placed}
        kinds = {spot.kind for spot in placed}  # a set also has bets that didn't grow
        off = {key for key, bet in after.bets.items() if bet.called is False}
        turned_off = [s.name for key, s in catalogue.items() if key in off and s.kind in kinds]
        waiting = [spot.name for spot, bet in bets.items() if _waits(spot, bet, table.point)]
        for names, state in ((turned_off, "turned off"), (waiting, "off until a point is set")):
            if names:
                who = "They" if set(names) == {spot.name for spot in placed} else listed(names)
                said.append(f"{who} {'are' if names[1:] else 'is'} {state}.")
    was, now = (_on_place_bets(seat, catalogue) for seat in (before, after))
    if was and now and was != now and sum(spot.kind is Kind.PLACE for spot in placed | taken) > 1:
        said.append(f"Your Place bets now total {short(now)}.")  # as the button for a set said
    commission = sum(after.commission(key) - before.commission(key) for key in changes)
    if commission and len(placed) != 1:
        said.append(
            f"{short(abs(commission))} commission {'is paid' if commission > 0 else 'comes back'}."
        )
    return " ".join(said)


def joined(spot: Spot, moved: Bet, there: Bet, point: int | None) -> str:
    """Chips that move onto a bet take its call. This says so, if theirs was another."""
    if all(moved.works(spot, puck) == there.works(spot, puck) for puck in (None, spot.number)):
        return ""
    if there.called is False:
        now = "off"
    elif _waits(spot, there, point):
        now = f"off {'only ' if moved.called is False else ''}until a point is set"
    elif there.called and spot.off_on_come_out:
        now = "on, even for first throws"
    else:
        now = "on" if moved.called is False else "off on first throws"
    return f"Like the rest of {spot.name}, the chips that you moved are now {now}."


def newly_bet(table: Table, before: Seat, after: Seat) -> Spot | None:
    """The spot that a tap added to, if it changed no other."""
    match [(key, cents) for key, cents in _changes(before, after).items() if cents]:
        case [(key, cents)] if cents > 0:
            return spots(table.rules)[key]
    return None


def _changes(before: Seat, after: Seat) -> dict[str, int]:
    return {key: after.stake(key) - before.stake(key) for key in {**before.bets, **after.bets}}


def _on_place_bets(seat: Seat, catalogue: Mapping[str, Spot]) -> int:
    return sum(bet.stake for key, bet in seat.bets.items() if catalogue[key].kind is Kind.PLACE)


def _sums(chips: Mapping[Spot, int], link: str) -> str:
    if len(chips) > 2 and all(spot.kind is Kind.PLACE for spot in chips):
        numbers = sorted(spot.number or 0 for spot in chips)
        return f"{short(sum(chips.values()))} {link} the {listed(list(map(str, numbers)))}"
    return ", ".join(f"{short(cents)} {link} {spot.name}" for spot, cents in chips.items())


def _calls(bets: Mapping[Spot, Bet], point: int | None) -> str:
    calls = {bet.called for bet in bets.values()}
    if len(bets) < 2 or len(calls) > 1:
        return " ".join(_call(spot, bet, point) for spot, bet in bets.items())
    if calls == {False}:
        return f"{len(bets)} bets are off, so they can't win or lose."
    if calls == {True}:
        return f"{len(bets)} bets are working, so they can win or lose on first throws too."
    if not (waiting := sum(_waits(spot, bet, point) for spot, bet in bets.items())):
        return f"{len(bets)} bets are on again."
    on = {spot: bet for spot, bet in bets.items() if not _waits(spot, bet, point)}
    rest = {spot: bet for spot, bet in bets.items() if spot not in on}
    off = f"{waiting} bets are off until a point is set." if waiting > 1 else _calls(rest, point)
    return f"{_calls(on, point)} {off}".strip()


def _call(spot: Spot, bet: Bet, point: int | None) -> str:
    if bet.called is False:
        return f"{spot.name} is off, so it can't win or lose."
    if not spot.off_on_come_out:
        return f"{spot.name} is on."
    if bet.called:
        return f"{spot.name} is working, so it can win or lose on first throws too."
    if point:
        return f"{spot.name} is on. As usual, it is off on first throws."
    return f"{spot.name} is off until a point is set."


def _stands(spot: Spot, bet: Bet, added: int, table: Table) -> str:
    """A bet that has just been added to, and the stake that would lose nothing to rounding."""
    point = table.point
    where = spot.name.lower() if table.rules.layout == "simple" else f"on {spot.name}"
    even = evened_up(spot, bet.stake, point)
    paid = f" and {short(bet.commission)} commission" if bet.commission else ""
    more = even - bet.stake
    loses_cents = more and table.rules.rounding == "dollar"
    advice = f" Add {short(more)}, or its wins are rounded down." if loses_cents else ""
    if bet.called is False:
        advice = f" It is turned off.{advice}"
    if _waits(spot, bet, point):
        advice += " It is off until a point is set."
    now = f"{short(bet.stake)}{paid}"
    if was := bet.stake - added:
        return f"You raised your bet {where} from {short(was)} to {now}.{advice}"
    return f"You now have {now} {where}. It pays {_pays(spot, point)}.{advice}"


def _pays(spot: Spot, point: int | None) -> Payout | str:
    if spot.parent and point and not spot.number:
        return Payout.of(odds_ratio(spot, point))
    # As the felt shows the Horn and its kin.
    return "; ".join(spot.pays.to_one) if spot.key in ("horn", "world") else spot.pays


def _waits(spot: Spot, bet: Bet, point: int | None) -> bool:
    return bet.called is None and not bet.works(spot, point)
