"""The student's vocabulary: one side of an equals sign to its value.

A root is taken as a rational that is right to 60 decimals. SymPy would factorise to keep it exact,
which is slow at best and which a typed answer could make endless.
"""

import re
from functools import lru_cache
from math import isqrt
from typing import NamedTuple

from sympy import Expr, Rational

from exgen.expressions.evaluate import combine, number_of
from exgen.expressions.functions import BUILT_IN
from exgen.expressions.syntax import FormulaError, Node, names_in, parse
from exgen.expressions.values import ONE, Linear, Value, as_rational, rounded
from exgen.marking.reading.numerals import with_plain_numerals
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.typed_numbers import MAX_DIGITS, Typed

MAX_ROOTS = 4
MAX_POWER = MAX_DIGITS
ROOT_PLACES = 60
TRUSTED_PLACES = 50  # of a value worked out from roots

_LARGEST = 10**MAX_DIGITS
_TOO_LARGE = "This is too large to work with. Type the number that it comes to."
_BRACKETS = str.maketrans("[]±", "()+")
_NUMERAL = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")
_SIGNED = re.compile(rf"-?(?:{_NUMERAL.pattern})")
_RUNS_ON = re.compile(r"(?<=[.,][0-9])([0-9]*) ?\.\.\.+(?![0-9.])")
_BARE_ROOT = re.compile(rf"√({_NUMERAL.pattern}|[XY])")
_STRANGER = re.compile(r"[^\W0-9XY]+|[^0-9.+\-*/^()√XY ]")
_UNSIGNED_PRODUCT = re.compile(r"(?<=[0-9)XY]) *(?=[(XY√])|(?<=\))(?=[0-9.])")
_MISSING = "A number or a sign is missing or out of place."


class NotLinear(Exception):
    """A readable expression in X and Y that is no straight line."""


class Side(NamedTuple):
    value: Value  # a Rational or a Linear
    typed: Typed
    runs_on: bool
    formula: str
    divisor: Value = ONE  # the X - 6 of (Y - 8)/(X - 6), for cross-multiplying


def side_of(text: str) -> Side:
    """Read text whose only names are X and Y. A ± is taken as +."""
    if text in ("X", "Y"):
        return Side(BUILT_IN[text], {}, False, text)
    formula, dots = text, 0
    if not _SIGNED.fullmatch(text):
        formula, dots = _RUNS_ON.subn(r"\1", text)
        formula = with_plain_numerals(formula).strip()
        if any(formula.count(opens) != formula.count(closes) for opens, closes in ("()", "[]")):
            raise Unreadable("The brackets do not match.")
        formula = _BARE_ROOT.sub(r"√(\1)", formula.translate(_BRACKETS))
        if stranger := _STRANGER.search(formula):
            raise Unreadable(f"'{stranger[0][:20]}' is out of place here.")
    typed = {}
    for numeral in _NUMERAL.findall(formula):
        if len(numeral) > MAX_DIGITS:
            raise Unreadable("This number has too many digits.")
        number = number_of("0" + numeral)
        typed[number.p, number.q] = len(numeral.partition(".")[2])
    if _SIGNED.fullmatch(formula):  # most answers: spare them the parser
        return Side(-number if "-" in formula else number, typed, dots > 0, formula)
    try:
        value, divisor = _quotient(_tree(formula))
    except FormulaError as error:
        raise Unreadable(str(error)) from None
    return Side(value, typed, dots > 0, formula, divisor)


def difference(left: Side, right: Side) -> Value:
    """What is zero when the two sides are equal."""
    first, second = left.value, right.value
    try:
        if left.divisor is not ONE or right.divisor is not ONE:
            first, second = _product(first, right.divisor), _product(second, left.divisor)
        return combine("subtract", first, second)
    except FormulaError as error:
        raise Unreadable(str(error)) from None


@lru_cache(maxsize=1 << 16)
def key_number(text: str) -> Rational:
    """A number from the key, with its roots taken as a student's are."""
    if "sqrt" in text and names_in(tree := parse(text)) == {"sqrt"}:
        return _Walk(limited=False).value(tree)
    return as_rational(number_of(text))


def _tree(formula: str) -> Node:
    if re.search(r"[0-9.] +[0-9.]|[XY] *[0-9.]", formula):
        raise Unreadable(_MISSING)
    try:
        return parse(_UNSIGNED_PRODUCT.sub("*", formula).replace("√", "sqrt"))
    except FormulaError:
        raise Unreadable(_MISSING) from None


def _quotient(tree: Node) -> tuple[Value, Value]:
    walk = _Walk(limited=True)
    if tree.op == "divide" and names_in(tree.args[1]) & {"X", "Y"}:
        return walk.value(tree.args[0]), walk.value(tree.args[1])
    value = walk.value(tree)
    is_linear = isinstance(value, Linear)
    for number in (value.constant, value.x, value.y) if is_linear else (value,):
        if abs(number.p) > _LARGEST * number.q or 0 < abs(number.p) * _LARGEST < number.q:
            raise FormulaError(_TOO_LARGE)
    if walk.roots and not is_linear:
        value = rounded(value, TRUSTED_PLACES)  # so that √2·√2 is 2
    return value, ONE


def _product(left: Value, right: Value) -> Value:
    if isinstance(left, Linear) and isinstance(right, Linear):
        raise NotLinear
    return combine("multiply", left, right)


class _Walk:
    def __init__(self, limited: bool) -> None:
        self.limited = limited
        self.roots = 0

    def value(self, node: Node) -> Value:
        op, words, args, _ = node
        if op == "number":
            return number_of("0" + words[0])
        if op == "name" and words[0] in ("X", "Y"):
            return BUILT_IN[words[0]]
        values = [self.value(arg) for arg in args]
        match op:
            case "negate":
                return _product(-ONE, values[0])
            case "call" if words[0] == "sqrt":
                return self._root(values[0])
            case "power":
                return self._power(*values)
            case "multiply" | "beside":
                return _product(*values)
            case "divide" if isinstance(values[1], Linear):
                raise NotLinear
            case "add" | "subtract" | "divide":
                return combine(op, *values)
        raise FormulaError(_MISSING)

    def _power(self, base: Value, exponent: Value) -> Value:
        if not isinstance(exponent, Expr):
            raise NotLinear
        if abs(exponent.p) > MAX_POWER * exponent.q:
            raise FormulaError(_TOO_LARGE)
        if exponent == 1:
            return base
        if not isinstance(base, Expr):
            raise NotLinear
        if base.p == exponent.p == 0:
            raise FormulaError("Zero to the power zero has no value.")
        if exponent.q == 2:
            base, exponent = self._root(base), Rational(exponent.p)
        return combine("power", base, exponent)

    def _root(self, square: Value) -> Rational:
        if not isinstance(square, Expr):
            raise NotLinear
        if square.p < 0:
            raise FormulaError("This takes the square root of a negative number.")
        self.roots += 1
        if self.limited and (self.roots > MAX_ROOTS or square.p > _LARGEST * square.q):
            raise FormulaError(_TOO_LARGE)
        top, bottom = isqrt(square.p), isqrt(square.q)
        if top * top == square.p and bottom * bottom == square.q:
            return Rational(top, bottom)
        return Rational(isqrt(square.p * 100**ROOT_PLACES // square.q), 10**ROOT_PLACES)
