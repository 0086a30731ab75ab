"""What the right method gives a student who rounds on the way."""

from itertools import product
from math import isqrt

from sympy import Expr, Rational

from exgen.expressions.evaluate import evaluate
from exgen.expressions.functions import BUILT_IN
from exgen.expressions.scope import Scope
from exgen.expressions.syntax import FormulaError, Node, names_in, parse
from exgen.expressions.values import (
    Line,
    Point,
    Value,
    as_rational,
    ends_within,
    numbers_of,
    rounded,
    with_numbers,
)
from exgen.regression.statistics import NEVER_ROUNDED

# Past this many routes, each keeps to one precision instead of trying every mixture.
MIXED_ROUTES = 300
MAX_ROUTES = 5000

Steps = dict[str, Value]  # those that rounding has changed


def rounded_routes(formula: str, scope: Scope, places: int) -> list[Value]:
    """The formula's values when each named step behind it is kept, or rounded to 2, 3 or 4
    decimals or to `places`."""
    node = parse(formula)
    while node.op == "name" and node.words[0] in scope.formulas:
        node = parse(scope.formulas[node.words[0]])  # the answer itself is not a step
    precisions = sorted({2, 3, 4, places or 2})
    routes: list[tuple[Steps, int]] = [({}, 0)]  # each with the precision it last used
    for name in scope.behind(names_in(node)):
        if name not in scope.formulas or name in NEVER_ROUNDED:
            continue
        step, mixed, grown = parse(scope.formulas[name]), len(routes) <= MIXED_ROUTES, []
        for changed, last in routes:
            stale = not changed.keys().isdisjoint(names_in(step))
            if (value := _redone(step, scope, changed) if stale else scope[name]) is None:
                continue
            free = mixed or not last
            shortened = _roundings(value, precisions if free else [last])
            if free or not shortened:
                grown.append((changed | {name: value} if stale else changed, last))
            grown += [(changed | {name: near}, used) for near, used in shortened.items()]
        routes = grown[:MAX_ROUTES]
    values = (_redone(node, scope, changed) for changed, _ in routes[1:])
    return [value for value in values if value is not None]


def _redone(step: Node, scope: Scope, changed: Steps) -> Value:
    """The step's value on a calculator, or None if rounding has left it without one."""
    names = {name: changed.get(name, scope[name]) for name in names_in(step) if name in scope}
    names = {name: as_rational(v) if isinstance(v, Expr) else v for name, v in names.items()}
    try:
        return evaluate(step, {"sqrt": _calculator_root} | names)
    except FormulaError:
        return None


def _calculator_root(value: Value) -> Value:
    """To 30 decimals, because an exact surd costs a factorisation and is never kept."""
    if not isinstance(value, Rational) or value.p < 0:
        return BUILT_IN["sqrt"](value)
    return Rational(isqrt(value.p * 10**60 // value.q), 10**30)


def _roundings(value: Value, precisions: list[int]) -> dict[Value, int]:
    """Each other value that rounding gives, with a precision that gives it."""
    if not isinstance(value, Expr | Line | Point | tuple):
        return {}
    numbers = value if isinstance(value, tuple) else numbers_of(value)
    if all(ends_within(number, precisions[0]) for number in numbers):
        return {}
    if isinstance(value, tuple):
        columns = {tuple(rounded(number, used) for number in numbers): used for used in precisions}
        return {column: used for column, used in columns.items() if column != numbers}
    found = {}
    for chosen in product(precisions, repeat=len(numbers)):
        near = tuple(map(rounded, numbers, chosen))
        # A step rounded away to nothing is no longer the method.
        if near != numbers and all(a != 0 or b == 0 for a, b in zip(near, numbers, strict=True)):
            found[with_numbers(value, near)] = max(chosen)
    return found
