"""Places in a list of results, with ties shared."""

from collections.abc import Sequence

from craps.text import listed


def places(results: Sequence[int]) -> list[int]:
    """Higher is better. Two who tie for first are both 1, and the next is 3."""
    best_first = sorted(results, reverse=True)
    return [1 + best_first.index(result) for result in results]


def ordinal(place: int) -> str:
    ending = (
        "th" if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    )
    return f"{place}{ending}"


def first_place(names: Sequence[str], alone: str = "wins", tied: str = "share first place") -> str:
    """Ann wins; Ann and Bo share first place; 4 players share first place."""
    return f"{who(names)} {tied if names[1:] else alone}"


def who(names: Sequence[str]) -> str:
    """Ann; Ann, Bo and Cy; 4 players."""
    if names[3:]:
        return f"{len(names)} players"
    return listed(names)
