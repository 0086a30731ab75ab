import json
import math
from fractions import Fraction as F

import oracle
import pytest
import sympy
from hypothesis import assume, given, settings
from hypothesis import strategies as st

import exgen
from exgen import ExgenError

FIRST = {"x": [6, 2, 10, 4, 8], "y": [9, 11, 5, 8, 7]}
FIFTH = {"x": [45, 42, 44, 43, 41, 45, 43, 40], "y": [40, 38, 36, 35, 38, 39, 37, 41]}
SIXTH = {"mean_x": 65, "mean_y": 67, "sd_x": "2.5", "sd_y": F(7, 2), "r": 0.8}
LINES = ["8x-10y+66=0", "40x-18y=214"]


@pytest.mark.parametrize(
    ("givens", "values"),
    [
        (FIRST, "a_yx=119/10 b_yx=-13/20 a_xy=82/5 b_xy=-13/10 r=-13*sqrt(2)/20"),
        ({"b_yx": "4/5", "b_xy": "9/20"}, "r=3/5 possible=True"),
        ({"b_yx": "15/8", "b_xy": "3/5"}, "possible=False r_squared=9/8"),
        ({"x": "1 2 3 4 5", "y": "2,3,5,4,6", "at_x": "2.5"}, "a_xy=-3/5 y_at_x=71/20"),
        (FIFTH, "a_yx=8669/183 b_yx=-40/183 a_xy=2781/56 b_xy=-5/28"),
        (SIXTH, "a_yx=-29/5 b_yx=28/25 a_xy=187/7 b_xy=4/7 possible=True"),
        ({"lines": LINES, "var_x": 9}, "mean_x=13 mean_y=17 r=3/5 sd_y=4"),
        ({"lines": ["x = 3", "ŷ = 4"]}, "mean_x=3 mean_y=4 r=0"),
        ({"r": "−0,6", "b_xy": "-0.45"}, "b_yx=-4/5"),
        ({"n": 5, "mean_x": 6, "mean_y": 8, "sum_xx": 220, "sum_xy": 214}, "b_yx=-13/20"),
        ({"r": "0.6", "cov": "4.8", "var_x": 4}, "sd_y=4 b_yx=6/5"),
        ({"r": 0, "b_yx": 0}, "b_xy=0"),
        ({"cov": 6, "var_x": 4, "var_y": 16}, "r=3/4 b_yx=3/2 b_xy=3/8"),
        ({"Sxx": 40, "Sxy": -26, "mean_x": 6, "mean_y": 8}, "a_yx=119/10"),
        ({"b_yx": "0.8", "mean_x": 13, "mean_y": 17, "at_x": 18}, "y_at_x=21"),
        ({"x": "1,5; 2,5; 4", "y": "1, 2, 3"}, "mean_x=8/3"),
    ],
)
def test_values(givens, values):
    solution = exgen.solve(**givens)
    assert (
        " ".join(f"{v.split('=')[0]}={solution[v.split('=')[0]]}" for v in values.split()) == values
    )
    assert "\\" not in solution.working()


@pytest.mark.parametrize(
    ("givens", "told"),
    [
        ({"x": [2, 2, 2], "y": [1, 2, 3]}, "Every X is the same"),
        ({"x": [1, 2, 3], "y": [1, 2]}, "differ in length"),
        ({"x": [1], "y": [1]}, "at least two"),
        ({"x": [1, "?"], "y": [1, 2]}, "X, value 2"),
        ({"x": "1, 2 3", "y": [1, 2]}, "one value or two"),
        (SIXTH | {"r": "1.2"}, "between -1 and 1"),
        (SIXTH | {"sd_x": 0}, "above 0"),
        (SIXTH | {"b_yx": 2}, "disagree"),
        ({"cov": 9, "var_x": 4, "var_y": 16}, "between -1 and 1"),
        ({"n": 5, "sum_x": 30, "sum_y": 40, "sum_xx": 100, "sum_xy": 214}, "No data have"),
        (
            {"n": 5, "sum_x": 30, "sum_y": 40, "sum_xx": 220, "sum_yy": 340, "sum_xy": 300},
            "No data",
        ),
        ({"n": 0, "sum_x": 30}, "at least two"),
        ({"lines": ["y = 2x", "4x - 2y = 7"]}, "parallel"),
        ({"lines": ["y = 2x", "4x - 2y = 0"]}, "same line"),
        ({"lines": ["y = 2x", "y = 3 - x"]}, "both rise, both fall"),
        ({"r": "0.5", "b_yx": -1}, "same sign"),
        ({"n": 10, "Sxx": 40, "Sxy": 26, "sd_y": 1}, "between -1 and 1"),
        ({"n": 10, "sum_x": 30, "sum_y": 40, "sum_xx": 220, "sum_xy": 214, "b_xy": 5}, "outside"),
        ({"b_yx": "0.8", "b_xy": "0.45", "cov": -3}, "sign of the covariance"),
        ({"mean_x": 3}, "Nothing follows"),
        ({"b_yx": "1,234", "b_xy": "0.1"}, "two ways"),
        ({"byx": 1}, "Did you mean 'b_yx'"),
        (SIXTH | {"method": "sums"}, "does not fit"),
    ],
)
def test_impossible_givens_get_an_explanation(givens, told):
    with pytest.raises(ExgenError, match=told):
        exgen.solve(**givens)


def test_an_impossible_pair_has_no_r_and_no_lines():
    solution = exgen.solve(b_yx=2, b_xy=3, mean_x=1, mean_y=1)
    assert "y_on_x" not in solution and "impossible" in solution.working()
    with pytest.raises(ExgenError, match="cannot be above 1"):
        solution["r"]
    assert solution.mark("possible", "no").status == "correct"


@pytest.mark.parametrize(
    ("method", "step"),
    [
        ("deviations", "S_xy = −26"),
        ("sums", "214 − (30 × 40)/5 = −26"),
        ("normal-equations", "214 = 30a + 220b"),
        ("assumed-means", "u = X − 5"),
    ],
)
def test_each_method_shows_its_own_steps_and_both_lines(method, step):
    working = exgen.solve(**FIRST, method=method, assumed_x=5).working()
    assert step in working and working.count("Y = 11.9 − 0.65X") == working.count("X = 16.4") == 2


def test_the_sixth_example_s_intercept():
    solution = exgen.solve(**SIXTH)
    marked = [solution.mark("a_xy", a).status for a in ("26.71", "26.72", "26.81", "26.75")]
    assert marked == ["correct", "correct", "correct", "partial"]


def test_checking_follows_through_and_names_mistakes():
    results = exgen.solve(**FIRST, at_x=5).check({"y_at_x": "9.3", "b_yx": "-1.3", "a_yx": "15.8"})
    assert results["b_yx"].mistake == "other_line"
    assert results["a_yx"].rule == results["y_at_x"].rule == "follow_through"


@settings(max_examples=40)
@given(st.lists(st.tuples(*[st.decimals(-99, 99, places=1)] * 2), min_size=2, max_size=12))
def test_any_table_agrees_with_the_normal_equations(pairs):
    x, y = ([F(value) for value in column] for column in zip(*pairs, strict=True))
    assume(len(set(x)) > 1 and len(set(y)) > 1)
    solution, table = exgen.solve(x=x, y=y), oracle.fit(x, y)
    assert [solution[n] for n in ("a_yx", "b_yx", "a_xy", "b_xy")] == [*table.yx, *table.xy]
    assert math.isclose(solution["r"], table.r)


def test_published_problems(reference):
    lines = (reference / "data" / "published.jsonl").read_text(encoding="utf-8").splitlines()
    for case in map(json.loads, lines):
        solution = exgen.solve(**case["given"])
        for name, exact in case["exact"].items():
            assert solution[name] == (exact == "true" if name == "possible" else sympy.S(exact))
        for name, printed in case["printed"].items():
            how = case["printed_is"][name]
            if name != "possible" and how != "truncated":
                result = solution.mark(name, printed, min(2, len(printed.partition(".")[2])))
                assert (result.status == "correct") == (how != "wrong"), (case["source"], name)


def test_too_few_decimals_is_not_taken_for_cutting():
    assert exgen.solve(**SIXTH).mark("a_xy", "26.7").mistake == "too_few_decimals"


def test_equations_are_printed_as_they_were_typed():
    working = exgen.solve(lines=["8x - 10y + 66 = 0", "40X - 18Y = 214"]).working()
    assert "8X − 10Y + 66 = 0 and 40X − 18Y = 214" in working and "107" not in working[:200]
