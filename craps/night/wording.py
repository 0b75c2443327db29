"""The sentences about a night's people."""

from collections.abc import Sequence

from craps.ranking import first_place


def on_top(names: Sequence[str], players: int) -> str:
    """Who has the best result of a night."""
    if players == 1:
        return f"That was {names[0]}'s night"
    return first_place(names, "comes out on top")
