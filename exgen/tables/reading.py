"""A table as it was read: its headings, each column's role, and what became of every row."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from exgen.errors import ExgenError
from exgen.messages import Message, Place
from exgen.tables.numbers import is_missing, is_number
from exgen.tables.rows import TITLE_ROWS, Row, Tab, place_in

MAX_BANDS = 10
MOST_QUOTED = 20
SAMPLE = 200  # rows enough to show what kind of thing a column holds
_DATE = re.compile(r"\d{1,4}([-/.])\d{1,2}\1\d{2,4}\b|\d:\d\d")
_CODE = re.compile(r"\S*[0-9]\S*")


@dataclass(frozen=True)
class Corrections:
    """What a person changed in a reading. A row is given by its position among `rows`."""

    encoding: str | None = None
    heading: int | None = None  # -1 for a table that has none
    used: dict[int, bool] = field(default_factory=dict)  # rows put back, or left out
    roles: dict[int, str] = field(default_factory=dict)  # by column; "" for one to ignore
    tab: int | None = None  # a workbook's, counted from 1


class TableReading:
    """Every filled row is the heading, or is used, or is passed over for a reason."""

    def __init__(self, tab: Tab, heading: int, corrections: Corrections) -> None:
        self.file, self.rows, self.corrections = tab.file, tab.rows, corrections
        self.tab = tab.number
        self.tabs: dict[int, list[Row]] = {}  # where this is the one that was read of several
        self.heading = heading if corrections.heading is None else corrections.heading
        if not -1 <= self.heading < len(self.rows):
            raise ExgenError("tables.no_such_row")
        width = max((len(row.cells) for row in self.rows), default=0)
        top = self.rows[self.heading] if self.heading >= 0 else Row(0, [])
        self.headings = [top.cell(column) for column in range(width)]
        self.roles = [""] * width
        self.passed_over: dict[int, Message] = {}  # by position
        self.notices = list(tab.notices)  # about the table as a whole, or a row that was used
        self.repeats = [
            n for n, row in enumerate(self.rows) if n > self.heading and row.cells == top.cells
        ]
        for position in range(self.heading):
            self.pass_over(position, Message("tables.title"))
        for position in self.repeats:
            self.pass_over(position, Message("tables.repeated_heading"))
        for position, is_used in corrections.used.items():
            if not is_used and position != self.heading and 0 <= position < len(self.rows):
                self.passed_over[position] = Message("tables.left_out")

    def pass_over(self, position: int, why: Message) -> None:
        """Leave the row out, unless a person has put it back."""
        if not self.corrections.used.get(position):
            self.passed_over.setdefault(position, why)

    def chosen_from(self, filled: list[Tab]) -> None:
        """Note that the workbook has these tabs, and say so if the others were not read."""
        self.tabs = {tab.number: tab.rows for tab in filled}
        if len(filled) > 1:
            self.notices.append(
                Message("tables.one_tab", number=self.tab, place=place_in(self.file))
            )

    def pass_over_hidden(self) -> None:
        for position, row in self.used():
            if row.hidden:
                self.pass_over(position, Message("tables.hidden"))

    def used(self) -> list[tuple[int, Row]]:
        """The rows of data, each with its position."""
        rows = enumerate(self.rows)
        return [(n, row) for n, row in rows if n != self.heading and n not in self.passed_over]

    def assign(self, roles: dict[int, str]) -> None:
        """Give the columns these roles, but for those that a person has chosen."""
        chosen = roles | self.corrections.roles
        self.roles = [chosen.get(column, "") for column in range(len(self.headings))]

    def columns(self, *roles: str) -> list[int]:
        return [column for column, role in enumerate(self.roles) if role in roles]

    def place(self, row: Row, column: int = 0) -> Place:
        return Place(self.file, row.lines[column] if row.lines else row.line)

    def unclear(self, why: Message, row: Row | None = None, column: int = 0) -> "UnclearTable":
        """The error to raise where a person must settle something."""
        if row is None:
            return UnclearTable(why.at(place_in(self.file)), self)
        position = next(n for n, each in enumerate(self.rows) if each is row)
        return UnclearTable(why.at(self.place(row, column)), self, position)

    def account(self) -> Iterator[Message]:
        """The notices, and then the rows that were passed over: the first few in full."""
        yield from self.notices
        listed = [(self.rows[position], why) for position, why in sorted(self.passed_over.items())]
        for row, why in listed[:MOST_QUOTED]:
            text = ", ".join(row.filled)
            text = text if len(text) <= 60 else f"{text[:59]}…"
            yield Message("tables.passed_over", text=text, why=why, place=self.place(row))
        rest: list[tuple[Message, list[int]]] = []
        for row, why in listed[MOST_QUOTED:]:
            if not any(why == other for other, _ in rest):
                rest.append((why, []))
            next(lines for other, lines in rest if other == why).append(row.line)
        for why, lines in rest:
            count, place = len(lines), place_in(self.file)
            yield Message("tables.more_passed_over", count=count, lines=lines, why=why, place=place)


class UnclearTable(ExgenError):
    """A table that cannot be relied on. It holds what was read, so that this can be corrected."""

    def __init__(self, message: Message, table: TableReading, position: int | None = None) -> None:
        super().__init__(message)
        self.table, self.position = table, position  # that of the row at fault


def kind_of_cell(cell: str) -> str:
    """One of number, email, date, code and text; or nothing, for a cell with no value."""
    if is_number(cell):
        return "number"
    if is_missing(cell):
        return ""
    if "@" in cell and " " not in cell:
        return "email"
    return "date" if _DATE.search(cell) else "code" if _CODE.fullmatch(cell[:100]) else "text"


def kinds_of_columns(rows: Sequence[Row]) -> list[str]:
    """The commonest kind of cell in each column."""
    rows = rows[:SAMPLE]
    kinds = []
    for column in range(max((len(row.cells) for row in rows), default=0)):
        counts = Counter(filter(None, (kind_of_cell(row.cell(column)) for row in rows)))
        kinds.append(max(counts, key=counts.__getitem__, default=""))
    return kinds


def differs_in_kind(row: Row, kinds: list[str]) -> bool:
    """Whether the row has words, and no data, over the columns of numbers, addresses or codes."""
    cells = [(kind_of_cell(row.cell(n)), k) for n, k in enumerate(kinds) if k not in ("", "text")]
    is_worded = any(own in ("text", "code") and own != kind for own, kind in cells)
    return is_worded and all(own in ("", "text", "code") and own != kind for own, kind in cells)


def unstacked(tab: Tab) -> Tab:
    """A table printed in bands side by side under the same headings, with one below another."""
    top = next((row for row in tab.rows[:TITLE_ROWS] if len(row.filled) >= 4), None)
    if top is None or any(kind_of_cell(cell) not in ("text", "code") for cell in top.filled):
        return tab
    first = top.filled[0]
    starts = [column for column, cell in enumerate(top.cells) if cell == first]
    bands = list(map(slice, starts, [*starts[1:], None]))
    headings = {tuple(filter(None, top.cells[band])) for band in bands}
    if not 2 <= len(bands) <= MAX_BANDS or len(headings) > 1 or len(bands) == len(top.filled):
        return tab
    position = tab.rows.index(top)
    rows = [*tab.rows[:position], top._replace(cells=top.cells[bands[0]])]
    for band in bands:
        for row in tab.rows[position + 1 :]:
            columns = range(len(row.cells))[band]
            formulas = tuple(n - band.start for n in row.uncalculated if n in columns)
            if any(row.cells[band]):
                rows.append(row._replace(cells=row.cells[band], uncalculated=formulas))
    if any(any(row.cells[: starts[0]]) for row in tab.rows[position:]):
        return tab
    notice = Message("tables.side_by_side", count=len(bands), place=Place(tab.file, top.line))
    return tab._replace(rows=rows, notices=(*tab.notices, notice))
