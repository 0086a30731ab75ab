"""Formulas worked as a calculator works them, in floats.

A part has hundreds of routes, and exact arithmetic takes ten times as long over each.
"""

import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import repeat
from typing import Any, NamedTuple

from sympy import Expr

from exgen.expressions.evaluate import evaluate
from exgen.expressions.syntax import FormulaError, Node, names_in, parse
from exgen.expressions.values import Line, Point, Value, as_rational, ratio
from exgen.topics.syllabus import TOPIC

Display = Any  # a float, or one of the classes below, which do arithmetic as floats do
Memory = dict[str, Display]
Program = Callable[[Memory], Display]

# What rounded steps, or a formula that the givens do not reach, can lead to.
NO_VALUE = (ArithmeticError, ValueError, LookupError, TypeError, AttributeError, RecursionError)


def _itemwise(function: Callable[[float, float], float], swapped: bool = False) -> Display:
    def apply(column: "FloatColumn", other: Display) -> "FloatColumn":
        others = other if isinstance(other, FloatColumn) else repeat(other)
        return FloatColumn(map(function, *((others, column) if swapped else (column, others))))

    return apply


class FloatColumn(tuple[float, ...]):
    __add__ = __radd__ = _itemwise(operator.add)
    __mul__ = __rmul__ = _itemwise(operator.mul)
    __sub__, __rsub__ = _itemwise(operator.sub), _itemwise(operator.sub, swapped=True)
    __truediv__ = _itemwise(operator.truediv)
    __rtruediv__ = _itemwise(operator.truediv, swapped=True)


@dataclass(slots=True, unsafe_hash=True)  # nothing changes one, and frozen is slower to make
class FloatLinear:
    """constant + x·X + y·Y"""

    constant: float
    x: float = 0.0
    y: float = 0.0

    def __add__(self, other: Display) -> "FloatLinear":
        if isinstance(other, FloatLinear):
            return FloatLinear(self.constant + other.constant, self.x + other.x, self.y + other.y)
        return FloatLinear(self.constant + other, self.x, self.y)

    def __sub__(self, other: Display) -> "FloatLinear":
        if isinstance(other, FloatLinear):
            return FloatLinear(self.constant - other.constant, self.x - other.x, self.y - other.y)
        return FloatLinear(self.constant - other, self.x, self.y)

    def __rsub__(self, other: float) -> "FloatLinear":
        return self * -1 + other

    def __mul__(self, factor: float) -> "FloatLinear":
        return FloatLinear(self.constant * factor, self.x * factor, self.y * factor)

    def __truediv__(self, divisor: float) -> "FloatLinear":
        return self * (1 / divisor)

    __radd__, __rmul__ = __add__, __mul__


class FloatLine(NamedTuple):
    intercept: float
    slope: float
    dependent: str

    def __call__(self, at: Display) -> Display:
        return self.intercept + self.slope * at


def written(value: Display, write: Callable[[float], float]) -> Display:
    """The value with each of its numbers written down."""
    if type(value) is float:
        return write(value)
    if isinstance(value, FloatLine):
        return FloatLine(write(value.intercept), write(value.slope), value.dependent)
    if isinstance(value, FloatLinear):
        return FloatLinear(write(value.constant), value.x, value.y)
    return type(value)(map(write, value)) if isinstance(value, tuple) else value


def _each(function: Callable[..., float]) -> Callable[..., Display]:
    return lambda value, *rest: (
        FloatColumn(function(item, *rest) for item in value)
        if isinstance(value, FloatColumn)
        else function(value, *rest)
    )


def _round(number: float, places: float = 0) -> float:
    return math.copysign(math.floor(abs(number) * 10**places + 0.5 + 1e-9), number) / 10**places


def _pooled(values: Iterable[Display]) -> list[float]:
    return [n for value in values for n in (value if isinstance(value, tuple) else (value,))]


def _line(left: Display, right: Display) -> FloatLine:
    """Solved for the variable that stands alone on the left, or else for Y."""
    form = left - right
    if not form.y or (isinstance(left, FloatLinear) and left.x and not left.y):
        return FloatLine(-form.constant / form.x, -form.y / form.x, "X")
    return FloatLine(-form.constant / form.y, -form.x / form.y, "Y")


_OPERATIONS: dict[str, Callable[..., Display]] = {
    "add": operator.add,
    "subtract": operator.sub,
    "multiply": operator.mul,
    "beside": operator.mul,
    "divide": operator.truediv,
    "power": _each(math.pow),
    "negate": lambda value: value * -1,
    "point": lambda x, y: (x, y),
}
# The functions that routes use most. Any other is worked exactly, by `_borrowed`.
_KEYS: dict[str, Callable[..., Display]] = {
    "sqrt": _each(math.sqrt),
    "abs": _each(abs),
    "sign": _each(lambda number: float((number > 0) - (number < 0))),
    "round": _each(_round),
    "angle": lambda tangent: math.degrees(math.atan(tangent)),
    "ln": _each(math.log),
    "log": _each(lambda number, base=10.0: math.log(number) / math.log(base)),
    "exp": _each(math.exp),
    "antilog": _each(lambda number, base=10.0: math.pow(base, number)),
    "sum": lambda *values: math.fsum(_pooled(values)),
    "count": lambda *values: float(len(_pooled(values))),
    "slope_of": operator.attrgetter("slope"),
    "intercept_of": operator.attrgetter("intercept"),
    "x_of": operator.itemgetter(0),
    "y_of": operator.itemgetter(1),
}
_LETTERS = {"X": FloatLinear(0.0, x=1.0), "Y": FloatLinear(0.0, y=1.0)}
_PRODUCTS = ("multiply", "beside", "divide", "power")


@lru_cache(maxsize=1024)  # every sheet has the same formulas
def program(formula: str, longhand: bool = False) -> Program:
    """In `longhand`, each product and quotient inside the formula is written down by `late`."""
    return _compiled(parse(formula), longhand, is_inner=False)


@lru_cache(maxsize=1024)  # hashing a formula's tree costs more than working it
def names_used(formula: str) -> frozenset[str]:
    return names_in(parse(formula))


def _compiled(node: Node, longhand: bool, is_inner: bool = True) -> Program:
    op, words = node.op, node.words
    if op == "number" or (op == "name" and words[0] in _LETTERS):
        constant = _LETTERS.get(words[0]) or float(words[0])
        return lambda memory: constant
    if op == "name":
        return operator.itemgetter(words[0])
    keeps_size = op == "negate" or words == ("abs",)
    args = [_compiled(arg, longhand, is_inner or not keeps_size) for arg in node.args]
    if op == "call" and words[0] in ("early", "late"):
        return _written_down(args[0], words[0])
    if op == "call" and words[0] not in _KEYS and len(args) == 1:
        return _called(words[0], args[0], _borrowed(node))
    function = _KEYS.get(words[0]) if op == "call" else _OPERATIONS.get(op)
    if words == ("=",) and names_in(node) & {"X", "Y"}:
        function = _line
    run = _applied(function, args) if function else _borrowed(node)
    if longhand and is_inner and (op in _PRODUCTS or words == ("sqrt",)):
        return lambda memory: _jotted(run(memory), memory["late"])
    return run


def _written_down(arg: Program, writer: str) -> Program:
    def run(memory: Memory) -> Display:
        value, write = arg(memory), memory[writer]
        return write(value) if type(value) is float else written(value, write)

    return run


def _applied(function: Callable[..., Display], args: list[Program]) -> Program:
    if len(args) == 1:
        (only,) = args
        return lambda memory: function(only(memory))
    if len(args) == 2:
        first, second = args
        return lambda memory: function(first(memory), second(memory))
    return lambda memory: function(*[arg(memory) for arg in args])


def _called(name: str, arg: Program, function: Program) -> Program:
    """line(5), which is the line's value there; or else a function of one value."""
    return lambda memory: (
        memory[name](arg(memory)) if isinstance(memory.get(name), FloatLine) else function(memory)
    )


def _jotted(value: Display, write: Callable[[float], float]) -> Display:
    return value if type(value) is float and value.is_integer() else written(value, write)


def _borrowed(node: Node) -> Program:
    names = names_in(node)

    def run(memory: Memory) -> Display:
        known = {name: _exact(memory[name]) for name in names if name in memory}
        return displayed(evaluate(node, TOPIC.functions | known))

    return run


def displayed(value: Value) -> Display:
    if isinstance(value, Expr):
        number = as_rational(value)
        return number.p / number.q
    if isinstance(value, Line):
        return FloatLine(displayed(value.intercept), displayed(value.slope), value.dependent)
    if isinstance(value, Point):
        return displayed(value.x), displayed(value.y)
    if isinstance(value, tuple):
        return FloatColumn(map(displayed, value))
    if isinstance(value, bool):
        return value
    raise FormulaError("formulas.a_function")


def _exact(value: Display) -> Any:
    if type(value) is float:
        return ratio(round(value * 1e12), 10**12)
    if isinstance(value, FloatLine):
        return Line(value.dependent, _exact(value.intercept), _exact(value.slope))
    if isinstance(value, FloatColumn):
        return tuple(map(_exact, value))
    return Point(*map(_exact, value)) if isinstance(value, tuple) else value
