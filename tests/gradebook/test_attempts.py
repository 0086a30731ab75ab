"""Which attempts count, which are held, and who may mark a drawing."""

import json

import pytest

import exgen
from exgen import api, grade
from exgen.gradebook.report import common_mistakes
from exgen.gradebook.review import override


@pytest.fixture
def drawn(drawing_key, new_set):
    return new_set(drawing_key)


def totals(group):
    return [row["Total"] for row in group.gradebook()]


def work(group, index, name, marks=("", "")):
    return group.row(index, name, dict(zip(("2a", "2c"), marks, strict=True)))


def choose(group, item, words):
    choices = [*item.choices, *(rival.choice for rival in item.rivals if rival.choice)]
    api.decide(group.folder, next(c for c in choices if words in str(c.label)).edits)


@pytest.mark.parametrize("source", ["row", "file", "hand-in"])
def test_a_later_nearly_empty_attempt_is_no_final_mark(named, source):
    later = [named.ids[0], "Zoë Müller", "", "", named.row(0)[4]]
    paths = [named.save([*named.rows(), *[later] * (source == "row")])]
    if source == "file":
        paths.append(named.save([later], "later.csv"))
    if source == "hand-in":
        saved = {
            "exgen_answers": 1,
            "sheet": later[0],
            "name": later[1],
            "answers": {"2": later[4]},
        }
        paths.append(named.folder / "later.json")
        paths[-1].write_text(json.dumps(saved))
    grade(named.folder, *paths)
    assert totals(named) == ["", "14", "14", "14"]


@pytest.mark.parametrize(
    ("words", "total"), [("the last", "0"), ("the one before", "14"), ("gaps filled", "12")]
)
def test_the_teacher_sees_both_totals_and_chooses(named, words, total):
    path = named.save([*named.rows(), [named.ids[0], "Zoë Müller", "", "", "9"]])
    [item] = grade(named.folder, path).review
    assert [rival.marks.marks for rival in item.rivals] == [14, 0]
    choose(named, item, words)
    assert (grade(named.folder, path).review, totals(named)[0]) == ([], total)


@pytest.mark.parametrize("counted", range(3))
def test_any_of_three_attempts_can_be_counted(named, counted):
    changes = [{}, {"2": "9"}, {"2": "9", "1a": "Y = 9000 - 700X"}]
    path = named.save([*(named.row(0, changed=one) for one in changes), *named.rows()[1:]])
    [item] = grade(named.folder, path).review
    api.decide(named.folder, item.rivals[counted].choice.edits)
    assert (grade(named.folder, path).review, totals(named)[0]) == ([], ["14", "12", "9"][counted])


@pytest.mark.parametrize("name", ["", "Zoë Müller"])
def test_a_nearly_empty_twin_is_held_without_a_class_list(plain, name):
    rows = [plain.row(0), [plain.ids[0 if not name else 1], name, "", "", "9"]]
    grade(plain.folder, plain.save(rows))
    assert totals(plain) == ["14", ""]


def test_a_row_of_drawing_marks_adds_to_the_uploaded_answers(drawn):
    upload = drawn.save([work(drawn, 0, "Ann Lee")])
    marks = drawn.save([[id, "", "", "1", "", "1"] for id in drawn.ids], "marks.csv")
    for paths in ((upload, marks), (marks, upload)):
        result = grade(drawn.folder, *paths)
        assert sorted(totals(drawn)) == ["", "7"]  # Bo's answers have not come in
        assert [item.subject.student for item in result.review] == ["Bo Li"]


def test_the_grid_shows_an_upload_and_corrects_it_cell_by_cell(drawn):
    upload = drawn.save([work(drawn, 0, "Ann Lee")])
    api.upload(drawn.folder, [("class.csv", upload.read_bytes())])
    ann, bo, *_ = api.grid_of_answers(drawn.folder).rows
    assert [cell.text for cell in ann.cells.values()] == work(drawn, 0, "Ann Lee")
    typed = [(ann.cells["2a"].cell, "1,5"), (ann.cells["2c"].cell, "1"), (ann.cells["1"].cell, "")]
    typed += zip((c.cell for c in bo.cells.values()), work(drawn, 1, "Bo Li", "21"), strict=True)
    api.type_answers(drawn.folder, typed)
    api.mark_kept(drawn.folder)
    assert totals(drawn) == ["5.5", "8"]

    with pytest.raises(api.BadCell, match="'2/3' is not a mark"):
        api.type_answers(drawn.folder, [(ann.cells["1"].cell, "9"), (bo.cells["2a"].cell, "2/3")])
    api.type_answers(drawn.folder, [(ann.cells["1"].cell, ann.cells["1"].text)])
    grade(drawn.folder, *sorted(drawn.folder.glob("handed-in/*")))
    assert totals(drawn) == ["7.5", "8"]


def test_removing_the_only_upload_takes_its_results_and_leaves_the_decisions(named):
    files = [("class.csv", named.save(named.rows()).read_bytes())]
    api.upload(named.folder, files)
    api.mark_kept(named.folder)
    present = api.present_marks(named.folder)
    assert present.is_written
    override(named.folder, present.marks[0].answers[2].subject, 0)
    assert not api.present_marks(named.folder).is_written
    api.mark_kept(named.folder, remove=present.files[0].source)
    left = {path.name for path in (named.folder / "marks").rglob("*.*")}
    assert left == {"review.xlsx", "decisions.sqlite"}
    api.upload(named.folder, files)
    api.mark_kept(named.folder)
    assert totals(named)[0] == "12"


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Zeitstempel", "03.05.2027 09:00:01"),
        ("Marca temporal", "3/5/2027 9:00"),
        ("タイムスタンプ", "2027年5月3日 午前9時"),
        ("", "46510.375"),
        ("Nr", "1"),
        ("E-Mail-Adresse", "ann@example.invalid"),
    ],
)
def test_a_student_never_marks_their_own_drawing(drawn, heading, cell):
    path = drawn.save([[cell, *work(drawn, 0, "Ann Lee", "21")]], top=[[heading, *drawn.headings]])
    result = grade(drawn.folder, path)
    assert [answer.marks for answer in result[0].answers] == [2, None, 3, None]
    choose(drawn, result.review[0], "is mine")
    assert grade(drawn.folder, path)[0].marks == 7


def test_nor_in_a_form_whose_times_were_deleted(drawn):
    top = [*drawn.headings[:3], "2a. Plot the points", "2b", "2c. Draw the line"]
    [ann] = grade(drawn.folder, drawn.save([work(drawn, 0, "Ann Lee", "21")], top=[top]))
    assert ann.pending == 3


def test_the_teacher_s_grid_may_have_notes(drawn):
    rows = [[*work(drawn, 0, "Ann Lee", "21"), "late"], work(drawn, 1, "Bo Li", "00")]
    grade(drawn.folder, drawn.save(rows, top=[[*drawn.headings, "Notes"]]))
    assert totals(drawn) == ["8", "5"]


NAMES = [f"Pupil {letter * 5}" for letter in "abcdefgh"]


@pytest.fixture(params=[(), ("r-from-table",)], ids=["four problems", "one problem"])
def weeks(request, new_set, tmp_path):
    """This week's set, and last week's right answers under each name."""
    (tmp_path / "class.txt").write_text("\n".join(NAMES))
    this, last = (api.draw_key(*request.param, roster=tmp_path / "class.txt", seed=s) for s in "12")
    return new_set(this), [[s.student.name, *(p.answer for p in s.parts)] for s in last.sheets]


def test_last_week_s_form_is_held_until_the_teacher_says(weeks):
    group, rows = weeks
    result = grade(group.folder, path := group.save(rows, top=[group.headings[1:]]))
    assert totals(group) == [""] * 8
    assert {item.likeness for item in result.review} == {("review.misfit", "set", "")}
    group.type_in(2, read_as="ok")
    grade(group.folder, path)
    assert list(map(bool, totals(group))) == [True] + [False] * 7


def test_this_week_s_form_needs_no_ids(weeks):
    group, _ = weeks
    rows = [group.row(n, name)[1:] for n, name in enumerate(NAMES)]
    rows[0][1] = ""
    result = grade(group.folder, group.save(rows, top=[group.headings[1:]]))
    assert all(totals(group)) and result.review == []


def test_one_stale_row_in_a_form_that_is_used_again_is_held(named):
    last_week = api.draw_key(versions=1, seed=9).sheets[0]
    rows = [["Zoë Müller", *(part.answer for part in last_week.parts)], named.row(3)[1:]]
    grade(named.folder, named.save(rows, top=[named.headings[1:]]))
    assert totals(named)[:2] == ["", "14"]


def test_a_weak_class_with_the_right_ids_is_marked(weeks):
    group, rows = weeks
    result = grade(
        group.folder, group.save([[id, *r] for id, r in zip(group.ids, rows, strict=True)])
    )
    assert all(totals(group)) and result.review == []


def test_everyone_without_a_total_is_counted(named):
    rows = [named.row(0, changed={"2": "see margin"}), ["XXXX-XX", *named.row(3)[1:]], named.row(1)]
    result = grade(named.folder, named.save(rows))
    assert result.without_total == totals(named).count("") == 3


def test_the_report_keeps_different_statements_apart(new_set):
    group = new_set(api.draw_key("true-or-false", versions=12, seed=1))
    parts = [sheet.parts[0] for sheet in group.key.sheets] * 2
    rows = [
        [group.ids[n % 12], f"Pupil {n}", "B" if part.answer == "A" else "A"]
        for n, part in enumerate(parts)
    ]
    students = exgen.grade(group.folder, group.save(rows)).students
    for mistake in common_mistakes(students):
        problems = [student.problems[0].problem for student in mistake.students]
        assert len({(p.question, p.parts[0].ask) for p in problems}) == 1 and len(problems) > 1
        assert mistake.answer.result.say == problems[0].parts[0].mistakes[0].say
