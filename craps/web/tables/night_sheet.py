"""The night's statistics, spreadsheet and record."""

from collections.abc import Iterator

from flask import Blueprint, Response, render_template, url_for

from craps.casino.spot import Kind
from craps.fairness import commitment
from craps.lab import dice_lesson
from craps.lab.luck import predicted_and_luck
from craps.money import short
from craps.night import figures, journal
from craps.night.badges import badges
from craps.night.night import Night
from craps.night.room import Room
from craps.ranking import who
from craps.stats import Histogram
from craps.store import table_sql
from craps.store.retention import TABLES
from craps.text import count
from craps.web import charts, downloads
from craps.web.errors import Refusal
from craps.web.site import share, site
from craps.web.tables import lookup, worth_chart
from craps.web.tables.podium_view import PodiumView

blueprint = Blueprint("night_sheet", __name__)


@blueprint.get("/tables/<code>/stats")
def show(code: str) -> str:
    room = lookup.find(code)
    night, marks = room.night, badges(room)
    histogram = Histogram.of(night.tally, room.dice, ended=night.ended and not night.own_dice)
    own_throws = Histogram.all_played(night.tally)
    worths = worth_chart.history(
        night, table_sql.worths(site().database, room.code, worth_chart.stride(night))
    )
    if room.is_party and any(each.buy_ins > 1 for each in night.players):
        entries = table_sql.entries(site().database, room.code)
        worths = worth_chart.less_loans(night, worths, entries)
    ranked = figures.standings(night)
    winners = {each.number for each in ranked if night.ended and each.place == 1}
    return render_template(
        "tables/sheet.html",
        code=room.code,
        moved_at=room.moved_at,
        night=night,
        rematch=room.rematch,
        viewer=lookup.my_number(room),
        badges=marks,
        podium=PodiumView(room, None) if night.ended else None,
        standings=[(each, *predicted_and_luck(night, each)) for each in ranked],
        footnote=_footnote(night),
        kinds={_heading(night, kind): each for kind, each in figures.by_kind(night).items()},
        worths=worth_chart.sample(worths),
        worth_chart=worth_chart.draw(worths, marks, winners) if night.throws else None,
        histogram=histogram,
        dice_chart=charts.histogram(histogram),
        own_throws=own_throws,
        own_chart=charts.histogram(own_throws),
        commitment=None if night.own_dice else commitment(room.seed),
        seed=room.seed.hex() if night.ended and not night.own_dice else None,
        real_dice_verdict=dice_lesson.verdict(histogram.fit),
        phrase=night.phrase,
        share=share(url_for(".show", code=room.code)),
        lifetime_days=TABLES.days,
    )


@blueprint.get("/tables/<code>/onward")
def onward(code: str) -> str:
    room = lookup.find(code, present=False)
    return render_template("tables/onward.html", code=room.code, rematch=room.rematch)


@blueprint.get("/tables/<code>/stats.csv")
def spreadsheet(code: str) -> Response:
    room = lookup.find(code)
    return downloads.spreadsheet(_filename(room), _rows(room.night))


@blueprint.get("/tables/<code>/stats.json")
def download_record(code: str) -> Response:
    room = lookup.find(code)
    if not room.night.ended:
        raise Refusal(
            409,
            "Not yet",
            "You can download the record once play has ended"
            + ("." if room.night.own_dice else ", because it shows the secret seed."),
        )
    entries = table_sql.entries(site().database, room.code)
    written = journal.write(room.night, room.seed, entries, room.version_1_moves)
    return downloads.record(_filename(room), written)


def _heading(night: Night, kind: Kind) -> str:
    rules = night.table.rules
    if rules.is_party:
        return "Yes and No" if kind is Kind.LINE else "Guesses"
    return kind.one_sided if rules.is_crapless else kind


def _footnote(night: Night) -> str:
    rules, hand = night.table.rules, night.longest_hand
    holders = hand.most and f"{who(hand.names)}{' each' if hand.names[1:] else ''}"
    bought_more = any(each.buy_ins > 1 for each in night.players)
    last = night.throws_in_feats - sum(each.feats.throws for each in night.players)
    said = {
        f"A buy-in is {short(rules.buy_in)} to play with.": not rules.is_party,
        f"Everyone started with {short(rules.buy_in)}.": rules.is_party,
        "The result and the race leave out borrowed money.": bought_more and rules.is_party,
        "A later buy-in shows in the race as a jump.": bought_more and not rules.is_party,
        "Betting $10 three times counts as $30.": True,
        "The amount won, or paid out, includes the bets themselves.": True,
        "The expected result is what average luck would bring.": True,
        "Luck is how much better or worse a player did than that.": True,
        "This table rounds winnings down to the dollar, which lowers that average.": rules.rounding
        == "dollar",
        "This table is crapless.": rules.is_crapless,
        "Commission counts as bet.": rules.commission == "up-front" and rules.layout == "full",
        "A balance includes the chips that are still on the table.": not night.ended,
        f"{holders} held the dice longest, for {count(hand.most, 'throw')}.": hand.most,
        f"After the end, it took {count(last, 'more throw')} to decide the last bets.": last,
        f"At the end, {short(night.returned)} of undecided bets was returned.": night.returned,
    }
    return " ".join(sentence for sentence, applies in said.items() if applies)


def _filename(room: Room) -> str:
    return f"craps-table-{room.code}"


def _rows(night: Night) -> Iterator[list[downloads.Cell]]:
    sums = ("Bought in", "Bet", "Won", "Final balance", "Net", "Predicted", "Luck")
    yield ["Player", "Buy-ins", *(f"{s} ($)" for s in sums), *(f"Net: {kind} ($)" for kind in Kind)]
    for each in figures.standings(night):
        accounts = each.player.accounts
        cents = [each.bought, each.account.bet, each.account.won, each.worth, each.net]
        cents += predicted_and_luck(night, each)
        cents += [accounts[kind.name].net if kind.name in accounts else 0 for kind in Kind]
        yield [each.player.name, each.player.buy_ins, *map(downloads.dollars_cell, cents)]
