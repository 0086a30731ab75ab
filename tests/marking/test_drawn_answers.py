"""Answers whose reading depends on the key: its units, names, notation and what each part asks."""

from pathlib import Path

import pytest

from exgen.marking.judging.judge import judge_problem
from exgen.sets.problems import Part, Problem, Table, Text
from exgen.sets.vocabulary import coefficient_letters, vocabulary_of

ANSWERS = Path(__file__).with_name("drawn_answers.txt")
TABLE = (
    Text("A firm records some of its deliveries."),
    Table(("Distance (km), $X$", "Delivery time (minutes), $Y$"), ()),
)
OPTIONS = (
    "Yes, because this value of $X$ is within the data and the correlation is strong.",
    "Yes, because a line with strong correlation holds for every value of $X$.",
    "No, because this value of $X$ is outside the data.",
    "No, because the correlation is not perfect.",
)


def problem(id, kind, *exact, question=(), **fields):
    parts = (Part(id, "1", "2", "", kind, exact, **fields),)
    vocabulary = vocabulary_of(question, parts, coefficient_letters(False), {}, {})
    return Problem("t", "", {}, question, parts, (), vocabulary)


PROBLEMS = {
    "r": problem("r", "number", "-1/2", prompt="$r =$"),
    "sd_y": problem("sd_y", "number", "6*sqrt(3)", prompt=r"$\sigma_y =$"),
    "b_yx": problem("other", "number", "4/7", prompt="$b_{yx} =$"),
    "sum_xy": problem("sum_xy", "number", "3172"),
    "degrees": problem("degrees", "number", "26.565051", prompt=r"$\theta =$", ask="In degrees."),
    "estimate": problem("estimate", "number", "85/2", question=TABLE),
    "y_on_x": problem("y_on_x", "line", "287/5", "27/25", prompt="$Y =$", question=TABLE),
    "x_on_y": problem("x_on_y", "line", "154/5", "-7/25", prompt="$X =$", variables=("X", "Y")),
    "means": problem("means", "point", "6", "8", question=TABLE),
    "impossible": problem("verdict", "verdict", "impossible"),
    "possible": problem("verdict", "verdict", "possible"),
    "reliable": problem("reliable", "choice", "C", options=OPTIONS),
}


def groups(path=ANSWERS):
    for line in path.read_text(encoding="utf-8").splitlines():
        if line in PROBLEMS:
            name = line
        elif line and not line.startswith("#"):
            outcome, answers = line.split(": ", 1)
            yield name, outcome, answers.replace("⏎", "\n").split(" ¦ ")


def fits(result, outcome):
    if outcome == "refused":
        return result.marks < result.out_of
    return outcome == ("blank" if result.rule == "blank" else result.status)


@pytest.mark.parametrize(("name", "outcome", "answers"), list(groups()))
def test_answers(name, outcome, answers):
    results = {typed: judge_problem(PROBLEMS[name], {"1": typed})[0] for typed in answers}
    assert {typed: result for typed, result in results.items() if not fits(result, outcome)} == {}
