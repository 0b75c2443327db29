import csv
import hashlib
import json

import pytest

from craps.fairness import FairDice
from craps.web import downloads
from tests.web.solo.hurry import roll_unseen
from tests.web.visitor import Visitor


def counts(sheet):
    return [sheet.figure(f"rolled-{total}") for total in range(2, 13)]


def test_during_a_session_the_sheet_shows_only_what_has_been_thrown(visitor):
    visitor.start()
    thrown = max(visitor.roll_on(5).throws)
    sheet = visitor.get("/stats")
    assert "isn't finished yet" in sheet.words()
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


def test_the_lobby_lists_the_last_five_sheets_and_folds_the_older_ones_away(visitor, script):
    script("34 " * 7)
    for games in range(1, 8):
        visitor.start("practice")
        visitor.roll_on(games)
        visitor.stop()
    lobby = visitor.get("/")
    listed = [each.get_text() for each in lobby(".listing b")]
    assert listed == [f"Just the dice: {n} games, {n} won" for n in (7, 6, 5, 4, 3)]
    assert lobby.words(".older b") == "Just the dice: 2 games, 2 won Just the dice: 1 game, 1 won"
    assert "keeps its last 100 sessions" in lobby.words()


@pytest.mark.parametrize("ended", [True, False])
def test_a_sheet_left_open_stays_with_its_game_and_can_be_named_later(visitor, script, ended):
    script("34 34")
    visitor.start("practice")
    visitor.roll_on(2)
    tab = visitor.stop() if ended else visitor.get(visitor.page("#tools a")[0]["href"])
    visitor.start()
    if not ended:
        visitor.submit("main form")
    links = {each.get_text(): each["href"] for each in tab("a")}
    assert visitor.get(links["Spreadsheet (CSV)"]).body.count(b"Won") == 2
    if ended:
        record = json.loads(visitor.get(links["Save the record"]).body)
        assert record["commitment"] == tab.value("commitment")
    assert (
        visitor.submit("#name", tab, name="Sky").words(".byline").startswith("Sky · Just the dice")
    )
    assert visitor.get(tab.path).value("commitment") == tab.value("commitment")
    assert "Sky" not in visitor.get("/stats").words(".byline")


def test_only_its_owner_can_name_a_sheet(visitor, app):
    visitor.start()
    address, _ = visitor.stop().form("#name")
    friend = Visitor(app.test_client())
    token = friend.start().form("#move")[1]["csrf_token"]
    assert friend.post(address, {"csrf_token": token, "name": "Mine"}).status == 403
    assert "Mine" not in friend.get(address).words()


def test_the_lobby_never_says_that_there_is_no_game_above_continue(visitor):
    sent_away = visitor.get("/play")
    assert "haven't started" in sent_away.alert
    visitor.start()
    back = visitor.get(sent_away.path)
    assert (back.alert, "Continue playing" in back.words()) == ("", True)


def test_the_sheet_so_far_accounts_for_the_money_in_the_pot(visitor, script):
    script("34 34 22")
    visitor.start()
    for bet in ("10", "5", "25"):
        visitor.roll(bet)
    sheet = visitor.get("/stats")
    assert [sheet.figure(id) for id in ("you-balance", "rival-balance", "pot")] == [
        480_00,
        470_00,
        50_00,
    ]
    assert "Each side's $25.00 has already come out of its balance" in sheet.words()
    assert "in the finished games" in sheet.words()


def test_the_spreadsheet_has_a_row_for_every_game(visitor, script):
    script("45 16 " + "34 " * 119)
    visitor.start("house")
    roll_unseen(visitor, ["2.50", ""] + ["2.50"] * 119)
    body = visitor.get("/stats.csv").body
    rows = list(csv.reader(body.decode("utf-8-sig").split("\r\n")[:-1]))
    assert body.startswith(b"\xef\xbb\xbfGame,")
    assert rows[1] == ["1", "You", "2", "4+5 1+6", "Lost", "2.50", "5.00", "-2.50", "497.50"]
    assert (len(rows), rows[-1][-1]) == (121, "795.00")


def test_no_cell_can_become_a_formula():
    body = downloads.spreadsheet("x", [["=1+1", "@a", " -a", "a;=b", -5]]).data
    assert body.decode("utf-8-sig") == "'=1+1,'@a,' -a,a;'=b,-5\r\n"


def test_the_histogram_of_2000_marks_the_part_of_each_bar_that_was_played(visitor, script):
    script("34 34 11")
    visitor.start("practice")
    visitor.roll_on(3)
    page = visitor.stop()
    assert sum(page.figure(f"rolled-{total}") for total in range(2, 13)) == 2000
    twos, sevens = (float(bar["height"][:-1]) for bar in page(".chart rect.played"))
    whole = float(page(".chart rect.counted")[5]["height"][:-1])
    assert (twos, sevens) == pytest.approx(
        [n * whole / page.figure("rolled-7") for n in (1, 2)], abs=0.01
    )


def test_end_and_print_on_an_old_sheet_goes_to_that_games_sheet(visitor):
    commitment = visitor.start("practice").value("commitment")
    visitor.roll()
    old_sheet = visitor.get("/stats")
    visitor.start()
    visitor.submit("main form")
    address, fields = old_sheet.form("button[value=stop]")
    answer = visitor.client.post(address, data=fields | {"action": "stop"})
    assert answer.location.endswith("#print")
    sheet = visitor.submit("button[value=stop]", old_sheet, action="stop")
    assert (sheet.value("commitment"), sheet.has("seed")) == (commitment, True)
    assert visitor.get("/play").has("move")


def test_end_and_print_on_a_game_that_was_replaced_unplayed_says_that_it_has_no_sheet(visitor):
    visitor.start("practice")
    old_sheet = visitor.get("/stats")
    visitor.start()
    assert "no statistics" in visitor.submit("button[value=stop]", old_sheet, action="stop").alert
    assert visitor.get("/play").has("move")


def test_stop_leads_to_no_sheet_of_another_browser(app, visitor):
    theirs = visitor.start().form("#move")[1]["game"]
    visitor.stop()
    other = Visitor(app.test_client())
    other.start()
    assert "no statistics" in other.submit("#move", action="stop", game=theirs).alert


def test_the_sheet_says_what_the_bets_do_on_average_and_how_lucky_the_player_was(visitor, script):
    script("11")
    visitor.start()
    visitor.roll("100")
    sheet = visitor.stop()
    # The shooter loses 7/495 of a bet on average.
    assert (sheet.figure("predicted"), sheet.figure("luck")) == (-1_41, -98_59)
    assert (
        "With average luck, you would have lost $1.41 on these bets. "
        "You lost $100.00, so you were unlucky by $98.59."
    ) in sheet.words()
