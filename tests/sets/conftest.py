import csv

import pytest

import exgen

NAMES = ["Ann Lee", "Bo Li", "Cy Roy"]


@pytest.fixture
def roster(tmp_path):
    def save(*lines):
        (tmp_path / "class.csv").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / "class.csv"

    return save


@pytest.fixture
def make(tmp_path, roster):
    """A set for NAMES of the four default problems: 1a and 1b (3), 2 (2), 3 (1), 4a (3), 4b (2)."""

    def made(name="set", names=NAMES, formats=(), **choices):
        choices.setdefault("seed", name)
        return exgen.make(roster=roster(*names), formats=formats, out=tmp_path / name, **choices)

    return made


@pytest.fixture
def grade():
    """Grades right answers, but for `changed` ones by name and label. None hands nothing in."""

    def graded(made, changed=None):
        path = made.folder / "filled.csv"
        with path.open("w", newline="", encoding="utf-8") as file:
            grid = csv.writer(file)
            grid.writerow(["sheet", "name", *(part.label for part in made.key.sheets[0].parts)])
            for sheet in made.key.sheets:
                if (own := (changed or {}).get(sheet.student.name, {})) is not None:
                    answers = (own.get(part.label, part.answer) for part in sheet.parts)
                    grid.writerow([sheet.id, sheet.student.name, *answers])
        return exgen.grade(made.folder, path)

    return graded


@pytest.fixture
def gradebook():
    def rows(folder):
        with (folder / "marks/gradebook.csv").open(encoding="utf-8-sig", newline="") as file:
            return {row["Student name"]: row for row in csv.DictReader(file)}

    return rows
