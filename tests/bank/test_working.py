"""Solutions and stories as a textbook would print them."""

import re

import pytest

from exgen.api import draw_key
from exgen.sets.problems import Plot, Table
from exgen.sets.vocabulary import texts_of


def problems(template, versions=8, **choices):
    return [s.problems[0] for s in draw_key(template, versions=versions, seed=1, **choices).sheets]


@pytest.mark.parametrize("template", ["predict-value", "residuals", "draw-scatter"])
def test_a_solution_plots_only_the_line_in_question(template):
    for problem in problems(template, 4):
        (plot,) = (block for block in problem.solution if isinstance(block, Plot))
        wanted = "X on Y" if "at_y" in problem.given else "Y on X"
        assert [line.label for line in plot.lines] == [wanted]


def test_realistic_tables_are_worked_from_sums_in_decimals():
    for problem in problems("both-lines", level="realistic"):
        (table,) = (block for block in problem.solution if isinstance(block, Table))
        assert not any("." in cell for series in table.series for cell in series)
        assert not re.search(r"\\frac\{\d+\}\{\d+\}(?:[XY(]| \\approx)", texts_of(problem.solution))


def test_the_lines_are_tried_in_the_order_given():
    drawn = problems("which-line")
    tried_wrongly = ["other way round" in texts_of(problem.solution) for problem in drawn]
    assert tried_wrongly == [problem.parts[0].answer == "B" for problem in drawn]
    assert set(tried_wrongly) == {True, False}


def test_a_teachers_equations_are_printed_as_she_wrote_them(tmp_path):
    given = "{first: 40x - 18y = 214, second: Y = 0.8X + 6.6}"
    (path := tmp_path / "own.yaml").write_text(
        f"problems: [{{template: which-line, given: {given}}}]"
    )
    (problem,) = problems(path, 1)
    for blocks in (problem.question, problem.solution):
        assert "$40X - 18Y = 214$" in texts_of(blocks) and "$Y = 0.8X + 6.6$" in texts_of(blocks)


def test_the_rival_line_is_nearly_as_good():
    for problem in problems("rival-line"):
        least, rival = (float(part.answer) for part in problem.parts[:2])
        assert least < rival <= 1.61 * least


def test_a_misprinted_statement_says_so():
    for problem in problems("true-or-false", 12):
        assert ("textbooks" in texts_of(problem.solution)) == (problem.parts[0].answer == "B")


def test_the_right_reading_of_a_slope_has_several_patterns():
    parts = [problem.parts[0] for problem in problems("interpret-line", 12)]
    rights = [part.choices[part.answer] for part in parts]
    assert all(any(cue in right for right in rights) for cue in ("average", "predicts", "tends"))


def test_an_extrapolation_could_happen_in_its_story(tmp_path):
    entry = "{template: extrapolation, story: aptitude-sales, case: outside}"
    (path := tmp_path / "own.yaml").write_text(f"problems: [{entry}]")
    for problem in problems(path):
        at, x = int(problem.given["at_x"]), list(map(int, problem.given["x"]))
        assert 40 <= at <= 95 and not min(x) <= at <= max(x)
