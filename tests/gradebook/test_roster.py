import openpyxl
import pytest

from exgen import ExgenError
from exgen.sets.key import Student
from exgen.tables.class_lists import read_roster, roster_in


def names(text):
    return [student.name for student in roster_in(text.encode())]


@pytest.mark.parametrize(
    "text",
    [
        "Jane Doe\nBo Li",
        "1. Jane Doe\n2. Bo Li\n",
        "Jane,Doe\nBo,Li",
        "1001,Jane Doe,jane@example.invalid\n1002,Bo Li,bo@example.invalid",
        "Name\nJane Doe\n\nBo Li\nTotal",
        "Class 10B\nExported: today\n\nNo.;Student name;Group\n1;Jane Doe;A\n2;Bo Li;B",
        "Surname\tFirst name\tParent name\nDoe\tJane\tAl Doe\nLi\tBo\tMei Li",
        "Student #,Student Name\n1001,Jane Doe\n1002,Bo Li",
        "Candidate,Name\n1001,Jane Doe\n1002,Bo Li",
        "Name of school,Name of Father,Name of Student\nHill,Al Doe,Jane Doe\nHill,Yu Li,Bo Li",
        "Name,Name1\n,Jane Doe\n,Bo Li",
        "Name,Surname\nJane,Doe\nBo,Li",
        "Name;Vorname\nDoe;Jane\nLi;Bo",
        "Full name,First name\nJane Doe,Jane\nBo Li,Bo",
        "Name\nJane Doe\nName\nBo Li",
    ],
)
def test_class_lists_as_people_keep_them(text):
    assert names(text) == ["Jane Doe", "Bo Li"]


@pytest.mark.parametrize("top", ["", "Name\n"])
@pytest.mark.parametrize("rows", ["Doe, Jane\nLi, Bo", '"Doe, Jane"\n"Li, Bo"'])
def test_last_name_first_is_one_name(top, rows):
    assert names(top + rows) == ["Doe, Jane", "Li, Bo"]


def test_namesakes_and_numbered_names_are_all_students():
    assert names("Bo Li\nBo Li\nStudent 1") == ["Bo Li", "Bo Li", "Student 1"]


def test_two_surnames_are_both_kept():
    assert names("Apellido 1;Apellido 2;Nombre\nRuiz;Gil;Ana") == ["Ana Ruiz Gil"]


@pytest.mark.parametrize("heading", ["Student #", "Candidate", "OrgDefinedId", "SID", "Adm No"])
def test_ids_by_other_names(heading):
    assert roster_in(f"{heading},Name\n17,Bo Li".encode()) == [Student("Bo Li", {heading: "17"})]


def test_moodle_participants():
    text = b'"First name","Last name","ID number","Email address",Groups\nBo,Li,007.0,b@x.invalid,A'
    assert roster_in(text) == [
        Student("Bo Li", {"ID number": "007", "Email address": "b@x.invalid"})
    ]


def test_canvas_gradebook():
    text = (
        b"Student,ID,SIS User ID,SIS Login ID,Section,Quiz 1 (88)\n    Points Possible,,,,,10\n"
        b'"Li, Bo",41,s41,bli,Stats,7\n"Student, Test",99,,abc,Stats,'
    )
    ids = {"ID": "41", "SIS User ID": "s41", "SIS Login ID": "bli", "Section": "Stats"}
    assert roster_in(text) == [Student("Li, Bo", ids)]


@pytest.mark.parametrize(
    ("text", "message"),
    [("", "no students"), ("Name\n", "no students"), ("Name\n" + "a" * 201, "line 2")],
)
def test_refusals(text, message):
    with pytest.raises(ExgenError, match=message):
        names(text)


def test_a_workbook_of_two_classes_is_not_guessed_at(tmp_path):
    book = openpyxl.Workbook()
    for tab in (book.active, book.create_sheet()):
        tab["A1"], tab["A2"] = "Name", "Bo Li"
    book.save(tmp_path / "classes.xlsx")
    with pytest.raises(ExgenError, match="2 tabs"):
        read_roster(tmp_path / "classes.xlsx")
