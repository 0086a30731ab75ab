"""A table of pairs as books print it and people type it, laid out again with one pair to a row."""

import re
from itertools import zip_longest

from exgen.errors import ExgenError
from exgen.givens.typed_tables import (
    bracketed_rows,
    count_numbers,
    is_value,
    label_and_values,
    spaced_rows,
    with_numbered_label,
)
from exgen.messages import Place
from exgen.tables.delimited import separator_of
from exgen.tables.rows import Row, Tab

MAX_ACROSS = 60  # rows of a table printed across, in all its bands

_NUMBERED = re.compile(r"(?i)(.* )?(quiz|test|exam|paper|judge|term|round|trial|sample|set)")


def letter_of(heading: str) -> str:
    """x or y, for a heading such as "Y", "Sales (Y)" or "X: price"; and otherwise nothing."""
    plain = heading.lower().rstrip(":= ")
    found = re.fullmatch(r"(?:.*(?:[(,] ?| ))?([xy])(?:_?i|ᵢ)?\)?|([xy])[ :]+[(\w].*", plain[:200])
    return found[1] or found[2] if found and plain.count("(") == plain.count(")") else ""


def upright(tab: Tab, is_typed: bool) -> Tab:
    """The table with its pairs running down. Typed text may have no separator at all."""
    rows = tab.rows
    if tab.text and (bracketed := bracketed_rows(tab)):
        return tab._replace(rows=bracketed)
    is_typed = bool(tab.text) and (is_typed or not any(row.cells[1:] for row in rows))
    is_typed = is_typed and separator_of(tab.text) == ","
    if is_typed:
        rows = spaced_rows(tab.text) or rows
    return tab._replace(rows=_turned(rows, tab.file, is_typed) or rows)


def _turned(rows: list[Row], file: str, is_typed: bool) -> list[Row]:
    """The pairs of a table printed across, in one band or several; nothing, if it runs down."""
    if len(rows) > MAX_ACROSS:
        return []
    indent = min((row.cells.index(row.filled[0]) for row in rows), default=0)
    split = [_labelled(row.line, row.cells[indent:], is_typed) for row in rows]
    full = [row for row in split if count_numbers(row) > 1]
    labels = list(dict.fromkeys(row.cells[0] for row in full))
    longest = max(map(count_numbers, full), default=0)
    above = split[: split.index(full[0])] if full else []
    if any({"x", "y"} <= set(map(letter_of, row.cells)) for row in above):
        return []
    is_lettered = {"x", "y"} == set(map(letter_of, labels[:2])) and len(labels) <= 5
    is_lettered = is_lettered and (longest > 2 or not _is_headed(above, longest))
    series = [row for row in split if row.cells[0] in labels and row.filled[1:]]
    is_banded = (
        all(labels)
        and [row.cells[0] for row in series] == labels * (len(series) // max(len(labels), 1))
        and (is_lettered or (len(labels) == 2 and longest > 2 and not _is_headed(above, longest)))
    )
    if is_banded:
        size = len(labels)
    elif 1 < len(full) <= 3 and longest > max(2, len(full)):
        series, size = full, len(full)
    else:
        return []
    turned: list[Row] = []
    taken = {row.line for row in series}
    for start in range(0, len(series), size):
        band = _evened(series[start : start + size], file, is_typed)
        before = split[: split.index(series[start])][-1:]
        names = [row for row in before if row.line not in taken and _is_headed([row], 2)]
        taken |= {row.line for row in names}
        band = [*(names or [Row(band[0].line, [])]), *band]
        lines = tuple(row.line for row in band)
        columns = list(zip_longest(*(row.cells for row in band), fillvalue=""))
        turned += [Row(lines[1], list(c), lines=lines) for c in columns[bool(start) :] if any(c)]
    others = [Row(row.line, [" ".join(row.filled)]) for row in rows if row.line not in taken]
    titles = [row for row in others if row.line < series[0].line]
    return [*titles, *turned, *others[len(titles) :]]


def _is_headed(above: list[Row], count: int) -> bool:
    return (
        bool(above)
        and sum(map(bool, above[-1].cells[1:])) >= count
        and not count_numbers(above[-1])
    )


def _labelled(line: int, cells: list[str], is_typed: bool) -> Row:
    """The row with its label, perhaps empty, as its first cell: "x: 1.5" is a label and a value."""
    first = cells[0]
    if is_value(first):
        return Row(line, ["", *cells])
    if first and (is_typed or re.search("[:=]", first)):
        label, *values = label_and_values(first)
        if len(values) == 1 and cells[1:] and re.search(r"\d", values[0]):
            return Row(line, [label, *values, *cells[1:]])
    return Row(line, [first.rstrip(":= "), *cells[1:]])


def _evened(band: list[Row], file: str, is_typed: bool) -> list[Row]:
    """Typed rows, with the number of a label such as "Quiz 1" told from the values after it."""
    if not is_typed:
        return band
    labels = [row.cells[0] for row in band]
    lengths = [len(row.cells) for row in band]
    may_be = [bool(row.cells[0]) and row.cell(1) in ("1", "2") for row in band]
    named = [bool(_NUMBERED.fullmatch(label)) for label in labels]
    if all(labels) and len(set(labels)) == 1:
        may_be = [True] * len(band)
    elif len(set(lengths)) > 1:
        may_be = [
            m and n and k > min(lengths) for m, n, k in zip(may_be, named, lengths, strict=True)
        ]
    elif all(may_be) and not any(letter_of(r.cells[0]) or r.cells[1:4] == [*"123"] for r in band):
        signs = all(named) + all(map(_starts_far_off, band))
        if signs == 1:
            text = " ".join(band[0].cells[:2])
            raise ExgenError("tables.label_or_value", text=text, place=Place(file, band[0].line))
        may_be = [signs == 2] * len(band)
    else:
        may_be = [False] * len(band)
    band = [with_numbered_label(row) if m else row for row, m in zip(band, may_be, strict=True)]
    if len({len(row.cells) for row in band}) > 1:
        shortest = min(band, key=lambda row: len(row.cells))
        raise ExgenError("tables.short_row", place=Place(file, shortest.line))
    return band


def _starts_far_off(row: Row) -> bool:
    """Whether the first value is farther from the rest than they are from each other."""
    rest = [float(cell) for cell in row.cells[2:] if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", cell)]
    return len(rest) > 2 and min(rest) - int(row.cells[1]) > max(rest) - min(rest)
