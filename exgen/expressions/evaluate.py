"""A tree and the meanings of its names to an exact value."""

import operator
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise, repeat
from typing import TypeVar

from sympy import Expr

from exgen.expressions.functions import BUILT_IN
from exgen.expressions.syntax import FormulaError, Node, parse
from exgen.expressions.values import (
    MINUS_ONE,
    ONE,
    Line,
    Linear,
    Number,
    Point,
    Value,
    add,
    divide,
    multiply,
    order,
    power,
    ratio,
    sign,
    subtract,
)
from exgen.messages import Message

Names = Mapping[str, Value]
T = TypeVar("T")

_NEEDED: dict[type, str] = {
    Expr: "formulas.number_needed",
    bool: "formulas.condition_needed",
    tuple: "formulas.list_needed",
    Line: "formulas.line_needed",
    Point: "formulas.point_needed",
}
_KINDS: dict[type, Message] = {
    Expr: Message("formulas.a_number"),
    bool: Message("formulas.a_condition"),
    tuple: Message("formulas.a_list"),
    Line: Message("formulas.a_line"),
    Linear: Message("formulas.an_expression"),
    Point: Message("formulas.a_point"),
}
_ORDER: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
}
_ARITHMETIC: dict[str, Callable[[Number, Number], Number]] = {
    "add": add,
    "subtract": subtract,
    "multiply": multiply,
    "beside": multiply,
    "divide": divide,
    "power": power,
}
_RATIONAL = re.compile(r"(-?(?=\.?[0-9])[0-9]{0,1000})(?:\.([0-9]{1,1000})|/([0-9]{1,1000}))?")


def value_of(formula: str, names: Names | None = None) -> Value:
    return evaluate(parse(formula), {} if names is None else names)


@lru_cache(maxsize=1 << 16)  # saves 1% of the time that sheets take
def number_of(text: str) -> Number:
    """The number a key or a caller wrote: "-13/20", "0.65", "sqrt(15)/5"."""
    if plain := _RATIONAL.fullmatch(text):  # thirty times faster than parsing it
        whole, decimals, bottom = plain.groups("")
        return ratio(int(whole + decimals), int(bottom or 10 ** len(decimals)))
    return expect_number(value_of(text))


def value_typed(text: str) -> Value:
    """A number or a line that a person wrote, perhaps with small x and y or a pasted minus."""
    return value_of(formula_typed(text))


def formula_typed(text: str) -> str:
    """What a person wrote, in the letters and signs of formulas."""
    formula = re.sub(r"(?<![A-Za-z_])[xy](?![A-Za-z_])", lambda letter: letter[0].upper(), text)
    return formula.replace("−", "-").replace("–", "-")


def expect(value: Value, kind: type[T]) -> T:
    """The value, which must be a number, condition, list, line or point."""
    if not isinstance(value, kind):
        raise FormulaError(_NEEDED[kind], found=describe(value))
    return value


def expect_number(value: Value) -> Number:
    return value if isinstance(value, Expr) else expect(value, Expr)


def describe(value: Value) -> Message:
    known = (name for kind, name in _KINDS.items() if isinstance(value, kind))
    return next(known, Message("formulas.a_function"))


def look_up(name: str, names: Names) -> Value:
    if (value := names.get(name)) is not None:
        return value
    if name in BUILT_IN:
        return BUILT_IN[name]
    raise FormulaError("formulas.no_value", name=name)


def evaluate(node: Node, names: Names) -> Value:
    op, words, args, _ = node
    if op == "name":
        return look_up(words[0], names)
    if op == "number":
        return number_of(words[0])
    if op in _ARITHMETIC:
        return combine(op, evaluate(args[0], names), evaluate(args[1], names))
    if op in ("both", "either"):
        verdicts = (expect(evaluate(arg, names), bool) for arg in args)
        return all(verdicts) if op == "both" else any(verdicts)
    values = [evaluate(arg, names) for arg in args]
    match op:
        case "negate":
            return combine("multiply", MINUS_ONE, values[0])
        case "deny":
            return not expect(values[0], bool)
        case "compare":
            return _compare(words, values)
        case "call":
            return _call(words[0], names, values)
        case "item":
            return _call("item", {}, [look_up(words[0], names), *values])
        case "point":
            return Point(*map(expect_number, values))
    return tuple(map(expect_number, values))


def combine(op: str, left: Value, right: Value) -> Value:
    """Arithmetic on numbers, on lists item by item, and on expressions that stay linear."""
    if isinstance(left, Expr) and isinstance(right, Expr):
        return _ARITHMETIC[op](left, right)
    if isinstance(left, tuple) or isinstance(right, tuple):
        if isinstance(left, tuple) and isinstance(right, tuple) and len(left) != len(right):
            raise FormulaError("formulas.unequal_lists", left=len(left), right=len(right))
        sides = (s if isinstance(s, tuple) else repeat(expect_number(s)) for s in (left, right))
        return tuple(map(_ARITHMETIC[op], *sides))
    if op in ("add", "subtract"):
        return _linear(left).joined(_linear(right), _ARITHMETIC[op])
    if op != "power" and isinstance(right, Expr):
        return _linear(left).times(_ARITHMETIC[op](ONE, right))
    if op in ("multiply", "beside") and isinstance(left, Expr):
        return _linear(right).times(left)
    raise FormulaError("formulas.cannot_combine", left=describe(left), right=describe(right))


def _linear(value: Value) -> Linear:
    return value if isinstance(value, Linear) else Linear(expect_number(value))


def _compare(signs: tuple[str, ...], values: list[Value]) -> Value:
    if len(values) == 2 and isinstance(values[0], Expr) and isinstance(values[1], Expr):
        return _ORDER[signs[0]](order(values[0], values[1]), 0)
    if signs == ("=",) and any(isinstance(value, Linear) for value in values):
        left, right = map(_linear, values)
        form = left.joined(right, subtract)
        # A line is solved for the variable that stands alone on the left, or else for Y.
        alone = sign(left.x) and not sign(left.y)
        return form.solved_for("X" if alone or not sign(form.y) else "Y")
    if signs == ("=",) and isinstance(values[0], tuple):
        raise FormulaError("formulas.small_letters")
    pairs = pairwise(map(expect_number, values))
    return all(_ORDER[s](order(a, b), 0) for s, (a, b) in zip(signs, pairs, strict=True))


def _call(name: str, names: Names, values: list[Value]) -> Value:
    target = look_up(name, names)
    if isinstance(target, Line) and len(values) == 1:
        return combine("add", target.intercept, combine("multiply", target.slope, values[0]))
    if isinstance(target, Expr) and len(values) == 1:
        return combine("multiply", target, values[0])
    # A value may share its name with a function, as a part called `slope` does.
    function = target if callable(target) else BUILT_IN.get(name)
    if callable(function):
        with suppress(TypeError, AttributeError):
            return function(*values)
    raise FormulaError("formulas.cannot_take", name=name, values=list(map(describe, values)))
