"""The lab's findings as plain sentences, for the browser and the terminal alike."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction

from craps.lab.house_wording import odds_allowed, unusual
from craps.lab.martingale import LosingRun, Obstacle
from craps.lab.results import Comparison, Score, StrategyResult
from craps.lab.terms import Terms
from craps.money import dollars, short
from craps.rules import shooter_chance
from craps.systems import stakes
from craps.systems.strategy import Strategy
from craps.text import count, listed

BROKE = "couldn't afford its next bets, which can happen while ahead"
OVERSHOOT = "Bets can overshoot it, up to the whole bankroll."
IN_SIXES = "Place 6 and Place 8 round $10 up to $12."

_WENT_BROKE = "went broke"
_HIT_THE_STOP_LOSS = "hit the stop-loss"
# With fewer games, a 95% interval holds the exact chance in anything from 87% to 100% of runs.
_GAMES_FOR_19_IN_20 = 100


def chance(share: float) -> str:
    """Never rounds to 0% or 100% what is neither."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{round(100 * share, 1):g}%"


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
        return f"The exact chance lies inside the interval, as it does in {usual_runs(score)}."
    how_often = "in about 1 run in 20" if score.games >= _GAMES_FOR_19_IN_20 else "now and then"
    return f"The exact chance lies outside the interval. Fair dice do that {how_often}."


def terms(of: Comparison) -> str:
    asked = of.contest.terms
    stops = ["going broke"]
    if asked.stop_loss and asked.stop_loss <= asked.bankroll:
        stops.append(f"losing {short(asked.stop_loss)}")
    if asked.goal:
        stops.append(f"winning {short(asked.goal)}")
    unit = f", bets in units of {short(asked.unit)}"
    if not any(strategy.has_units for strategy in of.contest.strategies):
        unit = ""
    elif asked.unit > asked.house.maximum:
        unit = (
            f", has its {short(asked.unit)} unit capped at the table's maximum of "
            f"{short(asked.house.maximum)}"
        )
    return (
        f"{'It' if of.sessions == 1 else 'Each'} starts with {short(asked.bankroll)}{unit} "
        f"and plays for {count(asked.rolls, 'throw')}, or stops on {listed(stops, 'or')}."
    )


def caveats(of: Comparison) -> list[str]:
    """Where play went otherwise than the terms suggest."""
    return [said for said in (_overshoot(of), _rounded_up(of)) if said]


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
    return f"A place bet on 6 or 8 pays 7:6, so it rounds {listed(raised)}." if raised else None


def _overshoot(of: Comparison) -> str | None:
    asked = of.contest.terms
    if not asked.stop_loss or asked.stop_loss == asked.bankroll:
        return None
    if asked.stop_loss > asked.bankroll:
        return f"The bankroll runs out before the {short(asked.stop_loss)} stop-loss."
    lost = -min(result.worst for result in of.results)
    seen = f": a session here lost {short(lost)}" if lost > asked.stop_loss else ""
    return f"Bets can overshoot the stop-loss, so the bankroll is the only hard limit{seen}."


def house(of: Terms) -> str:
    rules = of.house
    return " ".join(
        [
            f"The table allows {short(rules.maximum)} on a spot and odds of {odds_allowed(rules)}.",
            f"The field pays {rules.field_12} on 12.",
            *unusual(rules),
        ]
    )


def heading(of: Comparison) -> str:
    titles = of.contest.titles
    return " against ".join(titles) if len(titles) < 3 else f"{len(titles)} strategies, same dice"


def verdict(of: StrategyResult) -> str:
    if not of.began:
        return f"{of.title} {sat_out(of)}."
    if of.margin is None:
        stops = [words for words, share in _stops(of).items() if share]
        return f"{of.title} {listed([*stops, _result(of)])}."
    fates = [_how_often("ended ahead", of.ahead, " of sessions")]
    fates += [_how_often(words, share) for words, share in _stops(of).items() if share is not None]
    in_doubt = 0 < abs(of.mean_net) <= of.margin
    doubt = ", too little to tell from luck" if in_doubt else ""
    return f"{of.title} {listed(fates)}. On average it {_result(of, ' a session')}{doubt}."


def summary(of: Comparison) -> str:
    playing = [result for result in of.results if result.began]
    if len(playing) < 2 or of.sessions == 1:
        said = [verdict(result) for result in playing or of.results]
    else:
        said = [_averages(playing), _oftenest_ahead(playing), *_casualties(playing)]
    if playing and of.sessions == 1:
        said.append("One session says little.")
    elif any(result.mean_net > 0 for result in playing):
        said.append(
            "A win on average is luck: no bet favours the player, however it is sized or timed."
        )
    return " ".join(said)


def _averages(playing: Sequence[StrategyResult]) -> str:
    best = max(playing, key=lambda result: result.mean_net)
    worst = min(playing, key=lambda result: result.mean_net)
    if _result(best) == _result(worst):
        return f"On average, {_titles(playing)} each {_result(best, ' a session')}."
    # Each margin is the strategy's own, and takes no account of the shared dice.
    close = best.mean_net - worst.mean_net <= math.hypot(best.margin or 0, worst.margin or 0)
    return (
        f"On average, {best.title} {_result(best, ' a session')} and {worst.title} "
        f"{_result(worst)}{', a gap that luck could explain' if close else ''}."
    )


def _oftenest_ahead(playing: Sequence[StrategyResult]) -> str:
    if not (most := max(result.ahead for result in playing)):
        return "No session ended ahead."
    leaders = [result for result in playing if result.ahead == most]
    how = "equally" if len(leaders) == len(playing) else "most"
    return f"{_titles(leaders)} ended ahead {how} often, in {chance(most)} of sessions."


def _casualties(playing: Sequence[StrategyResult]) -> Iterator[str]:
    for words in (_WENT_BROKE, _HIT_THE_STOP_LOSS):
        if hit := [(each.title, share) for each in playing if (share := _stops(each)[words])]:
            (first, share), *rest = hit
            others = (f"{title} in {chance(share)}" for title, share in rest)
            yield listed([f"{first} {words} in {chance(share)}", *others]) + "."


def _stops(of: StrategyResult) -> dict[str, float | None]:
    return {
        "reached the goal": of.at_goal,
        _HIT_THE_STOP_LOSS: of.at_stop_loss,
        _WENT_BROKE: of.broke,
    }


def _how_often(words: str, share: float, of_what: str = "") -> str:
    return f"{words} in {chance(share)}{of_what}" if share else f"never {words}"


def small_print(of: Comparison) -> str:
    """How to read the figures."""
    said = []
    if of.sessions > 1:
        said += [
            "The true average usually lies in its 95% interval, unless the sessions were too few "
            "to meet a rare big win or loss.",
            # Sessions can tie, as they do at a goal.
            "At most one session in twenty did worse than the bad one, and at most one in twenty "
            "better than the good one.",
        ]
    return " ".join([*said, winding_down(of.contest.terms)])


def winding_down(of: Terms) -> str:
    said = "A session that stops takes down what it may, and throws on until the rest is decided"
    if of.stop_loss or of.goal:
        return f"{said}, so it can end either side of its limit, and even broke."
    return f"{said}."


def cannot_bet(strategy: Strategy) -> str | None:
    """Follows the strategy's name."""
    if any(rule.steps[0] for rule in strategy.rules):
        return None
    return "never bets: every ladder in it starts at 0, and only a win or a loss moves a ladder on"


def sat_out(of: StrategyResult) -> str:
    """Why a strategy has no figures. Follows its name."""
    if of.broke:
        return "never began: the bankroll can't cover its first bets"
    if of.wanted_a_bet:
        return "had no bet decided in this run: its sessions were over too soon"
    return cannot_bet(of.strategy) or "never bets in this run: its rules never called for a bet"


def never_began(of: Comparison) -> str | None:
    idle = [result for result in of.results if not result.began]
    said = [verdict(result) for result in idle if not result.broke]
    if poor := [result for result in idle if result.broke]:
        together = f"{_titles(poor)} never began: the bankroll can't cover their first bets."
        can_shrink = all(each.strategy.has_units for each in poor)
        said += [
            together if poor[1:] else verdict(poor[0]),
            f"Raise the bankroll{' or lower the unit' if can_shrink else ''}.",
        ]
    return " ".join(said) or None


def plain_path(of: Comparison) -> str | None:
    """Says which strategies didn't compile, and what that cost."""
    slow = [f"“{result.title}”" for result in of.results if not result.compiled]
    if not slow:
        return None
    sentence = (
        f"{listed(slow)} reached too many states (arrangements of chips) for the fast "
        f"simulator, so {'their' if slow[1:] else 'its'} sessions were played throw by throw."
    )
    if of.allowed == of.contest.sessions:
        return sentence
    return (
        f"{sentence} That is slower, so this run was limited to {count(of.allowed, 'session')}, "
        f"not {of.contest.sessions:,}."
    )


def losing_run(run: LosingRun, of: Terms, martingale: StrategyResult) -> str:
    next_bet = f"the next bet is {short(run.next_stake)}, and"
    match run.obstacle:
        case Obstacle.STOP_LOSS:
            obstacle = "your stop-loss ends the session before you can win it back"
            toll = _toll(martingale, _HIT_THE_STOP_LOSS)
        case Obstacle.BANKROLL:
            obstacle = f"{next_bet} you have {short(run.left)} left"
            toll = _toll(martingale, _WENT_BROKE)
        case Obstacle.MAXIMUM:
            obstacle, toll = f"{next_bet} the table allows only {short(of.house.maximum)}", ""
    story = (
        f"A win puts you just {short(of.unit)} ahead. But from the start, lose {len(run.stakes)} "
        f"in a row and {short(run.lost)} is gone: {obstacle}. Given time, that happens "
        f"about once in {run.one_in:,} tries."
    )
    if run.tries < 2:
        return story
    return (
        f"{story} Every win starts another try, and a session has room for about "
        f"{run.tries:,}, so the risk adds up{toll}."
    )


def _toll(of: StrategyResult, words: str) -> str:
    if of.margin is None:  # one session has no share to quote
        return ""
    if share := _stops(of)[words]:
        return f": {chance(share)} of these sessions {words}"
    return f", though none of these sessions {words}"


def _result(of: StrategyResult, per: str = "") -> str:
    if not of.mean_net:
        return "came out even"
    cents = abs(round(of.mean_net))
    size = dollars(cents) if cents else "under a cent"
    return f"{'won' if of.mean_net > 0 else 'lost'} {size}{per}"


def _titles(results: Sequence[StrategyResult]) -> str:
    return listed([result.title for result in results])
