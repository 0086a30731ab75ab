"""A small, seeded slice of benchmarks/simulated_class.py."""

from statistics import mean

import pytest
from simulated_class import simulate

TEMPLATES = ("both-lines", "predict-value", "lines-from-sums", "r-from-table", "other-deviation")


@pytest.fixture(scope="module")
def notes():
    return simulate("realistic", "slice", 6, TEMPLATES)


@pytest.mark.parametrize(
    ("figure", "least", "most"),
    [
        ("faultless: loses anything", 0, 0.01),
        ("moved by over 3%: under half", 0, 0),
        ("calculator at 3sf: loses anything", 0, 0),
        ("one wrong Sxy: share of both lines' marks", 0.75, 0.9),
        ("slope 10% off: full marks", 0, 0),
        ("named mistake: full marks", 0, 0),
        ("intercept 0.3 off: full marks", 0, 0.15),  # of 48; the benchmark holds it to 5%
        ("guessed slope through the means: not just the means' mark", 0, 0.05),
        ("junk: share of marks/1 and 1", 0, 0.03),
    ],
)
def test_the_class_is_marked_fairly(notes, figure, least, most):
    assert least <= mean(value for name, _, _, value, _ in notes if name == figure) <= most
