from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment

import exgen
from exgen import ExgenError


def test_a_blank_grid_does_not_wipe_the_marks(plain):
    exgen.grade(plain.folder, plain.save(plain.rows()))
    with pytest.raises(ExgenError, match="hold no answers"):
        exgen.grade(plain.folder, plain.save([[id] for id in plain.ids], "blank.csv"))
    assert [row["Total"] for row in plain.gradebook()] == [str(plain.out_of)] * 4


def test_what_the_teacher_added_is_kept(plain):
    grid, marks = plain.save(plain.rows()), plain.folder / "marks"
    for _ in range(2):
        exgen.grade(plain.folder, grid)
    assert not list(marks.glob("*earlier*"))
    for name in ("review", "gradebook"):
        book = openpyxl.load_workbook(marks / f"{name}.xlsx")
        book.active["Z2"] = "my note"
        book.save(marks / f"{name}.xlsx")
    (marks / "feedback" / "letter.html").write_text("mine")
    review = exgen.grade(plain.folder, grid).review
    assert [i.subject.answer for i in review if i.subject.part == "file"] == [
        "gradebook-earlier-1.xlsx"
    ]
    for name in ("review", "gradebook"):
        assert (
            openpyxl.load_workbook(marks / f"{name}-earlier-1.xlsx").active["Z2"].value == "my note"
        )
    assert (marks / "feedback" / "letter.html").exists()


def test_a_date_shown_as_a_number_is_not_scored(plain):
    [student] = exgen.grade(plain.folder, plain.save([plain.row(0, changed={"2": "46451"})]))
    assert student.pending == 2


def add_note(book):
    book.active["B2"].comment = Comment("my note", "me")


def add_hidden_tab(book):
    tab = book.create_sheet("Mine")
    tab["A1"], tab.sheet_state = "my note", "hidden"


def write_beside_a_row(book):
    book.active["I2"] = "my note"


@pytest.mark.parametrize("edit", [add_note, add_hidden_tab, write_beside_a_row])
def test_notes_in_the_review_list_are_kept(named, edit):
    grid, marks = named.save(named.rows()[1:]), named.folder / "marks"
    exgen.grade(named.folder, grid)
    book = openpyxl.load_workbook(marks / "review.xlsx")
    edit(book)
    book.save(marks / "review.xlsx")
    edited = (marks / "review.xlsx").read_bytes()
    exgen.grade(named.folder, grid)
    assert (marks / "review-earlier-1.xlsx").read_bytes() == edited


def test_a_review_list_with_only_decisions_in_it_leaves_no_copy(named):
    grid = named.save(named.rows()[1:])
    exgen.grade(named.folder, grid)
    named.type_in(2, read_as="absent")
    named.type_in(3, student="王小明", part="2", mark=1)
    assert exgen.grade(named.folder, grid).review == []
    assert not list(named.folder.glob("marks/*earlier*"))


def test_the_teacher_s_files_among_the_feedback_outlast_regrading(named):
    first, second, *_ = exgen.grade(named.folder, named.save(named.rows()))
    own = named.folder / f"marks/feedback/Letter-{named.ids[0]}-home.html"
    own.write_text("a letter")
    for student in (first, second):
        (named.folder / student.feedback).write_text(f"edited for {student.sheet}")
    exgen.grade(named.folder, named.save(named.rows()[1:2]))
    texts = sorted(path.read_text("utf-8")[:18] for path in own.parent.iterdir())
    edited = sorted(f"edited for {id}" for id in named.ids[:2])
    assert texts == ["<!DOCTYPE html>\n<h", "a letter", *edited]


def test_regrading_says_how_many_marks_moved(named):
    assert exgen.grade(named.folder, named.save(named.rows())).messages == []
    rows = [named.row(0, changed={"2": "9", "3": ""}), named.row(1, changed={"2": ""})]
    [said] = exgen.grade(named.folder, named.save([*rows, *named.rows()[2:]])).messages
    assert "3 marks have changed, for 2 students" in str(said)


def test_a_file_that_is_open_elsewhere_stops_the_run_before_anything_changes(named, monkeypatch):
    exgen.grade(named.folder, named.save(named.rows()))
    path_open, grid = Path.open, named.save([named.row(0, changed={"2": ""})])

    def as_windows_does(path, mode="r", *others, **more):
        if path.name == "gradebook.xlsx" and "+" in mode:
            raise PermissionError(13, "Permission denied")
        return path_open(path, mode, *others, **more)

    before = {path: path.read_bytes() for path in named.folder.rglob("*.*")}
    monkeypatch.setattr(Path, "open", as_windows_does)
    with pytest.raises(ExgenError, match=r"gradebook\.xlsx is open in another program.*Close it"):
        exgen.grade(named.folder, grid)
    assert {path: path.read_bytes() for path in named.folder.rglob("*.*")} == before


def test_a_gradebook_is_not_taken_for_responses(plain):
    exgen.grade(plain.folder, plain.save(plain.rows()))
    with pytest.raises(ExgenError, match="is a gradebook"):
        exgen.grade(plain.folder, plain.folder / "marks" / "gradebook.csv")
