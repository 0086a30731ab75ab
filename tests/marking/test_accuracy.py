"""Decimals or significant figures, for a worksheet, a problem or a part."""

import json

import pytest

import exgen
from exgen.api import draw_key
from exgen.documents.handouts import handout_of
from exgen.marking.judging.judge import judge
from exgen.sets.formats import Options

SMALL_SLOPE = {
    "x": [1200, 1500, 1800, 2100, 2600, 3000, 3400],
    "y": [4.1, 4.6, 5.3, 5.5, 6.8, 7.1, 8.2],
}


@pytest.fixture
def sheet(tmp_path):
    def write(*problems, **settings):
        path = tmp_path / "sheet.yaml"
        path.write_text(json.dumps({"problems": problems, **settings}))
        return path

    return write


def asked(key, sheet=0):
    return [str(part.accuracy) for part in key.sheets[sheet].parts]


@pytest.mark.parametrize(
    ("key", "typed", "status"),
    [
        ("1234.5", "1230", "correct"),
        ("1234.5", "1234", "correct"),
        ("1237", "1230", "partial"),
        ("1234.5", "1200", "partial"),
        ("9.996", "10.0", "correct"),
        ("1/700", "0.00143", "correct"),
        ("1/700", "0.0014", "partial"),
        ("4/7", "0.57", "partial"),
        ("1/2", "0.5", "correct"),
    ],
)
def test_three_figures(key, typed, status):
    assert exgen.mark(typed, number=key, accuracy="3sf").status == status


def test_the_most_particular_accuracy_holds(sheet):
    problems = (
        "angle-between-lines",
        {"template": "lines-from-summary", "accuracy": "4dp"},
        {"template": "lines-from-summary", "accuracy": {"x_on_y": "5 s.f."}},
    )
    path = sheet(*problems, accuracy="3sf")
    expected = ["3sf", "3sf", "1dp", "4dp", "4dp", "3sf", "5sf"]
    assert asked(draw_key(path, versions=1, seed=1)) == expected
    chosen = asked(draw_key(path, versions=1, seed=1, accuracy="4sf"))
    assert chosen == [each.replace("3sf", "4sf") for each in expected]


def test_it_is_printed_once_and_added_sheets_match(tmp_path):
    made = exgen.make("both-lines", versions=1, accuracy="3sf", formats="html", out=tmp_path / "s")
    page = next(path for path in made.files if path.name == "worksheets.html").read_text()
    assert page.count("3 significant figures") == 1 and "decimal places" not in page
    assert asked(exgen.add(made.folder, versions=1).key, sheet=1) == ["3sf", "3sf"]


@pytest.mark.parametrize(
    ("instructions", "expected"),
    [
        ("Give answers exactly or correct to three significant figures.", "3sf"),
        ("Round all values to 4 d.p.", "4dp"),
        ("Give r to 3 decimal places.", "2dp"),
        ("Check your answers. Problem 3 is worth two marks.", "2dp"),
    ],
)
def test_the_instructions_may_name_the_accuracy(instructions, expected):
    key = draw_key("lines-from-summary", versions=1, seed=1, instructions=instructions)
    assert asked(key) == [expected] * 2
    (printed,) = handout_of(key, Options()).sheets
    assert bool(printed.accuracy) == (expected == "2dp")


def test_instructions_that_contradict_the_accuracy_are_refused():
    with pytest.raises(exgen.ExgenError, match="Change one of them"):
        draw_key("both-lines", instructions="Give answers to 3 s.f.", accuracy="2dp")


@pytest.mark.parametrize("accuracy", ["3", "0sf", "99dp", "three"])
def test_a_bad_accuracy_is_refused_with_its_line(sheet, accuracy):
    with pytest.raises(exgen.ExgenError, match=r"line 1.*not an accuracy"):
        draw_key(sheet("both-lines", accuracy=accuracy), versions=1)


@pytest.mark.parametrize("settings", [{}, {"accuracy": "2dp"}])
def test_a_small_slope_is_never_hidden(sheet, settings):
    path = sheet({"template": "both-lines", "given": SMALL_SLOPE}, **settings)
    line = draw_key(path, versions=1).sheets[0].parts[0]
    assert (line.answer, str(line.accuracy)) == ("Y = 1.90 + 0.00181X", "3sf")
    assert judge(line, "Y = 1.90 + 0.00X").marks == 0
    assert exgen.solve(**SMALL_SLOPE).mark("b_yx", "0").marks == 0
    assert exgen.mark("Y = 1.90 + 0.00X", line="Y = 1.9 + 0.0018X").marks == 0


@pytest.mark.parametrize("accuracy", ["1sf", "0dp"])
def test_a_coarse_accuracy_can_still_be_drawn(accuracy):
    (sheet,) = draw_key("corrected-sums", versions=1, seed=1, accuracy=accuracy).sheets
    assert {judge(part, part.answer).status for part in sheet.parts} == {"correct"}


def test_r_is_never_shown_as_one(sheet):
    given = {"b_yx": "-0.92", "b_xy": "-1.08"}  # r = -√0.9936
    key = draw_key(sheet({"template": "r-from-coefficients", "given": given}), versions=1)
    (problem,) = key.sheets[0].problems
    assert problem.parts[0].answer == "-0.997"
    assert r"\approx -0.997" in "".join(block.markdown for block in problem.solution)
    assert r"≈ −0.997" in exgen.solve(**given).working()
