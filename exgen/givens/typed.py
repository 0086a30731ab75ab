"""A problem's givens, read as exactly as they were typed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from decimal import Decimal
from typing import Any

from sympy import Expr

from exgen.errors import ExgenError
from exgen.expressions.evaluate import number_of
from exgen.expressions.syntax import DASHED
from exgen.expressions.values import Line, Number, ratio
from exgen.marking.reading import Asked, Unreadable, read
from exgen.messages import Message, Place
from exgen.tables.numbers import numbers_in
from exgen.tables.rows import place_in

MAX_PAIRS = 100_000

_PLAIN = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")


def number_given(value: Any, name: str) -> Number:
    """The number, or an error that begins with its name, if it has one."""
    return _number(value, place_in(name))


def _number(value: Any, place: Place | None) -> Number:
    if isinstance(value, Expr) and value.is_number and value.is_real and not value.is_Float:
        return value
    if isinstance(value, Decimal) and value.is_finite() and -400 < value.adjusted() < 200:
        return ratio(*value.as_integer_ratio())
    text = format(Decimal(repr(value)), "f") if type(value) is float else str(value).strip()
    if _PLAIN.fullmatch(text):
        return number_of(text)
    if DASHED.fullmatch(text):
        raise ExgenError("tables.is_a_range", text=text, place=place)
    if not (numbers := _numbers(text, place, Asked("number", dependent="Y"))):
        raise ExgenError("tables.not_one_number", text=text, place=place)
    return numbers[0]


def series_given(values: Any, name: str) -> tuple[Number, ...]:
    """From a list, or from text such as "6, 2, 10", "6 2 10" or "1,5; 2,5"."""
    is_typed = isinstance(values, str)
    if is_typed:
        text = values.strip().strip("[]")
        # A comma parts the values unless something else does and it stands inside a number.
        separators = (r"\s*[;\t\n]\s*", r"\s*,\s+", r"\s+", ",")
        separator = next((mark for mark in separators if re.search(mark, text)), ",")
        values = [piece for piece in re.split(separator, text.rstrip(",;")) if piece]
        if separator == separators[1] and (odd := [v for v in values if re.search("[, ]", v)]):
            raise ExgenError("tables.one_value_or_two", text=odd[0], place=Place(name))
    if not isinstance(values, Iterable):
        raise ExgenError("tables.needs_list", name=name)
    values = list(values)
    if not 1 <= len(values) <= MAX_PAIRS:
        raise ExgenError("tables.list_length", name=name, most=MAX_PAIRS)
    texts = [value.strip() if isinstance(value, str) else "" for value in values]
    marks = set() if is_typed or any("," in text for text in texts) else {"."}
    numbers: list[Number] = []
    try:
        for value, found in zip(values, numbers_in(texts, marks), strict=True):
            if isinstance(found, Message):
                raise ExgenError(found)
            numbers.append(_number(value if found is None else found, None))
    except ExgenError as error:
        which = str(Message("tables.nth_value", number=len(numbers) + 1))
        raise ExgenError(error.message.at(Place(name, field=which))) from None
    return tuple(numbers)


def line_given(text: Any, name: str) -> Line:
    text, place = str(text), place_in(name)
    if not re.search("[=≈]", text):
        raise ExgenError("tables.needs_equals", text=text, place=place)
    with suppress(ExgenError):
        if numbers := _numbers(text, place, Asked("line", dependent="Y")):
            return Line("Y", *numbers)
    if numbers := _numbers(text, place, Asked("line", dependent="X")):  # it may be vertical
        return Line("X", *numbers)
    raise ExgenError("tables.not_one_line", text=text, place=place)


def _numbers(text: str, place: Place | None, asked: Asked) -> tuple[Number, ...]:
    try:
        readings = read(text, asked)
    except Unreadable as error:
        why = error.message
        raise ExgenError("tables.unreadable", text=text[:40], why=why, place=place) from None
    meanings = {tuple(figure.value for figure in reading.numbers) for reading in readings}
    if len(meanings) > 1 and any(reading.doubt for reading in readings):
        doubt = next(reading.doubt for reading in readings if reading.doubt)
        raise ExgenError("tables.two_readings", text=text, doubt=doubt, place=place)
    return tuple(figure.value for figure in readings[0].numbers)
