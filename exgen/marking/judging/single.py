"""Mark one answer against a key given on the spot."""

import re
from fractions import Fraction

from exgen.errors import ExgenError
from exgen.expressions.evaluate import value_of
from exgen.expressions.printing import exact_text
from exgen.expressions.values import Line
from exgen.marking.judging.judge import Result, judge
from exgen.marking.reading import key_number
from exgen.sets.problems import Exact, Kind, Part

Given = str | int | Fraction

MAX_PLACES = 12
_RATIONAL = r"\((-?[0-9]+(?:/[0-9]+)?)\)"
_SOLVED_LINE = re.compile(rf"(?:(Y)|X) = {_RATIONAL} \+ {_RATIONAL}\*(?(1)X|Y)")


def mark(
    typed: Given,
    *,
    number: Given | None = None,
    line: str | None = None,
    point: tuple[Given, Given] | None = None,
    verdict: str | None = None,
    choice: str | None = None,
    places: int = 2,
) -> Result:
    """Mark what a student typed, out of 1, against exactly one kind of key.

    A rounded answer needs at least `places` decimals. A key that cannot be read raises ExgenError;
    an answer that cannot be read has the status "unreadable".
    """
    if sum(key is not None for key in (number, line, point, verdict, choice)) != 1:
        raise ExgenError("Give exactly one of number=, line=, point=, verdict= and choice=.")
    if not isinstance(places, int) or not 0 <= places <= MAX_PLACES:
        raise ExgenError(f"places must be a whole number from 0 to {MAX_PLACES}.")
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
            raise ExgenError('A point is a pair of numbers, such as ("6", "8").')
        kind, exact = "point", tuple(map(_number, point))
    elif verdict is not None:
        kind, exact = (
            "verdict",
            (_word(verdict, "(im)?possible", "possible or impossible").lower(),),
        )
    else:
        kind, exact = "choice", (_word(choice, "[a-z]", "the letter of an option").upper(),)
    part = Part("", "", "1", "", kind, exact, places=places, variables=variables)
    return judge(part, "" if typed is None else str(typed))


def _number(given: Given) -> str:
    text = str(given).strip()
    key_number(text)  # a bad key is an error even when the answer is unreadable
    return text


def _line(equation: str) -> tuple[str, Exact]:
    if solved := _SOLVED_LINE.fullmatch(equation):  # a key's own form: spare it the parser
        return equation[0], (_number(solved[2]), _number(solved[3]))
    line = value_of(re.sub(r"(?<![A-Za-z])[xy]\b", lambda name: name[0].upper(), equation))
    if not isinstance(line, Line):
        raise ExgenError(f"'{equation}' is not a line. Write one such as Y = 11.9 - 0.65X.")
    return line.dependent, (exact_text(line.intercept), exact_text(line.slope))


def _word(given: str | None, pattern: str, wanted: str) -> str:
    if not re.fullmatch(pattern, word := str(given).strip(), re.IGNORECASE):
        raise ExgenError(f"The key must be {wanted}, not '{word}'.")
    return word
