"""A table's past, for its record and its sheet."""

import json

from craps.formats.validation import Json
from craps.store.database import Database


def entries(database: Database, code: str) -> list[Json]:
    query = "SELECT entry FROM table_moves WHERE code = ? ORDER BY number"
    with database.reading() as connection:
        return [json.loads(entry) for (entry,) in connection.execute(query, (code,))]


def worths(database: Database, code: str, every: int) -> dict[int, list[int]]:
    """Each player's worth after every `every`th throw."""
    query = "SELECT throw, worths FROM table_worths WHERE code = ? AND throw % ? = 0 ORDER BY throw"
    with database.reading() as connection:
        return {throw: json.loads(each) for throw, each in connection.execute(query, (code, every))}
