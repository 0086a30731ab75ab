import pytest
from msgspec.structs import replace

from exgen import ExgenError, grade
from exgen.gradebook.review import override
from exgen.sets.problems import Part


def spoiled(group, answer):
    return group.save([group.row(0, changed={"2": answer}), *group.rows()[1:]])


def test_an_unreadable_answer_is_pending_until_it_is_retyped(named):
    path = spoiled(named, "see margin")
    assert grade(named.folder, path)[0].pending == 2
    row = named.gradebook()[0]
    assert (row["2"], row["Total"]) == ("pending", "")
    named.type_in(2, read_as=named.row(0)[4])
    for _ in range(2):
        result = grade(named.folder, path)
        assert (result[0].marks, result.review, len(result.settled)) == (named.out_of, [], 1)
    assert named.gradebook()[0]["Total"] == str(named.out_of)


def test_a_blank_answer_is_zero(named):
    result = grade(named.folder, spoiled(named, ""))
    assert (result[0].marks, result[0].pending, result.review) == (named.out_of - 2, 0, [])


def test_an_added_row_overrides_that_answer_and_no_other(named):
    grade(named.folder, spoiled(named, "9"))
    named.type_in(2, student="muller, zoe", part=2, mark=1.5, comment="Good <method>")
    student = grade(named.folder, spoiled(named, "9"))[0]
    assert student.marks == named.out_of - 0.5
    assert "Good &lt;method&gt;" in (named.folder / student.feedback).read_text(encoding="utf-8")

    changed = grade(named.folder, spoiled(named, "8"))
    assert changed[0].marks == named.out_of - 2
    assert changed.review[0].problem.startswith("Not applied")
    assert grade(named.folder, spoiled(named, "9"))[0].marks == named.out_of - 0.5


def test_an_added_row_that_could_mean_two_students_applies_to_neither(named):
    path = named.save(named.rows())
    grade(named.folder, path)
    named.type_in(2, student="Bo Li", part="2", mark=0)
    result = grade(named.folder, path)
    assert [student.marks for student in result] == [named.out_of] * 4
    assert "no one student" in result.review[0].problem
    named.type_in(2, sheet=named.ids[2].lower())
    assert [named.out_of - student.marks for student in grade(named.folder, path)] == [0, 0, 2, 0]


@pytest.mark.parametrize("answer", ["=1+", "'=x", "9" * 40_000, "a\x00 \n_x000D_ b"], ids=len)
def test_override_and_withdraw_from_python(named, answer):
    path = spoiled(named, answer)
    subject = grade(named.folder, path).review[0].subject
    override(named.folder, subject, mark=0)
    student = grade(named.folder, path)[0]
    assert (student.marks, student.pending) == (named.out_of - 2, 0)
    override(named.folder, subject)
    assert grade(named.folder, path)[0].pending == 2


@pytest.mark.parametrize("mark", ["3", "-1", "1/2", "yes"])
def test_an_impossible_mark_is_refused_before_it_is_saved(named, mark):
    path = named.save(named.rows())
    subject = grade(named.folder, path)[0].answers[2].subject
    override(named.folder, subject, 1)
    with pytest.raises(ExgenError, match="from 0 to 2"):
        override(named.folder, subject, mark)
    assert grade(named.folder, path)[0].marks == named.out_of - 1


def test_an_impossible_mark_in_the_review_list_is_kept_but_not_given(named):
    path = spoiled(named, "see margin")
    grade(named.folder, path)
    named.type_in(2, mark="2/3")
    result = grade(named.folder, path)
    assert (result[0].pending, result.review[0].decision.mark) == (2, "2/3")


def test_a_damaged_review_file_is_left_as_it_is(named):
    path = named.save(named.rows())
    grade(named.folder, path)
    named.type_in(1, mark="points")
    before = (named.folder / "marks/review.xlsx").read_bytes()
    with pytest.raises(ExgenError, match="lost its headings"):
        grade(named.folder, path)
    assert (named.folder / "marks/review.xlsx").read_bytes() == before


def test_a_mistyped_sheet_id_gets_a_suggestion_and_waits(plain):
    rows = [plain.row(n, f"Pupil {n}") for n in range(4)]
    rows[0][0] = plain.ids[0][:-1] + "0"
    path = plain.save(rows)
    result = grade(plain.folder, path)
    assert [student.sheet for student in result] == plain.ids[1:]
    assert f"Is it {plain.ids[0]}?" in result.review[0].problem
    assert plain.gradebook()[0]["Status"].startswith("pending")
    plain.type_in(2, read_as=plain.ids[0])
    result = grade(plain.folder, path)
    assert (result[0].sheet, result[0].marks, result.review) == (plain.ids[0], plain.out_of, [])


def test_the_last_of_two_rows_counts_until_the_teacher_ignores_it(named):
    path = named.save([*named.rows(), named.row(0, changed={"2": "9"})])
    result = grade(named.folder, path)
    assert (len(result), result[0].marks) == (4, named.out_of - 2)
    assert "line 2" in result.review[0].problem
    named.type_in(2, read_as="Ignore")
    result = grade(named.folder, path)
    assert (result[0].marks, result.review) == (named.out_of, [])


def test_students_may_share_a_sheet_or_a_name(plain):
    rows = [plain.row(0, "王明"), plain.row(0, "汪明"), plain.row(1), plain.row(2), plain.row(3)]
    result = grade(plain.folder, plain.save(rows))
    assert len(result) == 5
    assert [item.subject.student for item in result.review] == ["Bo Li"]


def test_an_untouched_row_is_a_missing_student(plain):
    rows = [plain.row(0), [plain.ids[1], "Absent Al"], [plain.ids[2], ""], plain.row(3)]
    result = grade(plain.folder, plain.save(rows))
    assert len(result) == 2
    assert {item.subject.student or item.subject.answer for item in result.review} == {
        "Absent Al",
        plain.ids[2],
    }


def test_an_accepted_absence_does_not_come_back_when_the_work_arrives(named):
    path = named.save(named.rows()[1:])
    override(named.folder, grade(named.folder, path).review[0].subject, read_as="ok")
    assert grade(named.folder, path).review == []
    assert grade(named.folder, named.save(named.rows())).review == []


def test_marks_go_to_the_student_who_answered_a_swapped_sheet(named):
    rows = [named.row(0, "王小明", {"2": "9"}), named.row(3, "Zoe Muller"), named.row(1, "Bo")]
    path = named.save([*rows, named.row(2, "Bobby")])
    result = grade(named.folder, path)
    assert [student.ids.get("Email", "")[:2] for student in result] == ["s3", "s0", "s1", ""]
    stranger = next(item for item in result.review if item.subject.student == "Bobby")
    override(named.folder, stranger.subject, read_as="s2@example.invalid")
    assert grade(named.folder, path)[3].name == "Bo Li"


def test_a_drawing_takes_its_mark_from_the_grid_or_the_review_list(named_key, new_set):
    drawing = Part("plot", "5", "2", "", "drawing", ())
    sheets = [
        replace(sheet, problems=(*sheet.problems, replace(sheet.problems[0], parts=(drawing,))))
        for sheet in named_key.sheets
    ]
    group = new_set(replace(named_key, sheets=tuple(sheets)))
    path = group.save(
        [group.row(n, changed={"5": mark}) for n, mark in enumerate(["1,5", "", "7"])]
    )
    result = grade(group.folder, path)
    assert [student.answers[-1].marks for student in result] == [1.5, None, None]
    override(group.folder, result[1].answers[-1].subject, mark=2)
    assert grade(group.folder, path)[1].marks == group.out_of
