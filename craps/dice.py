"""Two dice, and the 36 ways they can land."""

import random
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from craps.errors import Malformed

FACES = range(1, 7)
TOTALS = range(2, 13)


@dataclass(frozen=True, slots=True)
class Roll:
    """The two faces of one throw."""

    first: int
    second: int

    def __post_init__(self) -> None:
        for face in (self.first, self.second):
            if type(face) is not int or face not in FACES:
                raise Malformed(f"A die shows 1 to 6, not {face!r}.")

    @property
    def total(self) -> int:
        return self.first + self.second

    @property
    def is_pair(self) -> bool:
        return self.first == self.second

    def __str__(self) -> str:
        return f"{self.first}{self.second}"


# Gives throw n of a series, counting from 1, and the same throw whenever it is asked.
Dice = Callable[[int], Roll]

OUTCOMES = tuple(Roll(first, second) for first in FACES for second in FACES)
# For each total, the throw with the lowest first face.
FIRST_ROLL_OF = {roll.total: roll for roll in reversed(OUTCOMES)}
WAYS = dict(Counter(roll.total for roll in OUTCOMES))

_BY_WORD = {str(roll): roll for roll in OUTCOMES}


def parse_rolls(words: str) -> tuple[Roll, ...]:
    """Read throws written two faces a word, such as "46 45 26"."""
    try:
        return tuple(_BY_WORD[word] for word in words.replace(",", " ").split())
    except KeyError as unknown:
        word = unknown.args[0][:20]
        raise Malformed(f"“{word}” is not a throw. Write two faces from 1 to 6, like 46.") from None


def scripted(rolls: tuple[Roll, ...], then: Dice) -> Dice:
    """Dice whose first throws are fixed."""
    return lambda n: rolls[n - 1] if n <= len(rolls) else then(n)


def roll_dice(rng: random.Random | None = None) -> int:
    """Throw two dice and return their total."""
    rng = rng or random.SystemRandom()
    return rng.randint(1, 6) + rng.randint(1, 6)
