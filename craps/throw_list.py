"""A list of throws, as people write one down or a spreadsheet saves it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from craps.dice import FIRST_ROLL_OF, OUTCOMES, TOTALS, Roll
from craps.errors import Malformed
from craps.formats import json_file
from craps.text import count, showable

MOST_THROWS = 100_000
LARGEST_MB = 5  # room for that many rows of a spreadsheet, quoted and saved as UTF-16
LARGEST_BYTES = LARGEST_MB * 1024 * 1024
TOO_LARGE = f"A list can be up to {LARGEST_MB} MB, and have up to {MOST_THROWS:,} throws."

_FACES = {f"{r.first}{mark}{r.second}": r for r in OUTCOMES for mark in ("", "-", "+", "/")}
_EASY = {str(total): FIRST_ROLL_OF[total] for total in TOTALS}
_HARD = {word: r for r in OUTCOMES if r.is_pair for word in (f"h{r.total}", f"{r.total}h")}
_EITHER = _FACES.keys() & _EASY.keys()  # 11 and 12

_PLAIN = str.maketrans({"–": "-", "−": "-", "、": ",", '"': " "})
_WORD = re.compile(r"[^\s,;]+")
_SPACED_FACES = re.compile(r"(?<=[0-9]) ?([-+/]) ?(?=[0-9])")
_HEADING = re.compile(
    r"(?:(?:throws?|rolls?|totals?|sums?|results?|first|second|dic?e ?[12]?)\b[\s,;:]*)+"
)
_DIE = re.compile(r"(first|second|1st|2nd) dic?e|dic?e ?[12ab]")
_LONGEST_HEADING = 200
_SHOWN = 6


class _Line(NamedTuple):
    number: int
    words: list[str]

    @property
    def is_two_faces(self) -> bool:
        return len(self.words) == 2 and "-".join(self.words) in _FACES


@dataclass(frozen=True, slots=True)
class ThrowList:
    rolls: tuple[Roll, ...]
    written_as: str = "two faces each"
    assumed: int = 0  # how many had only a total, which doesn't tell their faces

    @property
    def how_read(self) -> str:
        first = ", ".join(f"{roll.first}-{roll.second}" for roll in self.rolls[:_SHOWN])
        said = (
            f"Your list has {count(len(self.rolls), 'throw')}, written as {self.written_as}. "
            f"It was read as {first}{' and so on' if self.rolls[_SHOWN:] else ''}."
        )
        guessed = (
            f" Most totals can be made in several ways, so the faces were assumed for "
            f"{count(self.assumed, 'throw')}. For most bets, only the total matters."
        )
        return said + guessed if self.assumed else said


def read_file(data: bytes) -> ThrowList:
    if len(data) > LARGEST_BYTES:
        raise Malformed(TOO_LARGE)
    if not (found := read(json_file.decode(data))).rolls:
        raise Malformed("That file has no throws in it.")
    return found


def read(typed: str) -> ThrowList:
    if len(typed) > LARGEST_BYTES:
        raise Malformed(TOO_LARGE)
    text = unicodedata.normalize("NFKC", typed).replace("\ufeff", " ").lower()
    if (rolls := _by_columns(text)) is not None:
        return _within_limit(rolls, "rows of a spreadsheet")
    lines = list(_lines(text.translate(_PLAIN)))
    heading = " ".join(lines[0].words) if lines[1:] else ""
    if len(heading) <= _LONGEST_HEADING and _HEADING.fullmatch(heading):
        lines = lines[1:]
    else:
        heading = ""
    in_pairs = sum(line.is_two_faces for line in lines)
    if (lines[1:] or heading.count("die") == 2) and 2 * in_pairs > len(lines):
        return _within_limit([_pair(line) for line in lines], "two faces on each line")
    return _from_words(lines)


def read_one(typed: str) -> Roll:
    """Here "3 4" can only be one throw."""
    rolls = read("-".join(_WORD.findall(_SPACED_FACES.sub(r"\1", typed[:20])))).rolls
    if not rolls:
        raise Malformed("Tap the face that each die shows, and then confirm the throw.")
    return rolls[0]


def _lines(text: str) -> Iterator[_Line]:
    """Those that aren't blank. It gives up as soon as no list could have so many words."""
    room = 4 * MOST_THROWS + _LONGEST_HEADING
    for number, line in enumerate(text.splitlines(), 1):
        if line.strip():
            found = _WORD.finditer(_SPACED_FACES.sub(r"\1", line))
            words = [each[0] for each in islice(found, room + 1)]
            if (room := room - len(words)) < 0:
                raise Malformed(TOO_LARGE)
            if words:
                yield _Line(number, words)


def _by_columns(text: str) -> list[Roll] | None:
    """Of a spreadsheet whose heading names both dice. Any other columns are passed over."""
    heading = text.lstrip()[:_LONGEST_HEADING].partition("\n")[0]
    mark = next((each for each in "\t;," if each in heading), ",")
    names = [name.strip(' "\r') for name in heading.split(mark)]
    dice = [place for place, name in enumerate(names) if _DIE.fullmatch(name)]
    if len(dice) != 2:
        return None
    totals = [place for place, name in enumerate(names) if name in ("total", "sum")]
    numbered = enumerate(text.splitlines(), 1)
    lines = ((number, line) for number, line in numbered if line.strip(f' "{mark}'))
    rolls = []
    for number, line in islice(lines, 1, MOST_THROWS + 2):
        cells = [cell.strip(' "') for cell in line.split(mark, len(names))]
        cells += [""] * len(names)
        roll = _FACES.get("-".join(cells[place] for place in dice))
        if not roll or any(cells[place] != str(roll.total) for place in totals):
            should = f"A row needs two faces from 1 to 6{', and their total' if totals else ''}."
            raise Malformed(f"Line {number:,} says {_quoted(*filter(None, cells))}. {should}")
        rolls.append(roll)
    if len(rolls) > MOST_THROWS:
        raise Malformed(TOO_LARGE)
    return rolls


def _pair(line: _Line) -> Roll:
    if not line.is_two_faces:
        should = "Most lines have two faces from 1 to 6, so this one should too."
        raise Malformed(f"Line {line.number:,} says {_quoted(*line.words)}. {should}")
    return _FACES["-".join(line.words)]


def _from_words(lines: list[_Line]) -> ThrowList:
    words = [word for line in lines for word in line.words]
    plain = set(words) - _EITHER
    has_totals = not plain.isdisjoint(_EASY | _HARD)
    is_mixed = has_totals and not plain.isdisjoint(_FACES)
    known = _FACES | _EASY | _HARD if has_totals else _FACES
    if unread := (plain - known.keys()):
        should = "Write two faces such as 3-4, a total from 2 to 12, or h8 for two 4s."
        raise Malformed(f"{_place(lines, unread)}, is not a throw. {should}")
    if is_mixed and not _EITHER.isdisjoint(words):
        why = "This list has both totals and faces. Write 5-6 or 1-1 for 11, and 6-6 or 1-2 for 12."
        raise Malformed(f"{_place(lines, _EITHER)}, could be a total or two faces. {why}")
    how = "totals and faces" if is_mixed else "totals" if has_totals else "two faces each"
    # Only one pair of faces makes 2, 3, 11 or 12.
    assumed = sum(word in _EASY and 4 <= int(word) <= 10 for word in words)
    return _within_limit([known[word] for word in words], how, assumed)


def _place(lines: list[_Line], among: set[str]) -> str:
    """Of the first word that is among these."""
    words = ((line.number, word) for line in lines for word in line.words)
    number, (line, word) = next(each for each in enumerate(words, 1) if each[1][1] in among)
    return f"Throw {number:,}{f' on line {line:,}' if lines[1:] else ''}, {_quoted(word)}"


def _quoted(*words: str) -> str:
    return f"“{showable(' '.join(words[:20])[:30])}”"


def _within_limit(rolls: list[Roll], written_as: str, assumed: int = 0) -> ThrowList:
    if len(rolls) > MOST_THROWS:
        raise Malformed(f"A list can have up to {MOST_THROWS:,} throws. That has {len(rolls):,}.")
    return ThrowList(tuple(rolls), written_as, assumed)
