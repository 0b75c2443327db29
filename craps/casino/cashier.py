"""Ratios as cents: winnings and commission, rounded as the house rounds them."""

from fractions import Fraction

from craps.casino.spot import Spot
from craps.money import DOLLAR


def winnings(spot: Spot, stake: int, ratio: Fraction) -> int:
    """What a win at this ratio pays, after any commission that is taken from wins."""
    if not spot.commission or spot.commission.up_front:
        return _round_down(spot, stake, ratio)
    if spot.rounding == DOLLAR:
        return max(_round_down(spot, stake, ratio) - _commission(spot, stake), 0)
    return _round_down(spot, stake, ratio - spot.commission.share)


def up_front(spot: Spot, stake: int) -> int:
    """The commission that leaves the rack with a stake of this size."""
    return _commission(spot, stake) if spot.commission and spot.commission.up_front else 0


def exact_net(spot: Spot, ratio: Fraction) -> Fraction:
    """The net on each unit of stake, after commission and with nothing rounded."""
    if spot.commission and (ratio > 0 or spot.commission.up_front):
        return ratio - spot.commission.share
    return ratio


def _commission(spot: Spot, stake: int) -> int:
    if not spot.commission or not stake:
        return 0
    due = _round_down(spot, stake, spot.commission.share)
    return max(due, DOLLAR) if spot.rounding == DOLLAR else due


def _round_down(spot: Spot, stake: int, ratio: Fraction) -> int:
    return stake * ratio.numerator // (ratio.denominator * spot.rounding) * spot.rounding
