"""Values given in answer to a line: its coefficients alone, or as working beside its equation."""

import re

from exgen.expressions.printing import written
from exgen.expressions.values import Line
from exgen.marking.reading.asked import Asked
from exgen.marking.reading.doubts import Interpretation
from exgen.marking.reading.labels import Quantity, name_of, quantities_in
from exgen.marking.reading.numbers import Chain, name_before
from exgen.marking.reading.results import Reading, Unreadable
from exgen.marking.reading.tokens import Tokens, kinds
from exgen.marking.reading.typed_numbers import TypedNumber
from exgen.marking.reading.working import agree, conclusion, is_preamble, shown, sides
from exgen.messages import Message

_COEFFICIENTS = ("intercept", "slope")
_LETTER, _TIMES = "[a-z][01]?", r"\*?[xy]"
_FORMULA = re.compile(
    rf"([xy])(?:hat)?=(?:({_LETTER}){_TIMES}\+{_LETTER}|{_LETTER}\+({_LETTER}){_TIMES})"
)


def is_value(statement: Tokens, asked: Asked) -> bool:
    """Whether this states one named number, as "b = 1.08" does, and no line."""
    first, *rest = sides(statement)
    if not rest:  # "slope 1.08"
        first = name_before(statement)
        rest = [statement[len(first) :]]
    names = {quantity.name for quantity in quantities_in(first, asked)} - {"estimate"}
    if not names or is_preamble(statement):
        return False
    return not any(token.key in ("x", "y") for token in rest[-1]) and not any(
        len(side) == 1 and side[0].key in ("x", "y", "xhat", "yhat") for side in rest
    )


def line_from(values: list[Chain], formulas: list[Tokens], how: Interpretation) -> Reading:
    """The line of "a = 57.4, b = 1.08". The student's own formula outranks the sheet's notation."""
    asked = how.asked
    values = [chain for chain in values if _coefficient(chain, asked)]
    letters = {name_of(chain.label) for chain in values}
    stated = [_slope_letter(each, asked) for each in formulas if "=" in kinds(each)]
    slope_letter = next((letter for letter in (*stated, "m") if letter in letters), "")
    found: dict[str, list[list[Reading]]] = {name: [] for name in _COEFFICIENTS}
    for chain in values:
        name = _coefficient(chain, asked)
        if slope_letter and len(name_of(chain.label)) <= 2:
            name = "slope" if name_of(chain.label) == slope_letter else "intercept"
        found[name].append(chain.steps)
    is_lettered = letters == {"a", "b"} and not slope_letter
    has_notation = asked.vocabulary and asked.vocabulary.letters
    if not all(found.values()) or (is_lettered and not has_notation):
        raise Unreadable("reading.give_equation")
    numbers: list[TypedNumber] = []
    for name in _COEFFICIENTS:
        reading, *rivals = conclusion(found[name], asked)
        if rivals or reading.flaw:
            raise Unreadable("reading.give_equation")
        numbers += reading.numbers
    # A calculator may have the letters the other way round.
    if is_lettered and how.takes_other("letters", Message("reading.give_equation")):
        numbers.reverse()
    line = Line(asked.dependent, *(number.value for number in numbers))
    return Reading(written(line, shown), tuple(numbers))


def _slope_letter(formula: Tokens, asked: Asked) -> str:
    """The a of y = ax + b. Any other sort of formula would give the letters another meaning."""
    found = _FORMULA.fullmatch(name_of(formula))
    if not found or found[1].upper() != asked.dependent:
        raise Unreadable("reading.give_equation")
    return found[2] or found[3]


def check_coefficients(line: Reading, values: list[Chain], asked: Asked) -> None:
    """Refuse a line that lacks a coefficient which the same answer states."""
    own = [Reading("", (number,)) for number in (*line.numbers, *line.turned)]
    for stated in (chain.steps[-1] for chain in values if _coefficient(chain, asked)):
        if own and not any(agree(stated, number, asked) for number in own):
            raise Unreadable("reading.steps_disagree")


def _coefficient(chain: Chain, asked: Asked) -> str:
    """Which of this line's coefficients the value is, if it is one."""
    variables = "yx" if asked.dependent == "Y" else "xy"
    for quantity in quantities_in(chain.label, asked):
        if quantity.name in _COEFFICIENTS and quantity.may_be(Quantity(quantity.name, variables)):
            return quantity.name
    return ""
