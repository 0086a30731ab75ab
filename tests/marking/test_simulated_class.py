"""A small, seeded slice of benchmarks/simulated_class.py."""

from statistics import mean

import pytest
from simulated_class import simulate
from textbook import WORKINGS

import exgen
from exgen.api import draw_key

TEMPLATES = ("both-lines", "predict-value", "lines-from-sums", "r-from-table", "other-deviation")


@pytest.fixture(scope="module")
def figures(tmp_path_factory):
    found = simulate(tmp_path_factory.mktemp("class"), 6, "slice", ["realistic"], TEMPLATES)
    return {name: mean(v for vs in cells.values() for v in vs) for name, cells in found.items()}


@pytest.mark.parametrize(
    ("figure", "least", "most"),
    [
        ("faultless: loses anything", 0, 0.01),
        ("moved by over 3%: under half", 0, 0),
        ("calculator at 3sf: loses anything", 0, 0),
        ("one wrong Sxy: share of both lines' marks", 0.75, 0.9),
        ("slope 10% off: full marks", 0, 0),
        ("named mistake: full marks", 0, 0),
        ("intercept 0.3 off: full marks", 0, 0.15),  # of 36; the benchmark holds it to 5%
        ("guessed slope through the means: not just the means' mark", 0, 0.05),
        ("junk (1, 1): share of marks", 0, 0.03),
    ],
)
def test_the_class_is_marked_fairly(figures, figure, least, most):
    assert least <= figures[figure] <= most


def test_the_class_works_every_numeric_template():
    (sheet,) = draw_key(*(each.id for each in exgen.list_templates()), versions=1, seed=1).sheets
    numeric = {p.template for p in sheet.problems if any(part.is_numeric for part in p.parts)}
    assert numeric == set(WORKINGS)
