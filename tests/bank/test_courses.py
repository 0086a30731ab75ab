"""The ready worksheets that are named for a course."""

import re
from functools import cache

import pytest

from exgen.api import draw_key, solve
from exgen.marking.judging.judge import judge_problem
from exgen.sets.problems import Text


@cache
def problems_of(worksheet):
    return [p for sheet in draw_key(worksheet, versions=1, seed=1).sheets for p in sheet.problems]


def words(problems):
    blocks = (block for problem in problems for block in (*problem.question, *problem.solution))
    return " ".join(
        block.markdown if isinstance(block, Text) else " ".join(getattr(block, "headings", ()))
        for block in blocks
    )


@pytest.mark.parametrize("worksheet", ["b-com", "ca-foundation"])
def test_indian_courses_count_in_rupees(worksheet):
    text = words(problems_of(worksheet))
    assert "rupees" in text and "dollar" not in text


def test_ca_foundation_is_all_choices():
    assert {part.kind for p in problems_of("ca-foundation") for part in p.parts} == {"choice"}


@pytest.mark.parametrize("worksheet", ["ib-maths-aa", "ib-maths-ai"])
def test_ib_asks_for_three_figures_with_the_slope_first(worksheet):
    parts = [part for p in problems_of(worksheet) for part in p.parts if part.is_numeric]
    assert {part.figures for part in parts if part.id != "critical"} == {3}
    lines = [part.answer for part in parts if part.kind == "line"]
    assert lines and all(re.match(r"[xy] = -?[\d.]*[xy]", line) for line in lines)


def test_ap_has_no_line_of_x_on_y():
    problems = problems_of("ap-statistics")
    assert {part.variables[0] for p in problems for part in p.parts if part.kind == "line"} == {"y"}
    plots = [block for p in problems for block in p.solution if hasattr(block, "lines")]
    assert "x on y" not in [line.label for plot in plots for line in plot.lines]
    assert "b_{xy}" not in words(problems) and "$x$ on $y$" not in words(problems)


def test_ap_writes_s_for_a_standard_deviation():
    text = words(problems_of("ap-statistics"))
    assert "$s_x = " in text and r"r \frac{s_y}{s_x}" in text and "sigma" not in text


def test_solving_divides_by_n_and_so_keeps_sigma():
    solved = solve(mean_x=6, mean_y=8, var_x=4, var_y=9, r=0.5, notation="us")
    text = solved.document(".tex").decode()
    assert r"\frac{\sigma_y}{\sigma_x}" in text and "s_y" not in text


@pytest.mark.parametrize(("notation", "letter"), [("us", "s"), ("chapter", r"\sigma")])
def test_either_letter_labels_a_standard_deviation(notation, letter):
    (problem,) = (
        draw_key("other-deviation", versions=1, seed=1, notation=notation).sheets[0].problems
    )
    part = problem.parts[1]
    assert part.prompt == f"${letter}_y =$"
    for label, is_right in [("s_y", True), ("sy", True), ("σy", True), ("s_x", False)]:
        result = judge_problem(problem, {part.label: f"{label} = {part.answer}"})[1]
        assert (result.status == "correct") == is_right, label
