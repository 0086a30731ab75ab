from fractions import Fraction as F

import openpyxl
import pytest

import exgen
from exgen import ExgenError
from exgen.solving.tables import read_table

X, Y = (F(3, 2), 2, 10, 4), (9, 11, -5, 8)


@pytest.mark.parametrize(
    "text",
    [
        "x,y\n1.5,9\n2,11\n10,-5\n4,8",
        "1.5,9\n2,11\n10,-5\n4,8",
        "1.5, 9\n2, 11\n10, -5\n4, 8",
        "Y,X\n9,1.5\n11,2\n-5,10\n8,4",
        "Sales (Y)\tPrice (X)\n9\t1.5\n11\t2\n−5\t10\n8\t4",
        "Class 7 survey\n\nPrice;Sales\n1,5;9\n\n2;11\n10;-5\n4;8\nTotal;17,5;23\n",
        "No.,Price,Sales\n1,1.5,9\n2,2,11\n3,10,-5\n4,4,8\nSource: our shop",
        "Town,Price,Sales\nA,1.5,9\nB,2,11\nMeans Green,10,-5\nD,4,8\nTotal,17.5,23",
        "x,y,xy\n1.5,9,13.5\n2,11,22\n10,-5,-50\n4,8,32",
        "x: 1.5, 2, 10, 4\ny = 9, 11, -5, 8",
        "Price 1.5, 2, 10, 4\nSales 9, 11, -5, 8",
        "Test 1 1.5 2 10 4\nTest 2 9 11 -5 8",
        "Week,X,Y\nWeek 1,1.5,9\nWeek 2,2,11\nWeek 3,10,-5\nWeek 4,4,8\n"
        "Std dev,3,6\nTotal (n=4),17.5,23",
        "Town,2020,2021\nA,1.5,9\nB,2,11\nC,10,-5\nD,4,8",
        "X,1.5,2,10,4\nY,9,11,-5,8",
        "Y: 9 11 -5 8\nX: 1.5 2 10 4",
        "x y\n1,5  9\n2 11\n10 -5\n4 8",
        "| X | Y |\n|---|---|\n| 1.5 | 9 |\n| 2 | 11 |\n| 10 | -5 |\n| 4 | 8 |",
    ],
)
def test_a_table_as_people_type_it(text):
    assert read_table(text)[:2] == (X, Y)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ("x,y\n1,2\n3,\n5,6\n7,9", "line 3: a value is missing"),
        ("x,y\n1,2\n5,6\n7,9\n8,", "line 5: a value is missing"),
        ("x,y\n,2\n5,6\n7,9", "line 2: a value is missing"),
        ("x,y\n1,2\n3,n/a\n5,6", "line 3: cannot read 'n/a'"),
        ("x,y\n1,2\n5,6\n7,9\n8,not recorded", "line 5: cannot read"),
        ("x,y\n1,5,2\n3,4\n5,6\n7,9", "line 2: there are more values than headings"),
        ("a,b,c\n1,2,3\n4,5,7\n2,2,9\n3,3,1", "3 columns of numbers"),
        ("x,y\n1,2\n2,5\n4,3\n7,10", "line 5: the last pair is the total"),
        ("x,y\n1,2\n2027-03-05,5\n4,3", "line 3: .*looks like a date"),
        ("x,y\n0-10,2\n5,6\n7,9", "line 2: '0-10' is a range"),
        ("x,y\n1,2", "at least two pairs"),
    ],
)
def test_a_doubtful_table_is_refused_with_its_line(text, told):
    with pytest.raises(ExgenError, match=told):
        read_table(text)


def test_a_workbook_with_named_columns(tmp_path):
    book = openpyxl.Workbook()
    for row in [("Age", "Sales", "Price"), (1, 2, 0.1), (5, 4, 0.2), (2, 9, 0.3), (7, 9, 0.4)]:
        book.active.append(row)
    book.save(tmp_path / "t.xlsx")
    assert exgen.solve(table=tmp_path / "t.xlsx", columns=["price", "sales"])["b_yx"] == 26


@pytest.mark.parametrize(
    "text", ["x\ty\n1 000\t2.5\n3\t4\n5\t9", "x;y\n1.000;2,5\n3;4\n5;9", "x;y\n1,000;2.5\n3;4\n5;9"]
)
def test_the_other_values_show_which_mark_groups_thousands(text):
    assert read_table(text)[:2] == ((1000, 3, 5), (F(5, 2), 4, 9))


def test_the_working_says_which_column_is_x():
    working = exgen.solve(table="*Sales*,Price\n1,2\n3,5\n4,4").working()
    assert "X is *Sales*, and Y is Price." in working
