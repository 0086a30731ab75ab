"""format-1/ and format-1-app/ were stored by release 0.1.0. They never change, and must open whole.

format-1-app.json has the marks and comments that the release gave.
"""

import json
import re
import shutil
from pathlib import Path

import openpyxl
import pytest

import exgen
from exgen import ExgenError, api

HERE = Path(__file__).parent
THEN = json.loads((HERE / "format-1-app.json").read_text(encoding="utf-8"))


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(HERE / "format-1", tmp_path / "set")


@pytest.fixture
def sets(tmp_path):
    return shutil.copytree(HERE / "format-1-app", tmp_path / "sets")


def grade(folder):
    return exgen.grade(folder, *sorted(folder.glob("handed-in/*")))


def told(marks):
    return [
        {
            "name": student.name,
            "marks": [answer.marks for answer in student.answers],
            "comments": {a.part.label: a.comment for a in student.answers if a.comment},
        }
        for student in marks
    ]


def decisions(folder):
    _, *rows = openpyxl.load_workbook(folder / "marks/review.xlsx").active.iter_rows(
        values_only=True
    )
    return sorted(tuple(map(str, row[2:3] + row[5:8])) for row in rows if any(row[5:8]))


def test_a_format_1_key_is_marked_by_today_s_policy(folder):
    students = exgen.grade(folder, folder / "responses.csv")
    assert [[answer.marks for answer in student.answers] for student in students] == [
        [3, 2, 3, 3, 2, 1, 2, 1, 2, 3, 1],
        [1, 2, 0, 2.5, 1, 0, 1, 0, 0.5, None, None],
    ]


def test_a_format_1_key_gives_every_format(folder):
    made = exgen.export(folder, list(exgen.FORMATS))
    solutions = (folder / "solutions.html").read_text(encoding="utf-8")
    assert all(sheet.id in solutions for sheet in made.key.sheets)
    assert {folder / name for f in exgen.FORMATS.values() for name in f.files} == set(made.files)
    assert (folder / "key.json").read_bytes() == (HERE / "format-1/key.json").read_bytes()


@pytest.mark.parametrize("name", THEN)
def test_every_decision_and_comment_is_there(sets, name):
    folder = sets / name
    before = decisions(folder)
    assert told(api.present_marks(folder).marks) == THEN[name]
    assert not (folder / "marks/decisions.sqlite").exists()  # looking wrote nothing
    for _ in range(2):
        marked = grade(folder)
        assert (told(marked), decisions(folder)) == (THEN[name], before)
    assert len(marked.review) == {"spring-test": 3, "quick-quiz": 0}[name]
    assert [path.name for path in folder.rglob("*earlier*")] == ["feedback-earlier"]


def test_old_decisions_then_last_as_new_ones_do(sets):
    folder = sets / "quick-quiz"
    grade(folder)
    upload = folder / "handed-in/0001-quiz.csv"
    upload.write_bytes(upload.read_bytes().replace(b"Jo King", b"Joe King"))
    assert told(grade(folder))[1] == THEN["quick-quiz"][1] | {"name": "Joe King"}


def test_totals_come_from_the_old_gradebooks(sets):
    totals = {s.name: s.marks for s in exgen.totals(sets / "spring-test", sets / "quick-quiz")}
    for student in (*THEN["spring-test"], *THEN["quick-quiz"]):
        marks = student["marks"]
        assert totals[student["name"]] == (None if None in marks else sum(marks))


def test_an_old_mark_keeps_its_share_of_a_reweighted_part(sets):
    assert "grade` again" in exgen.amend(sets / "spring-test", 3, marks=4).notes[-1]
    assert grade(sets / "spring-test")[1].answers[3].marks == 3  # it was 1.5 of 2


def test_adding_asks_for_the_worksheet_and_keeps_the_lms_ids(sets):
    folder, templates = sets / "quick-quiz", ["r-from-coefficients", "true-or-false"]

    def ids():
        moodle = (folder / "lms/moodle.xml").read_text(encoding="utf-8")
        return set(re.findall(r"<idnumber>.*?</idnumber>|\$course\$[^<]*", moodle))

    before = ids()
    with pytest.raises(ExgenError, match=r"--worksheet.*r-from-coefficients, true-or-false"):
        exgen.add(folder, versions=1)
    with pytest.raises(ExgenError, match="not the set's worksheet"):
        exgen.add(folder, versions=1, worksheet="homework")
    exgen.add(folder, versions=1, worksheet=templates)
    assert len(exgen.add(folder, versions=1).key.sheets) == 5
    assert len(before) > 1 and before <= ids()
    assert told(grade(folder)) == THEN["quick-quiz"]


def test_the_teacher_s_template_still_makes_sheets(sets):
    [sheet] = api.draw_key(sets / "my_templates/journey.yaml", versions=1).sheets
    assert sheet.parts[0].answer == sheet.problems[0].given["speed"]


def test_sets_that_shared_their_ids_are_still_told_apart_by_the_marks(sets):
    folder = sets / "spring-test"
    rows = [f"{sheet.id},999,999" for sheet in exgen.show(folder).key.sheets]
    (folder / "other.csv").write_text("\n".join(["sheet,3,1a,1b,2,4b", *rows]))
    review = exgen.grade(folder, folder / "other.csv").review
    assert any("belong to this class set" in item.problem for item in review)


def test_an_old_decision_can_be_withdrawn_before_the_first_marking(sets):
    folder = sets / "spring-test"
    item = next(item for item in api.present_marks(folder).marks.settled if item.decision.comment)
    api.decide(folder, item.choices[0].edits)
    assert item.subject not in [one.subject for one in grade(folder).settled]
