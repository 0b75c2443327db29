import csv
import hashlib

from craps.fairness import FairDice
from craps.web import downloads
from tests.web.visitor import Visitor


def counts(sheet):
    return [sheet.figure(f"rolled-{total}") for total in range(2, 13)]


def test_during_a_session_the_sheet_shows_only_what_has_been_thrown(visitor):
    visitor.start()
    thrown = max(visitor.roll_on(5).throws)
    sheet = visitor.get("/stats")
    assert "Unfinished" in sheet.words()
    assert (sum(counts(sheet)), sheet("#seed")) == (thrown, [])
    assert visitor.get("/stats.json").status == 409
    visitor.submit("button[value=stop]", page=sheet, action="stop")
    assert visitor.get("/stats")("#seed")


def test_the_seed_and_phrase_give_every_throw_and_the_whole_histogram(visitor, app):
    commitment = visitor.start().value("commitment")
    visitor.submit("#lucky", phrase=" <i>幸運</i> ")
    seen = visitor.roll_on(6).throws
    contents = app.session_interface.get_signing_serializer(app).loads(visitor.cookie)
    visitor.stop()
    sheet = visitor.get("/stats")
    seed = bytes.fromhex(sheet.value("seed"))
    assert hashlib.sha256(seed).hexdigest() == commitment
    assert seed.hex() not in str(contents)
    assert sheet.words("#phrase") == "<i>幸運</i>"
    dice = FairDice(seed, sheet.value("phrase"))
    assert seen == {n: f"{dice(n).first} {dice(n).second}" for n in seen}
    totals = [dice(n).total for n in range(1, 2001)]
    assert counts(sheet) == counts(visitor.get("/stats")) == [totals.count(t) for t in range(2, 13)]


def test_a_long_phrase_is_refused_and_kept(visitor):
    visitor.start()
    page = visitor.submit("#lucky", phrase="x" * 101)
    assert "up to 100 characters" in page.alert
    assert page("#lucky-phrase")[0]["value"] == "x" * 101


def test_with_no_games_the_pots_are_dashes_and_the_parts_are_in_order(visitor):
    visitor.start()
    sheet = visitor.stop()
    assert sheet.words(".tiles data") == "— — —"
    parts = ("Final game statistics", "Thank you for playing", "Distribution of dice rolls", "Chi-")
    places = [sheet.words().index(part) for part in parts]
    assert places == sorted(places)


def test_a_friend_can_read_an_ended_sheet_by_its_link_and_change_nothing(visitor, app):
    visitor.start()
    visitor.roll_on(4)
    visitor.stop()
    visitor.get("/stats")
    mine = visitor.submit("#name", name="Sarah <Brown>")
    link = mine("#share")[0]["value"]
    visitor.start("practice")
    friend = Visitor(app.test_client())
    theirs = friend.get(link)
    assert theirs.words(".sheet") == mine.words(".sheet")
    assert "Sarah <Brown>" in theirs.words(".byline")
    assert theirs("form") == []
    assert friend.get(f"{link}/stats.json").status == 200
    assert friend.get(link[:-1]).status == 404


def test_the_lobby_lists_the_last_five_sheets(visitor, script):
    script("34 " * 7)
    for games in range(1, 8):
        visitor.start("practice")
        visitor.roll_on(games)
        visitor.stop()
    listed = [each.get_text() for each in visitor.get("/")(".listing b")]
    assert listed == [f"Practice: {n} games, {n} won" for n in (7, 6, 5, 4, 3)]


def test_the_spreadsheet_has_a_row_for_every_game(visitor, script):
    script("45 16 " + "34 " * 119)
    visitor.start("house")
    visitor.roll_on(121, bet="2.50")
    body = visitor.get("/stats.csv").body
    rows = list(csv.reader(body.decode("utf-8-sig").split("\r\n")[:-1]))
    assert body.startswith(b"\xef\xbb\xbfGame,")
    assert rows[1] == ["1", "You", "2", "4+5 1+6", "Lost", "2.50", "5.00", "-2.50", "497.50"]
    assert (len(rows), rows[-1][-1]) == (121, "795.00")


def test_no_cell_can_become_a_formula():
    body = downloads.spreadsheet("x", [["=1+1", "@a", " -a", "a;=b", -5]]).data
    assert body.decode("utf-8-sig") == "'=1+1,'@a,' -a,a;'=b,-5\r\n"
