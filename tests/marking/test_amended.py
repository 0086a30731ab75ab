"""The judge and the boxes on parts that were reweighted, dropped or given to everyone."""

from fractions import Fraction

import pytest
from msgspec.structs import replace

from exgen.marking.boxes.boxes import boxes_of
from exgen.marking.judging.judge import judge, judge_problem
from exgen.sets.problems import Follows, Mistake, Part, Problem

SWAPPED = Mistake("swapped", ("3", "2"), "Swapped.", "1")
LINE = Part("line", "1a", "3", "", "line", ("2", "3"), mistakes=(SWAPPED,))
AT_TEN = Part("y", "1b", "1", "", "number", ("32",), follows=Follows("line(10)", ("line",), {}))


def amended(part, marks, standing="marked"):
    return replace(part, marks=marks, standing=standing, issued_marks=part.marks)


@pytest.mark.parametrize(
    ("typed", "marks"), {"Y = 2 + 3X": "4/3", "Y = 3 + 2X": "4/9", "Y = 9 + 3X": "2/3"}.items()
)
def test_reweighting_is_in_proportion(typed, marks):
    result = judge(amended(LINE, "4/3"), typed)
    assert (result.marks, result.out_of) == (Fraction(marks), Fraction(4, 3))
    assert Fraction(marks) in {rule.outcome.marks for rule in boxes_of(amended(LINE, "4/3")).rules}


@pytest.mark.parametrize(("standing", "marks"), [("everyone", 3), ("dropped", 0)])
@pytest.mark.parametrize("typed", ["", "Y = 2 + 4X", "Y = +", "Y = 2 + 3X"])
def test_an_unmarked_part_takes_anything(standing, marks, typed):
    part = amended(LINE, str(marks), standing)
    result = judge(part, typed)
    assert (result.marks, result.out_of, result.reason) == (marks, marks, None)
    boxes = boxes_of(part)
    assert [rule.outcome.marks for rule in boxes.rules] == [marks]
    assert [each.outcome.marks for box in boxes.boxes for each in box.ranges] == [marks / 2] * 2


@pytest.mark.parametrize(("standing", "marks"), [("everyone", "3"), ("dropped", "0")])
def test_an_unmarked_part_is_still_followed_through(standing, marks):
    problem = Problem("t", "", {}, (), (amended(LINE, marks, standing), AT_TEN), ())
    assert judge_problem(problem, {"1a": "Y = 2 + 4X", "1b": "42"})[1].rule == "follow_through"
