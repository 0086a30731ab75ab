"""The rows of a table, whichever kind of file they came from, and the limits on their number."""

import re
import unicodedata
from typing import NamedTuple

from exgen.errors import ExgenError
from exgen.messages import Message, Place

MAX_ROWS = 100_000
MAX_CELLS = 2_000_000  # rows × columns, up to the farthest cell that holds something
TITLE_ROWS = 30  # how far down the headings may be

INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\ufeff\ud800-\udfff]")
# A spreadsheet runs CSV text that starts like this as a formula, unless an apostrophe leads.
FORMULA = re.compile(r"'*[=+\-@]")


class Row(NamedTuple):
    """A row that holds something. A date or time in a workbook is given in ISO form."""

    line: int  # counted from 1, as an editor or spreadsheet shows it
    cells: list[str]
    hidden: bool = False
    uncalculated: tuple[int, ...] = ()  # the columns that hold a formula saved without its value
    lines: tuple[int, ...] = ()  # of each cell, where the table was printed across

    def cell(self, column: int | None) -> str:
        """Empty where the row stops short."""
        return self.cells[column] if column is not None and column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Tab(NamedTuple):
    """One tab of a workbook, or the whole of a text file."""

    file: str  # empty for pasted text
    rows: list[Row]
    text: str = ""  # as it was typed; a workbook has none
    notices: tuple[Message, ...] = ()
    number: int = 1


def place_in(file: str, line: int = 0) -> Place | None:
    """The place, unless it is the whole of some pasted text."""
    return Place(file, line) if file or line else None


def clean(text: str) -> str:
    """Text on one line, without invisible characters or the apostrophe that guarded it."""
    text = " ".join(unicodedata.normalize("NFC", INVISIBLE.sub("", text)).split())
    return text[1:] if text.startswith("'") and FORMULA.match(text) else text


def check_size(rows: int, columns: int, file: str) -> None:
    """Refuse a table that is over the limits. Titles, headings and notes have rows to spare."""
    if rows > MAX_ROWS + 2 * TITLE_ROWS or rows * columns > MAX_CELLS:
        raise ExgenError("tables.too_large", rows=MAX_ROWS, cells=MAX_CELLS, place=place_in(file))
