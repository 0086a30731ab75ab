"""Grids of responses, typed by a teacher or gathered by a form, as attempts."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from exgen.errors import ExgenError
from exgen.gradebook import book
from exgen.gradebook.review import Review
from exgen.responses import hand_ins, moodle
from exgen.responses.attempts import Attempt
from exgen.sets.key import Key, Student
from exgen.sets.sheet_ids import bare
from exgen.tables.class_lists import NOT_STUDENTS, TITLE_ROWS, People, words
from exgen.tables.spreadsheets import Row, read_tabs

# "1a", "Q1 (a)", "2.", "1a. Find the line", but not the "2 a" of "2. A student finds".
LABEL = re.compile(
    r"(?:(?:q|question|problem|part|answer)[ ._]*)?\(?([0-9]+)"
    r"(?:\.0$|[ ._-]*\(?([a-z])(?=[.):]|$)|([a-z])\b|(?!\w|[-/.:][0-9]))",
    re.IGNORECASE,
)
SCORING = re.compile(r"\[(score|feedback)\]$", re.IGNORECASE)  # a Google quiz's own columns
SHEET = re.compile(r".*\b((work)?sheet ?(id|code)?|version)\b.*")
FLOAT_NOISE = re.compile(r"-?[0-9]{1,6}([.,])[0-9]{0,4}(?:0{9,16}|9{9,16})[0-9]{1,2}")
FORM = {"timestamp", "start time", "completion time"}
MONTH = (
    r"(?:janv?|ene|f[eé][bv]r?|m[aä]r[sz]?|mrz|a[pbv]r|ma[iy]|ju[nl]i?|jui[nl]|aug|ago|août|sept?"
    r"|o[ck]t|nov|d[eéi][cz])\.?"
)
DATE = re.compile(
    rf"(?:[0-9]{{1,4}}([-/.])[0-9]{{1,2}}\1[0-9]{{2,4}}|[0-9]{{4}}/[0-9]+/[0-9]+)(?:[ T].*:.*)?"
    rf"|[0-9]{{1,2}}[-./ ]+{MONTH}(?:[-./ ]+[0-9]+)?|{MONTH}[-./ ]+[0-9]+(?:, [0-9]+)?"
    r"|[0-9]+月[0-9]+日|[0-9]+:[0-9]{2}:[0-9]{2}(?: [ap]m)?",
    re.IGNORECASE,
)


def read_attempts(path: Path, key: Key, review: Review) -> list[Attempt]:
    """From a grid, a Moodle download, a hand-in file or a folder of hand-in files."""
    if path.is_dir() or path.suffix.lower() == ".json":
        return hand_ins.read(path, key, review)
    grids, attempts = 0, []
    tabs = read_tabs(path)
    for number, rows in enumerate(tabs, 1):
        source = f"{path.name}, tab {number}" if len(tabs) > 1 else path.name
        if moodle.is_download(rows):
            attempts += moodle.read(rows, source, key, review)
        elif grid := _Grid.find(rows, source, key):
            attempts += grid.attempts()
        else:
            continue
        grids += 1
    if not grids:
        labels = ", ".join(part.label for part in key.sheets[0].parts)
        raise ExgenError(
            f"{path} has no row of headings that exgen knows. It needs a column headed sheet and "
            f"one for each part: {labels}."
        )
    return attempts


def _label(heading: str) -> str:
    found = LABEL.match(unicodedata.normalize("NFKC", heading))
    if not found or SCORING.search(heading):
        return ""
    return (found[1] + (found[2] or found[3] or "")).lower()


def _as_typed(cell: str) -> str:
    """0.56 again, where a program that saved the grid wrote 0.5600000000000001."""
    if noisy := FLOAT_NOISE.fullmatch(cell):
        return f"{float(cell.replace(',', '.')):.15g}".replace(".", noisy[1])
    return cell


class _Grid:
    def __init__(self, top: Row, rows: list[Row], source: str, key: Key) -> None:
        self.top, self.source, self.key = top, source, key
        self.rows = [row for row in rows if row.line > top.line and row.cells != top.cells]
        self.labels = [part.label for part in key.sheets[0].parts]
        self.parts: dict[str, int] = {}
        for column, label in enumerate(map(_label, top.cells)):
            if label in self.parts:
                raise ExgenError(
                    f"{source}, line {top.line}: two columns are headed {label}. Rename one."
                )
            if label in self.labels:
                self.parts[label] = column
        plain = [
            "" if column in self.parts.values() or SCORING.search(heading) else words(heading)
            for column, heading in enumerate(top.cells)
        ]
        self.sheet = self._sheet_column(plain)
        self.is_form = not FORM.isdisjoint(plain)
        # The ID in a Microsoft form counts responses, not students.
        others = {"", "id"} if "start time" in plain else {""}
        self.people = People(
            [
                "" if column == self.sheet or plain[column] in others else heading
                for column, heading in enumerate(top.cells)
            ]
        )

    @classmethod
    def find(cls, rows: list[Row], source: str, key: Key) -> "_Grid | None":
        labels = {part.label for part in key.sheets[0].parts}

        def strength(row: Row) -> tuple[bool, int]:
            found = len(labels.intersection(map(_label, row.cells)))
            named = People(row.cells).count or any(SHEET.fullmatch(words(c)) for c in row.cells)
            return bool(found and (named or found == len(labels))), found

        top = max(rows[:TITLE_ROWS], key=strength, default=None)
        if top is None or not strength(top)[0]:
            return None
        if top.cells[-3:] == book.TOTALS:
            raise ExgenError(
                f"{source} is a gradebook. Give the students' answers, not their marks."
            )
        grid = cls(top, rows, source, key)
        if grid.sheet is None and not (key.sheets[0].student and grid.people.count):
            raise ExgenError(
                f"{source}, line {top.line}: no column holds the sheet ids. Add one headed sheet."
            )
        return grid

    def _sheet_column(self, headings: list[str]) -> int | None:
        """The column with most of the key's ids or, failing that, with the right heading."""
        known = {bare(sheet.id) for sheet in self.key.sheets}

        def evidence(column: int) -> tuple[int, bool]:
            ids = sum(bare(row.cell(column)) in known for row in self.rows[:100])
            return ids, bool(SHEET.fullmatch(headings[column]))

        best = max(range(len(headings)), key=evidence)
        return best if any(evidence(best)) else None

    def attempts(self) -> Iterator[Attempt]:
        width = len(self.top.cells)
        if len(self.rows) > 1 and all(row.cells[width:] == [""] for row in self.rows):
            width += 1  # every row ends with a separator
        drawings = {part.label for part in self.key.sheets[0].parts if part.kind == "drawing"}
        absent = {
            label: f"{self.source} has no column for {label}. Add it there, or give the mark."
            for label in self.labels
            if label not in self.parts and label not in drawings
        }
        # A drawing's cell holds its mark, which only the teacher may give.
        columns = {k: n for k, n in self.parts.items() if not (self.is_form and k in drawings)}
        problems = range(len(self.key.sheets[0].problems))
        for row in self.rows:
            student, sheet = self.people.student(row.cells), row.cell(self.sheet)
            if words(f"{sheet} {student.name}") in NOT_STUDENTS:
                continue
            ids = {heading: text for heading, text in student.ids.items() if text != "anonymous"}
            answers = {label: _as_typed(row.cell(column)) for label, column in columns.items()}
            attempt = Attempt(
                f"{self.source}, line {row.line}",
                Student(student.name, ids),
                dict.fromkeys(problems, sheet),
                answers,
                handed_in=any(answers.values()),
            )
            attempt.doubts = absent | {
                label: "A spreadsheet seems to have turned this into a date or a time. "
                "Under 'read as', type what the student wrote."
                for label, answer in answers.items()
                if DATE.fullmatch(answer)
            }
            if len(row.cells) > width:
                attempt.doubt = (
                    "This row has more cells than there are headings, so a comma may have split "
                    'an answer. In that file, write 0,65 as "0,65" or 0.65.'
                )
            yield attempt
