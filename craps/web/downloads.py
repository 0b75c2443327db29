"""Spreadsheets and records, sent as files."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import islice

from flask import Response

from craps import money
from craps.formats import record_format
from craps.formats.validation import Json

Cell = str | int | float | Decimal | None

_ROWS_AT_ONCE = 2000
_FORMULA_STARTS = tuple("=+-@＝＋－＠")


def dollars_cell(cents: int) -> Decimal:
    return Decimal(money.decimal(cents))


def spreadsheet(name: str, rows: Iterable[Sequence[Cell]]) -> Response:
    text = io.StringIO()
    csv.writer(text).writerows([_inert(cell) for cell in row] for row in rows)
    # Without the BOM, Excel takes UTF-8 for the local code page.
    return _attachment(text.getvalue().encode("utf-8-sig"), "text/csv", f"{name}.csv")


def numbers(name: str, header: Sequence[str], rows: Iterator[Sequence[int]]) -> Response:
    """A spreadsheet too long to hold at once."""

    def parts() -> Iterator[bytes]:
        yield f"{','.join(header)}\r\n".encode("utf-8-sig")
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            csv.writer(text := io.StringIO()).writerows(some)
            yield text.getvalue().encode()

    return _attachment(parts(), "text/csv", f"{name}.csv")


def record(name: str, contents: Json) -> Response:
    return _attachment(record_format.dumps(contents).encode(), "application/json", f"{name}.json")


def _inert(cell: Cell) -> Cell:
    """Text that a spreadsheet would run gets an apostrophe. Numbers stay numbers."""
    if not isinstance(cell, str):
        return cell
    # Where the list separator is ";", Excel starts a new cell at each one.
    parts = cell.split(";")
    return ";".join(f"'{p}" if p.lstrip(' "').startswith(_FORMULA_STARTS) else p for p in parts)


def _attachment(body: bytes | Iterator[bytes], mimetype: str, filename: str) -> Response:
    response = Response(body, mimetype=mimetype)
    response.headers.set("Content-Disposition", "attachment", filename=filename)
    return response
