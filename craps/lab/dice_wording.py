"""The chi-square test in a plain sentence."""

from craps.stats import FEWEST_FOR_A_FIT, Fit

UNUSUAL = 0.05
TOO_FEW = (
    f"The chi-square test needs at least {FEWEST_FOR_A_FIT} throws, so that even 2 and 12 are "
    "expected five times each."
)

_DAMNING = 0.001


def verdict(fit: Fit | None, *, known_fair: bool = False) -> str:
    if not fit:
        return TOO_FEW
    strays = "Fair dice stray at least this far from the expected counts"
    if fit.p_value >= UNUSUAL:
        often = (
            "nearly every time"
            if fit.p_value > 0.99
            else f"about {round(100 * fit.p_value)} times in 100"
        )
        said = f"{strays} {often}, so these counts are no reason to doubt the dice."
        is_too_good = fit.p_value > 1 - _DAMNING and not known_fair
        return f"{said} So close a fit is itself rare." if is_too_good else said
    if fit.p_value >= _DAMNING:
        said = f"{strays} only about one time in {round(1 / fit.p_value):,}."
        doubt = "That is unusual, but no proof: throw more, and see whether it lasts."
    else:
        said, doubt = f"{strays} less than one time in 1,000.", "That is good reason to doubt them."
    return (
        f"{said} {'These dice are fair, so this was one of those times.' if known_fair else doubt}"
    )
