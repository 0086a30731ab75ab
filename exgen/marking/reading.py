"""A typed number, line or point to the values it may mean. Nothing here knows the right answer."""

import re
from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from sympy import Rational

from exgen.expressions.evaluate import combine
from exgen.expressions.functions import BUILT_IN
from exgen.expressions.printing import decimal, exact_text, opening_digits, written
from exgen.expressions.syntax import FormulaError
from exgen.expressions.values import Line, Linear, Value, ends_within
from exgen.marking import feedback
from exgen.marking.arithmetic import NotLinear, Side, side_of
from exgen.marking.doubts import meanings
from exgen.marking.figures import MAX_DIGITS, Figure, figure, stand_for
from exgen.marking.phrases import bare, is_label, with_signs
from exgen.marking.spelling import Unreadable, plain

MAX_SYMBOLS = 120  # numerals, words and signs
MAX_STEPS = 8


class Asked(NamedTuple):
    """What the student can see of the question."""

    kind: str
    places: int
    dependent: str  # "Y" or "X"
    question: str


class Reading(NamedTuple):
    shown: str
    figures: tuple[Figure, ...] = ()  # in the order of Part.exact; none if there is a `flaw`
    flaw: feedback.Slip | None = None  # readable, but right for no question
    doubt: str = ""
    label: str = ""
    pivot: tuple[Figure, Figure] | None = None  # the point that a point-slope line goes through


_SYMBOL = re.compile(r"[0-9.]+|[^\W\d]+|\S")
_DECIMAL = re.compile(r"-?[0-9]{1,12}(?:\.[0-9]{1,12})?")
_ONE_ANSWER = "This gives more than one answer. Type just one."
_DISAGREE = "The steps do not agree with each other. Check them, and type just the final answer."


def read(typed: str, asked: Asked) -> list[Reading]:
    """Every honest reading, the likeliest first. Raises Unreadable if there is none."""
    if asked.kind == "number" and _DECIMAL.fullmatch(typed):
        return [_number(typed)]
    spelled = plain(typed)
    if len(_SYMBOL.findall(spelled)) > MAX_SYMBOLS:
        raise Unreadable("This is too long. Type just the answer.")
    text = with_signs(spelled)
    money = re.search(r"(?:[$£₹]|\bRs\.?) ?[0-9][^$]*$", spelled) is not None
    if asked.kind == "point":
        text = _with_coordinates_apart(text)
    readings: list[Reading] = []
    errors = []
    for meaning in meanings(text, asked.places, asked.question, money):
        try:
            found = _READERS[asked.kind](meaning.text.strip(), asked)
        except Unreadable as error:
            errors.append(error)
        else:
            readings += [r._replace(doubt=r.doubt or meaning.doubt) for r in found]
    if not readings:
        raise errors[0]
    # Working that holds together shows which meaning was intended.
    return [reading for reading in readings if reading.doubt != _DISAGREE] or readings


def _shown(number: Rational) -> str:
    if ends_within(number, MAX_DIGITS):
        return decimal(number, MAX_DIGITS)
    return exact_text(number) if number.q < 10**9 else opening_digits(number)


# Chains of steps

_STATEMENTS = re.compile(r"(=>|[;\n]|,(?![0-9])(?![^(]*\))|\bor\b|\band\b)")
_RUNS_ON = re.compile(r"(?<=[.,][0-9])([0-9]*) ?\.\.\.+(?![0-9.])")


def _statements(text: str) -> list[str]:
    """The separate claims in some working: "r² = 0.36, so r = 0.6" makes two."""
    if text.count("=") > 2 * MAX_STEPS:
        raise Unreadable("This has too many steps. Type just the final answer.")
    pieces = _STATEMENTS.split(re.sub(r"\s*\n\s*=(?!>)", " =", text))
    statements = [piece.strip() for piece in pieces[::2]]
    if not statements[-1]:
        raise Unreadable("This stops too soon." if text else "There is no answer here.")
    return [statement for statement in statements if statement]


def _agree(earlier: Reading, later: Reading, places: int) -> bool:
    if earlier.flaw or later.flaw:
        return earlier.flaw == later.flaw
    return stand_for(later.figures, (own.value for own in earlier.figures), places)


def _conclusion(statements: list[list[Reading]], places: int) -> list[Reading]:
    """The last step if it follows from the others. If not, any step may be the answer meant."""
    for first, second in combinations((steps[-1] for steps in statements), 2):
        if not (_agree(first, second, places) or _agree(second, first, places)):
            raise Unreadable(_ONE_ANSWER)
    steps = [step for steps in statements for step in steps]
    steps = [step for step in steps[:-1] if step.flaw != feedback.BOTH_SIGNS] + steps[-1:]
    if all(_agree(*pair, places) for pair in combinations(steps, 2)):
        return steps[-1:]
    return [step._replace(doubt=_DISAGREE) for step in reversed(steps)]


def _side(text: str) -> tuple[Side, bool]:
    """Its value, taking ± as +, and whether its decimals run on."""
    text, dots = _RUNS_ON.subn(r"\1", text)
    return side_of(text.replace("±", "+")), dots > 0


# Numbers

_CONDITION = re.compile(
    r"\(?\b(?:when|at|for|if|given) [^\W\d]+ ?= ?-?[0-9]+(?:[.,][0-9]+)?(?![0-9/])\)?", re.I
)
_TIMES = re.compile(r"(?<=[0-9)]) ?[xX] ?(?=[0-9.(√]|-[0-9.])")
_FORMULA = re.compile(r"[^\W\d].*[-+*/]|[-+*/√(].*[^\W\d]|^[^\d]+$")


def _read_number(text: str, asked: Asked) -> list[Reading]:
    text = re.sub(r"\([xXyY] ?= ?(?=[-0-9.]+\) ?=)", "(", text)
    statements = [_chain(s, asked) for s in _statements(_CONDITION.sub("", text).strip(" ,"))]
    # Finding r² on the way to r is working, not a second answer.
    square = statements[-1][-1].label + "^2"
    return _conclusion([s for s in statements if s[-1].label != square], asked.places)


def _chain(statement: str, asked: Asked) -> list[Reading]:
    """label = formula = working = answer, of which only the last is needed."""
    *earlier, last = (step.strip() for step in re.split("=|:(?<![0-9]:)|:(?= )", statement))
    label, steps = "", []
    for text in filter(None, earlier):
        try:
            steps.append(_number(_TIMES.sub("*", bare(text, asked.question))))
        except Unreadable:
            if steps or not (is_label(text) or (label and _FORMULA.search(text))):
                raise
            label = label or re.sub(r"[ ()]", "", text).lower()
    steps.append(_number(_TIMES.sub("*", bare(last, asked.question))))
    return [step._replace(label=label) for step in steps]


def _number(text: str) -> Reading:
    if not text:
        raise Unreadable("The number is missing.")
    if "X" in text or "Y" in text:
        raise Unreadable("A number is needed here, without X or Y.")
    side, runs_on = _side(text)
    if "±" in text and side.value != 0:
        return Reading(text, flaw=feedback.BOTH_SIGNS)
    shown = side.formula if _DECIMAL.fullmatch(side.formula) else _shown(side.value)
    if "√" in side.formula:
        shown = f"{side.formula} = {shown}"
    return Reading(shown, (figure(side.value, side.typed, runs_on),))


# Lines

_HEADING = re.compile(
    r"^(?:(?:the|regression|line|equation|eqn?|of|for|best|fit|least|squares|required|answer|ans"
    r"|[xy] on [xy])\b[ .,]*)+(?:[:=]|- )? ?",
    re.IGNORECASE,
)
_VARIABLE = re.compile(
    r"(?<![a-z])(?:(?:predicted|estimated) |\^(?<![0-9)xy]\^))?([xy])"
    r"(?:_?(?:hat|cap|est|pred|[ceip])|'|[\^*](?= ?=)|\([xy]\)(?= ?=))?(?![a-z])",
    re.IGNORECASE,
)
_BRACKETED = re.compile(r"\(([^()]*[XY][^()]*)\)")
_LETTERS = "Write the line with numbers and the letters X and Y only."


def _read_line(text: str, asked: Asked) -> list[Reading]:
    text = re.sub(r"(?<=[0-9)]) x (?=[0-9XY])", "*", _HEADING.sub("", text))
    text = re.sub(r"\((?:[xy] on [xy])\)$|^f\(x\) ?(?==)", "", text, flags=re.IGNORECASE)
    text = _VARIABLE.sub(lambda name: name[1].upper(), text)
    statements = [_equations(s, asked.dependent) for s in _statements(text.strip())]
    return _conclusion(statements, asked.places)


def _equations(statement: str, dependent: str) -> list[Reading]:
    """Y = working = answer gives a line for each step."""
    left, *rights = (side.strip() for side in statement.removeprefix("=").split("="))
    if not rights:
        if "X" in left and "Y" in left:
            raise Unreadable("An equation needs an equals sign.")
        left, rights = "Y" if "X" in left else "X" if "Y" in left else dependent, [left]
    if len(rights) > 1 and not re.search("[0-9]", rights[0]):
        del rights[0]  # Y = a + bX = 2 + 3X
    return [_line(left, right, dependent) for right in rights]


def _line(left: str, right: str, dependent: str) -> Reading:
    equation = f"{left} = {right}"
    if not (left and right):
        raise Unreadable("One side of the equation is missing.")
    if re.search(r"[^\W\dXYeE]", equation):
        raise Unreadable(_LETTERS)
    try:
        (first, dots), (second, more_dots) = _side(left), _side(right)
        form = combine("subtract", first.value, second.value)
    except NotLinear:
        return Reading(equation, flaw=feedback.NOT_A_LINE)
    except FormulaError as error:
        raise Unreadable(str(error)) from None
    if "±" in equation:
        return Reading(equation, flaw=feedback.BOTH_SIGNS)
    if not isinstance(form, Linear) or form.x.p == form.y.p == 0:
        raise Unreadable(_LETTERS)
    if (form.y if dependent == "Y" else form.x).p == 0:
        return Reading(equation, flaw=feedback.NO_DEPENDENT)
    line, typed = form.solved_for(dependent), first.typed | second.typed
    figures = tuple(figure(n, typed, dots or more_dots) for n in (line.intercept, line.slope))
    pivot = _pivot(f"{first.formula} = {second.formula}", line, typed)
    return Reading(written(line, _shown), figures, pivot=pivot)


def _pivot(
    equation: str, line: Line, typed: dict[tuple[int, int], int]
) -> tuple[Figure, Figure] | None:
    """(6, 8) for Y - 8 = b(X - 6)."""
    for inside in _BRACKETED.findall(equation):
        if shift := re.fullmatch(rf" *{line.independent} *([-+][0-9./ ]+)", inside):
            at = -side_of(shift[1].replace(" ", "").removeprefix("+")).value
            return figure(at, typed), figure(line.intercept + line.slope * at, typed)
    return None


# Points

_PAIR_NAME = re.compile(r"^(?:[^0-9=:]*[=:] ?(?=[(\[<])|[^\W\d]+(?: [^\W\d]+)* ?(?=\())")
_SEPARATORS = [
    r"[;|\n]",
    r",? (?:and|&) ",
    r", ",
    r"(?<=[0-9)]) ?,? ?(?=(?:mean (?:of )?)?[xXyY]\w* ?[=:])",
    r",",
    r"(?<=[0-9]) (?=[0-9])(?!.*/)",
]
_AXIS = re.compile(r"(?:mean|avg|average|mu|μ|m)?_?([xy])_?(?:bar|mean|0)?|\b([xy])\b")
_TWO = "Give two numbers, as in (3, 4.5)."


def _with_coordinates_apart(text: str) -> str:
    """Put ; between the coordinates, so that any comma left belongs to a numeral."""
    if "√(" not in text[:12] and (name := _PAIR_NAME.match(text)):
        if re.search(r"y.*[,;].*x", name[0], re.IGNORECASE):
            raise Unreadable("Give X first, then Y.")
        if not re.fullmatch(r"\W*[xy]\w* ?[=:] ?", name[0], re.IGNORECASE):
            text = text[name.end() :]
    if text[:1] + text[-1:] in ("()", "[]", "<>") and _encloses(text):
        text = text[1:-1].strip()
    for separator in _SEPARATORS:
        if len(pieces := re.split(separator, text)) > 1:
            break
    if len(pieces) != 2:
        raise Unreadable(_TWO)
    return ";".join(piece.strip(" ,") for piece in pieces)


def _encloses(text: str) -> bool:
    """Whether the first bracket is closed only by the last: not so in (1/2), (3/4)."""
    depth = 0
    for character in text[1:-1]:
        depth += (character in "([") - (character in ")]")
        if depth < 0:
            return False
    return True


def _read_point(text: str, asked: Asked) -> list[Reading]:
    coordinates = []
    for piece in text.split(";"):
        steps = _conclusion([_chain(piece, asked)], asked.places)
        if len(steps) > 1:
            raise Unreadable(_DISAGREE)
        coordinates.append(steps[0])
    axes = ["".join(re.findall("[xy]", c.label)) for c in coordinates]
    if any(c.label and len(axis) != 1 for c, axis in zip(coordinates, axes, strict=True)):
        raise Unreadable(_TWO)
    if axes[0] == axes[1] != "":
        raise Unreadable("Give one value for X and one for Y.")
    x, y = coordinates[::-1] if axes[0] == "y" or axes[1] == "x" else coordinates
    flaw = x.flaw or y.flaw
    return [Reading(f"({x.shown}, {y.shown})", () if flaw else x.figures + y.figures, flaw)]


_READERS: dict[str, Callable[[str, Asked], list[Reading]]] = {
    "number": _read_number,
    "line": _read_line,
    "point": _read_point,
}
