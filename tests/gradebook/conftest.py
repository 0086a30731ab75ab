import csv

import openpyxl
import pytest

from exgen.api import draw_key
from exgen.sets.key import Student
from exgen.sets.key_file import save_key

NAMES = ["Zoë Müller", "Bo Li", "Bo Li", "王小明"]


class Set:
    """A class set's key in a folder, and rows of right answers to spoil."""

    def __init__(self, key, folder):
        save_key(key, folder)
        self.key, self.folder = key, folder
        self.ids = [sheet.id for sheet in key.sheets]
        self.headings = ["sheet", "name", *(part.label for part in key.sheets[0].parts)]
        self.out_of = sum(int(part.marks) for part in key.sheets[0].parts)

    def row(self, index, name=None, changed=None):
        sheet = self.key.sheets[index]
        answers = {part.label: part.answer for part in sheet.parts} | (changed or {})
        return [sheet.id, NAMES[index] if name is None else name, *answers.values()]

    def rows(self):
        return [self.row(index) for index in range(len(self.ids))]

    def save(self, rows, name="filled.csv", encoding="utf-8", top=None, **dialect):
        path = self.folder / name
        with path.open("w", newline="", encoding=encoding) as file:
            csv.writer(file, **dialect).writerows(
                [*([self.headings] if top is None else top), *rows]
            )
        return path

    def type_in(self, line, **cells):
        """In review.xlsx, as a teacher does in a spreadsheet program."""
        path = self.folder / "marks/review.xlsx"
        book = openpyxl.load_workbook(path)
        headings = [cell.value for cell in book.active[1]]
        for heading, value in cells.items():
            book.active.cell(line, headings.index(heading.replace("_", " ")) + 1).value = value
        book.save(path)

    def gradebook(self):
        with (self.folder / "marks/gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))


@pytest.fixture(scope="session")
def named_key():
    roster = [Student(name, {"Email": f"s{n}@example.invalid"}) for n, name in enumerate(NAMES)]
    return draw_key(roster=roster, seed=1)


@pytest.fixture(scope="session")
def plain_key():
    return draw_key(versions=4, seed=1)


@pytest.fixture
def new_set(tmp_path):
    return lambda key: Set(key, tmp_path / "set")


@pytest.fixture
def named(named_key, new_set):
    return new_set(named_key)


@pytest.fixture
def plain(plain_key, new_set):
    return new_set(plain_key)


@pytest.fixture(scope="session")
def drawing_key():
    """Part 1 is a number of 2 marks, 2a and 2c are drawings of 2 and 1, and 2b is a line of 3."""
    roster = [Student(name) for name in ("Ann Lee", "Bo Li")]
    return draw_key("r-from-coefficients", "draw-scatter", roster=roster, seed=1)
