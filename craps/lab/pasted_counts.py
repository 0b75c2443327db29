"""Eleven counts of totals, as a teacher types or pastes them.

A wrong reading would accuse fair dice, so anything in doubt is refused.
"""

import csv
import re
import unicodedata
from collections.abc import Sequence
from itertools import takewhile, zip_longest

from craps.counts import parse_count
from craps.dice import TOTALS
from craps.errors import Malformed
from craps.stats import Tally
from craps.text import count, listed, showable

LONGEST = 4000
MOST_OF_A_TOTAL = 1_000_000

_LABELS = [str(total) for total in TOTALS]
_MOST_LABELS = len(_LABELS) - 2  # a table that lacks a row or two is still a table
_LETTER = re.compile(r"[^\W\d_]")
_NAMED = re.compile(r"([^:]*[^\W\d_][^:]*):(.*)")  # as in "Group 1: 5 10 15"
_BETWEEN = re.compile(r"[\s:=|/]+|(?<=\d)[-–](?=\d)")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_GROUPED = re.compile(r"(\d{1,3})(,\d{3})*")
_COUNTED = re.compile(r"observed|\bobs\b|count|freq|tally|actual|times")
_WORKED_OUT = re.compile(r"exp|theor|predict|rel|cum|percent|%|diff")
_GROUP = re.compile(r"(group|pair|team|table|period|name|student)s?( \w+|\d*)$")
_NO_GROUP = re.compile(r"(grand )?(totals?|sum|all|class|mean|average)\b|expect|theor|predict")
_SUM = re.compile(r"(grand )?(totals?|sum|all)")

_Rows = list[list[str]]


def read(pasted: str) -> list[Tally]:
    """One for each group that it names, or else just one."""
    if len(pasted) > LONGEST:
        raise Malformed(f"That is too long. The limit is {LONGEST:,} characters.")
    rows = _rows(unicodedata.normalize("NFKC", pasted).replace("、", ",").lower())
    headings = list(takewhile(_is_heading, rows))
    rows = rows[len(headings) :]
    is_named = any(_GROUP.match(row[0]) for row in rows)
    if rows[1:] and _numbers(rows[0]) >= _MOST_LABELS and (is_named or len(rows) < _MOST_LABELS):
        rows = [list(column) for column in zip_longest(*_lined_up(rows), fillvalue="")]
        headings = list(takewhile(_is_heading, rows))
        rows = rows[len(headings) :]
    elif len(rows) == 1 and (cells := rows[0])[: 2 * len(_LABELS) : 2] == _LABELS:
        rows = [cells[place : place + 2] for place in range(0, len(cells), 2)]
    elif len(rows) == 1 and cells[: len(_LABELS)] == _LABELS and cells[len(_LABELS) + 1 :]:
        rows = [list(each) for each in zip_longest(_LABELS, cells[len(_LABELS) :], fillvalue="")]
    if sum(_numbers(row) > 1 for row in rows) >= _MOST_LABELS:
        return _table(rows, headings[-1] if headings else [])
    return [_plain(rows)]


def read_count(typed: str) -> int:
    return parse_count(typed, "throws", MOST_OF_A_TOTAL, least=0)


def no_count(totals: Sequence[object]) -> Malformed:
    if not totals[1:]:
        return Malformed(f"The total {totals[0]} has no count. Type 0 if it never came up.")
    which = listed([str(total) for total in totals])
    return Malformed(f"The totals {which} have no count. Type 0 for any that never came up.")


def _rows(text: str) -> _Rows:
    lines = [line for line in text.replace("\ufeff", "").splitlines() if line.strip()]
    mark = next(each for each in "\t;," if each in text + ",")
    column = [_GROUPED.fullmatch(line.strip()) for line in lines if not _LETTER.search(line)]
    is_a_column = len(column) > 1 and all(column)
    # "2,100" is the total 2 and its count, unless other lines show that the comma is a thousand.
    if (
        mark != ","
        or any(re.search(r"\d +\d", line) for line in lines if not _LETTER.search(line))
        or (is_a_column and any(each and each[1] not in _LABELS for each in column))
    ):
        lines = [_THOUSANDS.sub("", line) for line in lines]
    rows = (_cells(next(csv.reader([line], delimiter=mark))) for line in lines)
    return [row for row in rows if any(row)]


def _cells(fields: list[str]) -> list[str]:
    cells = []
    for field in map(str.strip, fields):
        if named := _NAMED.fullmatch(field):
            cells.append(named[1].strip())
            cells += filter(None, _BETWEEN.split(named[2]))
        elif not field or (fields[1:] and _LETTER.search(field)):
            cells.append(field)
        else:
            cells += filter(None, _BETWEEN.split(field))
    return cells


def _is_word(cell: str) -> bool:
    return bool(_LETTER.search(cell))


def _numbers(row: list[str]) -> int:
    return sum(bool(cell) and not _is_word(cell) for cell in row)


def _is_heading(row: list[str]) -> bool:
    has_a_count = row[0] in _LABELS and _numbers(row) > 1
    return not has_a_count and any(map(_is_word, row)) and _numbers(row) < _MOST_LABELS


def _lined_up(rows: _Rows) -> _Rows:
    """Where only some rows begin with a name, the others are given a blank one."""
    if not any(_is_word(row[0]) for row in rows):
        return rows
    return [row if _is_word(row[0]) or not row[0] else ["", *row] for row in rows]


def _table(rows: _Rows, heading: list[str]) -> list[Tally]:
    """A row for each total, and perhaps a last one for their sum."""
    is_labelled = len({row[0] for row in rows} & set(_LABELS)) >= _MOST_LABELS
    width = max(place + 1 for row in rows for place, cell in enumerate(row) if cell)
    columns = (
        [1]
        if is_labelled and width == 2
        else _counted_columns(heading, width, is_labelled=is_labelled)
    )
    return [_column(rows, column, is_labelled=is_labelled) for column in columns]


def _column(rows: _Rows, column: int, *, is_labelled: bool) -> Tally:
    cells = [(row[0], row[column] if row[column:] else "") for row in rows if any(row)]
    if not is_labelled:
        if not all(cell for _, cell in cells):
            raise Malformed("One row has no count. Type 0 for a total that never came up.")
        return _plain([[cell] for _, cell in cells])
    stated = cells.pop()[1] if not cells[-1][0] or _SUM.fullmatch(cells[-1][0]) else ""
    found: dict[str, str] = {}
    for label, cell in cells:
        if label not in _LABELS:
            raise Malformed(f"“{showable(label[:20])}” is not a total from 2 to 12.")
        if label in found:
            raise Malformed(f"The total {label} is there twice.")
        found[label] = cell
    if missing := [label for label in _LABELS if not found.get(label)]:
        raise no_count(missing)
    counts = [read_count(found[label]) for label in _LABELS]
    _check_sum(counts, stated)
    return Tally(tuple(counts))


def _counted_columns(heading: list[str], width: int, *, is_labelled: bool) -> list[int]:
    # If any is named as a group, they all are, so that nobody's throws are left out.
    is_a_class = any(map(_GROUP.match, heading))
    named = enumerate(heading[is_labelled:width], is_labelled) if is_a_class else ()
    groups = [place for place, name in named if not _NO_GROUP.match(name)]
    found = [
        place
        for place, name in enumerate(heading)
        if _COUNTED.search(name) and not _WORKED_OUT.search(name)
    ]
    if len(found) == 1 and not any(_GROUP.match(heading[place]) for place in groups):
        groups = []
    if (len(found) != 1 and not groups) or any(heading[width:]) or len(heading) < width:
        raise Malformed(
            "That has several sets of numbers, and it isn't clear which one holds the counts. "
            "Give that one the heading “Observed”. Or, to add them all together, name the first "
            "one “Group 1”."
        )
    return groups or found


def _plain(rows: _Rows) -> Tally:
    """Counts in the order of their totals."""
    stated = rows.pop()[-1] if rows[1:] and _SUM.fullmatch(rows[-1][0]) else ""
    cells = [cell for row in rows for cell in row[_is_name(row[0]) :] if cell]
    if cells == _LABELS:
        raise Malformed("Those are the totals. The test needs to know how often each came up.")
    counts = [read_count(cell) for cell in cells]
    _check_sum(counts, stated)
    has_sum = not stated and len(counts) > 2 and 0 < counts[-1] == sum(counts[:-1])
    if len(counts := counts[:-1] if has_sum else counts) != len(TOTALS):
        raise Malformed(
            f"That is {count(len(counts), 'count')}{' and their sum' if has_sum else ''}. The test "
            "needs eleven, one for each total from 2 to 12. Type 0 for a total that never came up."
        )
    return Tally(tuple(counts))


def _is_name(cell: str) -> bool:
    """Of a row. "Group" alone isn't one, because the number after it may belong to it."""
    return _is_word(cell) and bool(_COUNTED.search(cell) or re.search(r"\D \d+$", cell))


def _check_sum(counts: Sequence[int], stated: str) -> None:
    most = len(TOTALS) * MOST_OF_A_TOTAL
    if stated and parse_count(stated, "throws", most, least=0) != sum(counts):
        raise Malformed(
            f"The counts add up to {sum(counts):,}, but their sum is given as {stated}."
        )
