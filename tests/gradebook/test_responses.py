import json
import os
from fractions import Fraction

import openpyxl
import pytest

from exgen import ExgenError, grade
from exgen.responses.blank_grid import blank_grids


def marks(result):
    return [(student.sheet, student.name, student.marks) for student in result]


def full(group):
    return [(row[0], row[1], group.out_of) for row in group.rows()]


def test_the_blank_grid_marks_nobody(named):
    for name, content in blank_grids(named.key).items():
        (named.folder / name).write_bytes(content)
        result = grade(named.folder, named.folder / name)
        assert list(result) == []
        assert [row["Status"] for row in named.gradebook()] == ["missing"] * 4
    tab = openpyxl.load_workbook(named.folder / "responses.xlsx").active
    assert [cell.value for cell in tab[1]] == ["sheet", "name", "1a", "1b", "2", "3", "4a", "4b"]
    assert {column.number_format for column in tab.column_dimensions.values()} == {"@"}


def test_a_grid_as_a_european_excel_saves_it(named):
    rows = [[row[0].lower().replace("-", ""), *row[1:], "late"][::-1] for row in named.rows()]
    rows = [[cell.replace(".", ",") for cell in row] for row in rows]
    top = [["Homework 2, class 3"], [], [*named.headings, "Notes"][::-1]]
    result = grade(named.folder, named.save(rows, encoding="utf-16", top=top, delimiter=";"))
    assert (marks(result), result.review) == (full(named), [])


def test_google_forms(named):
    asked = ["1a. Find the line of Y on X", "Q1 (b) And X on Y", "2. A coefficient", "Question 3"]
    top = ["Timestamp", "What is the id on your sheet?", "Your name", *asked, "4a", "4b)"]
    top += ["4b) [Score]", "4b) [Feedback]"]
    rows = [["2027/05/03 9:00", *row, "-- / 0", ""] for row in named.rows()]
    result = grade(named.folder, named.save(rows, top=[top]))
    assert (marks(result), result.review) == (full(named), [])


def test_one_odd_answer_does_not_make_a_form_a_moodle_download(named):
    rows = [*named.rows()[:3], named.row(3, changed={"2": "Step 1: Sheet K7QM-3F, problem 2"})]
    path = named.save(rows, top=[["Sheet id", *named.headings[1:]]])
    assert [student.pending for student in grade(named.folder, path)] == [0, 0, 0, 2]


def test_microsoft_forms(plain):
    top = ["ID", "Start time", "Email", "Name", "Sheet id", "Name2", *plain.headings[2:]]
    rows = [[n, "5/3/27 9:00", "anonymous", "", *row, "0"] for n, row in enumerate(plain.rows())]
    result = grade(plain.folder, plain.save(rows, top=[[*top, "Points - 1a"]]))
    assert marks(result) == full(plain)
    assert [student.ids for student in result] == [{}] * 4


def test_every_tab_of_a_workbook_is_marked(named):
    book = openpyxl.Workbook()
    book.active["A1"] = "Notes"
    for rows in (named.rows()[:2], named.rows()[2:]):
        tab = book.create_sheet()
        for row in (named.headings, *rows):
            tab.append(row)
    book.save(named.folder / "both.xlsx")
    assert marks(grade(named.folder, named.folder / "both.xlsx")) == full(named)


def test_float_noise_from_an_export_costs_no_marks(plain):
    rows = [plain.row(n, f"Pupil {n}") for n in range(4)]
    for row in rows:
        row[4], row[7] = (f"{float(Fraction(row[n])):.17g}" for n in (4, 7))
    assert max(len(row[4]) for row in rows) > 17
    result = grade(plain.folder, plain.save(rows))
    assert [student.marks for student in result] == [plain.out_of] * 4


def test_what_a_spreadsheet_made_of_a_fraction_is_pending(plain):
    dates = ["03-May", "May-03", "3/5/2027", "03/05/27", "2027-05-03", "03. Mai", "3月5日"]
    rows = [plain.row(0, f"Pupil {n}", {"2": date}) for n, date in enumerate(dates)]
    result = grade(plain.folder, plain.save([*rows, plain.row(1, changed={"2": "12 marks"})]))
    assert [student.pending for student in result][:-1] == [2] * len(dates)
    assert [item.subject.answer for item in result.review if "date" in item.problem] == dates


@pytest.mark.parametrize("last", ["7", ""])
def test_a_decimal_comma_that_splits_a_cell_holds_back_only_its_row(named, last):
    rows = named.rows()
    rows[1] = [*rows[1][:4], "0", "65", *rows[1][5:7], last]
    result = grade(named.folder, named.save(rows))
    assert [student.pending for student in result] == [0, named.out_of, 0, 0]
    assert [str(item.place) for item in result.review] == ["filled.csv, line 3"]


def test_a_missing_column_is_pending_not_zero(named):
    path = named.save([row[:-1] for row in named.rows()], top=[named.headings[:-1]])
    assert [student.answers[-1].status for student in grade(named.folder, path)] == ["pending"] * 4


@pytest.mark.parametrize(
    ("top", "message"),
    [
        (["x", "y"], "one for each part: 1a, 1b"),
        (["name", "1a"], "no column holds the sheet ids"),
        (["sheet", "1a", "Q1a"], "two columns are headed 1a"),
    ],
)
def test_a_table_that_is_no_grid_is_refused_and_nothing_is_written(plain, top, message):
    with pytest.raises(ExgenError, match=message):
        grade(plain.folder, plain.save([["a", "b"]], top=[top]))
    assert not (plain.folder / "marks").exists()


def test_a_folder_of_answers_files(named, tmp_path):
    def hand_in(name, row, time):
        answers = dict(zip(named.headings[2:], row[2:], strict=True))
        saved = {"exgen_answers": 1, "sheet": row[0], "name": row[1], "answers": answers}
        path = tmp_path / "in" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(saved), encoding="utf-8-sig")
        os.utime(path, (time, time))

    hand_in("z-first-try.json", named.row(0, changed={"2": "9"}), 1)
    for n, row in enumerate(named.rows()):
        hand_in(f"student {n}/answers.json", row, 2 + n)
    (tmp_path / "in/cut.json").write_text('{"exgen_answers": 1, "she', encoding="utf-8")
    (tmp_path / "in/photo.jpg").write_bytes(b"\xff\xd8\xff")
    result = grade(named.folder, tmp_path / "in")
    assert marks(result) == full(named)
    places = {str(item.place) for item in result.review}
    assert places == {"in/cut.json", "in/photo.jpg", "in/student 0/answers.json"}
