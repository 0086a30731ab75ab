"""A small, seeded slice of benchmarks/simulated_class.py."""

from statistics import mean

import pytest
from simulated_class import simulate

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
