"""The columns of Moodle's Responses download, whose order is the same in every language.

Surname, first name, the site's identity columns, state, three times and the grade come first. Then
each question has its text, the response and the right answer, or those of them that were ticked.
"""

import re
from collections import defaultdict
from fractions import Fraction
from itertools import takewhile

from exgen.responses.moodle_dates import is_date
from exgen.sets.lms_heading import sheet_and_problem
from exgen.tables.people import role_named, roles_named
from exgen.tables.reading import Corrections, TableReading, kind_of_cell
from exgen.tables.rows import TITLE_ROWS, Row, Tab

NOTHING = "-"
# For a download from which the times and the grade have been deleted.
UNFINISHED = frozenset([NOTHING, "In progress", "Overdue", "Never submitted"])

_NUMBER = r"([0-9]+)(?:[^\w/]([0-9]+))?"  # with any language's decimal mark
_GRADE_HEADING = re.compile(rf"[^/]+/ ?{_NUMBER}")


def has_fixed_columns(rows: list[Row]) -> bool:
    """Whether a grade's heading, such as Betyg/28,00, stands three columns after some dates."""
    grade = _grade_column(rows[0].cells)
    return grade is not None and grade > 3 and any(is_date(row.cell(grade - 3)) for row in rows)


class Download:
    def __init__(self, tab: Tab, corrections: Corrections) -> None:
        above = takewhile(lambda row: not _questions(row), tab.rows[:TITLE_ROWS])
        top = max(above, key=lambda row: len(row.filled), default=tab.rows[0])
        self.table = TableReading(tab, tab.rows.index(top), corrections)
        self.headings, self.rows = self.table.headings, [row for _, row in self.table.used()]
        self.questions = [_questions(row) for row in self.rows]

        columns = (column for questions in self.questions for column in questions)
        self.first_question = min(columns, default=len(self.headings))
        before = range(self.first_question)
        self.grade = _grade_column(self.headings[: self.first_question])
        dated = (n for n in before[2:] if any(is_date(row.cell(n)) for row in self.rows))
        self.started = next(dated, None)
        roles = roles_named(self.headings[: self.started or self.first_question])
        # Any column may have been deleted, so one that says who a student is cannot be the state.
        emails = (n for n in before if self._kinds(n) == {"email"})
        self.state = max((self.started or 0) - 1, max([*roles, *emails], default=1) + 1)
        questions = dict.fromkeys(range(self.first_question, len(self.headings)), "question")
        self.table.assign(self._roles(roles) | questions)

        # Every heading of a question's columns has its number, but for Italian's right answer.
        after = before.stop if self.grade is None else self.grade + 1
        numbers = {
            column: found[0]
            for column, heading in enumerate(self.headings[after:], after)
            if not _GRADE_HEADING.fullmatch(heading) and (found := re.search("[0-9]+", heading))
        }
        counted = set(map(int, numbers.values()))
        self.question_count = max([len(counted), *counted])  # some may have been deleted
        width = len(self.headings) - min(numbers, default=0)
        self.columns_each = width // (len(counted) or 1)

    def is_finished(self, row: Row) -> bool:
        """With the grade deleted, a row with no response cannot be told from an unfinished one."""
        responses = {row.cell(column + 1) for column in _questions(row)}
        if self.grade is None and responses == {NOTHING}:
            return False
        return UNFINISHED.isdisjoint(row.cells[self.state : self.first_question])

    @property
    def out_of(self) -> Fraction | None:
        """The quiz's maximum."""
        return None if self.grade is None else _number(self.headings[self.grade].split("/")[1])

    def share(self, row: Row) -> tuple[Fraction, Fraction] | None:
        """The least and the most of the maximum that the row's grade may be, before rounding."""
        grade = _number(row.cell(self.grade))
        if grade is None or self.grade is None or not self.out_of:
            return None
        decimals = re.search(rf"{_NUMBER}$", self.headings[self.grade])
        step = Fraction(1, 10 ** len((decimals and decimals[2]) or ""))
        return (grade - step) / self.out_of, (grade + step) / self.out_of

    def _roles(self, named: dict[int, str]) -> dict[int, str]:
        roles = {column: role for column, role in named.items() if column < self.state}
        if not {"first", "last"} <= set(roles.values()) and roles.get(1) != "id" and self.state > 1:
            roles |= {0: "last", 1: "first"}
        others = [column for column in range(self.state) if column not in roles]
        kinds = {n: self._kinds(n) for n in others}
        roles |= {column: "id" for column in others if kinds[column] == {"email"}}
        # A department or a town is no id, but a username looks like one of those.
        has_id = "id" in roles.values()
        for column in others:
            is_coded = kinds[column] <= {"number", "code"}
            if (is_coded or not has_id) and self._is_personal(column):
                roles[column] = "id"
        return roles

    def _kinds(self, column: int) -> set[str]:
        return {kind_of_cell(row.cell(column)) for row in self.rows} - {""}

    def _is_personal(self, column: int) -> bool:
        """Whether nobody shares a value with someone of another name."""
        holders = defaultdict(set)
        for row in (row for row in self.rows if row.cell(column)):
            holders[row.cell(column)].add(tuple(row.cells[:2]))
        return role_named(self.headings[column]) != "other" and all(
            len(names) == 1 for names in holders.values()
        )


def _questions(row: Row) -> dict[int, tuple[str, int]]:
    """By column, the sheet and the problem of each of exgen's questions in the row."""
    found = {n: named for n, named in enumerate(map(sheet_and_problem, row.cells)) if named}
    return {n: found[n] for n in found if n - 1 not in found}  # a response may quote its question


def _grade_column(headings: list[str]) -> int | None:
    return next((n for n, text in enumerate(headings) if _GRADE_HEADING.fullmatch(text)), None)


def _number(text: str) -> Fraction | None:
    found = re.fullmatch(_NUMBER, text.strip())
    return Fraction(f"{found[1]}.{found[2] or 0}") if found else None
