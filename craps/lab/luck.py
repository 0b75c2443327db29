"""A night's result, parted into what the odds predicted and what luck added."""

from craps.casino.catalogue import spots
from craps.lab.edges import cost
from craps.money import nearest_cent
from craps.night.figures import Standing
from craps.night.night import Night


def predicted_and_luck(night: Night, standing: Standing) -> tuple[int, int]:
    catalogue = spots(night.table.rules)
    costs = (cents * cost(catalogue[key]) for key, cents in standing.player.risked.items())
    predicted = nearest_cent(-sum(costs, standing.player.rounded_away))
    return predicted, standing.net - predicted
