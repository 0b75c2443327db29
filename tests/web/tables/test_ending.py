"""The awards, the evening's score and the souvenir."""

import re

from tests.web.party import party


def win(host, *winners):
    for guest in winners:
        guest.bet("field", 5)
    for guest in winners:
        guest.do("ready")
    host.throw()
    return host.do("end")


def rematch(host, *guests):
    path = host.do("rematch").path
    for guest in (host, *guests):
        guest.table = path


def test_the_evenings_score_shares_ties_and_follows_a_new_name(app, script):
    script("11")
    ann, bo = party(app.test_client, "Ann", "Bo", laps="1")
    assert win(ann, ann, bo).words("#evening li") == "A Ann 1 B Bo 1"
    rematch(ann, bo)
    bo.submit("#rename", bo.look(), action="rename", name="Rob")
    assert win(ann, bo).words("#evening li") == "R Rob 2 A Ann 1"
    assert bo.get(f"{bo.table}/tv").words("#evening li") == "R Rob 2 A Ann 1"


def test_a_winner_who_misses_a_match_keeps_their_score(app, script):
    script("11")
    ann, bo = party(app.test_client, "Ann", "Bo", laps="1")
    bo.bet("field", 5)
    bo.do("ready")
    ann.throw()
    bo.do("leave")
    ann.do("end")
    rematch(ann)
    assert win(ann, ann).words("#evening li") == "Bo 1"
    rematch(ann)
    bo.join(ann.table, "Bob")
    assert win(ann, bo).words("#evening li") == "B Bob 2"


def test_the_sheet_names_the_winner_and_the_awards_only_once_play_has_ended(app, script):
    script("34")
    mum, sam = party(app.test_client, "Mum", "Sam", layout="party", minimum="5", laps="1")
    sam.bet("pass", 50)
    mum.throw()
    sheet = mum.get(f"{mum.table}/stats")
    assert (sheet.words("h1"), sheet("#steps, #awards, .winner")) == ("Statistics so far", [])
    mum.do("end")
    assert sam.look().words("#my-ending") == (
        "You won! +$50 Jackpot The biggest win on one throw: $50."
    )
    sheet = mum.get(f"{mum.table}/stats")
    assert sheet.words("h1") == "Sam wins the match"
    assert sheet.words("#awards :is(bdi, strong)") == "Sam Jackpot Mum Marathon arm"
    assert "Everyone started with $500." in sheet.words()
    assert not re.search(r"(?i)\b(rack|puck|come-out|pass|laps?)\b", sheet.words())


def test_the_sheet_says_how_many_throws_the_ending_took(app, script):
    script("33 45 26 34")
    (ann,) = party(app.test_client, "Ann")
    ann.bet("pass", 5)
    ann.throw(2)
    assert "After the end" not in ann.get(f"{ann.table}/stats").words(".footnote")
    ann.do("end")
    said = ann.get(f"{ann.table}/stats").words(".footnote")
    assert said.endswith(
        "for 2 throws. After the end, it took 2 more throws to decide the last bets."
    )


def test_losing_alone_is_not_called_coming_out_on_top(app, script):
    script("11")
    mum, sam = party(app.test_client, "Mum", "Sam")
    sam.bet("pass", 50)
    sam.do("ready")
    mum.throw()
    assert mum.do("end").words("#welcome-title") == "Only Sam made a bet"


def test_a_night_that_ends_before_any_bet_is_decided_has_no_winner(app, script):
    script("23")
    mum, sam = party(app.test_client, "Mum", "Sam")
    sam.bet("hard-6", 5)
    sam.do("ready")
    mum.throw()
    page = mum.do("end")
    assert page.words("#welcome-title") == "It ended before any bet won or lost"
    assert "1st" not in page.words("#podium")
    assert not page("#evening")
