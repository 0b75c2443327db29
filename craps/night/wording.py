"""The sentences about a night's people."""

from collections.abc import Sequence


def on_top(names: Sequence[str], players: int) -> str:
    """Who has the best result of a night."""
    if players == 1:
        return f"That was {names[0]}'s night"
    if len(names) == 1:
        return f"{names[0]} comes out on top"
    if len(names) == players:
        return "Everyone ends level"
    if len(names) > 3:
        return f"{len(names)} players share first place"
    return f"{', '.join(names[:-1])} and {names[-1]} share first place"
