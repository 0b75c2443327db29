"""The lab's findings as plain sentences, for the browser and the terminal alike."""

import math
from fractions import Fraction

from craps.casino.house import ODDS
from craps.lab.martingale import LosingRun, Obstacle
from craps.lab.results import Comparison, Score, Standing
from craps.lab.strategy import FULL_ODDS, SPOTS, Rule, Strategy, Then, Timing, spot_name
from craps.lab.terms import Terms
from craps.money import dollars, short
from craps.rules import shooter_chance
from craps.text import count

WHEN = {
    Timing.ALWAYS: "Whenever it may be bet",
    Timing.COME_OUT: "Before the point is set",
    Timing.POINT_ON: "Once the point is set",
}
THEN = {
    Then.SAME: "Bet the same",
    Then.PRESS: "Add the starting stake",
    Then.DOUBLE: "Double the bet",
    Then.RESET: "Return to the starting stake",
    Then.TAKE_DOWN: "Stop until the next shooter",
}
BROKE = "couldn't afford its next bets, which can happen while ahead"


def chance(share: float) -> str:
    """Never rounds to 0% or 100% what is neither."""
    if 0 < share < 0.001 or 0.999 < share < 1:
        return "under 0.1%" if share < 0.5 else "over 99.9%"
    return f"{share:.1%}".replace(".0%", "%")


def rate(share: float | Fraction, games: int) -> str:
    """With more decimals as the games make them meaningful."""
    return f"{float(share):.{max(2, int(math.log10(games)) // 2)}%}"


def interval(score: Score) -> str:
    return " to ".join(rate(end, score.games) for end in score.interval)


def simulation_verdict(score: Score) -> str:
    low, high = score.interval
    if low <= shooter_chance(None) <= high:
        return "The exact chance lies inside the interval, as it does in 19 runs out of 20."
    return "The exact chance lies outside the interval. With fair dice, 1 run in 20 does that."


def terms(of: Terms) -> str:
    stops = [
        f"{words} {short(cents)}"
        for words, cents in (("losing", of.stop_loss), ("winning", of.goal))
        if cents
    ]
    stakes = f"bets in units of {short(of.unit)}"
    if of.unit > of.house.maximum:
        stakes = (
            f"has its {short(of.unit)} unit capped at the table's maximum of "
            f"{short(of.house.maximum)}"
        )
    return (
        f"Each starts with {short(of.bankroll)}, {stakes} and plays for {count(of.rolls, 'throw')}"
        + (f", or stops on {' or '.join(stops)}." if stops else ".")
    )


def house(of: Terms) -> str:
    rules = of.house
    return (
        f"The table allows {short(rules.maximum)} on a spot and odds of {odds(rules.odds)}. "
        f"The field pays {rules.field_12} on 12."
    )


def odds(allowed: str) -> str:
    """Spells out a name such as 3-4-5x."""
    outer, middle, inner = ODDS[allowed]
    if outer == inner:
        return f"{outer}× the bet"
    return f"{outer}× the bet on 4 or 10, {middle}× on 5 or 9 and {inner}× on 6 or 8"


def about(strategy: Strategy) -> str:
    return strategy.description or " ".join(map(rule, strategy.rules))


def rule(of: Rule) -> str:
    parts = [f"{spot_name(SPOTS[of.spot])}: {count(of.units, 'unit')}"]
    if of.when is not Timing.ALWAYS:
        parts.append(WHEN[of.when].lower())
    if of.at_most > 1:
        parts.append(f"up to {of.at_most} at once")
    if of.odds:
        parts.append("with full odds" if of.odds == FULL_ODDS else f"with {of.odds}× odds")
    afters = [
        f" After a {result}, {THEN[then].lower()}."
        for result, then in (("win", of.after_win), ("loss", of.after_loss))
        if then is not Then.SAME
    ]
    return ", ".join(parts) + "." + "".join(afters)


def heading(of: Comparison) -> str:
    titles = of.contest.titles
    return " against ".join(titles) if len(titles) < 3 else f"{len(titles)} strategies, same dice"


def verdict(of: Standing) -> str:
    if not of.began:
        return f"{of.title} never began: the bankroll can't cover its first bets."
    broke = f"went broke in {chance(of.broke)}" if of.broke else "never went broke"
    ahead = f"ended ahead in {chance(of.ahead)} of sessions"
    if of.margin is None:
        return f"{of.title} {_result(of)}. One session says little."
    doubt = ", too little to tell from luck" if abs(of.mean_net) <= of.margin else ""
    return f"{of.title} {ahead} and {broke}. On average it {_result(of)} a session{doubt}."


def summary(of: Comparison) -> str:
    lucky = of.sessions > 1 and any(standing.mean_net > 0 for standing in of.standings)
    warning = " A win on average is luck: no bet favours the player, however it is sized or timed."
    return _findings(of) + (warning if lucky else "")


def _findings(of: Comparison) -> str:
    playing = [standing for standing in of.standings if standing.began]
    if len(playing) < 2 or of.sessions == 1:
        return " ".join(map(verdict, playing or of.standings))
    best = max(playing, key=lambda standing: standing.mean_net)
    worst = min(playing, key=lambda standing: standing.mean_net)
    oftenest = max(playing, key=lambda standing: standing.ahead)
    if best.mean_net == worst.mean_net:
        return f"On average, each {_result(best)} a session."
    sentence = (
        f"On average, {best.title} {_result(best)} a session and {worst.title} {_result(worst)}"
    )
    # The margins are each strategy's own, so this errs toward doubt.
    if best.mean_net - worst.mean_net <= math.hypot(best.margin or 0, worst.margin or 0):
        sentence += ", a gap that luck could explain"
    if not oftenest.ahead:
        return f"{sentence}. No session ended ahead."
    broke = f", but went broke in {chance(oftenest.broke)}" if oftenest.broke >= 0.01 else ""
    return (
        f"{sentence}. {oftenest.title} ended ahead most often, "
        f"in {chance(oftenest.ahead)} of sessions{broke}."
    )


def never_began(of: Comparison) -> str | None:
    idle = [standing for standing in of.standings if not standing.began]
    if not idle:
        return None
    said = verdict(idle[0])
    if idle[1:]:
        titles = f"{', '.join(standing.title for standing in idle[:-1])} and {idle[-1].title}"
        said = f"{titles} never began: the bankroll can't cover their first bets."
    return f"{said} Raise the bankroll or lower the unit."


def plain_path(of: Comparison) -> str | None:
    """Says which strategies didn't compile, and what that cost."""
    slow = [f"“{standing.title}”" for standing in of.standings if not standing.compiled]
    if not slow:
        return None
    sentence = (
        f"{' and '.join(slow)} reached too many states (arrangements of chips) for the fast "
        "simulator, so the sessions were played throw by throw."
    )
    if of.allowed == of.contest.sessions:
        return sentence
    return (
        f"{sentence} That is slower, so this run was limited to {count(of.allowed, 'session')}, "
        f"not {of.contest.sessions:,}."
    )


def losing_run(run: LosingRun, of: Terms, martingale: Standing) -> str:
    next_bet = f"the next bet is {short(run.next_stake)}, and"
    match run.obstacle:
        case Obstacle.STOP_LOSS:
            obstacle = "your stop-loss ends the session before you can win it back"
            toll = f": {chance(martingale.at_stop_loss or 0)} of these sessions hit the stop-loss"
        case Obstacle.BANKROLL:
            obstacle = f"{next_bet} you have {short(run.left)} left"
            toll = f": {chance(martingale.broke)} of these sessions went broke"
        case Obstacle.MAXIMUM:
            obstacle, toll = f"{next_bet} the table allows only {short(of.house.maximum)}", ""
    story = (
        f"A win puts you just {short(of.unit)} ahead. But from the start, lose {len(run.stakes)} "
        f"in a row and {short(run.lost)} is gone: {obstacle}. That happens about once in "
        f"{run.one_in:,} tries."
    )
    if run.tries < 2:
        return story
    return (
        f"{story} Every win starts another try, and a session has room for about "
        f"{run.tries:,}, so the risk adds up{toll}."
    )


def _result(of: Standing) -> str:
    cents = round(of.mean_net)
    return f"{'won' if cents > 0 else 'lost'} {dollars(abs(cents))}"
