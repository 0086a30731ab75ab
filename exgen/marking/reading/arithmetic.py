"""The grammar of one side of an equals sign, which works out its value as it reads.

sum     = product {("+" | "-" | "±") product}
product = signed {("*" | "/") signed | power | "%" | scale}
signed  = {"+" | "-" | "±"} power
power   = atom ["²" | "^" signed]
atom    = number | "X" | "Y" | "(" sum ")" | "√" atom
"""

from typing import NamedTuple

from sympy import Rational

from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import (
    MINUS_ONE,
    ONE,
    Linear,
    as_rational,
    divide,
    power,
    ratio,
)
from exgen.marking.reading.cursor import END, Cursor
from exgen.marking.reading.doubts import Interpretation
from exgen.marking.reading.numerals import number_at, shifted
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.roots import root_of, trusted
from exgen.marking.reading.tokens import Tokens
from exgen.marking.reading.typed_numbers import MAX_DIGITS, Typed, TypedNumber
from exgen.marking.reading.units import percent_counts, power_of_scale
from exgen.messages import Message

MAX_DEPTH = 40
MAX_ROOTS = 4
MAX_POWER = MAX_DIGITS

_LARGEST = 10**MAX_DIGITS
_VARIABLES = {"X": Linear(x=ONE), "Y": Linear(y=ONE)}
_CLOSERS = {"(": ")", "[": "]"}
_SIGNS = ("+", "-", "±")


class NotLinear(Exception):
    """A readable expression in X and Y that is no straight line."""


class Side(NamedTuple):
    value: Linear
    typed: Typed
    runs_on: bool  # it has a number such as "0.666…"
    both_signs: bool  # it has a ±, which was taken as +
    divisor: Linear | None  # the X - 6 of (Y - 8)/(X - 6), for cross-multiplying
    brackets: list[Linear]  # what each pair of brackets holds


def side_of(tokens: Tokens, how: Interpretation) -> Side:
    try:
        return _Parser(tokens, how).side()
    except FormulaError as error:  # such as a division by zero
        raise Unreadable(error.message) from None


def is_constant(value: Linear) -> bool:
    return not (value.x or value.y)


def product(left: Linear, right: Linear) -> Linear:
    if is_constant(right):
        return left.times(right.constant)
    if is_constant(left):
        return right.times(left.constant)
    raise NotLinear


def _is_half(tokens: Tokens) -> bool:
    return [token.text for token in tokens] == ["1", "/", "2"]


class _Parser(Cursor):
    def __init__(self, tokens: Tokens, how: Interpretation) -> None:
        super().__init__(tokens)
        self.how = how
        self.typed: Typed = {}
        self.brackets: list[Linear] = []
        self.divisor: Linear | None = None
        self.depth = self.roots = 0
        self.runs_on = self.both_signs = self.is_curved = False

    def side(self) -> Side:
        first, second = self.tokens[:2]
        self.both_signs = {first.text, second.text} == {"+", "-"} and not second.spaced
        value = self.sum()
        if self.next is not END:
            raise self.misplaced()
        if self.is_curved:
            raise NotLinear
        for number in map(as_rational, (value.constant, value.x, value.y)):
            if abs(number.p) > _LARGEST * number.q or 0 < abs(number.p) * _LARGEST < number.q:
                raise Unreadable("reading.too_large")
        if self.roots and is_constant(value):
            value = Linear(trusted(self.constant(value)))
        return Side(value, self.typed, self.runs_on, self.both_signs, self.divisor, self.brackets)

    def sum(self) -> Linear:
        value = self.product(is_first=self.at == 0)
        while self.next.kind in _SIGNS:
            value = value.plus(self.product())
        return value

    def product(self, is_first: bool = False) -> Linear:
        value = self.signed()
        while True:
            token = self.next
            if token.kind in ("*", "·"):
                self.pop()
                value = self.times(value)
            elif token.kind == "/":
                self.pop()
                value = self.over(value, may_cross=is_first)
            elif token.kind == "%" or "scale" in token.roles:
                value = self.scaled(value)
            elif self.is_beside():
                value = self.multiplied(value, self.power())
            else:
                return value

    def times(self, value: Linear) -> Linear:
        ten, sign, exponent = self.ahead(3)
        if ten.text == "10" and sign.text == "-" and exponent.text.isdecimal():
            is_tight = not (sign.spaced or exponent.spaced)  # 1.25×10⁻², pasted as plain text
            ask = Message("reading.power_of_ten")
            if is_tight and self.how.takes_other("power of ten", ask, either_way=True):
                self.pop(3)
                return self.shifted(value, -int(exponent.text))
        factor = self.signed()
        if ten.text == "10" and sign.kind in ("^", "²") and is_constant(value):
            number = self.constant(factor)
            if number.p * number.q == 10 ** (shift := len(str(number.p * number.q)) - 1):
                return self.shifted(value, shift if number.q == 1 else -shift)
        return self.multiplied(value, factor)

    def over(self, value: Linear, may_cross: bool) -> Linear:
        divisor = self.signed()
        if self.next.kind == "√" and self.how.takes_other("divisor", Message("reading.root")):
            divisor = self.multiplied(divisor, self.power())  # 6/5√2
        if may_cross and self.next is END and not is_constant(divisor):
            self.divisor = divisor
            return value
        return value.times(divide(ONE, self.constant(divisor)))

    def scaled(self, value: Linear) -> Linear:
        """Takes a % or a word such as "thousand"."""
        token = self.pop()
        if token.kind == "%":
            return self.shifted(value, -2 * percent_counts(self.constant(value), self.how))
        return self.shifted(value, power_of_scale(token, self.how))

    def shifted(self, value: Linear, power: int) -> Linear:
        number = self.constant(value)
        decimals = self.typed.get((abs(number.p), number.q))
        return self.noted(shifted(TypedNumber(number, decimals), power))

    def is_beside(self) -> bool:
        """Whether a factor follows with no sign, as in 2X and (X - 6)0.5."""
        token = self.next
        if token.kind == "numeral":
            return self.last.kind in (")", "]") and not token.spaced
        return token.kind in ("(", "[", "X", "Y", "√")

    def signed(self) -> Linear:
        self.depth += 1
        if self.depth > MAX_DEPTH:
            raise Unreadable("reading.too_large")
        if (sign := self.next.kind) in _SIGNS:
            self.pop()
            self.both_signs |= sign == "±"
            value = self.signed().times(MINUS_ONE) if sign == "-" else self.signed()
        else:
            value = self.power()
        self.depth -= 1
        return value

    def power(self) -> Linear:
        base = self.atom()
        if self.take("²"):
            exponent = ratio(2, 1)
        elif not self.take("^"):
            return base
        elif _is_half(self.ahead(3)) and self.how.takes_other("half", Message("reading.half")):
            self.pop(3)
            exponent = ratio(1, 2)
        else:
            exponent = self.constant(self.signed())
        if abs(exponent.p) > MAX_POWER * exponent.q:
            raise Unreadable("reading.too_large")
        if exponent == 1:
            return base
        number = self.constant(base)
        if number.p == exponent.p == 0:
            raise Unreadable("reading.zero_to_zero")
        if exponent.q == 2:
            number, exponent = self.root(number), ratio(exponent.p, 1)
        return Linear(power(number, exponent))

    def atom(self) -> Linear:
        token = self.next
        if token.kind == "numeral" or "count" in token.roles:
            return self.noted(number_at(self, self.how))
        if self.take("X") or self.take("Y"):
            return _VARIABLES[token.kind]
        if self.take("√"):
            return Linear(self.root(self.constant(self.under_root())))
        if self.take("(") or self.take("["):
            self.brackets.append(inner := self.sum())
            if not self.take(_CLOSERS[token.kind]):
                raise Unreadable("reading.brackets") if self.next is END else self.misplaced()
            return inner
        raise self.misplaced()

    def under_root(self) -> Linear:
        if self.next.kind == "√":
            raise self.misplaced()
        is_bare, value = self.next.kind == "numeral", self.atom()
        if is_bare and self.next.kind == "%":
            value = self.scaled(value)
        while (
            is_bare
            and (sign := self.next.kind) in ("*", "·", "/")
            and self.ahead(2)[1].kind == "numeral"
            and self.how.takes_other("root", Message("reading.root"))  # √9/25
        ):
            self.pop()
            number = self.atom().constant
            value = value.times(divide(ONE, number) if sign == "/" else number)
        return value

    def root(self, square: Rational) -> Rational:
        self.roots += 1
        if self.roots > MAX_ROOTS or square.p > _LARGEST * square.q:
            raise Unreadable("reading.too_large")
        return root_of(square)

    def noted(self, number: TypedNumber) -> Linear:
        self.runs_on |= number.runs_on
        if number.decimals is not None:
            self.typed[abs(number.value.p), number.value.q] = number.decimals
        return Linear(number.value)

    def constant(self, value: Linear) -> Rational:
        """The number that a line needs here. If it is none, the rest is still read to its end."""
        self.is_curved |= not is_constant(value)
        return as_rational(value.constant) if is_constant(value) else ONE

    def multiplied(self, left: Linear, right: Linear) -> Linear:
        if is_constant(left):
            return right.times(left.constant)
        return left.times(self.constant(right))
