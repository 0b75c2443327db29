"""Follows a system's description as a careful player would, knowing nothing but its words."""

import re

from craps.systems import strategy_file
from craps.systems.names import SPOT_NAMES, word

SETS = {
    "the inside numbers (5, 6, 8 and 9)": (5, 6, 8, 9),
    "the outside numbers (4, 5, 9 and 10)": (4, 5, 9, 10),
    "the six numbers (4, 5, 6, 8, 9 and 10)": (4, 5, 6, 8, 9, 10),
    "the 6 and 8": (6, 8),
}
NUMBERS = {name: n for n, name in enumerate(["one", "two", "three", "four", "five", "six"], 1)}
EVENTS = {
    "After a win": "after_win",
    "After a loss": "after_loss",
    "After each throw with a point on": "after_throw",
    "After the point is made": "after_point",
}
THENS = {
    "add the starting bet again": "press",
    "double the bet": "double",
    "start again": "reset",
    "take it down until the next shooter": "take-down",
}
CONDITIONS = {
    r"up to (\d) at once": lambda n: {"at_most": n},
    r"with (full|\d+×) odds": lambda odds: {"odds": odds},
    r"once the point is set()": lambda _: {"when": "point-on"},
    r"before the point is set()": lambda _: {"when": "come-out"},
    r"only while the point is ((?:\d+, )*\d+(?: or \d+)?)": lambda said: {
        "points": re.findall(r"\d+", said)
    },
    r"but not on the point()": lambda _: {"skip": "point"},
    r"on a shooter who has made a point()": lambda _: {"wait": "point-made"},
    r"on a shooter who has lasted the five-count()": lambda _: {"wait": "five-count"},
    r"on a shooter who has made (\d+) throws?": lambda n: {"wait": n},
    r"(?:its odds )?(working|off) on the come-out": lambda on: {"working": on == "working"},
}
SUM = r"(?:\$[\d,]*\d(?:\.\d\d)?|nothing)"
STEP = rf"({SUM})(?: \(({SUM}) on the 6 or 8\))?"
# These only remind the reader of what every system does.
REMINDERS = (
    r"It never moves on.*|If one throw both wins.*|Odds are left out of that"
    r"|If .* down when the shooter changes.*|.*stay there|Each .* its own.*"
)


def follow(description):
    rules = []
    for said in re.split(r"(?:^| )(?:Bet|Also bet) ", description)[1:]:
        opening, *sentences = said.removesuffix(".").split(". ")
        conditions = {}
        for pattern, meaning in CONDITIONS.items():
            if found := re.search(f", {pattern}", opening):
                conditions |= meaning(found[1])
                opening = opening.replace(found[0], "")
        for bet in re.split(r"(?:, | and )(?=\$)", opening):
            rules += _bet(bet, sentences, conditions)
    betting = [rule for rule in rules if rule["dollars"]]
    return betting and strategy_file.load({"version": 3, "rules": _gathered(betting)})


def _bet(said, sentences, conditions):
    amount, how, where = re.fullmatch(rf"({SUM})( at first| each| in all|) on (.*)", said).groups()
    spots, keys, runs = _spots(where), dict(conditions), []
    ladder = [_stakes(spots, amount, how)]
    for sentence in sentences:
        event, _, then = sentence.partition(", ")
        counted = re.fullmatch(
            r"After (?!a |each )(\w+) (win|loss|throw|more)\w*( with a.*)?", event
        )
        if counted:
            keys |= {f"after_{counted[2]}": 1} if counted[2] != "more" else {}
            runs.append((_number(counted[1]), then))
            continue
        if climb := re.fullmatch(rf"(?:double it|add ({SUM})), up to {STEP}(.*)", then):
            keys[EVENTS[event]], top = 1, _stakes(spots, climb[2], climb[4], climb[3])
            while ladder[-1][spots[0]] < top[spots[0]]:
                ladder.append(
                    {s: n + (_cents(climb[1]) if climb[1] else n) for s, n in ladder[-1].items()}
                )
            assert ladder[-1] == top
        elif re.fullmatch(f"take {SUM} off, down to the first bet", then):
            keys[EVENTS[event]] = -1
        elif steps := re.fullmatch(
            r"Its next steps? (?:are|is) (.*?)( each| in all| on that.*|)", sentence
        ):
            found = re.findall(STEP, steps[1])
            ladder += [_stakes(spots, each, steps[2], six) for each, six in found]
        else:
            keys |= _keys(sentence, spots)
    for length, then in runs:
        ladder += ladder[-1:] * (length - 1)
        if then == "start again":
            keys["at_end"] = "reset"
        elif then == "take it down":
            ladder.append(dict.fromkeys(spots, 0))
        else:
            each, six, how = re.fullmatch(rf"make it {STEP}(.*)", then).groups()
            ladder.append(_stakes(spots, each, how, six))
    dollars = {spot: [step[spot] / 100 for step in ladder] for spot in spots}
    return [keys | {"spot": [s], "dollars": d if d[1:] else d[0]} for s, d in dollars.items()]


def _keys(sentence, spots):
    event, _, then = sentence.partition(", ")
    if steps := re.fullmatch(r"go (\w+) steps? (forward|back)", then):
        return {EVENTS[event]: _number(steps[1]) * (1 if steps[2] == "forward" else -1)}
    if event in EVENTS:
        return {EVENTS[event]: THENS[then]}
    if others := re.fullmatch("Wins and losses on (.*) count too", sentence):
        return {"with": {*spots, *_spots(others[1])}}
    if re.fullmatch(REMINDERS, sentence):
        return {}
    return {
        "Their wins and losses are counted together": {"with": set(spots)},
        "After the last step, start again": {"at_end": "reset"},
        "When it can't go any higher, start again": {"at_end": "reset"},
        "Start again with each new shooter": {"new_shooter": "reset"},
    }[sentence]


def _gathered(rules):
    groups = {spot: min(rule["with"]) for rule in rules for spot in rule.get("with", ())}
    gathered = {}
    for rule in rules:
        (spot,) = rule["spot"]
        rest = {k: v for k, v in rule.items() if k not in ("with", "spot")}
        rest["group"] = groups.get(spot, "")
        gathered.setdefault(repr(rest), rest | {"spot": []})["spot"].append(spot)
    return list(gathered.values())


def _spots(said):
    for name, numbers in SETS.items():
        said = said.replace(name, ", ".join(f"Place {n}" for n in numbers))
    names = re.split(r", | and (?!E\b)", said)
    return [SPOT_NAMES[word(name.removeprefix("the "))] for name in names]


def _stakes(spots, amount, how, on_six_and_eight=""):
    """A total is spread as a dealer would: the 6 and 8 get a fifth more, in sixes."""
    cents, sixes = _cents(amount), [spot for spot in spots if spot in ("place-6", "place-8")]
    if how != " in all":
        larger = _cents(on_six_and_eight or amount)
        return {spot: larger if spot in sixes else cents for spot in spots}
    for level in range(cents + 1):
        six = level if level < 500 else -(-(level * 6 // 5) // 600) * 600
        stakes = {spot: six if spot in sixes else level for spot in spots}
        if sum(stakes.values()) == cents:
            return stakes
    raise AssertionError(f"{amount} doesn't go on {spots}.")


def _cents(amount):
    return 0 if amount == "nothing" else round(100 * float(amount[1:].replace(",", "")))


def _number(said):
    return NUMBERS.get(said) or int(said)
