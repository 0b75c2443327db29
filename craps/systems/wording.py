"""A strategy in the words that a player would use."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from craps.money import short
from craps.systems import stakes
from craps.systems.names import WHEN
from craps.systems.strategy import (
    FULL_ODDS,
    SETS,
    SPOTS,
    Rule,
    Strategy,
    Then,
    Timing,
    Until,
    spot_name,
)
from craps.text import count, listed

_SMALL_NUMBERS = ("no", "one", "two", "three", "four", "five", "six")
_THEN = {
    Then.PRESS: "add the starting bet again",
    Then.DOUBLE: "double the bet",
    Then.RESET: "start again",
    Then.TAKE_DOWN: "take it down until the next shooter",
}
_UNTIL = {Until.POINT_MADE: "has made a point", Until.FIVE_COUNT: "has lasted the five-count"}
_MOST_CHANGES_TOLD = 3
_SPOKEN = {
    "inside": "the inside numbers (5, 6, 8 and 9)",
    "outside": "the outside numbers (4, 5, 9 and 10)",
    "across": "the six numbers (4, 5, 6, 8, 9 and 10)",
    "six-and-eight": "the 6 and 8",
    "pass": "the pass line",
    "field": "the field",
}


def about(strategy: Strategy) -> str:
    return strategy.description or " ".join(_all(list(strategy.rules)))


def in_dollars(strategy: Strategy, unit: int) -> str:
    return " ".join(_all(list(stakes.in_dollars(strategy, unit))))


def _all(rules: list[Rule]) -> Iterator[str]:
    """Flat bets that are made at the same time share a sentence."""

    def timing(of: Rule) -> Timing | Rule:
        is_flat = not (of.steps[1:] or _can_change(of))
        return of.when if is_flat and not list(_conditions(replace(of, when=Timing.ALWAYS))) else of

    for number, (_, run) in enumerate(groupby(rules, timing)):
        first, *rest = run
        said = _rule(first, rules)
        if rest:
            bets = listed([_first_bet(each) for each in _joined([first, *rest])])
            said = f"Bet {', '.join([bets, *_conditions(first)])}."
        # So that it is clear which bet a press or a step belongs to.
        yield (
            f"Also {said[0].lower()}{said[1:]}" if number and any(map(_can_change, rules)) else said
        )


def _joined(flat: list[Rule]) -> Iterator[Rule]:
    """Neighbours with the same stake are said as one."""
    for _, alike in groupby(flat, lambda of: of if _is_one_set(of) else (of.units, of.dollars)):
        first, *rest = alike
        yield replace(first, spot=sum((each.named for each in rest), first.named))


def rule(of: Rule, within: Strategy) -> str:
    return _rule(of, list(within.rules))


def _rule(of: Rule, rules: list[Rule]) -> str:
    told = _told_by(of)
    opening = ", ".join([f"Bet {_first_bet(of)}", *_conditions(of)])
    if told:
        opening += "".join(_changes(of, told))
    elif of.steps[1:] and not _climbs(of):
        opening += ". It never moves on to its later steps"
    elif of.steps[1:]:
        rest = [_amount(of, n) for n in range(1, len(of.steps))]
        if of.steps[-1]:
            rest = [*(each.partition(" unit")[0] for each in rest[:-1]), rest[-1]]
        opening += f". Its next {'steps are' if rest[1:] else 'step is'} {listed(rest)}"
    return " ".join([f"{opening}.", *_afterwards(of, told), *_counting(of, rules)])


def _first_bet(of: Rule) -> str:
    return f"{_amount(of, 0) if of.steps[0] else 'nothing at first'} {_where(of)}"


def _is_one_set(of: Rule) -> bool:
    return len(of.named) == 1 and of.named[0] in SETS


def _amount(of: Rule, step: int) -> str:
    hundredths = int(of.steps[step] * 100)
    if not hundredths:
        return "nothing"
    if of.dollars is None:
        return "1 unit" if hundredths == 100 else f"{hundredths / 100:,g} units"
    return short(stakes.set_total(of.named[0], hundredths) if _is_one_set(of) else hundredths)


def _where(of: Rule) -> str:
    if _is_one_set(of):
        how = "on" if not of.steps[0] else "on each of" if of.dollars is None else "in all on"
        return f"{how} {_spots(of)}"
    return f"{'each ' if of.named[1:] and of.steps[0] else ''}on {_spots(of)}"


def _spots(of: Rule) -> str:
    return listed([_SPOKEN.get(name) or spot_name(SPOTS[name]) for name in of.named])


def _conditions(of: Rule) -> Iterator[str]:
    if of.at_most > 1:
        yield f"up to {of.at_most} at once"
    if of.odds:
        yield "with full odds" if of.odds == FULL_ODDS else f"with {of.odds}× odds"
    if of.when is not Timing.ALWAYS:
        yield WHEN[of.when].lower()
    if of.skip:
        yield "but not on the point"
    if isinstance(of.wait, Until):
        yield f"on a shooter who {_UNTIL[of.wait]}"
    elif of.wait:
        yield f"on a shooter who has made {count(of.wait, 'throw')}"
    if of.working is not None:
        what = "its odds " if of.odds else ""
        yield f"{what}{'working' if of.working else 'off'} on the come-out"


def _told_by(of: Rule) -> str:
    """Is "win" or "loss" if the ladder is short and is climbed only by those, a step at a time."""
    ways = {"win": (of.after_win, of.after_loss), "loss": (of.after_loss, of.after_win)}
    changes = len(list(groupby(of.steps))) - 1
    simple = (key for key, (on, other) in ways.items() if on == 1 and isinstance(other, Then))
    return next(simple, "") if 0 < changes <= _MOST_CHANGES_TOLD else ""


def _changes(of: Rule, told_by: str) -> Iterator[str]:
    runs, step = [len(list(run)) for _, run in groupby(of.steps)], 0
    one, many = ("loss", "losses") if told_by == "loss" else ("win", "wins")
    for length in runs[:-1]:
        after = f"{_number(length)} {'more' if step else one if length == 1 else many}"
        step += length
        then = f"make it {_amount(of, step)}" if of.steps[step] else "take it down"
        yield f". After {after}, {then}"
    if of.at_end == "reset":
        yield f". After {_number(runs[-1])} more, start again"


def _afterwards(of: Rule, told_by: str) -> Iterator[str]:
    for result, then in (("win", of.after_win), ("loss", of.after_loss)):
        if isinstance(then, Then):
            if then is not Then.SAME:
                yield f"After a {result}, {_THEN[then]}."
        elif result != told_by:
            steps = f"{_number(abs(then))} step{'s' if abs(then) > 1 else ''}"
            yield f"After a {result}, go {steps} {'forward' if then > 0 else 'back'}."
    if of.at_end == "reset" and of.has_ladder and not told_by:
        yield "After the last step, start again."
    if of.new_shooter == "reset" and _can_change(of):
        yield "Start again with each new shooter."


def _counting(of: Rule, rules: list[Rule]) -> Iterator[str]:
    if not _can_change(of):
        return
    if others := [each for each in rules if of.group and each.group == of.group and each is not of]:
        yield f"Wins and losses on {listed([_spots(each) for each in others])} count too."
    elif of.keys[1:] and not of.group:
        yield "Each bet counts its own wins and losses."
    elif of.keys[1:] and not _told_by(of):
        yield "A win or loss on one counts for them all."


def _climbs(of: Rule) -> bool:
    return any(isinstance(then, int) and then > 0 for then in (of.after_win, of.after_loss))


def _can_change(of: Rule) -> bool:
    return (of.after_win, of.after_loss) != (Then.SAME, Then.SAME)


def _number(n: int) -> str:
    return _SMALL_NUMBERS[n] if n < len(_SMALL_NUMBERS) else str(n)
