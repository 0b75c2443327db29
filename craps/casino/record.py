"""A table's journal entries, its downloadable record, and the replay that checks one."""

from collections.abc import Callable, Sequence
from dataclasses import asdict

from craps import proof
from craps.casino import figures, version_1
from craps.casino.catalogue import spots
from craps.casino.house import FIELD_12, LAYOUTS, ODDS, HouseRules
from craps.casino.moves import Act, Move, play
from craps.casino.names import read_name
from craps.casino.night import MOST_PLAYERS, Night
from craps.casino.table import Table
from craps.dice import Dice, Roll
from craps.errors import IllegalMove
from craps.fairness import LONGEST_PHRASE, FairDice
from craps.shapes import Json, Value
from craps.text import count

KIND = "table"
VERSION = 2

MOST_MOVES = 100_000
# Past the limit, players may still leave and the host may still end the night.
_LONGEST_RECORD = MOST_MOVES + MOST_PLAYERS + 1
_MOST_SPOTS = len(spots(HouseRules()))


def thrown(before: Night, after: Night, dice: Dice) -> list[Roll]:
    return [dice(n) for n in range(before.throws + 1, after.throws + 1)]


def entry(move: Move, rolls: Sequence[Roll]) -> Json:
    fields = {
        "move": move.act.value,
        "player": move.player,
        "spot": move.spot or None,
        "cents": move.cents or None,
        "chips": dict(move.chips) or None,
        "text": move.text or None,
        "away": " ".join(map(str, sorted(move.away))) or None,
        "dice": proof.write_throws(rolls) or None,
    }
    return {key: value for key, value in fields.items() if value is not None}


def _read_move(recorded: Value, act: Act) -> Move:
    away = (recorded.get("away").maybe(Value.text) or "").split()
    if not all(word.isascii() and word.isdigit() and len(word) < 3 for word in away):
        raise recorded["away"].wrong("players' numbers")
    read_text = read_name if act is Act.JOIN else proof.read_phrase
    chips = recorded.get("chips").maybe(lambda each: each.fields(_MOST_SPOTS)) or {}
    return Move(
        act,
        recorded.get("player").maybe(Value.whole),
        recorded.get("spot").maybe(Value.text) or "",
        recorded.get("cents").maybe(Value.signed) or 0,
        read_text(recorded["text"]) if act in (Act.JOIN, Act.PHRASE) else "",
        frozenset(map(int, away)),
        {spot: cents.signed() for spot, cents in chips.items()},
    )


def write(night: Night, seed: bytes, entries: Sequence[Json], version_1_moves: int = 0) -> Json:
    """A night that was played wholly under version 1 keeps the record that it always had."""
    old = version_1_moves == len(entries)
    return {
        **proof.heading(KIND, 1 if old else VERSION, seed, night.phrase),
        "settings": asdict(night.table.rules),
        **({} if old else {"version_1_moves": version_1_moves}),
        "moves": list(entries),
        "figures": _figures(night, FairDice(seed, night.phrase)),
    }


def replay(record: Value, seed: bytes, check_time: Callable[[], None]) -> proof.Finding:
    """Say what was checked, or raise `Mismatch` at the first difference."""
    night, old = Night(Table(_read_rules(record["settings"]))), version_1.Replay()
    dice = FairDice(seed, record["phrase"].text(MOST_PLAYERS * (LONGEST_PHRASE + 1)))
    entries = record["moves"].items(_LONGEST_RECORD)
    old_moves = len(entries) if record["version"].raw == 1 else record["version_1_moves"].whole()
    for number, recorded in enumerate(entries, 1):
        before = night
        try:
            if number <= old_moves:
                word = recorded["move"].one_of(version_1.ACTS)
                act = Act.CHIPS if word in ("repeat", "full-odds") else Act(word)
                night = old.play(night, word, _read_move(recorded, act), dice)
            else:
                night = play(night, _read_move(recorded, recorded["move"].one_of(tuple(Act))), dice)
        except IllegalMove as refusal:
            raise proof.Mismatch(f"Move {number} breaks the rules: {refusal}") from None
        written = recorded.get("dice").maybe(Value.text) or ""
        proof.check_throws(written, thrown(before, night, dice), before.throws + 1)
        check_time()
    if not night.ended:
        raise proof.Mismatch("The moves run out before the night has ended.")
    proof.check_figures(record["phrase"], night.phrase)
    proof.check_figures(record["figures"], _figures(night, dice))
    return proof.all_follows(night.throws, f"for {count(len(night.players), 'player')}")


def _read_rules(settings: Value) -> HouseRules:
    try:
        return HouseRules(
            buy_in=settings["buy_in"].whole(),
            minimum=settings["minimum"].whole(),
            maximum=settings["maximum"].whole(),
            odds=settings["odds"].one_of(tuple(ODDS)),
            field_12=settings["field_12"].one_of(tuple(FIELD_12)),
            layout=settings["layout"].one_of(LAYOUTS),
        )
    except IllegalMove as refusal:
        raise proof.Mismatch(f"No table has these house rules. {refusal}") from None


def _figures(night: Night, dice: Dice) -> Json:
    return {
        "standings": [
            {
                "name": standing.player.name,
                "buy_ins": standing.player.buy_ins,
                **asdict(standing.account),
                "balance": standing.worth,
            }
            for standing in figures.standings(night)
        ],
        "kinds": {kind.name.lower(): asdict(each) for kind, each in figures.by_kind(night).items()},
        "longest_hand": asdict(night.longest_hand),
        **proof.dice_figures(night.tally, dice),
    }
