"""Says what the chi-square test makes of counts of totals."""

from bisect import bisect_left

from craps.stats import FEWEST_FOR_A_FIT, Fit

UNUSUAL = 0.05
_DAMNING = 0.001
TOO_FEW = f"It takes at least {FEWEST_FOR_A_FIT} throws to test whether dice are fair."


def verdict(fit: Fit | None, *, known_fair: bool = False) -> str:
    if not fit:
        return TOO_FEW
    p, strays = fit.p_value, "Fair dice stray this far from the average, or further,"
    if p >= UNUSUAL:
        often = "nearly every time" if p > 0.99 else f"in about {round(100 * p)} tests in 100"
        said = (
            f"{strays} {often}. That is normal, so these throws give no reason to doubt the dice."
        )
        is_too_good = p > 1 - _DAMNING and not known_fair
        return f"{said} But real throws are hardly ever this close." if is_too_good else said
    if p >= _DAMNING:
        said = f"{strays} only about one time in {round(1 / p):,}."
        doubt = "That is unusual, but it isn't proof. More throws would show whether it lasts."
    else:
        said, doubt = f"{strays} less than one time in 1,000.", "That is good reason to doubt them."
    fair = "These dice are fair, so this was one of those times."
    return f"{said} {fair if known_fair else doubt}"


def least_unusual() -> float:
    """The chi-square from which counts are called unusual."""
    return bisect_left(range(100_000), True, key=lambda n: Fit(n / 1000).p_value < UNUSUAL) / 1000
