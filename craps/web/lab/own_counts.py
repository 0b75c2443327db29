"""The boxes in which a class enters its counts of totals, a row for each group."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Self

from werkzeug.datastructures import MultiDict

from craps.dice import TOTALS
from craps.errors import Malformed
from craps.lab import dice_lesson, pasted_counts
from craps.stats import FEWEST_FOR_A_FIT, Tally
from craps.text import count

MOST_GROUPS = 40
_NAMES = [f"count-{total}" for total in TOTALS]
_BLANK = ("",) * len(TOTALS)


@dataclass(slots=True)
class OwnCounts:
    groups: list[tuple[str, ...]]  # as they were typed
    pasted: str = ""
    refused_box: tuple[int, int] | None = None  # its group, from 1, and its total

    @classmethod
    def blank(cls) -> Self:
        return cls([_BLANK])

    @classmethod
    def sent_in(cls, query: MultiDict[str, str]) -> Self | None:
        if query.keys().isdisjoint(["counts", *_NAMES]):
            return None
        groups = list(zip_longest(*map(query.getlist, _NAMES), fillvalue=""))
        return cls(groups[: MOST_GROUPS + 1] or [_BLANK], query.get("counts", ""))

    @property
    def has_room(self) -> bool:
        return len(self.groups) < MOST_GROUPS

    def fill(self) -> None:
        """Move what was pasted into the first empty row."""
        if self.pasted.strip():
            read = [tuple(map(str, each.counts)) for each in pasted_counts.read(self.pasted)]
            empty = (n for n, group in enumerate(self.groups) if not "".join(group).strip())
            place = next(empty, len(self.groups))
            self.groups[place : place + 1], self.pasted = read, ""
        if len(self.groups) > MOST_GROUPS:
            raise Malformed(f"That is too many groups. The limit is {MOST_GROUPS}.")

    def add_group(self) -> None:
        if self.has_room:
            self.groups.append(_BLANK)

    def tally(self) -> Tally:
        """Of all the groups together. An empty row is no group."""
        rows = [
            self._counts(number, group)
            for number, group in enumerate(self.groups, 1)
            if "".join(group).strip()
        ]
        if not rows:
            raise Malformed("That is 0 counts. Type how often each total from 2 to 12 came up.")
        tally = Tally(tuple(map(sum, zip(*rows, strict=True))))
        if tally.throws < FEWEST_FOR_A_FIT:
            raise Malformed(f"That is {count(tally.throws, 'throw')}. {dice_lesson.TOO_FEW}")
        return tally

    def _counts(self, number: int, group: tuple[str, ...]) -> list[int]:
        counts = []
        for total, typed in zip(TOTALS, group, strict=True):
            try:
                if not typed.strip():
                    empty = [n for n, box in zip(TOTALS, group, strict=True) if not box.strip()]
                    raise pasted_counts.no_count(empty)
                counts.append(pasted_counts.read_count(typed))
            except Malformed as refusal:
                self.refused_box = number, total
                which = f"Group {number}: " if self.groups[1:] else ""
                raise Malformed(f"{which}{refusal}") from None
        return counts
