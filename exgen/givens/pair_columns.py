"""Which row of a table of numbers is its heading, and which columns are X and Y."""

import re
from collections import Counter
from collections.abc import Sequence

from exgen.errors import suggestion
from exgen.givens.table_shapes import letter_of
from exgen.givens.typed_tables import count_numbers, is_value
from exgen.messages import Message
from exgen.tables.numbers import is_missing
from exgen.tables.reading import SAMPLE, TableReading
from exgen.tables.rows import TITLE_ROWS, Row, clean
from exgen.tables.summaries import measures_named

ROLES = ("x", "y")

_YEAR = re.compile(r"(19|20)\d\d")
_FREQUENCY = re.compile(r"f|(?i:freq\.?|frequency( \(f\))?)")
_COUNTER = re.compile(r"(?i)|#|(s(l|r)?\.? ?)?no\.?|id|index|row(names)?|pair|obs(ervation)?")


def _column_called(name: str, headings: list[str]) -> int | None:
    for spelled in (clean, lambda text: clean(text).lower().strip(":= ")):
        if spelled(name) in (spellings := list(map(spelled, headings))):
            return spellings.index(spelled(name))
    return None


def named_row(rows: list[Row], names: Sequence[str] | None) -> int:
    """The position of the row that holds both names, or -1."""
    for position, row in enumerate(rows[:TITLE_ROWS] if names else ()):
        if all(_column_called(name, row.cells) is not None for name in names or ()):
            return position
    return -1


def heading_of(rows: list[Row]) -> int:
    """The position of the last row above the numbers that has words where they stand, or -1."""
    first = next((n for n, row in enumerate(rows) if holds_pair(row)), None)
    if first is None:
        return -1
    years = [sum(bool(_YEAR.fullmatch(c)) for c in row.cells) for row in rows[first:][:SAMPLE]]
    if 1 < years[0] == count_numbers(rows[first]) == sum(years):
        return first  # headed 2020 and 2021
    columns = [n for n, cell in enumerate(rows[first].cells) if is_value(cell)]

    def strength(position: int) -> tuple[bool, int, int]:
        cells = [rows[position].cell(n) for n in columns]
        words = {c for c in cells if not (is_missing(c) or is_value(c) or c.startswith("("))}
        return {"x", "y"} <= set(map(letter_of, words)), len(words), position

    best = max(range(first), key=strength, default=-1)
    return best if best >= 0 and strength(best)[1] and len(rows[best].cells) > 1 else -1


def holds_pair(row: Row) -> bool:
    return count_numbers(row) > 1


def choose_columns(table: TableReading, names: Sequence[str] | None) -> None:
    """Give two columns the roles of X and Y, or refuse a table in which they cannot be told."""
    headings, corrected = table.headings, table.corrections.roles
    width = max((n + 1 for n, heading in enumerate(headings) if heading), default=0)
    rows = []
    for _, row in table.used():
        if width < 2 or corrected or not any(map(is_value, row.cells[width:])):
            rows.append(row)
        elif is_value(row.cells[0]) or not measures_named(row):  # a label may push a total along
            raise table.unclear(Message("tables.more_values"), row)
    data = [row for row in rows[:: len(rows) // (5 * SAMPLE) + 1] if holds_pair(row)]
    counts = Counter(n for row in data for n, cell in enumerate(row.cells) if is_value(cell))
    words = Counter(n for row in data for n, cell in enumerate(row.cells) if not is_missing(cell))
    numeric = sorted(n for n in counts if counts[n] * 2 >= words[n])
    chosen = [_column_called(name, headings) for name in names] if names else _xy(headings, numeric)
    table.assign(
        {
            column: role
            for column, role in zip(chosen, ROLES, strict=False)
            if column is not None and role not in corrected.values()
        }
    )
    if all(len(table.columns(role)) == 1 for role in ROLES):
        counted = (n for n in numeric if _FREQUENCY.fullmatch(headings[n]) and not table.roles[n])
        if not (names or corrected) and (heading := next((headings[n] for n in counted), None)):
            raise table.unclear(Message("tables.frequencies", heading=heading))
        return
    for name, column in zip(names or (), chosen, strict=False):
        if column is None:
            hint = suggestion(name, filter(None, headings))
            raise table.unclear(Message("tables.no_column", name=name, suggestion=hint))
    if len(numeric) > 2 or names or corrected:
        raise table.unclear(Message("tables.which_xy", count=len(numeric)))
    raise table.unclear(Message("tables.no_pairs"))


def _xy(headings: list[str], numeric: list[int]) -> list[int | None]:
    """The columns of X and Y: those headed so, or the only two that hold numbers."""
    for pool in (numeric, range(len(headings))):
        exact = [[n for n in pool if headings[n].lower() == role] for role in ROLES]
        if all(len(found) == 1 for found in exact):
            return [found[0] for found in exact]
    lettered = [[n for n in numeric if letter_of(headings[n]) == role] for role in ROLES]
    if all(len(found) == 1 for found in lettered):
        return [found[0] for found in lettered]
    if len(numeric) == 3 and _COUNTER.fullmatch(headings[numeric[0]]) and any(headings):
        numeric = numeric[1:]
    if len(numeric) != 2:
        return []
    is_swapped = numeric[0] in lettered[1] or numeric[1] in lettered[0]
    return list(numeric[::-1] if is_swapped else numeric)
