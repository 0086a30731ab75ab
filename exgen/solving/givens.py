"""A problem's givens, read as exactly as they were typed."""

import re
from collections.abc import Iterable
from decimal import Decimal
from typing import Any

from sympy import Expr

from exgen.bank.loading.ranges import DASHED
from exgen.errors import ExgenError
from exgen.expressions.evaluate import number_of
from exgen.expressions.values import Line, Number
from exgen.marking.reading import Asked, Unreadable, read

MAX_PAIRS = 100_000

_PLAIN = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")


def number_given(value: Any, name: str) -> Number:
    if isinstance(value, Expr) and value.is_number and value.is_real and not value.is_Float:
        return value
    text = format(Decimal(repr(value)), "f") if type(value) is float else str(value).strip()
    if _PLAIN.fullmatch(text):
        return number_of(text)
    if DASHED.fullmatch(text):
        raise ExgenError(f"{name}: '{text}' is a range. Give one number, such as its midpoint.")
    return _numbers(text, name, "number", "Y")[0]


def series_given(values: Any, name: str) -> tuple[Number, ...]:
    """From a list, or from text such as "6, 2, 10", "6 2 10" or "1,5; 2,5"."""
    if isinstance(values, str):
        text = values.strip().strip("[]")
        # A comma parts the values unless something else does and it stands inside a number.
        separators = (r"\s*[;\t\n]\s*", r"\s*,\s+", r"\s+", ",")
        separator = next((mark for mark in separators if re.search(mark, text)), ",")
        values = [piece for piece in re.split(separator, text.rstrip(",;")) if piece]
        if separator == separators[1] and (odd := [v for v in values if re.search("[, ]", v)]):
            raise ExgenError(f"{name}: is '{odd[0]}' one value or two? Part the values with ;")
    if not isinstance(values, Iterable):
        raise ExgenError(f"{name} needs a list of numbers.")
    values = list(values)
    if not 1 <= len(values) <= MAX_PAIRS:
        raise ExgenError(f"{name} needs from 2 to {MAX_PAIRS:,} values.")
    values = ungrouped(values)
    return tuple(number_given(value, f"{name}, value {n}") for n, value in enumerate(values, 1))


def ungrouped(values: list[Any]) -> list[Any]:
    """With 1,000 or 1.000 as 1000, where the other values show that the other mark is decimal."""
    texts = [value for value in values if isinstance(value, str)]
    for group, point in (",.", ".,"):
        grouped = re.compile(rf"[-−+]?[1-9]\d{{0,2}}([{group}]\d{{3}})+([{point}]\d+)?")
        decimal = re.compile(rf"[-−+]?(0[{point}]\d+|\d+[{point}](\d\d?|\d{{4,}}))")
        marked = [text for text in texts if group in text]
        if marked and all(map(grouped.fullmatch, marked)) and any(map(decimal.fullmatch, texts)):
            plain = str.maketrans(point, ".", group)
            return [v.translate(plain) if isinstance(v, str) else v for v in values]
    return values


def line_given(text: Any, name: str) -> Line:
    if not re.search("[=≈]", str(text)):
        raise ExgenError(f"{name}: '{text}' needs an equals sign, as in 8x - 10y + 66 = 0.")
    try:
        return Line("Y", *_numbers(str(text), name, "line", "Y"))
    except ExgenError:
        return Line("X", *_numbers(str(text), name, "line", "X"))  # it may be vertical


def _numbers(text: str, name: str, kind: str, dependent: str) -> tuple[Number, ...]:
    try:
        readings = read(text, Asked(kind, dependent=dependent))
    except Unreadable as error:
        raise ExgenError(f"{name}: cannot read '{text[:40]}'. {error}") from None
    meanings = {tuple(figure.value for figure in reading.numbers) for reading in readings}
    if len(meanings) > 1 and any(reading.doubt for reading in readings):
        doubt = next(reading.doubt for reading in readings if reading.doubt)
        raise ExgenError(f"{name}: '{text}' can be read in two ways. {doubt}")
    if not readings[0].numbers:
        raise ExgenError(f"{name}: '{text}' is not a single {kind}.")
    return tuple(figure.value for figure in readings[0].numbers)
