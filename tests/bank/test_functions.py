"""Logarithms, ranks, fits and critical values, against other libraries and printed tables."""

import math
from fractions import Fraction
from random import Random

import mpmath
import oracle_measures
import pytest

from exgen import ExgenError
from exgen.expressions.evaluate import value_of
from exgen.expressions.printing import written
from exgen.topics.syllabus import TOPIC


def value(formula):
    return value_of(formula, TOPIC.functions)


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("log([1, 1000, 0.01])", "0, 3, -2"),
        ("log(8, 2)", "3"),
        ("log(2, 4)", "0.5"),
        ("round(log(2, 4))", "1"),
        ("exp(ln(2.5))", "2.5"),
        ("ln(exp(-0.125))", "-0.125"),
        ("antilog(log(6) + log(7))", "42"),
        ("antilog(0.5, 49)", "7"),
        ("exp(0)", "1"),
        ("ranks([30, 10, 30, 20, 30, 10])", "5, 1.5, 5, 3, 5, 1.5"),
        ("ties([30, 10, 30, 20, 30, 10], [20, 4, 4])", "3, 2, 2"),
        ("changes(join(1, [4, 9], 7))", "3, 5, -2"),
        ("sequence(4)^2", "1, 4, 9, 16"),
        ("fitted_line([6, 2, 10, 4, 8], [9, 11, 5, 8, 7])", "Y = 11.9 - 0.65X"),
        ("correlation([1, 2, 3, 4, 5], [2, 3, 5, 4, 6])", "0.9"),
        # With one degree of freedom the angle is uniform, and with two, r itself is.
        ("round(critical_r([1, 2], 1/6), 8)", "0.8660254, 0.66666667"),
        ("p_value(1, 1)", "0.5"),
        ("p_value(0, 7)", "1"),
    ],
)
def test_values(formula, expected):
    assert written(value(formula)) == expected


def test_logarithms_are_right_to_thirty_figures():
    random = Random(1)
    with mpmath.workdps(50):
        for _ in range(50):
            text = f"{random.randint(1, 10**6)}/{random.randint(10**4, 10**6)}"
            for name, function in (("ln", mpmath.ln), ("log", mpmath.log10), ("exp", mpmath.exp)):
                found = value(f"{name}({text})")
                assert abs(found.p / function(mpmath.mpf(text)) / found.q - 1) < 1e-29


@pytest.mark.parametrize("chance", ["0.05", "0.025", "0.01", "0.005"])
def test_critical_values_agree_with_the_incomplete_beta_function(chance):
    for freedom in (*range(3, 45), 100, 1000):
        found = value(f"critical_r({freedom}, {chance})")
        assert math.isclose(found, oracle_measures.critical(freedom, float(chance)), abs_tol=1e-10)
        # None is so near a half in the fourth decimal that the table could print another.
        assert Fraction(found.p, found.q) * 1000 % 1 != Fraction(1, 2)


@pytest.mark.parametrize(
    ("formula", "code"),
    [
        ("ln(0)", "formulas.no_logarithm"),
        ("log(2, -3)", "formulas.no_logarithm"),
        ("log(2, 1)", "formulas.division_by_zero"),
        ("exp(10^6)", "formulas.large_power"),
        ("ranks(3)", "formulas.cannot_take"),
        ("ties([1, 2])", "formulas.no_ties"),
        ("changes([1])", "formulas.no_changes"),
        ("sequence(10^9)", "formulas.whole_number"),
        ("fitted_line([1, 2], [1])", "formulas.unequal_lists"),
        ("correlation([1, 1], [1, 2])", "formulas.division_by_zero"),
        ("critical_r(10, 5)", "regression.tail_chance"),
        ("p_value(2, 0.5)", "formulas.whole_number"),
    ],
)
def test_what_has_no_value(formula, code):
    with pytest.raises(ExgenError) as caught:
        value(formula)
    assert caught.value.message.code == code
