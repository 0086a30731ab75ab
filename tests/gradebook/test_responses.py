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


def moodle_row(group, who, sheets, word="part"):
    """Right answers as Moodle reports them, with each problem from the sheet given for it."""
    cells = [*who, "Finished"]
    for index, sheet in enumerate(group.key.sheets[n] for n in sheets):
        entries = [
            str(float(Fraction(entry))) if part.kind == "line" else entry
            for part in sheet.problems[index].parts
            for entry in (part.exact if part.kind == "line" else [part.answer])
        ]
        response = "; ".join(f"{word} {n}: {entry}" for n, entry in enumerate(entries, 1))
        cells += [f"Sheet {sheet.id}, problem {index + 1}\n\nFind _____", response, "part 1: 99"]
    return cells


MOODLE = ["Last name", "First name", "Email address", "State"] + [
    f"{heading} {n}" for n in (1, 2, 3, 4) for heading in ("Question", "Response", "Right answer")
]


def test_moodle_attempts_mix_sheets_and_are_matched_by_email(named):
    rows = [
        moodle_row(named, ["Li", "Bo", "S2@example.invalid"], [0, 1, 2, 3]),
        moodle_row(named, ["Li", "Bo", "s1@example.invalid"], [3, 3, 0, 0], "Teil"),
        moodle_row(named, ["Li", "Bo", "s1@example.invalid"], [1, 1, 1, 1]),
    ]
    rows[0][8] = "-"
    rows[2][5::3] = ["part 1: ; part 2: ; part 3: ; part 4:", "part 1:", "-", "-"]
    result = grade(named.folder, named.save(rows, encoding="utf-8-sig", top=[MOODLE]))
    assert [(student.ids["Email"][:2], student.marks) for student in result] == [
        ("s2", named.out_of - 2),
        ("s1", named.out_of),
    ]
    assert result[0].sheet == " ".join(named.ids)
    assert sorted(item.subject.part for item in result.review) == ["repeat", "row", "row"]


def test_a_moodle_quiz_of_some_problems_is_marked_out_of_those(plain):
    row = moodle_row(plain, ["Li", "Bo", "b@example.invalid"], [2, 0])
    result = grade(plain.folder, plain.save([row], top=[MOODLE[:10]]))
    assert (result[0].marks, result[0].out_of) == (8, 8)
    assert "problem 3, 4" in result.review[0].problem


@pytest.mark.parametrize("heading", ["Response 1", "Antwort 1"])
def test_moodle_without_question_text_says_which_box_to_tick(plain, heading):
    path = plain.save([["Li", "Bo", "part 1: 2; part 2: 3"]], top=[[*MOODLE[:2], heading]])
    with pytest.raises(ExgenError, match="tick 'question text'"):
        grade(plain.folder, path)


def test_a_real_moodle_download(plain, reference):
    text = (reference / "data/moodle-responses.csv").read_text(encoding="utf-8")
    path = plain.folder / "download.csv"
    path.write_text(text, encoding="utf-8")
    with pytest.raises(ExgenError, match="no question made by exgen"):
        grade(plain.folder, path)
    for n in (1, 2, 3):
        text = text.replace(f"Variant {n}:", f"Sheet {plain.ids[n]}, problem 4")
    path.write_text(text, encoding="utf-8")
    result = grade(plain.folder, path)
    assert [(student.name, student.sheet) for student in result] == [
        ("S L1", plain.ids[2]),
        ("S L2", plain.ids[2]),
    ]
    assert "3/5" in result[0].answers[0].typed
