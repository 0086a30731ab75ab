"""A key's text and blocks as plain Unicode, for a terminal."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from exgen.documents import markup, tables
from exgen.documents.escaping import printable
from exgen.messages import Message
from exgen.sets.problems import Block, Markdown, Table, Text

WIDTH = 52  # in digits, of a table that runs across, after its headings


def text(markdown: Markdown) -> str:
    return markup.convert([markdown], "text")[markdown]


def blocks(content: Sequence[Block]) -> str:
    """Paragraphs, formulas and aligned tables. A plot is given by its description."""
    plain = markup.convert(markup.texts_in(content), "text")
    pieces = []
    for block in content:
        if isinstance(block, Text):
            pieces.append(plain[block.markdown])
        elif not isinstance(block, Table):
            pieces.append(f"[{block.description}]")
        elif block.across:
            for band in tables.bands(block, WIDTH):
                rows = [(plain[heading], "│", *cells) for heading, cells in band]
                pieces.append("\n".join(_aligned(rows)))
        else:
            pieces.append(
                _down(tables.aligned(block), [plain[heading] for heading in block.headings])
            )
    return printable("\n\n".join(pieces))


def _down(table: Table, headings: list[str]) -> str:
    rows: list[Sequence[str]] = [headings, *tables.rows(table)]
    if table.totals:
        rows = [*(("", *row) for row in rows), (str(Message("documents.total")), *table.totals)]
    lines = [re.sub(r"\s", " ", line) for line in _aligned(rows)]
    rule = "  " + "─" * (_width(lines[0]) - 2)
    lines.insert(1, rule)
    if table.totals:
        lines.insert(-1, rule)
    return "\n".join(lines)


def _aligned(rows: Iterable[Sequence[str]]) -> list[str]:
    columns = []
    for cells in zip(*rows, strict=False):
        widths = list(map(_width, cells))
        widest = max(widths)
        columns.append([" " * (2 + widest - w) + c for c, w in zip(cells, widths, strict=True)])
    return ["".join(row) for row in zip(*columns, strict=True)]


def _width(cell: str) -> int:
    """Columns on the screen: none for an accent, two for a Chinese character."""
    letters = (letter for letter in cell if not unicodedata.combining(letter))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in letters)
