"""Tables as people save or paste them, read as rows of text; and rows written for a spreadsheet."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from decimal import Decimal
from pathlib import Path
from typing import NamedTuple
from xml.parsers import expat
from zipfile import ZipFile

from exgen.errors import ExgenError
from exgen.files import decoded, read_bytes

MAX_MEGABYTES = 50
MAX_UNPACKED_MEGABYTES = 100
MAX_ROWS = 100_000
MAX_CELLS = 2_000_000  # rows × columns, up to the farthest cell that holds something
MAX_WIDTH = 50  # of a written column, in characters

INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
# A spreadsheet runs CSV text that starts like this as a formula, unless an apostrophe leads.
FORMULA = re.compile(r"'*[=+\-@]")

Cell = str | int | float


class Row(NamedTuple):
    """A row that holds something. A date or time in a workbook is given in ISO form."""

    line: int  # counted from 1, as an editor or spreadsheet shows it
    cells: list[str]

    def cell(self, column: int | None) -> str:
        """Empty where the row stops short."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""


def read_rows(path: Path) -> list[Row]:
    """The rows of a CSV, TSV, xlsx or ods file; of a workbook, those of its longest tab."""
    return max(read_tabs(path), key=len, default=[])


def read_tabs(path: Path) -> list[list[Row]]:
    """The rows of each visible tab. A text file has one tab."""
    return tabs_in(read_bytes(path, MAX_MEGABYTES), str(path))


def tabs_in(content: bytes, source: str) -> list[list[Row]]:
    if content.startswith(b"PK\x03\x04"):
        return _workbook(content, source)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise ExgenError(
            f"{source} is an old Office file or has a password. Save it as plain xlsx or CSV."
        )
    return [rows_in(decoded(content, source), source)]


def rows_in(text: str, source: str = "The table") -> list[Row]:
    """The rows of pasted text, whose cells are parted by tabs, semicolons or commas."""
    _check_size(max(text.count("\n"), text.count("\r")), 1, source)
    # csv.Sniffer is misled by title rows and by decimal commas, so the comma loses a tie.
    unquoted = re.sub(r'"[^"]*"', "", text).splitlines()
    separator = max("\t;,", key=lambda mark: sum(mark in line for line in unquoted))
    reader = csv.reader(
        io.StringIO(text.lstrip("\ufeff"), newline=""),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
    )
    _check_size(1, text.count(separator), source)
    rows, line, columns = [], 1, 0
    try:
        for cells in reader:
            row = Row(line, [clean(cell) for cell in cells])
            if any(row.cells) and not row.cells[0].startswith(("sep=", "```")):
                rows.append(row)
                columns = max(columns, len(cells))
                _check_size(len(rows), columns, source)
            line = reader.line_num + 1
    except csv.Error as error:
        raise ExgenError(
            f"{source}, line {line}: a quotation mark is unmatched or a cell is too long ({error})."
        ) from error
    return rows


def clean(text: str) -> str:
    """Text on one line, without invisible characters or the apostrophe that guarded it."""
    text = " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def _check_size(rows: int, columns: int, source: str) -> None:
    if rows > MAX_ROWS or rows * columns > MAX_CELLS:
        raise ExgenError(
            f"{source} is over the limit of {MAX_ROWS:,} rows or {MAX_CELLS:,} cells. "
            "If it looks smaller, delete stray cells far below or to the right of the table."
        )


def _workbook(content: bytes, source: str) -> list[list[Row]]:
    from python_calamine import CalamineWorkbook, SheetVisibleEnum

    try:
        _measure(ZipFile(io.BytesIO(content)), source)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        tabs: list[Sequence[Sequence[object]]] = [
            book.get_sheet_by_name(tab.name, load_merged_cells=False).to_python(
                skip_empty_area=False, preserve_errors=True
            )
            for tab in book.sheets_metadata
            if tab.visible == SheetVisibleEnum.Visible
        ]
    except ExgenError:
        raise
    except Exception as error:  # the zip, XML and workbook readers each have errors of their own
        raise ExgenError(
            f"{source} is damaged or is not a spreadsheet ({error}). Save it again as xlsx or CSV."
        ) from error
    rows = ((Row(n, list(map(_text, cells))) for n, cells in enumerate(tab, 1)) for tab in tabs)
    return [[row for row in tab if any(row.cells)] for tab in rows]


def _text(value: object) -> str:
    if isinstance(value, float):
        # A spreadsheet keeps 15 digits, so this is what was typed: 0.3, not 0.30000000000000004.
        return format(Decimal(f"{value:.15g}"), "f")
    return clean(str(getattr(value, "value", value)))  # an error cell's value is "#DIV/0!"


def _measure(archive: ZipFile, source: str) -> None:
    """Refuse a vast workbook before calamine, which sets aside memory for empty cells too."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_MEGABYTES * 10**6:
        raise ExgenError(f"{source} unpacks to over the limit of {MAX_UNPACKED_MEGABYTES} MB.")
    names = [name for name in archive.namelist() if name.lower().endswith(".xml")]
    if not any(name.lower().endswith(("workbook.xml", "content.xml")) for name in names):
        raise ExgenError(f"{source} is not a table. Save it as xlsx, ods or CSV.")
    extent = _Extent(source)
    for name in names:
        parser = expat.ParserCreate()
        parser.StartElementHandler = extent.meet
        parser.Parse(archive.read(name), True)


class _Extent:
    """Follows the cells of xlsx or ods markup, as if all the tabs lay one below another."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.row = self.column = self.above = self.rows = self.columns = 0

    def meet(self, tag: str, attributes: dict[str, str]) -> None:
        tag = tag.rpartition(":")[2]
        if tag in ("sheetData", "table"):
            self.above, self.row = self.rows, 0
        elif tag in ("row", "table-row"):
            step = int(attributes.get("table:number-rows-repeated", 1))
            self.row, self.column = int(attributes.get("r", self.row + step)), 0
        elif tag in ("c", "table-cell", "covered-table-cell"):
            self.column += int(attributes.get("table:number-columns-repeated", 1))
            if place := re.fullmatch(r"([A-Z]+)([0-9]+)", attributes.get("r", "").upper()):
                self.column = sum((ord(a) - 64) * 26**n for n, a in enumerate(place[1][::-1]))
                self.row = int(place[2])
        if tag in ("v", "is") or "office:value-type" in attributes:
            self.rows = max(self.rows, self.above + self.row)
            self.columns = max(self.columns, self.column)
            _check_size(self.rows, self.columns, self.source)


def as_csv(rows: Iterable[Sequence[Cell]]) -> bytes:
    """A CSV file in which text stays text."""
    file = io.StringIO()
    csv.writer(file).writerows(
        ["'" + cell if isinstance(cell, str) and FORMULA.match(cell) else cell for cell in row]
        for row in rows
    )
    text = file.getvalue()
    return text.encode("ascii" if text.isascii() else "utf-8-sig")  # Excel needs the mark


def as_xlsx(rows: Sequence[Sequence[Cell]], title: str, min_width: int = 8) -> bytes:
    """A workbook whose first row is headings. Only numbers are numbers: "3/5" can be typed."""
    from datetime import datetime

    import xlsxwriter

    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        book.set_properties({"created": datetime(2000, 1, 1)})  # the same rows, the same bytes
        tab = book.add_worksheet(title)
        text = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
        number = book.add_format({"valign": "top"})
        heading = book.add_format({"num_format": "@", "bold": True, "bg_color": "#EEF3F8"})
        for column, cells in enumerate(zip(*rows, strict=True)):
            longest = max(len(str(cell)) for cell in cells)
            tab.set_column(column, column, min(max(longest + 3, min_width), MAX_WIDTH), text)
        for line, row in enumerate(rows):
            # LibreOffice does not fit a row to its wrapped text when it opens the file.
            if (lines := 1 + max(len(str(cell)) for cell in row) // (MAX_WIDTH - 5)) > 1:
                tab.set_row(line, 15 * min(lines, 25))
            for column, cell in enumerate(row):
                if not isinstance(cell, str):
                    tab.write_number(line, column, cell, number)
                elif cell:
                    tab.write_string(line, column, cell, text if line else heading)
        tab.freeze_panes(1, 0)
    return file.getvalue()
