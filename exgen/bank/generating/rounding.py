"""What the right method gives a student who rounds on the way."""

from collections.abc import Iterator
from itertools import chain, islice, product
from math import isqrt
from typing import NamedTuple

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
from exgen.topics.regression.statistics import NEVER_ROUNDED, OTHER_WAYS

# Past this many routes, each keeps to one precision instead of trying every mixture.
MIXED_ROUTES = 300
MAX_ROUTES = 5000
_NEAT = "neat([mean_x, mean_y, b_yx, b_xy, r], 2)"

Steps = dict[str, Value]  # those that rounding has changed


class _Route(NamedTuple):
    changed: Steps
    last: int = 0  # the precision it last rounded to
    is_set: bool = False  # whether it keeps to that precision


def rounded_routes(formula: str, scope: Scope, places: int) -> list[Value]:
    """The formula's values when each named step behind it is kept, or rounded to 2, 3 or 4
    decimals or to `places`."""
    node, values = parse(formula), []
    precisions = sorted({2, 3, 4, places or 2})
    while node.op == "name" and node.words[0] in scope.formulas:
        values += [value for value, _ in _other_ways(node.words[0], scope, precisions)]
        node = parse(scope.formulas[node.words[0]])  # the answer itself is not a step
    routes = [_Route({})]
    for name in scope.behind(names_in(node)):
        if name in scope.formulas and name not in NEVER_ROUNDED:
            is_crowded = len(routes) > MIXED_ROUTES
            grown = (_onward(route, name, scope, precisions, is_crowded) for route in routes)
            routes = list(islice(chain.from_iterable(grown), MAX_ROUTES))
            others = {(rounded(v, k), k): None for v, k in _other_ways(name, scope, precisions)}
            routes += [_Route({name: v}, k, is_set=True) for v, k in others if v != 0]
    values += [_redone(node, scope, route.changed) for route in routes[1:]]
    return [value for value in values if value is not None]


def _onward(
    route: _Route, name: str, scope: Scope, precisions: list[int], is_crowded: bool
) -> Iterator[_Route]:
    """The route with this step kept, and with it rounded."""
    changed, last, is_set = route
    step = parse(scope.formulas[name])
    is_stale = not changed.keys().isdisjoint(names_in(step))
    if (value := _redone(step, scope, changed) if is_stale else scope[name]) is None:
        return
    yield route._replace(changed=changed | {name: value}) if is_stale else route
    is_set = is_set or (is_crowded and last > 0)
    for near, used in _roundings(value, [last] if is_set else precisions).items():
        yield _Route(changed | {name: near}, used, is_set)


def _other_ways(name: str, scope: Scope, precisions: list[int]) -> list[tuple[Value, int]]:
    """A table's slope by the other methods that books teach, each with its last precision.

    A neat table needs no rounding, and these would only let near misses through.
    """
    if name not in OTHER_WAYS or "Sxy" not in scope or _redone(parse(_NEAT), scope, {}):
        return []
    found = []
    for way, j in product(map(parse, OTHER_WAYS[name]), precisions):
        uses_k = "k" in names_in(way)
        for k in precisions if uses_k else [j]:
            value = _redone(way, scope, {"j": Rational(j), "k": Rational(k)})
            if value is not None:
                found += [(value, last) for last in ([k] if uses_k else precisions)]
    return found


def _redone(step: Node, scope: Scope, changed: Steps) -> Value:
    """The step's value on a calculator, or None if rounding has left it without one."""
    try:
        kept = {name: scope[name] for name in names_in(step) - changed.keys() if name in scope}
        kept = {name: as_rational(v) if isinstance(v, Expr) else v for name, v in kept.items()}
        return evaluate(step, {"sqrt": _calculator_root} | kept | changed)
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
