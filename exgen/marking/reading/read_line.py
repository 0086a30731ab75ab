"""Reading a line, in any form, and solving it for its dependent variable."""

import re

from exgen.expressions.evaluate import number_of
from exgen.expressions.printing import written
from exgen.expressions.values import Line, Linear
from exgen.marking.reading.arithmetic import NotLinear, difference, side_of
from exgen.marking.reading.asked import Asked
from exgen.marking.reading.phrases import is_label
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.typed_numbers import Typed, TypedNumber, figure
from exgen.marking.reading.working import Reading, conclusion, is_preamble, shown, statements

_WHICH_LINE = re.compile(
    r"\(?\b[xy][- ]on[- ][xy]\b\)?(?: -(?= ))?|\b(?:of|for) [xy](?==)", re.IGNORECASE
)
_FUNCTION = re.compile(r"\b(?:f\((?:(x)|y)\)|E\(([xy])(?: ?\| ?[xy])?\))(?= ?=)", re.IGNORECASE)
_ESTIMATE = "hat|cap|est|pred|predicted|estimated"
_VARIABLE = re.compile(
    rf"(?<![a-z])(?:(?:{_ESTIMATE}) |\^(?<![0-9)xy]\^))?([xy])"
    rf"(?:[-_ ]?(?:{_ESTIMATE})\.?| ?\((?:{_ESTIMATE})\)|'|\^(?= [-+])|(?:[\^*1]|\([xy]\))(?= ?=))?"
    r"(?:_?[ceip])?(?![a-z])",
    re.IGNORECASE,
)
_TIMES = re.compile(r"(?<=[0-9)]) x (?=[0-9XY(])")
_HEADING = re.compile(r"(?!.*\b[xy](?:bar)?\b)(?=.*\w{3}|eq)[^\W\d]+(?:[-' .]+[^\W\d]+)*\.?", re.I)
_LINE_NAME = re.compile(r"(?:.* )?(?:line|equation|eqn?|fit|lsrl|ans|answer)\.?", re.IGNORECASE)
_COLUMN = re.compile(r"^(.+?)(?: \(.*\))?, \$([XYxy])\$$", re.MULTILINE)  # Price (dollars), $X$
_SHIFT = r"(?:[0-9./ ]+|\([-+0-9./ ]+\))"
_SHIFTED = re.compile(rf"\( ?(?:([XY]) ?([-+] ?{_SHIFT})|(-?{_SHIFT}) ?- ?([XY])) ?\)")
_LETTERS = "Write the line with numbers and the letters X and Y only."

_DECIMAL = r"[0-9]{1,9}(?:\.[0-9]{1,9})?"
_TEXTBOOK = re.compile(rf"([XY]) ?= ?(-?{_DECIMAL})([XY]?) ?([-+]) ?({_DECIMAL})([XY]?)")


def textbook_line(typed: str, dependent: str) -> Reading | None:
    """Y = a + bX or y = bx + a in decimals, which is most lines, without the cost of the stages."""
    if not (parts := _TEXTBOOK.fullmatch(typed.upper())):
        return None
    left, first, letter, sign, second, last_letter = parts.groups()
    if left != dependent or left + letter + last_letter not in ("XY", "YX"):
        return None
    numerals = (sign.strip("+") + second, first)[:: 1 if letter else -1]
    intercept, slope = (TypedNumber(number_of(n), len(n.partition(".")[2])) for n in numerals)
    return Reading(written(Line(left, intercept.value, slope.value), shown), (intercept, slope))


def read_line(text: str, asked: Asked) -> list[Reading]:
    if re.search(r"[^\W\d]{3}|[A-Z]{2}", text):
        text = _with_letters(text, asked.question)
    text = _FUNCTION.sub(lambda name: name[2] or ("Y" if name[1] else "X"), text)
    text = _TIMES.sub("*", _WHICH_LINE.sub(";", text).rstrip("; "))
    text = _VARIABLE.sub(lambda name: name[1].upper(), text)
    return conclusion([_chain(each, asked.dependent) for each in statements(text)], asked.places)


def _with_letters(text: str, question: str) -> str:
    """A variable may go by any words of its table heading that the other's does not share."""
    names = {
        letter.upper(): set(re.findall(r"[^\W\d_]{2,}", name.lower()))
        for name, letter in _COLUMN.findall(question)
    }
    if len(names) != 2 or not all(names.values()):
        return text

    def letter(phrase: re.Match[str]) -> str:
        words = set(re.split("[ _-]", phrase[0].lower()))
        owners = [letter for letter, name in names.items() if words <= name]
        return owners[0] if len(owners) == 1 and words != {"of"} else phrase[0]

    word = "|".join(sorted(names["X"] | names["Y"]))
    phrase = rf"(?<![^\W\d])(?:{word})(?:[ _-](?:{word}))*(?![^\W\d_])"
    return re.sub(phrase, letter, text, flags=re.IGNORECASE)


def _chain(statement: str, dependent: str) -> list[Reading]:
    """Y = working = answer gives a line for each step."""
    sides = [side.strip() for side in statement.split("=")]
    while len(sides) > 1 and _is_heading(sides):
        del sides[0]
    if len(sides) > 2 and sides[-1] in ("X", "Y"):
        sides.insert(0, sides.pop())
    left, *rights = sides
    if not rights:
        if "X" in left and "Y" in left:
            raise Unreadable("An equation needs an equals sign.")
        left, rights = "Y" if "X" in left else "X" if "Y" in left else dependent, [left]
    if len(rights) > 1 and is_preamble(f"{left} = {rights[0]}"):
        del rights[0]  # Y = a + bX = 2 + 3X
    return [_line(left, right, dependent) for right in rights]


def _is_heading(sides: list[str]) -> bool:
    """Any words may introduce an equation, but before one side they might be the other: ln y."""
    words = _HEADING if len(sides) > 2 else _LINE_NAME
    return not sides[0] or bool(words.fullmatch(sides[0]) and is_label(sides[0]))


def _line(left: str, right: str, dependent: str) -> Reading:
    equation = f"{left} = {right}"
    if not (left and right):
        raise Unreadable("One side of the equation is missing.")
    if re.search(r"[^\W\dXYeE]", equation):
        raise Unreadable(_LETTERS)
    try:
        first, second = side_of(left), side_of(right)
        form = difference(first, second)
    except NotLinear:
        return Reading(equation, flaw="not_a_line")
    if "±" in equation:
        return Reading(equation, flaw="both_signs")
    if not isinstance(form, Linear) or form.x.p == form.y.p == 0:
        raise Unreadable(_LETTERS)
    if (form.y if dependent == "Y" else form.x).p == 0:
        return Reading(equation, flaw="no_dependent")
    line, typed = form.solved_for(dependent), first.typed | second.typed
    runs_on = first.runs_on or second.runs_on
    figures = figure(line.intercept, typed, runs_on), figure(line.slope, typed, runs_on)
    pivot = _pivot(f"{first.formula} = {second.formula}", line, typed)
    turned: tuple[TypedNumber, ...] = ()
    if left == line.independent and line.slope.p:
        other = line.solved_for(left)
        turned = figure(other.intercept, typed, runs_on), figure(other.slope, typed, runs_on)
    return Reading(written(line, shown), figures, pivot=pivot, turned=turned)


def _pivot(equation: str, line: Line, typed: Typed) -> tuple[TypedNumber, TypedNumber] | None:
    """(6, 8) for Y - 8 = b(X - 6)."""
    for first, after, before, last in _SHIFTED.findall(equation):
        if line.independent in (first, last):
            at = -side_of(after).value if first else side_of(before).value
            return figure(at, typed), figure(line.intercept + line.slope * at, typed)
    return None
