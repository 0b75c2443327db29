"""A room as JSON, for the database. Only the server writes it, so its shape is trusted."""

from dataclasses import asdict
from typing import Any

from craps.casino.house import HouseRules
from craps.casino.payouts import Decision, Fate
from craps.casino.seat import Bet, Seat
from craps.casino.table import Table
from craps.dice import parse_rolls
from craps.formats.validation import Json
from craps.night.night import Account, Change, Hand, Night, Player
from craps.night.room import News, Room, SeatLink
from craps.rules import Outcome
from craps.stats import Tally


def dump(room: Room) -> Json:
    return {
        "code": room.code,
        "seed": room.seed.hex(),
        "night": dump_night(room.night),
        "version": room.version,
        "moves": room.moves,
        "version_1_moves": room.version_1_moves,
        "moved_at": room.moved_at,
        "tickets": room.tickets,
        "host": room.host,
        "ready": sorted(room.ready),
        "away": sorted(room.away),
        "removed": sorted(room.removed),
        "locked": room.locked,
        "last_call": room.last_call,
        "links": [(link.player, link.secret, link.expires) for link in room.links],
        "news": [(news.number, news.throw, news.sentence) for news in room.news],
        "notes": room.notes,
    }


def load(stored: Json) -> Room:
    converted: Json = {
        "seed": bytes.fromhex(stored["seed"]),
        "night": load_night(stored["night"]),
        "tickets": tuple(stored["tickets"]),
        **{key: frozenset(stored[key]) for key in ("ready", "away", "removed")},
        "links": tuple(SeatLink(*link) for link in stored["links"]),
        "news": tuple(News(*news) for news in stored["news"]),
    }
    return Room(**{"version_1_moves": stored["moves"]} | stored | converted)


def dump_night(night: Night) -> Json:
    return {
        "table": _dump_table(night.table),
        "players": [_dump_player(player) for player in night.players],
        "counts": night.tally.counts,
        "recent": [(str(roll), outcome.name) for roll, outcome in night.recent],
        "hand": (night.hand.shooter, night.hand.throws),
        "longest_hand": (night.longest_hand.shooter, night.longest_hand.throws),
        "ended": night.ended,
    }


def load_night(stored: Json) -> Night:
    return Night(
        _load_table(stored["table"]),
        tuple(_load_player(player) for player in stored["players"]),
        Tally(tuple(stored["counts"])),
        tuple((parse_rolls(roll)[0], Outcome[outcome]) for roll, outcome in stored["recent"]),
        Hand(*stored["hand"]),
        Hand(*stored["longest_hand"]),
        stored["ended"],
    )


def _dump_player(player: Player) -> Json:
    return {
        "name": player.name,
        "buy_ins": player.buy_ins,
        "phrase": player.phrase,
        "left": player.left,
        "cashed": player.cashed,
        "changes": [(change.chips, change.calls) for change in player.changes],
        "usual": player.usual,
        "accounts": {kind: (each.bet, each.won) for kind, each in player.accounts.items()},
        "risked": player.risked,
    }


def _load_player(stored: Json) -> Player:
    accounts = {kind: Account(*each) for kind, each in stored["accounts"].items()}
    changes = stored.get("changes") or [(chips, {}) for chips in stored.pop("placed", ())]
    converted: Json = {"changes": tuple(Change(*each) for each in changes), "accounts": accounts}
    return Player(**stored | converted)


def _dump_table(table: Table) -> Json:
    return {
        "rules": asdict(table.rules),
        "seats": [
            (seat.name, seat.rack, {key: _dump_bet(bet) for key, bet in seat.bets.items()})
            for seat in table.seats
        ],
        "point": table.point,
        "shooter": table.shooter,
        "new_shooter": table.new_shooter,
        "last_roll": str(table.last_roll or ""),
        "decisions": [(d.name, d.spot, d.stake, d.total, d.fate, d.net) for d in table.decisions],
    }


def _load_table(stored: Json) -> Table:
    return Table(
        HouseRules(**stored["rules"]),
        seats=tuple(
            Seat(name, rack, {key: _load_bet(*bet) for key, bet in bets.items()})
            for name, rack, bets in stored["seats"]
        ),
        point=stored["point"],
        shooter=stored["shooter"],
        new_shooter=stored["new_shooter"],
        last_roll=next(iter(parse_rolls(stored["last_roll"])), None),
        decisions=tuple(
            Decision(name, spot, stake, total, Fate(fate), net)
            for name, spot, stake, total, fate, net in stored["decisions"]
        ),
    )


def _dump_bet(bet: Bet) -> tuple[object, ...]:
    return (
        bet.stake,
        bet.called,
        sorted(bet.stage) if isinstance(bet.stage, frozenset) else bet.stage,
    )


def _load_bet(stake: int, called: bool | None, stage: Any) -> Bet:
    return Bet(stake, called, frozenset(stage) if isinstance(stage, list) else stage)
