"""Class lists that lost their separators, as when they are copied from a PDF or a message."""

import re

from exgen.tables.delimited import lines_of, separator_of
from exgen.tables.rows import Row, Tab, clean

_CODE = r"(?:#?[A-Za-z]{0,4}[0-9]{3,12}|<?[^\s@<>,]{1,64}@[^\s@<>,]{1,99}>?)"
# "3 Ann Lee 20341" and "Ann Lee <ann@example.org>", but not "Student 12".
_STUDENT = re.compile(rf"(?:([0-9]{{1,12}})[.)]? )?([^\d@:]{{0,200}}[^\d@:, ])((?: {_CODE})*)")
_HEADINGS = re.compile(r"(?i)[^\d:]{0,80}\b(sur)?name\b[^\d:]{0,80}")


def in_columns(tab: Tab) -> Tab:
    """The list with its names and ids in cells of their own, where bars or spaces parted them."""
    if not tab.text or separator_of(tab.text) != "," or re.search(r',\S|"', tab.text):
        return tab
    lines = lines_of(tab.text)
    typed = {row.line: clean(lines[row.line - 1]) for row in tab.rows}
    return tab._replace(rows=_barred(typed) or _spaced(typed) or tab.rows)


def _barred(lines: dict[int, str]) -> list[Row]:
    if sum("|" in line for line in lines.values()) < max(2, len(lines) / 2):
        return []
    rows = (Row(n, list(map(clean, line.strip("|").split("|")))) for n, line in lines.items())
    return [row for row in rows if row.filled]


def _spaced(lines: dict[int, str]) -> list[Row]:
    matches = {n: _STUDENT.fullmatch(line) for n, line in lines.items()}
    parted = {
        n: [found[1] or "", found[2], *(code.strip("<>") for code in found[3].split())]
        for n, found in matches.items()
        if found and (found[1] or found[3])
    }
    # Those whose words are all the same, such as Candidate 101 and Candidate 102, are whole names.
    if len({cells[1] for cells in parted.values()}) < max(2, len(lines) / 3, len(parted) / 2):
        return []
    widest = max(parted.values(), key=len)
    if len(widest) == 2 and not any(lines[n].startswith(f"{parted[n][0]} ") for n in parted):
        return []  # "1. Ann Lee" is only a bullet
    rows = {n: parted.get(n, ["", line]) for n, line in lines.items()}
    first = min(parted)
    if above := [n for n in lines if n < first and _HEADINGS.fullmatch(lines[n])]:
        # Nothing shows where one heading ends, so the columns are named for what they hold.
        lead = "ID" if len(parted[first][0]) > 2 else "No."
        rows[above[-1]] = [lead, "Name", *("Email" if "@" in c else "ID" for c in widest[2:])]
    start = 0 if any(cells[0] for cells in parted.values()) else 1
    return [Row(n, cells[start:]) for n, cells in rows.items()]
