"""Reading a number, with any label, working and unit."""

import re

from exgen.marking.reading.arithmetic import side_of
from exgen.marking.reading.asked import Asked
from exgen.marking.reading.phrases import bare, is_label
from exgen.marking.reading.results import Unreadable
from exgen.marking.reading.typed_numbers import figure
from exgen.marking.reading.working import Reading, conclusion, shown, statements
from exgen.messages import Message

_CONDITION = re.compile(
    r"\(?\b(?:when|at|for|if|given) [^\W\d]+ ?= ?-?[0-9]+(?:[.,][0-9]+)?(?![0-9/]|[.,][0-9])\)?",
    re.IGNORECASE,
)
_TIMES = re.compile(r"(?<=[0-9)]) ?[xX] ?(?=[0-9.(√]|-[0-9.])")
_FORMULA = re.compile(r"(?=.*[^\W\d])(?:.+[-+*/√(]|\D+$)")  # such as 1.3 + 0.9X
_DENIAL = re.compile(r"(?i)\b(?:not|no|never|isn)\b")
_SYMBOL = re.compile(r"[^\W\d](?:_?[xy]{2}|hat|bar)?")
_DECIMAL = re.compile(r"-?[0-9]+(?:\.[0-9]+)?")


def read_number(text: str, asked: Asked) -> list[Reading]:
    text = _CONDITION.sub("", re.sub(r"\([xXyY] ?= ?(?=[-0-9.]+\) ?=)", "(", text)).strip(" ,")
    working, equals, last = text.rpartition("=")
    if "±" not in last:  # ±√0.36 = 0.6 has chosen its sign
        text = working.replace("±", "-" if "-" in last else "+") + equals + last
    chains = [chain(statement, asked) for statement in statements(text)]
    # Finding r² on the way to r is working, not a second answer.
    square = chains[-1][0] + "^2"
    found = conclusion([steps for label, steps in chains if label != square], asked.places)
    if chains[-1][0] == "r^2" and "$r =$" in asked.question:
        ask = Message("Your label is a square, which is not what is asked.")
        return [reading._replace(mislabelled=ask) for reading in found]
    return found


def chain(statement: str, asked: Asked) -> tuple[str, list[Reading]]:
    """label = formula = working = answer, of which only the last is needed."""
    *earlier, last = (step.strip() for step in statement.split("="))
    if len(earlier) == 1 and _SYMBOL.fullmatch(last):  # 0.6 = r
        earlier, last = [last], earlier[0]
    label = ""
    steps: list[Reading] = []
    for text in filter(None, earlier):
        if not steps and is_label(text):
            label = _tidy(text) if not label or label.startswith("ans") else label
            continue
        try:
            steps.append(_step(text, asked))
        except Unreadable:
            if steps or not (label and _FORMULA.match(text)) or _DENIAL.search(text):
                raise
    return label, [*steps, _step(last, asked)]


def _tidy(label: str) -> str:
    if "determination" in label.lower():
        return "r^2"
    return re.sub(r"(?:\^\(2\)|(?<=^r)2)$", "^2", label.lower())


def _step(text: str, asked: Asked) -> Reading:
    return plain_number(_TIMES.sub("*", bare(text, asked.question)))


def plain_number(text: str) -> Reading:
    if not text:
        raise Unreadable("The number is missing.")
    if "X" in text or "Y" in text:
        raise Unreadable("A number is needed here, without X or Y.")
    side = side_of(text)
    if "±" in text and side.value.p != 0:
        return Reading(text, flaw="both_signs")
    value = side.formula if _DECIMAL.fullmatch(side.formula) else shown(side.value)
    if "√" in side.formula:  # show how far the root was taken to reach
        value = f"{side.formula} = {value}"
    return Reading(value, (figure(side.value, side.typed, side.runs_on),))
