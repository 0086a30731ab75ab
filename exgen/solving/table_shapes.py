"""A table of pairs as books print it and people type it, laid out again with one pair to a row."""

import re
from itertools import zip_longest

from exgen.errors import ExgenError
from exgen.messages import Place
from exgen.tables.delimited import lines_of, separator_of
from exgen.tables.numbers import is_missing, is_number
from exgen.tables.rows import TITLE_ROWS, Row, Tab, clean

BRACKETS = re.compile(r"\(([^(),;]*(?:,\d+)?(?:;|, )[^();]*|[^(),;]*,[^(),;]*)\)")
MAX_ACROSS = 60  # rows of a table printed across, in all its bands

_STARTS_AS_VALUE = re.compile(r"[-−–+<>~$£€₹.]*\d")
# A space parts two values unless it follows a sign or a currency, or comes before a percent sign.
_SPACE = re.compile(r"(?<!^[-−–])(?<![$£€₹]) (?![%€])|(?<=\d€) ")
_NUMBERED = re.compile(r"(?i)(.* )?(quiz|test|exam|paper|judge|term|round|trial|sample|set|year)")


def letter_of(heading: str) -> str:
    """x or y, for a heading such as "Y", "Sales (Y)" or "X: price"; and otherwise nothing."""
    plain = heading.lower().rstrip(":= ")
    found = re.fullmatch(r"(?:.*(?:[(,] ?| ))?([xy])(?:_?i|ᵢ)?\)?|([xy])[ :]+[(\w].*", plain[:200])
    return found[1] or found[2] if found else ""


def count_numbers(row: Row) -> int:
    return sum(map(is_value, row.cells))


def is_value(cell: str) -> bool:
    """Whether the cell is a number or a fraction."""
    return is_number(cell) or bool(re.fullmatch(r"[-−–]?(\d+ )?\d+/\d+", cell))


def upright(tab: Tab, is_typed: bool) -> Tab:
    """The table with its pairs running down. Typed text may have no separator at all."""
    rows = tab.rows
    if tab.text and (bracketed := _bracketed(tab)):
        return tab._replace(rows=bracketed)
    is_typed = bool(tab.text) and (is_typed or not any(row.cells[1:] for row in rows))
    is_typed = is_typed and separator_of(tab.text) == ","
    if is_typed:
        rows = _spaced(tab.text) or rows
    return tab._replace(rows=_turned(rows, tab.file, is_typed) or rows)


def _typed_lines(text: str) -> list[tuple[int, str]]:
    lines = enumerate(lines_of(text), 1)
    return [(n, line) for n, line in lines if line.strip() and not line.startswith("```")]


def _bracketed(tab: Tab) -> list[Row]:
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
        rest = re.split(r"[:=]", BRACKETS.sub("", line))[-1]
        if any(map(count_numbers, found)) and re.search(r"\d|[()]", rest):
            stray = stray or number
        rows += found or [Row(number, [clean(line)])]
    if sum(count_numbers(row) > 1 for row in rows) < max(2, len(tab.rows) / 4):
        return []
    if stray:
        raise ExgenError("tables.stray_value", place=Place(tab.file, stray))
    return rows


def _spaced(text: str) -> list[Row]:
    """The rows of text parted by spaces or bars, in which any commas belong to the numbers."""
    lines = [(n, line) for n, line in _typed_lines(text) if line.strip("|-:=+ \r\n")]
    if sum("|" in line for _, line in lines) >= max(2, len(lines) / 2):
        barred = (Row(n, list(map(clean, line.strip().strip("|").split("|")))) for n, line in lines)
        rows = [row for row in barred if row.filled]
        if not any(
            len(_label_and_values(row.cells[-1])) > 2 for row in rows if len(row.cells) == 2
        ):
            return rows
        lines = [(n, line.replace("|", " ")) for n, line in lines]

    def is_spaced(line: str) -> bool:
        values = _label_and_values(clean(line))[1:]
        return sum(map(is_value, values)) > 1 and not any(v.endswith(",") for v in values)

    sample = lines[: 10 * TITLE_ROWS]
    if sum(is_spaced(line) for _, line in sample) < max(2, len(sample) / 3):
        return []
    rows = [Row(n, _label_and_values(clean(line))) for n, line in lines]
    data = [row for row in rows if count_numbers(row) > 1]
    has_labels = sum(bool(row.cells[0]) for row in data) * 2 > len(data)
    is_one_label = has_labels and len(data) > 3 and len({row.cells[0] for row in data}) == 1
    if is_one_label and all(len(row.cells) > 3 for row in data):  # Week 1, Week 2 and so on
        rows = [_with_numbered_label(row) if len(row.cells) > 3 else row for row in rows]
    first = next(n for n, row in enumerate(rows) if count_numbers(row) > 1)
    width = len(rows[first].cells) - 1
    for n in range(first):
        if headings := rows[n].cells[0] and _headings(lines[n][1], width, has_labels):
            rows[n] = Row(rows[n].line, headings)
    return [row for row in rows if row.filled]


def _label_and_values(line: str) -> list[str]:
    """The words that open a line, perhaps none, and then each of its values."""
    label, colon, rest = line.replace("=", ":").rpartition(":")
    if colon and not (label[-1:].isdigit() and rest[:1].isdigit()):
        return [label.strip(), *filter(None, _SPACE.split(rest.strip()))]
    tokens, end, numbers = _SPACE.split(line), 0, 0
    for index, token in enumerate(tokens):
        if is_missing(token):
            continue
        if _STARTS_AS_VALUE.match(token) and (token.startswith("(") or not token.endswith(")")):
            numbers += 1
        elif numbers < 2 and not (index == 1 == numbers and len(tokens) == 2):
            end = index + 1
    return [" ".join(tokens[:end]), *tokens[end:]]


def _with_numbered_label(row: Row) -> Row:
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
        label, *values = _label_and_values(first)
        if len(values) == 1 and cells[1:] and re.search(r"\d", values[0]):
            return Row(line, [label, *values, *cells[1:]])
    return Row(line, [first.rstrip(":= "), *cells[1:]])


def _evened(band: list[Row], file: str, is_typed: bool) -> list[Row]:
    """Typed rows, with the number of a label such as "Quiz 1" told from the values after it."""
    if not is_typed:
        return band
    labels = [row.cells[0] for row in band]
    lengths = [len(row.cells) for row in band]
    may_be = [bool(row.cells[0]) and row.cell(1) in ("1", "2", "3") for row in band]
    named = [bool(_NUMBERED.fullmatch(label)) for label in labels]
    if all(labels) and len(set(labels)) == 1:
        may_be = [True] * len(band)
    elif len(set(lengths)) > 1:
        may_be = [
            m and n and k > min(lengths) for m, n, k in zip(may_be, named, lengths, strict=True)
        ]
    elif all(may_be) and not any(map(letter_of, labels)):
        signs = all(named) + all(map(_starts_far_off, band))
        if signs == 1 and {row.cells[1] for row in band} != {"3"}:
            text = " ".join(band[0].cells[:2])
            raise ExgenError("tables.label_or_value", text=text, place=Place(file, band[0].line))
        may_be = [signs == 2] * len(band)
    else:
        may_be = [False] * len(band)
    band = [_with_numbered_label(row) if m else row for row, m in zip(band, may_be, strict=True)]
    if len({len(row.cells) for row in band}) > 1:
        shortest = min(band, key=lambda row: len(row.cells))
        raise ExgenError("tables.short_row", place=Place(file, shortest.line))
    return band


def _starts_far_off(row: Row) -> bool:
    """Whether the first value is farther from the rest than they are from each other."""
    rest = [float(cell) for cell in row.cells[2:] if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", cell)]
    return len(rest) > 2 and min(rest) - int(row.cells[1]) > max(rest) - min(rest)
