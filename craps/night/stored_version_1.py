"""Brings a room that version 1 of the database stored to the form that followed it."""

from collections.abc import Sequence

from craps.formats.validation import Json


def migrate(room: Json) -> Json:
    return room | {
        "night": migrate_night(room["night"]),
        "version_1_moves": room["moves"],
        "links": [_named("player secret expires", link) for link in room["links"]],
        "news": [_named("number throw sentence", news) for news in room["news"]],
    }


def migrate_night(night: Json) -> Json:
    shooter, throws = night["longest_hand"]
    return {
        "table": _table(night["table"]),
        "players": [_player(player) for player in night["players"]],
        "tally": {"counts": night["counts"]},
        "recent": night["recent"],
        "hand": _named("shooter throws", night["hand"]),
        "longest_hand": {"most": throws, "names": [shooter] if throws else []},
        "ended": night["ended"],
    }


def _player(player: Json) -> Json:
    return {key: value for key, value in player.items() if key != "placed"} | {
        "changes": [{"chips": chips} for chips in player["placed"]],
        "accounts": {kind: _named("bet won", each) for kind, each in player["accounts"].items()},
    }


def _table(table: Json) -> Json:
    return table | {
        "seats": [_seat(*seat) for seat in table["seats"]],
        "last_roll": table["last_roll"] or None,
        "decisions": [
            _named("name spot stake total fate net", each) for each in table["decisions"]
        ],
    }


def _seat(name: str, rack: int, bets: Json) -> Json:
    named = {spot: _named("stake called stage", bet) for spot, bet in bets.items()}
    return {"name": name, "rack": rack, "bets": named}


def _named(names: str, values: Sequence[object]) -> Json:
    return dict(zip(names.split(), values, strict=True))
