"""What a bet's stakes would be after a few wins and losses, as its real player has them."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import count, cycle

from craps.casino import HouseRules, Table
from craps.casino.spot import Kind
from craps.dice import Roll
from craps.money import DOLLAR, short
from craps.systems.player import StrategyPlayer
from craps.systems.strategy import SPOTS, Rule, Strategy, Then

_WIN, _LOSS, _THROW, _MADE, _SHOOTER = "win", "loss", "throw", "point made", "new shooter"
_POINT, _MAKES_IT, _MISSES_IT = 4, Roll(2, 2), Roll(1, 2)
_THROWS_SHOWN, _MOST_STEPS_SHOWN = 4, 6


def worked(rule: Rule, house: HouseRules) -> Iterator[tuple[str, str]]:
    """Each moment, and the bet after it. Any wait is taken to be over."""
    if Strategy("", (rule,)).why_unplayable(house):
        return
    player = StrategyPlayer(Strategy("", (replace(rule, wait=0),)), house, DOLLAR)
    memory, last, throws = player.start, "", count(1)
    table = replace(Table(house), point=_POINT, new_shooter=False)
    # Numbers that count together take turns to win. Else it is always the same one.
    keys = sorted(rule.keys, key=lambda key: key != "place-6")
    winners, groups = cycle(keys if rule.group else keys[:1]), player.groups
    if not rule.reactions:
        yield "Whenever it is bet", _sums(player.stakes_in_mind(memory))
        return
    yield "At first", _sums(player.stakes_in_mind(memory))
    for event in _events(rule):
        after = replace(table, last_roll=_MAKES_IT if event == _MADE else _MISSES_IT)
        key, has_bets = next(winners), any(player.stakes_in_mind(memory).values())
        on = f" on {_short_name(key)}" if keys[1:] else ""
        words = f"Then {'another' if event + on == last else 'a'} {event}{on}"
        if event == _SHOOTER and has_bets and _loses_to_a_seven(rule):
            all_lost = dict.fromkeys(groups.values(), -1)
            seven_out = player.notice(table, replace(after, new_shooter=True))
            memory = player.react_to(all_lost, seven_out, memory)
            words = "Then a 7 loses, and a new shooter starts"
        elif event == _SHOOTER:
            memory, words = player.dice_passed(memory), "With a new shooter"
        else:
            nets = {groups[key]: 1 if event == _WIN else -1} if event in (_WIN, _LOSS) else {}
            if nets and not has_bets:
                continue  # there is no bet to win or lose
            memory, last = player.react_to(nets, player.notice(table, after), memory), event + on
            if event == _THROW:
                words = f"After throw {next(throws)} with a point on"
            elif event == _MADE:
                words = "Then the point is made"
        yield words, _sums(player.stakes_in_mind(memory))


def _events(rule: Rule) -> list[str]:
    if rule.after_throw and not rule.goes_by_results:
        events = [_THROW] * _THROWS_SHOWN
    elif _loses_to_a_seven(rule):
        events = [_WIN] * max(_run(rule, rule.after_win), 3)
    else:
        events = [
            *[_WIN] * _run(rule, rule.after_win),
            *[_LOSS] * _run(rule, rule.after_loss),
            _WIN,
        ]
    return [*events, *[_MADE] * ("after_point" in rule.reactions), _SHOOTER]


def _run(rule: Rule, then: Then | int) -> int:
    """Long enough to show what follows the last step, if that is near."""
    return max(len(rule.steps), 2) if then == 1 and len(rule.steps) <= _MOST_STEPS_SHOWN else 2


def _loses_to_a_seven(rule: Rule) -> bool:
    return all(SPOTS[key].kind in (Kind.PLACE, Kind.BUY) for key in rule.keys)


def _short_name(key: str) -> str:
    spot = SPOTS[key]
    return f"the {spot.number}" if spot.kind is Kind.PLACE else spot.name


def _sums(stakes: dict[str, int]) -> str:
    total, sizes = sum(stakes.values()), set(stakes.values())
    if not total:
        return "No bet"
    if len(stakes) == 1:
        return short(total)
    if len(sizes) == 1:
        return f"{short(sizes.pop())} each"
    if len(stakes) == 2:
        return ", ".join(f"{short(cents)} on {_short_name(key)}" for key, cents in stakes.items())
    return f"{short(total)} in all"
