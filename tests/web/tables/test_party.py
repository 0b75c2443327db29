"""A party, played by its own buttons."""

import io
import json
import re

import pytest

from craps.verifier import verify
from tests.web.party import only, party


def family(app, *names, laps="1", **rules):
    return party(app.test_client, *names, layout="party", minimum="5", laps=laps, **rules)


def pressed(guest):
    return [each.b.text for each in guest.look()("#bet [aria-pressed=true]")]


def stakes(guest):
    return [each.get_text() for each in guest.look()("#stakes button:not([disabled])")]


def on_tv(guest, selector):
    return guest.twin().get(f"{guest.table}/tv").words(selector)


def test_an_answer_takes_two_taps_in_either_order_and_nothing_is_chosen_in_advance(app):
    mum, sam = family(app, "Mum", "Sam")
    assert [each.look().words("#question") for each in (mum, sam)] == [
        "Will you win?",
        "Will Mum win?",
    ]
    assert pressed(sam) == []
    assert sam.choose("Yes").figure("rack") == 500_00
    assert sam.choose("$50").figure("rack") == 450_00
    assert mum.choose("$25", "No").figure("rack") == 475_00
    assert (pressed(mum), pressed(sam)) == (["No", "$25"], ["Yes", "$50"])


def test_an_answer_can_be_changed_until_the_throw(app, script):
    script("33")
    mum, sam = family(app, "Mum", "Sam")
    assert sam.choose("Yes", "$100", "No", "No", "$25").figure("rack") == 475_00
    assert (sam.choose("Sit out").figure("rack"), pressed(sam)) == (500_00, ["Sit out"])
    before = sam.choose("No", "$50")
    mum.throw()
    assert "already been thrown" in sam.submit("#bet", before, spot="pass").alert
    assert "has begun" in sam.submit("#bet", sam.look(), spot="pass").alert
    assert sam.look().words("#question, #my-bet") == "Mum needs a 6 before a 7 You bet $50 on No."


def test_each_player_has_one_guess_which_moves_and_says_what_it_would_win(app, script):
    script("33 45")
    (mum,) = family(app, "Mum")
    wins = [each.get_text() for each in mum.throw()("#guesses [name=spot] span")]
    assert wins == [f"+${5 * odds}" for odds in (35, 17, 11, 8, 6, 5, 6, 8, 11, 17, 35)]
    assert mum.choose("12", "No guess").figure("rack") == 500_00
    assert (mum.choose("4", "9", "9").figure("rack"), pressed(mum)) == (495_00, ["9"])
    page = mum.throw()
    assert (page.figure("rack"), pressed(mum)) == (540_00, [])
    assert page.words("#outcome") == "It's 9. You win $40 You guessed 9, and you were right!"


def test_the_rules_still_take_any_amount(app, script):
    script("56")
    mum, sam = family(app, "Mum", "Sam")
    sam.bet("pass", 37)
    sam.bet("guess-11", 10)
    sam.bet("guess-2", 6)
    mum.throw()
    assert sam.look().figure("worth") == 500_00 + 37_00 + 170_00 - 6_00


def test_before_a_game_the_shooter_sees_who_is_thinking_and_can_count_them_down(app, script, clock):
    script("33")
    mum, sam, dad = family(app, "Mum", "Sam", "Dad")
    only([mum, sam], clock, 90)  # Dad's phone locks itself
    assert mum.choose("Yes", "$25").words("#status") == "Sam and Dad are still thinking."
    sam.choose("No")
    assert not mum.throw().throws
    clock.wait(9)
    assert (sam.choose("$50").figure("rack"), sam.page.throws) == (450_00, {})
    clock.wait(1)
    assert mum.look().throws
    assert dad.look().words("#my-bet") == "You have no bet on this game."


def test_a_phone_that_slept_through_one_countdown_causes_no_more_until_it_is_back(
    app, script, clock
):
    script("34 34")
    mum, dad = family(app, "Mum", "Dad")
    only([mum], clock, 90)
    mum.throw()
    clock.wait(10)
    assert len(mum.throw().throws) == 2
    assert pressed(dad) == []
    assert len(mum.throw().throws) == 2


@pytest.mark.parametrize("sam_guesses", [True, False])
def test_the_dice_unlock_when_all_have_guessed_or_four_seconds_after_they_landed(
    app, script, clock, sam_guesses
):
    script("33 45")
    mum, sam = family(app, "Mum", "Sam")
    sam.choose("Sit out")
    assert mum.throw()("#roll")[0]["data-locked-ms"] == "5000"
    if sam_guesses:
        sam.choose("5")
    else:
        clock.wait(5)
    assert not mum.look()("#roll[data-locked-ms]")
    assert len(mum.throw().throws) == 2


def test_a_roll_that_comes_while_the_dice_are_locked_waits_for_them(app, script, clock):
    script("33 45")
    mum, sam = family(app, "Mum", "Sam")
    sam.choose("Sit out")
    mum.throw()
    clock.wait(4)
    assert len(mum.throw().throws) == 1
    clock.wait(1)
    assert len(sam.look().throws) == 2


@pytest.mark.parametrize(("throw", "rack"), [("45", 495_00), ("33", 500_00), ("34", 500_00)])
def test_a_late_guess_counts_for_the_next_throw_unless_the_game_ended(
    app, script, clock, throw, rack
):
    script(f"33 {throw}")
    mum, sam = family(app, "Mum", "Sam")
    sam.choose("Sit out")
    mum.throw()
    before = sam.look()
    clock.wait(5)
    mum.throw()
    page = sam.submit("#bet", before, spot="guess-8")
    assert (page.figure("rack"), bool(page.alert)) == (rack, rack == 500_00)


def test_a_double_six_beats_the_shooter_and_only_returns_a_no(app, script):
    script("66")
    mum, sam = family(app, "Grandma", "Sam")
    sam.choose("No", "$50")
    mum.choose("Yes", "$25")
    assert mum.throw().figure("rack") == 475_00
    said = "Double six! Grandma loses, and No gets its money back."
    assert (sam.look().words("#results"), sam.page.figure("rack")) == (said, 500_00)


def test_all_in_is_for_the_last_shooters_hand_only_and_stops_at_the_maximum(app, script):
    script("33 34 33 34 33 34")
    mum, sam = family(app, "Mum", "Sam", laps="2", maximum="400")
    for shooter, other in [(mum, sam), (sam, mum), (mum, sam)]:
        assert stakes(sam) == ["$25", "$50", "$100"]
        other.choose("Sit out")
        shooter.throw()
        other.choose("No guess")
        shooter.throw()
    assert stakes(mum) == ["$25", "$50", "$100", "All in $400"]
    assert mum.choose("All in", "Yes").figure("rack") == 100_00
    assert on_tv(mum, "#shooters-left") == "Last shooter!"


def test_someone_with_less_than_25_dollars_can_bet_what_they_have(app, script):
    script("11")
    (mum,) = family(app, "Mum", laps="2")
    mum.bet("pass", 483)
    mum.throw()
    assert stakes(mum) == ["$17 all you can"]
    assert "you only have $17" in mum.do("stake 2500").alert
    assert mum.choose("$17", "No").figure("rack") == 0


def test_nobody_is_knocked_out_and_every_hundred_counts_against_them(app, script):
    script("11 11 11 33 34 33 34")
    mum, sam = family(app, "Mum", "Sam")
    for stake in (500, 100, 100):
        sam.bet("pass", stake)
        mum.throw()
        if len(mum.page.throws) < 3:
            assert sam.do("buy-in").figure("rack") == 100_00
    sam.choose("Sit out")
    mum.throw(2)
    assert sam.look().words("#turn").startswith("Your throw, Sam")
    mum.choose("No", "$25")
    sam.throw()
    mum.choose("7")
    podium = sam.throw()("#podium > li")
    assert [re.search(r"[+−]\$\d+", each.get_text())[0] for each in podium] == ["+$50", "−$700"]
    record = mum.get(f"{mum.table}/stats.json")
    assert json.loads(record.body)["version"] == 3
    assert verify(io.BytesIO(record.body)).holds


def test_the_television_follows_the_answers_the_guesses_and_the_winners(app, script):
    script("33 45 33")
    mum, sam, dad = family(app, "Mum", "Sam", "Dad", laps="2")
    assert on_tv(mum, "#shooters-left") == "5 more turns to come"
    sam.choose("Yes", "$50")
    dad.choose("No", "$25")
    mum.throw()
    sam.choose("9")
    dad.choose("6")
    assert on_tv(mum, "#totals li:has(.badge) :is(.unseen, b)") == "Dad guesses 6 Sam guesses 9"
    mum.throw()
    sam.choose("2")
    dad.choose("6")
    assert on_tv(mum, "#toss .winners :is(bdi, b)") == "Sam +$40"
    mum.throw()
    assert on_tv(mum, "#toss .winners :is(bdi, b)") == "Sam +$45 Dad +$5"
    dad.choose("No", "$100")
    assert on_tv(mum, ".camp :is(h3, bdi, b)") == "Yes Still thinking Mum Sam No Dad $100"
    assert on_tv(mum, ".race .leads bdi") == "Sam"


def test_no_screen_of_a_party_uses_the_casinos_words(app, script):
    script("33 34 12 33 34")
    mum, sam = family(app, "Mum", "Sam")
    seen = []

    def look_round():
        seen.extend([mum.look().words("body"), sam.look().words("body"), on_tv(mum, "body")])

    for shooter, other in [(mum, sam), (sam, mum)]:
        while shooter.look()("#roll:not([hidden])"):
            look_round()
            other.choose(*(["8"] if other.look().has("guesses") else ["Yes", "$25"]))
            look_round()
            shooter.throw()
    look_round()
    assert mum.page.has("podium")
    assert re.findall(r"(?i)\b(?:rack|puck|come-out|pass line|laps?)\b", " ".join(seen)) == []


def test_a_deciding_throw_announces_a_new_leader_once_and_then_the_next_shooter(app, script):
    script("34 34 33 34")
    mum, sam = family(app, "Mum", "Sam")
    said = []
    for answers in (["Yes", "$25"], ["Yes", "$25"], ["Sit out"], ["5"]):
        sam.choose(*answers)
        said.append(mum.throw().words(".also"))
    assert said == [
        *("Sam takes the lead!", "You keep the dice.", ""),
        "Sam's turn is the last. You can go all in!",
    ]


def test_someone_who_is_all_in_can_take_more_money_to_guess_with(app, script):
    script("33 45 33")
    (mum,) = family(app, "Mum")
    mum.bet("pass", 500)
    assert "run out of money" in mum.do("buy-in").alert
    assert mum.throw().has("buy-in")
    assert mum.do("buy-in").figure("rack") == 100_00
    mum.choose("9")
    mum.throw(2)
    assert (mum.page.figure("rack"), on_tv(mum, ".race .up")) == (1_140_00, "+$540")


@pytest.mark.parametrize(("half", "missing"), [("Yes", "how much"), ("$50", "Yes or No")])
def test_half_an_answer_is_asked_to_finish_and_then_told_why_it_was_no_bet(
    app, script, clock, half, missing
):
    script("34")
    mum, sam = family(app, "Mum", "Sam")
    sam.choose(half)
    mum.throw()
    assert sam.look().words("#last-call") == f"Now choose {missing}. 10"
    clock.wait(10)
    assert (missing in sam.look().words("#no-bet"), sam.page.figure("rack")) == (True, 500_00)
    assert not mum.look().has("no-bet")


def test_a_phone_gives_its_place_with_ties_and_the_gap_to_the_leader(app, script):
    script("34 34")
    guests = family(app, "Mum", "Sam", "Dad", "Gran")

    def places(*answers):
        for guest, answer in zip(guests, answers, strict=True):
            guest.choose(*answer.split("/"))
        guests[0].throw()
        return [each.look()("#my-place")[0].contents[0].strip() for each in guests]

    assert places("Yes/$50", "Yes/$50", "No/$25", "Sit out") == [
        *("You are joint 1st.", "You are joint 1st.", "You are 3rd, $75 behind Mum.", "")
    ]
    assert places("No/$100", "Yes/$25", "No/$25", "No/$50") == [
        "You are joint 2nd, $125 behind Sam.",
        "You lead by $125.",
        *["You are joint 2nd, $125 behind Sam."] * 2,
    ]


def test_the_last_game_says_who_is_all_in_and_whom_it_would_put_ahead(app, script):
    script("33 34 33")
    mum, sam = family(app, "Mum", "Sam")
    for answer in ("Sit out", "No guess"):
        sam.choose(answer)
        mum.throw()
    sam.choose("Yes", "All in")
    mum.choose("No", "$25")
    sam.throw()
    assert on_tv(mum, ".all-in :is(bdi, b)") == "Sam All in $500"
    assert on_tv(mum, "#awaiting b") == "If it's a 6, Sam leads. If it's a 7, Mum wins."


def test_a_restart_keeps_half_an_answer_and_the_evenings_score(make_app, app, script):
    script("34")
    mum, sam = family(app, "Mum", "Sam")
    sam.choose("Yes", "$25")
    mum.throw()
    mum.do("end")
    sam.table = mum.do("rematch").path
    sam.choose("No")
    sam.client = sam.twin(make_app()).client
    assert pressed(sam) == ["No"]
    assert on_tv(sam, "#evening li :is(bdi, b)") == "Sam 1"


def test_a_turn_that_the_host_cuts_short_is_used_up_and_nobody_gets_an_extra_one(
    app, script, clock
):
    script("33 34 33 34 33 34")
    guests = mum, sam, dad = family(app, "Mum", "Sam", "Dad")

    def throw_twice(shooter):
        for _ in range(2):
            for guest in guests:
                guest.do("ready")
            shooter.throw()

    mum.do("pass-dice")  # before she has thrown, so her turn comes later
    throw_twice(sam)
    assert on_tv(mum, "#next-up, #shooters-left") == "Mum is next. 1 more turn to come"
    for guest in guests:
        guest.do("ready")
    dad.throw()
    assert mum.do("pass-dice").words("#turn") == "Your throw, Mum"
    assert on_tv(mum, "#shooters-left") == "Last shooter!"
    clock.wait(5)
    assert mum.throw().has("podium")


def test_the_souvenirs_race_leaves_out_what_was_borrowed(app, script):
    script("11 34")
    (mum,) = family(app, "Mum")
    mum.bet("pass", 500)
    mum.throw()
    mum.do("buy-in")
    mum.choose("Yes", "$25")
    mum.throw()
    mum.do("end")
    sheet = mum.get(f"{mum.table}/stats")
    assert [each.text for each in sheet(".numbers td")] == ["$500", "$0", "$25"]
    assert sheet.words("[data-label=Borrowed]") == "$100.00"


def test_a_phone_that_locked_during_the_last_game_is_still_waited_for(app, script, clock):
    script("33 33")
    mum, dad = family(app, "Mum", "Dad")
    dad.choose("Yes", "$25")
    mum.throw()
    only([mum], clock, 90)
    mum.throw()
    assert mum.choose("Sit out").words("#status") == "Dad is still thinking."


def test_the_casinos_side_doors_do_not_crash_at_a_party(app, script):
    script("33 45 34")
    (mum,) = family(app, "Mum")
    mum.choose("Yes", "$25")
    mum.throw()
    mum.choose("9")
    paths = [
        f"{mum.table}/{page}" for page in ("systems", "systems?computer=1", "test", "stats.csv")
    ]
    paths += [f"{page}?layout=party" for page in ("/learn/drill", "/rules", "/lab", "/lab/compare")]
    paths += [f"/learn/drill?layout=party&seed={n}&right={n}&answer=1" for n in range(0, 40, 3)]
    statuses = {mum.get(path).status for path in paths}
    for action in ("follow", "computer"):
        statuses |= {mum.do(action, system=name).status for name in ("field", "pass")}
    statuses |= {mum.do(action).status for action in ("automatic", "roll", "roll", "end")}
    assert statuses <= {200, 422}


def test_ending_a_party_in_mid_game_plays_out_both_yes_and_no(app, script):
    script("33 34")
    mum, sam = family(app, "Mum", "Sam")
    mum.choose("Yes", "$25")
    sam.choose("No", "$50")
    mum.throw()
    mum.do("end")
    assert [each.look().figure("rack") for each in (mum, sam)] == [475_00, 550_00]


def test_a_shooter_who_throws_a_double_six_is_spoken_to(app, script):
    script("66")
    (mum,) = family(app, "Mum")
    mum.choose("Yes", "$25")
    assert "Double six! You lose, and" in mum.throw().words()
