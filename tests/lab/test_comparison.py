import statistics
from dataclasses import replace
from fractions import Fraction

import pytest

from craps.dice import OUTCOMES
from craps.lab import wording
from craps.lab.comparison import compare
from craps.lab.dice_stream import DiceStream
from craps.lab.reference_simulator import play_session
from craps.lab.terms import COMMAND_ALLOWANCE, Allowance, Contest, Terms, TooLong, house
from craps.lab.workers import Workers
from craps.systems.player import StrategyPlayer
from craps.systems.presets import PRESETS
from craps.systems.strategy import Rule, Strategy, Then

NO_COMPILING = Allowance(walked=0, plain=10**6)


def run(*names, sessions=1000, seed=1, allowance=COMMAND_ALLOWANCE, workers=None, **terms):
    contest = Contest(tuple(PRESETS[name] for name in names), Terms(**terms), sessions, seed)
    return compare(contest, allowance, workers or Workers())


@pytest.mark.parametrize(
    ("name", "edge"),
    [
        ("pass", Fraction(7, 495)),
        ("martingale", Fraction(7, 495)),
        ("place-6-8", Fraction(1, 66)),
        ("field", Fraction(1, 18)),
        ("inside", (24 * Fraction(11, 66) + 20 * Fraction(10, 25)) / (24 * 11 + 20 * 10)),
    ],
)
def test_a_strategy_loses_its_edge_on_what_it_wagers(name, edge):
    (result,) = run(name, sessions=50_000).results
    assert result.mean_net == pytest.approx(-edge * result.mean_wagered, abs=2 * result.margin)
    assert result.interval[1] < 0


def test_the_figures_are_those_of_the_sessions_themselves():
    terms = Terms(rolls=40, bankroll=100_00)
    rows = DiceStream(1, 0).rows(101)
    dice = [next(rows).tolist() for _ in range(200)]
    player = StrategyPlayer(PRESETS["martingale"], terms.house, terms.unit)
    played = [play_session(player, terms, (OUTCOMES[row[n]] for row in dice)) for n in range(101)]
    nets = sorted(each.worths[-1] - 100_00 for each in played)

    found = run("martingale", sessions=101, rolls=40, bankroll=100_00)
    (result,) = found.results
    assert result.mean_net == pytest.approx(statistics.mean(nets))
    assert result.margin == pytest.approx(1.959964 * statistics.stdev(nets) / 101**0.5)
    assert (result.nets.p5, result.nets.median, result.nets.p95) == tuple(nets[5::45])
    assert (result.worst, result.best) == (nets[0], nets[-1])
    assert result.ahead == sum(net > 0 for net in nets) / 101
    assert result.broke == sum(each.broke for each in played) / 101
    assert result.mean_wagered == sum(each.wagered for each in played) / 101
    assert result.rolls == sum(len(each.worths) - 1 for each in played)
    halfway = sorted(each.worths[:21][-1] for each in played)
    assert result.fan[found.noted.index(20)].median == halfway[50]
    assert result.mean_worths[found.noted.index(20)] == round(statistics.mean(halfway))
    assert sum(result.spread) == 101
    assert sum(result.spread[found.band_edges.index(0) :]) == sum(net > 0 for net in nets)


def test_strategies_meet_the_same_dice_whoever_else_is_playing():
    alone = run("regress", sessions=45_000, rolls=20).results[0]
    first, _, second = run("regress", "field", "regress", sessions=45_000, rolls=20).results
    assert (first.mean_net, first.rolls) == (second.mean_net, second.rolls)
    assert (first.mean_net, first.rolls) == (alone.mean_net, alone.rolls)
    assert second.title == "Regress (2)"


def test_a_seed_gives_the_same_result_on_any_number_of_cores():
    def on(threads, seed=1):
        return run("pass", "field", sessions=70_000, rolls=20, seed=seed, workers=Workers(threads))

    alone = on(1)
    assert alone == on(3)
    assert sum(alone.results[0].spread) == 70_000
    assert alone.results != on(1, seed=2).results


def test_the_plain_path_gives_the_same_result_and_says_that_it_was_taken():
    fast = run("iron-cross", "pass-odds", sessions=12, rolls=50)
    plain = run("iron-cross", "pass-odds", sessions=12, rolls=50, allowance=NO_COMPILING)
    assert [replace(each, compiled=True) for each in plain.results] == list(fast.results)
    assert wording.plain_path(fast) is None
    assert "too complicated" in wording.plain_path(plain)


def test_a_long_progression_is_compiled_as_far_as_the_dice_take_it():
    # It has 500 stakes between $10 and the maximum, and so over 6,000 states.
    climb = Strategy("Climb", (Rule("pass", after_win=Then.RESET, after_loss=Then.PRESS),))
    contest = Contest((climb,), Terms(rolls=100, bankroll=10_000_00), 45_000, seed=1)
    found = compare(contest, Allowance(walked=8000, plain=0), Workers(3))
    assert (found.sessions, found.results[0].compiled) == (45_000, True)
    assert found == compare(contest, COMMAND_ALLOWANCE, Workers(1))


def test_the_plain_path_has_a_smaller_limit_which_the_whole_comparison_keeps_to():
    found = run("pass", "molly", rolls=90, allowance=Allowance(walked=300, plain=2000))
    assert [each.compiled for each in found.results] == [True, False]
    assert [sum(each.spread) for each in found.results] == [20, 20]
    assert "time for 20 sessions, not 1,000" in wording.plain_path(found)
    with pytest.raises(TooLong, match="too complicated to play for 3,000 throws"):
        run("molly", rolls=3000, allowance=Allowance(walked=300, plain=2000))


@pytest.mark.parametrize(("walked", "finished"), [(10**5, 20_000), (100, 1)])
def test_a_stopped_comparison_gives_the_sessions_that_all_have_finished(walked, finished):
    workers = Workers(report=lambda _done, _of: workers.stop.set())
    allowance = Allowance(walked, plain=10**5)
    found = run("pass", "molly", sessions=10**6, rolls=20, allowance=allowance, workers=workers)
    assert [found.sessions, *(sum(each.spread) for each in found.results)] == [finished] * 3


def test_a_bankroll_that_cannot_cover_the_first_bet_is_said_plainly():
    found = run("pass", bankroll=5_00)
    assert (found.results[0].broke, found.results[0].rolls) == (1, 0)
    assert wording.summary(found) == (
        "Pass line never began, because the bankroll can't cover its first bets."
    )


def test_a_win_on_average_is_called_luck():
    runs = [run("pass", "field", sessions=5, rolls=50, seed=seed) for seed in range(10)]
    won = [any(each.mean_net > 0 for each in found.results) for found in runs]
    assert set(won) == {True, False}
    assert ["A win on average is luck" in wording.summary(found) for found in runs] == won


def test_a_gap_that_luck_could_explain_is_not_passed_off_as_a_finding():
    assert "small enough to be luck" in wording.summary(run("pass", "dont-pass", sessions=100))
    assert "luck" not in wording.summary(run("pass", "field", sessions=1000))


def test_the_chances_of_the_stop_loss_and_the_goal_are_those_of_the_rules():
    # One win reaches the goal. Two losses reach the stop-loss, with too little for a third bet.
    limits = {"bankroll": 50_00, "stop_loss": 30_00, "goal": 10_00, "rolls": 40}
    (result,) = run("martingale", **limits).results
    assert result.at_stop_loss == pytest.approx((251 / 495) ** 2, abs=0.04)
    assert result.at_stop_loss + result.at_goal == pytest.approx(1)
    assert result.broke == 0
    (fast,) = run("martingale", sessions=40, **limits).results
    (plain,) = run("martingale", sessions=40, allowance=NO_COMPILING, **limits).results
    assert replace(plain, compiled=True) == fast


@pytest.mark.parametrize("name", ["pass", "molly", "regress", "martingale"])
def test_the_bankroll_needed_is_the_least_with_which_one_in_ten_go_broke(name):
    def played(allowance=COMMAND_ALLOWANCE, **money):
        return run(name, sessions=45, rolls=30, allowance=allowance, **money).results[0]

    needed = played(NO_COMPILING, bankroll=20_00, goal=10_00).bankroll.cents
    assert needed % 100 == 0
    enough, too_little = played(bankroll=needed), played(bankroll=needed - 100)
    assert enough.broke <= 0.1 < too_little.broke
    assert played(bankroll=20_00, goal=10_00).bankroll.cents == needed


def test_the_bankroll_needed_goes_by_the_first_20000_sessions_and_has_a_limit():
    few, many = (run("inside", sessions=n, rolls=20).results[0] for n in (20_000, 70_000))
    assert few.bankroll == many.bankroll
    (vast,) = run("pass", unit=10**8, house=house(10**8)).results
    assert (vast.bankroll.cents, wording.to_bring(vast)) == (None, "over $1,000,000")


def test_where_deep_pockets_reach_too_many_states_fewer_sessions_say_how_much_to_bring():
    climb = Strategy("Climb", (Rule("field", after_loss=Then.PRESS),))
    contest = Contest((climb,), Terms(rolls=190, bankroll=30_00), 100, seed=1)
    found = compare(contest, Allowance(walked=2000, plain=2000), Workers())
    assert (found.sessions, found.results[0].bankroll.sessions) == (100, 10)
    assert "the first 10 sessions" in " ".join(wording.small_print(found))


def test_how_long_a_bankroll_lasts_follows_from_the_rules():
    # One bet on any seven loses five times in six, and a win pays for four more.
    seven = Strategy("Seven", (Rule("any-7"),))
    found = compare(
        Contest((seven,), Terms(rolls=5, bankroll=10_00), 20_000, 1), COMMAND_ALLOWANCE, Workers()
    )
    (result,) = found.results
    assert result.lasting.shares == pytest.approx([1, *[1 / 6] * 5], abs=0.01)
    assert result.lasting.shares[-1] == pytest.approx(1 - result.broke)
    said = wording.lasts(result, found.contest.terms)
    assert said == "At least half of the sessions were broke by throw 1 (about 1 minute)."


def test_the_cost_of_100_and_the_standard_deviation_are_those_of_the_bet():
    # One field bet of $10 loses 1/18 of it. Its square is 4 on a 2 or 12, and otherwise 1.
    (result,) = run("field", sessions=200_000, rolls=1).results
    assert result.cost_of_100 == pytest.approx(100_00 / 18, rel=0.1)
    assert result.sd_net == pytest.approx(10_00 * (42 / 36 - 1 / 18**2) ** 0.5, rel=0.01)
    assert run("field", sessions=1).results[0].sd_net is None


def test_figures_that_seem_to_disagree_are_explained_only_where_they_can():
    few, many, one = (
        " ".join(wording.how_to_read(run("pass", sessions=n, rolls=50))) for n in (20, 20_000, 1)
    )
    assert ("includes a win" in few, "includes a win" in many, one) == (True, False, "")


def test_too_few_sessions_to_tell_are_said_first():
    few, many = (wording.summary(run("pass", sessions=n, rolls=50)) for n in (20, 20_000))
    assert few.startswith("No system wins in the long run, but 20 sessions are too few to be")
    assert "too few" not in many


def test_a_run_that_is_cut_short_anyway_gets_only_the_spare_time():
    hurried = Allowance(walked=0, plain=10_000, spare=5000)
    assert run("pass", rolls=90, allowance=hurried).sessions == 10
    assert run("pass", sessions=100, rolls=90, allowance=hurried).sessions == 100


def test_come_bets_in_batches_side_by_side_end_as_their_sessions_do_alone():
    ladder = Strategy("Ladder", (Rule("come", (1, 2), at_most=2, after_win=1),))
    contest = Contest((ladder,), Terms(rolls=12), 110_000, 5)
    (wide,) = compare(contest, COMMAND_ALLOWANCE, Workers(threads=2)).results
    crowd = replace(contest, strategies=(ladder, *[PRESETS["pass"]] * 3))
    narrow = compare(crowd, COMMAND_ALLOWANCE, Workers()).results[0]
    figures = ("mean_net", "sd_net", "rolls", "mean_wagered", "examples", "fan")
    assert [getattr(wide, each) for each in figures] == [getattr(narrow, each) for each in figures]


@pytest.mark.parametrize("name", "ABCDEF")
def test_of_two_systems_that_are_too_large_it_is_the_first_that_is_played_slowly(name):
    twins = tuple(Strategy(name + n, (Rule("field", after_win=Then.PRESS),)) for n in "12")
    contest = Contest(twins, Terms(rolls=5), 2000, 1)
    found = compare(contest, Allowance(walked=250, plain=15), Workers())
    assert [each.compiled for each in found.results] == [False, True]
