"""What a part's answer would be if the student's own earlier answers were right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sympy import Expr

from exgen.expressions.evaluate import value_of
from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import Line, Point, Value, as_rational, numbers_of, rounded
from exgen.marking.reading import key_number
from exgen.sets.problems import Exact, Part

Answer = tuple[Value, ...]  # numbers in the order of Part.exact, or a word

ROUNDINGS = (2, 3, 4)


class Earlier(NamedTuple):
    part: Part
    own: Answer  # empty if there is nothing to follow but the key: it was exact, or not given
    is_right: bool


def dependent_of(part: Part) -> str:
    return "X" if part.variables[0].upper() == "X" else "Y"


def key_answer(part: Part, exact: Exact) -> Answer:
    return exact if part.kind in ("verdict", "choice") else tuple(map(key_number, exact))


def followed(part: Part, earlier: Sequence[Earlier]) -> Iterator[Answer]:
    """The answers that follow from `earlier`, used as they stand or rounded on the way."""
    given = [source for source in earlier if source.own]
    if not part.follows or not given or any(map(_trivialises, given)):
        return
    constants = {name: value_of(formula) for name, formula in part.follows.values.items()}
    tried = []
    for places in (None, part.places, *ROUNDINGS):
        own = {source.part.id: _value(source, places) for source in earlier}
        if own in tried:
            continue
        tried.append(own)
        try:
            answer = _answer(part, value_of(part.follows.formula, constants | own))
        except FormulaError:  # such as the root of a negative product
            continue
        if answer and _is_possible(part, answer):
            yield answer


def _trivialises(source: Earlier) -> bool:
    """A slope or coefficient of 0 leaves no work to do, nor does Y = X."""
    part, own, _ = source
    if part.kind == "line" and own == (0, 1):
        return True
    return part.kind in ("number", "line") and own[-1] == 0 != key_number(part.exact[-1])


def _value(source: Earlier, places: int | None) -> Value:
    part = source.part
    answer = source.own or key_answer(part, part.exact)
    if part.kind in ("verdict", "choice"):
        return answer == ("possible",) if part.kind == "verdict" else answer[0]
    numbers = answer if places is None else tuple(rounded(number, places) for number in answer)
    if part.kind == "line":
        return Line(dependent_of(part), *numbers)
    return Point(*numbers) if part.kind == "point" else numbers[0]


def _answer(part: Part, value: Value) -> Answer:
    if isinstance(value, bool):
        return ("possible" if value else "impossible",)
    if isinstance(value, Line):
        value = value.solved_for(dependent_of(part))
    numbers = numbers_of(value)
    fits = len(numbers) == len(part.exact) and all(isinstance(n, Expr) for n in numbers)
    return tuple(map(as_rational, numbers)) if fits else ()


def _is_possible(part: Part, answer: Answer) -> bool:
    if not part.within or part.kind != "number":
        return True
    low, high = map(key_number, part.within)
    return bool(low <= answer[0] <= high)
