"""A strategy in the words that a player would use."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, pairwise
from typing import Any

from craps.money import DOLLAR, short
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
_EVENTS = {
    "after_win": "After a win",
    "after_loss": "After a loss",
    "after_throw": "After each throw with a point on",
    "after_point": "After the point is made",
}
_COUNTED = {
    "after_win": ("win", "wins"),
    "after_loss": ("loss", "losses"),
    "after_throw": ("throw with a point on", "throws with a point on"),
}
_MOST_CHANGES_TOLD = 3
_DOUBLE = "double"
_SPOKEN = {
    "inside": "the inside numbers (5, 6, 8 and 9)",
    "outside": "the outside numbers (4, 5, 9 and 10)",
    "across": "the six numbers (4, 5, 6, 8, 9 and 10)",
    "six-and-eight": "the 6 and 8",
    "pass": "the pass line",
    "field": "the field",
}


def about(strategy: Strategy) -> str:
    if strategy.description:
        return strategy.description
    return " ".join(_all(strategy.rules)) if strategy.has_units else in_dollars(strategy, 0)


def in_dollars(strategy: Strategy, unit: int) -> str:
    return " ".join(_all(list(stakes.in_dollars(strategy, unit))))


def _all(rules: Sequence[Rule]) -> Iterator[str]:
    """Flat bets that are made at the same time share a sentence."""

    def timing(of: Rule) -> Timing | Rule:
        is_flat = not (of.steps[1:] or of.reactions)
        return of.when if is_flat and not list(_conditions(replace(of, when=Timing.ALWAYS))) else of

    for number, (_, run) in enumerate(groupby(rules, timing)):
        first, *rest = run
        said = rule(first, rules)
        if rest:
            bets = listed([_first_bet(each) for each in _joined([first, *rest])])
            said = f"Bet {', '.join([bets, *_conditions(first)])}."
        # So that it is clear which bet a press or a step belongs to.
        yield (
            f"Also {said[0].lower()}{said[1:]}"
            if number and any(each.reactions for each in rules)
            else said
        )


def _joined(flat: list[Rule]) -> Iterator[Rule]:
    """Neighbours with the same stake are said as one."""
    for _, alike in groupby(flat, lambda of: of if _is_one_set(of) else (of.units, of.dollars)):
        first, *rest = alike
        yield replace(first, spot=sum((each.named for each in rest), first.named))


def rule(of: Rule, rules: Sequence[Rule]) -> str:
    others = [each for each in rules if of.group and each.group == of.group and each is not of]
    said = [", ".join([f"Bet {_first_bet(of)}", *_conditions(of)]) + "."]
    if of.has_ladder and not (of.steps[1:] and _climbs(of)):
        said += ["It never moves on to its later steps."] if of.steps[1:] else []
        of = _first_step_only(of)
    told, pace = _told_by(of), _pace(of)
    said += _counting(of, others)
    if told:
        said += _changes(of, told, is_alone=not others)
    elif of.steps[1:] and not pace:
        rest = [_later(of, step) for step in range(1, len(of.steps))]
        if of.dollars is None and of.steps[-1]:
            rest = [*(each.partition(" unit")[0] for each in rest[:-1]), rest[-1]]
        said.append(f"Its next {'steps are' if rest[1:] else 'step is'} {listed(rest)}{_each(of)}.")
    said += _afterwards(of, told, "" if told else pace, is_alone=not others)
    if (of.at_most > 1 or (of.odds and others)) and of.goes_by_results:
        said.append("If one throw both wins and loses bets, it counts as whichever is more money.")
        said += ["Odds are left out of that."] if of.odds else []
    return " ".join(said)


def _pace(of: Rule) -> str:
    """What a step does, if a long ladder always doubles or always adds the same."""
    moves = sorted(then for then in of.reactions.values() if isinstance(then, int))
    if of.dollars is None or len(of.steps) <= _MOST_CHANGES_TOLD or not of.steps[0]:
        return ""
    pairs = [pair for steps in stakes.stakes(of, DOLLAR).values() for pair in pairwise(steps)]
    if moves == [1] and all(after == 2 * before for before, after in pairs):
        return _DOUBLE
    gaps = {after - before for before, after in pairs}
    is_even = moves in ([1], [-1, 1]) and len(gaps) == 1 and min(gaps) > 0
    return short(gaps.pop()) if is_even and not _is_one_set(of) else ""


def _first_step_only(of: Rule) -> Rule:
    """As far as its reactions go. One that starts at nothing can't be cut to a single step."""
    idle: dict[str, Any] = {
        key: 0 if key == "after_throw" else Then.SAME
        for key, then in of.reactions.items()
        if isinstance(then, int)
    }
    idle["units" if of.dollars is None else "dollars"] = of.steps[0]
    return replace(of, **idle) if of.steps[0] else Rule(of.spot)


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


def _later(of: Rule, step: int) -> str:
    """Where each number of a set climbs on its own, a total for the set would be untrue."""
    if not (_climbs_apart(of) and _is_one_set(of) and of.dollars is not None and of.steps[step]):
        return _amount(of, step)
    by_spot = stakes.stakes(of, DOLLAR)
    most, least = (pick(steps[step] for steps in by_spot.values()) for pick in (max, min))
    return short(least) + (f" ({short(most)} on the 6 or 8)" if most != least else "")


def _each(of: Rule) -> str:
    if _climbs_apart(of):
        return " on that number" if _is_one_set(of) else " on that bet"
    if not of.keys[1:]:
        return ""
    return " in all" if _is_one_set(of) and of.dollars is not None else " each"


def _climbs_apart(of: Rule) -> bool:
    return bool(of.keys[1:]) and not of.group and of.goes_by_results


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
    if of.when is not Timing.ALWAYS and not of.points:
        yield WHEN[of.when].lower()
    if of.points:
        yield f"only while the point is {listed([str(n) for n in of.points], 'or')}"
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
    """The one key that climbs the ladder, if it is short and is climbed a step at a time."""
    moves = {key: then for key, then in of.reactions.items() if isinstance(then, int)}
    changes = len(list(groupby(of.steps))) - 1
    is_simple = list(moves.values()) == [1] and moves.keys() <= _COUNTED.keys()
    return next(iter(moves)) if is_simple and 0 < changes <= _MOST_CHANGES_TOLD else ""


def _changes(of: Rule, told_by: str, *, is_alone: bool) -> Iterator[str]:
    runs, step = [len(list(run)) for _, run in groupby(of.steps)], 0
    one, many = _COUNTED[told_by]
    # With nothing left on the table, nothing more can win or lose.
    sticks = is_alone and told_by != "after_throw" and not any(SPOTS[k].travels for k in of.keys)
    for length in runs[:-1]:
        after = f"After {_number(length)} {'more' if step else one if length == 1 else many}"
        step += length
        if of.steps[step]:
            yield f"{after}, make it {_later(of, step)}{_each(of)}."
        else:
            yield f"{after}, take it down."
            if sticks:
                return
    if of.at_end == "reset":
        yield f"After {_number(runs[-1])} more, start again."


def _afterwards(of: Rule, told_by: str, pace: str, *, is_alone: bool) -> Iterator[str]:
    for key, then in of.reactions.items():
        if isinstance(then, Then):
            yield f"{_EVENTS[key]}, {_THEN[then]}."
        elif pace and then > 0:
            does = "double it" if pace == _DOUBLE else f"add {pace}"
            yield f"{_EVENTS[key]}, {does}, up to {_later(of, len(of.steps) - 1)}{_each(of)}."
        elif pace:
            yield f"{_EVENTS[key]}, take {pace} off, down to the first bet."
        elif key != told_by:
            steps = f"{_number(abs(then))} step{'s' if abs(then) > 1 else ''}"
            yield f"{_EVENTS[key]}, go {steps} {'forward' if then > 0 else 'back'}."
    if pace and of.at_end == "reset":
        yield "When it can't go any higher, start again."
    elif of.steps[1:] and not told_by and not pace:
        yield f"After the last step, {'start again' if of.at_end == 'reset' else 'stay there'}."
    if set(of.reactions.values()) <= {Then.TAKE_DOWN}:
        return
    if of.new_shooter == "reset":
        yield "Start again with each new shooter."
    elif not all(of.steps):
        what = "it is" if is_alone else "all of those bets are"
        yield f"If {what} down when the shooter changes, start again."


def _counting(of: Rule, others: list[Rule]) -> Iterator[str]:
    if not (of.goes_by_results or (others and of.reactions)):
        return
    if others:
        yield f"Wins and losses on {listed([_spots(each) for each in others])} count too."
    elif _climbs_apart(of):
        yield f"Each {'number' if _is_one_set(of) else 'bet'} counts its own wins and losses."
    elif of.keys[1:]:
        yield "Their wins and losses are counted together."


def _climbs(of: Rule) -> bool:
    return any(isinstance(then, int) and then > 0 for then in of.reactions.values())


def _number(n: int) -> str:
    return _SMALL_NUMBERS[n] if n < len(_SMALL_NUMBERS) else str(n)
