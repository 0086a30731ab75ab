"""What the right method gives a student who rounds on the way."""

from collections import ChainMap
from itertools import product

from sympy import Expr

from exgen.expressions.evaluate import evaluate
from exgen.expressions.scope import Scope
from exgen.expressions.syntax import FormulaError, names_in, parse
from exgen.expressions.values import (
    Line,
    Point,
    Value,
    ends_within,
    numbers_of,
    rounded,
    with_numbers,
)
from exgen.regression.statistics import NEVER_ROUNDED

# Past this many routes, each keeps to one precision instead of trying every mixture.
MAX_ROUTES = 300


def rounded_routes(formula: str, scope: Scope, places: int) -> list[Value]:
    """The formula's values when each named step behind it is kept, or rounded to 2, 3 or 4
    decimals or to `places`."""
    node = parse(formula)
    while node.op == "name" and node.words[0] in scope.formulas:
        node = parse(scope.formulas[node.words[0]])  # the answer itself is not a step
    precisions = sorted({2, 3, 4, places or 2})
    routes: list[tuple[dict[str, Value], int]] = [({}, 0)]  # changed steps, and last precision
    for name in scope.behind(names_in(node)):
        if name not in scope.formulas or name in NEVER_ROUNDED:
            continue
        step, mixed, grown = parse(scope.formulas[name]), len(routes) <= MAX_ROUTES, []
        for changed, last in routes:
            try:
                stale = not changed.keys().isdisjoint(names_in(step))
                value = evaluate(step, ChainMap(changed, scope)) if stale else scope[name]  # type: ignore[arg-type]
            except FormulaError:
                continue
            shortened = _roundings(value, precisions if mixed or not last else [last])
            if mixed or not last or not shortened:
                grown.append((changed | {name: value} if stale else changed, last))
            grown += [(changed | {name: near}, used) for near, used in shortened.items()]
        routes = grown
    values = []
    for changed, _ in routes[1:]:
        try:
            values.append(evaluate(node, ChainMap(changed, scope)))  # type: ignore[arg-type]
        except FormulaError:
            continue
    return values


def _roundings(value: Value, precisions: list[int]) -> dict[Value, int]:
    """Each other value that rounding gives, with a precision that gives it."""
    if not isinstance(value, Expr | Line | Point):
        return {}
    numbers = numbers_of(value)
    if all(ends_within(number, precisions[0]) for number in numbers):
        return {}
    found = {}
    for chosen in product(precisions, repeat=len(numbers)):
        near = tuple(map(rounded, numbers, chosen))
        # A step rounded away to nothing is no longer the method.
        if near != numbers and all(a != 0 or b == 0 for a, b in zip(near, numbers, strict=True)):
            found[with_numbers(value, near)] = max(chosen)
    return found
