import csv

import pytest

import exgen
from exgen import ExgenError

NO_LINES = {"1a": "", "1b": ""}


def figures(totals):
    return {student.name: (student.marks, student.out_of) for student in totals}


def test_one_row_for_each_student_across_the_sets(make, grade, tmp_path):
    first, second = make("one"), make("two", ["LEE, Ann", "Bo Li", "Cy Roy", "Di Fox"])
    grade(first, {"Bo Li": NO_LINES, "Cy Roy": None})
    marked = grade(second, {"Bo Li": {"2": "see margin"}})
    exgen.amend(second.folder, 3, drop=True)
    found = exgen.totals(first.folder, second.folder, out=tmp_path / "term.csv")
    assert figures(found) == {
        "Ann Lee": (27, 27),
        "Bo Li": (None, 27),
        "Cy Roy": (13, 13),
        "Di Fox": (13, 13),
    }
    rows = list(csv.reader((tmp_path / "term.csv").read_text().splitlines()))
    assert rows[2] == ["Bo Li", "8", "pending", "", "27", "", "pending in two"]
    assert rows[3] == ["Cy Roy", "", "13", "13", "13", "100.0", "no mark for one"]
    exgen.override(second.folder, marked.review[0].subject, 1)
    assert figures(exgen.totals(first.folder, second.folder))["Bo Li"] == (20, 27)


def test_a_resit_stands_for_its_test_when_it_is_better(make, grade):
    test, resit = make("test"), make("resit")
    exgen.amend(resit.folder, 1, marks=20)  # out of 28
    grade(test, {"Ann Lee": None, "Bo Li": NO_LINES, "Cy Roy": NO_LINES})
    grade(resit, {"Ann Lee": {"2": ""}, "Bo Li": {"1a": ""}, "Cy Roy": NO_LINES})
    found = exgen.totals(test.folder, resits={resit.folder: test.folder})
    assert figures(found) == {"Ann Lee": (13, 14), "Bo Li": (9, 14), "Cy Roy": (8, 14)}
    assert [row[-1] for row in found.table()[1:]].count("resit counts for test") == 2


def test_namesakes_go_by_id_and_are_never_guessed_at(make, grade):
    ids = ["Name,ID", "Bo Li,1001", "Bo Li,1002", "Ann Lee,1003"]
    sets = [make("a", ids), make("b", [ids[0], *ids[:0:-1]]), make("c", ["Bo Li", "Anne Lee"])]
    for made in sets:
        grade(made)
    exgen.override(sets[1].folder, grade(sets[1])[1].answers[0].subject, 0)
    found = exgen.totals(*(made.folder for made in sets))
    assert [(s.student.ids.get("ID"), s.marks) for s in found] == [
        ("1001", 28),
        ("1002", 25),
        ("1003", 28),
        (None, 14),
        (None, 14),
    ]
    assert [message.code for message in found.messages] == ["totals.namesakes", "totals.alike"]


def test_refusals(make, grade, tmp_path):
    made = make()
    with pytest.raises(ExgenError, match="not been marked"):
        exgen.totals(made.folder)
    grade(made)
    with pytest.raises(ExgenError, match="both a resit and a test"):
        exgen.totals(resits={made.folder: made.folder})
    with pytest.raises(ExgenError, match="already there"):
        exgen.totals(made.folder, out=made.folder / "filled.csv")
    assert figures(exgen.totals(made.folder, made.folder))["Bo Li"] == (14, 14)
