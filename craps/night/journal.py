"""A table's journal entries, and the downloadable record that is made of them."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, fields

from craps.casino.catalogue import spots
from craps.casino.chips import Calls, Chips
from craps.casino.house import HouseRules
from craps.dice import Dice, Roll, parse_rolls
from craps.fairness import FairDice
from craps.formats import record_format
from craps.formats.validation import Json, Value
from craps.names import read_name
from craps.night import figures
from craps.night.moves import BY_WORD, Join, Move
from craps.night.night import MOST_PLAYERS, Night

KIND = "table"
VERSION = 3
BY_HAND = "entered by hand"

MOST_MOVES = 100_000
# Past the limit, players may still leave and the host may still end the night.
LONGEST_RECORD = MOST_MOVES + MOST_PLAYERS + 1
_MOST_SPOTS = len(spots(HouseRules()))
_CALL_WORDS = {True: "on", False: "off", None: "custom"}
SETTINGS_OF_VERSION_1 = ("buy_in", "minimum", "maximum", "odds", "field_12", "layout")


def thrown(before: Night, after: Night, dice: Dice) -> list[Roll]:
    numbers = range(before.throws + 1, after.throws + 1)
    return [after.recent[-1][0] if after.own_dice else dice(n) for n in numbers]


def entry(move: Move, rolls: Sequence[Roll]) -> Json:
    written = {"move": move.word, **vars(move), "dice": record_format.write_throws(rolls)}
    if "away" in written:
        written["away"] = " ".join(map(str, sorted(written["away"])))
    if calls := written.pop("calls", None):
        written["calls"] = {spot: _CALL_WORDS[on] for spot, on in calls.items()}
    return {key: value for key, value in written.items() if value != ""}


def read_move(recorded: Value) -> Move:
    kind = BY_WORD[recorded["move"].one_of(tuple(BY_WORD))]
    readers: dict[str, Callable[[Value], object]] = {
        "player": Value.whole,
        "spot": Value.text,
        "cents": Value.signed,
        "chips": _read_chips,
        "calls": lambda calls: calls.maybe(_read_calls) or {},
        "text": read_name if kind is Join else record_format.read_phrase,
        "away": _read_away,
        "dice": _read_throw,
    }
    return kind(**{each.name: readers[each.name](recorded.get(each.name)) for each in fields(kind)})


def _read_throw(recorded: Value) -> Roll:
    if len(rolls := parse_rolls(recorded.text())) != 1:
        raise recorded.wrong("one throw, such as 34")
    return rolls[0]


def _read_chips(recorded: Value) -> Chips:
    return {spot: cents.signed() for spot, cents in recorded.fields(_MOST_SPOTS).items()}


def _read_calls(recorded: Value) -> Calls:
    meanings = {word: on for on, word in _CALL_WORDS.items()}
    calls = recorded.fields(_MOST_SPOTS)
    return {spot: meanings[word.one_of(tuple(meanings))] for spot, word in calls.items()}


def _read_away(recorded: Value) -> frozenset[int]:
    away = (recorded.maybe(Value.text) or "").split()
    if not all(word.isascii() and word.isdigit() and len(word) < 3 for word in away):
        raise recorded.wrong("players' numbers")
    return frozenset(map(int, away))


def write(night: Night, seed: bytes, entries: Sequence[Json], version_1_moves: int = 0) -> Json:
    """In the oldest version that holds it, so that a night keeps the record that it had."""
    old, settings = version_1_moves == len(entries), asdict(night.table.rules)
    version = 1 if old else VERSION if night.table.rules.is_party or night.own_dice else 2
    names = (player.name for player in night.players)  # which may have been corrected since
    moves = [e | {"text": next(names)} if e["move"] == Join.word else e for e in entries]
    heading = record_format.heading(KIND, version, seed, night.phrase)
    if night.own_dice:
        heading = {key: heading[key] for key in ("format", "version", "kind")} | {"dice": BY_HAND}
    return {
        **heading,
        "settings": {key: settings[key] for key in SETTINGS_OF_VERSION_1} if old else settings,
        **({} if old else {"version_1_moves": version_1_moves}),
        "moves": moves,
        "figures": final_figures(night, FairDice(seed, night.phrase)),
    }


def final_figures(night: Night, dice: Dice) -> Json:
    return {
        "standings": [
            {
                "name": standing.player.name,
                "buy_ins": standing.player.buy_ins,
                **asdict(standing.account),
                "balance": standing.worth,
            }
            for standing in sorted(figures.standings(night), key=lambda s: (-s.net, s.number))
        ],
        "kinds": {kind.name.lower(): asdict(each) for kind, each in figures.by_kind(night).items()},
        "longest_hand": {
            "shooter": next(iter(night.longest_hand.names), ""),
            "throws": night.longest_hand.most,
        },
        **record_format.dice_figures(night.tally, None if night.own_dice else dice),
    }
