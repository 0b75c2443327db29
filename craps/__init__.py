"""Sky Masterson's Craps."""

from craps.dice import Roll, roll_dice
from craps.errors import IllegalMove
from craps.rules import play_round

__all__ = ["IllegalMove", "Roll", "play_round", "roll_dice"]
