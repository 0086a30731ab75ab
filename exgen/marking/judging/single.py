"""Mark one answer against a key given on the spot."""

import re
from fractions import Fraction

from msgspec.structs import replace

from exgen.errors import ExgenError
from exgen.expressions.evaluate import value_typed
from exgen.expressions.printing import exact_text
from exgen.expressions.values import Line
from exgen.marking.judging.judge import Result, judge
from exgen.marking.kinds import NumberKind, kind_of
from exgen.marking.reading import key_number
from exgen.marking.writing import accuracy_for
from exgen.sets.accuracy import Accuracy, accuracy_in
from exgen.sets.problems import Exact, Kind, Part

Given = str | int | Fraction

MAX_PLACES = 12


def mark(
    typed: Given,
    *,
    number: Given | None = None,
    line: str | None = None,
    point: tuple[Given, Given] | None = None,
    verdict: str | None = None,
    choice: str | None = None,
    places: int = 2,
    accuracy: str = "",
) -> Result:
    """Mark what a student typed, out of 1, against exactly one kind of key.

    A rounded answer needs at least `places` decimals, or an `accuracy` such as "3sf"; and more, if
    that would round the key to 0. A key that cannot be read raises ExgenError; an answer that
    cannot be read has the status "unreadable".
    """
    if sum(key is not None for key in (number, line, point, verdict, choice)) != 1:
        raise ExgenError("marking.one_key")
    if not isinstance(places, int) or not 0 <= places <= MAX_PLACES:
        raise ExgenError("marking.bad_places", most=MAX_PLACES)
    kind: Kind
    exact: Exact
    variables = ("Y", "X")
    if number is not None:
        kind, exact = "number", (_number(number),)
    elif line is not None:
        kind, (dependent, exact) = "line", _line(line)
        variables = ("Y", "X") if dependent == "Y" else ("X", "Y")
    elif point is not None:
        if not isinstance(point, tuple | list) or len(point) != 2:
            raise ExgenError("marking.bad_point")
        kind, exact = "point", tuple(map(_number, point))
    elif verdict is not None:
        kind, exact = ("verdict", (_word(verdict, "(im)?possible", "marking.bad_verdict").lower(),))
    else:
        kind, exact = "choice", (_word(choice, "[a-z]", "marking.bad_choice").upper(),)
    part = Part("", "", "1", "", kind, exact, variables=variables)
    if isinstance(answer_kind := kind_of(part), NumberKind):
        asked = accuracy_in(accuracy) if accuracy else Accuracy(places)
        key = answer_kind.to_value(answer_kind.stored(exact))
        part = replace(part, **accuracy_for(key, asked).fields)
    return judge(part, "" if typed is None else str(typed))


def _number(given: Given) -> str:
    text = str(given).strip()
    key_number(text)  # a bad key is an error even when the answer is unreadable
    return text


def _line(equation: str) -> tuple[str, Exact]:
    line = value_typed(equation)
    if not isinstance(line, Line):
        raise ExgenError("marking.bad_line", equation=equation)
    return line.dependent, (exact_text(line.intercept), exact_text(line.slope))


def _word(given: str | None, pattern: str, refusal: str) -> str:
    if not re.fullmatch(pattern, word := str(given).strip(), re.IGNORECASE):
        raise ExgenError(refusal, word=word)
    return word
