"""Finding the values of X and Y in a spreadsheet or in text pasted from one."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from exgen.errors import ExgenError, suggestion
from exgen.expressions.values import Number
from exgen.solving.givens import number_given, ungrouped
from exgen.tables.spreadsheets import Row, read_rows, rows_in

_NUMERIC = re.compile(r"[(]?[-−–+]?\s?[$£€₹]?\s?[.,]?\d[\d\s.,'’/·]*([eE][-+]?\d+)?\s?[%€)]?")
_TYPED = r"[-−+]?\.?\d[\d./]*(?:,\d+)?"
_SPACED = re.compile(rf"(?:(\D+) )?({_TYPED}(?: {_TYPED})+)")
_NUMBERED = re.compile(rf"(\D+?)[\s:=]+({_TYPED})")
_YEAR = re.compile(r"(19|20)\d\d")
_SUMMARY = re.compile(
    r"(?i)(grand |sub-?)?(totals?|sums?|means?|averages?|avg|medians?|variances?|var|min(imum)?"
    r"|max(imum)?|count|range|s\.?d|st(an)?d(ard)?\.? ?dev\w*|stdev\S*|[Σ∑])"
    r"( (values?|of .*|[xy]))?( ?\(.*\))?\W*"
)
_COUNTER = re.compile(r"(?i)|#|(s(l|r)?\.? ?)?no\.?|id|index|row|pair|obs(ervation)?")


class _Cell(NamedTuple):
    line: int
    text: str


Grid = list[list[_Cell]]


class Pairs(NamedTuple):
    x: tuple[Number, ...]
    y: tuple[Number, ...]
    headings: list[str]


def read_table(table: str | Path, columns: Sequence[str] | None = None) -> Pairs:
    """X and Y, from two columns or two rows. `columns` names them when there are more."""
    source = "The table"
    if isinstance(table, str) and "\n" in table.strip():
        rows, is_parted = rows_in(table), "\t" in table or ";" in table
    else:
        source, rows = str(table), read_rows(Path(table))
        is_parted = Path(table).suffix.lower() != ".txt" and any(row.cells[1:] for row in rows)
    rows = rows if is_parted else _retyped(rows)
    headings, body = _parted(_upright(_grid(rows)), source)
    chosen = _chosen(headings, body, columns, source)
    cells = [row[index] for row in body for index in chosen]
    texts = ungrouped([cell.text for cell in cells])
    numbers = tuple(_number(_Cell(c.line, t), source) for c, t in zip(cells, texts, strict=True))
    x, y = numbers[::2], numbers[1::2]
    if len(x) > 3 and sum(x[:-1]) == x[-1] and sum(y[:-1]) == y[-1]:
        raise ExgenError(
            f"{source}, line {body[-1][0].line}: the last pair is the total of the others. "
            "Remove it if it is a total, or move it up if it is data."
        )
    return Pairs(x, y, [headings[index] for index in chosen])


def _is_number(cell: _Cell) -> bool:
    return bool(_NUMERIC.fullmatch(cell.text))


def _retyped(rows: list[Row]) -> list[Row]:
    """Typed by hand, a table may be parted by spaces or bars, and any commas are then decimal;
    and a row's heading may run into its first value."""
    texts = [" ".join(",".join(row.cells).replace("|", " ").split()) for row in rows]
    spaced = [_SPACED.fullmatch(text) for text in texts]
    if sum(map(bool, spaced)) >= max(2, len(rows) / 2):
        rows = [
            Row(row.line, [f"{m[1] or ''} {m[2].split()[0]}".strip(), *m[2].split()[1:]])
            if m
            else Row(row.line, text.split())
            for row, text, m in zip(rows, texts, spaced, strict=True)
            if text.strip("-: ")
        ]
    starts = [_NUMBERED.fullmatch(row.cells[0]) for row in rows]
    headings = [found[1] for found in starts if found]
    if len(set(headings)) < len(headings):  # "Test 1" and "Test 2" are headings as they stand
        return rows
    return [
        Row(line, [*found.groups(), *cells[1:]] if found and cells[1:] else cells)
        for (line, cells), found in zip(rows, starts, strict=True)
    ]


def _grid(rows: list[Row]) -> Grid:
    width = max((len(row.cells) for row in rows), default=0)
    return [[_Cell(line, c) for c in cells + [""] * (width - len(cells))] for line, cells in rows]


def _upright(grid: Grid) -> Grid:
    """With the pairs running down, though textbooks print them across."""
    counts = [sum(map(_is_number, row)) for row in grid]
    full = [row for row, count in zip(grid, counts, strict=True) if count > 1]
    if len(full) <= 3 and max(counts, default=0) > max(2, len(full)):
        return [list(column) for column in zip(*full, strict=True)]
    return grid


def _parted(grid: Grid, source: str) -> tuple[list[str], Grid]:
    """The headings and the rows of data, without titles above or totals and notes below."""
    grid = [row for row in grid if any(cell.text for cell in row) and not _is_summary(row)]
    counts = [sum(map(_is_number, row)) for row in grid]
    years = [sum(bool(_YEAR.fullmatch(cell.text)) for cell in row) for row in grid]
    if years and 1 < years[0] == counts[0] == sum(years):  # headed 2020 and 2021
        counts[0] = 0
    pairs = [index for index, count in enumerate(counts) if count > 1]
    if len(pairs) < 2:
        raise ExgenError(f"{source} needs two columns, or two rows, with at least two pairs.")
    # A row with one number at either end is a pair with a gap, which must not pass unnoticed.
    above = next((i for i in range(pairs[0], -1, -1) if not counts[i]), -1)
    below = next((i for i in range(pairs[-1], len(grid)) if not counts[i]), len(grid))
    headings = [cell.text for cell in grid[above]] if above >= 0 else [""] * len(grid[0])
    body = grid[above + 1 : below]
    return headings, [row for row in body if [cell.text for cell in row] != headings]


def _is_summary(row: list[_Cell]) -> bool:
    return any(map(_is_number, row)) and any(_SUMMARY.fullmatch(cell.text) for cell in row)


def _chosen(headings: list[str], body: Grid, names: Sequence[str] | None, source: str) -> list[int]:
    numeric = [i for i in range(len(headings)) if any(_is_number(row[i]) for row in body)]
    if sum(map(bool, headings)) > 1 and (stray := [i for i in numeric if not any(headings[i:])]):
        line = next(row[stray[0]].line for row in body if row[stray[0]].text)
        raise ExgenError(
            f"{source}, line {line}: there are more values than headings. If the numbers hold "
            "commas, save the table as xlsx or with semicolons."
        )
    lowered = [heading.lower().rstrip(":= ") for heading in headings]
    if names is not None:
        for name in names:
            if name.strip().lower() not in lowered:
                raise ExgenError(f"{source} has no column '{name}'. {suggestion(name, headings)}")
        if len(names) != 2:
            raise ExgenError("Name two columns: that of X, then that of Y.")
        return [lowered.index(name.strip().lower()) for name in names]
    lettered = [
        [
            i
            for i in numeric
            if re.fullmatch(rf"(.*[(,] ?)?{letter}\)?|{letter}[ :]+[(\w].*", lowered[i])
        ]
        for letter in "xy"
    ]
    if all(len(found) == 1 for found in lettered):
        return [found[0] for found in lettered]
    if len(numeric) == 3 and _COUNTER.fullmatch(headings[numeric[0]]) and any(headings):
        numeric = numeric[1:]
    if len(numeric) != 2:
        raise ExgenError(
            f"{source} has {len(numeric)} columns of numbers. Say which are X and Y, "
            "as by heading them so."
        )
    return numeric[::-1] if numeric[0] in lettered[1] or numeric[1] in lettered[0] else numeric


def _number(cell: _Cell, source: str) -> Number:
    where = f"{source}, line {cell.line}"
    if not cell.text:
        raise ExgenError(f"{where}: a value is missing. Each X needs one Y.")
    if re.fullmatch(r"\(.*\)|.*%|\d+/\d+/\d+", cell.text):
        raise ExgenError(f"{where}: write '{cell.text}' as a plain number.")
    return number_given(cell.text, where)
