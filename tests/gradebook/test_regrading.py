import openpyxl
import pytest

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
    assert [i.subject.answer for i in review if i.subject.part == "edited"] == ["gradebook.xlsx"]
    for name in ("review", "gradebook"):
        assert (
            openpyxl.load_workbook(marks / f"{name}-earlier-1.xlsx").active["Z2"].value == "my note"
        )
    assert (marks / "feedback" / "letter.html").exists()


def test_a_date_shown_as_a_number_is_not_scored(plain):
    [student] = exgen.grade(plain.folder, plain.save([plain.row(0, changed={"2": "46451"})]))
    assert student.pending == 2


def test_responses_to_another_set_are_noticed(plain):
    wrong = {"1a": "Y = 999X", "1b": "X = 999Y", "2": "7", "4a": "Y = 999X", "4b": "-999"}
    marked = exgen.grade(plain.folder, plain.save([plain.row(0, changed=wrong)]))
    assert any("belong to this class set" in item.problem for item in marked.review)
