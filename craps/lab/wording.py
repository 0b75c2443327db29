"""The lab's findings as plain sentences, for the browser and the terminal alike."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction

from craps.lab.house_wording import odds_allowed, unusual
from craps.lab.martingale import LosingRun, Obstacle
from craps.lab.results import Comparison, Score, StrategyResult
from craps.lab.terms import THROWS_AN_HOUR, Terms
from craps.money import LARGEST_AMOUNT, dollars, short
from craps.rules import shooter_chance
from craps.systems import stakes
from craps.systems.strategy import Strategy
from craps.text import count, listed

BROKE = "A session is broke when it can't afford its next bets, whatever money it has left."
OVERSHOOT = "One last bet can lose more, up to the whole bankroll."
IN_SIXES = "Bets on the 6 and 8 go in steps of $6, so $10 becomes $12."

_WENT_BROKE = "went broke"
_HIT_THE_STOP_LOSS = "hit the stop-loss"
# With fewer games, a 95% interval holds the exact chance in anything from 87% to 100% of runs.
_GAMES_FOR_19_IN_20 = 100


def chance(share: float) -> str:
    """Never rounds to 0% or 100% what is neither."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{round(100 * share, 1):g}%"


def up_or_down(cents: int) -> str:
    return f"{short(abs(cents))} {'up' if cents > 0 else 'down'}" if cents else "even"


def rate(share: float | Fraction, games: int) -> str:
    """With more decimals as the games make them meaningful."""
    return f"{float(share):.{max(2, int(math.log10(games)) // 2)}%}"


def interval(score: Score) -> str:
    return " to ".join(rate(end, score.games) for end in score.interval)


def usual_runs(score: Score) -> str:
    return "about 19 runs in 20" if score.games >= _GAMES_FOR_19_IN_20 else "most runs"


def simulation_verdict(score: Score) -> str:
    low, high = score.interval
    if low <= shooter_chance(None) <= high:
        return f"The exact chance is inside the interval. That happens in {usual_runs(score)}."
    how_often = "in about 1 run in 20" if score.games >= _GAMES_FOR_19_IN_20 else "now and then"
    return f"The exact chance is outside the interval. With fair dice, that happens {how_often}."


def terms(of: Comparison) -> str:
    asked, stops = of.contest.terms, ["goes broke"]
    if asked.stop_loss and asked.stop_loss <= asked.bankroll:
        stops.append(f"loses {short(asked.stop_loss)}")
    if asked.goal:
        stops.append(f"wins {short(asked.goal)}")
    said = (
        f"{'It' if of.sessions == 1 else 'Each'} starts with {short(asked.bankroll)} and lasts "
        f"{count(asked.rolls, 'throw')}, unless it {listed(stops, 'or')} first."
    )
    if not any(strategy.has_units for strategy in of.contest.strategies):
        return said
    most = asked.house.maximum
    capped = f", but the table allows only {short(most)}" if asked.unit > most else ""
    return f"{said} One unit is {short(asked.unit)}{capped}."


def caveats(of: Comparison) -> str:
    """Where play went otherwise than the terms suggest."""
    return " ".join(filter(None, (_overshoot(of), _rounded_up(of))))


def _rounded_up(of: Comparison) -> str | None:
    asked = of.contest.terms
    pairs = {
        (meant, min(bet, asked.house.maximum))
        for strategy in of.contest.strategies
        for rule in strategy.rules
        if rule.dollars is None
        for steps in stakes.stakes(rule, asked.unit).values()
        for meant, bet in zip(stakes.amounts(rule, asked.unit), steps, strict=True)
    }
    raised = [f"{short(meant)} up to {short(bet)}" for meant, bet in sorted(pairs) if bet > meant]
    raised = [*raised[:3], "so on"] if raised[3:] else raised
    why = "The 6 and 8 pay $7 for every $6"
    return f"{why}, so the lab rounds {listed(raised)}." if raised else None


def _overshoot(of: Comparison) -> str | None:
    asked = of.contest.terms
    if not asked.stop_loss or asked.stop_loss == asked.bankroll:
        return None
    if asked.stop_loss > asked.bankroll:
        return f"The bankroll runs out before the {short(asked.stop_loss)} stop-loss."
    lost = -min(result.worst for result in of.results)
    seen = f" One session here lost {short(lost)}." if lost > asked.stop_loss else ""
    return f"A losing bet can take a session past its stop-loss.{seen}"


def house(of: Terms) -> str:
    most, odds = short(of.house.maximum), odds_allowed(of.house)
    said = f"The largest bet allowed is {most}. Odds go up to {odds}."
    return " ".join([said, f"The field pays {of.house.field_12} on 12.", *unusual(of.house)])


def heading(of: Comparison) -> str:
    titles = of.contest.titles
    return " against ".join(titles) if len(titles) < 3 else f"{len(titles)} systems compared"


def verdict(of: StrategyResult) -> str:
    if not of.began:
        return f"{of.title} {sat_out(of)}."
    if of.margin is None:
        stops = [words for words, share in _stops(of).items() if share]
        return f"{of.title} {listed([*stops, _result(of)])}."
    fates = [_how_often("ended ahead", of.ahead, " of sessions")]
    fates += [_how_often(words, share) for words, share in _stops(of).items() if share is not None]
    return f"{of.title} {listed(fates)}. On average it {_result(of, ' a session')}."


def summary(of: Comparison) -> str:
    return " ".join(findings(of))


def findings(of: Comparison) -> list[str]:
    playing = [result for result in of.results if result.began]
    if len(playing) < 2 or of.sessions == 1:
        said = [verdict(result) for result in playing or of.results]
    else:
        said = [_averages(playing), _oftenest_ahead(playing), *_casualties(playing)]
    if playing and of.sessions == 1:
        return ["One session is too few to judge by.", *said]
    if in_doubt := [each for each in playing if _could_be_a_win(each)]:
        who = f"{_titles(in_doubt)} {'lose' if in_doubt[1:] else 'loses'}"
        too_few = f"{of.sessions:,} sessions are too few to be sure how much {who}"
        said.insert(0, f"No system wins in the long run, but {too_few}. These figures are rough.")
    if any(result.broke for result in playing):
        said.append("Broke means that it couldn't afford its next bets. It may have money left.")
    if any(result.mean_net > 0 for result in playing):
        said.append("A win on average is luck, because no bet favours the player.")
    return said


def _could_be_a_win(of: StrategyResult) -> bool:
    """No bet favours the player, so a win on average only shows that it needs more sessions."""
    return of.mean_net + (of.margin or 0) > 0


def _averages(playing: Sequence[StrategyResult]) -> str:
    best = max(playing, key=lambda result: result.mean_net)
    worst = min(playing, key=lambda result: result.mean_net)
    if _result(best) == _result(worst):
        return f"On average, {_titles(playing)} each {_result(best, ' a session')}."
    # Each margin is the strategy's own, and takes no account of the shared dice.
    close = best.mean_net - worst.mean_net <= math.hypot(best.margin or 0, worst.margin or 0)
    doubt = " That gap is small enough to be luck." if close else ""
    return (
        f"On average, {best.title} {_result(best, ' a session')} and {worst.title} "
        f"{_result(worst)}.{doubt}"
    )


def _oftenest_ahead(playing: Sequence[StrategyResult]) -> str:
    if not (most := max(result.ahead for result in playing)):
        return "No session ended ahead."
    leaders = [result for result in playing if result.ahead == most]
    if len(playing) == 2 and not leaders[1:]:
        first, other = sorted(playing, key=lambda result: -result.ahead)
        ahead = f"{first.title} ended ahead in {chance(most)} of sessions"
        return f"{ahead} and {other.title} in {chance(other.ahead)}."
    how = "equally" if len(leaders) == len(playing) else "most"
    return f"{_titles(leaders)} ended ahead {how} often, in {chance(most)} of sessions."


def _casualties(playing: Sequence[StrategyResult]) -> Iterator[str]:
    for words in (_WENT_BROKE, _HIT_THE_STOP_LOSS):
        if hit := [(each.title, share) for each in playing if (share := _stops(each)[words])]:
            (first, share), *rest = hit
            others = (f"{title} in {chance(share)}" for title, share in rest)
            yield listed([f"{first} {words} in {chance(share)} of sessions", *others]) + "."


def _stops(of: StrategyResult) -> dict[str, float | None]:
    return {
        "reached the goal": of.at_goal,
        _HIT_THE_STOP_LOSS: of.at_stop_loss,
        _WENT_BROKE: of.broke,
    }


def _how_often(words: str, share: float, of_what: str = "") -> str:
    return f"{words} in {chance(share)}{of_what}" if share else f"never {words}"


def how_to_read(of: Comparison) -> Iterator[str]:
    """Where the figures seem to disagree."""
    playing = [result for result in of.results if result.began]
    if of.sessions > 1:
        yield "A few big wins or losses can pull the average far from the middle session."
        if in_doubt := [each for each in playing if _could_be_a_win(each)]:
            yield (
                f"The range under “Average result” includes a win for {_titles(in_doubt)}. That "
                "is only because this test is short. The true average is a loss."
            )
    if too_costly := [each for each in playing if each.bankroll and not each.bankroll.cents]:
        most, who = short(LARGEST_AMOUNT), _titles(too_costly)
        yield f"Even {most} isn't enough to bring for {who}. Try smaller bets."


def small_print(of: Comparison) -> Iterator[str]:
    """How to read the figures."""
    if of.sessions > 1:
        # Sessions can tie, as they do at a goal.
        yield "At most one session in twenty is worse than the bad one."
        yield "At most one in twenty is better than the good one."
    yield f"{BROKE} {winding_down(of.contest.terms)}"
    counts = {each.bankroll.sessions for each in of.results if each.bankroll}
    if (fewest := min(counts, default=of.sessions)) < of.sessions:
        first = f"the first {count(fewest, 'session')}{' or more' if len(counts) > 1 else ''}"
        yield f"The money to bring is worked out from {first}."
    if not all(each.bankroll for each in of.results):
        yield "Where the money to bring is unknown, the page had no time to work it out."
    if of.fan_sessions < of.sessions:
        yield f"The charts of money over time show the first {of.fan_sessions:,} sessions."


def winding_down(of: Terms) -> str:
    said = "When a session stops, it plays out any bets that can't be taken down."
    return f"{said} Those can still change its result." if of.stop_loss or of.goal else said


def cannot_bet(strategy: Strategy) -> str | None:
    """Follows the system's name."""
    if any(rule.steps[0] for rule in strategy.rules):
        return None
    return "never bets, because all its bets start at $0 and so can never win or lose"


def sat_out(of: StrategyResult) -> str:
    """Why a system has no figures. Follows its name."""
    if of.broke:
        return "never began, because the bankroll can't cover its first bets"
    if of.wanted_a_bet:
        return "won and lost nothing, because its sessions were too short"
    return cannot_bet(of.strategy) or "made no bets, because its rules never called for one"


def never_began(of: Comparison) -> str | None:
    idle = [result for result in of.results if not result.began]
    said = [verdict(result) for result in idle if not result.broke]
    if poor := [result for result in idle if result.broke]:
        together = f"{_titles(poor)} never began, as the bankroll can't cover their first bets."
        can_shrink = all(each.strategy.has_units for each in poor)
        said += [
            together if poor[1:] else verdict(poor[0]),
            f"Raise the bankroll{' or lower the unit' if can_shrink else ''}.",
        ]
    return " ".join(said) or None


def plain_path(of: Comparison) -> str | None:
    """Says which systems didn't compile, and what that cost."""
    if not (slow := [f"“{result.title}”" for result in of.results if not result.compiled]):
        return None
    said = f"{listed(slow)} {'are' if slow[1:] else 'is'} too complicated to simulate quickly."
    if of.allowed == of.contest.sessions:
        return f"{said} The slow way gives the same figures."
    return f"{said} There was time for {count(of.allowed, 'session')}, not {of.contest.sessions:,}."


def losing_run(run: LosingRun, of: Terms, martingale: StrategyResult) -> str:
    next_bet = f"The next bet is {short(run.next_stake)}, but"
    match run.obstacle:
        case Obstacle.STOP_LOSS:
            obstacle = "Your stop-loss ends the session before you can win it back"
            toll = _toll(martingale, _HIT_THE_STOP_LOSS)
        case Obstacle.BANKROLL:
            obstacle = f"{next_bet} you have {short(run.left)} left"
            toll = _toll(martingale, _WENT_BROKE)
        case Obstacle.MAXIMUM:
            obstacle, toll = f"{next_bet} the table allows only {short(of.house.maximum)}", ""
    story = (
        f"A win puts you just {short(of.unit)} ahead. But if you lose your first {len(run.stakes)} "
        f"bets, {short(run.lost)} is gone. {obstacle}. A losing run like that comes about once in "
        f"{run.one_in:,} tries."
    )
    again = f"You start again after every win, about {run.tries:,} times a session."
    return story if run.tries < 2 else f"{story} {again} So the risk adds up{toll}."


def _toll(of: StrategyResult, words: str) -> str:
    if of.margin is None:  # one session has no share to quote
        return ""
    share = _stops(of)[words]
    return f", {f'and {chance(share)}' if share else 'though none'} of these sessions {words}"


def _result(of: StrategyResult, per: str = "") -> str:
    if not of.mean_net:
        return "came out even"
    cents = abs(round(of.mean_net))
    size = dollars(cents) if cents else "under a cent"
    return f"{'won' if of.mean_net > 0 else 'lost'} {size}{per}"


def _titles(results: Sequence[StrategyResult]) -> str:
    return listed([result.title for result in results])


def cost(of: StrategyResult, money: Callable[[int], str] = dollars) -> str:
    """For each $100 bet. Luck can make it a gain."""
    if of.cost_of_100 is None:
        return "no bets"
    cents = round(of.cost_of_100)
    return money(cents) if cents >= 0 else f"won {money(-cents)}"


def to_bring_means(of: Terms) -> str:
    limits = [name for name, cents in (("stop-loss", of.stop_loss), ("goal", of.goal)) if cents]
    without = f", with no {' or '.join(limits)}" if limits else ""
    return f"enough for nine sessions in ten not to go broke{without}"


def time_at_the_table(throws: int) -> str:
    minutes = round(60 * throws / THROWS_AN_HOUR)
    if minutes < 60:
        return count(minutes, "minute")
    return "1 hour" if round(minutes / 60, 1) == 1 else f"{round(minutes / 60, 1):,g} hours"


def to_bring(of: StrategyResult, money: Callable[[int], str] = short) -> str:
    if not of.bankroll:
        return "unknown"
    return money(of.bankroll.cents) if of.bankroll.cents else f"over {money(LARGEST_AMOUNT)}"


def lasts(of: StrategyResult, terms: Terms) -> str:
    tenth, half = of.lasting.over_a_tenth_by, of.lasting.half_by
    if not of.began:
        return "It can't afford its first bets." if of.broke else "It won and lost nothing."
    if of.margin is None:
        return "It did not go broke." if half is None else f"It was broke {_by(half)}."
    if tenth is None:
        share = "At most one session in ten" if of.broke else "No session"
        if terms.stop_loss or terms.goal:
            return f"{share} went broke before it stopped."
        time = time_at_the_table(terms.rolls)
        return f"{share} went broke in {count(terms.rolls, 'throw')} (about {time})."
    if tenth == half:
        return f"At least half of the sessions were broke {_by(half)}."
    later = "" if half is None else f" Half were broke {_by(half)}."
    return f"Over a tenth of the sessions were broke {_by(tenth)}.{later}"


def _by(throw: int) -> str:
    return f"by throw {throw:,} (about {time_at_the_table(throw)})" if throw else "from the start"
