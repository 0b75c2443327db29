"""Places in a list of results, with ties shared."""

from collections.abc import Sequence


def places(results: Sequence[int]) -> list[int]:
    """Higher is better. Two who tie for first are both 1, and the next is 3."""
    return [1 + sum(other > result for other in results) for result in results]


def ordinal(place: int) -> str:
    ending = (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )
    return f"{place}{ending}"


def first_place(names: Sequence[str], alone: str = "wins", tied: str = "share first place") -> str:
    """Ann wins; Ann and Bo share first place; 4 players share first place."""
    if len(names) == 1:
        return f"{names[0]} {alone}"
    who = f"{len(names)} players" if names[3:] else f"{', '.join(names[:-1])} and {names[-1]}"
    return f"{who} {tied}"
