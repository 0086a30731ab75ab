"""The least-squares line and r of any two lists, such as ranks, logarithms or a changed table."""

from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import (
    Line,
    Number,
    Series,
    divide,
    multiply,
    ratio,
    square_root,
    subtract,
    total,
)


def fitted_line(x: Series, y: Series) -> Line:
    """The regression line of the second list on the first."""
    slope = divide(_products(x, y), _products(x, x))
    return Line("Y", subtract(_mean(y), multiply(slope, _mean(x))), slope)


def correlation(x: Series, y: Series) -> Number:
    return divide(_products(x, y), square_root(multiply(_products(x, x), _products(y, y))))


def _mean(series: Series) -> Number:
    return divide(total(series), ratio(len(series), 1))


def _products(x: Series, y: Series) -> Number:
    """The sum of the products of the deviations from the means."""
    if len(x) != len(y):
        raise FormulaError("formulas.unequal_lists", left=len(x), right=len(y))
    return subtract(total(map(multiply, x, y)), multiply(total(x), _mean(y)))
