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
    assert [i.subject.answer for i in review if i.subject.part == "edited"] == [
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


def test_responses_to_another_set_are_noticed(plain):
    wrong = {"1a": "Y = 999X", "1b": "X = 999Y", "2": "7", "4a": "Y = 999X", "4b": "-999"}
    marked = exgen.grade(plain.folder, plain.save([plain.row(0, changed=wrong)]))
    assert any("belong to this class set" in item.problem for item in marked.review)


def test_a_gradebook_is_not_taken_for_responses(plain):
    exgen.grade(plain.folder, plain.save(plain.rows()))
    with pytest.raises(ExgenError, match="is a gradebook"):
        exgen.grade(plain.folder, plain.folder / "marks" / "gradebook.csv")


@pytest.mark.parametrize("more", [["Right answer 1"], ["Question 2"], []])
def test_a_moodle_download_without_responses_is_refused(plain, more):
    top = ["Last name", "First name", "Question 1", *more]
    row = ["Li", "Bo", f"Sheet {plain.ids[0]}, problem 2", "part 1: 0.56"][: len(top)]
    with pytest.raises(ExgenError, match="tick 'response'"):
        exgen.grade(plain.folder, plain.save([row], top=[top]))


def test_moodle_s_latest_finished_attempt_counts_however_the_rows_are_sorted(plain):
    top = ["Last name", "First name", "State", "Started on", "Question 1", "Response 1"]
    question = f"Sheet {plain.ids[0]}, problem 2"
    rows = [
        ["Li", "Bo", state, f"{day} March 2027  8:40 PM", question, f"part 1: {day}"]
        for state, day in (("Finished", 10), ("Finished", 9), ("In progress", 11))
    ]
    [student] = exgen.grade(plain.folder, plain.save(rows, top=[top]))
    assert student.answers[0].typed == "10"
