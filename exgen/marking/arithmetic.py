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
from exgen.expressions.syntax import FormulaError, Node, parse
from exgen.expressions.values import ONE, Linear, Value, rounded
from exgen.marking.figures import MAX_DIGITS
from exgen.marking.numerals import with_plain_numerals
from exgen.marking.spelling import Unreadable

MAX_ROOTS = 4
MAX_POWER = MAX_DIGITS
ROOT_PLACES = 60
TRUSTED_PLACES = 50  # of a value worked out from roots

_LARGEST = 10**MAX_DIGITS
_TOO_LARGE = "This is too large to work with. Type the number that it comes to."
_BRACKETS = str.maketrans("[]", "()")
_NUMERAL = re.compile(r"[0-9]*\.[0-9]+|[0-9]+")
_SIGNED = re.compile(rf" *-?(?:{_NUMERAL.pattern}) *")
_BARE_ROOT = re.compile(rf"√ *({_NUMERAL.pattern})")
_STRANGER = re.compile(r"[^\W0-9]{2,}|[^0-9.+\-*/^()√XY ]")


class NotLinear(Exception):
    """A readable expression in X and Y that is no straight line."""


class Side(NamedTuple):
    value: Value  # a Rational or a Linear
    typed: dict[tuple[int, int], int]  # the decimals of each numeral, as `figure` takes them
    formula: str


def side_of(text: str) -> Side:
    """Read text whose only names are X and Y."""
    formula = with_plain_numerals(text).translate(_BRACKETS).strip()
    if stranger := _STRANGER.search(formula):
        raise Unreadable(f"'{stranger[0][:20]}' is out of place here.")
    typed = {}
    for numeral in _NUMERAL.findall(formula):
        if len(numeral) > MAX_DIGITS:
            raise Unreadable("This number has too many digits.")
        number = number_of("0" + numeral)
        typed[number.p, number.q] = len(numeral.partition(".")[2])
    if _SIGNED.fullmatch(formula):  # most answers: spare them the parser
        return Side(-number if "-" in formula else number, typed, formula)
    if formula in ("X", "Y"):
        return Side(BUILT_IN[formula], typed, formula)
    formula = _BARE_ROOT.sub(r"√(\1)", formula)
    return Side(_value(_tree(formula)), typed, formula)


@lru_cache(maxsize=1 << 16)
def key_number(text: str) -> Rational:
    """A number from the key, with its roots taken as a student's are."""
    return _Walk(limited=False).value(parse(text)) if "sqrt" in text else number_of(text)


def _tree(formula: str) -> Node:
    if formula.count("(") != formula.count(")"):
        raise Unreadable("The brackets do not match.")
    spelled = re.sub(r"(?<=\))(?=[0-9.])", "*", formula).replace("√", " sqrt")
    try:
        return parse(re.sub("[XY]", r" \g<0> ", spelled))
    except FormulaError:
        raise Unreadable("A number or a sign is missing or out of place.") from None


def _value(tree: Node) -> Value:
    walk = _Walk(limited=True)
    try:
        value = walk.value(tree)
    except FormulaError as error:
        raise Unreadable(str(error)) from None
    if isinstance(value, Linear):
        return value
    if abs(value.p) > _LARGEST * value.q or 0 < abs(value.p) * _LARGEST < value.q:
        raise Unreadable(_TOO_LARGE)
    return rounded(value, TRUSTED_PLACES) if walk.roots else value  # so that √2·√2 is 2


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
        if op == "negate":
            return combine("multiply", -ONE, values[0])
        if op == "call" and len(values) == 1:
            if words[0] == "sqrt":
                return self._root(values[0])
            op, values = "multiply", [self.value(node._replace(op="name", args=())), values[0]]
        if op == "power":
            return self._power(*values)
        if op not in ("add", "subtract", "multiply", "beside", "divide"):
            raise FormulaError("A number is missing or out of place.")
        left, right = values
        scales = op not in ("add", "subtract")
        if scales and isinstance(right, Linear) and (op == "divide" or isinstance(left, Linear)):
            raise NotLinear
        return combine(op, left, right)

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
