"""The rules of a casino table. Only the names in `__all__` are public."""

from craps.casino.house import HouseRules
from craps.casino.table import Table

__all__ = ["HouseRules", "Table"]
