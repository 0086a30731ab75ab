"""The files of final marks, against the layouts that each LMS's importer asks for."""

import pytest
from gradebook.downloads import KEY, RIGHT, SHEETS, SIX, new_set, rows_of, saved, sitting, table
from msgspec.structs import replace

import exgen
from exgen import api
from exgen.sets.key import Student
from exgen.sets.key_file import load_key, save_key

COLUMN = f"Quiz - set {KEY.id[-6:]}"
GRID = [
    ["sheet", "name", "1a", "1b", "2a", "2b"],
    [SHEETS[0], "", "Y = 5 - 0.5X", "2/7", "9", "A"],  # 4 + 1 + 3 + 0
    [SHEETS[1], "", "", "", "9", "B"],
]


def files(folder):
    return {path.stem[4:]: rows_of(path) for path in (folder / "marks").glob("for-*.csv")}


def marked(folder, ann, bo, grid=GRID):
    new_set(folder, Student("Ann Lee", ann), Student("Bo Li", bo))
    return exgen.grade(folder, saved(folder, grid))


def test_each_layout(tmp_path):
    marked(tmp_path, {"Username": "ann"}, {"Username": "bo"})
    assert files(tmp_path) == {
        "moodle": [
            ["Username", "Name", f"{COLUMN} (out of 100)"],
            ["ann", "Ann Lee", "80"],
            ["bo", "Bo Li", "40"],
        ],
        "canvas": [
            ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", COLUMN],
            ["Points Possible", "", "", "", "", "10"],
            ["Ann Lee", "", "", "ann", "", "8"],
            ["Bo Li", "", "", "bo", "", "4"],
        ],
        "blackboard": [["Username", f"{COLUMN} [Total Pts: 10 Score]"], ["ann", "8"], ["bo", "4"]],
        "brightspace": [
            ["Username", f"{COLUMN} Points Grade <Numeric MaxPoints:10>", "End-of-Line Indicator"],
            ["#ann", "8", "#"],
            ["#bo", "4", "#"],
        ],
    }
    assert '"ann","8"' in (tmp_path / "marks/for-blackboard.csv").read_text()


@pytest.mark.parametrize(
    ("ids", "expected"),
    [
        ({}, {}),
        ({"ID": "7"}, {}),
        ({"Student number": "7"}, {}),
        ({"Username": "-ann"}, {}),
        ({"E-mail": "7@x.invalid"}, {"moodle": ["7@x.invalid", "Ann Lee"]}),
        ({"ID number": "007"}, {"moodle": ["007", "Ann Lee"]}),
        ({"OrgDefinedId": "#7"}, {"brightspace": ["#7", "8"]}),
        ({"ID": "7", "Section": "7"}, {"canvas": ["Ann Lee", "7"]}),
        ({"ID": "7", "SIS User ID": "s7"}, {"canvas": ["Ann Lee", "7"]}),
    ],
)
def test_only_an_lms_that_would_know_the_students_gets_a_file(tmp_path, ids, expected):
    result = marked(tmp_path, ids, {heading: id.replace("7", "8") for heading, id in ids.items()})
    assert {lms: rows[-2][:2] for lms, rows in files(tmp_path).items()} == expected
    assert ("no file of marks" in str(result.import_steps[0])) == (not expected)


@pytest.mark.parametrize("second", [["", "", "", "see margin", "B"], ["", "", "", "", ""]])
def test_a_pending_or_missing_student_has_no_row_that_could_erase_a_mark(tmp_path, second):
    marked(tmp_path, {"Username": "ann"}, {"Username": "bo"}, [*GRID[:2], [SHEETS[1], *second]])
    assert [len(rows) for _, rows in sorted(files(tmp_path).items())] == [2, 2, 3, 2]
    assert not any("bo" in cell for rows in files(tmp_path).values() for cell in rows[-1])


def test_a_student_with_no_id_is_left_out_and_named(tmp_path):
    result = marked(tmp_path, {"Email": "ann@x.invalid"}, {})
    assert len(files(tmp_path)["moodle"]) == 2
    assert str(result.import_steps[-1]).endswith("that Moodle knows: Bo Li.")


def test_an_id_that_two_students_share_identifies_neither(tmp_path):
    marked(tmp_path, {"Email": "home@x.invalid"}, {"Email": "Home@x.invalid"})
    assert files(tmp_path) == {}


def test_a_stale_file_goes_and_an_edited_one_is_kept_under_another_name(tmp_path):
    marked(tmp_path, {"Username": "ann"}, {"Username": "bo"})
    (tmp_path / "marks/for-canvas.csv").write_text("mine")
    exgen.grade(tmp_path, saved(tmp_path, [GRID[0], [SHEETS[0], "", "", "", "see margin", ""]]))
    assert files(tmp_path) == {"canvas-earlier-1": [["mine"]]}


def test_marks_from_a_moodle_quiz_are_out_of_its_maximum_even_after_an_amendment(tmp_path):
    new_set(tmp_path, Student("Ann Lee"), Student("Bo Li", {"Email": "old@x.invalid"}))
    sittings = [sitting("Ann Lee ann", RIGHT, 10), sitting("Bo Li bo", SIX, 6)]
    exgen.grade(tmp_path, saved(tmp_path, table(sittings, "zh")))
    exgen.amend(tmp_path, "2b", drop=True)
    assert files(tmp_path) == {
        "moodle": [
            ["Email address", "Name", f"{COLUMN} (out of 10)"],
            ["ann@example.invalid", "Ann Lee", "10"],
            ["bo@example.invalid", "Bo Li", "6.67"],
        ]
    }
    assert "to the quiz itself" in str(api.present_marks(tmp_path).marks.import_steps[0])


def test_no_mark_for_moodle_is_over_100_which_would_stop_the_import(tmp_path):
    top, row = table([sitting("Ann Lee ann", SIX, 120)])
    top[7] = "Grade/200.00"
    result = exgen.grade(new_set(tmp_path), saved(tmp_path, [top, row]))
    assert files(tmp_path)["moodle"][1][2] == "60"
    assert "set the quiz's maximum grade to 100" in str(result.import_steps[0])


def test_a_quiz_with_the_teachers_own_questions_keeps_its_column(tmp_path):
    top, row = table([sitting("Ann Lee ann", SIX, 3)])
    rows = [[*top, "Question 3", "Response 3"], [*row, "Discuss.", "An essay."]]
    result = exgen.grade(new_set(tmp_path), saved(tmp_path, rows))
    assert files(tmp_path)["moodle"][1][2] == "60"
    assert "to a new grade item" in str(result.import_steps[0])


def test_a_title_is_made_fit_for_every_importer(tmp_path):
    new_set(tmp_path, Student("Ann Lee", {"Username": "ann"}), None)
    save_key(replace(load_key(tmp_path), title='=Final Score: "1/2" <b> [x] (12)'), tmp_path)
    exgen.grade(tmp_path, saved(tmp_path, GRID))
    assert files(tmp_path)["canvas"][0][-1] == f"final score: 1 2 b x (12) - set {KEY.id[-6:]}"
