"""Finding the values of X and Y in a spreadsheet, or in text that was pasted or typed."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path

from exgen.errors import ExgenError, suggestion
from exgen.expressions.values import Number
from exgen.messages import Message
from exgen.solving.givens import MAX_PAIRS, number_given
from exgen.solving.table_shapes import letter_of, upright
from exgen.solving.typed_tables import BRACKETS, count_numbers, is_value
from exgen.tables.delimited import separator_of
from exgen.tables.numbers import decimal_marks, is_missing, numbers_in
from exgen.tables.reading import SAMPLE, Corrections, TableReading, unstacked
from exgen.tables.rows import TITLE_ROWS, Row, Tab, place_in
from exgen.tables.spreadsheets import read_tabs, tabs_in
from exgen.tables.summaries import measures_named, summaries

ROLES = ("x", "y")

_YEAR = re.compile(r"(19|20)\d\d")
_COUNTER = re.compile(r"(?i)|#|(s(l|r)?\.? ?)?no\.?|id|index|row(names)?|pair|obs(ervation)?")
# What is left to the reader of typed numbers: fractions, roots, units in words and ranges.
_WORKED_OUT = re.compile(
    r"[-−–]?(\d+ )?\d+/\d+|.*(sqrt|[√¼-¾⅐-⅞]|[x×*] ?10\^).*|[-−\d.]+ [a-z]{3,}|[\d.]+ ?[-–] ?[\d.]+"
)


@dataclass
class Pairs:
    x: tuple[Number, ...]
    y: tuple[Number, ...]
    table: TableReading

    @property
    def headings(self) -> list[str]:
        return [self.table.headings[self.table.roles.index(role)] for role in ROLES]

    def account(self) -> list[Message]:
        """What was read, and what was passed over."""
        read = Message("tables.pairs", count=len(self.x), place=place_in(self.table.file))
        return [read, *self.table.account()]


def read_pairs(
    table: str | Path, columns: Sequence[str] | None = None, encoding: str | None = None
) -> Pairs:
    """X and Y, from a file or from text. `columns` names them when there are more than two."""
    if isinstance(table, str) and ("\n" in table.strip() or len(BRACKETS.findall(table)) > 1):
        return pairs_in(table, columns=columns)
    return _pairs(read_tabs(Path(table), encoding), str(table), columns, Corrections(encoding))


def pairs_in(
    content: bytes | str,
    file: str = "",
    corrections: Corrections | None = None,
    columns: Sequence[str] | None = None,
) -> Pairs:
    """As `read_pairs`, for an upload or for pasted text, and as a person has corrected it."""
    corrections = corrections or Corrections()
    return _pairs(tabs_in(content, file, corrections.encoding), file, columns, corrections)


def _pairs(
    tabs: list[Tab], file: str, names: Sequence[str] | None, corrections: Corrections
) -> Pairs:
    if names is not None and len(names) != 2:
        raise ExgenError("tables.name_two")

    def fitness(tab: Tab) -> tuple[bool, int]:
        return _named_row(tab.rows, names) >= 0, sum(
            count_numbers(r) > 1 for r in tab.rows[:SAMPLE]
        )

    filled = [tab for tab in tabs if tab.rows]
    tab = max(filled, key=fitness, default=Tab(file, []))
    if _named_row(tab.rows, names) < 0:
        tab = upright(tab, is_typed=not file or file.lower().endswith(".txt"))
    tab = unstacked(tab)
    named = _named_row(tab.rows, names)
    table = TableReading(tab, named if named >= 0 else _heading(tab.rows), corrections)
    if len(filled) > 1:
        table.notices.append(Message("tables.one_tab", number=tab.number, place=place_in(file)))
    table.pass_over_hidden()
    _assign_roles(table, names)
    _check_one_table(table)
    return _read(table, is_plain=not tab.text or separator_of(tab.text) == ",")


def _column_called(name: str, headings: list[str]) -> int | None:
    for spelled in (str.strip, lambda text: text.lower().strip(":= ")):
        if spelled(name) in (spellings := list(map(spelled, headings))):
            return spellings.index(spelled(name))
    return None


def _named_row(rows: list[Row], names: Sequence[str] | None) -> int:
    """The position of the row that holds both names, or -1."""
    for position, row in enumerate(rows[:TITLE_ROWS] if names else ()):
        if all(_column_called(name, row.cells) is not None for name in names or ()):
            return position
    return -1


def _heading(rows: list[Row]) -> int:
    """The position of the last row above the numbers that has words where they stand, or -1."""
    first = next((n for n, row in enumerate(rows) if _is_data(row)), None)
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


def _is_data(row: Row) -> bool:
    return count_numbers(row) > 1


def _assign_roles(table: TableReading, names: Sequence[str] | None) -> None:
    headings, corrected = table.headings, table.corrections.roles
    width = max((n + 1 for n, heading in enumerate(headings) if heading), default=0)
    rows = []
    for _, row in table.used():
        if width < 2 or corrected or not any(map(is_value, row.cells[width:])):
            rows.append(row)
        elif is_value(row.cells[0]) or not measures_named(row):  # a label may push a total along
            raise table.unclear(Message("tables.more_values"), row)
    data = [row for row in rows[:: len(rows) // (5 * SAMPLE) + 1] if _is_data(row)]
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


def _check_one_table(table: TableReading) -> None:
    """Refuse a second table: more pairs after a gap or a title, and headings of their own."""
    x, y = (table.roles.index(role) for role in ROLES)
    rows, has_data = table.rows, False
    for position in range(table.heading + 1, len(rows) - 1):
        row, before = rows[position], rows[position - 1]
        cells = row.cell(x), row.cell(y)
        if is_value(cells[0]) or is_value(cells[1]):
            has_data = has_data or position not in table.passed_over
        elif has_data and cells[0] != cells[1] and not any(map(is_missing, cells)):
            is_apart = row.line > before.line + 1 or len(before.filled) == 1
            is_settled = not table.corrections.used.get(position + 1, True) or (
                position in table.corrections.used
            )
            if is_apart and _is_data(rows[position + 1]) and not is_settled:
                raise table.unclear(Message("tables.second_table"), row)


def _read(table: TableReading, is_plain: bool) -> Pairs:
    columns = [table.roles.index(role) for role in ROLES]
    used = table.used()
    rows = [row for _, row in used]
    marks = decimal_marks(cell for row in rows[: 5 * SAMPLE] for cell in row.cells)
    series = []
    for column in columns:
        cells = [row.cell(column) for row in rows]
        # Workbooks and comma-separated files store 1.234 with a point, but never store 1.200.
        are_stored = is_plain and not any(re.search(r",|\.\d*0\b", cell) for cell in cells)
        series.append(numbers_in(cells, {"."} if are_stored else marks))
    numbers = list(zip(*series, strict=True))
    for index in summaries(rows, numbers):
        table.pass_over(used[index][0], Message("tables.summary"))
    pairs: list[tuple[Number, ...]] = []
    for (position, row), found in zip(used, numbers, strict=True):
        if position not in table.passed_over:
            if why := _gap(table, row, columns, found):
                table.passed_over[position] = why
            else:
                pairs.append(
                    tuple(_number(table, row, *each) for each in zip(columns, found, strict=True))
                )
    if len(pairs) < 2:
        raise table.unclear(Message("tables.no_pairs"))
    if len(pairs) > MAX_PAIRS:
        raise table.unclear(Message("tables.too_many_pairs", most=MAX_PAIRS))
    x, y = zip(*pairs, strict=True)
    position, last = table.used()[-1]
    if position not in table.corrections.used:
        _check_last(table, last, x, y)
    return Pairs(x, y, table)


def _gap(
    table: TableReading, row: Row, columns: list[int], numbers: Sequence[object]
) -> Message | None:
    """Why the row holds no pair, if it does not."""
    if None not in numbers:
        return None
    cells = [row.cell(column) for column in columns]
    for column in set(columns).intersection(row.uncalculated):
        raise table.unclear(Message("tables.no_value", text=row.cells[column]), row, column)
    is_worded = re.search(r"[^\W\d]{3}", row.filled[0]) and not all(cells)
    is_note = numbers == (None, None) and (is_worded or any("=" in cell for cell in cells))
    lacks = [is_missing(cell) or not any(map(str.isnumeric, cell)) for cell in cells]
    if is_note or all(lacks):
        return Message("tables.no_numbers")
    if any(lacks):
        return Message("tables.missing", letter=ROLES[lacks.index(True)].upper())
    return None


def _number(table: TableReading, row: Row, column: int, found: Decimal | Message | None) -> Number:
    text = row.cells[column]
    if isinstance(found, Message):
        raise table.unclear(found, row, column)
    if found is None and not _WORKED_OUT.fullmatch(text):
        raise table.unclear(Message("tables.not_a_number", text=text[:40]), row, column)
    try:
        return number_given(text if found is None else found, "")
    except ExgenError as error:
        raise table.unclear(error.message, row, column) from None


def _check_last(table: TableReading, last: Row, x: Sequence[Number], y: Sequence[Number]) -> None:
    """A last row that may be a total, though it is not plainly one, is for a person to settle."""
    totals = [len(values) > 3 and sum(values[:-1]) == values[-1] != 0 for values in (x, y)]
    is_called_total = sum in measures_named(last)
    if all(totals) or (is_called_total and any(totals)):
        raise table.unclear(Message("tables.may_be_total"), last)
    if is_called_total:
        place = table.place(last)
        table.notices.append(Message("tables.not_a_total", place=place))
