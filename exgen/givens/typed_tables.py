"""Tables typed with no separator: pairs in brackets, or values parted by spaces or bars."""

import re

from exgen.errors import ExgenError
from exgen.messages import Place
from exgen.tables.delimited import lines_of
from exgen.tables.numbers import is_missing, is_number
from exgen.tables.rows import TITLE_ROWS, Row, Tab, clean

BRACKETS = re.compile(r"\(([^(),;]*(?:,\d+)?(?:;|, )[^();]*|[^(),;]*,[^(),;]*)\)")
_ITEM_NUMBER = re.compile(r"^\d+[.)] ")
_UNIT = re.compile(r"[(\[][^-–—*.]+[)\]]|%")  # the (£) of "Price (£) 6 2 10"
_STARTS_AS_VALUE = re.compile(r"[-−–+<>~$£€₹.]*\d")
# A space parts two values unless it follows a sign or a currency, or comes before a percent sign.
_SPACE = re.compile(r"(?<!^[-−–])(?<![$£€₹]) (?![%€])|(?<=\d€) ")


def count_numbers(row: Row) -> int:
    return sum(map(is_value, row.cells))


def is_value(cell: str) -> bool:
    """Whether the cell is a number or a fraction."""
    return is_number(cell) or bool(re.fullmatch(r"[-−–]?(\d+ )?\d+/\d+", cell))


def _typed_lines(text: str) -> list[tuple[int, str]]:
    lines = enumerate(lines_of(text), 1)
    return [(n, line) for n, line in lines if line.strip() and not line.startswith("```")]


def bracketed_rows(tab: Tab) -> list[Row]:
    """The rows of text such as "(1, 2), (3, 5)"."""
    if "(" not in tab.text:
        return []
    rows, stray = [], 0
    for number, line in _typed_lines(tab.text):
        pairs = [
            re.split(";" if ";" in p else ", " if ", " in p else ",", p)
            for p in BRACKETS.findall(line)
        ]
        found = [Row(number, list(map(clean, pair))) for pair in pairs]
        rest = re.split(r"[:=]", BRACKETS.sub("", _ITEM_NUMBER.sub("", line)))[-1]
        if any(map(count_numbers, found)) and re.search(r"\d|[()]", rest):
            stray = stray or number
        rows += found or [Row(number, [clean(line)])]
    if sum(count_numbers(row) > 1 for row in rows) < max(2, len(tab.rows) / 4):
        return []
    if stray:
        raise ExgenError("tables.stray_value", place=Place(tab.file, stray))
    return rows


def spaced_rows(text: str) -> list[Row]:
    """The rows of text parted by spaces or bars, in which any commas belong to the numbers."""
    lines = [(n, line) for n, line in _typed_lines(text) if line.strip("|-:=+ \r\n")]
    if sum("|" in line for _, line in lines) >= max(2, len(lines) / 2):
        barred = (Row(n, list(map(clean, line.strip().strip("|").split("|")))) for n, line in lines)
        rows = [row for row in barred if row.filled]
        if not any(len(label_and_values(row.cells[-1])) > 2 for row in rows if len(row.cells) == 2):
            return rows
        lines = [(n, line.replace("|", " ")) for n, line in lines]

    def is_spaced(line: str) -> bool:
        values = label_and_values(clean(line))[1:]
        return sum(map(is_value, values)) > 1 and not any(v.endswith(",") for v in values)

    sample = lines[: 10 * TITLE_ROWS]
    if sum(is_spaced(line) for _, line in sample) < max(2, len(sample) / 3):
        return []
    rows = [Row(n, label_and_values(clean(line))) for n, line in lines]
    data = [row for row in rows if count_numbers(row) > 1]
    has_labels = sum(bool(row.cells[0]) for row in data) * 2 > len(data)
    is_one_label = has_labels and len(data) > 3 and len({row.cells[0] for row in data}) == 1
    if is_one_label and all(len(row.cells) > 3 for row in data):  # Week 1, Week 2 and so on
        rows = [with_numbered_label(row) if len(row.cells) > 3 else row for row in rows]
    first = next(n for n, row in enumerate(rows) if count_numbers(row) > 1)
    width = len(rows[first].cells) - 1
    for n in range(first):
        if headings := rows[n].cells[0] and _headings(lines[n][1], width, has_labels):
            rows[n] = Row(rows[n].line, headings)
    return [row for row in rows if row.filled]


def label_and_values(line: str) -> list[str]:
    """The words that open a line, perhaps none, and then each of its values."""
    label, colon, rest = line.replace("=", ":").rpartition(":")
    if colon and not (label[-1:].isdigit() and rest[:1].isdigit()):
        return [label.strip(), *filter(None, _SPACE.split(rest.strip()))]
    tokens, end, numbers = _SPACE.split(line), 0, 0
    for index, token in enumerate(tokens):
        if is_missing(token) and (numbers or not _UNIT.fullmatch(token)):
            continue
        if _STARTS_AS_VALUE.match(token) and (token.startswith("(") or not token.endswith(")")):
            numbers += 1
        elif numbers < 2 and not (index == 1 == numbers and len(tokens) == 2):
            end = index + 1
    return [" ".join(tokens[:end]), *tokens[end:]]


def with_numbered_label(row: Row) -> Row:
    return row._replace(cells=[" ".join(row.cells[:2]), *row.cells[2:]])


def _headings(line: str, count: int, has_labels: bool) -> list[str]:
    """The line as headings for the labels and for so many values, if it divides in that way."""
    gaps = (r"\s{2,}", r",\s*", r"\s", r"(?<=\))\s", r"(?<=\b[XYxy])\s(?!\()", r"\s(?=[A-Z][a-z])")
    for gap in (*gaps, r"\s(?!\()"):
        pieces = [clean(piece) for piece in re.split(gap, line.strip())]
        if not any(piece.startswith("(") for piece in pieces):
            if len(pieces) == count:
                return ["", *pieces]
            if len(pieces) == count + 1 and has_labels:
                return pieces
    letters = re.findall(r"\b[XYxy]\b", line)
    return ["", *letters] if len(letters) == count else []
