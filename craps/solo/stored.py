"""A session as JSON: the form that it takes in the cookie, the journal and a partial record."""

from dataclasses import replace
from fractions import Fraction

from craps.dice import TOTALS
from craps.errors import IllegalMove
from craps.formats.validation import Json, Value
from craps.money import LARGEST_AMOUNT
from craps.names import read_name
from craps.rules import POINTS
from craps.solo.session import (
    GAMES_KEPT,
    POTS_KEPT,
    Addition,
    Game,
    Ledger,
    Mode,
    Session,
    Settings,
    Shooter,
)
from craps.stats import Tally

# A game outlasts this once in 10^125.
_LONGEST_GAME = 1000


def dump_settings(settings: Settings) -> Json:
    return {"mode": settings.mode.value, "stake": settings.stake, "debt": settings.debt}


def load_settings(stored: Value) -> Settings:
    mode = stored["mode"].one_of(tuple(Mode))
    try:
        return Settings(mode, stored["stake"].whole(1, LARGEST_AMOUNT), stored["debt"].flag())
    except IllegalMove:
        raise stored.wrong("the settings of a solo mode") from None


def dump(session: Session) -> Json:
    ledger = session.ledger
    return {
        "settings": dump_settings(session.settings),
        "phrase": session.phrase,
        "counts": list(session.tally.counts),
        "ledger": {
            "games": ledger.games,
            "wins": ledger.wins,
            "wagered": ledger.wagered,
            "won": ledger.won,
            "predicted": list(ledger.predicted.as_integer_ratio()),
            "smallest_pot": ledger.smallest_pot,
            "largest_pot": ledger.largest_pot,
            "pots": list(ledger.pots),
            "results": ledger.results,
        },
        "games": [_dump_game(game) for game in session.games],
        "ended": session.ended,
        **({"two": _dump_two(session)} if session.is_for_two else {}),
    }


def load(stored: Value) -> Session:
    session = Session(
        settings=load_settings(stored["settings"]),
        phrase=stored["phrase"].text(),
        tally=Tally(stored["counts"].wholes(len(TOTALS), len(TOTALS))),
        ledger=_load_ledger(stored["ledger"]),
        games=tuple(_load_game(game) for game in stored["games"].items(GAMES_KEPT)),
        ended=stored["ended"].flag(),
    )
    return _load_two(session, stored["two"]) if session.is_for_two else session


def load_names(stored: Value) -> tuple[str, ...]:
    return tuple(map(read_name, stored.items(2, least=1)))


def _dump_two(session: Session) -> Json:
    return {
        "names": list(session.names),
        "phrases": list(session.phrases),
        "offered": session.offered,
        "agreed": session.agreed and _dump_game(session.agreed),
    }


def _load_two(session: Session, stored: Value) -> Session:
    first, second = stored["phrases"].items(2, 2)
    return replace(
        session,
        names=load_names(stored["names"]),
        phrases=(first.text(), second.text()),
        offered=stored["offered"].maybe(Value.whole),
        agreed=stored["agreed"].maybe(lambda game: _load_game(game, least_throws=0)),
    )


def _load_ledger(stored: Value) -> Ledger:
    pots, results = stored["pots"].wholes(POTS_KEPT), stored["results"].text()
    if len(results) != len(pots):
        raise stored["results"].wrong("a W or an L for each pot")
    return Ledger(
        games=stored["games"].whole(len(pots)),
        wins=stored["wins"].whole(),
        wagered=stored["wagered"].whole(),
        won=stored["won"].whole(),
        predicted=_load_fraction(stored["predicted"]),
        smallest_pot=stored["smallest_pot"].maybe(Value.whole),
        largest_pot=stored["largest_pot"].maybe(Value.whole),
        pots=pots,
        results=results,
    )


def _dump_game(game: Game) -> Json:
    return {
        "shooter": game.shooter.value,
        "first_throw": game.first_throw,
        "throws": game.throws,
        "point": game.point,
        "wager": game.wager,
        "predicted": list(game.predicted.as_integer_ratio()),
        "offer": game.offer,
        "wanted": game.wanted,
        "won": game.won,
        "balance_after": game.balance_after,
        **({"additions": list(map(list, game.additions))} if game.additions else {}),
    }


def _load_game(stored: Value, least_throws: int = 1) -> Game:
    additions = stored.get("additions").maybe(lambda each: each.items(_LONGEST_GAME)) or ()
    return Game(
        shooter=stored["shooter"].one_of(tuple(Shooter)),
        first_throw=stored["first_throw"].whole(1),
        throws=stored["throws"].whole(least_throws, _LONGEST_GAME),
        point=stored["point"].one_of((None, *POINTS)),
        wager=stored["wager"].whole(),
        predicted=_load_fraction(stored["predicted"]),
        offer=stored["offer"].maybe(Value.whole),
        wanted=stored["wanted"].whole(),
        won=stored["won"].maybe(Value.flag),
        balance_after=stored["balance_after"].signed(),
        additions=tuple(Addition(*each.wholes(3, 3)) for each in additions),
    )


def _load_fraction(stored: Value) -> Fraction:
    numerator, denominator = stored.items(2, 2)
    return Fraction(numerator.signed(), denominator.whole(1))
