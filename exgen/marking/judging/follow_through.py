"""What a part's answer would be if the student's own earlier answers were right."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sympy import Rational

from exgen.expressions.evaluate import value_of
from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import Value, rounded
from exgen.marking.kinds import Answer, kind_of
from exgen.marking.reading import key_number
from exgen.sets.problems import Part
from exgen.topics.syllabus import TOPIC

ROUNDINGS = (2, 3, 4)


class Earlier(NamedTuple):
    part: Part
    own: Answer  # empty if there is nothing to follow but the key: it was exact, or not given
    is_right: bool


def followed(part: Part, earlier: Sequence[Earlier]) -> Iterator[Answer]:
    """The answers that follow from `earlier`, used as they stand or rounded on the way."""
    given = [source for source in earlier if source.own]
    if not part.follows or not given or any(map(_trivialises, given)):
        return
    constants = {name: value_of(formula) for name, formula in part.follows.values.items()}
    constants = {**TOPIC.functions, **constants}
    tried = []
    for places in (None, part.places, *ROUNDINGS):
        own = {source.part.id: _value(source, places) for source in earlier}
        if own in tried:
            continue
        tried.append(own)
        try:
            answer = kind_of(part).from_value(value_of(part.follows.formula, constants | own))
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
    kind = kind_of(source.part)
    answer = source.own or kind.stored(source.part.exact)
    if places is not None and source.part.is_numeric:
        answer = tuple(rounded(Rational(number), places) for number in answer)
    return kind.to_value(answer)


def _is_possible(part: Part, answer: Answer) -> bool:
    if not part.within or not part.is_one_number:
        return True
    low, high = map(key_number, part.within)
    return bool(low <= answer[0] <= high)
